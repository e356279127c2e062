import type { ModelPart } from '../model.js';
import type { Grid } from './grid.js';
import { Slicer } from './slicer.js';
/**
 * Refuses a surface that would take too long to slice or to fill, such as thousands of large triangles in one place.
 * @type {(grid: Grid, parts: ModelPart[]) => void}
 */
export declare function checkSkin(grid: Grid, parts: ModelPart[]): void;
/**
 * Of the cells that a fragment lies between, one that is filled, for choice that behind it; or else the lowest that is
 * within the model.
 * @type {(grid: Grid, slicer: Slicer, above: number) => number}
 */
export declare function cellFor({ cells, strides }: Grid, { between, corners, facesBack }: Slicer, above: number): number;
/** @type {(grid: Grid, parts: ModelPart[]) => void} */
export declare function fillSkin(grid: Grid, parts: ModelPart[]): void;
