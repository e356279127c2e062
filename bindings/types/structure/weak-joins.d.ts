import type { Native } from '../runtime/native.js';
import type { WeakJoin } from './level.js';
/**
 * The level with weak joins to hold up its loose parts, where it is.
 * @type {(level: CheckedLevel, groundY: number | null) => CheckedLevel}
 */
export declare function joinInPlace(level: {
    count: number;
    xyz: Int32Array<ArrayBufferLike>;
    materials: import("./abi.js").Material[];
    materialIndices: Uint32Array<ArrayBufferLike>;
    tags: Uint32Array<ArrayBufferLike>;
    origin: import("../runtime/checks.js").Vector;
    groundY: number | null;
    model: "elastic" | "flow" | undefined;
    ground: Uint32Array<ArrayBufferLike> | undefined;
    offGrid: Uint32Array<ArrayBufferLike> | undefined;
    reinforcement: ArrayLike<number> | undefined;
    edges: {
        from: import("../runtime/checks.js").Vector;
        to: import("../runtime/checks.js").Vector;
        joined: boolean;
    }[];
    weakJoins: WeakJoin[];
    pieces: import("./pieces.js").CheckedPiece[];
    bonds: Required<import("./level.js").ExplicitBond>[];
    leftOutXyz: Int32Array<ArrayBufferLike> | undefined;
}, groundY: number | null): {
    count: number;
    xyz: Int32Array<ArrayBufferLike>;
    materials: import("./abi.js").Material[];
    materialIndices: Uint32Array<ArrayBufferLike>;
    tags: Uint32Array<ArrayBufferLike>;
    origin: import("../runtime/checks.js").Vector;
    groundY: number | null;
    model: "elastic" | "flow" | undefined;
    ground: Uint32Array<ArrayBufferLike> | undefined;
    offGrid: Uint32Array<ArrayBufferLike> | undefined;
    reinforcement: ArrayLike<number> | undefined;
    edges: {
        from: import("../runtime/checks.js").Vector;
        to: import("../runtime/checks.js").Vector;
        joined: boolean;
    }[];
    weakJoins: WeakJoin[];
    pieces: import("./pieces.js").CheckedPiece[];
    bonds: Required<import("./level.js").ExplicitBond>[];
    leftOutXyz: Int32Array<ArrayBufferLike> | undefined;
};
/**
 * A level of plain blocks, seated as a siege seats one, but with weak joins. Undefined if it has no use for any.
 * @type {(level: CheckedLevel) => CheckedLevel | undefined}
 */
export declare function joinAndSeat(level: {
    count: number;
    xyz: Int32Array<ArrayBufferLike>;
    materials: import("./abi.js").Material[];
    materialIndices: Uint32Array<ArrayBufferLike>;
    tags: Uint32Array<ArrayBufferLike>;
    origin: import("../runtime/checks.js").Vector;
    groundY: number | null;
    model: "elastic" | "flow" | undefined;
    ground: Uint32Array<ArrayBufferLike> | undefined;
    offGrid: Uint32Array<ArrayBufferLike> | undefined;
    reinforcement: ArrayLike<number> | undefined;
    edges: {
        from: import("../runtime/checks.js").Vector;
        to: import("../runtime/checks.js").Vector;
        joined: boolean;
    }[];
    weakJoins: WeakJoin[];
    pieces: import("./pieces.js").CheckedPiece[];
    bonds: Required<import("./level.js").ExplicitBond>[];
    leftOutXyz: Int32Array<ArrayBufferLike> | undefined;
}): {
    count: number;
    xyz: Int32Array<ArrayBufferLike>;
    materials: import("./abi.js").Material[];
    materialIndices: Uint32Array<ArrayBufferLike>;
    tags: Uint32Array<ArrayBufferLike>;
    origin: import("../runtime/checks.js").Vector;
    groundY: number | null;
    model: "elastic" | "flow" | undefined;
    ground: Uint32Array<ArrayBufferLike> | undefined;
    offGrid: Uint32Array<ArrayBufferLike> | undefined;
    reinforcement: ArrayLike<number> | undefined;
    edges: {
        from: import("../runtime/checks.js").Vector;
        to: import("../runtime/checks.js").Vector;
        joined: boolean;
    }[];
    weakJoins: WeakJoin[];
    pieces: import("./pieces.js").CheckedPiece[];
    bonds: Required<import("./level.js").ExplicitBond>[];
    leftOutXyz: Int32Array<ArrayBufferLike> | undefined;
} | undefined;
/**
 * Tells an engine which of its edges are weak.
 * @type {(native: Native, joins: WeakJoin[]) => void}
 */
export declare function markWeakJoins(native: Native, joins: WeakJoin[]): void;
