import { OFFSET, SPEED } from '../rigid/ranges.js';
import { callOn, exists, Handle } from '../rigid/registry.js';
import { checkBoolean, checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { encode } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import * as abi from './abi.js';
import { checkPlacement, checkRobotConfig, encodeRobotConfig, readRobotConfig, withChanges } from './config.js';
import { Intake, Mechanism, Motor, Shooter, stateOf } from './parts.js';
import { encodeRoutine, encodeTrajectory } from './plans.js';

/** @import { Pose2d } from '../rigid/geometry.js' */
/** @import { Changes, Placement, RobotConfig } from './config-types.js' */
/** @typedef {{ vx: number, vy: number, omega: number }} ChassisSpeeds */
/**
 * @typedef {object} WheelState
 * @property {import('../runtime/checks.js').Vector} position Of its hub, in the robot's frame.
 * @property {number} steer Radians left of forward, with whole turns.
 * @property {number} turn Radians that it has rolled.
 * @property {boolean} touching
 * @property {number} load Newtons.
 * @property {number} slip The speed of its tread over the ground.
 * @property {number} drive Which of `driveMotors` turns it.
 */
/**
 * @typedef {object} Tracking
 * @property {Pose2d} target
 * @property {number} time On the trajectory's clock.
 * @property {number} error Metres from the true pose to the target.
 * @property {number} worstError
 * @property {number} headingError
 * @property {boolean} finished
 */

/**
 * A wheeled robot in a world. Poses are on the floor: where y is up, their x and y are the world's x and -z.
 * Each command to its drivetrain holds until the next.
 */
export class Robot extends Handle {
  #arm;
  #elevator;
  #climber;

  /**
   * @param {import('../rigid/registry.js').Registry} registry
   * @param {number} id
   * @internal
   */
  constructor(registry, id) {
    super(registry, id, 'robot');
    const { drivetrain, intake, shooter, turret, hood } = this.getConfig();
    const { arm, elevator, climber } = stateOf(this);
    /** @type {(first: number, length: number) => readonly Motor[]} */
    const motors = (first, length) =>
      Object.freeze(Array.from({ length }, (_, i) => new Motor(registry, id, first + i)));
    /**
     * The chassis.
     * @readonly
     */
    this.body = registry.body(id);
    /**
     * A swerve's go front left, front right, back left, back right; a tank's go left, right.
     * @readonly
     */
    this.driveMotors = motors(abi.MOTOR_DRIVE, drivetrain === 'swerve' ? 4 : 2);
    /**
     * In the same order; a tank has none.
     * @readonly
     */
    this.steerMotors = motors(abi.MOTOR_STEER, drivetrain === 'swerve' ? 4 : 0);
    /**
     * If it has one.
     * @readonly
     */
    this.intake = intake && new Intake(registry, id, 'robot');
    /**
     * If it has one.
     * @readonly
     */
    this.shooter = shooter && new Shooter(registry, id, abi.MOTOR_SHOOTER);
    /**
     * If it has one. Its position is its angle to the left of the shooter's `yaw`.
     * @readonly
     */
    this.turret = turret && new Motor(registry, id, abi.MOTOR_TURRET);
    /**
     * If it has one. Its position is its angle above the shooter's `pitch`.
     * @readonly
     */
    this.hood = hood && new Motor(registry, id, abi.MOTOR_HOOD);
    this.#arm = arm ? new Mechanism(registry, id, abi.MOTOR_ARM, arm) : undefined;
    this.#elevator = elevator ? new Mechanism(registry, id, abi.MOTOR_ELEVATOR, elevator) : undefined;
    this.#climber = climber ? new Mechanism(registry, id, abi.MOTOR_CLIMBER, climber) : undefined;
  }

  /** If it has one, whose body was not removed. Its position is its angle above forward. */
  get arm() {
    return this.#arm?.body.isRemoved() ? undefined : this.#arm;
  }

  /** If it has one, whose body was not removed. */
  get elevator() {
    return this.#elevator?.body.isRemoved() ? undefined : this.#elevator;
  }

  /** If it has one, whose body was not removed. Its position is how far its hook is raised. */
  get climber() {
    return this.#climber?.body.isRemoved() ? undefined : this.#climber;
  }

  // ---- Driving

  /**
   * WPILib's ChassisSpeeds, scaled down to what the wheels can do. What is left out is zero, and a tank ignores vy.
   * @param {Partial<ChassisSpeeds>} speeds In the robot's frame.
   * @param {{ fieldRelative?: boolean }} [options] Or in the floor's, by the heading of its odometry.
   */
  drive(speeds, options) {
    const { vx = 0, vy = 0, omega = 0 } = checkOptions('drive', speeds, ['vx', 'vy', 'omega']);
    const { fieldRelative = false } = checkOptions('drive', options, ['fieldRelative']);
    const checked = {
      vx: checkNumber('vx', vx, SPEED),
      vy: checkNumber('vy', vy, SPEED),
      omega: checkNumber('omega', omega, SPEED),
    };
    const frame = Number(checkBoolean('fieldRelative', fieldRelative));
    callOn(this, 'command', 'mg_robot_drive', encode(abi.SPEEDS, checked), frame);
    return this;
  }

  /** @param {{ drive?: ArrayLike<number>, steer?: ArrayLike<number> }} volts One for each motor. */
  setVoltages(volts) {
    const { drive, steer } = checkOptions('setVoltages', volts, ['drive', 'steer']);
    /** @type {(name: string, given: ArrayLike<number> | undefined, motors: readonly Motor[]) => [Motor, number][]} */
    const paired = (name, given, motors) => {
      if (given === undefined) return [];
      if (given?.length !== motors.length) throw invalid(name, given, `an array of ${motors.length}`);
      return motors.map((motor, i) => [motor, checkNumber(`${name}[${i}]`, given[i], OFFSET)]);
    };
    const commands = [...paired('drive', drive, this.driveMotors), ...paired('steer', steer, this.steerMotors)];
    for (const [motor, voltage] of commands) motor.setVoltage(voltage);
    return this;
  }

  /** Puts the drivetrain in neutral. */
  stop() {
    for (const motor of [...this.driveMotors, ...this.steerMotors]) motor.setVoltage(0);
    return this;
  }

  /**
   * Follows a trajectory from its start, under feedback, and then holds its end pose. It does not move the robot there
   * first: `setPose(trajectory.startPose)` does.
   * @param {import('./plans.js').Followable} trajectory
   * @param {{ feedback?: 'odometry' | 'truth' }} [options] The truth stands for perfect vision.
   */
  follow(trajectory, options) {
    explained(() => callOn(this, 'command', 'mg_robot_follow', ...encodeTrajectory(trajectory, options)), {
      CONFLICT: 'A tank cannot follow a swerve trajectory.',
    });
    return this;
  }

  /**
   * How well it keeps to its trajectory.
   * @returns {Tracking | undefined} Nothing unless it is following a trajectory.
   */
  getTracking() {
    if (this.control !== 'trajectory') return undefined;
    return abi.TRACKING.read(callOn(this, 'query', 'mg_robot_get_tracking'));
  }

  /**
   * Plays by itself, until its drivetrain is given another command. It drives out along the `route`, gathers in the
   * `area` until it is full or `patience` runs out, comes back, and shoots at the `target` from the route's start. It
   * backs off when it is stuck. It sees the true field, not its sensors' estimate.
   * @param {import('./plans.js').Routine} routine
   */
  play(routine) {
    explained(() => callOn(this, 'command', 'mg_robot_play', ...encodeRoutine(routine)), {
      NOT_FOUND: 'A robot needs an intake and a shooter to play.',
    });
    return this;
  }

  /** What commands its drivetrain. */
  get control() {
    return stateOf(this).control;
  }

  // ---- The truth

  /**
   * Where it truly is.
   * @returns {Pose2d}
   */
  getPose2d() {
    return stateOf(this).pose;
  }

  /**
   * Sets it down upright and at rest, and tells its odometry.
   * @param {Placement} pose
   */
  setPose(pose) {
    callOn(this, 'command', 'mg_robot_place', encode(abi.FLOOR_SPOT, checkPlacement('pose', pose)));
    return this;
  }

  /**
   * How it truly moves.
   * @returns {ChassisSpeeds} In its own frame.
   */
  getSpeeds() {
    return stateOf(this).speeds;
  }

  /** A positive pitch lowers the nose, and a positive roll raises the left side. */
  getTilt() {
    return stateOf(this).tilt;
  }

  /**
   * Each wheel, as of the last tick.
   * @returns {WheelState[]} From front to back, left before right.
   */
  getWheels() {
    const length = stateOf(this).wheelCount;
    return Array.from({ length }, (_, i) => abi.WHEEL_STATE.read(callOn(this, 'query', 'mg_robot_get_wheel', i)));
  }

  /** The lowest voltage is that since the robot was last placed. */
  getBattery() {
    const { voltage, current, lowestVoltage, brownedOut } = stateOf(this);
    return { voltage, current, lowestVoltage, brownedOut };
  }

  // ---- What its sensors make of it

  /**
   * Where its encoders and gyro say that it is.
   * @returns {Pose2d}
   */
  getOdometry() {
    return stateOf(this).odometry;
  }

  /**
   * Tells its odometry where it is, and moves nothing.
   * @param {Pose2d} pose
   */
  resetOdometry(pose) {
    callOn(this, 'command', 'mg_robot_reset_odometry', encode(abi.POSE2, checkPlacement('pose', pose).pose));
    return this;
  }

  /** The heading counts whole turns. */
  getGyro() {
    return stateOf(this).gyro;
  }

  // ---- Its build

  /** Its whole description, as it is now. */
  getConfig() {
    return readRobotConfig(callOn(this, 'query', 'mg_robot_get_def'));
  }

  /**
   * Changes it as it runs. Its drivetrain, its set of parts, and the place and size of a mechanism are fixed.
   * @param {Changes<RobotConfig>} changes
   */
  configure(changes) {
    const def = encodeRobotConfig(checkRobotConfig(withChanges(this.getConfig(), changes)));
    const fixed = "drivetrain, wheelsPerSide, parts, intake.mount, and its mechanisms' position and size";
    explained(() => callOn(this, 'command', 'mg_robot_configure', def), {
      CONFLICT: () => `A robot's ${fixed} are fixed: add another robot to change them.`,
    });
    return this;
  }

  /** Whether it, or its chassis, has left its world. */
  isRemoved() {
    return !exists(this, 'mg_robot_get_state');
  }
}
