// Colliders as plain data, to and from the ABI.

import { LIST, VEC3 } from '../runtime/abi.js';
import { checkBoolean, checkChoice, checkNumber, checkOptions, checkVector, invalid } from '../runtime/checks.js';
import { encodeAll, readAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import * as abi from './abi.js';
import { checkRotation, lengthOf } from './geometry.js';
import { checkMaterial } from './material.js';
import { checkHeightField, checkMesh, holdMesh, PART_FIELDS, readMesh } from './meshes.js';
import { ALL_BITS, BITS, IDENTITY, OFFSET, POSITION, SIZE, ZERO } from './ranges.js';

/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { Native } from '../runtime/native.js' */
/** @import { Quaternion, RotationLike } from './geometry.js' */
/** @import { CheckedMesh, Heights, MeshParts, Triangles } from './meshes.js' */
/** @import { SurfaceMaterial } from './material.js' */

/**
 * @typedef {object} ColliderOptions
 * @property {VectorLike} [position] In the body's frame.
 * @property {RotationLike} [rotation]
 * @property {SurfaceMaterial} [material] In place of the body's.
 * @property {boolean} [sensor] Reports what overlaps it, and has neither substance nor mass.
 * @property {{ group?: number, mask?: number }} [collisionFilter] In place of the body's. By default its group is 1, and
 *   its mask has every bit.
 */
/** @typedef {{ axis?: 'x' | 'y' | 'z' }} AxisOption The axis that it lies along before its rotation: 'z' by default. */
/**
 * @typedef {object} HullOptions
 * @property {number} [maxCorners] From 4 to 128. A hull with more is simplified, by leaving out the corners that stand
 *   out least. Without it, one with over 128 is refused.
 */
/** @typedef {readonly VectorLike[] | ArrayLike<number>} Points Vectors, or three numbers for each. */
/**
 * @template V, P
 * @typedef {{ type: 'sphere', radius: number } | { type: 'capsule', radius: number, halfHeight: number }
 *   | { type: 'box', halfExtents: V } | { type: 'hull', points: P } | { type: 'plane', normal: V, offset: number }} ShapeOf
 */
/** @typedef {{ type: 'cylinder' | 'cone', radius: number, halfHeight: number }} RimmedShape */
/** @typedef {({ type: 'mesh' } & Triangles | { type: 'heightField' } & Heights) & MeshParts} MeshShape */
/**
 * @typedef {((ShapeOf<VectorLike, Points> | RimmedShape) & AxisOption & HullOptions | MeshShape) & ColliderOptions} ColliderLike
 */
/**
 * @typedef {(ShapeOf<Vector, Vector[]> | RimmedShape | MeshShape)
 *   & { position: Vector, rotation: Quaternion, material: Required<SurfaceMaterial>, sensor: boolean,
 *       collisionFilter?: { group: number, mask: number } }} Collider
 */
/**
 * @typedef {Omit<ReturnType<typeof abi.COLLIDER_DEF.read>, 'material'>
 *   & { points: Vector[], material?: Required<SurfaceMaterial>, meshData?: CheckedMesh }} CheckedCollider
 */

/** What gives each shape, as it is also read back. */
const FIELDS = {
  sphere: ['radius'],
  capsule: ['radius', 'halfHeight'],
  box: ['halfExtents'],
  hull: ['points'],
  plane: ['normal', 'offset'],
  cylinder: ['radius', 'halfHeight'],
  cone: ['radius', 'halfHeight'],
  mesh: ['positions', 'indices', ...PART_FIELDS],
  heightField: ['heights', 'columns', 'rows', 'spacing', 'axis', ...PART_FIELDS],
};
/** @typedef {keyof typeof FIELDS} ShapeType */
const TYPES = /** @type {ShapeType[]} */ (Object.keys(FIELDS));
/** @type {readonly ShapeType[]} */
export const CONVEX_TYPES = ['sphere', 'capsule', 'box', 'hull', 'cylinder', 'cone'];

/** @type {Partial<Record<ShapeType, string[]>>} */
const OWN_OPTIONS = { capsule: ['axis'], cylinder: ['axis'], cone: ['axis'], hull: ['maxCorners'] };
/** @param {ShapeType} type */
export const optionsOf = (type) => [
  ...['position', 'rotation', 'material', 'sensor', 'collisionFilter'],
  ...(OWN_OPTIONS[type] ?? []),
];
const KEYS = Object.fromEntries(TYPES.map((type) => [type, ['type', ...FIELDS[type], ...optionsOf(type)]]));
const CORNERS = { min: 4, max: abi.MAX_HULL_CORNERS, integer: true };
const NO_FILTER = { group: 0, mask: 0 };

/**
 * @param {{ group?: number, mask?: number }} filter
 * @param {{ group: number, mask: number }} [current]
 */
export function checkFilter(filter, current = { group: 1, mask: ALL_BITS }) {
  const { group = current.group, mask = current.mask } = checkOptions('collisionFilter', filter, ['group', 'mask']);
  return { group: checkNumber('group', group, BITS) >>> 0, mask: checkNumber('mask', mask, BITS) >>> 0 };
}

/**
 * A rotation, after the quarter turn that lays z along an axis.
 * @type {(rotation: Quaternion, axis: unknown) => Quaternion}
 */
function turnedToAxis(rotation, axis = 'z') {
  if (checkChoice('axis', axis, ['x', 'y', 'z']) === 'z') return rotation;
  const [x, y, z, w] = [rotation.x, rotation.y, rotation.z, rotation.w].map((part) => part * Math.SQRT1_2);
  return axis === 'x' ? { x: x - z, y: y + w, z: z + x, w: w - y } : { x: x - w, y: y - z, z: z + y, w: w + x };
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function checkDirection(name, value) {
  const vector = checkVector(name, value, POSITION);
  const length = lengthOf(vector);
  if (length < 1e-12) throw invalid(`The length of ${name}`, length, 'above zero');
  return vector;
}

/** @param {any} points */
function checkPoints(points) {
  const stride = typeof points?.[0] === 'number' ? 3 : 1;
  const count = checkNumber("The count of a hull's points", points?.length / stride, {
    min: 4,
    max: abi.MAX_HULL_POINTS,
    integer: true,
  });
  return Array.from({ length: count }, (_, i) => {
    const point = stride === 1 ? points[i] : [points[3 * i], points[3 * i + 1], points[3 * i + 2]];
    return checkVector(`points[${i}]`, point, OFFSET);
  });
}

/**
 * @param {string} name
 * @param {ColliderLike} collider
 * @param {import('../runtime/checks.js').Range} [reach] For its position.
 * @param {readonly ShapeType[]} [types] Those that it may be.
 * @returns {CheckedCollider}
 */
export function checkCollider(name, collider, reach = OFFSET, types = TYPES) {
  const type = checkChoice(`${name}.type`, collider?.type, types);
  /** @type {Record<string, any>} */
  const given = checkOptions(name, collider, KEYS[type]);
  const { position = ZERO, rotation = IDENTITY, offset = 0, sensor = false, maxCorners, collisionFilter } = given;
  const points = type === 'hull' ? checkPoints(given.points) : [];
  const isLong = FIELDS[type].includes('halfHeight');
  const { group, mask } = collisionFilter === undefined ? NO_FILTER : checkFilter(collisionFilter);
  return {
    type,
    position: checkVector('position', position, reach),
    rotation: turnedToAxis(checkRotation('rotation', rotation), isLong ? given.axis : 'z'),
    halfExtents: type === 'box' ? checkVector('halfExtents', given.halfExtents, SIZE) : ZERO,
    radius: FIELDS[type].includes('radius') ? checkNumber('radius', given.radius, SIZE) : 0,
    halfHeight: isLong
      ? checkNumber('halfHeight', given.halfHeight, type === 'capsule' ? { ...SIZE, min: 0 } : SIZE)
      : 0,
    normal: type === 'plane' ? checkDirection('normal', given.normal) : ZERO,
    offset: checkNumber('offset', offset, POSITION),
    material: given.material === undefined ? undefined : checkMaterial('material', given.material),
    sensor: checkBoolean('sensor', sensor),
    points,
    pointCount: points.length,
    maxCorners: maxCorners === undefined ? 0 : checkNumber('maxCorners', maxCorners, CORNERS),
    group,
    mask,
    hasFilter: collisionFilter !== undefined,
    mesh: 0,
    meshData: type === 'mesh' ? checkMesh(given) : type === 'heightField' ? checkHeightField(given) : undefined,
  };
}

/**
 * @param {readonly CheckedCollider[]} colliders
 * @param {Required<SurfaceMaterial>} material For those that have none.
 */
export function encodeColliders(colliders, material) {
  return {
    defs: encodeAll(
      abi.COLLIDER_DEF,
      colliders.map((each) => ({ ...each, material: each.material ?? material })),
    ),
    points: encodeAll(
      VEC3,
      colliders.flatMap((each) => each.points),
    ),
  };
}

/**
 * Makes a command that builds colliders, with their meshes in the world meanwhile. One that is refused leaves no trace.
 * @template T
 * @param {Native} native
 * @param {readonly CheckedCollider[]} colliders
 * @param {Required<SurfaceMaterial>} material For those that have none.
 * @param {(defs: DataView, points: DataView, pointCount: number) => T} command
 */
export function withColliders(native, colliders, material, command) {
  /** @type {number[]} */
  const held = [];
  let letGo = 'mg_world_withdraw_mesh';
  try {
    const withIds = colliders.map((each) => {
      if (!each.meshData) return each;
      held.push(holdMesh(native, each.meshData));
      return { ...each, mesh: held[held.length - 1] };
    });
    const { defs, points } = encodeColliders(withIds, material);
    const result = explainingHulls(colliders, () => command(defs, points, points.byteLength / VEC3.size));
    letGo = 'mg_world_release_mesh';
    return result;
  } finally {
    for (const id of held.reverse()) native.command(letGo, id);
  }
}

const HULL_REFUSALS = {
  INVALID_ARGUMENT: "A hull's points must enclose a volume, but these are flat.",
  LIMIT_EXCEEDED: `A hull may have ${abi.MAX_HULL_CORNERS} corners, but this one has more. With maxCorners, it is simplified.`,
};

/**
 * Runs a call that builds colliders. All else is checked before it, so what it refuses is a hull.
 * @template T
 * @param {readonly CheckedCollider[]} colliders
 * @param {() => T} build
 */
export function explainingHulls(colliders, build) {
  return colliders.some(({ type }) => type === 'hull') ? explained(build, HULL_REFUSALS) : build();
}

/**
 * A convex shape as users give it, without its pose.
 * @type {(def: ReturnType<typeof abi.COLLIDER_DEF.read>, points: Vector[]) => object}
 */
export function describeShape(def, points) {
  /** @type {Record<string, unknown>} */
  const fields = { ...def, points };
  return Object.fromEntries(FIELDS[/** @type {ShapeType} */ (def.type)].map((key) => [key, fields[key]]));
}

/**
 * @param {Native} native
 * @param {number} body
 * @param {number} index
 * @returns {Collider | undefined} Nothing for a siege's standing blocks.
 */
export function readCollider(native, body, index) {
  const def = abi.COLLIDER_DEF.read(native.query('mg_body_get_collider', body, index));
  const { type, position, rotation, material, sensor } = def;
  if (type === 'grid') return undefined;
  const points = type === 'hull' ? readAll(VEC3, LIST.read(native.query('mg_body_get_hull', body, index))) : [];
  const shape = def.mesh ? readMesh(native, def.mesh) : describeShape(def, points);
  const filter = def.hasFilter && { collisionFilter: { group: def.group, mask: def.mask } };
  return /** @type {Collider} */ (Object.assign({ type }, shape, { position, rotation, material, sensor, ...filter }));
}
