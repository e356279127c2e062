// A model as plain data, whatever it was read from.
/** @import { Vector } from '../runtime/checks.js' */
import { checkLimit, LIMITS } from './limits.js';
import { pointAt } from './vectors.js';

/**
 * Meshes placed in a scene with y up, as plain data.
 * @typedef {object} Model
 * @property {ModelPart[]} parts One for each use of a mesh.
 * @property {{ min: Vector, max: Vector }} bounds The tight box round its triangles.
 * @property {number} triangleCount It counts each use of a mesh.
 * @property {string[]} missingImages The names of images that were not handed over, or could not be decoded. Their
 *   materials' own colours are used instead.
 */

/**
 * @typedef {object} ModelPart
 * @property {string} name The file's own text, which may be empty.
 * @property {PieceMesh} mesh Parts may share one.
 * @property {number[]} matrix From the mesh's frame to the model's: 16 numbers, column by column.
 */

/**
 * What is drawn for a part or a piece.
 * @typedef {object} PieceMesh
 * @property {MeshSurface[]} surfaces
 */

/**
 * Triangles of one material.
 * @typedef {object} MeshSurface
 * @property {Float32Array} positions x, y and z for each vertex.
 * @property {Float32Array} [normals] Three for each vertex. Without them, the triangles are drawn flat.
 * @property {Float32Array} [uvs] Two for each vertex.
 * @property {Float32Array} [colors] Linear red, green and blue for each vertex, which multiply the material's.
 * @property {Uint32Array} indices Three vertices for each triangle, anticlockwise from outside.
 * @property {MeshMaterial} material Surfaces may share one.
 */

/**
 * How a surface looks.
 * @typedef {object} MeshMaterial
 * @property {string} name
 * @property {number[]} color Linear red, green and blue, from 0 to 1.
 * @property {MeshTexture} [texture] It multiplies the colour.
 * @property {number} [opacity] Under 1, what is behind shows through.
 * @property {number} [alphaCutoff] There is no surface where the texture's alpha is under this.
 * @property {boolean} [blended] Whether the texture's alpha lets what is behind show through.
 * @property {boolean} [doubleSided]
 * @property {number} [roughness] 1 by default.
 * @property {number} [metalness] 0 by default.
 * @property {object} [original] The three.js material that `modelFrom` found, which the views then draw.
 */

/**
 * @typedef {object} MeshTexture
 * @property {MeshImage} image
 * @property {number[]} transform `[a, b, c, d, e, f]` puts a vertex at `a u + c v + e` of the image's width, and
 *   `b u + d v + f` of its height from its first row.
 * @property {TextureWrap[]} wrap Across, and down.
 * @property {boolean} [pixelated] Whether it is magnified without smoothing.
 */

/** @typedef {'repeat' | 'clamp' | 'mirror'} TextureWrap */
/** @typedef {{ width: number, height: number, rgba: Uint8Array }} MeshImage Four bytes a pixel, in sRGB. */

/** @param {PieceMesh} mesh */
export const trianglesIn = ({ surfaces }) => surfaces.reduce((sum, { indices }) => sum + indices.length / 3, 0);

/**
 * Counts the triangles of parts, and refuses too many of either.
 * @param {readonly ModelPart[]} parts
 */
export function countTriangles(parts) {
  checkLimit(LIMITS.parts, parts.length);
  let count = 0;
  for (const { mesh } of parts) {
    count += trianglesIn(mesh);
    checkLimit(LIMITS.triangles, count);
  }
  return count;
}

/**
 * The box round the corners of the parts' triangles. It is NaN if any of them is.
 * @param {readonly ModelPart[]} parts
 */
export function boundsOf(parts) {
  const box = Float64Array.of(Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity);
  for (const { mesh, matrix } of parts) {
    for (const surface of mesh.surfaces)
      for (const axis of [0, 1, 2]) widen(box, axis, surface, Float64Array.from(matrix));
  }
  return { min: pointAt(box, 0), max: pointAt(box, 1) };
}

/** @type {(box: Float64Array, axis: number, surface: MeshSurface, m: Float64Array) => void} */
function widen(box, axis, { positions, indices }, m) {
  for (let corner = 0; corner < indices.length; corner++) {
    const at = 3 * indices[corner];
    const value =
      m[axis] * positions[at] + m[4 + axis] * positions[at + 1] + m[8 + axis] * positions[at + 2] + m[12 + axis];
    if (value < box[axis] || Number.isNaN(value)) box[axis] = value;
    if (value > box[axis + 3]) box[axis + 3] = value;
  }
}

/**
 * @param {ModelPart[]} parts At least one, each with triangles.
 * @param {string[]} missingImages
 * @returns {Model | undefined} Nothing if a corner of a triangle is at no finite place.
 */
export function modelOf(parts, missingImages) {
  const triangleCount = countTriangles(parts);
  const box = boundsOf(parts);
  if (![...box.min, ...box.max].every(Number.isFinite)) return undefined;
  const [min, max] = [box.min, box.max].map(([x, y, z]) => ({ x, y, z }));
  return { parts, bounds: { min, max }, triangleCount, missingImages };
}
