import * as abi from './abi.js';
import type { BodyFlags, SimBody } from './body.js';
/** @type {(body: SimBody, type: abi.BodyType) => void} */
export declare function setType(body: SimBody, type: abi.BodyType): void;
/** @type {(body: SimBody, changes: Partial<abi.BodySettings>) => void} */
export declare function configure(body: SimBody, changes: Partial<abi.BodySettings>): void;
/** @type {(body: SimBody, options: import('./body-settings.js').WaterOptions | undefined) => void} */
export declare function setWater(body: SimBody, options: import("./body-settings.js").WaterOptions | undefined): void;
/** @param {number} flags */
export declare const describeFlags: (flags: number) => BodyFlags;
/** @type {(body: SimBody, changes: Partial<BodyFlags>) => void} */
export declare function setFlags(body: SimBody, changes: Partial<BodyFlags>): void;
/** @type {(body: SimBody, changes: Partial<ReturnType<typeof abi.MASS_DEF.read>>) => void} */
export declare function weigh(body: SimBody, changes: Partial<{
    mass: number;
    density: number;
    center: {
        x: number;
        y: number;
        z: number;
    };
    moments: {
        x: number;
        y: number;
        z: number;
    };
    products: {
        x: number;
        y: number;
        z: number;
    };
    hasCenter: boolean;
    hasInertia: boolean;
}>): void;
/** @type {(body: SimBody, kilograms: number) => void} */
export declare function scaleMass(body: SimBody, kilograms: number): void;
