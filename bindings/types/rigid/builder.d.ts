import * as abi from './abi.js';
import type { VectorLike } from '../runtime/checks.js';
import type { AxisOption, CheckedCollider, ColliderLike, ColliderOptions, HullOptions, Points } from './colliders.js';
import type { Heights, MeshParts, Triangles } from './meshes.js';
import type { RobotStation } from './robot-id.js';
export type VectorArguments<Rest extends unknown[] = []> = [vector: VectorLike, ...Rest] | [x: number, y: number, z: number, ...Rest];
/**
 * Describes a body for `SimWorld.addBody`. Its calls go in any order, and one builder can make many bodies. Each call
 * for a collider adds one, so several make a compound.
 */
export declare class SimBodyBuilder {
    #private;
    /** @param {string} [name] For `findBody`. */
    constructor(name?: string);
    /**
     * Of its origin, in metres.
     * @param {VectorArguments} args
     */
    position(...args: VectorArguments): this;
    /**
     * Its rotation at the start: a quaternion as `{x, y, z, w}` or `[x, y, z, w]`, WPILib's `{ quaternion: { W, X, Y, Z }
     * }`, or `{ roll, pitch, yaw }` in radians about the fixed x, y and z axes, in that order.
     * @param {import('./geometry.js').RotationLike} rotation
     */
    rotation(rotation: import('./geometry.js').RotationLike): this;
    /** @param {import('./geometry.js').PoseLike} pose A Pose2d leaves the height as it is. */
    pose(pose: import('./geometry.js').PoseLike): this;
    /**
     * In m/s.
     * @param {VectorArguments} args
     */
    linearVelocity(...args: VectorArguments): this;
    /**
     * In rad/s.
     * @param {VectorArguments} args
     */
    angularVelocity(...args: VectorArguments): this;
    /** @param {number} kilograms 1, if neither this nor a density is given. */
    mass(kilograms: number): this;
    /** @param {number} kilogramsPerCubicMetre Gives the mass, unless that is set. */
    density(kilogramsPerCubicMetre: number): this;
    /**
     * In place of that of the colliders, filled evenly.
     * @param {import('./mass.js').InertiaArguments} args
     */
    inertia(...args: import('./mass.js').InertiaArguments): this;
    /**
     * In the body's frame, in place of the colliders' centre.
     * @param {VectorArguments} args
     */
    centerOfMass(...args: VectorArguments): this;
    /**
     * The material of those of its colliders that have none of their own. What it leaves out is as in `Material.DEFAULT`.
     * @param {import('./material.js').SurfaceMaterial} material
     */
    material(material: import('./material.js').SurfaceMaterial): this;
    /**
     * Adds a collider that is given as data, as `SimBody.getColliders` returns them.
     * @param {ColliderLike} collider
     */
    collider(collider: ColliderLike): this;
    /**
     * Adds a ball, of a radius in metres.
     * @param {number} radius
     * @param {ColliderOptions} [options]
     */
    sphereCollider(radius: number, options?: ColliderOptions): this;
    /**
     * Half the box's length along each axis.
     * @param {VectorArguments<[options?: ColliderOptions]>} args
     */
    boxCollider(...args: VectorArguments<[options?: ColliderOptions]>): this;
    /**
     * A capsule, along z unless it is given another `axis`.
     * @param {number} radius
     * @param {number} halfHeight From its centre to that of either cap.
     * @param {ColliderOptions & AxisOption} [options]
     */
    capsuleCollider(radius: number, halfHeight: number, options?: ColliderOptions & AxisOption): this;
    /**
     * A cylinder, along z unless it is given another `axis`.
     * @param {number} radius
     * @param {number} halfHeight From its centre to either end.
     * @param {ColliderOptions & AxisOption} [options]
     */
    cylinderCollider(radius: number, halfHeight: number, options?: ColliderOptions & AxisOption): this;
    /**
     * A cone, whose tip points along z unless it is given another `axis`. Its position is halfway from base to tip.
     * @param {number} radius Of its base.
     * @param {number} halfHeight
     * @param {ColliderOptions & AxisOption} [options]
     */
    coneCollider(radius: number, halfHeight: number, options?: ColliderOptions & AxisOption): this;
    /**
     * A surface of triangles, which is solid from both sides, for a static or kinematic body.
     * @param {Triangles & MeshParts & ColliderOptions} mesh
     * @param {ColliderOptions} [options]
     */
    meshCollider(mesh: Triangles & MeshParts & ColliderOptions, options?: ColliderOptions): this;
    /**
     * Ground that is given by a grid of heights, for a static or kinematic body.
     * @param {Heights & MeshParts & ColliderOptions} field
     * @param {ColliderOptions} [options]
     */
    heightFieldCollider(field: Heights & MeshParts & ColliderOptions, options?: ColliderOptions): this;
    /**
     * The convex hull of the points.
     * @param {Points} points
     * @param {ColliderOptions & HullOptions} [options]
     */
    hullCollider(points: Points, options?: ColliderOptions & HullOptions): this;
    /**
     * All of space behind a plane, given by its normal and its distance from the origin along that. It makes the body
     * static.
     * @param {VectorArguments<[offset?: number, options?: ColliderOptions]>} args
     */
    planeCollider(...args: VectorArguments<[offset?: number, options?: ColliderOptions]>): this;
    /**
     * Two bodies meet only if the group of each shares a bit with the mask of the other.
     * @param {{ group?: number, mask?: number }} filter By default, group 1 and every bit of the mask.
     */
    collisionFilter(filter: {
        group?: number;
        mask?: number;
    }): this;
    /** @param {RobotStation | string} id One of `RobotId`, for `findRobot`. */
    robotId(id: RobotStation | string): this;
    /** It never moves. */
    isStatic(on?: boolean): this;
    /** It moves at the velocity that it is given, whatever it meets. */
    isKinematic(on?: boolean): this;
    /** The world's gravity does not pull it. */
    noGravity(on?: boolean): this;
    /** It passes through everything. */
    noCollision(on?: boolean): this;
    /** Nothing that it meets can turn it. */
    fixedRotation(on?: boolean): this;
    /** `step` reports when its contacts begin and end. */
    contactEvents(on?: boolean): this;
    /** With false, it starts switched off, as after `SimBody.setEnabled(false)`. */
    isEnabled(on?: boolean): this;
    /**
     * Locks axes of the world. `{ alongY: true, aboutX: true, aboutZ: true }` keeps it in a plane, as in a 2D game.
     * @param {Partial<import('./body-settings.js').Locks>} locks
     */
    locks(locks: Partial<import('./body-settings.js').Locks>): this;
    /** @param {number} scale Multiplies the gravity that it feels, and its buoyancy. */
    gravityScale(scale: number): this;
    /** @param {number} value A finite number of your own, which saves, clones and replays keep. */
    userValue(value: number): this;
    /** @param {number} newtons `step` reports a 'contactForce' for each of its contacts that presses harder in a tick. */
    contactForceThreshold(newtons: number): this;
    /**
     * Fills its sensor colliders with water, in which dynamic bodies float or sink.
     * @param {import('./body-settings.js').WaterOptions} [options]
     */
    water(options?: import('./body-settings.js').WaterOptions): this;
}
/** @type {(flags: number, name: keyof typeof abi.BODY_FLAG, on: unknown) => number} */
export declare const withFlag: (flags: number, name: keyof typeof abi.BODY_FLAG, on: unknown) => number;
/**
 * What a builder describes, with its parts checked against each other.
 * @param {unknown} builder
 */
export declare function finishPlan(builder: unknown): {
    name: string | undefined;
    /** @type {RobotStation | undefined} */
    robotId: RobotStation | undefined;
    /** @type {ReturnType<typeof abi.BODY_STATE.read>} */
    state: ReturnType<typeof abi.BODY_STATE.read>;
    filter: {
        group: number;
        mask: number;
    };
    flags: number;
    settings: {
        gravityScale: number;
        locks: number;
        enabled: boolean;
        forceThreshold: number;
        userValue: number;
        water: abi.Water;
    };
    hasSettings: boolean;
    isStatic: boolean;
    isKinematic: boolean;
    material: Required<Partial<abi.Surface>>;
    hasSurface: boolean;
    /** @type {CheckedCollider[]} */
    colliders: CheckedCollider[];
    type: "dynamic" | "kinematic" | "static";
    mass: {
        density: number;
        center: {
            x: number;
            y: number;
            z: number;
        };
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
        hasCenter: boolean;
        hasInertia: boolean;
        mass: number;
    };
};
