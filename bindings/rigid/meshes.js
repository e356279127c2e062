// Triangle meshes and height fields as plain data, to and from the ABI.
import { checkChoice, checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { encode, encodeAll, readAll, U32 } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import * as abi from './abi.js';
import { checkMaterial } from './material.js';
import { OFFSET, SIZE } from './ranges.js';

/** @import { Native } from '../runtime/native.js' */
/** @import { SurfaceMaterial } from './material.js' */
/**
 * A part is a triangle of a mesh, or a cell of a height field. Cells are listed row by row, as heights are.
 * @typedef {object} MeshParts
 * @property {readonly SurfaceMaterial[]} [materials] In place of the collider's material.
 * @property {ArrayLike<number>} [materialIndices] For each part, a place in `materials`.
 * @property {ArrayLike<number | boolean>} [holes] For each part, true or 1 where there is none.
 */
/**
 * @typedef {object} Triangles
 * @property {ArrayLike<number>} positions x, y and z for each vertex.
 * @property {ArrayLike<number> | null} [indices] Three vertices for each triangle. By default they are taken in order.
 */
/**
 * @typedef {object} Heights
 * @property {ArrayLike<number>} heights At `row * columns + column`. The first is at the collider's origin.
 * @property {number} columns Along x.
 * @property {number} rows Along y, or with the axis 'y', along z.
 * @property {number | readonly number[]} spacing In metres, or one for columns and one for rows.
 * @property {'y' | 'z'} [axis] Which is up: 'z' by default.
 */
/** @typedef {{ heights: ArrayLike<number>, column?: number, row?: number, columns?: number }} HeightChange */
/** @typedef {{ materials: Required<SurfaceMaterial>[], materialIndices: Uint8Array }} CheckedParts */
/**
 * @typedef {CheckedParts & ({ positions: Float32Array, indices: Uint32Array }
 *   | { heights: Float32Array, field: ReturnType<typeof abi.HEIGHT_FIELD_DEF.read> })} CheckedMesh
 */

export const PART_FIELDS = ['materials', 'materialIndices', 'holes'];
const FIELD_SIDE = { min: 2, max: abi.MAX_FIELD_SIDE, integer: true };

/**
 * @param {string} name
 * @param {any} list
 * @returns {ArrayLike<any>}
 */
function checkList(name, list) {
  if (Array.isArray(list) || (ArrayBuffer.isView(list) && 'length' in list)) return /** @type {any} */ (list);
  throw invalid(name, list, 'an array or a typed array');
}

/** @type {(name: string, list: unknown, length: number, reason: string) => ArrayLike<any>} */
function checkListOf(name, list, length, reason) {
  const checked = checkList(name, list);
  if (checked.length !== length) throw invalid(`${name}.length`, checked.length, `${length}, which is ${reason}`);
  return checked;
}

/** @type {(name: string, list: unknown, things: string, most: number) => ArrayLike<any>} */
function checkTriples(name, list, things, most) {
  const checked = checkList(name, list);
  const { length } = checked;
  if (length === 0 || length % 3 !== 0) throw invalid(`${name}.length`, length, 'a multiple of 3, and not 0');
  if (length <= 3 * most) return checked;
  throw new MangonelError('LIMIT_EXCEEDED', `A mesh may have ${most} ${things}, but this one has ${length / 3}.`);
}

/** @type {(name: string, list: ArrayLike<any>) => Float32Array} */
function copyNumbers(name, list) {
  const copy = new Float32Array(list.length);
  for (let i = 0; i < copy.length; i++) {
    const value = list[i];
    const isGood = typeof value === 'number' && Math.abs(value) <= abi.MAX_SIZE;
    copy[i] = isGood ? value : checkNumber(`${name}[${i}]`, value, OFFSET);
  }
  return copy;
}

/**
 * Floats are copied whole and left for C to check, which spares a large array a slow pass.
 * @type {(name: string, list: ArrayLike<any>) => Float32Array}
 */
const takeNumbers = (name, list) => (list instanceof Float32Array ? list.slice() : copyNumbers(name, list));

/** @type {<T extends Uint8Array | Uint32Array>(name: string, list: ArrayLike<any>, count: number, copy: T) => T} */
function copyPlaces(name, list, count, copy) {
  for (let i = 0; i < copy.length; i++) {
    const value = list[i];
    const isGood = typeof value === 'number' && value >>> 0 === value && value < count;
    copy[i] = isGood ? value : checkNumber(`${name}[${i}]`, value, { min: 0, max: count - 1, integer: true });
  }
  return copy;
}

/** @type {(given: MeshParts, count: number, part: string) => CheckedParts} */
function checkParts(given, count, part) {
  const { materialIndices: places, holes } = given;
  const listed = checkList('materials', given.materials ?? []);
  checkNumber('materials.length', listed.length, { min: places === undefined ? 0 : 1, max: abi.MAX_MESH_MATERIALS });
  const materials = Array.from(listed, (material, i) => checkMaterial(`materials[${i}]`, material));
  const materialIndices = new Uint8Array(places === undefined && holes === undefined ? 0 : count);
  const each = `one for each ${part}`;
  if (places !== undefined)
    copyPlaces('materialIndices', checkListOf('materialIndices', places, count, each), listed.length, materialIndices);
  const gaps = holes === undefined ? [] : checkListOf('holes', holes, count, each);
  for (let i = 0; i < gaps.length; i++) {
    const gap = gaps[i];
    if (gap === true || gap === 1) materialIndices[i] = abi.HOLE;
    else if (gap !== false && gap !== 0) throw invalid(`holes[${i}]`, gap, 'true, false, 1 or 0');
  }
  return { materials, materialIndices };
}

/** @type {(given: Partial<Triangles> & MeshParts) => CheckedMesh} */
export function checkMesh(given) {
  const numbers = checkTriples('positions', given.positions, 'vertices', abi.MAX_MESH_VERTICES);
  const count = numbers.length / 3;
  const inOrder = () => new Uint32Array(count).map((_, i) => i);
  const name = given.indices === undefined || given.indices === null ? 'With no indices, the vertices' : 'indices';
  const listed = checkTriples(name, given.indices ?? inOrder(), 'triangles', abi.MAX_MESH_TRIANGLES);
  const indices = copyPlaces('indices', listed, count, new Uint32Array(listed.length));
  return {
    positions: takeNumbers('positions', numbers),
    indices,
    ...checkParts(given, indices.length / 3, 'triangle'),
  };
}

/** @type {(given: Partial<Heights> & MeshParts) => Extract<CheckedMesh, { field: object }>} */
export function checkHeightField(given) {
  const [columns, rows] = [
    checkNumber('columns', given.columns, FIELD_SIDE),
    checkNumber('rows', given.rows, FIELD_SIDE),
  ];
  const { spacing, axis = 'z' } = given;
  const both = Array.isArray(spacing)
    ? checkListOf('spacing', spacing, 2, 'for columns and for rows')
    : [spacing, spacing];
  const [columnSpacing, rowSpacing] = [columns, rows].map((count, i) =>
    checkNumber('spacing', both[i], { ...SIZE, max: abi.MAX_SIZE / count }),
  );
  return {
    field: { columns, rows, columnSpacing, rowSpacing, isYUp: checkChoice('axis', axis, ['y', 'z']) === 'y' },
    heights: takeNumbers('heights', checkListOf('heights', given.heights, columns * rows, 'columns × rows')),
    ...checkParts(given, (columns - 1) * (rows - 1), 'cell'),
  };
}

/**
 * @param {HeightChange} change
 * @param {{ columns: number, rows: number }} field
 */
export function checkHeightChange(change, field) {
  const given = checkOptions('setHeights', change, ['heights', 'column', 'row', 'columns']);
  const { column = 0, row = 0 } = given;
  checkNumber('column', column, { min: 0, max: field.columns - 1, integer: true });
  checkNumber('row', row, { min: 0, max: field.rows - 1, integer: true });
  const { columns = field.columns - column } = given;
  checkNumber('columns', columns, { min: 1, max: field.columns - column, integer: true });
  const heights = checkList('heights', given.heights);
  const range = { min: 1, max: field.rows - row, integer: true };
  const rows = checkNumber('heights.length / columns', heights.length / columns, range);
  return { region: encode(abi.FIELD_REGION, { column, row, columns, rows }), heights: copyNumbers('heights', heights) };
}

/**
 * Adds one to a world, which holds it until it is released.
 * @param {Native} native
 * @param {CheckedMesh} mesh
 * @returns {number} Its id.
 */
export function holdMesh(native, mesh) {
  const { materials, materialIndices } = mesh;
  const rest = [
    encodeAll(abi.SURFACE, materials),
    materials.length,
    materialIndices,
    materialIndices.length,
    heap.result,
  ];
  const [name, numbers] = 'field' in mesh ? ['heights', mesh.heights] : ['positions', mesh.positions];
  const add = () =>
    'field' in mesh
      ? native.command(
          'mg_world_add_height_field',
          encode(abi.HEIGHT_FIELD_DEF, mesh.field),
          numbers,
          numbers.length,
          ...rest,
        )
      : native.command('mg_world_add_mesh', numbers, numbers.length, mesh.indices, mesh.indices.length, ...rest);
  explained(add, {
    INVALID_ARGUMENT() {
      copyNumbers(name, numbers); // to name the one that is bad, if any is
      return 'A mesh needs a triangle that has an area.';
    },
  });
  return U32.read(heap.result);
}

/** @type {(native: Native, id: number) => ReturnType<typeof abi.MESH_DATA.read>} */
export const meshInfo = (native, id) => abi.MESH_DATA.read(native.query('mg_mesh_get', id));

/**
 * A copy of one that is in a world, in the form that a builder takes.
 * @param {Native} native
 * @param {number} id
 */
export function readMesh(native, id) {
  const { type, field, ...data } = meshInfo(native, id);
  const { buffer } = heap.bytes;
  const numbers = new Float32Array(buffer, data.numbers, data.numberCount).slice();
  const places = new Uint8Array(buffer, data.materialIndices, data.materialIndexCount);
  /** @type {MeshParts} */
  const parts = {};
  if (data.materialCount > 0)
    parts.materials = readAll(abi.SURFACE, { items: data.materials, count: data.materialCount });
  if (parts.materials && places.length > 0) parts.materialIndices = places.map((place) => place % abi.HOLE);
  if (places.includes(abi.HOLE)) parts.holes = places.map((place) => Number(place === abi.HOLE));
  if (type === 'mesh')
    return { positions: numbers, indices: new Uint32Array(buffer, data.indices, data.indexCount).slice(), ...parts };
  const spacing = [field.columnSpacing, field.rowSpacing];
  return {
    heights: numbers,
    columns: field.columns,
    rows: field.rows,
    spacing,
    axis: field.isYUp ? 'y' : 'z',
    ...parts,
  };
}
