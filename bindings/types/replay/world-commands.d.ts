import type { Commands } from './signatures.js';
/** @import { Commands } from './signatures.js' */
export declare const BODY: {
    body: import("./signatures.js").Parameter;
};
/** @type {Commands} */
export declare const WORLD: Commands;
