import { Handle } from '../rigid/registry.js';
import type { VectorArguments } from '../rigid/builder.js';
import type { Vector } from '../runtime/checks.js';
import type { CharacterConfig } from './config.js';
export type CharacterGround = {
    body: import('../rigid/body.js').SimBody;
    /**
     * Its index among that body's.
     */
    collider: number;
    point: Vector;
    /**
     * Of the surface, also where the character stands on its edge.
     */
    normal: Vector;
    /**
     * With which it carries the character.
     */
    velocity: Vector;
};
/** @import { VectorArguments } from '../rigid/builder.js' */
/** @import { Vector } from '../runtime/checks.js' */
/** @import { CharacterConfig } from './config.js' */
/**
 * @typedef {object} CharacterGround
 * @property {import('../rigid/body.js').SimBody} body
 * @property {number} collider Its index among that body's.
 * @property {Vector} point
 * @property {Vector} normal Of the surface, also where the character stands on its edge.
 * @property {Vector} velocity With which it carries the character.
 */
/** An upright capsule that walks, jumps and crouches in a world. Up is against the world's gravity. */
export declare class Character extends Handle {
    #private;
    /**
     * What events and queries name, and what takes forces, impulses and filters. Its origin is at the feet.
     * @readonly
     */
    readonly body: import("../rigid/body.js").SimBody;
    /**
     * Sets the velocity that it seeks against the ground, until this is next called. The part along up is ignored. Off the
     * ground it steers towards it, and zero lets it fly on as it is.
     * @param {VectorArguments} args
     */
    walk(...args: VectorArguments): this;
    /**
     * Has it leave the ground in the next tick, to rise by speed² / 2g. Off the ground this does nothing.
     * @param {number} speed In m/s.
     */
    jump(speed: number): this;
    /**
     * Has it crouch in the next tick. With false, it stands up as soon as there is room.
     * @param {boolean} [crouches]
     */
    crouch(crouches?: boolean): this;
    /**
     * Puts its feet at a position, with no path between, and at rest. It goes on seeking the velocity of `walk`.
     * @param {VectorArguments} args
     */
    teleport(...args: VectorArguments): this;
    /**
     * Of its feet.
     * @returns {Vector}
     */
    getPosition(): Vector;
    /**
     * In the world's frame. A step up or down is no part of it.
     * @returns {Vector}
     */
    getVelocity(): Vector;
    /**
     * A unit vector against gravity. With no gravity, it stays as it was.
     * @returns {Vector}
     */
    getUp(): Vector;
    /**
     * From its feet to the top of its head, as it stands or crouches now.
     * @returns {number}
     */
    getHeight(): number;
    /**
     * Whether it is crouching, which it may be after `crouch(false)` for want of room.
     * @returns {boolean}
     */
    isCrouching(): boolean;
    /** Whether it stands on something, and so can jump. A slope that is steeper than `maxSlope` does not count. */
    isGrounded(): boolean;
    /**
     * What it stands on, or undefined.
     * @returns {CharacterGround | undefined}
     */
    getGround(): CharacterGround | undefined;
    /**
     * Its options, as they are now.
     * @returns {CharacterConfig}
     */
    getConfig(): CharacterConfig;
    /**
     * Changes some of its options. Its feet stay where they are.
     * @param {Partial<CharacterConfig>} changes
     */
    configure(changes: Partial<CharacterConfig>): this;
    /** Whether it has left its world, or the world was disposed of. */
    isRemoved(): boolean;
}
