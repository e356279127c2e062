// Changing the colliders of a living body.
import { checkNumber, checkObject, checkOptions, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { encode } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import * as abi from './abi.js';
import { checkHoldsWater } from './body-settings.js';
import { checkCollider, checkFilter, readCollider, withColliders } from './colliders.js';
import { checkHeightChange, meshInfo } from './meshes.js';
import { MASS, ZERO } from './ranges.js';
import { callOn, infoOf, linkOf } from './registry.js';

/** @import { SimBody } from './body.js' */
/** @import { CheckedCollider, ColliderLike } from './colliders.js' */
/**
 * What a body weighs once its colliders have changed. With neither, it keeps its mass.
 * @typedef {object} Reweighing
 * @property {number} [mass] In kilograms.
 * @property {number} [density] In kg/m³.
 */
/**
 * @template T
 * @typedef {T extends unknown ? Partial<Omit<T, 'collisionFilter'>> : never} ShapeChanges
 */
/**
 * With `collisionFilter: null`, a collider goes by its body's filter again.
 * @typedef {ShapeChanges<ColliderLike> & { collisionFilter?: { group?: number, mask?: number } | null }} ColliderChanges
 */

/** Changes to these leave a body's centre of mass and inertia as they are. */
const WEIGHTLESS = ['material', 'collisionFilter'];
const CLAIMED = 'The colliders of robots, characters, game pieces and the bodies that a siege makes cannot be changed.';
const FROM_COLLIDERS = { center: ZERO, moments: ZERO, products: ZERO, hasCenter: false, hasInertia: false };

/**
 * Anything else is left for the checks to refuse.
 * @param {unknown} value
 */
const isPartial = (value) => value?.constructor === Object;

/** @type {(body: SimBody, index: number) => ReturnType<typeof abi.COLLIDER_DEF.read>} */
export function defOf(body, index) {
  const count = infoOf(body).colliderCount;
  if (count === 0) throw invalid('index', index, "that of one of the body's colliders, of which it has none");
  checkNumber('index', index, { min: 0, max: count - 1, integer: true });
  return abi.COLLIDER_DEF.read(callOn(body, 'query', 'mg_body_get_collider', index));
}

/** @type {(body: SimBody, options: Reweighing | undefined, isSolidChanged: boolean) => DataView} */
function encodeMass(body, options, isSolidChanged) {
  const given = checkOptions('a change of colliders', options, ['mass', 'density']);
  const [mass, density] = /** @type {const} */ (['mass', 'density']).map((key) =>
    given[key] === undefined ? 0 : checkNumber(key, given[key], MASS),
  );
  const kept = isSolidChanged ? FROM_COLLIDERS : abi.MASS_DEF.read(callOn(body, 'query', 'mg_body_get_dynamic_mass'));
  return encode(abi.MASS_DEF, { ...kept, mass, density, hasInertia: kept.hasInertia && mass === 0 && density === 0 });
}

/** @type {(body: SimBody, call: string, ...args: import('../runtime/native.js').Argument[]) => void} */
function edit(body, call, ...args) {
  explained(() => callOn(body, 'command', call, ...args), {
    CONFLICT: CLAIMED,
  });
}

/** @type {(body: SimBody, call: string, place: number[], collider: CheckedCollider, mass: DataView) => void} */
function build(body, call, place, collider, mass) {
  const { type, settings } = infoOf(body);
  if (collider.type === 'plane' ? type !== 'static' : collider.meshData && type === 'dynamic')
    throw new MangonelError('CONFLICT', `A ${type} body cannot have a ${collider.type} collider.`);
  checkHoldsWater('CONFLICT', settings, [collider]);
  const material = abi.SURFACE.read(callOn(body, 'query', 'mg_body_get_surface'));
  withColliders(linkOf(body).registry.native, [collider], material, (def, points, pointCount) =>
    edit(body, call, ...place, def, points, pointCount, mass),
  );
}

/** @type {(body: SimBody, collider: ColliderLike, options?: Reweighing) => number} */
export function addCollider(body, collider, options) {
  const index = infoOf(body).colliderCount;
  if (index >= abi.MAX_COLLIDERS)
    throw new MangonelError('LIMIT_EXCEEDED', `A body may have ${abi.MAX_COLLIDERS} colliders, and no more.`);
  const checked = checkCollider('collider', collider);
  build(body, 'mg_body_add_collider', [], checked, encodeMass(body, options, !checked.sensor));
  return index;
}

/**
 * A collider's own filter after a change, or undefined if it is to go by its body's.
 * @param {SimBody} body
 * @param {{ group: number, mask: number } | undefined} own
 * @param {ColliderChanges['collisionFilter']} change
 */
function changedFilter(body, own, change) {
  if (change === undefined) return own;
  return change === null ? undefined : checkFilter(change, own ?? infoOf(body).filter);
}

/** @type {(body: SimBody, index: number, changes: ColliderChanges, options?: Reweighing) => void} */
export function setCollider(body, index, changes, options) {
  const { type, position, rotation, material, sensor, hasFilter, group, mask } = defOf(body, index);
  const given = Object.entries(checkObject('changes', changes)).filter(([, value]) => value !== undefined);
  const filter = changedFilter(body, hasFilter ? { group, mask } : undefined, changes.collisionFilter);
  if (given.length === 1 && given[0][0] === 'collisionFilter' && options === undefined)
    return edit(body, 'mg_body_set_collider_filter', index, filter ? 1 : 0, filter?.group ?? 0, filter?.mask ?? 0);
  const { registry, id } = linkOf(body);
  const placing = { position, rotation, material, sensor };
  const kept = (changes.type ?? type) === type ? readCollider(registry.native, id, index) : placing;
  /** @type {Record<string, unknown>} */
  const changed = { ...kept, ...Object.fromEntries(given), collisionFilter: filter };
  // The rotation that is read back has the old axis in it.
  if ('axis' in changes && changes.axis && changed.type !== 'heightField') changed.rotation = changes.rotation;
  if (isPartial(changes.material)) changed.material = { ...material, ...changes.material };
  const checked = checkCollider('collider', /** @type {ColliderLike} */ (changed));
  const isSolidChanged = !(sensor && checked.sensor) && given.some(([key]) => !WEIGHTLESS.includes(key));
  build(body, 'mg_body_set_collider', [index], checked, encodeMass(body, options, isSolidChanged));
}

/** @type {(body: SimBody, index: number, options?: Reweighing) => void} */
export function removeCollider(body, index, options) {
  edit(body, 'mg_body_remove_collider', index, encodeMass(body, options, !defOf(body, index).sensor));
}

/** @type {(body: SimBody, change: import('./meshes.js').HeightChange, index: number) => void} */
export function setHeights(body, change, index) {
  const { type, mesh } = defOf(body, index);
  if (type !== 'heightField')
    throw new MangonelError('CONFLICT', `Collider ${index} is a ${type}, and has no heights.`);
  const { region, heights } = checkHeightChange(change, meshInfo(linkOf(body).registry.native, mesh).field);
  edit(body, 'mg_body_set_heights', index, region, heights, heights.length);
}

/**
 * Changes whenever a body would be drawn differently.
 * @param {SimBody} body
 */
export const revisionOf = (body) => infoOf(body).revision;

/**
 * The same for two meshes or height fields that have the same data.
 * @type {(body: SimBody, index: number) => bigint}
 */
export function fingerprintOf(body, index) {
  const at = linkOf(body).registry.native.query('mg_mesh_get_fingerprint', defOf(body, index).mesh);
  return heap.data.getBigUint64(at, true);
}
