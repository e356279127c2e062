// Kinds of work that scenes.js lacks: great piles, hulls, joints and kinematic compounds.
/** @import { World } from './lib/engine.js' */
/** @import { Vector } from './lib/math.js' */
/** @import { Scene } from './scenes.js' */
import { mean } from '../lib/timing.js';
import { add, lcg, length, normalize, rotate, scale, sub } from './lib/math.js';
import { CUBE, floor, moving } from './scenes.js';

/** @param {World} world */
const positions = (world) => moving(world).map((body) => world.state(body).p);

/**
 * `count` pyramids of `rows` rows, side by side.
 * @type {(count: number, rows: number) => Scene['build']}
 */
const pyramids = (count, rows) => (world) => {
  floor(world);
  const across = Math.ceil(Math.sqrt(count));
  for (let k = 0; k < count; k++) {
    const [x, y] = [k % across, Math.floor(k / across)].map((i) => (i - (across - 1) / 2) * (rows + 1));
    for (let r = 0; r < rows; r++) {
      for (let i = 0; i < rows - r; i++)
        world.add({ half: CUBE, mass: 100, p: [x + i + (r + 1 - rows) / 2, y, r + 0.5] });
    }
  }
  const start = positions(world);
  return {
    quality: () => ({ mostMovedMm: 1000 * Math.max(...positions(world).map((p, i) => length(sub(p, start[i])))) }),
  };
};

/**
 * A square net of balls on ball joints, hung by its top row. They collide with nothing.
 * @type {(side: number) => Scene['build']}
 */
const net = (side) => (world) => {
  /** @type {[unknown, unknown, Vector[]][]} */
  const joints = [];
  const balls = [];
  for (let i = 0; i < side * side; i++) {
    const [column, row] = [Math.floor(i / side), i % side];
    balls.push(world.add({ radius: 0.4, p: [column, 0, -row], mass: row ? 1 : undefined, ghost: true }));
    if (row)
      joints.push([
        balls[i - 1],
        balls[i],
        [
          [0, 0, -0.5],
          [0, 0, 0.5],
        ],
      ]);
    if (row && column)
      joints.push([
        balls[i - side],
        balls[i],
        [
          [0.5, 0, 0],
          [-0.5, 0, 0],
        ],
      ]);
  }
  for (const joint of joints) world.join(...joint);
  /** @type {(body: unknown, pivot: Vector) => Vector} */
  const at = (body, pivot) => add(world.state(body).p, rotate(world.state(body).q, pivot));
  return {
    quality: () => ({
      jointGapMm: 1000 * Math.max(...joints.map(([a, b, [onA, onB]]) => length(sub(at(a, onA), at(b, onB))))),
    }),
  };
};

/** @type {(count: number, radius: number, seed: number) => number[]} */
export function pointsOnSphere(count, radius, seed) {
  const u = lcg(seed);
  return Array.from({ length: count }, () => scale(normalize([u(), u(), u()]), radius)).flat();
}

/**
 * Hulls of so many `corners`, 3 m across, fall from a lattice into a pen.
 * @type {(corners: number, across: number, layers: number, seed?: number) => Scene['build']}
 */
const hulls =
  (corners, across, layers, seed = 7) =>
  (world) => {
    const half = 2 * across + 2;
    floor(world);
    for (const s of [-1, 1]) {
      world.add({ half: [1, half + 2, 20], p: [s * (half + 1), 0, 20] });
      world.add({ half: [half + 2, 1, 20], p: [0, s * (half + 1), 20] });
    }
    const shape = [pointsOnSphere(corners, 1.5, seed)];
    const u = lcg();
    for (let i = 0; i < across * across * layers; i++) {
      const [x, y] = [i % across, Math.floor(i / across) % across].map((k) => 4 * (k - (across - 1) / 2) + 0.3 * u());
      world.add({ hulls: shape, mass: 1000, p: [x, y, 2 + 3.2 * Math.floor(i / across ** 2)] });
    }
    return {
      quality: () => ({
        meanHeight: mean(positions(world).map((p) => p[2])),
        escaped: positions(world).filter((p) => p[2] < -1).length,
      }),
    };
  };

/**
 * A closed kinematic drum of 42 hulls, four of them paddles, turns at 25° a second about y, with side³ small cubes in it.
 * @type {(side: number) => Scene['build']}
 */
const drum = (side) => (world) => {
  const [inner, depth] = [0.6 * side + 2, 0.4 * side + 1];
  /** @type {(from: number, to: number, low: number, high: number) => number[]} */
  const stave = (from, to, low, high) =>
    [from, to].flatMap((angle) =>
      [low, high].flatMap((r) => [-depth, depth].flatMap((y) => [r * Math.cos(angle), y, r * Math.sin(angle)])),
    );
  /** @param {number} s */
  const lid = (s) =>
    [-1, 1].flatMap((x) =>
      [-1, 1].flatMap((z) => [0, 1].flatMap((y) => [x * (inner + 2), s * (depth + y), z * (inner + 2)])),
    );
  const turn = Math.PI / 18;
  const staves = Array.from({ length: 36 }, (_, i) => stave((i - 0.1) * turn, (i + 1.1) * turn, inner, inner + 2));
  const paddles = [0, 9, 18, 27].map((i) => stave(i * turn, (i + 1) * turn, inner - 1.5, inner));
  world.add({ hulls: [...staves, ...paddles, lid(-1), lid(1)], kinematic: true, w: [0, (25 * Math.PI) / 180, 0] });
  for (let i = 0; i < side ** 3; i++) {
    const p = [i % side, Math.floor(i / side) % side, Math.floor(i / side ** 2)].map((k) => 0.8 * (k - (side - 1) / 2));
    world.add({ half: [0.2, 0.2, 0.2], mass: 64, p });
  }
  return { quality: () => ({ escaped: positions(world).filter(([x, , z]) => Math.hypot(x, z) > inner + 1).length }) };
};

/** @type {Record<string, Scene>} */
export const WIDE_SCENES = {
  greatPyramid: { build: pyramids(1, 100), steps: 150, sleep: false },
  manyPyramids: { build: pyramids(196, 10), steps: 60, sleep: false },
  net: { build: net(100), steps: 100, sleep: false },
  rocks: { build: hulls(10, 14, 10), steps: 300, sleep: true },
  boulders: { build: hulls(32, 10, 10), steps: 300, sleep: true },
  drum: { build: drum(14), steps: 300, sleep: true },
};
