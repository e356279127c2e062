// Each probe takes an engine and returns its measurements. The right answer is in the comment above it.
/** @import { BodySpec, Engine, World, WorldOptions } from './lib/engine.js' */
/** @import { Vector } from './lib/math.js' */
import { conjugate, DT, dot, G, length, normalize, range, rotate, scale, sub } from './lib/math.js';
import { CUBE, floor, moving, SCENES } from './scenes.js';

const WEIGHTLESS = { gravity: [0, 0, 0] };

/** @type {<T>(engine: Engine, options: Partial<WorldOptions>, use: (world: World) => T) => T} */
function inWorld(engine, options, use) {
  const world = engine.world(options);
  const result = use(world);
  world.free();
  return result;
}

/** @type {(world: World, seconds: number, afterEachStep?: () => void) => void} */
function run(world, seconds, afterEachStep) {
  for (let i = Math.round(seconds / DT); i > 0; i--) {
    world.step();
    afterEachStep?.();
  }
}

const SLOPE = (20 * Math.PI) / 180;
const TILT = [0, Math.sin(SLOPE / 2), 0, Math.cos(SLOPE / 2)];
const UP = rotate(TILT, [0, 0, 1]);
const DOWNHILL = rotate(TILT, [1, 0, 0]);

/** @type {(world: World, shape: Partial<BodySpec>) => unknown} */
function onIncline(world, shape) {
  floor(world, { p: scale(UP, -1), q: TILT });
  return world.add({ ...shape, p: scale(UP, 0.5), q: TILT, mass: 1 });
}

/** @type {(world: World, direction: Vector) => number} */
function slide(world, direction) {
  floor(world);
  const box = world.add({ half: CUBE, p: [0, 0, 0.5], v: scale(direction, 5), mass: 1 });
  run(world, 3);
  return length(world.state(box).p.slice(0, 2));
}

/**
 * The apex after the given number of bounces, as a fraction of the drop.
 * @type {(world: World, e: number, drop: number, bounces: number) => number}
 */
function bounce(world, e, drop, bounces) {
  floor(world, { e });
  const ball = world.add({ radius: 0.1, p: [0, 0, drop + 0.1], mass: 1, e });
  let seen = 0;
  let apex = 0;
  let previous = 0;
  for (let step = 0; step < 10000 && seen <= bounces; step++) {
    world.step();
    const { p, v } = world.state(ball);
    if (previous <= 0 && v[2] > 0) seen++;
    if (seen === bounces) apex = Math.max(apex, p[2] - 0.1);
    previous = v[2];
  }
  return apex / drop;
}

/** @type {(world: World, x: number, stagger: number) => Record<string, number>} */
function stack(world, x, stagger) {
  floor(world, { p: [x, 0, -1] });
  const top = range(20)
    .map((i) => world.add({ half: CUBE, p: [x + (i % 2) * stagger, 0, i + 0.5], mass: 1 }))
    .pop();
  let drift = 0;
  let sag = 0;
  for (let step = 1; step <= 3000; step++) {
    world.step();
    const offset = sub(world.state(top).p, [x + stagger, 0, 19.5]);
    drift = Math.max(drift, length(offset.slice(0, 2)));
    sag = -offset[2];
    if (!(sag < 2)) return { fellAtSeconds: step * DT };
  }
  return { driftMm: 1000 * drift, sagMm: 1000 * sag };
}

/** @type {(world: World, mass: number) => number} */
function heavyOnLight(world, mass) {
  floor(world);
  world.add({ half: CUBE, p: [0, 0, 0.5], mass: 1 });
  const top = world.add({ half: CUBE, p: [0, 0, 1.5], mass });
  run(world, 5);
  return 1000 * (1.5 - world.state(top).p[2]);
}

/**
 * How many of ten shots, spread over one step of travel, end up beyond the wall.
 * @type {(engine: Engine, speed: number, wallMass: number | undefined, ccd: boolean) => number}
 */
function shots(engine, speed, wallMass, ccd) {
  return range(10).filter((k) =>
    inWorld(engine, WEIGHTLESS, (world) => {
      const wall = world.add({ half: [0.01, 1, 1], mass: wallMass });
      const ball = world.add({
        radius: 0.05,
        p: [-speed * DT * (2.05 + k / 10), 0, 0],
        v: [speed, 0, 0],
        mass: 0.2,
        ccd,
      });
      run(world, 0.2);
      return world.state(ball).p[0] > world.state(wall).p[0];
    }),
  ).length;
}

/** @param {World} world */
function tumble(world) {
  const half = [0.1, 0.3, 0.5];
  const inertia = half.map((h) => (dot(half, half) - h * h) / 3);
  const box = world.add({ half, w: [0.1, 5, 0.1], mass: 1 });
  const measure = () => {
    const { q, w } = world.state(box);
    const spin = rotate(conjugate(q), w);
    const momentum = spin.map((x, i) => x * inertia[i]);
    return { L: rotate(q, momentum), energy: dot(spin, momentum) / 2, sign: Math.sign(spin[1]) };
  };
  const start = measure();
  let now = start;
  let flips = 0;
  run(world, 60, () => {
    const next = measure();
    if (next.sign !== now.sign) flips++;
    now = next;
  });
  return {
    momentumErrorPct: (100 * length(sub(now.L, start.L))) / length(start.L),
    energyPct: 100 * (now.energy / start.energy - 1),
    flips,
  };
}

/**
 * Adds a bad body above a healthy one and reports both after a second.
 * @type {(world: World, bad: Partial<BodySpec>) => object}
 */
function misuse(world, bad) {
  floor(world);
  const healthy = world.add({ half: CUBE, p: [0, 0, 0.5], mass: 1 });
  const body = world.add({ half: CUBE, p: [0, 0, 2], mass: 1, ...bad });
  run(world, 1);
  return { bad: world.state(body).p.join(), healthy: world.state(healthy).p.join() };
}

/** @type {Record<string, (engine: Engine) => object>} */
export const PROBES = {
  // 0
  creep: (engine) =>
    inWorld(engine, {}, (world) => {
      const box = onIncline(world, { half: CUBE });
      run(world, 10);
      return { mm: 1000 * dot(world.state(box).p, DOWNHILL) };
    }),
  // v^2 / (2 mu g) = 2.549 m in any direction
  slide: (engine) => ({
    alongX: inWorld(engine, {}, (world) => slide(world, [1, 0, 0])),
    diagonal: inWorld(engine, {}, (world) => slide(world, normalize([1, 1, 0]))),
  }),
  // 1
  roll: (engine) =>
    inWorld(engine, {}, (world) => {
      const ball = onIncline(world, { radius: 0.5 });
      const [first, second] = range(2).map(() => {
        run(world, 1);
        return dot(world.state(ball).v, DOWNHILL);
      });
      return { ratio: (second - first) / ((5 / 7) * G * Math.sin(SLOPE)) };
    }),
  // 1
  slideToRoll: (engine) =>
    inWorld(engine, {}, (world) => {
      floor(world);
      const ball = world.add({ radius: 0.5, p: [0, 0, 0.5], v: [5, 0, 0], mass: 1 });
      run(world, 2);
      return { ratio: world.state(ball).v[0] / (25 / 7) };
    }),
  // e^2 = 0.64 from every height
  bounce(engine) {
    const ratios = range(10).map((k) => inWorld(engine, {}, (world) => bounce(world, 0.8, 2 + k / 80, 1)));
    return { min: Math.min(...ratios), max: Math.max(...ratios) };
  },
  // 1
  elastic: (engine) => ({ ratio: inWorld(engine, {}, (world) => bounce(world, 1, 2, 20)) }),
  // 0 in each of the next four
  stack: (engine) => inWorld(engine, {}, (world) => stack(world, 0, 0)),
  staggeredStack: (engine) => inWorld(engine, {}, (world) => stack(world, 0, 1 / 64)),
  farStack: (engine) => inWorld(engine, {}, (world) => stack(world, 1e5, 0)),
  massRatio: (engine) =>
    Object.fromEntries(
      [100, 1000].map((mass) => [`sinkMm${mass}`, inWorld(engine, {}, (world) => heavyOnLight(world, mass))]),
    ),
  // 0; each list is [30 m/s, 200 m/s]
  tunnel: (engine) => ({
    static: [30, 200].map((speed) => shots(engine, speed, undefined, false)),
    dynamic: [30, 200].map((speed) => shots(engine, speed, 10, false)),
    staticCcd: [30, 200].map((speed) => shots(engine, speed, undefined, true)),
    dynamicCcd: [30, 200].map((speed) => shots(engine, speed, 10, true)),
  }),
  // 5 m/s, no hop
  tiles: (engine) =>
    inWorld(engine, {}, (world) => {
      for (const i of range(90)) world.add({ half: CUBE, p: [i % 30, Math.floor(i / 30) - 1, -0.5], mu: 0 });
      const box = world.add({ half: [0.4, 0.4, 0.15], p: [0, 0.3, 0.15], v: [5, 0, 0], mass: 60, mu: 0 });
      let hop = 0;
      run(world, 5, () => {
        hop = Math.max(hop, world.state(box).p[2] - 0.15);
      });
      return { speed: world.state(box).v[0], hopMm: 1000 * hop };
    }),
  // No change of momentum or energy; the box flips over periodically
  tumble: (engine) => inWorld(engine, WEIGHTLESS, tumble),
  // 300 rad/s
  spin: (engine) =>
    inWorld(engine, WEIGHTLESS, (world) => {
      const ball = world.add({ radius: 0.075, w: [0, 300, 0], mass: 0.227 });
      run(world, 1);
      return { rate: length(world.state(ball).w) };
    }),
  // The next three should be refused with a clear error
  nanPosition: (engine) => inWorld(engine, {}, (world) => misuse(world, { p: [NaN, 0, 0.5] })),
  zeroMass: (engine) => inWorld(engine, {}, (world) => misuse(world, { mass: 0 })),
  useAfterRemove: (engine) =>
    inWorld(engine, WEIGHTLESS, (world) => {
      const stale = world.add({ half: CUBE, mass: 1 });
      world.step();
      world.remove(stale);
      const fresh = world.add({ half: CUBE, p: [7, 0, 0], mass: 1 });
      world.step();
      world.impulse(stale, [0, 1, 0]);
      return { stalePosition: world.state(stale).p, freshVelocity: world.state(fresh).v };
    }),
  // Identical
  snapshot: (engine) =>
    inWorld(engine, {}, (world) => {
      if (!world.snapshot || !world.restore) return { offered: false };
      const { drive } = SCENES.small.build(world);
      for (const step of range(200)) {
        drive?.(step);
        world.step();
      }
      const saved = world.snapshot();
      const carryOn = () => {
        run(world, 4);
        return Buffer.from(
          Float64Array.from(moving(world).flatMap((body) => Object.values(world.state(body)).flat())).buffer,
        );
      };
      const first = carryOn();
      world.restore(saved);
      return { identical: first.equals(carryOn()) };
    }),
};
