import { Handle } from './registry.js';
import type { VectorLike } from '../runtime/checks.js';
import type { SimBody } from './body.js';
import type { Registry } from './registry.js';
import type { JointType } from './abi.js';
export type JointLimits = {
    lower?: number;
    upper?: number;
};
export type JointMotor = {
    speed: number;
    maxTorque?: number;
    maxForce?: number;
    target?: number;
};
export type JointSpring = {
    /**
     * In N/m, or for a hinge N·m/rad.
     */
    stiffness?: number;
    /**
     * In N·s/m, or for a hinge N·m·s/rad.
     */
    damping?: number;
    /**
     * Where it is slack: by default, where the joint was made. A spring joint has a `length` instead.
     */
    rest?: number;
};
export type JointOptions = {
    type: JointType;
    /**
     * Leave it out to fix B to the world.
     */
    bodyA?: SimBody;
    bodyB: SimBody;
    /**
     * By default, B's position.
     */
    anchor?: VectorLike;
    /**
     * Of a hinge or slider; a wheel's axle; or the axis of a ball's `cone` and `twist`, which by
     * default leads from the anchor to B's position.
     */
    axis?: VectorLike;
    /**
     * Of a hinge or slider, a wheel's compression, or a spring joint's whole length.
     */
    limits?: JointLimits;
    /**
     * Of a hinge, slider or wheel.
     */
    motor?: JointMotor;
    /**
     * Of a hinge, slider or spring joint, or a wheel's suspension.
     */
    spring?: JointSpring;
    /**
     * A torque on a hinge or ball, or a force on a slider.
     */
    friction?: number;
    /**
     * Of a ball: the most radians by which its axis may swing from `coneAxis`.
     */
    cone?: number;
    /**
     * Of a ball; by default, its axis.
     */
    coneAxis?: VectorLike;
    /**
     * Of a ball: how far it may turn about its axis.
     */
    twist?: Required<JointLimits>;
    /**
     * Of a wheel: the line of its suspension and its steering. By default, against gravity.
     */
    up?: VectorLike;
    /**
     * Of a wheel, in radians about `up`.
     */
    steering?: number;
    /**
     * Of a wheel, in N·m.
     */
    brake?: number;
    /**
     * Of a rope or spring joint; by default, A's position.
     */
    anchorA?: VectorLike;
    /**
     * Of a rope or spring joint; by default, B's position.
     */
    anchorB?: VectorLike;
    /**
     * Of a rope, or a spring joint at rest; by default, the distance between its anchors.
     */
    length?: number;
    /**
     * It breaks when its mean force over a tick passes this.
     */
    breakForce?: number;
    /**
     * It breaks when its mean torque over a tick passes this.
     */
    breakTorque?: number;
    /**
     * Whether the two bodies still meet; by default, only on a rope or spring joint.
     */
    collide?: boolean;
};
/** A joint between two bodies. It is gone once it breaks, or either body is removed. */
export declare class SimJoint extends Handle {
    #private;
    /**
     * It is the same in a copy of the world.
     * @readonly
     */
    readonly id: number;
    /**
     * Which kind of joint it is.
     * @readonly
     */
    readonly type: JointType;
    /** Undefined where B is fixed to the world. In a siege, either body changes as the block that it holds falls. */
    get bodyA(): SimBody | undefined;
    /** The body on which its force and torque are reported. */
    get bodyB(): SimBody;
    /**
     * A hinge's or wheel's angle, with its whole turns; a slider's distance from where it began; how far apart the ends of
     * a rope or spring joint are.
     */
    getTravel(): number;
    /** Where its ends are in the world, on A and on B, as for drawing a rope. */
    getAnchors(): {
        anchorA: {
            x: number;
            y: number;
            z: number;
        };
        anchorB: {
            x: number;
            y: number;
            z: number;
        };
    };
    /** How fast its travel changes. */
    getSpeed(): number;
    /** The radians between a ball's axis and the middle of its cone. Zero for any other joint. */
    getSwing(): number;
    /** How far a ball has turned about its axis, from -π to π. Zero for any other joint. */
    getTwist(): number;
    /** The metres by which a wheel has risen on its suspension. Zero for any other joint. */
    getCompression(): number;
    /** On B, over the last tick in which it was awake. */
    getForce(): {
        x: number;
        y: number;
        z: number;
    };
    /** On B about the anchor, the motor's included, over the last tick in which it was awake. */
    getTorque(): {
        x: number;
        y: number;
        z: number;
    };
    /** @param {JointMotor | undefined} motor Undefined lets it run free. */
    setMotor(motor: JointMotor | undefined): this;
    /**
     * Bounds its travel, or a wheel's compression, in radians for a hinge and metres otherwise. Undefined frees it.
     * @param {JointLimits | undefined} limits
     */
    setLimits(limits: JointLimits | undefined): this;
    /** @param {number} length Of a rope, or a spring joint at rest. */
    setLength(length: number): this;
    /** @param {JointSpring | undefined} spring Undefined takes it away. */
    setSpring(spring: JointSpring | undefined): this;
    /** @param {number} friction A torque on a hinge or ball, or a force on a slider. */
    setFriction(friction: number): this;
    /** @param {number | undefined} angle The most radians by which a ball may swing. Undefined frees it. */
    setCone(angle: number | undefined): this;
    /** @param {Required<JointLimits> | undefined} limits How far a ball may turn about its axis. Undefined frees it. */
    setTwist(limits: Required<JointLimits> | undefined): this;
    /** @param {number} angle Of a wheel, in radians about its `up`: positive turns left. */
    setSteering(angle: number): this;
    /** @param {number} torque Of a wheel's brake, in N·m. Zero releases it. */
    setBrake(torque: number): this;
    /** Also true once it has broken. */
    isRemoved(): boolean;
}
/**
 * @param {Registry} registry
 * @param {JointOptions} options
 */
export declare function addJoint(registry: Registry, options: JointOptions): SimJoint;
/**
 * The one handle for an id.
 * @param {Registry} registry
 * @param {number} id
 */
export declare function jointOf(registry: Registry, id: number): SimJoint;
