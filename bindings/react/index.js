/** @typedef {import('./props.js').RigidBodyProps} RigidBodyProps */
/** @typedef {import('./props.js').CollisionPayload} CollisionPayload */
/** @typedef {import('./props.js').ContactPayload} ContactPayload */
/** @typedef {import('./instanced-bodies.js').InstanceProps} InstanceProps */

export { interactionGroups } from './body-settings.js';
export { Character } from './character.js';
export {
  BallCollider,
  CapsuleCollider,
  ConeCollider,
  ConvexHullCollider,
  CuboidCollider,
  CylinderCollider,
  HeightfieldCollider,
  MeshCollider,
  TrimeshCollider,
} from './colliders.js';
export { useAfterPhysicsStep, useBeforePhysicsStep, usePhysics, usePhysicsEvent } from './hooks.js';
export { InstancedRigidBodies } from './instanced-bodies.js';
export { useJoint } from './joint.js';
export { Physics } from './physics.js';
export { RigidBody } from './rigid-body.js';
export { Siege } from './siege.js';
export { Structure } from './structure.js';
