import type { Struct } from '../runtime/layout.js';
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */
export declare const MAX_LEVEL_SPAN = 1048576;
export type BlockOrigin = 'center' | 'corner';
/** @typedef {'center' | 'corner'} BlockOrigin */
export declare const BLOCK_ORIGIN: import("../runtime/layout.js").Layout<"center" | "corner"> & {
    choices: readonly ("center" | "corner")[];
};
export type StrengthScaling = 'area' | 'volume';
/** @typedef {'area' | 'volume'} StrengthScaling */
export declare const STRENGTH_SCALING: import("../runtime/layout.js").Layout<"area" | "volume"> & {
    choices: readonly ("area" | "volume")[];
};
export type SiegeDef = {
    /**
     * In metres. At least 0.01, and at most 100. The default is 1.
     */
    blockSize: number;
    /**
     * Of a material's mass, for a block of 1 m. At least 1e-6, and at most 1e9. The
     * default is 800.
     */
    kilogramsPerUnit: number;
    /**
     * Of an impact's energy, for a block of 1 m. At least 1e-6, and at most 1e12. The
     * default is 25000.
     */
    joulesPerUnit: number;
    /**
     * Past so many bodies of rubble, the smallest and oldest settled ones are removed. At
     * least 0, and at most 1e5. The default is 2000.
     */
    maxRubble: number;
    /**
     * Which point of a block is at its coordinate times the block size. The default is
     * 'center'.
     */
    origin: BlockOrigin;
    /**
     * What a block's strength goes with, and the least blow that harms it.
     * The default is 'area'.
     */
    strengthScaling: StrengthScaling;
    /**
     * The collision group of the ground. At least 1, and at most 4294967295. The default
     * is 4294967295.
     */
    groundGroup: number;
    /**
     * That of the standing blocks and struts. At least 0, and at most 4294967295. The
     * default is 4294967295.
     */
    blocksGroup: number;
    /**
     * That with which rubble starts. At least 0, and at most 4294967295. The default is
     * 1.
     */
    rubbleGroup: number;
    /**
     * Whether there is level ground. Without it there are only foundations, and the void. The
     * default is true.
     */
    ground: boolean;
};
/**
 * @typedef {object} SiegeDef The structure's units are given for blocks of 1 m, and go with a block's volume.
 * @property {number} blockSize In metres. At least 0.01, and at most 100. The default is 1.
 * @property {number} kilogramsPerUnit Of a material's mass, for a block of 1 m. At least 1e-6, and at most 1e9. The
 *   default is 800.
 * @property {number} joulesPerUnit Of an impact's energy, for a block of 1 m. At least 1e-6, and at most 1e12. The
 *   default is 25000.
 * @property {number} maxRubble Past so many bodies of rubble, the smallest and oldest settled ones are removed. At
 *   least 0, and at most 1e5. The default is 2000.
 * @property {BlockOrigin} origin Which point of a block is at its coordinate times the block size. The default is
 *   'center'.
 * @property {StrengthScaling} strengthScaling What a block's strength goes with, and the least blow that harms it.
 *   The default is 'area'.
 * @property {number} groundGroup The collision group of the ground. At least 1, and at most 4294967295. The default
 *   is 4294967295.
 * @property {number} blocksGroup That of the standing blocks and struts. At least 0, and at most 4294967295. The
 *   default is 4294967295.
 * @property {number} rubbleGroup That with which rubble starts. At least 0, and at most 4294967295. The default is
 *   1.
 * @property {boolean} ground Whether there is level ground. Without it there are only foundations, and the void. The
 *   default is true.
 */
/** @type {Struct<SiegeDef>} */
export declare const SIEGE_DEF: Struct<SiegeDef>;
export declare const LEVEL_REPORT: Struct<{
    blocks: number;
    dropped: number;
    strengthened: number;
    unbalanced: number;
    firstPiece: number;
}>;
export declare const LEVEL_SITE: Struct<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    heading: number;
    margin: number;
    isDesigned: boolean;
    hasPosition: boolean;
    isSeated: boolean;
    keepsOthers: boolean;
}>;
export declare const SHOT: Struct<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    velocity: {
        x: number;
        y: number;
        z: number;
    };
    radius: number;
    mass: number;
}>;
export declare const FLAME: Struct<{
    point: {
        x: number;
        y: number;
        z: number;
    };
    cell: {
        x: number;
        y: number;
        z: number;
    };
    body: number;
}>;
export type SiegeEventType = 'hit' | 'crack' | 'break' | 'collapse' | 'topple' | 'shatter' | 'ignite' | 'strain' | 'cut' | 'cull' | 'escape';
/** @typedef {'hit' | 'crack' | 'break' | 'collapse' | 'topple' | 'shatter' | 'ignite' | 'strain' | 'cut' | 'cull' | 'escape'} SiegeEventType */
export declare const SIEGE_EVENT_TYPE: import("../runtime/layout.js").Layout<"break" | "collapse" | "crack" | "cull" | "cut" | "escape" | "hit" | "ignite" | "shatter" | "strain" | "topple"> & {
    choices: readonly ("break" | "collapse" | "crack" | "cull" | "cut" | "escape" | "hit" | "ignite" | "shatter" | "strain" | "topple")[];
};
export declare const SIEGE_EVENT: Struct<{
    point: {
        x: number;
        y: number;
        z: number;
    };
    direction: {
        x: number;
        y: number;
        z: number;
    };
    amount: number;
    cell: {
        x: number;
        y: number;
        z: number;
    };
    other: {
        x: number;
        y: number;
        z: number;
    };
    type: "break" | "collapse" | "crack" | "cull" | "cut" | "escape" | "hit" | "ignite" | "shatter" | "strain" | "topple";
    cause: "blast" | "break" | "burnt" | "edit" | "floating" | "impact" | "overloaded" | "shattered" | "toppled";
    tag: number;
    body: number;
    count: number;
}>;
export type SiegeTarget = 'none' | 'body' | 'block' | 'ground' | 'strut';
/** @typedef {'none' | 'body' | 'block' | 'ground' | 'strut'} SiegeTarget */
export declare const SIEGE_TARGET: import("../runtime/layout.js").Layout<"block" | "body" | "ground" | "none" | "strut"> & {
    choices: readonly ("block" | "body" | "ground" | "none" | "strut")[];
};
export declare const SIEGE_HIT: Struct<{
    ray: {
        point: {
            x: number;
            y: number;
            z: number;
        };
        normal: {
            x: number;
            y: number;
            z: number;
        };
        distance: number;
        body: number;
        collider: number;
        found: boolean;
        triangle: number;
    };
    cell: {
        x: number;
        y: number;
        z: number;
    };
    target: "block" | "body" | "ground" | "none" | "strut";
    tag: number;
    isRubble: boolean;
}>;
export declare const RUBBLE_BLOCK: Struct<{
    offset: {
        x: number;
        y: number;
        z: number;
    };
    cell: {
        x: number;
        y: number;
        z: number;
    };
    tag: number;
}>;
export declare const FALLEN_PIECE: Struct<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    rotation: {
        x: number;
        y: number;
        z: number;
        w: number;
    };
    x: number;
    y: number;
    z: number;
    tag: number;
    mesh: number;
    isShard: boolean;
}>;
export declare const CUT: Struct<{
    normal: {
        x: number;
        y: number;
        z: number;
    };
    offset: number;
}>;
export declare const FALLEN_SHAPE: Struct<{
    colliders: number;
    points: number;
    cuts: number;
    colliderCount: number;
    pointCount: number;
    cutCount: number;
}>;
export declare const SIEGE_STATS: Struct<{
    standing: number;
    rubble: number;
    destroyed: number;
    removed: number;
}>;
