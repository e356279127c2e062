import type { Native } from '../runtime/native.js';
export type Meshes = (object | undefined)[];
export type MeshOptions = {
    meshes?: Readonly<Meshes>;
};
/** @type {(structure: Native) => Readonly<Meshes>} */
export declare const meshesOf: (structure: Native) => Readonly<Meshes>;
/** @type {(structure: Native, meshes: Readonly<Meshes>) => void} */
export declare function setMeshes(structure: Native, meshes: readonly (object | undefined)[]): void;
/** @type {(name: string, mesh: unknown) => object | undefined} */
export declare function checkMesh(name: string, mesh: unknown): object | undefined;
/** @param {unknown} meshes */
export declare function checkMeshes(meshes?: unknown): (object | undefined)[];
/**
 * The number of each of some pieces' meshes, and the list that has them all.
 * @param {readonly { mesh?: object }[]} pieces
 * @param {Readonly<Meshes>} known
 */
export declare function numberMeshes(pieces: readonly {
    mesh?: object;
}[], known: Readonly<Meshes>): {
    numbers: number[];
    meshes: (object | undefined)[];
};
/**
 * Where another list starts within the known one, which is lengthened as little as that needs.
 * @type {(others: Readonly<Meshes>, known: Readonly<Meshes>) => { offset: number, meshes: Readonly<Meshes> }}
 */
export declare function joinMeshes(others: readonly (object | undefined)[], known: readonly (object | undefined)[]): {
    offset: number;
    meshes: Readonly<Meshes>;
};
