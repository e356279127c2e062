// Colliders from three's geometries.
/** @import { BufferGeometry, Matrix4 } from 'three' */
/** @import { ColliderLike } from '../rigid/colliders.js' */
/** @import { AutoCollider } from './props.js' */
import { Box3, Vector3 } from 'three';
import { MAX_HULL_CORNERS, MAX_HULL_POINTS } from '../rigid/abi.js';
import { checkChoice } from '../runtime/checks.js';
import { placementOf } from './placement.js';

/** Half the thickness, in metres, that a flat mesh is given, so that it has a volume. */
const LEAST_HALF_EXTENT = 0.001;
const KINDS = /** @type {const} */ (['cuboid', 'ball', 'hull', 'trimesh']);

/** @type {(name: string, kind: unknown) => AutoCollider} */
export const checkAutoCollider = (name, kind) => kind !== false && checkChoice(name, kind, KINDS);

/**
 * Read through the attribute, which may be interleaved or quantised.
 * @param {BufferGeometry} geometry
 */
export function verticesOf({ attributes: { position } }) {
  return Array.from({ length: position.count }, (_, i) => new Vector3().fromBufferAttribute(position, i));
}

/**
 * At most as many points as a hull takes. Of too many, each cell of a grid on a cube round their centre keeps the one
 * that reaches furthest its way.
 * @param {Vector3[]} points
 */
function thinned(points) {
  if (points.length <= MAX_HULL_POINTS) return points;
  const cells = Math.floor(Math.sqrt(MAX_HULL_POINTS / 6)) - 2;
  const box = new Box3().setFromPoints(points);
  const [center, size] = [box.getCenter(new Vector3()), box.getSize(new Vector3()).addScalar(LEAST_HALF_EXTENT)];
  /** @type {Map<string, { point: Vector3, reach: number }>} */
  const furthest = new Map();
  for (const point of points) {
    const offset = point.clone().sub(center).divide(size);
    const [parts, reach] = [offset.toArray(), offset.lengthSq()];
    const most = Math.max(...parts.map(Math.abs));
    const cell = parts.map((part) => Math.round(((part / most + 1) * cells) / 2)).join();
    if (reach > (furthest.get(cell)?.reach ?? 0)) furthest.set(cell, { point, reach });
  }
  return Array.from(furthest.values(), ({ point }) => point);
}

/** @type {(points: Vector3[]) => ColliderLike} */
export const hullOf = (points) => ({ type: 'hull', points: thinned(points), maxCorners: MAX_HULL_CORNERS });

/** @type {(points: Vector3[], indices: ArrayLike<number> | undefined) => ColliderLike} */
export function trianglesOf(points, indices) {
  const positions = new Float32Array(3 * points.length);
  for (const [i, point] of points.entries()) point.toArray(positions, 3 * i);
  return { type: 'mesh', positions, indices: indices ?? Uint32Array.from(points.keys()) };
}

/**
 * @param {Exclude<AutoCollider, false>} kind
 * @param {BufferGeometry} geometry
 * @param {Matrix4} matrix From the geometry to the body, with any scale.
 * @returns {ColliderLike}
 */
export function shapeOf(kind, geometry, matrix) {
  const vertices = verticesOf(geometry);
  const placed = () => vertices.map((vertex) => vertex.applyMatrix4(matrix));
  if (kind === 'trimesh') return trianglesOf(placed(), geometry.index?.array);

  const box = new Box3().setFromPoints(vertices);
  const position = box.getCenter(new Vector3()).applyMatrix4(matrix);
  if (kind === 'ball') {
    const reach = placed().reduce((most, vertex) => Math.max(most, vertex.distanceTo(position)), LEAST_HALF_EXTENT);
    return { type: 'sphere', radius: reach, position };
  }
  const { rotation, scale } = placementOf(matrix);
  const half = box
    .getSize(new Vector3())
    .multiply(scale)
    .toArray()
    .map((side) => Math.abs(side) / 2);
  if (kind === 'hull' && Math.min(...half) > LEAST_HALF_EXTENT / 10) return hullOf(placed());
  const isFlat = (/** @type {number} */ extent) => extent <= LEAST_HALF_EXTENT / 10;
  return {
    type: 'box',
    halfExtents: half.map((each) => (isFlat(each) ? LEAST_HALF_EXTENT : each)),
    position,
    rotation,
  };
}

/** Remembers the shapes of one body's meshes, so that a render that changes none costs little. */
export class ShapeCache {
  /** @type {Map<string, { inputs: unknown[], shape: ColliderLike }>} */
  #kept = new Map();
  /** @type {Map<string, { inputs: unknown[], shape: ColliderLike }>} */
  #used = new Map();

  /**
   * @param {string} key
   * @param {Parameters<typeof shapeOf>} args
   */
  shapeOf(key, ...args) {
    const [kind, geometry, matrix] = args;
    const { position } = geometry.attributes;
    const inputs = [
      kind,
      geometry,
      position,
      ('data' in position ? position.data : position).version,
      ...matrix.elements,
    ];
    const kept = this.#kept.get(key);
    const entry = kept?.inputs.every((each, i) => each === inputs[i]) ? kept : { inputs, shape: shapeOf(...args) };
    this.#used.set(key, entry);
    return entry.shape;
  }

  /** Forgets those that have not been asked for since the last sweep. */
  sweep() {
    [this.#kept, this.#used] = [this.#used, new Map()];
  }
}
