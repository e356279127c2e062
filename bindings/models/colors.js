// The colour of a point of a surface. Colours are mixed as linear light, and kept in levels as sRGB.
/** @import { MeshSurface, MeshTexture, TextureWrap } from './model.js' */

/**
 * sRGB's curve. Math.pow differs between runtimes, so the fifth root in its power of 2.4 is found by Newton's method.
 * @param {number} encoded From 0 to 1.
 */
function decode(encoded) {
  if (encoded <= 0.04045) return encoded / 12.92;
  const base = (encoded + 0.055) / 1.055;
  let root = 1;
  for (let step = 0; step < 16; step++) root = (4 * root + (base * base) / (root * root * root * root)) / 5;
  return base * base * root;
}

const LINEAR = Float64Array.from({ length: 256 }, (_, byte) => decode(byte / 255));
/** The least light that rounds to each byte. */
const THRESHOLDS = Float64Array.from({ length: 256 }, (_, byte) => decode((byte - 0.5) / 255));

/** @param {number} light */
function byteOf(light) {
  let byte = 0;
  for (let bit = 128; bit > 0; bit >>= 1) if (light >= THRESHOLDS[byte + bit]) byte += bit;
  return byte;
}

/**
 * Linear light as 0xRRGGBB.
 * @type {(red: number, green: number, blue: number) => number}
 */
export const tagOf = (red, green, blue) => (byteOf(red) << 16) | (byteOf(green) << 8) | byteOf(blue);

/** @type {(fraction: number, size: number, wrap: TextureWrap) => number} */
function texelAlong(fraction, size, wrap) {
  const texel = Math.floor(fraction * size) || 0;
  if (texel >= 0 && texel < size) return texel;
  if (wrap === 'clamp' || !Number.isFinite(texel)) return texel < 0 ? 0 : size - 1;
  const period = wrap === 'mirror' ? 2 * size : size;
  const within = ((texel % period) + period) % period;
  return within < size ? within : period - 1 - within;
}

/**
 * Where the nearest pixel starts in a texture's `rgba`.
 * @type {(texture: MeshTexture, u: number, v: number) => number}
 */
function texelAt({ image, transform: t, wrap }, u, v) {
  const column = texelAlong(t[0] * u + t[2] * v + t[4], image.width, wrap[0]);
  return 4 * (column + image.width * texelAlong(t[1] * u + t[3] * v + t[5], image.height, wrap[1]));
}

/**
 * Finds the linear colour at a point of a triangle, and says whether there is any surface there.
 * @param {MeshSurface} surface
 * @param {number} triangle
 * @param {number} s The weight of its second corner.
 * @param {number} t The weight of its third.
 * @param {Float64Array} color Filled.
 */
export function sampleColor({ indices, uvs, colors, material }, triangle, s, t, color) {
  const a = indices[3 * triangle];
  const b = indices[3 * triangle + 1];
  const c = indices[3 * triangle + 2];
  const r = 1 - s - t;
  for (let i = 0; i < 3; i++) {
    const tint = colors ? r * colors[3 * a + i] + s * colors[3 * b + i] + t * colors[3 * c + i] : 1;
    color[i] = material.color[i] * tint;
  }
  const { texture, alphaCutoff = 0 } = material;
  if (!texture) return true;
  const u = uvs ? r * uvs[2 * a] + s * uvs[2 * b] + t * uvs[2 * c] : 0;
  const v = uvs ? r * uvs[2 * a + 1] + s * uvs[2 * b + 1] + t * uvs[2 * c + 1] : 0;
  const at = texelAt(texture, u, v);
  const { rgba } = texture.image;
  for (let i = 0; i < 3; i++) color[i] *= LINEAR[rgba[at + i]];
  return rgba[at + 3] >= 255 * alphaCutoff;
}
