import { lengthOf } from '../../rigid/geometry.js';
import { invalid } from '../../runtime/checks.js';
import { complainTo, NetworkTablesClient } from '../network-tables.js';
import { wrapped } from '../planning/plane.js';
import { minus } from './frames.js';
import { robotOf, Vision } from './vision.js';

/** @import { Pose2d } from '../../rigid/geometry.js' */
/** @import { Sighting } from './sight.js' */
/** @import { CameraFrame } from './vision.js' */

const DEGREES = 180 / Math.PI;
const PERCENT = 100;

/** @type {(tags: Sighting[], of: (tag: Sighting) => number) => number} */
const meanOf = (tags, of) => tags.reduce((sum, tag) => sum + of(tag) / tags.length, 0);

/**
 * A Limelight's tx is to the right, and its areas are percentages.
 * @param {Sighting} tag
 */
const targetOf = ({ id, yaw, pitch, area }) => ({
  tid: id,
  tx: -yaw * DEGREES,
  ty: pitch * DEGREES,
  ta: area * PERCENT,
});

/**
 * Eleven numbers, and seven more for each tag. No pose is solved for, so none is ambiguous.
 * @type {(frame: CameraFrame, pose: Pose2d | undefined) => number[]}
 */
function botpose({ tags, latency }, { x, y, heading } = { x: 0, y: 0, heading: 0 }) {
  const span = Math.max(0, ...tags.map((a) => Math.max(...tags.map((b) => lengthOf(minus(a.position, b.position))))));
  const means = [meanOf(tags, (tag) => tag.distance), meanOf(tags, (tag) => tag.area * PERCENT)];
  const each = tags.flatMap((tag) => [...Object.values(targetOf(tag)), tag.distance, tag.robotDistance, 0]);
  return [x, y, 0, 0, 0, heading * DEGREES, 1000 * latency, tags.length, span, ...means, ...each];
}

/**
 * MegaTag2 takes the program's heading on trust, so an error in that swings the robot about the tags.
 * @type {(frame: CameraFrame, error: number) => Pose2d | undefined}
 */
function givenHeading({ pose, truth, tags }, error) {
  if (!pose) return undefined;
  const [x, y] = [meanOf(tags, (tag) => tag.position.x), meanOf(tags, (tag) => tag.position.y)];
  const [cos, sin] = [Math.cos(error), Math.sin(error)];
  return {
    x: x + cos * (pose.x - x) - sin * (pose.y - y),
    y: y + sin * (pose.x - x) + cos * (pose.y - y),
    heading: wrapped(truth.heading + error),
  };
}

/** Gives a robot program what its cameras see, in the NetworkTables topics of a Limelight of each one's name. */
export class LimelightLink {
  #client;
  #vision;
  /** @type {Map<string, { heartbeat: number, isRefused: boolean }>} */
  #tables = new Map();

  /**
   * @param {NetworkTablesClient} client
   * @param {Vision} vision
   */
  constructor(client, vision) {
    if (!(client instanceof NetworkTablesClient)) throw invalid('client', client, 'a NetworkTablesClient');
    if (!(vision instanceof Vision)) throw invalid('vision', vision, 'a Vision');
    this.#client = client;
    this.#vision = vision;
    for (const name of vision.names) client.subscribe(`/${name}/robot_orientation_set`);
  }

  /**
   * Updates its `Vision`, and publishes the frames which that gives. Call it just after each tick.
   * @returns {CameraFrame[]} Those frames.
   */
  publish() {
    const frames = this.#vision.update();
    for (const frame of frames) {
      const table = this.#tables.get(frame.camera) ?? { heartbeat: 0, isRefused: false };
      this.#tables.set(frame.camera, table);
      const [largest] = frame.tags;
      const target = largest ? targetOf(largest) : { tid: -1, tx: 0, ty: 0, ta: 0 };
      const numbers = { ...target, tv: largest ? 1 : 0, tl: 1000 * frame.latency, cl: 0, hb: ++table.heartbeat };
      for (const [key, value] of Object.entries(numbers)) this.#client.set(`/${frame.camera}/${key}`, 'double', value);
      const error = this.#toldHeading(frame.camera, table) - robotOf(this.#vision).getPose2d().heading;
      this.#client.set(`/${frame.camera}/botpose_wpiblue`, 'double[]', botpose(frame, frame.pose));
      this.#client.set(`/${frame.camera}/botpose_orb_wpiblue`, 'double[]', botpose(frame, givenHeading(frame, error)));
    }
    return frames;
  }

  /**
   * In radians. It is zero until the program tells one.
   * @param {string} camera
   * @param {{ isRefused: boolean }} table
   */
  #toldHeading(camera, table) {
    const topic = `/${camera}/robot_orientation_set`;
    const value = this.#client.get(topic)?.value ?? [0];
    const degrees = Array.isArray(value) && Number.isFinite(value[0]) ? value[0] : undefined;
    const wasRefused = table.isRefused;
    table.isRefused = degrees === undefined;
    if (table.isRefused && !wasRefused)
      complainTo(this.#client, `${topic} was refused: it must be an array that starts with the yaw.`, undefined);
    return (degrees ?? 0) / DEGREES;
  }
}
