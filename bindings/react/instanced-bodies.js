/** @import { Key, ReactNode, Ref } from 'react' */
/** @import { InstancedMesh, Object3D } from 'three' */
/** @import { SimBody } from '../index.js' */
/** @import { BodySettings, GroupProps } from './props.js' */
import { createElement, useEffect, useMemo } from 'react';
import { Matrix4 } from 'three';
import { checkObject, invalid } from '../runtime/checks.js';
import { BODY_PROPS } from './body-settings.js';
import { useProvided } from './context.js';
import { useHandle } from './lifetime.js';
import { matrixIn, useMeshes } from './meshes.js';
import { splitProps } from './props.js';
import { Body } from './rigid-body.js';
import { useStable } from './same-value.js';

/** @typedef {BodySettings & Omit<GroupProps, 'children' | 'key'> & { key: Key }} InstanceProps */
/**
 * @typedef {object} Instances
 * @property {readonly InstanceProps[]} instances The props of each body, in place of those that all share.
 * @property {ReactNode} [colliderNodes] Collider components that each body gets.
 * @property {Ref<SimBody[]>} [ref] In the order of `instances`.
 */

/** @param {Object3D} mesh */
const isInstanced = (mesh) => 'isInstancedMesh' in mesh;

/** @type {(mesh: InstancedMesh, root: Object3D, objects: (Object3D | undefined)[]) => void} */
function drawInstances(mesh, root, objects) {
  const toMesh = matrixIn(mesh, root).invert();
  const matrix = new Matrix4();
  mesh.count = Math.min(objects.length, mesh.instanceMatrix.count);
  for (let i = 0; i < mesh.count; i++) {
    const object = objects[i];
    if (object)
      mesh.setMatrixAt(i, matrix.compose(object.position, object.quaternion, object.scale).premultiply(toMesh));
  }
  mesh.instanceMatrix.needsUpdate = true;
  // three works these out again when it next culls or picks.
  mesh.boundingSphere = null;
  mesh.boundingBox = null;
}

/**
 * Many bodies, drawn by the `instancedMesh` among its children, whose geometry gives each its collider. Its other props
 * are those of a `RigidBody`, and all the bodies share them.
 * @param {Instances & BodySettings & GroupProps} props
 * @returns {ReactNode}
 */
export function InstancedRigidBodies({ ref, instances, colliderNodes, children, ...props }) {
  const { simulation } = useProvided('<InstancedRigidBodies>');
  const [shared, groupProps] = splitProps('<InstancedRigidBodies>', props, BODY_PROPS);
  if (!Array.isArray(instances)) throw invalid('instances', instances, 'an array');
  const keys = Array.from(instances, (each, i) => `${checkObject(`instances[${i}]`, each).key ?? i}`);
  const [watch] = useMeshes();
  // Each body keeps its own place up to date, since StrictMode makes a new one again without its parent.
  const stableKeys = useStable(keys);
  const bodies = useMemo(() => /** @type {SimBody[]} */ (new Array(stableKeys.length)), [stableKeys]);
  const findMeshes = () => watch.list(shared.includeInvisible).filter(({ mesh }) => isInstanced(mesh));
  /** @type {ReturnType<typeof findMeshes> | undefined} */
  let found;
  const sharedMeshes = () => {
    found ??= findMeshes();
    return found.map((each) => ({ ...each, key: `${each.mesh.id}`, matrix: new Matrix4() }));
  };

  useEffect(() => {
    const meshes = findMeshes().map(({ mesh }) => /** @type {InstancedMesh} */ (mesh));
    const room = Math.min(...meshes.map((mesh) => mesh.instanceMatrix.count));
    if (keys.length > room)
      throw invalid('instances.length', keys.length, `at most ${room}, the count in the args of the <instancedMesh>`);
    const objects = bodies.map((body) => simulation.followers.get(body)?.object);
    const draw = () => {
      for (const mesh of meshes) drawInstances(mesh, /** @type {Object3D} */ (watch.root), objects);
    };
    draw();
    return simulation.listen('afterDraw', draw);
  });
  useHandle(ref, () => bodies, [bodies]);

  const each = instances.map(({ key: _, ...own }, i) => {
    /** @param {SimBody | null} body */
    const keep = (body) => {
      if (body) bodies[i] = body;
    };
    const bodyProps = { ...shared, ...own, ref: keep, children: colliderNodes };
    return createElement(Body, { key: keys[i], props: bodyProps, sharedMeshes });
  });
  return createElement('group', { ...groupProps, ref: watch.attach }, children, each);
}
