/** @import { MeshSurface, MeshTexture, TextureWrap } from './model.js' */
import type { MeshSurface } from './model.js';
/**
 * Linear light as 0xRRGGBB.
 * @type {(red: number, green: number, blue: number) => number}
 */
export declare const tagOf: (red: number, green: number, blue: number) => number;
/**
 * Finds the linear colour at a point of a triangle, and says whether there is any surface there.
 * @param {MeshSurface} surface
 * @param {number} triangle
 * @param {number} s The weight of its second corner.
 * @param {number} t The weight of its third.
 * @param {Float64Array} color Filled.
 */
export declare function sampleColor({ indices, uvs, colors, material }: MeshSurface, triangle: number, s: number, t: number, color: Float64Array): boolean;
