import type { Vector } from '../runtime/checks.js';
import type { SimBody } from './body.js';
import type { VectorArguments } from './builder.js';
import type { Quaternion, RotationLike } from './geometry.js';
/** @import { Vector } from '../runtime/checks.js' */
/** @import { SimBody } from './body.js' */
/** @import { VectorArguments } from './builder.js' */
/** @import { Quaternion, RotationLike } from './geometry.js' */
export declare const POSITION_AT = 0;
export declare const LINEAR_VELOCITY_AT: number;
export declare const ANGULAR_VELOCITY_AT: number;
/**
 * @template {Vector} T
 * @param {SimBody} body
 * @param {number} offset
 * @param {T} [target]
 */
export declare function readVector<T extends Vector>(body: SimBody, offset: number, target?: T): T;
/**
 * @template {Quaternion} T
 * @param {SimBody} body
 * @param {T} [target]
 */
export declare function readRotation<T extends Quaternion>(body: SimBody, target?: T): T;
/** @type {(body: SimBody, position: Vector, rotation: Quaternion) => void} */
export declare function place(body: SimBody, position: Vector, rotation: Quaternion): void;
/** @type {(body: SimBody, args: VectorArguments<[rotation?: RotationLike]>) => void} */
export declare function moveTo(body: SimBody, args: VectorArguments<[rotation?: RotationLike | undefined]>): void;
/** @type {(body: SimBody, call: string, velocity: Vector) => void} */
export declare function setVelocity(body: SimBody, call: string, { x, y, z }: Vector): void;
/** @type {(body: SimBody, call: string, name: string, args: VectorArguments) => void} */
export declare function turn(body: SimBody, call: string, name: string, args: VectorArguments): void;
