// A field whose walls and structures are a model's triangles.
import { checkChoice, checkNumber, checkObject, checkOptions, invalid } from '../../runtime/checks.js';
import { checkField } from '../field.js';
import { REBUILT_2026 } from '../rebuilt-2026.js';

/** @import { FieldData } from '../field.js' */

const PANEL = { friction: 0.3, restitution: 0.65 };
/** Metres. A triangle that is all below this is carpet or tape, for which the floor's plane stands. */
const CARPET_HEIGHT = 0.005;

/** @type {(name: string, list: ArrayLike<number>) => void} */
function checkTriples(name, list) {
  if (!(Array.isArray(list) || ArrayBuffer.isView(list)) || list.length % 3 !== 0)
    throw invalid(name, list, 'an array of numbers, in threes');
}

/**
 * A field, for `addField`, with a mesh in place of all its parts but the floor.
 * @param {{ positions: ArrayLike<number>, indices: ArrayLike<number> }} mesh In metres, as from `meshOf` in
 *   mangonel/models. Its carpet is at a height of zero, and its x runs along the field.
 * @param {object} [options]
 * @param {FieldData} [options.base] Gives the size, pieces, goals, tags and rules. By default it is the field of 2026.
 * @param {'y' | 'z'} [options.up] The mesh's; by default y, as in glTF.
 * @param {'center' | 'blueWall'} [options.origin] The mesh's. From the centre, which is the default, x leads away from
 *   the red wall, as in a `MatchLog`.
 * @returns {FieldData}
 */
export function fieldFromMesh(mesh, options) {
  const { positions: given, indices: corners } = checkObject('mesh', mesh);
  const {
    base = REBUILT_2026,
    up = 'y',
    origin = 'center',
  } = checkOptions('fieldFromMesh', options, ['base', 'up', 'origin']);
  checkField(base);
  checkTriples('mesh.positions', given);
  checkTriples('mesh.indices', corners);
  const isYUp = checkChoice('up', up, ['y', 'z']) === 'y';
  const isCentred = checkChoice('origin', origin, ['center', 'blueWall']) === 'center';
  const [length, width] = isCentred
    ? [checkNumber('base.length', base.length), checkNumber('base.width', base.width)]
    : [0, 0];
  const sign = isCentred ? -1 : 1;
  const positions = new Float32Array(given.length);
  for (let at = 0; at < given.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((axis) => checkNumber('A number of mesh.positions', given[at + axis]));
    positions.set([length / 2 + sign * a, width / 2 + sign * (isYUp ? -c : b), isYUp ? b : c], at);
  }
  const range = { min: 0, max: given.length / 3 - 1, integer: true };
  const indices = [];
  for (let at = 0; at < corners.length; at += 3) {
    const triangle = [0, 1, 2].map((corner) => checkNumber('A number of mesh.indices', corners[at + corner], range));
    if (triangle.some((vertex) => positions[3 * vertex + 2] > CARPET_HEIGHT)) indices.push(...triangle);
  }
  if (indices.length === 0) throw invalid('The number of triangles above the carpet', 0, 'above 0');
  /** @type {import('../field.js').FieldPart} */
  const part = {
    name: 'field',
    kind: 'mesh',
    colliders: [{ type: 'mesh', positions, indices: Uint32Array.from(indices) }],
    material: PANEL,
  };
  const floors = base.parts.filter(({ kind }) => kind === 'floor');
  return { ...base, parts: [...(floors.length > 0 ? floors : REBUILT_2026.parts.slice(0, 1)), part] };
}
