// Checks of what a builder and a living body can both be told.
import { checkBoolean, checkOptions } from '../runtime/checks.js';
import { checkDefinition, checkMember } from '../runtime/definitions.js';
import { MangonelError } from '../runtime/errors.js';
import { BODY_SETTINGS, LOCK_FLAG, WATER } from './abi.js';

/** @import { BodySettings } from './abi.js' */
/**
 * The world's axes along which a body's centre of mass cannot move, and about which it cannot spin.
 * @typedef {{ alongX: boolean, alongY: boolean, alongZ: boolean, aboutX: boolean, aboutY: boolean, aboutZ: boolean }} Locks
 */
/**
 * @typedef {object} WaterOptions
 * @property {number} [density] In kg/m³. The default is 1000.
 * @property {number} [drag] The coefficient of the drag that goes with speed squared. The default is 1.
 * @property {number} [damping] In 1/s, of the drag that goes with speed. The default is 1.
 * @property {import('../runtime/checks.js').VectorLike} [current] In m/s. By default, the water is still.
 */

const AXES = /** @type {(keyof Locks)[]} */ (Object.keys(LOCK_FLAG));
const FRESH_WATER = { density: 1000 };

/** @type {Readonly<BodySettings>} */
export const USUAL_SETTINGS = checkDefinition('settings', { water: {} }, BODY_SETTINGS);

/**
 * Checks one setting against the range that C gives it. Undefined is refused, and is not taken for the default.
 * @param {'gravityScale' | 'enabled' | 'forceThreshold' | 'userValue'} key
 * @param {unknown} value
 * @param {string} [name] For an error.
 * @returns {Partial<BodySettings>}
 */
export const checkSetting = (key, value, name = key) => ({
  [key]: checkMember(name, value, { ...BODY_SETTINGS.fields[key], byDefault: undefined }),
});

/**
 * @param {Partial<Locks>} changes
 * @param {number} current
 */
export function checkLocks(changes, current) {
  const given = checkOptions('locks', changes, AXES);
  let locks = current;
  for (const axis of AXES) {
    if (given[axis] === undefined) continue;
    locks = checkBoolean(`locks.${axis}`, given[axis]) ? locks | LOCK_FLAG[axis] : locks & ~LOCK_FLAG[axis];
  }
  return { locks };
}

/** @param {number} locks */
export const describeLocks = (locks) =>
  /** @type {Locks} */ (Object.fromEntries(AXES.map((axis) => [axis, (locks & LOCK_FLAG[axis]) !== 0])));

/** @param {WaterOptions | undefined} water Undefined is none. */
export const checkWater = (water) => ({
  water:
    water === undefined
      ? USUAL_SETTINGS.water
      : checkDefinition('water', water, WATER, { prefix: 'water.', base: FRESH_WATER }),
});

/**
 * @param {'INVALID_ARGUMENT' | 'CONFLICT'} code
 * @param {Pick<BodySettings, 'water'>} settings
 * @param {readonly { type: string, sensor: boolean }[]} colliders
 */
export function checkHoldsWater(code, { water }, colliders) {
  const sheet =
    water.density > 0 && colliders.find(({ type, sensor }) => sensor && ['mesh', 'heightField'].includes(type));
  if (sheet)
    throw new MangonelError(
      code,
      `Water cannot fill a ${sheet.type} sensor, which has no inside. Use convex sensors or a plane.`,
    );
}
