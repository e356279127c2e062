import type { ModelPart } from '../model.js';
import type { Grid } from './grid.js';
/** @type {(grid: Grid, parts: ModelPart[]) => void} */
export declare function fillInside(grid: Grid, parts: ModelPart[]): void;
