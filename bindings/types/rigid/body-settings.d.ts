import type { BodySettings } from './abi.js';
export type Locks = {
    alongX: boolean;
    alongY: boolean;
    alongZ: boolean;
    aboutX: boolean;
    aboutY: boolean;
    aboutZ: boolean;
};
export type WaterOptions = {
    /**
     * In kg/m³. The default is 1000.
     */
    density?: number;
    /**
     * The coefficient of the drag that goes with speed squared. The default is 1.
     */
    drag?: number;
    /**
     * In 1/s, of the drag that goes with speed. The default is 1.
     */
    damping?: number;
    /**
     * In m/s. By default, the water is still.
     */
    current?: import('../runtime/checks.js').VectorLike;
};
/** @type {Readonly<BodySettings>} */
export declare const USUAL_SETTINGS: Readonly<BodySettings>;
/**
 * Checks one setting against the range that C gives it. Undefined is refused, and is not taken for the default.
 * @param {'gravityScale' | 'enabled' | 'forceThreshold' | 'userValue'} key
 * @param {unknown} value
 * @param {string} [name] For an error.
 * @returns {Partial<BodySettings>}
 */
export declare const checkSetting: (key: 'gravityScale' | 'enabled' | 'forceThreshold' | 'userValue', value: unknown, name?: string) => Partial<BodySettings>;
/**
 * @param {Partial<Locks>} changes
 * @param {number} current
 */
export declare function checkLocks(changes: Partial<Locks>, current: number): {
    locks: number;
};
/** @param {number} locks */
export declare const describeLocks: (locks: number) => Locks;
/** @param {WaterOptions | undefined} water Undefined is none. */
export declare const checkWater: (water: WaterOptions | undefined) => {
    water: import("./abi.js").Water;
};
/**
 * @param {'INVALID_ARGUMENT' | 'CONFLICT'} code
 * @param {Pick<BodySettings, 'water'>} settings
 * @param {readonly { type: string, sensor: boolean }[]} colliders
 */
export declare function checkHoldsWater(code: 'INVALID_ARGUMENT' | 'CONFLICT', { water }: Pick<BodySettings, 'water'>, colliders: readonly {
    type: string;
    sensor: boolean;
}[]): void;
