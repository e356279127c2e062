import type { PieceMesh } from './model.js';
import { Sets } from './collections.js';
/** Triangles are numbered through all the surfaces. Triangle t has the corners 3t to 3t + 2, and each starts an edge. */
export declare class Topology {
    #private;
    /** Three coordinates for each welded vertex. */
    points: Float32Array<ArrayBuffer>;
    /** The vertex at each corner, in the mesh's own order. */
    corners: Int32Array<ArrayBuffer>;
    count: number;
    /** The triangles that are joined by edges. */
    joined: Sets;
    /** For each corner, the next that starts the same edge, in a ring; -1 in a triangle that has collapsed. */
    around: Int32Array<ArrayBuffer>;
    /** 1 for a triangle that faces as its neighbours do, and -1 for one that must be turned to. */
    facing: Int8Array<ArrayBuffer>;
    /** @param {PieceMesh} mesh */
    constructor(mesh: PieceMesh);
    /**
     * A triangle's vertices, anticlockwise from the side that it is to face.
     * @param {number} triangle
     */
    pointsOf(triangle: number): number[][];
    /**
     * As long as twice its area.
     * @param {number} triangle
     */
    normalOf(triangle: number): number[];
    /**
     * The vertices at which a corner's edge starts and ends, as its triangle is to face.
     * @param {number} corner
     */
    endsOf(corner: number): number[];
    /** The corners whose edges no triangle runs the other way. */
    openEdges(): number[];
}
