/** @import { Context, ReactNode } from 'react' */
/** @import { Object3D, Vector3 } from 'three' */
/** @import { ColliderLike } from '../rigid/colliders.js' */
/** @import { FoundMesh } from './meshes.js' */
/** @import { Part } from './mounted-body.js' */
/** @import { AutoCollider, BodySettings, CollisionHandlers, RigidBodyProps, SurfaceProps } from './props.js' */
import { useThree } from '@react-three/fiber';
import { createContext, createElement, useEffect, useMemo, useState } from 'react';
import { Matrix4 } from 'three';
import { BODY_PROPS, surfaceOf } from './body-settings.js';
import { useProvided } from './context.js';
import { useHandle, useResident } from './lifetime.js';
import { checkAutoCollider, ShapeCache } from './mesh-shapes.js';
import { matrixIn, useMeshes } from './meshes.js';
import { MountedBody } from './mounted-body.js';
import { inScene, placementIn } from './placement.js';
import { splitProps } from './props.js';

/**
 * What a collider component tells its body. `shapeIn` takes the matrix from its group to the body.
 * @typedef {{ object: Object3D, surface: SurfaceProps, handlers: CollisionHandlers,
 *   shapeIn: (matrix: Matrix4) => ColliderLike }} DeclaredCollider
 */
/** @typedef {{ declared: Set<DeclaredCollider>, update: () => void }} BodyLink */

/** @type {Context<BodyLink | undefined>} */
export const BodyContext = createContext(/** @type {BodyLink | undefined} */ (undefined));

/**
 * @param {{ root: Object3D, scale: Vector3, settings: BodySettings, colliders: AutoCollider, cache: ShapeCache }} body
 * @param {FoundMesh[]} meshes
 * @param {Set<DeclaredCollider>} declared
 * @returns {Part[]}
 */
function partsOf({ root, scale, settings, colliders, cache }, meshes, declared) {
  const scaled = (/** @type {Matrix4} */ matrix) => new Matrix4().scale(scale).multiply(matrix);
  const fromMeshes = meshes.flatMap(({ key, mesh, geometry, matrix, kind = colliders }) => {
    const checked = checkAutoCollider('colliders', kind);
    const placed = scaled(matrix);
    // An instance is commonly hidden by a scale of zero.
    if (!checked || placed.determinant() === 0) return [];
    const shape = cache.shapeOf(key, checked, geometry, placed);
    return [{ key, object: mesh, collider: { ...shape, ...surfaceOf(settings) } }];
  });
  cache.sweep();
  const fromComponents = Array.from(declared, ({ object, surface, handlers, shapeIn }) => ({
    key: object,
    object,
    handlers,
    collider: { ...shapeIn(scaled(matrixIn(object, root))), ...surfaceOf(settings, surface) },
  }));
  return [...fromMeshes, ...fromComponents];
}

/**
 * @param {{ props: RigidBodyProps, sharedMeshes?: () => FoundMesh[] }} given `sharedMeshes` stands for the meshes
 *   among its children.
 */
export function Body({ props: { ref, children, ...props }, sharedMeshes }) {
  const provided = useProvided('<RigidBody>');
  const { simulation } = provided;
  const [settings, groupProps] = splitProps('<RigidBody>', props, BODY_PROPS);
  const colliders = checkAutoCollider('colliders', 'colliders' in settings ? settings.colliders : provided.colliders);
  const local = placementIn(groupProps);
  const invalidate = useThree((state) => state.invalidate);
  const [watch, renderAgain] = useMeshes();
  const [cache] = useState(() => new ShapeCache());
  const mounted = useResident(simulation, () => new MountedBody(simulation, /** @type {Object3D} */ (watch.root)), []);
  /** @type {BodyLink} */
  const link = useMemo(
    () => ({ declared: new Set(), update: () => mounted.current && renderAgain() }),
    [mounted, renderAgain],
  );

  useEffect(() => {
    const { root } = watch;
    if (!mounted.current || !root) return;
    const meshes = sharedMeshes?.() ?? watch.read(settings.includeInvisible);
    const parts = partsOf(
      { root, scale: inScene(root, local).scale, settings, colliders, cache },
      meshes,
      link.declared,
    );
    mounted.current.update(settings, local, parts, colliders !== false);
    invalidate();
  });
  useHandle(ref, () => mounted.current?.body, []);
  return createElement(
    BodyContext,
    { value: link },
    createElement('group', { ...groupProps, ref: watch.attach }, children),
  );
}

/**
 * A body that its children follow. Each mesh among them gives it a collider, as does each collider component. Its ref
 * is a `SimBody`. A change of `position` or `rotation` puts it there. Props that it does not know go to its group.
 * @param {RigidBodyProps} props
 * @returns {ReactNode}
 */
export function RigidBody(props) {
  return createElement(Body, { props });
}
