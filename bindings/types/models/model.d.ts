import type { Vector } from '../runtime/checks.js';
export type Model = {
    /**
     * One for each use of a mesh.
     */
    parts: ModelPart[];
    /**
     * The tight box round its triangles.
     */
    bounds: {
        min: Vector;
        max: Vector;
    };
    /**
     * It counts each use of a mesh.
     */
    triangleCount: number;
    /**
     * The names of images that were not handed over, or could not be decoded. Their
     * materials' own colours are used instead.
     */
    missingImages: string[];
};
export type ModelPart = {
    /**
     * The file's own text, which may be empty.
     */
    name: string;
    /**
     * Parts may share one.
     */
    mesh: PieceMesh;
    /**
     * From the mesh's frame to the model's: 16 numbers, column by column.
     */
    matrix: number[];
};
export type PieceMesh = {
    surfaces: MeshSurface[];
};
export type MeshSurface = {
    /**
     * x, y and z for each vertex.
     */
    positions: Float32Array;
    /**
     * Three for each vertex. Without them, the triangles are drawn flat.
     */
    normals?: Float32Array;
    /**
     * Two for each vertex.
     */
    uvs?: Float32Array;
    /**
     * Linear red, green and blue for each vertex, which multiply the material's.
     */
    colors?: Float32Array;
    /**
     * Three vertices for each triangle, anticlockwise from outside.
     */
    indices: Uint32Array;
    /**
     * Surfaces may share one.
     */
    material: MeshMaterial;
};
export type MeshMaterial = {
    name: string;
    /**
     * Linear red, green and blue, from 0 to 1.
     */
    color: number[];
    /**
     * It multiplies the colour.
     */
    texture?: MeshTexture;
    /**
     * Under 1, what is behind shows through.
     */
    opacity?: number;
    /**
     * There is no surface where the texture's alpha is under this.
     */
    alphaCutoff?: number;
    /**
     * Whether the texture's alpha lets what is behind show through.
     */
    blended?: boolean;
    doubleSided?: boolean;
    /**
     * 1 by default.
     */
    roughness?: number;
    /**
     * 0 by default.
     */
    metalness?: number;
    /**
     * The three.js material that `modelFrom` found, which the views then draw.
     */
    original?: object;
};
export type MeshTexture = {
    image: MeshImage;
    /**
     * `[a, b, c, d, e, f]` puts a vertex at `a u + c v + e` of the image's width, and
     * `b u + d v + f` of its height from its first row.
     */
    transform: number[];
    /**
     * Across, and down.
     */
    wrap: TextureWrap[];
    /**
     * Whether it is magnified without smoothing.
     */
    pixelated?: boolean;
};
export type TextureWrap = 'repeat' | 'clamp' | 'mirror';
export type MeshImage = {
    width: number;
    height: number;
    rgba: Uint8Array;
};
/**
 * Meshes placed in a scene with y up, as plain data.
 * @typedef {object} Model
 * @property {ModelPart[]} parts One for each use of a mesh.
 * @property {{ min: Vector, max: Vector }} bounds The tight box round its triangles.
 * @property {number} triangleCount It counts each use of a mesh.
 * @property {string[]} missingImages The names of images that were not handed over, or could not be decoded. Their
 *   materials' own colours are used instead.
 */
/**
 * @typedef {object} ModelPart
 * @property {string} name The file's own text, which may be empty.
 * @property {PieceMesh} mesh Parts may share one.
 * @property {number[]} matrix From the mesh's frame to the model's: 16 numbers, column by column.
 */
/**
 * What is drawn for a part or a piece.
 * @typedef {object} PieceMesh
 * @property {MeshSurface[]} surfaces
 */
/**
 * Triangles of one material.
 * @typedef {object} MeshSurface
 * @property {Float32Array} positions x, y and z for each vertex.
 * @property {Float32Array} [normals] Three for each vertex. Without them, the triangles are drawn flat.
 * @property {Float32Array} [uvs] Two for each vertex.
 * @property {Float32Array} [colors] Linear red, green and blue for each vertex, which multiply the material's.
 * @property {Uint32Array} indices Three vertices for each triangle, anticlockwise from outside.
 * @property {MeshMaterial} material Surfaces may share one.
 */
/**
 * How a surface looks.
 * @typedef {object} MeshMaterial
 * @property {string} name
 * @property {number[]} color Linear red, green and blue, from 0 to 1.
 * @property {MeshTexture} [texture] It multiplies the colour.
 * @property {number} [opacity] Under 1, what is behind shows through.
 * @property {number} [alphaCutoff] There is no surface where the texture's alpha is under this.
 * @property {boolean} [blended] Whether the texture's alpha lets what is behind show through.
 * @property {boolean} [doubleSided]
 * @property {number} [roughness] 1 by default.
 * @property {number} [metalness] 0 by default.
 * @property {object} [original] The three.js material that `modelFrom` found, which the views then draw.
 */
/**
 * @typedef {object} MeshTexture
 * @property {MeshImage} image
 * @property {number[]} transform `[a, b, c, d, e, f]` puts a vertex at `a u + c v + e` of the image's width, and
 *   `b u + d v + f` of its height from its first row.
 * @property {TextureWrap[]} wrap Across, and down.
 * @property {boolean} [pixelated] Whether it is magnified without smoothing.
 */
/** @typedef {'repeat' | 'clamp' | 'mirror'} TextureWrap */
/** @typedef {{ width: number, height: number, rgba: Uint8Array }} MeshImage Four bytes a pixel, in sRGB. */
/** @param {PieceMesh} mesh */
export declare const trianglesIn: ({ surfaces }: PieceMesh) => number;
/**
 * Counts the triangles of parts, and refuses too many of either.
 * @param {readonly ModelPart[]} parts
 */
export declare function countTriangles(parts: readonly ModelPart[]): number;
/**
 * The box round the corners of the parts' triangles. It is NaN if any of them is.
 * @param {readonly ModelPart[]} parts
 */
export declare function boundsOf(parts: readonly ModelPart[]): {
    min: number[];
    max: number[];
};
/**
 * @param {ModelPart[]} parts At least one, each with triangles.
 * @param {string[]} missingImages
 * @returns {Model | undefined} Nothing if a corner of a triangle is at no finite place.
 */
export declare function modelOf(parts: ModelPart[], missingImages: string[]): Model | undefined;
