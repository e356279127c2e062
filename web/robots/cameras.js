/** @import { SimWorld } from 'mangonel' */
/** @import { Stage } from '../common/stage.js' */
import { Box2, MathUtils, Vector2, Vector3 } from 'three';
import { FIELD } from './match.js';

const NAMES = /** @type {const} */ (['Chase', 'Overhead', 'Station']);
const CHASE = { behind: 3.3, above: 2.1, ahead: 2 };
/** Where it goes to see over a hub, in so many steps; and how quickly it goes there and comes back, per second. */
const PERCH = { behind: 0.2, above: 4.2, steps: 10, rise: 12, fall: 2 };
/** The parts that are tall and solid enough to hide a robot. */
const SCREENS = new Set(FIELD.parts.filter(({ kind }) => kind === 'hub' || kind === 'funnel').map(({ name }) => name));
/** Metres from the robot's origin: the near corners of its bumpers, which the chase camera keeps in sight. */
const CORNER = { back: 0.38, out: 0.38, up: 0.08 };
const MIDDLE = new Vector3(FIELD.length / 2, FIELD.width / 2, 0);
/** A tall driver, behind the left window of the blue wall. */
const STATION = new Vector3(-0.3, 6.9, 1.68);
/** Their twin, behind the red wall. */
const RED_STATION = new Vector3(FIELD.length - STATION.x, FIELD.width - STATION.y, STATION.z);
/** How quickly the chase camera swings in behind the robot, per second. */
const SWING_RATE = 3.5;
/** The most radians by which the driver at the station looks away from their robot, towards the middle of the field. */
const GLANCE = 0.22;
/** In metres: the overhead camera's height, and the floor that it shows round the field. */
const [OVERHEAD_HEIGHT, MARGIN] = [26, 0.8];

/** @type {(halfWidth: number, below: number, above: number) => Box2} */
const boxOf = (halfWidth, below, above) => new Box2(new Vector2(-halfWidth, -below), new Vector2(halfWidth, above));

/**
 * Where the chase camera stands, and what it looks at.
 * @type {(robot: Vector3, way: Vector3, lift: number) => { from: Vector3, at: Vector3 }}
 */
function chasing(robot, way, lift) {
  const behind = MathUtils.lerp(CHASE.behind, PERCH.behind, lift);
  const from = robot
    .clone()
    .addScaledVector(way, -behind)
    .setZ(MathUtils.lerp(CHASE.above, PERCH.above, lift));
  // It rises rather than go behind an alliance wall.
  const inside = MathUtils.clamp(from.x, 0.1, FIELD.length - 0.1);
  const squeeze = Math.abs(from.x - inside);
  from.set(inside, from.y, from.z + 0.3 * squeeze);
  const ahead = CHASE.ahead * Math.max(0, (behind - squeeze) / CHASE.behind) ** 2;
  return {
    from,
    at: robot
      .clone()
      .addScaledVector(way, ahead)
      .setZ(0.45 + robot.z),
  };
}

/** @type {(world: SimWorld, robot: Vector3, way: Vector3, eye: Vector3) => boolean} */
const isHidden = (world, robot, way, eye) =>
  [-CORNER.out, CORNER.out].some((out) => {
    const origin = new Vector3(-way.y * out, way.x * out, CORNER.up).add(robot).addScaledVector(way, -CORNER.back);
    const direction = eye.clone().sub(origin);
    const hits = world.raycastAll({ origin, direction, maxDistance: direction.length(), types: ['static'] });
    return hits.some(({ body }) => SCREENS.has(body.name ?? ''));
  });

/** Three ways to look at the match. */
export class Cameras {
  #stage;
  #camera;
  #index = 0;
  /** The view and the window's orientation for which the lens is set. */
  #lensSetFor = '';
  /** @type {number | undefined} */
  #heading;
  /** How far the chase camera has gone to its perch, from 0 to 1. */
  #lift = 0;
  /** Whether the driver stands behind the red wall. */
  isRed = false;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#camera = Object.assign(stage.camera, { near: 0.2, far: 200 });
  }

  get #isWide() {
    return this.#camera.aspect >= 1;
  }

  get name() {
    return NAMES[this.#index];
  }

  /** The heading that is up on the screen; nothing where that follows the robot. */
  get facing() {
    if (this.name === 'Chase') return undefined;
    if (this.name === 'Station') return this.isRed ? Math.PI : 0;
    return this.#isWide ? Math.PI / 2 : 0;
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
   * @param {SimWorld} world
   * @param {Vector3} robot
   * @param {number} heading
   * @param {number} seconds Since the last frame.
   */
  follow(world, robot, heading, seconds) {
    this.#camera.up.set(0, 0, 1);
    if (this.name === 'Chase') this.#chase(world, robot, heading, seconds);
    else if (this.name === 'Overhead') this.#lookDown();
    else this.#watch(robot);
    this.#setLens();
  }

  /** Keeps the field clear of the panels from overhead, and otherwise the robot and what is round it. */
  #setLens() {
    const setFor = `${this.name} ${this.#isWide}`;
    if (setFor === this.#lensSetFor) return;
    this.#lensSetFor = setFor;
    const [long, short] = [FIELD.length, FIELD.width].map((metres) => (metres / 2 + MARGIN) / OVERHEAD_HEIGHT);
    const { subject, fieldOfView } = {
      Chase: { subject: boxOf(0.36, 0.42, 0.25), fieldOfView: 62 },
      Overhead: { subject: this.#isWide ? boxOf(long, short, short) : boxOf(short, long, long), fieldOfView: 20 },
      Station: { subject: boxOf(0.42, 0.4, 0.22), fieldOfView: 56 },
    }[this.name];
    this.#stage.lens.keepInView(subject, fieldOfView);
  }

  /** @type {(from: Vector3, at: Vector3) => void} */
  #look(from, at) {
    this.#camera.position.copy(from);
    this.#camera.lookAt(at);
  }

  /** @type {(world: SimWorld, robot: Vector3, heading: number, seconds: number) => void} */
  #chase(world, robot, heading, seconds) {
    const isCut = this.#heading === undefined;
    const lag = heading - (this.#heading ?? heading);
    this.#heading = heading - Math.atan2(Math.sin(lag), Math.cos(lag)) * Math.exp(-SWING_RATE * seconds);
    const way = new Vector3(Math.cos(this.#heading), Math.sin(this.#heading), 0);
    let steps = 0;
    while (steps < PERCH.steps && isHidden(world, robot, way, chasing(robot, way, steps / PERCH.steps).from)) steps++;
    const lift = steps / PERCH.steps;
    this.#lift = isCut ? lift : MathUtils.damp(this.#lift, lift, lift > this.#lift ? PERCH.rise : PERCH.fall, seconds);
    const { from, at } = chasing(robot, way, this.#lift);
    this.#look(from, at);
  }

  /** @param {Vector3} robot */
  #watch(robot) {
    const eye = this.isRed ? RED_STATION : STATION;
    const play = MIDDLE.clone().lerp(robot, 0.6).setZ(0.4);
    const [toRobot, toPlay] = [robot, play].map((point) => point.clone().sub(eye).normalize());
    this.#look(eye, toRobot.lerp(toPlay, Math.min(1, GLANCE / toRobot.angleTo(toPlay))).add(eye));
  }

  #lookDown() {
    this.#camera.up.set(Number(!this.#isWide), Number(this.#isWide), 0);
    this.#look(MIDDLE.clone().setZ(OVERHEAD_HEIGHT), MIDDLE);
  }
}
