import type { Accessor, Primitive } from '@gltf-transform/core';
import type { MeshMaterial, MeshSurface } from '../model.js';
/**
 * How many triangles a primitive's corners make.
 * @type {(corners: number, mode?: number) => number}
 */
export declare function triangleCountOf(corners: number, mode?: number | undefined): number;
/** @param {Primitive} primitive */
export declare function hasTriangles(primitive: Primitive): boolean | null;
/**
 * The first `width` numbers of each element, with normalised integers as fractions.
 * @type {(accessor: Accessor, width: number, count?: number) => Float32Array}
 */
export declare function floatsOf(accessor: Accessor, width: number, count?: number | undefined): Float32Array<ArrayBufferLike>;
/** @type {(primitive: Primitive, material: MeshMaterial) => MeshSurface} */
export declare function readSurface(primitive: Primitive, material: MeshMaterial): MeshSurface;
