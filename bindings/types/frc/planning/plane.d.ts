export type Point = {
    x: number;
    y: number;
};
export declare const DEGREE: number;
/** @type {(angle: number) => number} The same angle, within half a turn of zero. */
export declare const wrapped: (angle: number) => number;
/** @param {number} angle */
export declare function sine(angle: number): number;
/** @param {number} angle */
export declare const cosine: (angle: number) => number;
/** @param {Point} vector */
export declare const lengthOf: ({ x, y }: Point) => number;
/** @type {(from: Point, to: Point) => Point} */
export declare const offset: (from: Point, to: Point) => Point;
/** @type {(a: Point, b: Point) => number} */
export declare const distance: (a: Point, b: Point) => number;
/** @type {(vector: Point, factor: number) => Point} */
export declare const scaled: (vector: Point, factor: number) => Point;
/** @type {(vector: Point) => Point} Zero stays zero. */
export declare const unit: (vector: Point) => Point;
/** @type {(a: Point, b: Point) => number} */
export declare const dot: (a: Point, b: Point) => number;
/** @type {(a: Point, b: Point) => number} */
export declare const cross: (a: Point, b: Point) => number;
/** @type {(vector: Point, angle: number) => Point} */
export declare function turned({ x, y }: Point, angle: number): {
    x: number;
    y: number;
};
/** @param {Point} vector */
export declare function angleOf(vector: Point): number;
/** @type {(a: Point, b: Point, c: Point) => number} Of the circle through them: infinite if they are in line. */
export declare function radiusThrough(a: Point, b: Point, c: Point): number;
