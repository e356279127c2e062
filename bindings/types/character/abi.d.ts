import type { Struct } from '../runtime/layout.js';
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Struct } from '../runtime/layout.js' */
export declare const MAX_CHARACTERS = 16384;
export type CharacterDef = {
    /**
     * Of its capsule, in metres. At least 0.01, and at most 100. The default is 0.3.
     */
    radius: number;
    /**
     * From its feet to the top of its head; at least twice `radius`. At least 0.02, and at
     * most 200. The default is 1.8.
     */
    height: number;
    /**
     * From twice `radius` up to `height`. Without one, it crouches to 60% of `height`,
     * or as near as its radius allows. At least 0.02, and at most 200.
     */
    crouchHeight?: number;
    /**
     * In kg. At least 0.001, and at most 1e7. The default is 80.
     */
    mass: number;
    /**
     * The highest step that it takes; at most `height`. At least 0, and at most 200. The
     * default is 0.4.
     */
    stepHeight: number;
    /**
     * The steepest ground that it stands on, in radians. At least 0, and at most 1.4. The
     * default is 0.7853981633974483.
     */
    maxSlope: number;
    /**
     * With which it starts, stops and turns, in m/s^2. At least 0, and at most 1e6. The
     * default is 50.
     */
    acceleration: number;
    /**
     * With which it steers off the ground. At least 0, and at most 1e6. The default
     * is 10.
     */
    airAcceleration: number;
    /**
     * The most newtons with which it pushes a body, or resists one. Without one, it has 6
     * for each kilogram of `mass`. Above 0, and at most 1e12.
     */
    strength?: number;
    /**
     * In kg/m^3. Under water it displaces `mass` over this, whatever the volume of its
     * capsule. At least 1, and at most 1e5. The default is 950.
     */
    density: number;
};
/**
 * @typedef {object} CharacterDef
 * @property {number} radius Of its capsule, in metres. At least 0.01, and at most 100. The default is 0.3.
 * @property {number} height From its feet to the top of its head; at least twice `radius`. At least 0.02, and at
 *   most 200. The default is 1.8.
 * @property {number} [crouchHeight] From twice `radius` up to `height`. Without one, it crouches to 60% of `height`,
 *   or as near as its radius allows. At least 0.02, and at most 200.
 * @property {number} mass In kg. At least 0.001, and at most 1e7. The default is 80.
 * @property {number} stepHeight The highest step that it takes; at most `height`. At least 0, and at most 200. The
 *   default is 0.4.
 * @property {number} maxSlope The steepest ground that it stands on, in radians. At least 0, and at most 1.4. The
 *   default is 0.7853981633974483.
 * @property {number} acceleration With which it starts, stops and turns, in m/s^2. At least 0, and at most 1e6. The
 *   default is 50.
 * @property {number} airAcceleration With which it steers off the ground. At least 0, and at most 1e6. The default
 *   is 10.
 * @property {number} [strength] The most newtons with which it pushes a body, or resists one. Without one, it has 6
 *   for each kilogram of `mass`. Above 0, and at most 1e12.
 * @property {number} density In kg/m^3. Under water it displaces `mass` over this, whatever the volume of its
 *   capsule. At least 1, and at most 1e5. The default is 950.
 */
/** @type {Struct<CharacterDef>} */
export declare const CHARACTER_DEF: Struct<CharacterDef>;
export declare const CHARACTER_GROUND: Struct<{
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
    velocity: {
        x: number;
        y: number;
        z: number;
    };
    body: number;
    collider: number;
}>;
export declare const CHARACTER_STATE: Struct<{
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
    up: {
        x: number;
        y: number;
        z: number;
    };
    ground: {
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
        velocity: {
            x: number;
            y: number;
            z: number;
        };
        body: number;
        collider: number;
    };
    height: number;
    crouching: boolean;
}>;
