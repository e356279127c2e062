// The props that bodies, colliders and characters share.
/** @import { ThreeElements } from '@react-three/fiber' */
/** @import { Ref } from 'react' */
/** @import { Object3D } from 'three' */
/** @import { SimBody } from '../index.js' */
/** @import { WaterOptions } from '../rigid/body-settings.js' */
/** @import { Vector, VectorLike } from '../runtime/checks.js' */
import { invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';

/** @typedef {'cuboid' | 'ball' | 'hull' | 'trimesh' | false} AutoCollider What is made of each mesh. */
/** @typedef {Omit<ThreeElements['group'], 'ref' | 'args' | 'type'>} GroupProps */

/**
 * @typedef {object} CollisionTarget One side of a contact. Only a body that a component made has objects.
 * @property {SimBody} rigidBody
 * @property {number} collider Its place among the body's.
 * @property {Object3D} [rigidBodyObject] The component's group, with its `name` and `userData`.
 * @property {Object3D} [colliderObject] The mesh, or the collider component's group.
 */
/** @typedef {{ target: CollisionTarget, other: CollisionTarget }} CollisionPayload */
/**
 * The normal leads from `target` to `other`. The impulse is that of the tick, in N s.
 * @typedef {CollisionPayload & { point: Vector, normal: Vector, impulse: number }} ContactPayload
 */

/**
 * @typedef {object} CollisionHandlers Each is called once for each pair of colliders.
 * @property {(payload: ContactPayload) => void} [onCollisionEnter]
 * @property {(payload: CollisionPayload) => void} [onCollisionExit]
 * @property {(payload: CollisionPayload) => void} [onIntersectionEnter] For a sensor, and for what enters one.
 * @property {(payload: CollisionPayload) => void} [onIntersectionExit]
 * @property {(payload: ContactPayload & { totalForceMagnitude: number }) => void} [onContactForce] In each tick in
 *   which a contact presses harder than the body's `contactForceThreshold`. The force is in newtons.
 */

/**
 * @typedef {object} SurfaceProps A collider takes from its body those that it lacks.
 * @property {number} [friction] 0.5 by default.
 * @property {number} [restitution] 0 by default.
 * @property {boolean} [sensor] It reports what overlaps it, and stops nothing.
 * @property {number} [collisionGroups] From `interactionGroups`.
 */

/**
 * @typedef {object} BodyOptions
 * @property {'dynamic' | 'fixed' | 'kinematicPosition' | 'kinematicVelocity'} [type] Either kinematic type takes both
 *   `moveTo` and `setLinearVelocity`.
 * @property {AutoCollider} [colliders] The provider's by default.
 * @property {boolean} [includeInvisible] Whether meshes that are not visible get colliders.
 * @property {number} [mass] Of the whole body, in kg. It overrides `density`.
 * @property {number} [density] In kg/m³; 1. Stone has about 2,400.
 * @property {VectorLike} [linearVelocity] Set at the start, and whenever the prop changes.
 * @property {VectorLike} [angularVelocity] Likewise.
 * @property {number} [linearDamping] The rate at which it loses speed, in 1/s.
 * @property {number} [angularDamping] The same for its spin, going by the mean of its moments of inertia.
 * @property {number} [gravityScale]
 * @property {boolean} [lockTranslations]
 * @property {boolean} [lockRotations]
 * @property {readonly boolean[]} [enabledTranslations] Along the world's x, y and z.
 * @property {readonly boolean[]} [enabledRotations] About them.
 * @property {number} [contactForceThreshold] In newtons. Without it, `onContactForce` hears of any force.
 * @property {WaterOptions} [water] Fills its sensors.
 * @property {boolean} [foundation] In a `Siege`, a fixed body that bears the structures after it. Read once.
 * @property {boolean} [ccd] Has no effect, since continuous collision detection is always on.
 * @property {() => void} [onSleep]
 * @property {() => void} [onWake]
 */
/** @typedef {BodyOptions & SurfaceProps & CollisionHandlers} BodySettings */
/** @typedef {BodySettings & GroupProps & { ref?: Ref<SimBody> }} RigidBodyProps */

export const HANDLER_PROPS = [
  'onCollisionEnter',
  'onCollisionExit',
  'onIntersectionEnter',
  'onIntersectionExit',
  'onContactForce',
];
export const SURFACE_PROPS = ['friction', 'restitution', 'sensor', 'collisionGroups'];

/** Props of `@react-three/rapier` that would otherwise land on the group unnoticed, and what to use in their place. */
const UNSUPPORTED = {
  canSleep: 'Use sleeping={false} on the provider.',
  dominanceGroup: 'Use mass, or a kinematic type.',
  solverGroups: 'Use collisionGroups, or a sensor.',
  additionalSolverIterations: 'The solver adapts by itself.',
  frictionCombineRule: 'Use frictionCombine on the provider.',
  restitutionCombineRule: 'Use restitutionCombine on the provider.',
  massProperties: 'Use setCenterOfMass and setInertia on the body.',
  mass: 'Give it to the <RigidBody>.',
  density: 'Give it to the <RigidBody>.',
};

/** @param {Record<string, unknown>} handlers */
export function checkHandlers(handlers) {
  for (const [name, handler] of Object.entries(handlers)) {
    if (handler !== undefined && typeof handler !== 'function') throw invalid(name, handler, 'a function');
  }
}

/**
 * Parts the props that a component knows from those that go to its group.
 * @param {string} component
 * @param {object} props
 * @param {readonly string[]} names
 * @returns {[own: Record<string, any>, group: Record<string, any>]}
 */
export function splitProps(component, props, names) {
  /** @type {Record<string, unknown>[]} */
  const [own, group] = [{}, {}];
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined) continue;
    if (names.includes(name)) {
      if (name.startsWith('on')) checkHandlers({ [name]: value });
      own[name] = value;
    } else if (Object.hasOwn(UNSUPPORTED, name)) {
      const advice = UNSUPPORTED[/** @type {keyof typeof UNSUPPORTED} */ (name)];
      throw new MangonelError('UNKNOWN_OPTION', `${component} has no prop ${name}. ${advice}`);
    } else group[name] = value;
  }
  return [own, group];
}
