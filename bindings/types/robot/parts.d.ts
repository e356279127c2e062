import { Handle } from '../rigid/registry.js';
import type { Registry } from '../rigid/registry.js';
import type { Vector, VectorLike } from '../runtime/checks.js';
export type MotorState = {
    /**
     * As its encoder has it, in the travel of what it drives: metres or radians.
     */
    position: number;
    velocity: number;
    /**
     * The same in radians of the motor itself.
     */
    rotorPosition: number;
    rotorVelocity: number;
    voltage: number;
    /**
     * Of each motor of the gearbox.
     */
    statorCurrent: number;
    supplyCurrent: number;
    mode: 'voltage' | 'velocity' | 'position';
    target: number;
};
/** @import { Registry } from '../rigid/registry.js' */
/** @import { Vector, VectorLike } from '../runtime/checks.js' */
/**
 * @typedef {object} MotorState
 * @property {number} position As its encoder has it, in the travel of what it drives: metres or radians.
 * @property {number} velocity
 * @property {number} rotorPosition The same in radians of the motor itself.
 * @property {number} rotorVelocity
 * @property {number} voltage
 * @property {number} statorCurrent Of each motor of the gearbox.
 * @property {number} supplyCurrent
 * @property {'voltage' | 'velocity' | 'position'} mode
 * @property {number} target
 */
/** @param {Handle} handle A robot, or a part of one. */
export declare const stateOf: (handle: Handle) => {
    pose: {
        x: number;
        y: number;
        heading: number;
    };
    odometry: {
        x: number;
        y: number;
        heading: number;
    };
    speeds: {
        vx: number;
        vy: number;
        omega: number;
    };
    tilt: {
        pitch: number;
        roll: number;
    };
    gyro: {
        heading: number;
        rate: number;
    };
    voltage: number;
    current: number;
    lowestVoltage: number;
    arm: number;
    elevator: number;
    wheelCount: number;
    held: number;
    shotsPending: number;
    shotsFired: number;
    control: "motors" | "routine" | "speeds" | "trajectory";
    brownedOut: boolean;
    intakeRunning: boolean;
    climber: number;
};
/** The motors of one gearbox. A command holds until the next, and its loop runs inside the tick. */
export declare class Motor extends Handle {
    #private;
    /** @param {number} volts As far as the battery has them. Zero is neutral. */
    setVoltage(volts: number): this;
    /** @param {number} velocity In m/s or rad/s of what it drives. */
    setVelocity(velocity: number): this;
    /** @param {number} position In metres or radians of what it drives. */
    setPosition(position: number): this;
    /**
     * As of the last tick.
     * @returns {MotorState}
     */
    getState(): MotorState;
}
/**
 * An arm, an elevator or a climber. It starts out holding its position.
 *
 * An arm's angle is measured up from forward. It rides on the elevator if there is one, and may then strike its own
 * chassis. If you remove its `body`, the robot no longer has this part, and what it held there falls.
 */
export declare class Mechanism extends Motor {
    /**
     * Its frame is at the hinge, in the middle of the carriage, or where a rung rests in the hook.
     * @readonly
     */
    readonly body: import("../index.js").SimBody;
}
/** A flywheel, whose velocity is that of a piece leaving the muzzle. */
export declare class Shooter extends Motor {
    /**
     * Sets how many shots are pending. Each waits for the flywheel to reach the velocity that was set, and all lapse once
     * the robot is empty.
     *
     * A shot inherits the robot's motion, pushes the robot back, and slows the flywheel.
     * @param {number} [count] Infinity empties the robot, and zero ceases fire.
     */
    shoot(count?: number): this;
    /** How many shots are still to be fired. */
    get pending(): number;
    /** How many shots it has ever fired. */
    get fired(): number;
    /**
     * Where a piece shot now would be after each tick, until it meets static geometry. It is empty in a world with no
     * pieces.
     *
     * It flies a copy of the piece under the same forces, so this is the path that the piece will take.
     * @param {number} [speed] By default the velocity that was set, or else the flywheel's own.
     * @returns {Vector[]}
     */
    predict(speed?: number): Vector[];
    /**
     * The robot's heading and the muzzle's speed that would bring a piece down on a point, allowing for the air and for
     * the robot's own velocity. A turret and a hood are taken as they stand.
     * @param {VectorLike} target
     * @returns {{ heading: number, speed: number } | undefined} Nothing if it is out of reach.
     */
    aim(target: VectorLike): {
        heading: number;
        speed: number;
    } | undefined;
}
/**
 * Takes the loose pieces that enter its box. It starts out running.
 *
 * A held piece stays a body, without collision, stacked in the chassis or held in a raised intake. Its mass is added at
 * the centre of mass of what carries it.
 */
export declare class Intake extends Handle {
    #private;
    /** How many pieces the robot holds. */
    get count(): number;
    /** Whether it takes pieces. */
    isRunning(): boolean;
    /** Has it take pieces. */
    start(): this;
    /** Has it leave pieces be. */
    stop(): this;
    /** @param {number} count Of loose pieces, which are taken from those added last, wherever they lie. */
    preload(count: number): this;
    /** Stops the intake, and lets the newest piece go from it, moving as it does. */
    release(): this;
    /** The bodies that it holds. */
    getPieces(): import("../index.js").SimBody[];
}
/** @param {Registry} registry */
export declare const readPieces: (registry: Registry) => {
    position: {
        x: number;
        y: number;
        z: number;
    };
    body: number;
    robot: number;
    goal: number;
}[];
