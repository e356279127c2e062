// The scenes on which rigid-body engines are timed.
/** @import { BodySpec, World } from './lib/engine.js' */
/** @import { Vector } from './lib/math.js' */
import { add, clamp, DT, lcg, length, normalize, range, rotate, sub } from './lib/math.js';
import { deepestOverlap } from './lib/overlap.js';

/**
 * @typedef {object} Staging
 * @property {(step: number) => void} [drive] Called before each step, and not timed.
 * @property {() => Record<string, number>} quality How well the engine has done so far.
 */
/** @typedef {{ build: (world: World) => Staging, steps: number, sleep: boolean }} Scene */

export const CUBE = [0.5, 0.5, 0.5];

/** @type {(world: World, overrides?: Partial<BodySpec>) => unknown} */
export const floor = (world, overrides) => world.add({ half: [100, 100, 1], p: [0, 0, -1], ...overrides });

/** @param {World} world */
export const moving = (world) => world.bodies.filter(({ spec }) => spec.mass).map(({ handle }) => handle);

/** @type {(world: World, mayPass?: (a: number, b: number) => boolean) => number} */
const overlapMm = (world, mayPass) =>
  1000 *
  deepestOverlap(
    world.bodies.map(({ spec, handle }) => (spec.mass ? { ...spec, ...world.state(handle) } : spec)),
    mayPass,
  );

/** @type {(world: World, test: (position: Vector) => boolean) => number} */
const count = (world, test) => moving(world).filter((body) => test(world.state(body).p)).length;

/**
 * A floor and four walls, 1 m thick and 4 m high, around |x| < hx, |y| < hy. Returns a test for being outside them.
 * @type {(world: World, hx: number, hy: number, e: number) => (position: Vector) => boolean}
 */
function pen(world, hx, hy, e) {
  floor(world, { e });
  for (const s of [-1, 1]) {
    world.add({ half: [0.5, hy + 1, 2], p: [s * (hx + 0.5), 0, 2], e });
    world.add({ half: [hx + 1, 0.5, 2], p: [0, s * (hy + 0.5), 2], e });
  }
  return ([x, y, z]) => !(Math.abs(x) < hx && Math.abs(y) < hy && z > 0);
}

/**
 * Six robots plough to and fro through 400 balls.
 * @type {Scene['build']}
 */
function field(world) {
  const outside = pen(world, 8.25, 4, 0.3);
  const side = (/** @type {number} */ i) => (i % 2 ? 1 : -1);
  const robots = range(6).map((i) =>
    world.add({ half: [0.4, 0.4, 0.15], p: [5 * side(i), 1.1 * (i - 2.5), 0.15], mass: 60, e: 0.3 }),
  );
  for (let i = 0; i < 400; i++) {
    const p = [0.16 * ((i % 10) - 4.5), 0.16 * (Math.floor(i / 10) - 19.5), 0.075];
    world.add({ radius: 0.075, p, mass: 0.227, e: 0.3 });
  }
  let worst = 0;
  return {
    drive(step) {
      if (step % 10 === 0) worst = Math.max(worst, overlapMm(world));
      robots.forEach((robot, i) => {
        const target = -3 * side(i) * (Math.floor(step / 175) % 2 ? -1 : 1);
        const [vx, vy] = world.state(robot).v;
        world.impulse(
          robot,
          [target - vx, -vy, 0].map((error) => 60 * DT * clamp(10 * error, 10)),
        );
      });
    },
    quality: () => ({ overlapMm: worst, escaped: count(world, outside) }),
  };
}

/**
 * 820 cubes in 40 rows.
 * @type {Scene['build']}
 */
function pyramid(world) {
  floor(world);
  /** @type {unknown} */
  let top;
  for (let row = 0; row < 40; row++) {
    for (let i = 0; i < 40 - row; i++) top = world.add({ half: CUBE, p: [i + (row - 39) / 2, 0, row + 0.5], mass: 1 });
  }
  return {
    quality: () => ({ topMovedMm: 1000 * length(sub(world.state(top).p, [0, 0, 39.5])), overlapMm: overlapMm(world) }),
  };
}

/**
 * 4,000 tilted cubes fall from a lattice.
 * @type {Scene['build']}
 */
function rubble(world) {
  floor(world);
  const u = lcg();
  for (let i = 0; i < 4000; i++) {
    const p = [1.8 * ((i & 15) - 7.5) + 0.15 * u(), 1.8 * (((i >> 4) & 15) - 7.5) + 0.15 * u(), 1 + 1.8 * (i >> 8)];
    world.add({ half: CUBE, p, q: normalize([0.15 * u(), 0.15 * u(), 0.15 * u(), 1]), mass: 1 });
  }
  return {
    quality: () => ({
      overlapMm: overlapMm(world),
      asleep: moving(world).filter((body) => world.asleep(body)).length,
      escaped: count(world, (p) => !(p[2] > 0)),
      meanHeight:
        moving(world)
          .map((body) => world.state(body).p[2])
          .reduce((sum, z) => sum + z) / 4000,
    }),
  };
}

/**
 * 50 boxes and balls are kicked about a pen.
 * @type {Scene['build']}
 */
function small(world) {
  const outside = pen(world, 2, 2, 0.3);
  const bodies = range(50).map((i) =>
    world.add({
      ...(i % 2 ? { radius: 0.2 } : { half: [0.25, 0.2, 0.15] }),
      p: [0.7 * ((i % 5) - 2), 0.7 * ((Math.floor(i / 5) % 5) - 2), 0.5 + 0.7 * Math.floor(i / 25)],
      mass: 1,
      e: 0.3,
    }),
  );
  const u = lcg();
  let worst = 0;
  return {
    drive(step) {
      if (step % 100 === 0) worst = Math.max(worst, overlapMm(world));
      world.impulse(bodies[step % 50], [2 * u(), 2 * u(), 2]);
    },
    quality: () => ({ overlapMm: worst, escaped: count(world, outside) }),
  };
}

/**
 * 600 balls are poured into a pit, where they lie six deep.
 * @type {Scene['build']}
 */
function pit(world) {
  const outside = pen(world, 2.5, 2.5, 0);
  const u = lcg();
  for (const i of range(600)) {
    const p = [0.6 * ((i & 7) - 3.5) + 0.04 * u(), 0.6 * (((i >> 3) & 7) - 3.5) + 0.04 * u(), 0.3 + 0.55 * (i >> 6)];
    world.add({ radius: 0.25, p, mass: 1 });
  }
  let worst = 0;
  return {
    drive(step) {
      if (step % 20 === 0) worst = Math.max(worst, overlapMm(world));
    },
    quality: () => ({ overlapMm: worst, escaped: count(world, outside) }),
  };
}

/**
 * A ball of half a tonne strikes a wall of 590 bricks, in running bond, at 20 m/s.
 * @type {Scene['build']}
 */
function wall(world) {
  floor(world);
  for (const course of range(20)) {
    const bricks = 30 - (course % 2);
    for (const i of range(bricks))
      world.add({ half: [0.5, 0.25, 0.25], p: [i - (bricks - 1) / 2, 0, 0.25 + 0.5 * course], mass: 20 });
  }
  world.add({ radius: 1, p: [0, -8, 3], v: [0, 20, 0], mass: 500 });
  let worst = 0;
  return {
    drive(step) {
      if (step % 10 === 0) worst = Math.max(worst, overlapMm(world));
    },
    quality: () => ({ overlapMm: worst, asleep: moving(world).filter((body) => world.asleep(body)).length }),
  };
}

/**
 * 200 chains of ten links on ball joints are let go level, each from a hook of its own, and swing.
 * @type {Scene['build']}
 */
function chains(world) {
  const [LINKS, PITCH] = [10, 0.5];
  const pivots = [1, -1].map((side) => [(side * PITCH) / 2, 0, 0]);
  const u = lcg();
  const joints = range(200).flatMap((chain) => {
    const placeOf = (/** @type {number} */ link) => [12 * (chain % 10) + PITCH * link, 2 * Math.floor(chain / 10), 10];
    const hook = world.add({ radius: 0.05, p: placeOf(-1) });
    const links = range(LINKS).map((link) =>
      world.add({ half: [0.2, 0.05, 0.05], p: placeOf(link), v: [0, 0.1 * u(), 0], mass: 1 }),
    );
    return links.map((link, i) => [links[i - 1] ?? hook, link]);
  });
  for (const [a, b] of joints) world.join(a, b, pivots);
  /** @param {unknown[]} bodies */
  function gapOf(bodies) {
    const [a, b] = bodies.map((body) => world.state(body)).map(({ p, q }, side) => add(p, rotate(q, pivots[side])));
    return length(sub(a, b));
  }
  const worst = { overlapMm: 0, jointGapMm: 0 };
  return {
    drive(step) {
      if (step % 25 !== 0) return;
      const overlap = overlapMm(world, (a, b) => Math.abs(a - b) === 1);
      worst.overlapMm = Math.max(worst.overlapMm, overlap);
      worst.jointGapMm = Math.max(worst.jointGapMm, ...joints.map((joint) => 1000 * gapOf(joint)));
    },
    quality: () => worst,
  };
}

/** @type {Record<string, Scene>} */
export const SCENES = {
  field: { build: field, steps: 500, sleep: true },
  pyramid: { build: pyramid, steps: 300, sleep: false },
  rubble: { build: rubble, steps: 400, sleep: true },
  small: { build: small, steps: 5000, sleep: false },
  pit: { build: pit, steps: 400, sleep: false },
  wall: { build: wall, steps: 400, sleep: true },
  chains: { build: chains, steps: 250, sleep: false },
};
