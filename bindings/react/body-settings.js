// From a body's props to the engine's own terms.
/** @import { BodySettings, SurfaceProps } from './props.js' */
import { ALL_BITS, BITS, COEFFICIENT, MASS } from '../rigid/ranges.js';
import { checkBoolean, checkChoice, checkNumber, invalid } from '../runtime/checks.js';
import { HANDLER_PROPS, SURFACE_PROPS } from './props.js';

export const BODY_PROPS = [
  ...['type', 'colliders', 'includeInvisible', 'mass', 'density', 'linearVelocity', 'angularVelocity', 'linearDamping'],
  ...['angularDamping', 'gravityScale', 'lockTranslations', 'lockRotations', 'enabledTranslations', 'enabledRotations'],
  ...['contactForceThreshold', 'water', 'foundation', 'ccd', 'onSleep', 'onWake', ...SURFACE_PROPS, ...HANDLER_PROPS],
];

const TYPES = /** @type {const} */ ({
  dynamic: 'dynamic',
  fixed: 'static',
  kinematicPosition: 'kinematic',
  kinematicVelocity: 'kinematic',
});
const TYPE_NAMES = /** @type {(keyof typeof TYPES)[]} */ (Object.keys(TYPES));
const GROUP_COUNT = 16;
const ALL_GROUPS = 2 ** GROUP_COUNT - 1;
const FREE = [true, true, true];

/** @type {(name: string, groups: number | readonly number[]) => number} */
const bitsOf = (name, groups) =>
  [groups]
    .flat()
    .reduce(
      (bits, group) => bits | (1 << checkNumber(name, group, { min: 0, max: GROUP_COUNT - 1, integer: true })),
      0,
    );

/**
 * A value for `collisionGroups`. Two colliders meet if each is a member of a group that the other meets. Groups are
 * numbered from 0 to 15, and a collider with no `collisionGroups` is in all and meets all.
 * @param {number | readonly number[]} memberships The groups that it is in.
 * @param {number | readonly number[]} [filters] The groups that it meets; all by default.
 * @returns {number}
 */
export function interactionGroups(memberships, filters) {
  const meets = filters === undefined ? ALL_GROUPS : bitsOf('filters', filters);
  return ((bitsOf('memberships', memberships) << GROUP_COUNT) | meets) >>> 0;
}

/**
 * The engine's groups are 32 bits, of which `collisionGroups` names the low half.
 * @param {number | undefined} collisionGroups
 */
export function filterOf(collisionGroups) {
  if (collisionGroups === undefined) return { group: ALL_GROUPS, mask: ALL_BITS };
  checkNumber('collisionGroups', collisionGroups, BITS);
  return { group: collisionGroups >>> GROUP_COUNT, mask: collisionGroups & ALL_GROUPS };
}

/**
 * @param {SurfaceProps} body
 * @param {SurfaceProps} own A collider's.
 */
export function surfaceOf(body, own = {}) {
  const { friction = 0.5, restitution = 0, sensor = false } = { ...body, ...own };
  const collisionFilter = own.collisionGroups === undefined ? undefined : filterOf(own.collisionGroups);
  return { material: { friction, restitution }, sensor, collisionFilter };
}

/** @type {(name: string, enabled: readonly boolean[], isLocked: boolean) => boolean[]} */
function lockedAxes(name, enabled, isLocked) {
  if (!Array.isArray(enabled) || enabled.length !== 3) throw invalid(name, enabled, 'three booleans');
  return enabled.map((each, i) => !checkBoolean(`${name}[${i}]`, each) || isLocked);
}

/** @param {BodySettings} props */
export function settingsOf(props) {
  const { type = 'dynamic', mass, density = 1, gravityScale = 1, linearDamping = 0, angularDamping = 0 } = props;
  const {
    lockTranslations = false,
    lockRotations = false,
    enabledTranslations = FREE,
    enabledRotations = FREE,
  } = props;
  const { includeInvisible = false, foundation = false, ccd = false } = props;
  for (const [name, value] of Object.entries({ lockTranslations, lockRotations, includeInvisible, foundation, ccd }))
    checkBoolean(name, value);
  const [alongX, alongY, alongZ] = lockedAxes('enabledTranslations', enabledTranslations, lockTranslations);
  const [aboutX, aboutY, aboutZ] = lockedAxes('enabledRotations', enabledRotations, lockRotations);
  checkNumber('density', density, MASS);
  return {
    type: TYPES[checkChoice('type', type, TYPE_NAMES)],
    weight: mass === undefined ? { density } : { mass: checkNumber('mass', mass, MASS) },
    locks: { alongX, alongY, alongZ, aboutX, aboutY, aboutZ },
    filter: filterOf(props.collisionGroups),
    gravityScale,
    water: props.water,
    linearVelocity: props.linearVelocity,
    angularVelocity: props.angularVelocity,
    damping: {
      linear: checkNumber('linearDamping', linearDamping, COEFFICIENT),
      angular: checkNumber('angularDamping', angularDamping, COEFFICIENT),
    },
  };
}
