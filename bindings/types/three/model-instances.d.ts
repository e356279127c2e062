import type { Mesh } from 'three';
/** @import { InstancedMesh, Mesh } from 'three' */
import { Color, Matrix4 } from 'three';
export type Range = {
    start: number;
    count: number;
    materialIndex?: number;
};
/** @typedef {{ start: number, count: number, materialIndex?: number }} Range Of a geometry's corners. */
/** @type {(object: Mesh) => Iterable<{ matrix: Matrix4, range: Range, tint?: Color }>} */
export declare function instancesOf(object: Mesh<import("three").BufferGeometry<import("three").NormalBufferAttributes, import("three").BufferGeometryEventMap>, import("three").Material<import("three").MaterialEventMap>[] | import("three").Material<import("three").MaterialEventMap>, import("three").Object3DEventMap>): Iterable<{
    matrix: Matrix4;
    range: Range;
    tint?: Color;
}>;
