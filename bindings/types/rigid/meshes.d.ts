import * as abi from './abi.js';
import type { Native } from '../runtime/native.js';
import type { SurfaceMaterial } from './material.js';
export type MeshParts = {
    /**
     * In place of the collider's material.
     */
    materials?: readonly SurfaceMaterial[];
    /**
     * For each part, a place in `materials`.
     */
    materialIndices?: ArrayLike<number>;
    /**
     * For each part, true or 1 where there is none.
     */
    holes?: ArrayLike<number | boolean>;
};
export type Triangles = {
    /**
     * x, y and z for each vertex.
     */
    positions: ArrayLike<number>;
    /**
     * Three vertices for each triangle. By default they are taken in order.
     */
    indices?: ArrayLike<number> | null;
};
export type Heights = {
    /**
     * At `row * columns + column`. The first is at the collider's origin.
     */
    heights: ArrayLike<number>;
    /**
     * Along x.
     */
    columns: number;
    /**
     * Along y, or with the axis 'y', along z.
     */
    rows: number;
    /**
     * In metres, or one for columns and one for rows.
     */
    spacing: number | readonly number[];
    /**
     * Which is up: 'z' by default.
     */
    axis?: 'y' | 'z';
};
export type HeightChange = {
    heights: ArrayLike<number>;
    column?: number;
    row?: number;
    columns?: number;
};
export type CheckedParts = {
    materials: Required<SurfaceMaterial>[];
    materialIndices: Uint8Array;
};
export type CheckedMesh = CheckedParts & ({
    positions: Float32Array;
    indices: Uint32Array;
} | {
    heights: Float32Array;
    field: ReturnType<typeof abi.HEIGHT_FIELD_DEF.read>;
});
/** @import { Native } from '../runtime/native.js' */
/** @import { SurfaceMaterial } from './material.js' */
/**
 * A part is a triangle of a mesh, or a cell of a height field. Cells are listed row by row, as heights are.
 * @typedef {object} MeshParts
 * @property {readonly SurfaceMaterial[]} [materials] In place of the collider's material.
 * @property {ArrayLike<number>} [materialIndices] For each part, a place in `materials`.
 * @property {ArrayLike<number | boolean>} [holes] For each part, true or 1 where there is none.
 */
/**
 * @typedef {object} Triangles
 * @property {ArrayLike<number>} positions x, y and z for each vertex.
 * @property {ArrayLike<number> | null} [indices] Three vertices for each triangle. By default they are taken in order.
 */
/**
 * @typedef {object} Heights
 * @property {ArrayLike<number>} heights At `row * columns + column`. The first is at the collider's origin.
 * @property {number} columns Along x.
 * @property {number} rows Along y, or with the axis 'y', along z.
 * @property {number | readonly number[]} spacing In metres, or one for columns and one for rows.
 * @property {'y' | 'z'} [axis] Which is up: 'z' by default.
 */
/** @typedef {{ heights: ArrayLike<number>, column?: number, row?: number, columns?: number }} HeightChange */
/** @typedef {{ materials: Required<SurfaceMaterial>[], materialIndices: Uint8Array }} CheckedParts */
/**
 * @typedef {CheckedParts & ({ positions: Float32Array, indices: Uint32Array }
 *   | { heights: Float32Array, field: ReturnType<typeof abi.HEIGHT_FIELD_DEF.read> })} CheckedMesh
 */
export declare const PART_FIELDS: string[];
/** @type {(given: Partial<Triangles> & MeshParts) => CheckedMesh} */
export declare function checkMesh(given: Partial<Triangles> & MeshParts): CheckedMesh;
/** @type {(given: Partial<Heights> & MeshParts) => Extract<CheckedMesh, { field: object }>} */
export declare function checkHeightField(given: Partial<Heights> & MeshParts): CheckedParts & {
    heights: Float32Array;
    field: ReturnType<typeof abi.HEIGHT_FIELD_DEF.read>;
};
/**
 * @param {HeightChange} change
 * @param {{ columns: number, rows: number }} field
 */
export declare function checkHeightChange(change: HeightChange, field: {
    columns: number;
    rows: number;
}): {
    region: DataView<ArrayBuffer>;
    heights: Float32Array<ArrayBufferLike>;
};
/**
 * Adds one to a world, which holds it until it is released.
 * @param {Native} native
 * @param {CheckedMesh} mesh
 * @returns {number} Its id.
 */
export declare function holdMesh(native: Native, mesh: CheckedMesh): number;
/** @type {(native: Native, id: number) => ReturnType<typeof abi.MESH_DATA.read>} */
export declare const meshInfo: (native: Native, id: number) => ReturnType<typeof abi.MESH_DATA.read>;
/**
 * A copy of one that is in a world, in the form that a builder takes.
 * @param {Native} native
 * @param {number} id
 */
export declare function readMesh(native: Native, id: number): {
    materials?: readonly SurfaceMaterial[];
    materialIndices?: ArrayLike<number>;
    holes?: ArrayLike<number | boolean>;
    positions: Float32Array<ArrayBuffer>;
    indices: Uint32Array<ArrayBuffer>;
} | {
    materials?: readonly SurfaceMaterial[];
    materialIndices?: ArrayLike<number>;
    holes?: ArrayLike<number | boolean>;
    heights: Float32Array<ArrayBuffer>;
    columns: number;
    rows: number;
    spacing: number[];
    axis: string;
};
