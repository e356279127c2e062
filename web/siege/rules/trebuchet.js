// A counterweight trebuchet of three bodies and three joints. Nothing gives its stone a velocity but the sling, so it
// is aimed as the real ones were: by the weight in its box, and by when the sling lets go.
/** @import { SimWorld, Vector } from 'mangonel' */
/** @import { Flight } from './shots.js' */
import { SiegeWorld, SimBodyBuilder } from 'mangonel';
import { ahead, bearing, facing } from '../../common/vectors.js';
import { ballOf, GRAVITY } from './shots.js';

/** @typedef {{ x: number, y: number, vx: number, vy: number }} Release The stone, forward of and above the engine. */
/** @typedef {{ weight: number, ticks: number, release: Release }} Setting */

export const STONE = { radius: 2.2, mass: 120_000 };
/** Metres forward and up from the engine's place on the ground, when it is cocked. */
export const COCKED = /** @type {const} */ ({
  axle: [0, 9],
  tip: [-6.7, 1.6],
  butt: [2, 11.2],
  box: [2, 8.8],
  stone: [1.3, STONE.radius],
});
export const [ARM, BOX] = ['trebuchet arm', 'trebuchet box'];
/** On uneven ground, the level floor along which its stone is dragged. */
const TROUGH = 'trebuchet trough';

const ARM_MASS = 150_000;
/** Kilograms, each a fifth more than the last. */
const WEIGHTS = Array.from({ length: 16 }).reduce(
  (/** @type {number[]} */ weights) => [...weights, 1.2 * weights[weights.length - 1]],
  [14 * STONE.mass],
);
const MOST_TICKS = 160;
/** Rise over run, as the stone leaves. */
const [FLATTEST, BEST_SLOPE, STEEPEST] = [-1.2, 0.35, 1.6];

/**
 * Builds it cocked. It begins to swing at once.
 * @type {(world: SimWorld, from: Vector, forward: Vector, weight: number) => void}
 */
function build(world, from, forward, weight) {
  const at = (/** @type {keyof typeof COCKED} */ part) => ahead(from, forward, COCKED[part][0], COCKED[part][1]);
  const offAxle = (/** @type {'tip' | 'butt'} */ part) => [COCKED[part][0], COCKED[part][1] - COCKED.axle[1], 0];
  /** @type {(name: string, part: 'axle' | 'box', mass: number) => SimBodyBuilder} */
  const part = (name, place, mass) =>
    new SimBodyBuilder(name).position(at(place)).rotation(facing(forward)).mass(mass).noCollision();
  const arm = world.addBody(
    part(ARM, 'axle', ARM_MASS)
      .sphereCollider(0.6, { position: offAxle('tip') })
      .sphereCollider(1, { position: offAxle('butt') }),
  );
  const box = world.addBody(part(BOX, 'box', weight).boxCollider(1.6, 1.4, 1.4));
  const stone = world.addBody(ballOf('boulder', STONE, at('stone')));
  const axis = { x: -forward.z, y: 0, z: forward.x };
  world.addJoint({ type: 'hinge', bodyB: arm, anchor: at('axle'), axis });
  world.addJoint({ type: 'hinge', bodyA: arm, bodyB: box, anchor: at('butt'), axis });
  world.addJoint({ type: 'rope', bodyA: arm, bodyB: stone, anchorA: at('tip'), anchorB: at('stone') });
}

/** @param {SimWorld} world */
export const slingOf = (world) => world.getJoints().find((joint) => joint.type === 'rope' && joint.bodyA?.name === ARM);

/**
 * How the stone would leave after each tick, until it is well over the top of its swing.
 * @param {number} weight
 */
function rehearse(weight) {
  const siege = new SiegeWorld();
  const ground = -0.5;
  build(siege.world, { x: 0, y: ground, z: 0 }, { x: 1, y: 0, z: 0 }, weight);
  const stone = siege.world.findBody('boulder');
  /** @type {(Release | undefined)[]} */
  const releases = [undefined];
  while (stone && releases.length < MOST_TICKS) {
    siege.step();
    const [{ x, y }, { x: vx, y: vy }] = [stone.getPosition(), stone.getLinearVelocity()];
    const isAloft = y > COCKED.axle[1] && vx > 0;
    if (isAloft && vy < FLATTEST * vx) break;
    releases.push(isAloft && vy < STEEPEST * vx ? { x, y: y - ground, vx, vy } : undefined);
  }
  siege.dispose();
  return releases;
}

/** @type {ReturnType<typeof rehearse>[] | undefined} For each of WEIGHTS. */
let rehearsals;

/**
 * How far above a point the stone would pass.
 * @type {(release: Release, range: number, height: number) => number}
 */
function overshoot({ x, y, vx, vy }, range, height) {
  const seconds = (range - x) / vx;
  return y + seconds * (vy - (GRAVITY * seconds) / 2) - height;
}

/**
 * Between each two rehearsed weights, and for each moment of release, the setting that comes nearest to a point.
 * @type {(range: number, height: number) => Generator<Setting>}
 */
function* settingsFor(range, height) {
  rehearsals ??= WEIGHTS.map(rehearse);
  for (let i = 1; i < WEIGHTS.length; i++) {
    for (const [ticks, heavy] of rehearsals[i].entries()) {
      const light = rehearsals[i - 1][ticks];
      if (!light || !heavy) continue;
      const [under, over] = [light, heavy].map((release) => overshoot(release, range, height));
      const share = Math.min(1, Math.max(0, under / (under - over) || 0));
      /** @type {(a: number, b: number) => number} */
      const mix = (a, b) => a + share * (b - a);
      const [x, y, vx, vy] = /** @type {const} */ (['x', 'y', 'vx', 'vy']).map((key) => mix(light[key], heavy[key]));
      // A swing quickens with the lightness of the box's load, so that is what goes evenly between two weights.
      yield { weight: 1 / mix(1 / WEIGHTS[i - 1], 1 / WEIGHTS[i]), ticks, release: { x, y, vx, vy } };
    }
  }
}

/** @type {(from: Vector, target: Vector) => Setting} */
function aim(from, target) {
  const [{ range }, height] = [bearing(from, target), target.y - from.y];
  /** @param {Setting} setting */
  const fault = ({ release }) =>
    Math.abs(overshoot(release, range, height)) + Math.abs(release.vy / release.vx - BEST_SLOPE);
  return [...settingsFor(range, height)].reduce((best, each) => (fault(each) < fault(best) ? each : best));
}

/**
 * It falls short of a target that is out of reach.
 * @type {(from: Vector, target: Vector) => Flight}
 */
export function trebuchetFlight(from, target) {
  const { forward } = bearing(from, target);
  const { x, y, vx, vy } = aim(from, target).release;
  return { position: ahead(from, forward, x, y), velocity: ahead({ x: 0, y: 0, z: 0 }, forward, vx, vy) };
}

/**
 * Starts a throw, and returns after how many ticks to call `letGo`.
 * @type {(world: SimWorld, from: Vector, target: Vector, isUneven?: boolean) => number}
 */
export function swing(world, from, target, isUneven = false) {
  const { weight, ticks } = aim(from, target);
  stow(world);
  const { forward } = bearing(from, target);
  build(world, from, forward, weight);
  const trough = new SimBodyBuilder(TROUGH).boxCollider(9, 0.5, 2).rotation(facing(forward)).isStatic();
  if (isUneven) world.addBody(trough.position(ahead(from, forward, -4, -0.5)));
  return ticks;
}

/** @param {SimWorld} world */
export function letGo(world) {
  const sling = slingOf(world);
  if (sling) world.removeJoint(sling);
}

/** @param {SimWorld} world */
export function stow(world) {
  for (const body of [ARM, BOX, TROUGH].map((name) => world.findBody(name))) if (body) world.removeBody(body);
}
