import type { FieldData, PieceData } from './field.js';
export type Point = readonly number[];
export type Span = readonly [low: number, high: number];
/**
 * The foam ball of 2026.
 * @type {Readonly<PieceData>}
 */
export declare const FUEL: Readonly<PieceData>;
/**
 * The field of 2026, with its 504 balls, for `addField`.
 * @type {Readonly<Required<FieldData>>}
 */
export declare const REBUILT_2026: Readonly<Required<FieldData>>;
