import type { Native } from '../runtime/native.js';
import type { LevelLike } from '../structure/level.js';
/**
 * Leaves an mg_level_report at `heap.result`.
 * @type {(native: Native, level: LevelLike, margin: number) => void}
 */
export declare function loadLevel(native: Native, level: LevelLike, margin: number): void;
