import type { Matrix4, Object3D, Raycaster } from 'three';
import type { Copy } from './mesh-batch.js';
import type { PiecePart } from './piece-parts.js';
import { MeshBatch } from './mesh-batch.js';
export type Drawing = {
    batch: MeshBatch;
    copy: Copy;
    placement?: Matrix4;
    isPlain: boolean;
}[];
/** Draws pieces, with a batch for each material. Call `commit` after adding or removing any. */
export declare class PieceDrawings {
    #private;
    /**
     * @param {Object3D} parent
     * @param {boolean} hasPatterns
     */
    constructor(parent: Object3D, hasPatterns: boolean);
    /**
     * Whether meshes lose their materials, and take the colour that they are next painted.
     * @param {boolean} isAllPlain
     */
    setAllPlain(isAllPlain: boolean): void;
    /** @type {(parts: PiecePart[], owner?: unknown) => Drawing} */
    add(parts: PiecePart[], owner: unknown): Drawing;
    /** @param {Drawing} drawing */
    remove(drawing: Drawing): void;
    /** @type {(drawing: Drawing, pose: Matrix4) => void} */
    place(drawing: Drawing, pose: Matrix4): void;
    /**
     * @param {Drawing} drawing
     * @param {number} color Of what is plain, as sRGB.
     * @param {number} [pattern] Likewise, as its number.
     * @param {number} [brightness] Of all of it.
     */
    paint(drawing: Drawing, color: number, pattern?: number, brightness?: number): void;
    commit(): void;
    /**
     * The nearest hit, as `MeshBatch` gives them.
     * @param {Raycaster} raycaster
     */
    cast(raycaster: Raycaster): {
        owner: unknown;
        point: import("three").Vector3;
        normal: import("three").Vector3;
        distance: number;
    } | undefined;
    dispose(): void;
}
