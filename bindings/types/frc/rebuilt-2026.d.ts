import type { FieldData, PieceData } from './field.js';
export type Point = readonly number[];
export type Span = readonly [low: number, high: number];
export type Plan = {
    name: string;
    tagLayout: import('./game/tags-2026.js').TagLayout;
    length: number;
    width: number;
    /**
     * The bumps, trenches, net and depot keep their distance from it.
     */
    hub: {
        x: number;
        y: number;
    };
    towerY: number;
    outpostY: number;
};
/**
 * The foam ball of 2026.
 * @type {Readonly<PieceData>}
 */
export declare const FUEL: Readonly<PieceData>;
/**
 * The welded field of 2026, with its 504 balls, its AprilTags and the rules of its match, for `addField`.
 * @type {Readonly<Required<FieldData>>}
 */
export declare const REBUILT_2026: Readonly<Required<FieldData>>;
/**
 * The same on AndyMark's perimeter, which is 23 mm shorter and 26 mm narrower.
 * @type {Readonly<Required<FieldData>>}
 */
export declare const REBUILT_2026_ANDYMARK: Readonly<Required<FieldData>>;
