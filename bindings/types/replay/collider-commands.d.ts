/** @type {import('./signatures.js').Commands} */
export declare const COLLIDERS: import('./signatures.js').Commands;
