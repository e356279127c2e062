import { Character } from '../character/character.js';
import { addCharacter, getCharacters } from '../character/roster.js';
import { Robot } from '../robot/robot.js';
import { addRobot, getRobots } from '../robot/roster.js';
import { VEC3 } from '../runtime/abi.js';
import { checkNumber, invalid, leadingVector } from '../runtime/checks.js';
import { encode, U32 } from '../runtime/layout.js';
import { call, Native } from '../runtime/native.js';
import { Timeline } from '../runtime/snapshots.js';
import { heap } from '../runtime/wasm.js';
import * as abi from './abi.js';
import { livingId, SimBody } from './body.js';
import { finishPlan } from './builder.js';
import { withColliders } from './colliders.js';
import { checkWorldOptions } from './config.js';
import { addGenerator, aerodynamicCoefficients, ForceGenerator, forceOf } from './forces.js';
import { noteHandles, reviveHandles } from './handle-notes.js';
import { addJoint, jointOf, SimJoint } from './joint.js';
import { findNamed, findStation, readLabel, writeLabel } from './labels.js';
import * as queries from './queries.js';
import { ALL_BITS, COEFFICIENT, FORCE, SPEED, ZERO } from './ranges.js';
import * as readings from './readings.js';
import { isStale, Registry } from './registry.js';
import { checkRobotId } from './robot-id.js';
import { runTick } from './tick.js';

/** @import { VectorArguments } from './builder.js' */
/** @import { WorldConfig, WorldOptions } from './config.js' */
/** @import { SimEvent } from './tick.js' */

/** The share of a tick by which the frames' sum may fall short of it, through rounding, and still count. */
const TICK_TOLERANCE = 1e-7;

/** A world that exists in C already: one that was loaded, or the part of a larger engine. */
export class Embedding {
  /**
   * @param {Native} native
   * @param {() => readonly unknown[]} [step] Runs a tick of that engine, and returns its events.
   */
  constructor(native, step) {
    this.native = native;
    this.step = step;
  }
}

/** @type {(world: SimWorld) => Registry} */
export let registryOf;

/**
 * Brings a world's JavaScript up to date, once C has gone back.
 * @type {(world: SimWorld, notes: import('./handle-notes.js').HandleNotes, isKnown: boolean) => void}
 */
export let followRestore;

/**
 * Rigid bodies, in SI units, advanced by fixed ticks. The same calls give the same bits everywhere.
 *
 * A world that you do not dispose of is freed once it and all its handles are unreachable.
 */
export class SimWorld {
  #registry;
  #config;
  #step;
  #timeline;
  /** In ticks. */
  #owed = 0;
  /**
   * Of ticks that `advance` has run, and not yet returned.
   * @type {SimEvent[]}
   */
  #untold = [];

  static {
    registryOf = (world) => world.#registry;
    followRestore = (world, notes, isKnown) => {
      world.#config = abi.WORLD_DEF.read(world.#registry.native.query('mg_world_get_def'));
      world.#untold = [];
      reviveHandles(world.#registry, notes, isKnown);
    };
  }

  /** @param {WorldOptions} [options] */
  constructor(options) {
    const embedding = options instanceof Embedding ? options : undefined;
    const native =
      embedding?.native ?? Native.create('mg_world', encode(abi.WORLD_DEF, checkWorldOptions('SimWorld', options)));
    call('mg_wasm_use_host_forces', [native.address]);
    this.#config = abi.WORLD_DEF.read(native.query('mg_world_get_def'));
    this.#step = embedding?.step ?? (() => native.command('mg_world_step'));
    this.#registry = new Registry(this, native, (registry, id) => new SimBody(registry, id, readLabel(native, id)));
    this.#timeline = new Timeline(native, () => noteHandles(this.#registry));
    // A loaded joint needs its handle before it can break, and an actuator before it is asked for.
    this.getJoints();
    this.getForces();
  }

  /**
   * Every option, as it is now.
   * @returns {Readonly<WorldConfig>}
   */
  get config() {
    return Object.freeze({ ...this.#config, gravity: this.#registry.info().gravity });
  }

  /** How many ticks have run. */
  get tick() {
    return this.#registry.info().ticks;
  }

  /** In seconds. */
  get time() {
    return this.tick * this.#config.timestep;
  }

  /** How many bodies are moving, or not yet asleep. */
  get awakeCount() {
    return this.#registry.info().awakeBodies;
  }

  // ---- Time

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
  step() {
    return runTick(this.#registry, this.#step);
  }

  /**
   * For render loops: runs the whole ticks that are due, and carries the rest over. Time beyond `maxCatchUp` is dropped.
   * If a tick throws, the rest of the frame is dropped too, and the next call returns the events so far.
   * @param {number} frameSeconds
   * @returns {{ ticks: number, alpha: number, events: SimEvent[] }} `alpha` is for `readPoses`.
   */
  advance(frameSeconds) {
    const { timestep, maxCatchUp } = this.#config;
    const seconds = Math.min(checkNumber('frameSeconds', frameSeconds, { min: 0 }), Math.max(maxCatchUp, timestep));
    this.#registry.info();
    const due = this.#owed + seconds / timestep;
    const ticks = Math.floor(due + TICK_TOLERANCE);
    for (let i = 0; i < ticks; i++) for (const event of this.step()) this.#untold.push(event);
    const events = this.#untold;
    this.#untold = [];
    this.#owed = due - ticks;
    return { ticks, alpha: Math.max(this.#owed, 0), events };
  }

  // ---- Bodies

  /**
   * Makes the body that a builder describes. The builder can be used again.
   * @param {import('./builder.js').SimBodyBuilder} builder
   */
  addBody(builder) {
    const plan = finishPlan(builder);
    const { native } = this.#registry;
    const def = encode(abi.BODY_DEF, plan);
    const id = withColliders(native, plan.colliders, plan.material, (defs, points, pointCount) => {
      native.command('mg_world_add_body', def, defs, plan.colliders.length, points, pointCount, heap.result);
      return U32.read(heap.result);
    });
    try {
      writeLabel(native, id, plan);
    } catch (error) {
      this.#remove('mg_world_remove_body', id);
      throw error;
    }
    return this.#registry.adopt(new SimBody(this.#registry, id, plan));
  }

  /** @param {SimBody} body Its forces and joints go with it. */
  removeBody(body) {
    const id = this.#registry.idOf('body', body, SimBody, 'SimBody');
    this.#remove('mg_world_remove_body', id);
    this.#registry.forget(id);
  }

  /** In the order in which they were added. It is the same frozen array until one is added or removed. */
  getBodies() {
    return this.#registry.roster();
  }

  /**
   * The body with an id, which is how to find in a copy the body that you held in its original.
   * @param {number} id
   */
  getBody(id) {
    checkNumber('id', id, { min: 0, max: ALL_BITS, integer: true });
    return this.#registry.listed(id);
  }

  /** @param {string} name The first body that has it is found. */
  findBody(name) {
    if (typeof name !== 'string') throw invalid('name', name, 'a string');
    return this.#registry.listed(findNamed(this.#registry.native, name));
  }

  /**
   * The body that has this `robotId`. Of a `Robot`, that is its chassis.
   * @param {import('./robot-id.js').RobotStation | string} id One of `RobotId`.
   */
  findRobot(id) {
    return this.#registry.listed(findStation(this.#registry.native, checkRobotId(id)));
  }

  /**
   * Writes x y z qx qy qz qw for each of `getBodies()`.
   * @param {Float32Array} target
   * @param {number} [alpha] How far from the tick before the last (0) to the last (1).
   * @returns {number} The count of bodies.
   */
  readPoses(target, alpha = 1) {
    return readings.readPoses(this.#registry, target, alpha);
  }

  // ---- Forces. Generators act once a tick, after the world's gravity, in the order in which they were added.

  /**
   * In m/s².
   * @param {VectorArguments} args
   */
  setGravity(...args) {
    this.#registry.native.command('mg_world_set_gravity', encode(VEC3, leadingVector('gravity', args, SPEED)[0]));
    return this;
  }

  /**
   * A further acceleration, of every body that feels gravity.
   * @param {VectorArguments} args
   */
  addGravityForce(...args) {
    const [linear] = leadingVector('gravity', args, SPEED);
    return addGenerator(this.#registry, { type: 'gravity', linear });
  }

  /**
   * Adds drag: force = -linear × v, and torque = -angular × ω. It is never more than would stop the body in one tick.
   * @param {SimBody} body
   * @param {number} linear
   * @param {number} [angular]
   */
  addDragForce(body, linear, angular = 0) {
    const x = checkNumber('linear', linear, COEFFICIENT);
    return this.#addForceOn(body, 'drag', { x, y: checkNumber('angular', angular, COEFFICIENT), z: 0 });
  }

  /**
   * F = coefficient ω × v.
   * @param {SimBody} body
   * @param {number} coefficient
   */
  addMagnusForce(body, coefficient) {
    return this.#addForceOn(body, 'magnus', { ...ZERO, x: checkNumber('coefficient', coefficient, FORCE) });
  }

  /**
   * A ball's drag and lift in air, which go with its speed squared.
   * @param {SimBody} body
   * @param {import('./forces.js').AerodynamicOptions} options
   */
  addAerodynamicForce(body, options) {
    return this.#addForceOn(body, 'aerodynamic', aerodynamicCoefficients(options));
  }

  /**
   * Your own generator. With a body, it is called while that is awake, and returns the push on it. Without one, it is
   * called on every tick. Either may read the world and call `applyForce` and `applyTorque`, and change nothing else.
   * @param {[body: SimBody, generator: import('./forces.js').BodyForce]
   *   | [generator: import('./forces.js').WorldForce]} args
   */
  addForceGenerator(...args) {
    const generator = args.at(-1);
    if (typeof generator !== 'function') throw invalid('generator', generator, 'a function');
    const body = args.length === 1 ? 0 : livingId(this.#registry, 'body', args[0]);
    return addGenerator(this.#registry, { type: 'callback', body }).attach(generator);
  }

  /**
   * The force generators, in the order in which they act: after gravity, in the order in which they were added.
   */
  getForces() {
    return this.#registry.list('mg_world_get_forces').map((id) => forceOf(this.#registry, id));
  }

  /**
   * Ends a generator. Removing it twice does nothing.
   * @param {ForceGenerator} generator
   */
  removeForce(generator) {
    const id = this.#registry.idOf('generator', generator, ForceGenerator, 'force generator');
    this.#remove('mg_world_remove_force', id);
    this.#registry.forgetForce(id);
  }

  // ---- Joints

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
  addJoint(options) {
    return addJoint(this.#registry, options);
  }

  /** In the order in which they were added. */
  getJoints() {
    return this.#registry.list('mg_world_get_joints').map((id) => jointOf(this.#registry, id));
  }

  /**
   * Parts its bodies. Removing it twice does nothing.
   * @param {SimJoint} joint
   */
  removeJoint(joint) {
    const id = this.#registry.idOf('joint', joint, SimJoint, 'SimJoint');
    this.#remove('mg_world_remove_joint', id);
    this.#registry.joints.delete(id);
  }

  // ---- Characters

  /**
   * Adds a character, with its feet at `position`. By default it is a person: 1.8 m tall, 0.3 m in radius and of 80 kg.
   * @param {import('../character/config.js').CharacterOptions} [options]
   */
  addCharacter(options) {
    return addCharacter(this.#registry, options);
  }

  /**
   * Removes it with its body. Removing it twice does nothing.
   * @param {Character} character
   */
  removeCharacter(character) {
    const id = this.#registry.idOf('character', character, Character, 'Character');
    this.#remove('mg_world_remove_character', id);
    this.#registry.forget(id);
  }

  /** In the order in which they were added. */
  getCharacters() {
    return getCharacters(this.#registry);
  }

  // ---- Robots

  /**
   * Adds a robot. It is set down on the lowest open static surface at its pose, unless the pose has an `elevation`. An
   * impossible value is refused, and the error names its field.
   * @param {import('../robot/config-types.js').RobotConfig & import('../robot/config-types.js').Arrival} description As from `swerveRobot` or `tankRobot`, in mangonel/frc.
   */
  addRobot(description) {
    return addRobot(this.#registry, description);
  }

  /** @param {Robot} robot Its bodies go with it, and it drops what it holds. */
  removeRobot(robot) {
    const id = this.#registry.idOf('robot', robot, Robot, 'Robot');
    this.#remove('mg_world_remove_robot', id);
    this.#registry.forget(id);
  }

  /** In the order in which they were added. */
  getRobots() {
    return getRobots(this.#registry);
  }

  // ---- Queries. They see neither sensors, unless they ask to, nor bodies without collision.

  /**
   * The nearest hit, or undefined. A ray does not see a collider that it starts inside, or a height field from below.
   * @param {queries.Ray & queries.QueryFilter} ray
   */
  raycast(ray) {
    return queries.raycast(this.#registry, ray);
  }

  /**
   * Every place at which a ray enters a collider or crosses a mesh, nearest first.
   * @param {queries.Ray & queries.QueryFilter} ray
   */
  raycastAll(ray) {
    return queries.raycastAll(this.#registry, ray);
  }

  /**
   * Moves a convex shape, given in world space, until it touches something. The hit has how far it went, and the point
   * and normal on what it touched. A shape that starts in touch hits at once, unless the move takes it no deeper.
   * @param {import('./colliders.js').ColliderLike} shape
   * @param {queries.Cast & queries.QueryFilter} cast
   */
  castShape(shape, cast) {
    return queries.castShape(this.#registry, shape, cast);
  }

  /**
   * The point of any collider that is nearest to a position or to a convex shape, or undefined. In an overlap, the
   * distance is negative.
   * @param {import('../runtime/checks.js').VectorLike | import('./colliders.js').ColliderLike} target
   * @param {{ maxDistance?: number } & queries.QueryFilter} [options]
   */
  nearest(target, options) {
    return queries.nearest(this.#registry, target, options);
  }

  /**
   * As `nearest`, for each collider within `maxDistance`, nearest first.
   * @param {import('../runtime/checks.js').VectorLike | import('./colliders.js').ColliderLike} target
   * @param {{ maxDistance?: number } & queries.QueryFilter} [options]
   */
  nearestAll(target, options) {
    return queries.nearestAll(this.#registry, target, options);
  }

  /**
   * The bodies that overlap a convex shape, whose position and rotation are in world space, in order of their ids.
   * @param {import('./colliders.js').ColliderLike} shape
   * @param {queries.QueryFilter} [options]
   */
  overlap(shape, options) {
    return queries.overlap(this.#registry, shape, options);
  }

  /**
   * Outlines to draw: six numbers of `positions` and one 0xRRGGBB of `colors` for each line.
   * @param {readings.DebugOptions} [options]
   */
  debugLines(options) {
    return readings.debugLines(this.#registry, options);
  }

  // ---- Lifetime

  /** A fingerprint of its bodies, forces, joints and options. */
  hash() {
    return this.#registry.native.hash();
  }

  /**
   * All its state, for `SimWorld.load`. It cannot be called from a force generator, or on a siege's world.
   *
   * Not saved: the functions of your own force generators, any `BodyTracker`, and the part of a frame that `advance`
   * carries over.
   */
  save() {
    return this.#timeline.save();
  }

  /** Its state, kept in memory for `restore`. That is quicker than a save, both ways. */
  snapshot() {
    return this.#timeline.snapshot();
  }

  /**
   * Goes back in place to a save, or to one of its snapshots, and goes on bit for bit as it did from there. If this
   * throws, nothing has changed. It cannot be called from a force generator, or while a `Recorder` is attached.
   *
   * The handles, force functions and views of what was there then go on working, even if it was removed since. A handle
   * of anything else is stale. For a save that this world did not make or load, or that is not among its last 64, a
   * handle is kept if the save has its id, with the same name and type.
   * @param {import('../runtime/files.js').FileBytes | import('../runtime/snapshots.js').Snapshot} target
   */
  restore(target) {
    this.#timeline.restore(target, (notes, isKnown) => followRestore(this, notes, isKnown));
    return this;
  }

  /**
   * A new world that goes on bit for bit as the one that was saved. It has handles of its own, with the same ids and
   * names. Before it steps, each of `getForces()` of type 'callback' needs its function: see `attach`.
   * @param {import('../runtime/files.js').FileBytes} bytes
   * @returns {SimWorld}
   */
  static load(bytes) {
    const world = new SimWorld(/** @type {{}} */ (new Embedding(Native.load('mg_world', bytes))));
    world.#timeline.note(bytes);
    return world;
  }

  /**
   * As `load(save())`, with the same functions attached. They are called with the copy or its bodies.
   * @returns {SimWorld}
   */
  clone() {
    const copy = new SimWorld(/** @type {{}} */ (new Embedding(this.#registry.native.clone())));
    shareFunctions(this, copy);
    return copy;
  }

  /** Frees its memory now, and not when it is collected. */
  dispose() {
    this.#registry.checkDisposable();
    this.#registry.native.dispose();
  }

  [Symbol.dispose]() {
    this.dispose();
  }

  /**
   * @param {SimBody} body
   * @param {'drag' | 'magnus' | 'aerodynamic'} type
   * @param {import('../runtime/checks.js').Vector} coefficients
   */
  #addForceOn(body, type, coefficients) {
    const id = livingId(this.#registry, 'body', body);
    return addGenerator(this.#registry, { type, coefficients, body: id });
  }

  /**
   * Removing what is already gone does nothing.
   * @param {string} call
   * @param {number} id
   */
  #remove(call, id) {
    if (this.#registry.native.disposed) return;
    try {
      this.#registry.native.command(call, id);
    } catch (error) {
      if (!isStale(error)) throw error;
    }
  }
}

/** @type {(original: SimWorld, copy: SimWorld) => void} */
export function shareFunctions(original, copy) {
  const { forces } = registryOf(copy);
  for (const [id, { generator }] of registryOf(original).callbacks) forces.get(id)?.attach(generator);
}
