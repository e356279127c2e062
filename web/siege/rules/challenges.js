// How a challenge is judged. The challenges themselves are listed with their scenes.
/** @import { SiegeWorld } from 'mangonel' */
/** @import { Action, State, Weapon } from './battle.js' */
import { fallenBlocksAt } from './masonry.js';

/**
 * @typedef {object} Challenge
 * @property {string} id
 * @property {string} title
 * @property {string} brief
 * @property {Weapon[]} tools The first is in hand at the start.
 * @property {[three: number, two: number, one: number]} allowance The most uses of them that earn so many stars.
 * @property {[min: number[], max: number[]]} target The corners of the box whose blocks count.
 * @property {number} share Of those, how many must fall; or under a bombardment, still stand.
 * @property {Action[]} [bombardment] What comes, in order, once the player is ready.
 */

const TICKS_PER_VOLLEY = 45;
/** A challenge is judged once all is still, or this long after the last shot. */
const MOST_TICKS_TO_SETTLE = 9000;
const TICKS_PER_MEASUREMENT = 15;

/** @type {(challenge: Challenge, siege: SiegeWorld) => number} */
export const countStanding = ({ target: [min, max] }, siege) => siege.structure.blocksIn(min, max).count;

/**
 * The blocks of rubble that are in the target's box. A tower that has come loose is not down until it has fallen.
 * @type {(challenge: Challenge, siege: SiegeWorld) => number}
 */
function countLodged({ target: [min, max] }, siege) {
  const position = min.map((low, axis) => (low + max[axis]) / 2);
  const halfExtents = min.map((low, axis) => (max[axis] - low + 1) / 2);
  const points = fallenBlocksAt(siege, { type: 'box', position, halfExtents });
  return points.filter(({ x, y, z }) =>
    [x, y, z].every((at, axis) => Math.abs(at - position[axis]) <= halfExtents[axis]),
  ).length;
}

/** @type {(challenge: Challenge, state: State, type: Action['type']) => boolean} */
export function allows({ tools, allowance }, { used, readyAt, stars }, type) {
  if (readyAt !== undefined || stars !== undefined) return false;
  return type === 'ready' || (type !== 'steer' && tools.includes(type) && used < allowance[2]);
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
  const isOver = isSpent && (isAtRest || tick > actedAt + MOST_TICKS_TO_SETTLE);
  // What has fallen never rises, so an attack is won, and a defence lost, as soon as enough is down.
  const isDecided = isOver || (bombardment ? !isMet : isMet);
  const stars = isMet ? allowance.filter((most) => used <= most).length : 0;
  return { progress, stars: state.stars ?? (isDecided ? stars : undefined) };
}
