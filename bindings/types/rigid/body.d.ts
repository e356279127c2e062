import * as abi from './abi.js';
import * as edits from './collider-edits.js';
import { Handle } from './registry.js';
import type { Vector, VectorLike } from '../runtime/checks.js';
import type { Quaternion } from './geometry.js';
import type { Registry } from './registry.js';
export type VectorArguments<Rest extends unknown[] = []> = import('./builder.js').VectorArguments<Rest>;
export type BodyFlags = {
    noGravity: boolean;
    noCollision: boolean;
    fixedRotation: boolean;
    contactEvents: boolean;
};
export type BodyContact = {
    other: SimBody;
    /**
     * Its place among this body's.
     */
    collider: number;
    /**
     * Its place among the other's.
     */
    otherCollider: number;
    point: Vector;
    /**
     * From the other body to this one.
     */
    normal: Vector;
    /**
     * In newtons: the mean over the tick.
     */
    normalForce: number;
    /**
     * On this body: that along the normal, and the friction with which the tick ended.
     */
    force: Vector;
};
/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/** @import { Quaternion } from './geometry.js' */
/** @import { Registry } from './registry.js' */
/**
 * @template {unknown[]} [Rest=[]]
 * @typedef {import('./builder.js').VectorArguments<Rest>} VectorArguments
 */
/** @typedef {{ noGravity: boolean, noCollision: boolean, fixedRotation: boolean, contactEvents: boolean }} BodyFlags */
/**
 * A point at which another body presses on this one.
 * @typedef {object} BodyContact
 * @property {SimBody} other
 * @property {number} collider Its place among this body's.
 * @property {number} otherCollider Its place among the other's.
 * @property {Vector} point
 * @property {Vector} normal From the other body to this one.
 * @property {number} normalForce In newtons: the mean over the tick.
 * @property {Vector} force On this body: that along the normal, and the friction with which the tick ended.
 */
/**
 * A body in a world. Vectors are in the world's frame unless a call says otherwise. Getters fill and return `target` if
 * they are given one, and setters wake the body.
 */
export declare class SimBody extends Handle {
    /**
     * No other body of this world ever has it, unless the world goes back by `restore`. It is the same in a copy of the world.
     * @readonly
     */
    readonly id: number;
    /**
     * The name that its builder was given, if any.
     * @readonly
     */
    readonly name: string | undefined;
    /**
     * The robot id that its builder was given, if any.
     * @readonly
     */
    readonly robotId: Readonly<{
        name: string;
        alliance: 'red' | 'blue';
        station: 1 | 2 | 3;
    }> | undefined;
    /**
     * Of its origin, in metres.
     * @template {Vector} [T=Vector]
     * @param {T} [target]
     */
    getPosition<T extends Vector = Vector>(target?: T): T;
    /**
     * As a unit quaternion.
     * @template {Quaternion} [T=Quaternion]
     * @param {T} [target]
     */
    getRotation<T extends Quaternion = Quaternion>(target?: T): T;
    /**
     * Of the centre of mass.
     * @template {Vector} [T=Vector]
     * @param {T} [target]
     */
    getLinearVelocity<T extends Vector = Vector>(target?: T): T;
    /**
     * In rad/s.
     * @template {Vector} [T=Vector]
     * @param {T} [target]
     */
    getAngularVelocity<T extends Vector = Vector>(target?: T): T;
    /**
     * Its position in metres, and its rotation.
     * @returns {import('./geometry.js').Pose3d}
     */
    getPose(): import('./geometry.js').Pose3d;
    /** Its rotation as roll, pitch and yaw. */
    getRotation3d(): import("./geometry.js").Rotation3d;
    /**
     * Its x and y in metres, and its yaw in radians.
     * @returns {import('./geometry.js').Pose2d}
     */
    getPose2d(): import('./geometry.js').Pose2d;
    /**
     * Teleports its origin to a position, in metres. This pushes nothing on the way, so move a kinematic body with
     * `moveTo` instead.
     * @param {VectorArguments} args
     */
    setPosition(...args: VectorArguments): this;
    /**
     * Turns it to that rotation at once.
     * @param {import('./geometry.js').RotationLike} rotation
     */
    setRotation(rotation: import('./geometry.js').RotationLike): this;
    /** @param {import('./geometry.js').PoseLike} pose A Pose2d leaves the height as it is. */
    setPose(pose: import('./geometry.js').PoseLike): this;
    /**
     * In m/s.
     * @param {VectorArguments} args
     */
    setLinearVelocity(...args: VectorArguments): this;
    /**
     * In rad/s.
     * @param {VectorArguments} args
     */
    setAngularVelocity(...args: VectorArguments): this;
    /**
     * Takes a kinematic body to a position, and a rotation if one is given, in the next tick. It pushes and carries what
     * it touches, arrives exactly, and then stops. Setting its pose or a velocity calls the move off.
     * @param {VectorArguments<[rotation?: import('./geometry.js').RotationLike]>} args
     */
    moveTo(...args: VectorArguments<[rotation?: import('./geometry.js').RotationLike]>): this;
    /** Which axes of the world are locked. */
    getLocks(): import("./body-settings.js").Locks;
    /**
     * Locks or frees the axes given, and leaves the others. Locks hold while it is dynamic. Only a teleport passes them.
     * @param {Partial<import('./body-settings.js').Locks>} changes
     */
    setLocks(changes: Partial<import('./body-settings.js').Locks>): this;
    /** What gravity, and buoyancy, are multiplied by for it. */
    getGravityScale(): number;
    /** @param {number} scale Multiplies the gravity that it feels, and its buoyancy. */
    setGravityScale(scale: number): this;
    /**
     * Changes its momentum at once; at the centre of mass, unless a point is given.
     * @param {VectorArguments<[point?: VectorLike]>} args
     */
    applyImpulse(...args: VectorArguments<[point?: VectorLike]>): this;
    /**
     * In N·m·s.
     * @param {VectorArguments} args
     */
    applyAngularImpulse(...args: VectorArguments): this;
    /**
     * Acts for one tick: this one from inside a force generator, and otherwise the next.
     * @param {VectorArguments<[point?: VectorLike]>} args
     */
    applyForce(...args: VectorArguments<[point?: VectorLike]>): this;
    /**
     * Acts for one tick, as `applyForce` does.
     * @param {VectorArguments} args
     */
    applyTorque(...args: VectorArguments): this;
    /** The generator that holds a force and a torque on it. It takes its place in their order when first asked for. */
    getActuator(): import("./forces.js").Actuator;
    /**
     * The points at which other bodies pressed on it in the last tick, or in the last before it fell asleep.
     * @returns {BodyContact[]}
     */
    getContacts(): BodyContact[];
    /** In newtons; infinite unless it was set. */
    getContactForceThreshold(): number;
    /**
     * Has `step` report a 'contactForce' for each of its contacts that presses harder in a tick. This does not wake it.
     * @param {number} newtons Infinity for none.
     */
    setContactForceThreshold(newtons: number): this;
    /** In kilograms; infinite unless it is dynamic. */
    getMass(): number;
    /** In the body's frame. */
    getCenterOfMass(): {
        x: number;
        y: number;
        z: number;
    };
    /** About the centre of mass, in the body's axes: Ixx, Iyy and Izz, and the tensor's xy, xz and yz. */
    getInertia(): {
        moments: {
            x: number;
            y: number;
            z: number;
        };
        products: {
            x: number;
            y: number;
            z: number;
        };
    };
    /** @param {number} kilograms The inertia changes in proportion. */
    setMass(kilograms: number): this;
    /**
     * In the body's frame. The body stays where it is, and its inertia as it was.
     * @param {VectorArguments} args
     */
    setCenterOfMass(...args: VectorArguments): this;
    /**
     * In kg·m², about its centre of mass and in its own axes.
     * @param {import('./mass.js').InertiaArguments} args
     */
    setInertia(...args: import('./mass.js').InertiaArguments): this;
    /**
     * Its shapes in its own frame, as data that a builder takes.
     * @returns {import('./colliders.js').Collider[]} A hull's points are its corners, from its centroid.
     */
    getColliders(): import('./colliders.js').Collider[];
    /**
     * Adds a collider, which by default has the body's material. After any change to its solid colliders, a body's
     * centre of mass and inertia follow from them again.
     * @param {import('./colliders.js').ColliderLike} collider
     * @param {edits.Reweighing} [options]
     * @returns {number} Its index among `getColliders()`.
     */
    addCollider(collider: import('./colliders.js').ColliderLike, options?: edits.Reweighing): number;
    /**
     * Resizes, moves or replaces a collider. What the changes leave out stays as `getColliders` gives it.
     * `collisionFilter: null` removes its own filter.
     * @param {number} index
     * @param {edits.ColliderChanges} changes
     * @param {edits.Reweighing} [options]
     */
    setCollider(index: number, changes: edits.ColliderChanges, options?: edits.Reweighing): this;
    /**
     * Removes a collider. Those after it move down by one.
     * @param {number} index
     * @param {edits.Reweighing} [options]
     */
    removeCollider(index: number, options?: edits.Reweighing): this;
    /**
     * Changes the heights of a height field, in rows of `columns` from a `column` and a `row` on; by default, whole rows
     * from the first. Bodies that are near wake, and those that the ground would bury are lifted with it, along with what
     * they bear, as far as there is room above.
     * @param {import('./meshes.js').HeightChange} change
     * @param {number} [index] Of the collider.
     */
    setHeights(change: import('./meshes.js').HeightChange, index?: number): this;
    /** @param {import('./material.js').SurfaceMaterial} material For all its colliders, and those that are added later. */
    setMaterial(material: import('./material.js').SurfaceMaterial): this;
    /** The bits of the groups that it is in, and of those that it meets. */
    getCollisionFilter(): {
        group: number;
        mask: number;
    };
    /**
     * Changes the groups that it is in, or those that it meets.
     * @param {{ group?: number, mask?: number }} filter
     */
    setCollisionFilter(filter: {
        group?: number;
        mask?: number;
    }): this;
    /** Which of its switches are on. */
    getFlags(): BodyFlags;
    /**
     * Changes the switches given, and leaves the others.
     * @param {Partial<BodyFlags>} changes
     */
    setFlags(changes: Partial<BodyFlags>): this;
    /** Whether it is 'dynamic', 'kinematic' or 'static'. */
    getType(): "dynamic" | "kinematic" | "static";
    /**
     * It keeps its pose, its joints and, unless it becomes static, its velocity. As a dynamic body it has the mass that it
     * last had, or else that which its builder gave.
     * @param {abi.BodyType} type
     */
    setType(type: abi.BodyType): this;
    /** Whether it is switched on. */
    isEnabled(): boolean;
    /**
     * Switches it off or on. While off it keeps its pose and velocity, but does not move or feel a push. Nothing touches
     * it, no query finds it, and its joints hold nothing.
     * @param {boolean} enabled
     */
    setEnabled(enabled: boolean): this;
    /** The number that you gave it, or 0. */
    getUserValue(): number;
    /** @param {number} value A finite number of your own, which saves, clones and replays keep. This does not wake it. */
    setUserValue(value: number): this;
    /** The water that fills its sensor colliders, if any. */
    getWater(): abi.Water | undefined;
    /**
     * Fills its sensor colliders with water, in which dynamic bodies float or sink.
     * @param {import('./body-settings.js').WaterOptions | undefined} options Undefined drains it.
     */
    setWater(options: import('./body-settings.js').WaterOptions | undefined): this;
    /** Whether it never moves. */
    isStatic(): boolean;
    /** Whether it moves at the velocity that it is given, whatever it meets. */
    isKinematic(): boolean;
    /**
     * Whether it is asleep, and so costs nothing until it is disturbed.
     *
     * Bodies that touch or are joined fall asleep together, once they have stayed within 5 mm (less, if they are small)
     * for half a second. A touch, a push, a setter or the loss of their support wakes them. A body stays awake while an
     * actuator pushes it, a motor turns it, your own generator gives it a force, or it drifts with nothing to hold it.
     */
    isSleeping(): boolean;
    /** Ends its sleep. */
    wake(): this;
    /**
     * Whether it has been removed. This is the only call that a removed body still answers. It also keeps its `name` and
     * `id`.
     */
    isRemoved(): boolean;
}
/**
 * The id of a body that a user passed, which must be alive in this world.
 * @param {Registry} registry
 * @param {string} name
 * @param {unknown} body
 */
export declare function livingId(registry: Registry, name: string, body: unknown): number;
