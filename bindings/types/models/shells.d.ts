import type { PieceMesh } from './model.js';
import type { Box, Point } from './vectors.js';
import { Topology } from './topology.js';
export type Shell = {
    /**
     * Those of a solid face outwards, as the topology has them.
     */
    triangles: number[];
    /**
     * What a solid lacks to be closed.
     */
    holes: Hole[];
    isSolid: boolean;
};
export type Hole = {
    /**
     * Each from one end to the other, as a face that filled the hole would run it.
     */
    edges: Point[][];
    centre: Point;
    /**
     * As long as its area.
     */
    normal: Point;
    isFlat: boolean;
    /**
     * How nearly the triangles round it face the way that it does: 1 for a window in a sheet.
     */
    flush: number;
    /**
     * Whether its rim turns a corner within one flat wall, as round a doorway in a sheet.
     */
    isNotched: boolean;
};
export type Surface = {
    faces: Point[][];
    box: Box;
};
/** @type {(mesh: PieceMesh) => { topology: Topology, shells: Shell[] }} */
export declare function shellsOf(mesh: PieceMesh): {
    topology: Topology;
    shells: Shell[];
};
/**
 * The triangles that close a shell, as fans. Where a hole is not convex, some face backwards and cancel others.
 * @param {Pick<Shell, 'holes'>} shell
 */
export declare const lidsOf: ({ holes }: Pick<Shell, 'holes'>) => Point[][];
