/** @import { LevelInput } from '../structure/level.js' */

import { checkNumber, checkOptions, checkVector } from '../runtime/checks.js';
import { hashCell } from '../structure/cell-index.js';
import { COORDINATE, checkCells } from '../structure/cells.js';
import { checkPieces } from '../structure/pieces.js';

/** @typedef {{ x: number, y: number, z: number }} Vector */
/** @typedef {{ xyz: ArrayLike<number>, low: { x: number, z: number }, high: { x: number, z: number } }} Targets */

/** Metres from a level's box to the throwers. */
const STAND_OFF = 25;
/** How many blocks are drawn for each shot, of which the lowest is aimed at: low hits undermine. */
const CANDIDATES = 3;

/**
 * Plans a siege of a level of 1 m blocks: the same shots on every runtime, from each side in turn, each at one of the
 * level's blocks or pieces. Pass each `from` and `target` to `SiegeWorld.launchAt`.
 * @param {LevelInput & { size?: Vector }} level One without pieces needs its `size`.
 * @param {{ seed?: number }} [options] `seed`: a whole number that picks the targets; 1 by default.
 * @returns {Generator<{ from: Vector, target: Vector }, never>} Never ends.
 */
export function bombardment(level, options) {
  const { seed = 1 } = checkOptions('bombardment', options, ['seed']);
  const targets = level?.pieces?.length ? targetsWithPieces(level) : targetsOfBlocks(level);
  return shotsAt(targets, checkNumber('seed', seed, { min: 0, max: 2 ** 32 - 1, integer: true }));
}

/** @type {(level: LevelInput & { size?: Vector }) => Targets} */
function targetsOfBlocks(level) {
  checkNumber('level.xyz.length', level?.xyz?.length, { min: 3 });
  const { x, z } = checkVector('level.size', level.size, { min: 1 });
  return { xyz: level.xyz ?? [], low: { x: 0, z: 0 }, high: { x, z } };
}

/** @type {(point: number[], pose: { position: Vector, rotation: Vector & { w: number } }) => number[]} */
function placed([x, y, z], { position: p, rotation: q }) {
  const scale = 2 / (q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
  const [a, b, c] = [q.y * z - q.z * y, q.z * x - q.x * z, q.x * y - q.y * x].map((part) => part * scale);
  return [
    p.x + x + q.w * a + q.y * c - q.z * b,
    p.y + y + q.w * b + q.z * a - q.x * c,
    p.z + z + q.w * c + q.x * b - q.y * a,
  ];
}

/**
 * The middle of a piece's first collider: that of the whole may be in a doorway.
 * @param {ReturnType<typeof checkPieces>[number]} piece
 */
function aimPointOf(piece) {
  const [collider] = piece.colliders;
  /** @type {(axis: keyof Vector) => number} */
  const mean = (axis) => collider.points.reduce((sum, point) => sum + point[axis] / collider.points.length, 0);
  return [collider, piece].reduce(placed, [mean('x'), mean('y'), mean('z')]);
}

/** @type {(level: LevelInput) => Targets} */
function targetsWithPieces({ xyz: cells = [], pieces, groundY }) {
  const lift = -1 - checkNumber('groundY', groundY ?? -1, COORDINATE);
  const points = [...checkCells(cells), ...checkPieces(pieces).flatMap(aimPointOf)];
  const xyz = points.map((each, at) => (at % 3 === 1 ? each + lift : each));
  /** @type {(pick: (a: number, b: number) => number) => { x: number, z: number }} */
  function corner(pick) {
    const [x, z] = [0, 2].map((axis) => xyz.filter((_, at) => at % 3 === axis).reduce((a, b) => pick(a, b)));
    return { x, z };
  }
  return { xyz, low: corner(Math.min), high: corner(Math.max) };
}

/**
 * @param {Targets} targets
 * @param {number} seed
 * @returns {Generator<{ from: Vector, target: Vector }, never>}
 */
function* shotsAt({ xyz, low, high }, seed) {
  const count = xyz.length / 3;
  const sides = [
    { z: high.z + STAND_OFF },
    { x: high.x + STAND_OFF },
    { z: low.z - STAND_OFF },
    { x: low.x - STAND_OFF },
  ];
  for (let shot = 0; ; shot++) {
    const target = Array.from({ length: CANDIDATES }, (_, draw) => 3 * (hashCell(seed, shot, draw) % count))
      .map((at) => ({ x: xyz[at], y: xyz[at + 1], z: xyz[at + 2] }))
      .reduce((lowest, each) => (each.y < lowest.y ? each : lowest));
    yield { from: { ...target, y: 2, ...sides[shot % sides.length] }, target };
  }
}
