// Colliders that are given by their sizes. Each takes `args` in the order of `@react-three/rapier`.
/** @import { ReactNode } from 'react' */
/** @import { Matrix4, Object3D } from 'three' */
/** @import { ColliderLike } from '../rigid/colliders.js' */
/** @import { VectorLike } from '../runtime/checks.js' */
/** @import { AutoCollider, CollisionHandlers, GroupProps, SurfaceProps } from './props.js' */
import { createElement, useContext, useEffect, useRef } from 'react';
import { Vector3 } from 'three';
import { checkNumber, checkVector, invalid } from '../runtime/checks.js';
import { useProvided } from './context.js';
import { useLatest } from './lifetime.js';
import { checkAutoCollider, hullOf, trianglesOf } from './mesh-shapes.js';
import { placementIn, placementOf } from './placement.js';
import { HANDLER_PROPS, SURFACE_PROPS, splitProps } from './props.js';
import { BodyContext, RigidBody } from './rigid-body.js';
import { useStable } from './same-value.js';

/**
 * @template Args
 * @typedef {SurfaceProps & CollisionHandlers & GroupProps & { args: Readonly<Args> }} ColliderProps
 */
/** @typedef {(args: readonly any[], matrix: Matrix4) => ColliderLike} ShapeMaker */

/** @type {(args: readonly unknown[], i: number) => number} */
const sizeAt = (args, i) => checkNumber(`args[${i}]`, args[i], { min: 0 });

/**
 * @param {(args: readonly any[], scale: number[]) => ColliderLike} make
 * @returns {ShapeMaker}
 */
const posed = (make) => (args, matrix) => {
  const { position, rotation, scale } = placementOf(matrix);
  return { ...make(args, scale.toArray().map(Math.abs)), position, rotation };
};

/** @param {'capsule' | 'cylinder' | 'cone'} type */
const upright = (type) =>
  posed((args, [x, y, z]) => ({
    type,
    axis: 'y',
    halfHeight: sizeAt(args, 0) * y,
    radius: sizeAt(args, 1) * Math.max(x, z),
  }));

/** @type {(numbers: ArrayLike<number>, matrix: Matrix4) => Vector3[]} */
function pointsOf(numbers, matrix) {
  if (typeof numbers !== 'object' || !(numbers?.length % 3 === 0))
    throw invalid('args[0]', numbers, 'an array with three numbers for each point');
  return Array.from({ length: numbers.length / 3 }, (_, i) => {
    const point = checkVector(`Point ${i} of args[0]`, [numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]]);
    return new Vector3().copy(point).applyMatrix4(matrix);
  });
}

/** @type {ShapeMaker} */
function heightField(args, matrix) {
  const [rows, columns] = [0, 1].map((i) => checkNumber(`args[${i}]`, args[i], { min: 1, integer: true }) + 1);
  if (args[2]?.length !== rows * columns) throw invalid('args[2]', args[2], `an array of ${rows * columns} heights`);
  const size = checkVector('args[3]', args[3], { above: 0 });
  const { rotation, scale } = placementOf(matrix);
  /** @param {number} i The engine lists heights row by row, and `args` column by column. */
  const heightAt = (i) => checkNumber('A height', args[2][(i % columns) * rows + Math.floor(i / columns)]);
  return {
    type: 'heightField',
    axis: 'y',
    rows,
    columns,
    heights: Float32Array.from({ length: rows * columns }, (_, i) => heightAt(i) * size.y * scale.y),
    spacing: [(size.x * scale.x) / (columns - 1), (size.z * scale.z) / (rows - 1)],
    position: new Vector3(-size.x / 2, 0, -size.z / 2).applyMatrix4(matrix),
    rotation,
  };
}

/** @satisfies {Record<string, ShapeMaker>} */
const SHAPES = {
  Cuboid: posed((args, scale) => ({ type: 'box', halfExtents: scale.map((factor, i) => sizeAt(args, i) * factor) })),
  Ball: posed((args, scale) => ({ type: 'sphere', radius: sizeAt(args, 0) * Math.max(...scale) })),
  Capsule: upright('capsule'),
  Cylinder: upright('cylinder'),
  Cone: upright('cone'),
  ConvexHull: (args, matrix) => hullOf(pointsOf(args[0], matrix)),
  Trimesh: (args, matrix) => trianglesOf(pointsOf(args[0], matrix), args[1]),
  Heightfield: heightField,
};

/** @typedef {{ shape: keyof typeof SHAPES, props: ColliderProps<unknown[]> }} Declaration */

/** @param {Declaration} declaration */
function Collider({ shape, props: { args, children, ...props } }) {
  const link = useContext(BodyContext);
  const [handlers, others] = splitProps(`<${shape}Collider>`, props, HANDLER_PROPS);
  const [surface, groupProps] = splitProps(`<${shape}Collider>`, others, SURFACE_PROPS);
  if (!Array.isArray(args)) throw invalid('args', args, 'an array');
  const group = useRef(/** @type {Object3D | null} */ (null));
  const latest = useLatest(handlers);
  const described = useStable({ args, surface, names: Object.keys(handlers), placement: placementIn(groupProps) });

  useEffect(() => {
    if (!link || !group.current) return undefined;
    /** @type {{ matrix: Matrix4, collider: ColliderLike } | undefined} */
    let last;
    const declared = {
      object: group.current,
      surface: described.surface,
      handlers: Object.fromEntries(
        described.names.map((name) => [name, (/** @type {unknown} */ payload) => latest.current[name]?.(payload)]),
      ),
      shapeIn(/** @type {Matrix4} */ matrix) {
        if (!last?.matrix.equals(matrix)) last = { matrix, collider: SHAPES[shape](described.args, matrix) };
        return last.collider;
      },
    };
    link.declared.add(declared);
    link.update();
    return () => {
      link.declared.delete(declared);
      link.update();
    };
  }, [link, shape, described, latest]);
  // Suspense detaches refs while it hides a tree, whose colliders stay.
  const keep = (/** @type {Object3D | null} */ object) => {
    group.current = object ?? group.current;
  };
  return createElement('group', { ...groupProps, ref: keep }, children);
}

/**
 * Outside a body, a collider is a fixed body of its own.
 * @param {Declaration} declaration
 */
function Declared(declaration) {
  useProvided(`<${declaration.shape}Collider>`);
  const collider = createElement(Collider, declaration);
  if (useContext(BodyContext)) return collider;
  const { name, userData } = declaration.props;
  return createElement(RigidBody, { type: 'fixed', colliders: false, name, userData }, collider);
}

/**
 * A box. Like every collider, it belongs to the `RigidBody` around it, or else is fixed where it is.
 * @param {ColliderProps<[halfWidth: number, halfHeight: number, halfDepth: number]>} props
 * @returns {ReactNode}
 */
export function CuboidCollider(props) {
  return createElement(Declared, { shape: 'Cuboid', props });
}

/**
 * A sphere. Under an uneven scale it takes the largest factor.
 * @param {ColliderProps<[radius: number]>} props
 * @returns {ReactNode}
 */
export function BallCollider(props) {
  return createElement(Declared, { shape: 'Ball', props });
}

/**
 * A capsule along y. The half height reaches the centre of either cap.
 * @param {ColliderProps<[halfHeight: number, radius: number]>} props
 * @returns {ReactNode}
 */
export function CapsuleCollider(props) {
  return createElement(Declared, { shape: 'Capsule', props });
}

/**
 * A cylinder along y.
 * @param {ColliderProps<[halfHeight: number, radius: number]>} props
 * @returns {ReactNode}
 */
export function CylinderCollider(props) {
  return createElement(Declared, { shape: 'Cylinder', props });
}

/**
 * A cone with its tip along y.
 * @param {ColliderProps<[halfHeight: number, radius: number]>} props
 * @returns {ReactNode}
 */
export function ConeCollider(props) {
  return createElement(Declared, { shape: 'Cone', props });
}

/**
 * The convex hull of some points, with three numbers for each. One of over 128 corners is simplified.
 * @param {ColliderProps<[points: ArrayLike<number>]>} props
 * @returns {ReactNode}
 */
export function ConvexHullCollider(props) {
  return createElement(Declared, { shape: 'ConvexHull', props });
}

/**
 * A surface of triangles, for a fixed or kinematic body.
 * @param {ColliderProps<[positions: ArrayLike<number>, indices: ArrayLike<number>]>} props
 * @returns {ReactNode}
 */
export function TrimeshCollider(props) {
  return createElement(Declared, { shape: 'Trimesh', props });
}

/**
 * Ground that is centred on its position, for a fixed or kinematic body. It has a height at each corner of its cells,
 * listed along z first. `scale` is its length along x and z, and the factor on its heights.
 * @param {ColliderProps<[cellsAlongZ: number, cellsAlongX: number, heights: ArrayLike<number>, scale: VectorLike]>} props
 * @returns {ReactNode}
 */
export function HeightfieldCollider(props) {
  return createElement(Declared, { shape: 'Heightfield', props });
}

/**
 * Says what to make of the meshes inside it, in place of the `colliders` of their body or structure.
 * @param {{ type: AutoCollider, children?: ReactNode }} props
 * @returns {ReactNode}
 */
export function MeshCollider({ type, children }) {
  return createElement('group', { userData: { colliders: checkAutoCollider('type', type) } }, children);
}
