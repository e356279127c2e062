import { Native } from '../runtime/native.js';
import { SimBody } from './body.js';
import { ForceGenerator } from './forces.js';
import { SimJoint } from './joint.js';
import * as queries from './queries.js';
import { Registry } from './registry.js';
import type { VectorArguments } from './builder.js';
import type { WorldConfig, WorldOptions } from './config.js';
import type { SimEvent } from './tick.js';
/** A world that is part of a larger engine, which also runs its ticks. */
export declare class Embedding {
    native: Native;
    config: WorldConfig;
    step: () => readonly unknown[];
    /**
     * @param {Native} native
     * @param {WorldConfig} config
     * @param {() => readonly unknown[]} step Returns that engine's events.
     */
    constructor(native: Native, config: WorldConfig, step: () => readonly unknown[]);
}
/** @type {(world: SimWorld) => Registry} */
export declare let registryOf: (world: SimWorld) => Registry;
/** Rigid bodies, in SI units, advanced by fixed ticks. The same calls give the same bits everywhere. */
export declare class SimWorld {
    #private;
    /** @param {WorldOptions} [options] */
    constructor(options?: WorldOptions);
    /**
     * Every option, as it is now.
     * @returns {Readonly<WorldConfig>}
     */
    get config(): Readonly<WorldConfig>;
    /** How many ticks have run. */
    get tick(): number;
    /** In seconds. */
    get time(): number;
    get awakeCount(): number;
    /**
     * Runs one tick, and returns its events. If a force generator throws, so does this, and no time passes.
     * @returns {readonly SimEvent[]}
     */
    step(): readonly SimEvent[];
    /**
     * For render loops: runs the whole ticks that are due, and carries the rest over. Time beyond `maxCatchUp` is dropped.
     * If a tick throws, the rest of the frame is dropped too, and the next call returns the events so far.
     * @param {number} frameSeconds
     * @returns {{ ticks: number, alpha: number, events: SimEvent[] }} `alpha` is for `readPoses`.
     */
    advance(frameSeconds: number): {
        ticks: number;
        alpha: number;
        events: SimEvent[];
    };
    /** @param {import('./builder.js').SimBodyBuilder} builder */
    addBody(builder: import('./builder.js').SimBodyBuilder): SimBody;
    /** @param {SimBody} body Its forces and joints go with it. */
    removeBody(body: SimBody): void;
    /** In the order in which they were added. It is the same frozen array until one is added or removed. */
    getBodies(): readonly SimBody[];
    /** @param {string} name The first body that has it is found. */
    findBody(name: string): SimBody | undefined;
    /** @param {import('./robot-id.js').RobotStation | string} id One of `RobotId`. */
    findRobot(id: import('./robot-id.js').RobotStation | string): SimBody | undefined;
    /**
     * Writes x y z qx qy qz qw for each of `getBodies()`.
     * @param {Float32Array} target
     * @param {number} [alpha] How far from the tick before the last (0) to the last (1).
     * @returns {number} The count of bodies.
     */
    readPoses(target: Float32Array, alpha?: number): number;
    /** @param {VectorArguments} args */
    setGravity(...args: VectorArguments): this;
    /**
     * A further acceleration, of every body that feels gravity.
     * @param {VectorArguments} args
     */
    addGravityForce(...args: VectorArguments): ForceGenerator;
    /**
     * F = -linear v, and T = -angular ω.
     * @param {SimBody} body
     * @param {number} linear
     * @param {number} [angular]
     */
    addDragForce(body: SimBody, linear: number, angular?: number): ForceGenerator;
    /**
     * F = coefficient ω × v.
     * @param {SimBody} body
     * @param {number} coefficient
     */
    addMagnusForce(body: SimBody, coefficient: number): ForceGenerator;
    /**
     * A ball's drag and lift in air, which go with its speed squared.
     * @param {SimBody} body
     * @param {import('./forces.js').AerodynamicOptions} options
     */
    addAerodynamicForce(body: SimBody, options: import('./forces.js').AerodynamicOptions): ForceGenerator;
    /**
     * Your own generator. With a body, it is called while that is awake, and returns the push on it. Without one, it is
     * called on every tick. Either may read the world and call `applyForce` and `applyTorque`, and change nothing else.
     * @param {[body: SimBody, generator: (body: SimBody, timestep: number) => import('./forces.js').Push]
     *   | [generator: (world: SimWorld, timestep: number) => unknown]} args
     */
    addForceGenerator(...args: [body: SimBody, generator: (body: SimBody, timestep: number) => import('./forces.js').Push] | [generator: (world: SimWorld, timestep: number) => unknown]): ForceGenerator;
    /** @param {ForceGenerator} generator */
    removeForce(generator: ForceGenerator): void;
    /** @param {import('./joint.js').JointOptions} options */
    addJoint(options: import('./joint.js').JointOptions): SimJoint;
    /** @param {SimJoint} joint */
    removeJoint(joint: SimJoint): void;
    /**
     * The nearest hit. A ray does not see a collider inside which it starts.
     * @param {queries.Ray} ray
     */
    raycast(ray: queries.Ray): queries.RayHit | undefined;
    /**
     * The bodies that overlap a shape, whose position and rotation are in the world's frame.
     * @param {import('./colliders.js').ColliderLike} shape
     * @param {{ mask?: number }} [options]
     */
    overlap(shape: import('./colliders.js').ColliderLike, options?: {
        mask?: number;
    }): SimBody[];
    /**
     * Outlines to draw: six numbers of `positions` and one 0xRRGGBB of `colors` for each line.
     * @param {queries.DebugOptions} [options]
     */
    debugLines(options?: queries.DebugOptions): {
        count: number;
        positions: Float32Array<ArrayBuffer>;
        colors: Uint32Array<ArrayBuffer>;
    };
    /** A fingerprint of its bodies, forces, joints and options. */
    hash(): string;
    dispose(): void;
    [Symbol.dispose](): void;
}
