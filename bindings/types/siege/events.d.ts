import type { Vector } from '../runtime/checks.js';
import type { SimBody } from '../rigid/body.js';
export type Reason = import('../structure/abi.js').Cause;
export type AtBlock = {
    point: Vector;
    cell: Vector;
    tag: number;
};
export type SiegeEvent = {
    type: 'hit';
    point: Vector;
    normal: Vector;
    cell: Vector;
    body: SimBody;
    energy: number;
    blocks: number;
} | (AtBlock & {
    type: 'crack';
    damage: number;
}) | (AtBlock & {
    type: 'break';
    reason: Reason;
    body?: SimBody;
}) | {
    type: 'collapse';
    point: Vector;
    body: SimBody;
    blocks: number;
    reason: Reason;
} | {
    type: 'topple';
    point: Vector;
    direction: Vector;
    blocks: number;
} | {
    type: 'shatter';
    point: Vector;
    body: SimBody;
    energy: number;
    pieces: number;
} | (AtBlock & {
    type: 'ignite';
    body?: SimBody;
}) | (AtBlock & {
    type: 'strain';
    stress: number;
}) | {
    type: 'cull' | 'escape';
    point: Vector;
    body: SimBody;
    blocks: number;
} | {
    type: 'cut';
    point: Vector;
    from: Vector;
    to: Vector;
    body: SimBody;
};
/**
 * Those of the last tick.
 * @param {import('../runtime/native.js').Native} native
 * @param {(id: number) => SimBody} bodyOf
 */
export declare const readEvents: (native: import('../runtime/native.js').Native, bodyOf: (id: number) => SimBody) => SiegeEvent[];
