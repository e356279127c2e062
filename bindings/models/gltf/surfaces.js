/** @import { Accessor, Primitive } from '@gltf-transform/core' */
/** @import { MeshMaterial, MeshSurface } from '../model.js' */
import { damaged } from '../../formats/faults.js';
import { paintOf } from './materials.js';

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];
/** @type {WeakMap<Accessor, Float32Array>} Many primitives may share an accessor. */
const unpacked = new WeakMap();

/**
 * How many triangles a primitive's corners make.
 * @type {(corners: number, mode?: number) => number}
 */
export function triangleCountOf(corners, mode = TRIANGLES) {
  if (mode === TRIANGLES) return Math.floor(corners / 3);
  return mode === STRIP || mode === FAN ? Math.max(corners - 2, 0) : 0;
}

/** @param {Primitive} primitive */
export function hasTriangles(primitive) {
  const positions = primitive.getAttribute('POSITION');
  return positions && triangleCountOf((primitive.getIndices() ?? positions).getCount(), primitive.getMode()) > 0;
}

/**
 * The first `width` numbers of each element, with normalised integers as fractions.
 * @type {(accessor: Accessor, width: number, count?: number) => Float32Array}
 */
export function floatsOf(accessor, width, count = accessor.getCount()) {
  if (accessor.getElementSize() < width || accessor.getCount() < count) throw damaged('an attribute is too short');
  const array = accessor.getArray();
  if (array instanceof Float32Array && array.length === width * count) return array;
  const known = unpacked.get(accessor);
  if (known?.length === width * count) return known;
  const floats = new Float32Array(width * count);
  unpacked.set(accessor, floats);
  /** @type {number[]} */
  const element = [];
  for (let index = 0; index < count; index++) {
    accessor.getElement(index, element);
    for (let i = 0; i < width; i++) floats[width * index + i] = element[i];
  }
  return floats;
}

/** @type {(primitive: Primitive, vertexCount: number) => Uint32Array} */
function indicesOf(primitive, vertexCount) {
  const [given, mode] = [primitive.getIndices()?.getArray(), primitive.getMode()];
  const indices = new Uint32Array(3 * triangleCountOf(given?.length ?? vertexCount, mode));
  for (let at = 0; at < indices.length; at++) {
    const [triangle, corner] = [Math.floor(at / 3), at % 3];
    let place = at;
    // Every other triangle of a strip runs backwards.
    if (mode === STRIP) place = triangle + (triangle % 2 && corner ? 3 - corner : corner);
    if (mode === FAN) place = corner && triangle + corner;
    indices[at] = given ? given[place] : place;
    if (indices[at] >= vertexCount) throw damaged('a triangle has a vertex that its mesh lacks');
  }
  return indices;
}

/** @type {(primitive: Primitive, material: MeshMaterial) => MeshSurface} */
export function readSurface(primitive, material) {
  const positions = floatsOf(/** @type {Accessor} */ (primitive.getAttribute('POSITION')), 3);
  const count = positions.length / 3;
  const source = primitive.getMaterial();
  const [normals, uvs, colors] = ['NORMAL', `TEXCOORD_${source ? paintOf(source).uvSet : 0}`, 'COLOR_0'].map((name) =>
    primitive.getAttribute(name),
  );
  return {
    positions,
    ...(normals && { normals: floatsOf(normals, 3, count) }),
    ...(uvs && { uvs: floatsOf(uvs, 2, count) }),
    ...(colors && { colors: floatsOf(colors, 3, count) }),
    indices: indicesOf(primitive, count),
    material,
  };
}
