// Which AprilTags a camera can read: those that face it, are near enough, and are wholly in its view and unhidden.
import { checkPose, checkRotation, lengthOf } from '../../rigid/geometry.js';
import { checkList } from '../../robot/plans.js';
import { checkNumber, checkObject } from '../../runtime/checks.js';
import { functions } from '../../runtime/wasm.js';
import { carried, dot, frameOf, into, minus, outOf } from './frames.js';
import { isAnyBlocked } from './sight-lines.js';

/** @import { SimBody } from '../../rigid/body.js' */
/** @import { Vector } from '../../runtime/checks.js' */
/** @import { WholeCamera } from './cameras.js' */
/** @import { Frame } from './frames.js' */
/** @typedef {{ tags: readonly { ID: number, pose: import('../../rigid/geometry.js').PoseLike }[] }} Layout */
/** @typedef {{ id: number, frame: Frame, corners: Vector[], sightPoints: Vector[] }} Tag */
/**
 * @typedef {object} Sighting
 * @property {number} id
 * @property {number} yaw Radians to the left of the camera's axis.
 * @property {number} pitch Radians above it.
 * @property {number} area Its share of the picture.
 * @property {number} distance From the camera.
 * @property {number} robotDistance From the robot's origin.
 * @property {Vector} position On the field.
 */

const MOST_TAGS = 1000;
/** Metres: half the side of a tag's black square. */
const HALF_SIDE = 0.1651 / 2;
/** Metres before a tag at which a line of sight ends, so that what the tag is fixed to does not hide it. */
const STANDOFF = 0.02;
/** The cosine of 75°. A tag that is seen more nearly edge on cannot be read. */
const LEAST_FACING = 0.2588;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/**
 * @param {Layout} layout
 * @returns {Tag[]}
 */
export function checkLayout(layout) {
  checkObject('layout', layout);
  return Array.from(checkList('layout.tags', layout.tags, MOST_TAGS, 0), (tag, i) => {
    const id = checkNumber(`layout.tags[${i}].ID`, tag?.ID, { min: 0, max: 1e6, integer: true });
    const { translation, rotation } = checkPose(`layout.tags[${i}].pose`, tag.pose);
    // A spread would give the vector another shape than the rest have, which slows all their arithmetic.
    const { x, y, z = 0 } = translation;
    const frame = frameOf({ x, y, z }, rotation);
    /** @param {number} ahead */
    const square = (ahead) =>
      CORNERS.map(([left, up]) => outOf(frame, { x: ahead, y: left * HALF_SIDE, z: up * HALF_SIDE }));
    return { id, frame, corners: square(0), sightPoints: square(STANDOFF) };
  });
}

export class Lens {
  #range;
  #mount;
  /** Of the picture, at a metre's depth. */
  #halfWidth;
  #halfHeight;

  /** @param {WholeCamera} camera */
  constructor({ position, roll, pitch, yaw, horizontalFov, verticalFov, range }) {
    const { mg_wasm_sin: sin, mg_wasm_cos: cos } = functions();
    this.#range = range;
    this.#mount = frameOf(position, checkRotation('rotation', { roll, pitch: -pitch, yaw }));
    this.#halfWidth = sin(horizontalFov / 2) / cos(horizontalFov / 2);
    this.#halfHeight = sin(verticalFov / 2) / cos(verticalFov / 2);
  }

  /**
   * @param {SimBody} chassis That carries it, and is never in its way.
   * @param {import('../../rigid/geometry.js').Pose3d} pose The chassis's.
   * @param {readonly Tag[]} tags
   * @returns {Sighting[]} The largest first.
   */
  look(chassis, { translation, rotation }, tags) {
    const eye = carried(frameOf(translation, rotation), this.#mount);
    const { origin } = eye;
    const { mg_wasm_atan2: atan2 } = functions();
    const sightings = [];
    for (const { id, frame, corners, sightPoints } of tags) {
      const back = minus(origin, frame.origin);
      const distance = lengthOf(back);
      if (distance > this.#range || dot(back, frame.axes[0]) <= LEAST_FACING * distance) continue;
      const middle = into(eye, frame.origin);
      if (!this.#isInView(middle)) continue;
      const area = this.#areaOf(corners.map((corner) => into(eye, corner)));
      if (area === 0 || isAnyBlocked(chassis, origin, sightPoints)) continue;
      const yaw = atan2(middle.y, middle.x);
      const pitch = atan2(middle.z, middle.x);
      const robotDistance = lengthOf(minus(frame.origin, translation));
      sightings.push({ id, yaw, pitch, area, distance, robotDistance, position: { ...frame.origin } });
    }
    return sightings.sort((a, b) => b.area - a.area);
  }

  /** @param {Vector} point In the camera's frame. */
  #isInView({ x, y, z }) {
    return Math.abs(y) < x * this.#halfWidth && Math.abs(z) < x * this.#halfHeight;
  }

  /**
   * The share of the picture within four corners; zero if any is outside it.
   * @param {Vector[]} corners In the camera's frame.
   */
  #areaOf(corners) {
    if (!corners.every((corner) => this.#isInView(corner))) return 0;
    const [a, b, c, d] = corners.map(({ x, y, z }) => ({ u: y / x, v: z / x }));
    const area = Math.abs((c.u - a.u) * (d.v - b.v) - (c.v - a.v) * (d.u - b.u)) / 2;
    return area / (4 * this.#halfWidth * this.#halfHeight);
  }
}
