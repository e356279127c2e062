// The handles of a robot's parts. Each holds only its robot's id, and its own number.
import { COUNT, OFFSET, SPEED } from '../rigid/ranges.js';
import { callOn, Handle, linkOf } from '../rigid/registry.js';
import { LIST, VEC3 } from '../runtime/abi.js';
import { checkNumber, checkVector } from '../runtime/checks.js';
import { encode, readAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import * as abi from './abi.js';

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
export const stateOf = (handle) => abi.ROBOT_STATE.read(callOn(handle, 'query', 'mg_robot_get_state'));

/** The motors of one gearbox. A command holds until the next, and its loop runs inside the tick. */
export class Motor extends Handle {
  #index;

  /**
   * @param {Registry} registry
   * @param {number} id
   * @param {number} index
   * @internal
   */
  constructor(registry, id, index) {
    super(registry, id, 'robot');
    this.#index = index;
  }

  /** @param {number} volts As far as the battery has them. Zero is neutral. */
  setVoltage(volts) {
    return this.#command('voltage', volts);
  }

  /** @param {number} velocity In m/s or rad/s of what it drives. */
  setVelocity(velocity) {
    return this.#command('velocity', velocity);
  }

  /** @param {number} position In metres or radians of what it drives. */
  setPosition(position) {
    return this.#command('position', position);
  }

  /**
   * As of the last tick.
   * @returns {MotorState}
   */
  getState() {
    return abi.MOTOR_STATE.read(callOn(this, 'query', 'mg_robot_get_motor', this.#index));
  }

  /**
   * @param {MotorState['mode']} mode
   * @param {number} target
   */
  #command(mode, target) {
    checkNumber(mode, target, OFFSET);
    callOn(this, 'command', 'mg_robot_command_motor', this.#index, abi.MOTOR_MODE.choices.indexOf(mode), target);
    return this;
  }
}

/**
 * An arm, an elevator or a climber. It starts out holding its position.
 *
 * An arm's angle is measured up from forward. It rides on the elevator if there is one, and may then strike its own
 * chassis. If you remove its `body`, the robot no longer has this part, and what it held there falls.
 */
export class Mechanism extends Motor {
  /**
   * @param {Registry} registry
   * @param {number} id
   * @param {number} index
   * @param {number} body
   * @internal
   */
  constructor(registry, id, index, body) {
    super(registry, id, index);
    /**
     * Its frame is at the hinge, in the middle of the carriage, or where a rung rests in the hook.
     * @readonly
     */
    this.body = registry.body(body);
  }
}

/** A flywheel, whose velocity is that of a piece leaving the muzzle. */
export class Shooter extends Motor {
  /**
   * Sets how many shots are pending. Each waits for the flywheel to reach the velocity that was set, and all lapse once
   * the robot is empty.
   *
   * A shot inherits the robot's motion, pushes the robot back, and slows the flywheel.
   * @param {number} [count] Infinity empties the robot, and zero ceases fire.
   */
  shoot(count = 1) {
    callOn(this, 'command', 'mg_robot_shoot', count === Infinity ? COUNT.max : checkNumber('count', count, COUNT));
    return this;
  }

  /** How many shots are still to be fired. */
  get pending() {
    return stateOf(this).shotsPending;
  }

  /** How many shots it has ever fired. */
  get fired() {
    return stateOf(this).shotsFired;
  }

  /**
   * Where a piece shot now would be after each tick, until it meets static geometry. It is empty in a world with no
   * pieces.
   *
   * It flies a copy of the piece under the same forces, so this is the path that the piece will take.
   * @param {number} [speed] By default the velocity that was set, or else the flywheel's own.
   * @returns {Vector[]}
   */
  predict(speed) {
    const { mode, target, velocity } = this.getState();
    const checked = checkNumber('speed', speed ?? (mode === 'velocity' ? target : velocity), SPEED);
    return readAll(VEC3, LIST.read(callOn(this, 'query', 'mg_robot_predict_shot', checked)));
  }

  /**
   * The robot's heading and the muzzle's speed that would bring a piece down on a point, allowing for the air and for
   * the robot's own velocity. A turret and a hood are taken as they stand.
   * @param {VectorLike} target
   * @returns {{ heading: number, speed: number } | undefined} Nothing if it is out of reach.
   */
  aim(target) {
    const point = encode(VEC3, checkVector('target', target, OFFSET));
    const { found, ...aim } = abi.AIM.read(callOn(this, 'query', 'mg_robot_aim', point));
    return found ? aim : undefined;
  }
}

/**
 * Takes the loose pieces that enter its box. It starts out running.
 *
 * A held piece stays a body, without collision, stacked in the chassis or held in a raised intake. Its mass is added at
 * the centre of mass of what carries it.
 */
export class Intake extends Handle {
  /** How many pieces the robot holds. */
  get count() {
    return stateOf(this).held;
  }

  /** Whether it takes pieces. */
  isRunning() {
    return stateOf(this).intakeRunning;
  }

  /** Has it take pieces. */
  start() {
    return this.#command('mg_robot_run_intake', [1]);
  }

  /** Has it leave pieces be. */
  stop() {
    return this.#command('mg_robot_run_intake', [0]);
  }

  /** @param {number} count Of loose pieces, which are taken from those added last, wherever they lie. */
  preload(count) {
    return this.#command('mg_robot_preload', [checkNumber('count', count, COUNT)], {
      LIMIT_EXCEEDED: `The intake has no room for ${count} more pieces.`,
      CONFLICT: `The world has fewer than ${count} loose pieces: add a field or pieces first.`,
    });
  }

  /** Stops the intake, and lets the newest piece go from it, moving as it does. */
  release() {
    return this.#command('mg_robot_release', [], { CONFLICT: 'The robot holds no piece to release.' });
  }

  /** The bodies that it holds. */
  getPieces() {
    const { registry, id } = linkOf(this);
    stateOf(this);
    return readPieces(registry).flatMap(({ body, robot }) => (robot === id ? [registry.body(body)] : []));
  }

  /**
   * @param {string} name
   * @param {number[]} args
   * @param {import('../runtime/refusals.js').Explanations} [reasons]
   */
  #command(name, args, reasons) {
    explained(() => callOn(this, 'command', name, ...args), {
      NOT_FOUND: 'The body that carried the intake was removed.',
      ...reasons,
    });
    return this;
  }
}

/** @param {Registry} registry */
export const readPieces = (registry) =>
  readAll(abi.PIECE_STATE, LIST.read(registry.native.query('mg_world_get_pieces')));
