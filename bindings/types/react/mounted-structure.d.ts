import type { SiegeWorld } from '../index.js';
import type { LoadOptions, LoadReport } from '../siege/load-level.js';
export declare class MountedStructure {
    #private;
    /** @param {SiegeWorld} siege */
    constructor(siege: SiegeWorld);
    /** @type {(level: LevelInput, options: LoadOptions) => LoadReport} */
    add(level: Partial<import("../structure/level.js").LevelLike>, options: LoadOptions): LoadReport;
    remove(): void;
}
