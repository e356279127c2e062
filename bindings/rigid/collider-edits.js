// Changing the colliders of a living body.
import { checkNumber, checkObject, checkOptions, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { encode } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import * as abi from './abi.js';
import { checkCollider, checkFilter, readCollider, withColliders } from './colliders.js';
import { checkMaterial } from './material.js';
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
function defOf(body, index) {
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
  const info = infoOf(body);
  const keepsInertia = !isSolidChanged && info.type === 'dynamic' && mass === 0 && density === 0;
  return encode(abi.MASS_DEF, { ...(keepsInertia ? info.mass : FROM_COLLIDERS), mass, density });
}

/** @type {(body: SimBody, call: string, ...args: import('../runtime/native.js').Argument[]) => void} */
function edit(body, call, ...args) {
  explained(() => callOn(body, 'command', call, ...args), {
    CONFLICT: () => new MangonelError('CONFLICT', CLAIMED),
  });
}

/** @type {(body: SimBody, call: string, place: number[], collider: CheckedCollider, mass: DataView) => void} */
function build(body, call, place, collider, mass) {
  const { type, colliderCount } = infoOf(body);
  if (collider.type === 'plane' ? type !== 'static' : collider.meshData && type === 'dynamic')
    throw new MangonelError('CONFLICT', `A ${type} body cannot have a ${collider.type} collider.`);
  const material = colliderCount > 0 ? defOf(body, 0).material : checkMaterial('material', {});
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

/** @type {(body: SimBody, index: number, changes: Partial<ColliderLike>, options?: Reweighing) => void} */
export function setCollider(body, index, changes, options) {
  const { type, position, rotation, material, sensor, hasFilter, group, mask } = defOf(body, index);
  const given = Object.entries(checkObject('changes', changes)).filter(([, value]) => value !== undefined);
  const filter = hasFilter ? { group, mask } : infoOf(body).filter;
  if (given.length === 1 && given[0][0] === 'collisionFilter' && options === undefined) {
    const own = checkFilter(given[0][1], filter);
    return edit(body, 'mg_body_set_collider_filter', index, 1, own.group, own.mask);
  }
  const { registry, id } = linkOf(body);
  const placing = { position, rotation, material, sensor, collisionFilter: hasFilter ? { group, mask } : undefined };
  const kept = (changes.type ?? type) === type ? readCollider(registry.native, id, index) : placing;
  /** @type {Record<string, unknown>} */
  const changed = { ...kept, ...Object.fromEntries(given) };
  // The rotation that is read back has the old axis in it.
  if ('axis' in changes && changes.axis && changed.type !== 'heightField') changed.rotation = changes.rotation;
  if (isPartial(changes.material)) changed.material = { ...material, ...changes.material };
  if (isPartial(changes.collisionFilter)) changed.collisionFilter = checkFilter(changes.collisionFilter ?? {}, filter);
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
