/**
 * The texture that a mesh's `uvs` point into, to multiply with its colours: four tiles side by side, from whole to
 * crumbling. It is linear, and its first row is at v = 0.
 * @returns {{ rgba: Uint8Array, width: number, height: number }}
 */
export declare function blockTexture(): {
    rgba: Uint8Array;
    width: number;
    height: number;
};
