/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { Native } from '../runtime/native.js' */
/** @import { CheckedLevel, LevelInput } from '../structure/level.js' */
import { POSITION, ZERO } from '../rigid/ranges.js';
import { LIST } from '../runtime/abi.js';
import { checkBoolean, checkNumber, checkOptions, checkVector, invalid } from '../runtime/checks.js';
import { encode, encodeAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import { STRUT } from '../structure/abi.js';
import { pieceName } from '../structure/cells.js';
import { checkLevel, inconsistentLevel, isDesigned, splitLevel } from '../structure/level.js';
import { encodeMaterials } from '../structure/material.js';
import { encodePatch } from '../structure/patch.js';
import { meshesOf, setMeshes } from '../structure/piece-meshes.js';
import { encodePieces, PIECE_LIMITS } from '../structure/pieces.js';
import { joinAndSeat, joinInPlace } from '../structure/weak-joins.js';
import { LEVEL_REPORT, LEVEL_SITE } from './abi.js';
import { BlockMaterials } from './block-materials.js';

const GROUND_Y = -1;
const QUARTER_TURN = Math.PI / 2;

/**
 * @typedef {object} LoadOptions
 * @property {number} [margin] How many times its resting load each block must carry; 2.
 * @property {boolean} [joinLoose] Whether blocks that would hang in the air are held by weak joins, where they touch
 *   along an edge, at a corner or through what was left out; false.
 * @property {VectorLike} [position] In metres, where the middle of its base goes. Blocks go to the nearest cells,
 *   but never higher.
 * @property {number} [heading] In radians about y. With blocks, a whole number of quarter turns.
 * @property {boolean} [seat] Whether it is raised or lowered until all its base meets the topmost ground, so that
 *   `position.y` does not count; true. Ground that is more than half its height below the highest there is left out, as a
 *   cliff.
 * @property {boolean} [replace] With false, it goes beside what is there, and the rubble stays; true.
 */

/**
 * @typedef {object} LoadReport What became of a level's blocks and pieces.
 * @property {number} blocks Those that stand.
 * @property {number} dropped Those that hung in the air.
 * @property {number} strengthened
 * @property {number} unbalanced Those in parts whose centres of mass are outside what they stand on.
 * @property {number} [weakJoins] How many the siege has. Absent if the level has none and `joinLoose` was not set.
 * @property {Vector[]} [pieces] The name that each of its pieces got, if it has any.
 */

/** @param {LoadOptions | undefined} options */
function checkSite(options) {
  const given = checkOptions('loadLevel', options, ['margin', 'joinLoose', 'position', 'heading', 'seat', 'replace']);
  const { margin = 2, joinLoose = false, position = ZERO, heading = 0, seat = true, replace = true } = given;
  return {
    margin: checkNumber('margin', margin, { min: 1, max: 1e6 }),
    joinLoose: checkBoolean('joinLoose', joinLoose),
    position: checkVector('position', position, POSITION),
    hasPosition: given.position !== undefined,
    heading: checkNumber('heading', heading, { min: -1e6, max: 1e6 }),
    isSeated: checkBoolean('seat', seat),
    keepsOthers: !checkBoolean('replace', replace),
  };
}

/** @param {CheckedLevel} level */
const joined = (level) =>
  isDesigned(level) ? joinInPlace(level, level.groundY ?? GROUND_Y) : (joinAndSeat(level) ?? level);

/** @param {CheckedLevel} level */
const partsOf = (level) =>
  isDesigned(level)
    ? splitLevel(level, { x: 0, y: GROUND_Y - (level.groundY ?? GROUND_Y), z: 0 })
    : { ...level, patch: { changes: [] }, bonds: [] };

/**
 * @param {boolean} keepsOthers
 * @param {boolean} hasPieces
 */
const refusalsOf = (keepsOthers, hasPieces) => ({
  INVALID_ARGUMENT: inconsistentLevel,
  NOT_FOUND: 'There is no ground under that position to seat the level on.',
  CONFLICT: `${keepsOthers ? 'A block of the level would go where there is one, or ' : ''}loadLevel was called inside structure.edit().`,
  LIMIT_EXCEEDED: `A level may have 16,000,000 blocks, and span 1,048,576 cells each way.${hasPieces ? ` ${PIECE_LIMITS}` : ''}`,
});

/**
 * @param {{ siege: Native, structure: Native }} natives
 * @param {LevelInput} given
 * @param {LoadOptions | undefined} options
 * @returns {LoadReport}
 */
export function loadLevel({ siege, structure }, given, options) {
  const site = checkSite(options);
  const whole = checkLevel(given, BlockMaterials.STONE);
  const quarters = site.heading / QUARTER_TURN;
  if (whole.count > 0 && Math.abs(quarters - Math.round(quarters)) > 1e-7)
    throw invalid('heading', site.heading, 'a whole number of quarter turns, since the level has blocks');
  const level = site.joinLoose ? joined(whole) : whole;
  const { xyz, tags, materialIndices, patch, weakJoins, pieces, bonds } = partsOf(level);
  const changes = [...patch.changes, ...bonds];
  const { args, meshes } = encodePieces(pieces, site.keepsOthers ? meshesOf(structure) : []);
  const blocks = [
    xyz,
    tags.length,
    encodeMaterials('materials', level.materials),
    level.materials.length,
    materialIndices,
    tags,
  ];
  const design = [encodePatch({ changes }), changes.length, encodeAll(STRUT, weakJoins), weakJoins.length];
  const place = encode(LEVEL_SITE, { ...site, isDesigned: isDesigned(level) });
  explained(
    () => siege.command('mg_siege_place_level', ...blocks, ...design, ...args, place, heap.result),
    refusalsOf(site.keepsOthers, pieces.length > 0),
  );
  const { firstPiece, ...report } = LEVEL_REPORT.read(heap.result);
  setMeshes(structure, meshes);
  return {
    ...report,
    dropped: report.dropped + whole.count - level.count,
    ...((site.joinLoose || weakJoins.length > 0) && {
      weakJoins: LIST.read(structure.query('mg_structure_weak_joins')).count,
    }),
    ...(pieces.length > 0 && { pieces: pieces.map((_, i) => pieceName(firstPiece + i)) }),
  };
}
