import type { BufferGeometry, Material, Object3D } from 'three';
/** @import { BufferGeometry, Material, Object3D } from 'three' */
import { Color, Matrix4 } from 'three';
export type Source = {
    /**
     * Equal for copies that can share a geometry.
     */
    key: object | string;
    /**
     * It has an index, and the same attributes as all others.
     */
    createGeometry: () => BufferGeometry;
};
export type Stored = {
    geometry: BufferGeometry;
    id: number;
};
export type Copy = {
    stored: Stored;
    id: number;
    matrix: Matrix4;
    color: Color;
    owner: unknown;
};
export type Room = {
    copies: number;
    vertices: number;
    indices: number;
};
/**
 * Copies of any geometries that have one material, in one draw call. A geometry stays after its last copy has gone,
 * until its room is needed, since a piece that leaves one body is likely to come back in another.
 */
export declare class MeshBatch {
    #private;
    /**
     * @param {Object3D} parent
     * @param {Material} material
     */
    constructor(parent: Object3D, material: Material);
    get isEmpty(): boolean;
    /** @param {Material} material */
    setMaterial(material: Material): void;
    /**
     * It is drawn from the next `commit` on.
     * @type {(source: Source, owner: unknown) => Copy}
     */
    add({ key, createGeometry }: Source, owner: unknown): Copy;
    /** @param {Copy} copy */
    remove(copy: Copy): void;
    /**
     * Follows a change to a copy's matrix.
     * @param {Copy} copy
     */
    move({ id, matrix }: Copy): void;
    /**
     * Follows a change to a copy's colour.
     * @param {Copy} copy
     */
    paint({ id, color }: Copy): void;
    commit(): void;
    /**
     * Where a ray in the scene's frame first meets a copy, and the normal there in the parent's frame.
     * @param {import('three').Raycaster} raycaster
     */
    cast(raycaster: import('three').Raycaster): {
        owner: unknown;
        point: import("three").Vector3;
        normal: import("three").Vector3;
        distance: number;
    } | undefined;
    dispose(): void;
}
