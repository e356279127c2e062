import type { BufferGeometry, Mesh, Object3D } from 'three';
import type { AutoCollider } from './props.js';
import { Matrix4 } from 'three';
export type FoundMesh = {
    key: string;
    mesh: Mesh;
    geometry: BufferGeometry;
    kind?: AutoCollider;
    matrix: Matrix4;
};
/**
 * @param {Object3D} object
 * @param {Object3D} root An ancestor.
 */
export declare function matrixIn(object: Object3D, root: Object3D): Matrix4;
declare class MeshWatch {
    #private;
    /** @type {Object3D | null} */
    root: Object3D | null;
    /**
     * The ref for the component's group.
     * @param {Object3D | null} group
     */
    attach: (group: Object3D | null) => void;
    /** The meshes as they are now, which `hasChanged` then compares with. */
    list(includesInvisible?: boolean): {
        mesh: Mesh;
        geometry: BufferGeometry;
        kind?: AutoCollider;
    }[];
    /**
     * The same with their places, and with each instance apart.
     * @returns {FoundMesh[]}
     */
    read(includesInvisible?: boolean): FoundMesh[];
    hasChanged(): boolean;
}
/**
 * Renders the component again when its meshes have changed without it, as when a child has finished loading.
 * @returns {[watch: MeshWatch, renderAgain: () => void]}
 */
export declare function useMeshes(): [watch: MeshWatch, renderAgain: () => void];
export {};
