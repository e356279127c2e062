// Pieces, doors and ropes as triangles, for whatever draws, measures or points at them.
/** @import { ColliderLike, Quaternion as Rotation, Vector, VectorLike } from 'mangonel' */
/** @import { BufferGeometry } from 'three' */
/** @import { Door, Rope } from '../../common/fittings.js' */
import {
  BoxGeometry,
  CapsuleGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  Matrix4,
  Quaternion,
  Triangle,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { knotOf, leafOf, radiusOfLoad } from '../../common/fittings.js';
import { turnTowards } from './parts.js';

/** @typedef {{ position?: VectorLike, rotation?: unknown }} Posed */
/** @typedef {Posed & { colliders: readonly ColliderLike[], tag?: number }} Shape A piece is one. Its tag is its colour. */
/** @typedef {{ triangle: Triangle, middle: Vector3 }} Facet `middle` is that of the flat face of which it is part. */

const [ROPE_COLOR, IRON_COLOR] = [0xd9c08a, 0x33363b];
const ROPE_WIDTH = 0.08;
const ROUND_SIDES = 12;
const BOARD_WIDTH = 0.3;
const MOST_SHAPES_KEPT = 20_000;

/** @type {Map<string, Facet[]>} */
const known = new Map();

/** @type {(vector: VectorLike) => Vector3} */
export const vectorOf = (vector) => ('x' in vector ? new Vector3().copy(vector) : new Vector3().fromArray(vector));

/** @type {(rotation: unknown) => Quaternion} */
export function quaternionOf(rotation = new Quaternion()) {
  const { x, y, z, w } = /** @type {Rotation} */ (rotation);
  return new Quaternion(x, y, z, w);
}

/** @type {(posed: Posed) => Matrix4} */
export const matrixOf = ({ position = [0, 0, 0], rotation }) =>
  new Matrix4().makeRotationFromQuaternion(quaternionOf(rotation)).setPosition(vectorOf(position));

/** @type {(collider: any) => BufferGeometry} Round ones lie along z. */
function geometryOf({ type, halfExtents, points, radius, halfHeight }) {
  if (type === 'box') return new BoxGeometry(...vectorOf(halfExtents).multiplyScalar(2));
  if (type === 'hull') return new ConvexGeometry(points.map(vectorOf));
  if (type === 'sphere') return new IcosahedronGeometry(radius, 2);
  if (type === 'capsule') return new CapsuleGeometry(radius, 2 * halfHeight, 4, ROUND_SIDES).rotateX(Math.PI / 2);
  if (type === 'cone') return new ConeGeometry(radius, 2 * halfHeight, ROUND_SIDES).rotateX(Math.PI / 2);
  return new CylinderGeometry(radius, radius, 2 * halfHeight, ROUND_SIDES).rotateX(Math.PI / 2);
}

/** @type {(collider: ColliderLike) => Facet[]} In its own frame. */
function facetsOfCollider({ position, rotation, ...shape }) {
  const key = JSON.stringify(shape);
  const kept = known.get(key);
  if (kept) return kept;
  const geometry = geometryOf(shape);
  const corners = (geometry.index ? geometry.toNonIndexed() : geometry).attributes.position;
  /** @type {{ normal: Vector3, middle: Vector3, area: number }[]} */
  const faces = [];
  const facets = Array.from({ length: corners.count / 3 }, (_, i) => {
    const triangle = new Triangle().setFromAttributeAndIndices(corners, 3 * i, 3 * i + 1, 3 * i + 2);
    const [normal, area] = [triangle.getNormal(new Vector3()), triangle.getArea()];
    const face = faces.find((each) => each.normal.dot(normal) > 0.9999) ?? { normal, middle: new Vector3(), area: 0 };
    if (face.area === 0) faces.push(face);
    face.area += area;
    face.middle.lerp(triangle.getMidpoint(new Vector3()), area / face.area || 0);
    return { triangle, middle: face.middle };
  });
  if (known.size >= MOST_SHAPES_KEPT) known.clear();
  known.set(key, facets);
  return facets;
}

/** @type {(shape: Shape) => Facet[]} */
export const facetsOf = (shape) =>
  shape.colliders.flatMap((collider) => {
    const matrix = matrixOf(shape).multiply(matrixOf(collider));
    /** @param {Vector3} point */
    const place = (point) => point.clone().applyMatrix4(matrix);
    return facetsOfCollider(collider).map(({ triangle: { a, b, c }, middle }) => ({
      triangle: new Triangle(place(a), place(b), place(c)),
      middle: place(middle),
    }));
  });

/** @type {(shape: Shape) => Vector3[]} */
export const cornersOfShape = (shape) => facetsOf(shape).flatMap(({ triangle: { a, b, c } }) => [a, b, c]);

/** @type {(halfExtents: number[], position?: number[]) => ColliderLike} */
export const box = (halfExtents, position) => ({ type: 'box', halfExtents, position });

/**
 * Upright boards, and two iron straps that run from the hinge.
 * @param {Door} door
 * @param {Posed} [pose] Of its leaf, which by default is shut.
 * @returns {Shape[]}
 */
export function shapesOfDoor(door, pose = leafOf(door)) {
  const { x, y, z } = leafOf(door).halfExtents;
  const { position, rotation } = pose;
  const count = Math.ceil((2 * x) / BOARD_WIDTH);
  const boards = Array.from({ length: count }, (_, i) => ({
    colliders: [box([x / count, y, z], [((2 * i + 1) / count - 1) * x, 0, 0])],
    tag: new Color(door.color).multiplyScalar(i % 2 ? 0.55 : 0.75).getHex(),
  }));
  const straps = [-0.55, 0.55].map((up) => box([0.7 * x + 0.03, 0.06, z + 0.02], [-0.3 * x - 0.03, up * y, 0]));
  const ironwork = { colliders: [...straps, box([0.05, 0.09, z + 0.05], [0.75 * x, 0, 0])], tag: IRON_COLOR };
  return [...boards, ironwork].map((shape) => ({ ...shape, position, rotation }));
}

/** @type {(from: Vector, to: Vector, width?: number) => Shape} */
export function cord(from, to, width = ROPE_WIDTH) {
  const span = vectorOf(to).sub(from);
  return {
    position: vectorOf(from).lerp(to, 0.5),
    rotation: turnTowards(span),
    // Rounded, so that a rope which moves is not a new shape in every frame.
    colliders: [box([Math.ceil(50 * span.length()) / 100, width / 2, width / 2])],
    tag: ROPE_COLOR,
  };
}

/** @type {(position: Vector, radius: number, tag?: number) => Shape} */
export const ball = (position, radius, tag = IRON_COLOR) => ({
  position,
  colliders: [{ type: 'sphere', radius }],
  tag,
});

/** @type {(rope: Rope, width?: number) => Shape[]} */
export function shapesOfRope(rope, width) {
  const { from, to, load } = rope;
  const eye = (/** @type {Vector} */ end) => ball(end, 1.4 * ROPE_WIDTH);
  if (load) return [eye(from), cord(from, to, width), ball(to, radiusOfLoad(load))];
  return [from, to].flatMap((end) => [eye(end), cord(end, knotOf(rope), width)]);
}

/** @type {(things: { doors: Door[], ropes: Rope[] }) => Shape[]} */
export const shapesOfFittings = ({ doors, ropes }) => [
  ...doors.flatMap((door) => shapesOfDoor(door)),
  ...ropes.flatMap((rope) => shapesOfRope(rope)),
];
