import type { MeshSurface } from '../model.js';
import type { Grid } from './grid.js';
/** A corner has x, y and z, and then the weights of its triangle's second and third corners. */
export declare const CORNER = 5;
/** One triangle at a time. Its fields describe that triangle, and the fragment that is being visited. */
export declare class Slicer {
    #private;
    /** @type {MeshSurface} */
    surface: MeshSurface;
    triangle: number;
    area: number;
    /** The size of its box. */
    span: Float64Array<ArrayBuffer>;
    /** The axis that the triangle faces most. */
    axis: number;
    /** Whether it faces the lower end of that axis. */
    facesBack: boolean;
    /** A bit for each axis on which it lies in one of the grid's planes. Its fragments are given the cells above those. */
    between: number;
    /** The fragment's corners, of which `length` numbers are in use. */
    corners: Float64Array<ArrayBuffer>;
    length: number;
    /** @param {Grid} grid */
    constructor(grid: Grid);
    /**
     * Takes up each triangle of a surface that has any area.
     * @type {(surface: MeshSurface, matrix: number[], visit: () => void) => void}
     */
    forEachTriangle(surface: MeshSurface, matrix: number[], visit: () => void): void;
    /** @param {(cell: number) => void} visit */
    forEachFragment(visit: (cell: number) => void): void;
    /**
     * The mean of one of the numbers of the fragment's corners.
     * @param {number} field
     */
    mean(field: number): number;
    fragmentArea(): number;
}
