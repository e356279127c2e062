import { linkOf } from '../rigid/registry.js';
import { readPieces } from '../robot/parts.js';
import { getRobots } from '../robot/roster.js';
import { checkBoolean, checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { checkRobot, MECHANISMS } from './links/devices.js';
import { arrivalOf, complainTo, NetworkTablesClient } from './network-tables.js';
import { unpackDoubles } from './structs.js';
import { checkString } from './values.js';

/** @import { Motor, MotorState } from '../robot/parts.js' */
/** @import { Robot } from '../robot/robot.js' */

/** The pieces are most of what is sent, so they go only once in so many ticks. */
const TICKS_PER_PIECES = 5;
const SETTERS = /** @type {const} */ ({ volts: 'setVoltage', velocity: 'setVelocity', position: 'setPosition' });
/** @type {(keyof MotorState)[]} */
const READINGS = ['position', 'velocity', 'rotorPosition', 'rotorVelocity', 'statorCurrent'];

/**
 * @param {unknown} value
 * @param {number} count
 * @returns {number[]} From a double, a double[] or a struct of doubles.
 */
function numbersIn(value, count) {
  const numbers = value instanceof Uint8Array ? unpackDoubles(value) : [value].flat();
  if (numbers.length !== count) throw invalid('the value', numbers, count === 1 ? 'one number' : `${count} numbers`);
  return numbers.map((each) => checkNumber('each number', each, { min: -1e4, max: 1e4 }));
}

/** Lets a robot program drive a simulated robot through NetworkTables: commands come in, and sensors go out. */
export class RobotLink {
  #client;
  #robot;
  #prefix;
  #timeout;
  /**
   * The topics whose last value was refused, so that each is complained of once.
   * @type {Set<string>}
   */
  #refused = new Set();
  /** The last value of `place`, each of which acts once. */
  #placement;
  /** Radians by which placing has turned the robot, which a real gyro would not have felt. */
  #unfeltTurn = 0;
  #publications = 0;

  /**
   * @param {NetworkTablesClient} client
   * @param {Robot} robot
   * @param {{ prefix?: string, timeout?: number }} [options] Topics are under the prefix, '/Mangonel'. A command is
   *   stale after the timeout, 0.25 s.
   */
  constructor(client, robot, options) {
    const { prefix = '/Mangonel', timeout = 0.25 } = checkOptions('RobotLink', options, ['prefix', 'timeout']);
    if (!(client instanceof NetworkTablesClient)) throw invalid('client', client, 'a NetworkTablesClient');
    this.#robot = checkRobot(robot);
    this.#timeout = checkNumber('timeout', timeout, { above: 0 });
    this.#prefix = checkString('prefix', prefix);
    this.#client = client.subscribe(`${prefix}/command/`);
    this.#placement = arrivalOf(client, `${prefix}/command/place`);
  }

  /**
   * Does `publish` and then `command`. Calling those on either side of the tick saves a tick of delay.
   * @returns {boolean} Whether the drivetrain has a fresh command.
   */
  update() {
    this.publish();
    return this.command();
  }

  /**
   * Gives the robot its commands. Call it just before each tick. Whatever has no fresh command is put in neutral.
   * @returns {boolean} Whether the drivetrain has a fresh command.
   */
  command() {
    const robot = this.#robot;
    this.#place();
    for (const name of MECHANISMS) this.#commandMotors(name, robot[name] ? [robot[name]] : []);
    const isOn = (/** @type {string} */ name) => this.#checked(name, (value) => checkBoolean('the value', value));
    if (isOn('intake')) robot.intake?.start();
    else robot.intake?.stop();
    if (isOn('release') && robot.intake?.count) robot.intake.release();
    robot.shooter?.shoot(isOn('shoot') ? 1 : 0);

    const speeds = this.#checked('speeds', (value) => numbersIn(value, 3));
    if (speeds) {
      robot.drive({ vx: speeds[0], vy: speeds[1], omega: speeds[2] });
      return true;
    }
    this.#commandMotors('steer', robot.steerMotors);
    return this.#commandMotors('drive', robot.driveMotors);
  }

  /** A value counts however late it is read, unless the server had held it from before this link. */
  #place() {
    const arrival = arrivalOf(this.#client, `${this.#prefix}/command/place`);
    if (!arrival || arrival === this.#placement) return;
    this.#placement = arrival;
    if (arrival.held / 1e6 > this.#timeout) return;
    const pose = this.#checked('place', (value) => numbersIn(value, 3), arrival.value);
    if (!pose) return;
    const before = this.#robot.getGyro().heading;
    this.#robot.setPose({ x: pose[0], y: pose[1], heading: pose[2] });
    this.#unfeltTurn += this.#robot.getGyro().heading - before;
  }

  /** @param {string} name */
  #fresh(name) {
    const latest = this.#client.get(`${this.#prefix}/command/${name}`);
    return latest && latest.age <= this.#timeout ? latest.value : undefined;
  }

  /**
   * A command that is fresh and sound.
   * @template T
   * @param {string} name
   * @param {(value: unknown) => T} check
   */
  #checked(name, check, value = this.#fresh(name)) {
    if (value === undefined) return undefined;
    try {
      const command = check(value);
      this.#refused.delete(name);
      return command;
    } catch (error) {
      if (!(error instanceof MangonelError)) throw error;
      const isNews = !this.#refused.has(name);
      this.#refused.add(name);
      if (isNews) complainTo(this.#client, `${this.#prefix}/command/${name} was refused: ${error.message}`, error);
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {readonly Motor[]} motors
   */
  #commandMotors(name, motors) {
    if (motors.length === 0) return false;
    for (const [kind, setter] of Object.entries(SETTERS)) {
      const targets = this.#checked(`${name}/${kind}`, (value) => numbersIn(value, motors.length));
      if (!targets) continue;
      for (const [i, motor] of motors.entries()) motor[setter](targets[i]);
      return true;
    }
    for (const motor of motors) motor.setVoltage(0);
    return false;
  }

  /** Publishes the sensors, the other robots and the loose pieces. Call it just after each tick. */
  publish() {
    const robot = this.#robot;
    /** @type {(name: string, type: string, value: unknown) => unknown} */
    const set = (name, type, value) => this.#client.set(`${this.#prefix}/state/${name}`, type, value);
    const { voltage, current, brownedOut } = robot.getBattery();
    const { heading, rate } = robot.getGyro();
    set('pose', 'struct:Pose3d', robot.body.getPose());
    set('odometry', 'struct:Pose2d', robot.getOdometry());
    set('speeds', 'struct:ChassisSpeeds', robot.getSpeeds());
    set('gyro/heading', 'double', heading - this.#unfeltTurn);
    set('gyro/rate', 'double', rate);
    set('battery/voltage', 'double', voltage);
    set('battery/current', 'double', current);
    set('battery/brownedOut', 'boolean', brownedOut);
    if (robot.intake) set('held', 'double', robot.intake.count);
    for (const [name, motors] of Object.entries({ drive: robot.driveMotors, steer: robot.steerMotors })) {
      const states = motors.map((motor) => motor.getState());
      if (states.length > 0)
        for (const key of READINGS)
          set(
            `${name}/${key}`,
            'double[]',
            states.map((each) => each[key]),
          );
    }
    for (const name of MECHANISMS) {
      const state = robot[name]?.getState();
      if (state) for (const key of READINGS) set(`${name}/${key}`, 'double', state[key]);
    }
    const { registry } = linkOf(robot);
    const others = getRobots(registry).filter((each) => each !== robot);
    set(
      'robots',
      'struct:Pose3d[]',
      others.map(({ body }) => body.getPose()),
    );
    if (this.#publications++ % TICKS_PER_PIECES !== 0) return;
    const loose = readPieces(registry).filter((piece) => piece.robot === 0 && piece.goal < 0);
    set(
      'pieces',
      'struct:Translation3d[]',
      loose.map(({ position }) => position),
    );
  }
}
