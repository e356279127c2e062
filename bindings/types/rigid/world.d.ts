import { Character } from '../character/character.js';
import { Robot } from '../robot/robot.js';
import { Native } from '../runtime/native.js';
import { SimBody } from './body.js';
import { ForceGenerator } from './forces.js';
import { SimJoint } from './joint.js';
import * as queries from './queries.js';
import * as readings from './readings.js';
import { Registry } from './registry.js';
import type { VectorArguments } from './builder.js';
import type { WorldConfig, WorldOptions } from './config.js';
import type { SimEvent } from './tick.js';
/** A world that exists in C already: one that was loaded, or the part of a larger engine. */
export declare class Embedding {
    native: Native;
    step: (() => readonly unknown[]) | undefined;
    /**
     * @param {Native} native
     * @param {() => readonly unknown[]} [step] Runs a tick of that engine, and returns its events.
     */
    constructor(native: Native, step?: () => readonly unknown[]);
}
/** @type {(world: SimWorld) => Registry} */
export declare let registryOf: (world: SimWorld) => Registry;
/**
 * Brings a world's JavaScript up to date, once C has gone back.
 * @type {(world: SimWorld, notes: import('./handle-notes.js').HandleNotes, isKnown: boolean) => void}
 */
export declare let followRestore: (world: SimWorld, notes: import('./handle-notes.js').HandleNotes, isKnown: boolean) => void;
/**
 * Rigid bodies, in SI units, advanced by fixed ticks. The same calls give the same bits everywhere.
 *
 * A world that you do not dispose of is freed once it and all its handles are unreachable.
 */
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
    /** How many bodies are moving, or not yet asleep. */
    get awakeCount(): number;
    /**
     * Runs one tick, and returns its events. If a force generator throws or returns NaN, this throws, and no time passes.
     *
     * Contacts are reported if either body, or the world, has `contactEvents`. Each pair of colliders reports separately.
     * - 'contactBegin' and 'sensorBegin' have the `point`, the `normal` from A to B, and that tick's `impulse`.
     * - Each has a matching 'contactEnd' or 'sensorEnd', even if a body is removed. Sleep does not end a contact.
     * - In a sensor's events, A is the sensor. Sensors do not sense each other, and a static one ignores static bodies.
     * - 'contactForce' comes in each tick in which a contact presses harder than either body's threshold, with or without
     *   `contactEvents`. It has the mean `force` along the `normal`, that tick's `impulse`, and the `point`.
     * - 'jointBreak' has the `joint`, a `point` and the `impulse`.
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
    /**
     * Makes the body that a builder describes. The builder can be used again.
     * @param {import('./builder.js').SimBodyBuilder} builder
     */
    addBody(builder: import('./builder.js').SimBodyBuilder): SimBody;
    /** @param {SimBody} body Its forces and joints go with it. */
    removeBody(body: SimBody): void;
    /** In the order in which they were added. It is the same frozen array until one is added or removed. */
    getBodies(): readonly SimBody[];
    /**
     * The body with an id, which is how to find in a copy the body that you held in its original.
     * @param {number} id
     */
    getBody(id: number): SimBody | undefined;
    /** @param {string} name The first body that has it is found. */
    findBody(name: string): SimBody | undefined;
    /**
     * The body that has this `robotId`. Of a `Robot`, that is its chassis.
     * @param {import('./robot-id.js').RobotStation | string} id One of `RobotId`.
     */
    findRobot(id: import('./robot-id.js').RobotStation | string): SimBody | undefined;
    /**
     * Writes x y z qx qy qz qw for each of `getBodies()`.
     * @param {Float32Array} target
     * @param {number} [alpha] How far from the tick before the last (0) to the last (1).
     * @returns {number} The count of bodies.
     */
    readPoses(target: Float32Array, alpha?: number): number;
    /**
     * In m/s².
     * @param {VectorArguments} args
     */
    setGravity(...args: VectorArguments): this;
    /**
     * A further acceleration, of every body that feels gravity.
     * @param {VectorArguments} args
     */
    addGravityForce(...args: VectorArguments): ForceGenerator;
    /**
     * Adds drag: force = -linear × v, and torque = -angular × ω. It is never more than would stop the body in one tick.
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
     * @param {[body: SimBody, generator: import('./forces.js').BodyForce]
     *   | [generator: import('./forces.js').WorldForce]} args
     */
    addForceGenerator(...args: [body: SimBody, generator: import('./forces.js').BodyForce] | [generator: import('./forces.js').WorldForce]): ForceGenerator;
    /**
     * The force generators, in the order in which they act: after gravity, in the order in which they were added.
     */
    getForces(): ForceGenerator[];
    /**
     * Ends a generator. Removing it twice does nothing.
     * @param {ForceGenerator} generator
     */
    removeForce(generator: ForceGenerator): void;
    /**
     * Joins two bodies, or one body and the world. Anchors and axes are in world space, with the bodies where they are
     * now. Limits are measured from that position, in radians or metres.
     * - A 'hinge' or a 'slider' takes `limits`, a `spring`, `friction` and a `motor`. That is `{ speed, maxTorque }`, or on
     *   a slider `{ speed, maxForce }`. With a `target`, it goes there and holds it.
     * - A 'ball' takes a `cone`, a `twist` and `friction`. A 'weld' leaves nothing free.
     * - A 'rope' keeps two anchors within a `length`, and a 'spring' pulls them towards one.
     * - A 'wheel' turns about `axis`, and rises and steers on `up`. Its `spring` and `limits` are its suspension's, and it
     *   takes a `motor`, a `brake` and `steering`.
     * @param {import('./joint.js').JointOptions} options
     */
    addJoint(options: import('./joint.js').JointOptions): SimJoint;
    /** In the order in which they were added. */
    getJoints(): SimJoint[];
    /**
     * Parts its bodies. Removing it twice does nothing.
     * @param {SimJoint} joint
     */
    removeJoint(joint: SimJoint): void;
    /**
     * Adds a character, with its feet at `position`. By default it is a person: 1.8 m tall, 0.3 m in radius and of 80 kg.
     * @param {import('../character/config.js').CharacterOptions} [options]
     */
    addCharacter(options?: import('../character/config.js').CharacterOptions): Character;
    /**
     * Removes it with its body. Removing it twice does nothing.
     * @param {Character} character
     */
    removeCharacter(character: Character): void;
    /** In the order in which they were added. */
    getCharacters(): Character[];
    /**
     * Adds a robot. It is set down on the lowest open static surface at its pose, unless the pose has an `elevation`. An
     * impossible value is refused, and the error names its field.
     * @param {import('../robot/config-types.js').RobotConfig & import('../robot/config-types.js').Arrival} description As from `swerveRobot` or `tankRobot`, in mangonel/frc.
     */
    addRobot(description: import('../robot/config-types.js').RobotConfig & import('../robot/config-types.js').Arrival): Robot;
    /** @param {Robot} robot Its bodies go with it, and it drops what it holds. */
    removeRobot(robot: Robot): void;
    /** In the order in which they were added. */
    getRobots(): Robot[];
    /**
     * The nearest hit, or undefined. A ray does not see a collider that it starts inside, or a height field from below.
     * @param {queries.Ray & queries.QueryFilter} ray
     */
    raycast(ray: queries.Ray & queries.QueryFilter): queries.RayHit | undefined;
    /**
     * Every place at which a ray enters a collider or crosses a mesh, nearest first.
     * @param {queries.Ray & queries.QueryFilter} ray
     */
    raycastAll(ray: queries.Ray & queries.QueryFilter): queries.RayHit[];
    /**
     * Moves a convex shape, given in world space, until it touches something. The hit has how far it went, and the point
     * and normal on what it touched. A shape that starts in touch hits at once, unless the move takes it no deeper.
     * @param {import('./colliders.js').ColliderLike} shape
     * @param {queries.Cast & queries.QueryFilter} cast
     */
    castShape(shape: import('./colliders.js').ColliderLike, cast: queries.Cast & queries.QueryFilter): queries.RayHit | undefined;
    /**
     * The point of any collider that is nearest to a position or to a convex shape, or undefined. In an overlap, the
     * distance is negative.
     * @param {import('../runtime/checks.js').VectorLike | import('./colliders.js').ColliderLike} target
     * @param {{ maxDistance?: number } & queries.QueryFilter} [options]
     */
    nearest(target: import('../runtime/checks.js').VectorLike | import('./colliders.js').ColliderLike, options?: {
        maxDistance?: number;
    } & queries.QueryFilter): queries.RayHit | undefined;
    /**
     * As `nearest`, for each collider within `maxDistance`, nearest first.
     * @param {import('../runtime/checks.js').VectorLike | import('./colliders.js').ColliderLike} target
     * @param {{ maxDistance?: number } & queries.QueryFilter} [options]
     */
    nearestAll(target: import('../runtime/checks.js').VectorLike | import('./colliders.js').ColliderLike, options?: {
        maxDistance?: number;
    } & queries.QueryFilter): queries.RayHit[];
    /**
     * The bodies that overlap a convex shape, whose position and rotation are in world space, in order of their ids.
     * @param {import('./colliders.js').ColliderLike} shape
     * @param {queries.QueryFilter} [options]
     */
    overlap(shape: import('./colliders.js').ColliderLike, options?: queries.QueryFilter): SimBody[];
    /**
     * Outlines to draw: six numbers of `positions` and one 0xRRGGBB of `colors` for each line.
     * @param {readings.DebugOptions} [options]
     */
    debugLines(options?: readings.DebugOptions): {
        count: number;
        positions: Float32Array<ArrayBuffer>;
        colors: Uint32Array<ArrayBuffer>;
    };
    /** A fingerprint of its bodies, forces, joints and options. */
    hash(): string;
    /**
     * All its state, for `SimWorld.load`. It cannot be called from a force generator, or on a siege's world.
     *
     * Not saved: the functions of your own force generators, any `BodyTracker`, and the part of a frame that `advance`
     * carries over.
     */
    save(): Uint8Array<ArrayBuffer>;
    /** Its state, kept in memory for `restore`. That is quicker than a save, both ways. */
    snapshot(): import("../runtime/snapshots.js").Snapshot;
    /**
     * Goes back in place to a save, or to one of its snapshots, and goes on bit for bit as it did from there. If this
     * throws, nothing has changed. It cannot be called from a force generator, or while a `Recorder` is attached.
     *
     * The handles, force functions and views of what was there then go on working, even if it was removed since. A handle
     * of anything else is stale. For a save that this world did not make or load, or that is not among its last 64, a
     * handle is kept if the save has its id, with the same name and type.
     * @param {import('../runtime/files.js').FileBytes | import('../runtime/snapshots.js').Snapshot} target
     */
    restore(target: import('../runtime/files.js').FileBytes | import('../runtime/snapshots.js').Snapshot): this;
    /**
     * A new world that goes on bit for bit as the one that was saved. It has handles of its own, with the same ids and
     * names. Before it steps, each of `getForces()` of type 'callback' needs its function: see `attach`.
     * @param {import('../runtime/files.js').FileBytes} bytes
     * @returns {SimWorld}
     */
    static load(bytes: import('../runtime/files.js').FileBytes): SimWorld;
    /**
     * As `load(save())`, with the same functions attached. They are called with the copy or its bodies.
     * @returns {SimWorld}
     */
    clone(): SimWorld;
    /** Frees its memory now, and not when it is collected. */
    dispose(): void;
    [Symbol.dispose](): void;
}
/** @type {(original: SimWorld, copy: SimWorld) => void} */
export declare function shareFunctions(original: SimWorld, copy: SimWorld): void;
