import type { VectorLike } from '../runtime/checks.js';
export type InertiaArguments = [moments: VectorLike, products?: VectorLike] | [x: number, y: number, z: number];
/** @param {InertiaArguments} args */
export declare function checkInertia(args: InertiaArguments): {
    moments: import("../runtime/checks.js").Vector;
    products: import("../runtime/checks.js").Vector;
    hasInertia: boolean;
};
