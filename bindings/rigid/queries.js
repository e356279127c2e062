// Rays, casts, nearest points and overlaps.
import { LIST, VEC3 } from '../runtime/abi.js';
import { checkBoolean, checkChoice, checkNumber, checkOptions, checkVector, invalid } from '../runtime/checks.js';
import { encode, encodeAll, readAll } from '../runtime/layout.js';
import { borrowing } from '../runtime/native.js';
import { heap } from '../runtime/wasm.js';
import * as abi from './abi.js';
import { livingId } from './body.js';
import { CONVEX_TYPES, checkCollider, checkDirection, explainingHulls } from './colliders.js';
import { checkMaterial } from './material.js';
import { ALL_BITS, BITS, POSITION, ZERO } from './ranges.js';

/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { SimBody } from './body.js' */
/** @import { CheckedCollider, ColliderLike } from './colliders.js' */
/** @import { Registry } from './registry.js' */
/**
 * @typedef {object} Ray
 * @property {VectorLike} origin
 * @property {VectorLike} direction Of any length but zero.
 * @property {number} [maxDistance]
 * @property {number} [mask] The groups that it sees.
 * @property {SimBody | readonly SimBody[]} [ignore]
 */
/** @typedef {{ direction: VectorLike, maxDistance?: number }} Cast */
/**
 * @typedef {object} QueryFilter
 * @property {number} [mask] The groups that it sees.
 * @property {SimBody | readonly SimBody[]} [ignore]
 * @property {readonly ('dynamic' | 'kinematic' | 'static')[]} [types] Of the bodies that it sees.
 * @property {boolean} [sensors] Whether it sees sensors too.
 * @property {(body: SimBody, collider: number) => boolean} [filter] Whether it sees a collider that passes the rest.
 */
/**
 * `triangle` is that of a mesh. For a height field it is twice the cell, and one more for the cell's second triangle.
 * @typedef {{ point: Vector, normal: Vector, distance: number, body: SimBody, collider: number, triangle?: number }} RayHit
 */
/**
 * A query, checked. Rays have no probe, and a probe that is null is the origin.
 * @typedef {Omit<ReturnType<typeof abi.QUERY.read>, 'ignored' | 'ignoredCount'>
 *   & { ignored: { body: number, collider: number }[], filter: QueryFilter['filter'], probe?: CheckedCollider | null }} Query
 */

const FILTERS = ['mask', 'ignore', 'types', 'sensors', 'filter'];
const NEAR_KEYS = ['maxDistance', ...FILTERS];
const CAST_KEYS = ['direction', ...NEAR_KEYS];
const RAY_KEYS = ['origin', ...CAST_KEYS];
const DISTANCE = { min: 0, max: Infinity };
const HIDDEN_TYPES = {
  dynamic: abi.QUERY_FLAG.noDynamic,
  kinematic: abi.QUERY_FLAG.noKinematic,
  static: abi.QUERY_FLAG.noStatic,
};
const ANY_MATERIAL = checkMaterial('material', {});
const NULL = 0;

/** @param {unknown} types */
function flagsHiding(types) {
  if (!Array.isArray(types)) throw invalid('types', types, "an array with any of 'dynamic', 'kinematic', 'static'");
  const all = Object.keys(HIDDEN_TYPES);
  const seen = Array.from(types, (type, i) => checkChoice(`types[${i}]`, type, all));
  return Object.entries(HIDDEN_TYPES).reduce((sum, [type, flag]) => (seen.includes(type) ? sum : sum + flag), 0);
}

/**
 * @param {Registry} registry
 * @param {Partial<Ray & QueryFilter>} given
 * @param {Vector} origin
 * @param {Vector} direction
 * @param {Query['probe']} [probe]
 * @returns {Query}
 */
function checkQuery(registry, given, origin, direction, probe) {
  const { maxDistance = Infinity, mask = ALL_BITS, ignore, types, sensors = false, filter } = given;
  if (filter !== undefined && typeof filter !== 'function') throw invalid('filter', filter, 'a function');
  const bodies = ignore === undefined ? [] : Array.isArray(ignore) ? Array.from(ignore) : [ignore];
  return {
    origin,
    direction,
    maxDistance: checkNumber('maxDistance', maxDistance, DISTANCE),
    mask: checkNumber('mask', mask, BITS),
    flags:
      (types === undefined ? 0 : flagsHiding(types)) + (checkBoolean('sensors', sensors) ? abi.QUERY_FLAG.sensors : 0),
    ignored: bodies.map((body) => ({ body: livingId(registry, 'ignore', body), collider: abi.ALL_COLLIDERS })),
    filter,
    probe,
  };
}

/** @type {(registry: Registry, name: string, ray: Ray & QueryFilter, keys?: string[]) => Query} */
function checkRay(registry, name, ray, keys = RAY_KEYS) {
  const given = checkOptions(name, ray, keys);
  const origin = checkVector('origin', given.origin, POSITION);
  return checkQuery(registry, given, origin, checkDirection('direction', given.direction));
}

/** @param {ColliderLike} shape */
const checkProbe = (shape) => checkCollider('shape', shape, POSITION, CONVEX_TYPES);

/** @type {(registry: Registry, name: string, target: any, options: QueryFilter | undefined) => Query} */
function checkNear(registry, name, target, options) {
  const given = checkOptions(name, options, NEAR_KEYS);
  if (target?.type !== undefined) return checkQuery(registry, given, ZERO, ZERO, checkProbe(target));
  return checkQuery(registry, given, checkVector('target', target, POSITION), ZERO, null);
}

/**
 * The mg_ray that a siege's cast takes.
 * @type {(registry: Registry, ray: Ray) => DataView}
 */
export function encodeRay(registry, ray) {
  const query = checkRay(registry, 'raycast', ray, ['origin', 'direction', 'maxDistance', 'mask', 'ignore']);
  if (query.ignored.length > 1) throw invalid('ignore', ray.ignore, 'one SimBody');
  return encode(abi.RAY, { ...query, ignore: query.ignored[0]?.body ?? 0 });
}

/**
 * Games make thousands of queries in a frame, so the arguments go straight into the module's memory.
 * @type {(registry: Registry, call: string, query: Query, ignored: number) => number}
 */
function callWith({ native }, call, query, ignored) {
  const { origin, direction, maxDistance, mask, flags, probe } = query;
  const [queryAt, probeAt] = [heap.scratch, heap.scratch + abi.QUERY.size];
  const ignoredCount = query.ignored.length;
  abi.QUERY.write(heap.data, queryAt, { origin, direction, maxDistance, mask, flags, ignored, ignoredCount });
  if (probe === undefined) return native.query(call, queryAt);
  if (probe === null) return native.query(call, queryAt, NULL, NULL);
  probe.material = ANY_MATERIAL;
  abi.COLLIDER_DEF.write(heap.data, probeAt, /** @type {Required<CheckedCollider>} */ (probe));
  if (probe.type !== 'hull') return native.query(call, queryAt, probeAt, NULL);
  return explainingHulls([probe], () => native.query(call, queryAt, probeAt, encodeAll(VEC3, probe.points)));
}

/** @type {(registry: Registry, call: string, query: Query) => number} The address of its result. */
function run(registry, call, query) {
  if (query.ignored.length === 0) return callWith(registry, call, query, NULL);
  return borrowing(encodeAll(abi.COLLIDER_REF, query.ignored), (ignored) => callWith(registry, call, query, ignored));
}

/** @type {(registry: Registry, hit: ReturnType<typeof abi.RAY_HIT.read>) => RayHit} */
function hitOf(registry, { point, normal, distance, collider, body, triangle }) {
  /** @type {RayHit} */
  const hit = { point, normal, distance, collider, body: registry.body(body) };
  if (triangle >= 0) hit.triangle = triangle;
  return hit;
}

/**
 * The user's filter runs between calls into C, so it may do as it likes. What it turns down is ignored in the next.
 * @type {(registry: Registry, call: string, query: Query) => RayHit | undefined}
 */
function findFirst(registry, call, query) {
  for (const { filter } = query; ; ) {
    const found = abi.RAY_HIT.read(run(registry, call, query));
    if (!found.found) return undefined;
    const hit = hitOf(registry, found);
    if (!filter || filter(hit.body, hit.collider)) return hit;
    query.ignored.push(found);
  }
}

/** @type {(registry: Registry, call: string, query: Query) => RayHit[]} */
function findAll(registry, call, query) {
  const hits = readAll(abi.RAY_HIT, LIST.read(run(registry, call, query))).map((found) => hitOf(registry, found));
  const { filter } = query;
  return filter ? hits.filter(({ body, collider }) => filter(body, collider)) : hits;
}

/** @type {(registry: Registry, ray: Ray & QueryFilter) => RayHit | undefined} */
export const raycast = (registry, ray) =>
  findFirst(registry, 'mg_world_raycast_with', checkRay(registry, 'raycast', ray));

/** @type {(registry: Registry, ray: Ray & QueryFilter) => RayHit[]} */
export const raycastAll = (registry, ray) =>
  findAll(registry, 'mg_world_raycast_all', checkRay(registry, 'raycastAll', ray));

/** @type {(registry: Registry, shape: ColliderLike, cast: Cast & QueryFilter) => RayHit | undefined} */
export function castShape(registry, shape, cast) {
  const given = checkOptions('castShape', cast, CAST_KEYS);
  const query = checkQuery(registry, given, ZERO, checkDirection('direction', given.direction), checkProbe(shape));
  return findFirst(registry, 'mg_world_cast_shape', query);
}

/** @type {(registry: Registry, target: VectorLike | ColliderLike, options?: QueryFilter) => RayHit | undefined} */
export const nearest = (registry, target, options) =>
  findFirst(registry, 'mg_world_nearest', checkNear(registry, 'nearest', target, options));

/** @type {(registry: Registry, target: VectorLike | ColliderLike, options?: QueryFilter) => RayHit[]} */
export const nearestAll = (registry, target, options) =>
  findAll(registry, 'mg_world_nearest_all', checkNear(registry, 'nearestAll', target, options));

/** @type {(registry: Registry, shape: ColliderLike, options?: QueryFilter) => SimBody[]} */
export function overlap(registry, shape, options) {
  const given = { ...checkOptions('overlap', options, FILTERS), maxDistance: 0 };
  const hits = findAll(registry, 'mg_world_nearest_all', checkQuery(registry, given, ZERO, ZERO, checkProbe(shape)));
  return [...new Set(hits.map(({ body }) => body))].sort((a, b) => a.id - b.id);
}
