import type { Model } from './chunks.js';
import type { Transform } from './transform.js';
export type Placement = {
    model: Model;
    transform: Transform;
};
/** @param {Uint8Array} bytes */
export declare function readVox(bytes: Uint8Array): Promise<{
    size: import("../../runtime/checks.js").Vector;
    blockCount: number;
    xyz: Int32Array;
    materialIndices?: Uint16Array;
    materials?: import("../../structure/material.js").BlockMaterial[];
    nameIndices?: Uint16Array;
    names?: string[];
    leftOut?: import("../level.js").Tally[];
    leftOutXyz?: Int32Array;
    unknown?: import("../level.js").Tally[];
    skippedLayers?: string[];
    hollowed?: number;
    origin?: import("../../runtime/checks.js").Vector;
    groundY?: number | null;
    ground?: Uint8Array;
    offGrid?: Uint8Array;
    reinforcement?: Float64Array;
    edges?: import("../../structure/level.js").ExplicitEdge[];
    weakJoins?: import("../../structure/level.js").WeakJoin[];
    pieces?: import("../../structure/pieces.js").PieceOptions[];
    bonds?: import("../../structure/level.js").ExplicitBond[];
    bondGap?: number;
    model?: 'flow' | 'elastic';
    tags: Uint32Array<ArrayBufferLike>;
}>;
