/** @import { PerspectiveCamera } from 'three' */
import { MathUtils, Vector3 } from 'three';
import { FIELD } from './match.js';

const NAMES = ['Chase', 'Overhead', 'Station'];
const CHASE = { behind: 3.3, above: 2.1, ahead: 2, fieldOfView: 62 };
/** A tall driver, behind the left window of the blue wall. */
const STATION = new Vector3(-0.3, 6.9, 1.68);
/** How quickly the chase camera swings in behind the robot, per second. */
const SWING_RATE = 3.5;
/** Metres of floor that the overhead camera shows round the field. */
const MARGIN = 2.2;
/** Of a wide window, which the figures cover. */
const PANEL_SHARE = 0.19;

/** Three ways to look at the match. */
export class Cameras {
  #camera;
  #index = 0;
  /** @type {number | undefined} */
  #heading;

  /** @param {PerspectiveCamera} camera */
  constructor(camera) {
    this.#camera = camera;
    Object.assign(camera, { near: 0.2, far: 200 });
  }

  get name() {
    return NAMES[this.#index];
  }

  /** The heading that is up on the screen; nothing where that follows the robot. */
  get facing() {
    if (this.name === 'Chase') return undefined;
    return this.name === 'Overhead' && this.#camera.aspect >= 1 ? Math.PI / 2 : 0;
  }

  next() {
    this.#index = (this.#index + 1) % NAMES.length;
    this.cut();
  }

  /** Has the chase camera jump to its place. */
  cut() {
    this.#heading = undefined;
  }

  /**
   * @param {Vector3} robot
   * @param {number} heading
   * @param {number} seconds Since the last frame.
   */
  follow(robot, heading, seconds) {
    const camera = this.#camera;
    camera.up.set(0, 0, 1);
    if (this.name === 'Chase') this.#chase(robot, heading, seconds);
    else if (this.name === 'Overhead') this.#lookDown();
    else this.#look(STATION, new Vector3(FIELD.length / 2, FIELD.width / 2, 0).lerp(robot, 0.6).setZ(0.4), 56);
    camera.updateProjectionMatrix();
  }

  /** @type {(from: Vector3, at: Vector3, fieldOfView: number) => void} */
  #look(from, at, fieldOfView) {
    this.#camera.position.copy(from);
    this.#camera.lookAt(at);
    // An upright phone would otherwise see only a sliver.
    this.#camera.fov = this.#camera.aspect < 1 && this.name !== 'Overhead' ? 1.4 * fieldOfView : fieldOfView;
  }

  /** @type {(robot: Vector3, heading: number, seconds: number) => void} */
  #chase(robot, heading, seconds) {
    const lag = heading - (this.#heading ?? heading);
    this.#heading = heading - Math.atan2(Math.sin(lag), Math.cos(lag)) * Math.exp(-SWING_RATE * seconds);
    const way = new Vector3(Math.cos(this.#heading), Math.sin(this.#heading), 0);
    const from = robot.clone().addScaledVector(way, -CHASE.behind).setZ(CHASE.above);
    // It rises rather than go behind an alliance wall.
    const inside = MathUtils.clamp(from.x, 0.1, FIELD.length - 0.1);
    const squeeze = Math.abs(from.x - inside);
    from.set(inside, from.y, from.z + 0.3 * squeeze);
    const ahead = CHASE.ahead * Math.max(0, 1 - squeeze / CHASE.behind) ** 2;
    this.#look(from, robot.clone().addScaledVector(way, ahead).setZ(0.45), CHASE.fieldOfView);
  }

  #lookDown() {
    const FIELD_OF_VIEW = 30;
    const { aspect } = this.#camera;
    const [across, along] = aspect >= 1 ? [FIELD.length, FIELD.width] : [FIELD.width, FIELD.length];
    const covered = aspect >= 1 ? PANEL_SHARE : 0;
    const span = Math.max(along + 2 * MARGIN, (across + MARGIN) / (1 - covered) / aspect);
    const middle = new Vector3(FIELD.length / 2 + (covered * span * aspect) / 2, FIELD.width / 2, 0);
    this.#camera.up.set(Number(aspect < 1), Number(aspect >= 1), 0);
    this.#look(middle.clone().setZ(span / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2))), middle, FIELD_OF_VIEW);
  }
}
