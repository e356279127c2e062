import { encode } from 'fast-png';

/** Two rows of two pixels: red and green, over blue and grey. */
export const QUARTERS = [0xc80a0a, 0x0ac80a, 0x0a0ac8, 0x808080];
export const rgbaOf = (colors) =>
  Uint8Array.from(colors.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255]));
export const QUARTERS_PNG = encode({ width: 2, height: 2, data: rgbaOf(QUARTERS) });
/** Lossless, by libwebp. */
export const QUARTERS_WEBP = Buffer.from(
  'UklGRjYAAABXRUJQVlA4TCkAAAAvAUAAAB8gJCC6WUaZZ6eQgJD9HyPZJhAgtInSKGv+Az9yVHADhoj+hwA=',
  'base64',
);
