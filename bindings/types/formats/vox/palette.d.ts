/** What MagicaVoxel leaves out of a file: a colour cube without its black, then ramps of red, green, blue and grey. */
export declare function defaultPalette(): Uint32Array<ArrayBuffer>;
/** @param {Uint8Array} rgba Four bytes a colour, starting with that of index 1. */
export declare function paletteOf(rgba: Uint8Array): Uint32Array<ArrayBuffer>;
/**
 * A palette of the commonest colours, as the bytes of an RGBA chunk, and each block's nearest colour index in it.
 * @param {Uint32Array} tags
 */
export declare function choosePalette(tags: Uint32Array): {
    rgba: Uint8Array<ArrayBuffer>;
    colorIndices: Uint8Array<ArrayBuffer>;
};
