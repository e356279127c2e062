import { registryOf, SimWorld } from '../rigid/world.js';
import { readPieces } from '../robot/parts.js';
import { checkChoice, checkNumber, checkObject, checkOptions, invalid } from '../runtime/checks.js';
import { DataLog } from './data-log.js';
import { Referee } from './game/referee.js';
import { wrapped } from './planning/plane.js';
import { REBUILT_2026 } from './rebuilt-2026.js';
import { checkString } from './values.js';

/** @import { Pose2d, Pose3d } from '../rigid/geometry.js' */
/** @import { MotorState } from '../robot/parts.js' */
/** @import { Robot } from '../robot/robot.js' */
/** @import { Vector } from '../runtime/checks.js' */
/**
 * @typedef {object} LoggedStation The state of a driver station. A `Referee`'s status is one.
 * @property {'disabled' | 'autonomous' | 'teleop' | 'test'} mode
 * @property {number} [matchTime]
 * @property {string} [gameData]
 */

/**
 * A log of a world's robots and pieces. Entries of your own can be added to it.
 *
 * Each robot has a folder, named by its `robotId`, or its name, or else `Robot`:
 *
 * | Entry | Type |
 * | --- | --- |
 * | `/Robot/Pose` | `struct:Pose3d` |
 * | `/Robot/Odometry`, `/Robot/Target` | `struct:Pose2d` |
 * | `/Robot/Speeds` | `struct:ChassisSpeeds` |
 * | `/Robot/Battery/Voltage`, `/Robot/Battery/Current`, `/Robot/Held`, `/Robot/TrackingError` | `double` |
 * | `/Robot/Battery/BrownedOut` | `boolean` |
 * | `/Robot/Drive/Voltages`, `/Robot/Drive/StatorCurrents` | `double[]` |
 * | `/Robot/Modules/States`, `/Robot/Modules/Targets`, of a swerve | `struct:SwerveModuleState[]` |
 * | `/DriverStation/Enabled`, `/DriverStation/Autonomous`, `/DriverStation/Test` | `boolean` |
 * | `/DriverStation/MatchTime` | `double` |
 * | `/DriverStation/GameSpecificMessage`, `/Match/Period` | `string` |
 * | `/Match/Red/Active`, and blue's | `boolean` |
 * | `/Match/Red/Score`, and blue's | `int64` |
 * | `/Pieces`, whenever one has moved | `struct:Translation3d[]` |
 */
export class MatchLog extends DataLog {
  #world;
  /** The field's middle, where the origin is there and the axes are turned half round. */
  #center;
  /** @type {Map<Robot, string>} */
  #folders = new Map();
  /** @type {Set<string>} */
  #started = new Set();
  /** @type {Vector[]} */
  #lastPieces = [];
  /** @type {Map<string, unknown>} */
  #lastValues = new Map();
  #referee;
  #folder;

  /**
   * @param {SimWorld} world
   * @param {object} [options]
   * @param {'blueWall' | 'center'} [options.origin] From the centre, x leads away from the red wall.
   * @param {{ length: number, width: number }} [options.field]
   * @param {Referee} [options.referee] Whose clock and score are logged too.
   * @param {string} [options.folder] For every robot, in place of its name.
   */
  constructor(world, options) {
    super();
    if (!(world instanceof SimWorld)) throw invalid('world', world, 'a SimWorld');
    const {
      origin = 'blueWall',
      field = REBUILT_2026,
      referee,
      folder,
    } = checkOptions('MatchLog', options, ['origin', 'field', 'referee', 'folder']);
    if (referee !== undefined && !(referee instanceof Referee)) throw invalid('referee', referee, 'a Referee');
    this.#referee = referee;
    this.#folder = folder === undefined ? undefined : checkString('folder', folder);
    this.#world = world;
    if (checkChoice('origin', origin, ['blueWall', 'center']) === 'center')
      this.#center = {
        x: checkNumber('field.length', field?.length) / 2,
        y: checkNumber('field.width', field.width) / 2,
      };
  }

  /** Logs the world as it is now. Call it after each tick. */
  record() {
    if (this.#referee) this.#recordMatch(this.#referee);
    for (const robot of this.#world.getRobots()) this.#recordRobot(robot);
    const pieces = readPieces(registryOf(this.#world)).map(({ position }) => position);
    const last = this.#lastPieces;
    const hasMoved = (/** @type {Vector} */ { x, y, z }, /** @type {number} */ i) =>
      x !== last[i].x || y !== last[i].y || z !== last[i].z;
    if (pieces.length !== last.length || pieces.some(hasMoved))
      this.#put(
        '/Pieces',
        'struct:Translation3d[]',
        pieces.map((each) => this.#point(each)),
      );
    this.#lastPieces = pieces;
    return this;
  }

  /**
   * Logs the state of a driver station, in a log that has no referee to take it from.
   * @param {LoggedStation} station
   */
  recordStation(station) {
    const { mode, matchTime = -1, gameData = '' } = checkObject('station', station);
    checkChoice('mode', mode, ['disabled', 'autonomous', 'teleop', 'test']);
    checkString('gameData', gameData);
    this.#putChange('/DriverStation/MatchTime', 'double', checkNumber('matchTime', matchTime));
    this.#putChange('/DriverStation/Enabled', 'boolean', mode !== 'disabled');
    this.#putChange('/DriverStation/Autonomous', 'boolean', mode === 'autonomous');
    this.#putChange('/DriverStation/Test', 'boolean', mode === 'test');
    this.#putChange('/DriverStation/GameSpecificMessage', 'string', gameData);
    return this;
  }

  /** @param {Referee} referee */
  #recordMatch(referee) {
    const [status, score] = [referee.getStatus(), referee.getScore()];
    this.recordStation(status);
    this.#putChange('/Match/Period', 'string', status.period);
    for (const [alliance, folder] of /** @type {const} */ ([
      ['red', 'Red'],
      ['blue', 'Blue'],
    ])) {
      this.#putChange(`/Match/${folder}/Active`, 'boolean', status.active[alliance]);
      this.#putChange(`/Match/${folder}/Score`, 'int64', Math.round(score[alliance].total));
    }
  }

  /** @type {(folder: string, drives: MotorState[], steers: MotorState[]) => void} */
  #recordModules(folder, drives, steers) {
    const type = 'struct:SwerveModuleState[]';
    const states = drives.map(({ velocity }, i) => ({ speed: velocity, angle: wrapped(steers[i].position) }));
    this.#put(`${folder}/Modules/States`, type, states);
    if (drives.some(({ mode }, i) => mode !== 'velocity' || steers[i].mode !== 'position')) return;
    const targets = drives.map(({ target }, i) => ({ speed: target, angle: wrapped(steers[i].target) }));
    this.#put(`${folder}/Modules/Targets`, type, targets);
  }

  /** @param {Robot} robot */
  #recordRobot(robot) {
    const folder = this.#folderOf(robot);
    const { voltage, current, brownedOut } = robot.getBattery();
    const drives = robot.driveMotors.map((motor) => motor.getState());
    const tracking = robot.getTracking();
    this.#put(`${folder}/Pose`, 'struct:Pose3d', this.#pose3d(robot.body.getPose()));
    this.#put(`${folder}/Odometry`, 'struct:Pose2d', this.#pose2d(robot.getOdometry()));
    this.#put(`${folder}/Speeds`, 'struct:ChassisSpeeds', robot.getSpeeds());
    this.#put(`${folder}/Battery/Voltage`, 'double', voltage);
    this.#put(`${folder}/Battery/Current`, 'double', current);
    this.#put(`${folder}/Battery/BrownedOut`, 'boolean', brownedOut);
    this.#put(
      `${folder}/Drive/Voltages`,
      'double[]',
      drives.map((each) => each.voltage),
    );
    this.#put(
      `${folder}/Drive/StatorCurrents`,
      'double[]',
      drives.map((each) => each.statorCurrent),
    );
    const steers = robot.steerMotors.map((motor) => motor.getState());
    if (steers.length > 0) this.#recordModules(folder, drives, steers);
    if (robot.intake) this.#put(`${folder}/Held`, 'double', robot.intake.count);
    if (!tracking) return;
    this.#put(`${folder}/Target`, 'struct:Pose2d', this.#pose2d(tracking.target));
    this.#put(`${folder}/TrackingError`, 'double', tracking.error);
  }

  /** @param {Robot} robot */
  #folderOf(robot) {
    const known = this.#folders.get(robot);
    if (known) return known;
    const base = `/${this.#folder ?? robot.body.robotId?.name ?? robot.body.name ?? 'Robot'}`;
    let folder = base;
    for (let twin = 2; this.#started.has(`${folder}/Pose`); twin++) folder = `${base}${twin}`;
    this.#folders.set(robot, folder);
    return folder;
  }

  /**
   * @param {string} name
   * @param {string} type
   * @param {unknown} value
   */
  #put(name, type, value) {
    if (!this.#started.has(name)) this.start(name, type);
    this.#started.add(name);
    this.append(name, this.#world.time, value);
  }

  /** @type {(name: string, type: string, value: boolean | number | string) => void} */
  #putChange(name, type, value) {
    if (this.#lastValues.get(name) !== value) this.#put(name, type, value);
    this.#lastValues.set(name, value);
  }

  /**
   * @template {{ x: number, y: number }} T
   * @param {T} point
   */
  #point(point) {
    return this.#center ? { ...point, x: this.#center.x - point.x, y: this.#center.y - point.y } : point;
  }

  /** @param {Pose2d} pose */
  #pose2d(pose) {
    return this.#center ? { ...this.#point(pose), heading: pose.heading + Math.PI } : pose;
  }

  /** @param {Pose3d} pose */
  #pose3d({ translation, rotation: q }) {
    return { translation: this.#point(translation), rotation: this.#center ? { x: -q.y, y: q.x, z: q.w, w: -q.z } : q };
  }
}
