import type { Object3D, Raycaster } from 'three';
import type { Coloring } from '../mesh/options.js';
import type { StructureEngine } from '../structure/engine.js';
/** Follows the pieces of a structure, and draws them in its cells. */
export declare class StandingPieces {
    #private;
    /**
     * @param {Object3D} parent
     * @param {StructureEngine} engine
     * @param {boolean} hasPatterns
     */
    constructor(parent: Object3D, engine: StructureEngine, hasPatterns: boolean);
    /** @param {Coloring & { maxY: number }} options */
    update({ colorOf, patternNumberOf, showStress, maxY }: Coloring & {
        maxY: number;
    }): void;
    /** @param {Raycaster} raycaster In the scene's frame, as the point is. The normal is in the parent's. */
    cast(raycaster: Raycaster): {
        owner: unknown;
        point: import("three").Vector3;
        normal: import("three").Vector3;
        distance: number;
        cell: {
            x: number;
            y: number;
            z: number;
        };
    } | undefined;
    dispose(): void;
}
