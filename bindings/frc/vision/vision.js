import { SimWorld } from '../../rigid/world.js';
import { stateOf } from '../../robot/parts.js';
import { checkBoolean, checkOptions, invalid } from '../../runtime/checks.js';
import { checkRobot } from '../links/devices.js';
import { wrapped } from '../planning/plane.js';
import { checkCameras } from './cameras.js';
import { checkLayout, Lens } from './sight.js';

/** @import { Pose2d } from '../../rigid/geometry.js' */
/** @import { Robot } from '../../robot/robot.js' */
/** @import { Camera, WholeCamera } from './cameras.js' */
/** @import { Layout, Sighting } from './sight.js' */
/**
 * @typedef {object} CameraFrame
 * @property {string} camera Its name.
 * @property {number} time The world's, when it was taken.
 * @property {number} latency Seconds from then until it was given.
 * @property {Sighting[]} tags The largest first.
 * @property {Pose2d} [pose] Where the robot then was, with noise. There is none without a tag.
 * @property {{ position: number, heading: number }} [deviation] The standard deviations of that noise.
 * @property {Pose2d} truth The same without noise.
 */
/** @typedef {{ frame: CameraFrame, due: number, odometry: Pose2d }} Pending `odometry` is as of the frame's time. */

/** Seconds: less than any tick, and more than rounding. */
const INSTANT = 1e-9;
/** The standard deviations that odometry is trusted to. A frame that is as good takes out half of its error. */
const TRUST = { position: 0.01, heading: 0.002 };
/** m/s and rad/s. Odometry that seems to have moved faster was reset. */
const FASTEST = { position: 10, heading: 30 };

/** @type {(time: number, camera: WholeCamera) => number} */
const framesBy = (time, { frameRate }) => Math.floor((time + INSTANT) * frameRate);

/** @param {number} bits */
function mixed(bits) {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/**
 * Nearly normal, as the sum of twelve even draws. It follows from its keys alone, so a copy of a world has the same.
 * @param {number[]} keys
 */
function noise(...keys) {
  const start = keys.reduce((bits, key) => mixed(bits + mixed(key + 1)), 0);
  let sum = -6;
  for (let draw = 1; draw <= 12; draw++) sum += mixed(start + draw * 0x9e3779b9) / 2 ** 32;
  return sum;
}

/** @type {(vision: Vision) => Robot} */
export let robotOf;

/** A robot's cameras, which see a field's AprilTags and tell from them where the robot is. */
export class Vision {
  #world;
  #robot;
  #tags;
  #cameras;
  #corrects;
  /** @type {Pending[]} */
  #pending = [];
  /** As of the last update. */
  #last;

  static {
    robotOf = (vision) => vision.#robot;
  }

  /**
   * @param {SimWorld} world With z up.
   * @param {Robot} robot
   * @param {object} options
   * @param {Layout} options.layout The tags, as WPILib's JSON has them.
   * @param {readonly Camera[]} options.cameras As a robot file has them.
   * @param {boolean} [options.correctOdometry] Whether each frame draws the robot's odometry towards what it saw.
   */
  constructor(world, robot, options) {
    const known = ['layout', 'cameras', 'correctOdometry'];
    const { layout, cameras, correctOdometry = false } = checkOptions('Vision', options, known);
    if (!(world instanceof SimWorld)) throw invalid('world', world, 'a SimWorld');
    if (!world.getRobots().includes(checkRobot(robot))) throw invalid('robot', robot, 'a robot of that world');
    this.#world = world;
    this.#robot = robot;
    this.#tags = checkLayout(/** @type {Layout} */ (layout));
    this.#cameras = checkCameras(cameras).map((camera) => ({ camera, lens: new Lens(camera) }));
    this.#corrects = checkBoolean('correctOdometry', correctOdometry);
    this.#last = { time: world.time, odometry: robot.getOdometry() };
  }

  /** The names of its cameras. */
  get names() {
    return this.#cameras.map(({ camera }) => camera.name);
  }

  /**
   * Takes the frames that are due. Call it just after each tick.
   * @returns {CameraFrame[]} Those whose latency has now passed, oldest first.
   */
  update() {
    const { time } = this.#world;
    const { pose: truth, odometry } = stateOf(this.#robot);
    if (this.#wasMoved(time, odometry)) this.#pending = [];
    let carrier;
    for (const [index, { camera, lens }] of this.#cameras.entries()) {
      if (framesBy(time, camera) <= framesBy(this.#last.time, camera)) continue;
      carrier ??= this.#robot.body.getPose();
      const tags = lens.look(this.#robot.body, carrier, this.#tags);
      const frame = { camera: camera.name, time, latency: 0, tags, truth: { ...truth } };
      if (tags.length > 0) Object.assign(frame, this.#estimate(frame, camera, index));
      this.#pending.push({ frame, due: time + camera.latency, odometry });
    }
    this.#last = { time, odometry };
    const arrived = this.#pending.filter(({ due }) => due <= time + INSTANT);
    for (const each of arrived) {
      each.frame.latency = time - each.frame.time;
      if (this.#corrects) this.#correct(each);
    }
    if (this.#last.odometry !== odometry) this.#robot.resetOdometry(this.#last.odometry);
    this.#pending = this.#pending.filter((each) => !arrived.includes(each));
    return arrived.map(({ frame }) => frame);
  }

  /**
   * Whether the robot was placed, its odometry reset or its world restored: frames from before that would mislead.
   * @type {(time: number, odometry: Pose2d) => boolean}
   */
  #wasMoved(time, { x, y, heading }) {
    const { odometry: was, time: then } = this.#last;
    return (
      Math.max(Math.abs(x - was.x), Math.abs(y - was.y)) > FASTEST.position * (time - then) ||
      Math.abs(wrapped(heading - was.heading)) > FASTEST.heading * (time - then)
    );
  }

  /** @type {(frame: CameraFrame, camera: WholeCamera, index: number) => Pick<CameraFrame, 'pose' | 'deviation'>} */
  #estimate({ tags, truth }, { seed, positionNoise, headingNoise }, index) {
    const [{ body }, { tick }] = [this.#robot, this.#world];
    const distance = tags.reduce((sum, tag) => sum + tag.distance, 0) / tags.length;
    const growth = (distance * distance) / Math.sqrt(tags.length);
    const deviation = { position: positionNoise * growth, heading: headingNoise * growth };
    const [x, y, heading] = [0, 1, 2].map((axis) => noise(seed, body.id, index, tick, axis));
    const pose = {
      x: truth.x + x * deviation.position,
      y: truth.y + y * deviation.position,
      heading: wrapped(truth.heading + heading * deviation.heading),
    };
    return { pose, deviation };
  }

  /**
   * A frame is compared with the odometry of its own time, so that its latency does not drag the robot back.
   * @param {Pending} pending
   */
  #correct({ frame: { pose, deviation }, odometry: then }) {
    if (!pose || !deviation) return;
    const share = TRUST.position / (TRUST.position + deviation.position);
    const turn = (wrapped(pose.heading - then.heading) * TRUST.heading) / (TRUST.heading + deviation.heading);
    /** @type {(odometry: Pose2d) => Pose2d} */
    const shifted = ({ x, y, heading }) => ({
      x: x + share * (pose.x - then.x),
      y: y + share * (pose.y - then.y),
      heading: heading + turn,
    });
    for (const each of [this.#last, ...this.#pending]) each.odometry = shifted(each.odometry);
  }
}
