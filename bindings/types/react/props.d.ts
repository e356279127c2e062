import type { ThreeElements } from '@react-three/fiber';
import type { Ref } from 'react';
import type { Object3D } from 'three';
import type { SimBody } from '../index.js';
import type { WaterOptions } from '../rigid/body-settings.js';
import type { Vector, VectorLike } from '../runtime/checks.js';
export type AutoCollider = 'cuboid' | 'ball' | 'hull' | 'trimesh' | false;
export type GroupProps = Omit<ThreeElements['group'], 'ref' | 'args' | 'type'>;
export type CollisionTarget = {
    rigidBody: SimBody;
    /**
     * Its place among the body's.
     */
    collider: number;
    /**
     * The component's group, with its `name` and `userData`.
     */
    rigidBodyObject?: Object3D;
    /**
     * The mesh, or the collider component's group.
     */
    colliderObject?: Object3D;
};
export type CollisionPayload = {
    target: CollisionTarget;
    other: CollisionTarget;
};
export type ContactPayload = CollisionPayload & {
    point: Vector;
    normal: Vector;
    impulse: number;
};
export type CollisionHandlers = {
    onCollisionEnter?: (payload: ContactPayload) => void;
    onCollisionExit?: (payload: CollisionPayload) => void;
    /**
     * For a sensor, and for what enters one.
     */
    onIntersectionEnter?: (payload: CollisionPayload) => void;
    onIntersectionExit?: (payload: CollisionPayload) => void;
    /**
     * In each tick in
     * which a contact presses harder than the body's `contactForceThreshold`. The force is in newtons.
     */
    onContactForce?: (payload: ContactPayload & {
        totalForceMagnitude: number;
    }) => void;
};
export type SurfaceProps = {
    /**
     * 0.5 by default.
     */
    friction?: number;
    /**
     * 0 by default.
     */
    restitution?: number;
    /**
     * It reports what overlaps it, and stops nothing.
     */
    sensor?: boolean;
    /**
     * From `interactionGroups`.
     */
    collisionGroups?: number;
};
export type BodyOptions = {
    /**
     * Either kinematic type takes both
     * `moveTo` and `setLinearVelocity`.
     */
    type?: 'dynamic' | 'fixed' | 'kinematicPosition' | 'kinematicVelocity';
    /**
     * The provider's by default.
     */
    colliders?: AutoCollider;
    /**
     * Whether meshes that are not visible get colliders.
     */
    includeInvisible?: boolean;
    /**
     * Of the whole body, in kg. It overrides `density`.
     */
    mass?: number;
    /**
     * In kg/m³; 1. Stone has about 2,400.
     */
    density?: number;
    /**
     * Set at the start, and whenever the prop changes.
     */
    linearVelocity?: VectorLike;
    /**
     * Likewise.
     */
    angularVelocity?: VectorLike;
    /**
     * The rate at which it loses speed, in 1/s.
     */
    linearDamping?: number;
    /**
     * The same for its spin, going by the mean of its moments of inertia.
     */
    angularDamping?: number;
    gravityScale?: number;
    lockTranslations?: boolean;
    lockRotations?: boolean;
    /**
     * Along the world's x, y and z.
     */
    enabledTranslations?: readonly boolean[];
    /**
     * About them.
     */
    enabledRotations?: readonly boolean[];
    /**
     * In newtons. Without it, `onContactForce` hears of any force.
     */
    contactForceThreshold?: number;
    /**
     * Fills its sensors.
     */
    water?: WaterOptions;
    /**
     * In a `Siege`, a fixed body that bears the structures after it. Read once.
     */
    foundation?: boolean;
    /**
     * Has no effect, since continuous collision detection is always on.
     */
    ccd?: boolean;
    onSleep?: () => void;
    onWake?: () => void;
};
export type BodySettings = BodyOptions & SurfaceProps & CollisionHandlers;
export type RigidBodyProps = BodySettings & GroupProps & {
    ref?: Ref<SimBody>;
};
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
export declare const HANDLER_PROPS: string[];
export declare const SURFACE_PROPS: string[];
/** @param {Record<string, unknown>} handlers */
export declare function checkHandlers(handlers: Record<string, unknown>): void;
/**
 * Parts the props that a component knows from those that go to its group.
 * @param {string} component
 * @param {object} props
 * @param {readonly string[]} names
 * @returns {[own: Record<string, any>, group: Record<string, any>]}
 */
export declare function splitProps(component: string, props: object, names: readonly string[]): [own: Record<string, any>, group: Record<string, any>];
