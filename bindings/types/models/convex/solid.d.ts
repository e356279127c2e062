import type { PieceMesh } from '../model.js';
import type { Point } from '../vectors.js';
export type Polygon = {
    /**
     * Anticlockwise from outside. In a `face` or a `sheet`, each is a vertex: its position, and
     * then its normal, texture coordinates and colour.
     */
    points: Point[];
    /**
     * Outwards, and of unit length.
     */
    normal: Point;
    /**
     * A face is the mesh's own, and a cut is drawn plain. A sheet is the
     * mesh's own too, but bounds nothing: hidden polygons round it give it a thickness.
     */
    kind: 'face' | 'cut' | 'sheet' | 'hidden';
    /**
     * One for each shell.
     */
    shell: {
        isSolid: boolean;
    };
    /**
     * Of a face or a sheet, its place in the mesh.
     */
    surface?: number;
    /**
     * Whether the mesh has its points in the other order.
     */
    isTurned?: boolean;
};
/**
 * @typedef {object} Polygon
 * @property {Point[]} points Anticlockwise from outside. In a `face` or a `sheet`, each is a vertex: its position, and
 *   then its normal, texture coordinates and colour.
 * @property {Point} normal Outwards, and of unit length.
 * @property {'face' | 'cut' | 'sheet' | 'hidden'} kind A face is the mesh's own, and a cut is drawn plain. A sheet is the
 *   mesh's own too, but bounds nothing: hidden polygons round it give it a thickness.
 * @property {{ isSolid: boolean }} shell One for each shell.
 * @property {number} [surface] Of a face or a sheet, its place in the mesh.
 * @property {boolean} [isTurned] Whether the mesh has its points in the other order.
 */
/** Where each attribute starts in a vertex, and how many numbers it has. */
export declare const ATTRIBUTES: {
    readonly positions: readonly [0, 3];
    readonly normals: readonly [3, 3];
    readonly uvs: readonly [6, 2];
    readonly colors: readonly [8, 3];
};
/**
 * Every polygon is made here, since objects of one layout are read several times as fast.
 * @type {(points: Point[], normal: Point, like: Omit<Polygon, 'points' | 'normal'>) => Polygon}
 */
export declare const polygonOf: (points: Point[], normal: Point, like: Omit<Polygon, 'points' | 'normal'>) => Polygon;
/** @param {{ points: Point[] }} polygon */
export declare const areaOf: (polygon: {
    points: Point[];
}) => number;
/** @param {Polygon[]} polygons */
export declare const boundaryOf: (polygons: Polygon[]) => Polygon[];
/**
 * Those that polygons share are listed for each.
 * @param {Polygon[]} polygons
 */
export declare function cornersOf(polygons: Polygon[]): Point[];
/** @param {Polygon[]} polygons */
export declare function boxRound(polygons: Polygon[]): import("../vectors.js").Box;
/**
 * Where shells overlap, it counts each.
 * @param {Polygon[]} polygons
 */
export declare const volumeOf: (polygons: Polygon[]) => number;
/** A mesh's shells, ready to be placed at any scale. */
export declare class Solids {
    #private;
    /** @param {PieceMesh} mesh */
    constructor(mesh: PieceMesh);
    /**
     * The polygons of each shell.
     * @param {number[]} matrix
     * @param {{ thickness: number, margin: number }} options `thickness` is what sheets are given.
     */
    placed(matrix: number[], { thickness, margin }: {
        thickness: number;
        margin: number;
    }): Polygon[][];
}
