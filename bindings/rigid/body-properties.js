// Changing a living body's type, flags, settings and mass.
import { checkChoice, checkNumber, checkOptions } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { encode } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import * as abi from './abi.js';
import { checkHoldsWater, checkWater } from './body-settings.js';
import { withFlag } from './builder.js';
import { defOf } from './collider-edits.js';
import { INERTIA_SUM, MASS } from './ranges.js';
import { callOn, infoOf, linkOf } from './registry.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { BodyFlags, SimBody } from './body.js' */

const FLAG_NAMES = /** @type {(keyof BodyFlags)[]} */ (Object.keys(abi.BODY_FLAG));
const CLAIMED = "A robot's body, a game piece, a boulder or rubble must stay dynamic, enabled and without locks.";
const HIDDEN = "A siege's own ground, blocks and struts cannot be changed.";

/**
 * @param {SimBody} body
 * @param {string} call
 * @param {import('../runtime/native.js').Argument} argument
 * @param {() => string} conflict Why a body that the world lists would refuse.
 */
function change(body, call, argument, conflict) {
  const { registry, id } = linkOf(body);
  explained(() => callOn(body, 'command', call, argument), {
    CONFLICT: () => (registry.listed(id) ? conflict() : HIDDEN),
  });
}

/** @type {(body: SimBody, type: abi.BodyType) => void} */
export function setType(body, type) {
  const index = abi.BODY_TYPE.choices.indexOf(checkChoice('type', type, abi.BODY_TYPE.choices));
  const misfit = `This body cannot be ${type}: only convex colliders can be dynamic, and a plane is always static.`;
  change(body, 'mg_body_set_type', index, () => (infoOf(body).type === 'dynamic' ? CLAIMED : misfit));
}

/** @type {(body: SimBody, changes: Partial<abi.BodySettings>) => void} */
export function configure(body, changes) {
  change(body, 'mg_body_configure', encode(abi.BODY_SETTINGS, { ...infoOf(body).settings, ...changes }), () => CLAIMED);
}

/** @type {(body: SimBody, options: import('./body-settings.js').WaterOptions | undefined) => void} */
export function setWater(body, options) {
  const changes = checkWater(options);
  const colliders = Array.from({ length: infoOf(body).colliderCount }, (_, index) => defOf(body, index));
  checkHoldsWater('CONFLICT', changes, colliders);
  configure(body, changes);
}

/** @param {number} flags */
export const describeFlags = (flags) =>
  /** @type {BodyFlags} */ (Object.fromEntries(FLAG_NAMES.map((name) => [name, (flags & abi.BODY_FLAG[name]) !== 0])));

/** @type {(body: SimBody, changes: Partial<BodyFlags>) => void} */
export function setFlags(body, changes) {
  const given = checkOptions('setFlags', changes, FLAG_NAMES);
  let { flags } = infoOf(body);
  for (const name of FLAG_NAMES) if (given[name] !== undefined) flags = withFlag(flags, name, given[name]);
  callOn(body, 'command', 'mg_body_set_flags', flags);
}

/** @type {(body: SimBody, changes: Partial<ReturnType<typeof abi.MASS_DEF.read>>) => void} */
export function weigh(body, changes) {
  const { type, mass } = infoOf(body);
  if (type !== 'dynamic') throw new MangonelError('CONFLICT', `A ${type} body has no mass to change.`);
  callOn(body, 'command', 'mg_body_set_mass', encode(abi.MASS_DEF, { ...mass, ...changes }));
}

/** @type {(body: SimBody, kilograms: number) => void} */
export function scaleMass(body, kilograms) {
  const mass = checkNumber('mass', kilograms, MASS);
  const was = infoOf(body).mass;
  const ratio = mass / was.mass;
  /** @param {Vector} vector */
  const scaled = ({ x, y, z }) => ({ x: x * ratio, y: y * ratio, z: z * ratio });
  const moments = scaled(was.moments);
  if (was.mass > 0)
    checkNumber('The sum of the moments of inertia at that mass', moments.x + moments.y + moments.z, INERTIA_SUM);
  weigh(body, { mass, moments, products: scaled(was.products) });
}
