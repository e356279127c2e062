/** What MagicaVoxel leaves out of a file: a colour cube without its black, then ramps of red, green, blue and grey. */
export declare function defaultPalette(): Uint32Array<ArrayBuffer>;
/** @param {Uint8Array} rgba Four bytes a colour, starting with that of index 1. */
export declare function paletteOf(rgba: Uint8Array): Uint32Array<ArrayBuffer>;
