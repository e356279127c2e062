// How a challenge is judged. The challenges themselves are listed with their scenes.
/** @import { SiegeWorld } from 'mangonel' */
/** @import { Action, State, Weapon } from './battle.js' */

import { inMetres } from '../../common/vectors.js';
import { fallenBlocksAt } from './masonry.js';
import { onlyWalkerMoves } from './walker.js';

/**
 * @typedef {object} Challenge
 * @property {string} id
 * @property {string} title
 * @property {string} brief
 * @property {Weapon[]} tools The first is in hand at the start.
 * @property {[three: number, two: number, one: number]} allowance The most uses of them that earn so many stars.
 * @property {[min: number[], max: number[]]} target The corner cells of the box whose blocks count.
 * @property {boolean} [countsPieces] Whether the pieces in it count too.
 * @property {number} share Of those, how many must fall; or under a bombardment, still stand.
 * @property {Action[]} [bombardment] What comes, in order, once the player is ready.
 */

const TICKS_PER_VOLLEY = 45;
/** A challenge is judged once all is still, or this long after the last shot. */
const MOST_TICKS_TO_SETTLE = 9000;
/** A siege with a walker may never rest. It counts as still once nothing else has happened for this long. */
const CALM_TICKS = 100;
const TICKS_PER_MEASUREMENT = 15;

/** @type {(target: Challenge['target'], point: import('mangonel').Vector) => boolean} The point is in cells. */
const isIn = ([min, max], { x, y, z }) => [x, y, z].every((at, axis) => at >= min[axis] - 0.5 && at <= max[axis] + 0.5);

/** @type {(challenge: Challenge, siege: SiegeWorld) => number} */
export function countStanding({ target, countsPieces }, { structure }) {
  const pieces = countsPieces ? structure.getPieces().filter(({ center }) => isIn(target, center)) : [];
  return structure.blocksIn(...target).count + pieces.length;
}

/**
 * The blocks of rubble that are in the target's box. A tower that has come loose is not down until it has fallen.
 * @type {(challenge: Challenge, siege: SiegeWorld) => number}
 */
function countLodged({ target }, siege) {
  const [[min, max], { blockSize }] = [target, siege];
  const position = min.map((low, axis) => (blockSize * (low + max[axis])) / 2);
  const halfExtents = min.map((low, axis) => (blockSize * (max[axis] - low + 1)) / 2);
  const points = fallenBlocksAt(siege, { type: 'box', position, halfExtents });
  return points.filter((point) => isIn(target, inMetres(point, 1 / blockSize))).length;
}

/** @type {(challenge: Challenge, state: State, type: Action['type']) => boolean} */
export function allows({ tools, allowance }, { used, readyAt, stars }, type) {
  if (readyAt !== undefined || stars !== undefined) return false;
  return type === 'ready' || (tools.some((tool) => tool === type) && used < allowance[2]);
}

/** @type {(challenge: Challenge, state: State, tick: number) => Action[]} */
export function volleyAt({ bombardment = [] }, { readyAt = Infinity }, tick) {
  return bombardment.filter((_, i) => tick === readyAt + TICKS_PER_VOLLEY * i);
}

/**
 * Measures the progress, and gives the stars once it is won or lost.
 * @type {(challenge: Challenge, state: State, siege: SiegeWorld) => Partial<State>}
 */
export function judge(challenge, state, siege) {
  const { bombardment, allowance, share } = challenge;
  const { used, readyAt = Infinity, actedAt, isAtRest, targets } = state;
  const { tick } = siege.world;
  if (!isAtRest && tick % TICKS_PER_MEASUREMENT !== 0) return {};
  const standing = countStanding(challenge, siege);
  const progress = bombardment
    ? standing / targets
    : Math.max(0, 1 - (standing + countLodged(challenge, siege)) / targets);

  const isMet = progress >= share;
  const isSpent = bombardment
    ? tick > readyAt + TICKS_PER_VOLLEY * bombardment.length
    : tick > readyAt || used >= allowance[2];
  const isCalm = isSpent && progress === state.progress && onlyWalkerMoves(siege.world) && siege.flames().length === 0;
  const calmSince = isCalm ? (state.calmSince ?? tick) : undefined;
  const isStill = isAtRest || tick >= (calmSince ?? Infinity) + CALM_TICKS;
  const isOver = isSpent && (isStill || tick > actedAt + MOST_TICKS_TO_SETTLE);
  // What has fallen never rises, so an attack is won, and a defence lost, as soon as enough is down.
  const isDecided = isOver || (bombardment ? !isMet : isMet);
  const stars = isMet ? allowance.filter((most) => used <= most).length : 0;
  return { progress, calmSince, stars: state.stars ?? (isDecided ? stars : undefined) };
}
