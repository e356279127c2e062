// Checks a level, and puts it in the form in which C takes one: plain blocks in bulk, and all else as a patch.
/** @import { Vector } from '../runtime/checks.js' */
/** @import { BlockMaterial } from './material.js' */
/** @import { NodeChange, Patch } from './patch.js' */
import { checkBoolean, checkChoice, checkNumber, checkObject, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { MAX_QUANTITY, STRUCTURE_MODEL } from './abi.js';
import { COORDINATE, cellName, checkCell, checkCells, checkPerCell, GROUND_NAME, pieceName, TAG } from './cells.js';
import { checkMaterial } from './material.js';
import { checkPieces } from './pieces.js';

/**
 * An edge that the grid would not have made, or with `joined` false one of the grid's that was cut.
 * @typedef {{ from: Vector, to: Vector, joined: boolean }} ExplicitEdge
 */

/**
 * An edge between blocks that share no face, which is not drawn, and parts when either block is damaged.
 * @typedef {{ from: Vector, to: Vector }} WeakJoin
 */

/** @typedef {number | Vector | 'ground'} BondEnd A place in the level's `pieces`, a cell, or the ground. */

/**
 * A bond that is made by hand, or with `joined` false one that is cut. One end at least is a piece.
 * @typedef {{ from: BondEnd, to: BondEnd, joined?: boolean }} ExplicitBond
 */

/**
 * What `readLevel` gives, or any blocks in its form.
 * @typedef {object} LevelLike
 * @property {ArrayLike<number>} xyz Three coordinates a block.
 * @property {ArrayLike<number>} [tags] Each block's tag, which the views take for its colour.
 * @property {ArrayLike<number>} [materialIndices] Each block's place in `materials`.
 * @property {readonly BlockMaterial[]} [materials] Without them, all are stone.
 * @property {Vector} [origin] Where cell (0, 0, 0) lay in the engine that the level came from.
 * @property {number | null} [groundY] The level's cells at and below this are ground: -1 by default, null for none.
 * @property {ArrayLike<number>} [ground] 1 for a ground node.
 * @property {ArrayLike<number>} [offGrid] 1 for a node that is joined only by `edges`.
 * @property {ArrayLike<number>} [reinforcement] The factor on each block's capacity, at least 1.
 * @property {readonly ExplicitEdge[]} [edges] Those made or cut by hand.
 * @property {readonly WeakJoin[]} [weakJoins] As `joinLoose` makes.
 * @property {ArrayLike<number>} [leftOutXyz] Cells through which `joinLoose` may join blocks, three coordinates each.
 * @property {readonly import('./pieces.js').PieceOptions[]} [pieces] As `addPiece` takes them, among the level's cells.
 * @property {readonly ExplicitBond[]} [bonds] Where they differ from those that the pieces get by touching.
 * @property {'flow' | 'elastic'} [model] The structural model that it was designed in.
 */

/** @typedef {Partial<LevelLike>} LevelInput A level as calls take it: one that has pieces may lack `xyz`. */

/** @typedef {ReturnType<typeof checkLevel>} CheckedLevel */

const AS_NEW = { damage: 0, heat: 1, fitting: 1 };

/**
 * @param {LevelInput} level
 * @param {BlockMaterial} stone For a level without materials.
 */
export function checkLevel(level, stone) {
  if (level?.xyz === undefined && level?.pieces === undefined)
    throw invalid('level', level, 'a level, as `await readLevel(bytes)` gives');
  const { materials = [stone], origin = [0, 0, 0], groundY = -1, reinforcement, edges = [], weakJoins = [] } = level;
  const xyz = checkCells(level.xyz ?? []);
  const pieces = checkPieces(level.pieces ?? []);
  const count = xyz.length / 3;
  if (!Array.isArray(materials)) throw invalid('materials', materials, 'an array of materials');
  if (!Array.isArray(edges)) throw invalid('edges', edges, 'an array of edges');
  if (!Array.isArray(weakJoins)) throw invalid('weakJoins', weakJoins, 'an array of weak joins');
  checkNumber('materials.length', materials.length, { min: 1 });
  /** @type {(name: 'tags' | 'materialIndices' | 'ground' | 'offGrid', max: number) => Uint32Array | undefined} */
  const column = (name, max) => (level[name] === undefined ? undefined : checkPerCell(name, level[name], count, max));
  return {
    count,
    xyz,
    materials: Array.from(materials, (material, i) => checkMaterial(`materials[${i}]`, material)),
    materialIndices: column('materialIndices', materials.length - 1) ?? new Uint32Array(count),
    tags: column('tags', TAG.max) ?? new Uint32Array(count),
    origin: checkCell('origin', origin),
    groundY: groundY === null ? null : checkNumber('groundY', groundY, COORDINATE),
    model: level.model === undefined ? undefined : checkChoice('model', level.model, STRUCTURE_MODEL.choices),
    ground: column('ground', 1),
    offGrid: column('offGrid', 1),
    reinforcement: reinforcement === undefined ? undefined : checkReinforcement(reinforcement, count),
    edges: Array.from(edges, (edge, i) => ({
      from: checkCell(`edges[${i}].from`, edge?.from),
      to: checkCell(`edges[${i}].to`, edge.to),
      joined: checkBoolean(`edges[${i}].joined`, edge.joined),
    })),
    weakJoins: Array.from(weakJoins, (join, i) => checkWeakJoin(`weakJoins[${i}]`, join)),
    pieces,
    bonds: checkBonds(level.bonds ?? [], pieces.length),
    leftOutXyz: level.leftOutXyz === undefined ? undefined : checkCells(level.leftOutXyz),
  };
}

/** @type {(bonds: unknown, pieceCount: number) => Required<ExplicitBond>[]} */
export function checkBonds(bonds, pieceCount) {
  if (!Array.isArray(bonds)) throw invalid('bonds', bonds, 'an array of bonds');
  /** @type {(name: string, end: unknown) => BondEnd} */
  const checkEnd = (name, end) => {
    if (typeof end === 'number') return checkNumber(name, end, { integer: true, min: 0, max: pieceCount - 1 });
    return end === 'ground' ? end : checkCell(name, end);
  };
  return Array.from(bonds, (bond, i) => {
    const { joined = true } = checkObject(`bonds[${i}]`, bond);
    const [from, to] = [checkEnd(`bonds[${i}].from`, bond.from), checkEnd(`bonds[${i}].to`, bond.to)];
    if (from === to || (typeof from !== 'number' && typeof to !== 'number'))
      throw invalid(`bonds[${i}].to`, to, 'another end than from, and the place of a piece if that is not');
    return { from, to, joined: checkBoolean(`bonds[${i}].joined`, joined) };
  });
}

/** @type {(name: string, join: WeakJoin) => WeakJoin} */
export function checkWeakJoin(name, join) {
  const [from, to] = [checkCell(`${name}.from`, join?.from), checkCell(`${name}.to`, join.to)];
  if (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) + Math.abs(from.z - to.z) > 1) return { from, to };
  throw invalid(`${name}.to`, cellName(to), `a cell that shares no face with ${cellName(from)}`);
}

/** @type {(factors: ArrayLike<number>, count: number) => ArrayLike<number>} */
function checkReinforcement(factors, count) {
  if (factors?.length !== count)
    throw invalid('reinforcement.length', factors?.length, `${count}, the number of cells`);
  for (let i = 0; i < count; i++) {
    if (factors[i] !== 1) checkNumber(`reinforcement[${i}]`, factors[i], { min: 1, max: MAX_QUANTITY });
  }
  return factors;
}

/**
 * Whether a level has more to it than blocks.
 * @param {CheckedLevel} level
 */
export const isDesigned = ({ ground, offGrid, reinforcement, edges, weakJoins, pieces }) =>
  Boolean(ground || offGrid || reinforcement) || edges.length + weakJoins.length + pieces.length > 0;

/**
 * @param {CheckedLevel} level
 * @param {Vector} shift Added to every cell.
 * @returns {{ xyz: Int32Array, materialIndices: Uint32Array, tags: Uint32Array, patch: Patch, weakJoins: WeakJoin[],
 *   pieces: CheckedLevel['pieces'], bonds: ExplicitEdge[] }} The patch makes the edges of the weak joins too. The bonds
 *   name the pieces as a new engine would.
 */
export function splitLevel(level, shift) {
  const [xyz, materialIndices, tags] = [level.xyz.slice(), level.materialIndices.slice(), level.tags.slice()];
  /** @type {Patch['changes']} */
  const changes = [];
  /** @type {(cell: Vector) => Vector} */
  const moved = ({ x, y, z }) => ({ x: x + shift.x, y: y + shift.y, z: z + shift.z });
  let count = 0;
  for (let i = 0; i < level.count; i++) {
    const cell = moved({ x: xyz[3 * i], y: xyz[3 * i + 1], z: xyz[3 * i + 2] });
    const after = unusualNode(level, i);
    if (after) {
      changes.push({ ...cell, before: null, after });
      continue;
    }
    xyz[3 * count] = cell.x;
    xyz[3 * count + 1] = cell.y;
    xyz[3 * count + 2] = cell.z;
    materialIndices[count] = materialIndices[i];
    tags[count++] = tags[i];
  }
  for (const { from, to, joined } of level.edges) changes.push({ from: moved(from), to: moved(to), joined });
  const weakJoins = level.weakJoins.map(({ from, to }) => ({ from: moved(from), to: moved(to) }));
  for (const join of weakJoins) changes.push({ ...join, joined: true });
  /** @type {(end: BondEnd) => Vector} */
  const named = (end) => (end === 'ground' ? GROUND_NAME : typeof end === 'number' ? pieceName(end) : moved(end));
  return {
    pieces: level.pieces.map((piece) => ({ ...piece, position: moved(piece.position) })),
    bonds: level.bonds.map(({ from, to, joined }) => ({ from: named(from), to: named(to), joined })),
    xyz: xyz.subarray(0, 3 * count),
    materialIndices: materialIndices.subarray(0, count),
    tags: tags.subarray(0, count),
    patch: { changes },
    weakJoins,
  };
}

/**
 * Null for a plain block.
 * @type {(level: CheckedLevel, i: number) => NodeChange['after']}
 */
function unusualNode(level, i) {
  const onGrid = !level.offGrid?.[i];
  const tag = level.tags[i];
  const reinforcement = level.reinforcement?.[i] ?? 1;
  if (level.ground?.[i]) return { ground: true, onGrid, tag };
  if (onGrid && reinforcement === 1) return null;
  return { ground: false, onGrid, tag, material: level.materials[level.materialIndices[i]], reinforcement, ...AS_NEW };
}

/** For when C refuses a checked level. */
export const inconsistentLevel = () =>
  new MangonelError(
    'INVALID_ARGUMENT',
    'The level is not consistent: its nodes must be above groundY and in cells of their own, and each edge must be ' +
      'between two of them, and join what the grid does not or cut what it does. No hull of a piece may be flat.',
  );
