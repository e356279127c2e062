import type { Plane } from './cut.js';
import type { ConvexPart } from './decompose.js';
/** @type {(part: ConvexPart, margin: number) => Plane | undefined} */
export declare function choosePlane({ polygons, hull, slack, opening }: ConvexPart, margin: number): Plane | undefined;
