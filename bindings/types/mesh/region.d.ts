import type { StructureEngine } from '../index.js';
import type { Coloring } from './options.js';
import type { Vector } from '../runtime/checks.js';
/** A region is read with a rim one cell deep, whose blocks hide and shade its own. */
export declare const SPAN: number;
/** How far apart in a region's grid are neighbours along x, y and z. */
export declare const STRIDES: number[];
/** Looks of a block's faces, from whole to crumbling. */
export declare const CRACK_LEVELS = 4;
/** The look of a block in the rim, which is another region's to draw. */
export declare const IN_RIM = -1;
export type Region = {
    /**
     * Its lowest cell.
     */
    corner: Vector;
    /**
     * Each block's place in the grid of SPAN³ cells.
     */
    places: Uint16Array;
    /**
     * Each block's pattern × 2²⁶ + its crack level × 2²⁴ + its sRGB colour, or IN_RIM.
     */
    looks: Int32Array;
    /**
     * How many of the grid's lowest layers lie in the ground.
     */
    groundLayers: number;
};
/**
 * @typedef {object} Region
 * @property {Vector} corner Its lowest cell.
 * @property {Uint16Array} places Each block's place in the grid of SPAN³ cells.
 * @property {Int32Array} looks Each block's pattern × 2²⁶ + its crack level × 2²⁴ + its sRGB colour, or IN_RIM.
 * @property {number} groundLayers How many of the grid's lowest layers lie in the ground.
 */
/** @param {Vector} corner */
export declare const keyOf: ({ x, y, z }: Vector) => string;
/** @param {Vector} region As C counts them. */
export declare const cornerOf: ({ x, y, z }: Vector) => {
    x: number;
    y: number;
    z: number;
};
/** @type {(place: number, axis: number) => number} */
export declare const coordinateOf: (place: number, axis: number) => number;
/**
 * @param {StructureEngine} engine
 * @param {Vector} corner
 * @param {{ groundY: number | undefined, maxY: number }} layers
 * @param {Coloring} coloring
 * @returns {Region}
 */
export declare function readRegion(engine: StructureEngine, corner: Vector, { groundY, maxY }: {
    groundY: number | undefined;
    maxY: number;
}, { showStress, colorOf, patternNumberOf }: Coloring): Region;
/**
 * Whether two readings of a region have blocks in the same cells, and so the same faces and shading.
 * @type {(a: Region, b: Region) => boolean}
 */
export declare function hasSameShape({ groundLayers, places }: Region, other: Region): boolean;
/**
 * The corners of the regions in whose rims a block of this one has come or gone. Some may be listed twice.
 * @param {Region | undefined} before
 * @param {Region} after
 * @returns {Vector[]}
 */
export declare function neighborsAffected(before: Region | undefined, after: Region): Vector[];
