import type { Vector } from '../runtime/checks.js';
import type { SimBody } from './body.js';
import type { Registry } from './registry.js';
export type ColliderPair = {
    bodyA: SimBody;
    bodyB: SimBody;
    colliderA: number;
    colliderB: number;
};
export type SimEvent = (ColliderPair & {
    type: 'contactBegin' | 'sensorBegin';
    point: Vector;
    normal: Vector;
    impulse: number;
}) | (ColliderPair & {
    type: 'contactForce';
    point: Vector;
    normal: Vector;
    impulse: number;
    force: number;
}) | (ColliderPair & {
    type: 'contactEnd' | 'sensorEnd';
}) | {
    type: 'jointBreak';
    joint: import('./joint.js').SimJoint;
    point: Vector;
    impulse: number;
};
/**
 * Runs a tick. A generator's exception is carried round the engine, which gives the tick up, and thrown from here.
 * @param {Registry} registry
 * @param {() => unknown} step The call into C. A larger engine's returns its own events, which go first.
 * @returns {readonly SimEvent[]}
 */
export declare function runTick(registry: Registry, step: () => unknown): readonly SimEvent[];
