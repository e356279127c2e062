// The work of games: ragdolls, mixed shapes and cars, on uneven ground.
/** @import { BodySpec, Hinge, World } from './lib/engine.js' */
/** @import { Vector } from './lib/math.js' */
/** @import { Scene } from './scenes.js' */
import { mean } from '../lib/timing.js';
import { add, lcg, length, range, rotate, sub } from './lib/math.js';
import { moving } from './scenes.js';
import { pointsOnSphere } from './wide-scenes.js';

const SIDE = 129;
const CELLS = SIDE - 1;

/** @type {(x: number, y: number) => number} A shallow bowl with hummocks. */
const groundAt = (x, y) => (x * x + y * y) / 800 + 0.3 * Math.cos(x / 2) * Math.cos(y / 2);

const groundPoints = () =>
  range(SIDE * SIDE).map((i) => {
    const [x, y] = [(i % SIDE) - CELLS / 2, Math.floor(i / SIDE) - CELLS / 2];
    return [x, y, groundAt(x, y)];
  });

/** @param {World} world */
const addHeightField = (world) =>
  world.add({ field: { heights: Float32Array.from(groundPoints(), (point) => point[2]), side: SIDE } });

/** @param {World} world The same ground, as 32,768 triangles. */
function addMesh(world) {
  const indices = range(CELLS * CELLS).flatMap((cell) => {
    const at = cell + Math.floor(cell / CELLS);
    return [at, at + 1, at + SIDE, at + SIDE + 1, at + SIDE, at + 1];
  });
  world.add({ mesh: { positions: Float32Array.from(groundPoints().flat()), indices: Uint32Array.from(indices) } });
}

/** @type {(index: number, across: number, spacing: number) => [number, number]} Its place in a square about the origin. */
const onGrid = (index, across, spacing) => [
  spacing * ((index % across) - (across - 1) / 2),
  spacing * ((Math.floor(index / across) % across) - (across - 1) / 2),
];

/** @param {World} world */
function restingOf(world) {
  const heights = moving(world)
    .map((body) => world.state(body).p)
    .map(([x, y, z]) => z - groundAt(x, y));
  return {
    meanHeight: mean(heights.filter((height) => height >= -0.1)),
    underground: heights.filter((height) => height < -0.1).length,
  };
}

/** @typedef {Partial<BodySpec> & { p: Vector, parent?: number, pivot?: Vector, hinge?: Hinge }} Part Of an assembly. */

/**
 * Adds parts, each joined to an earlier one, and returns a function that measures their widest gap in metres.
 * @type {(world: World, parts: Part[], origin: Vector, common?: Partial<BodySpec>) => () => number}
 */
function assemble(world, parts, origin, common) {
  const bodies = parts.map((part) => world.add({ ...common, ...part, p: add(origin, part.p) }));
  const joints = parts.flatMap(({ parent, p, pivot = p, hinge }, i) => {
    if (parent === undefined) return [];
    const [ends, pivots] = [
      [bodies[parent], bodies[i]],
      [sub(pivot, parts[parent].p), sub(pivot, p)],
    ];
    world.join(ends[0], ends[1], pivots, hinge);
    return [{ ends, pivots }];
  });
  /** @type {(body: unknown, pivot: Vector) => Vector} */
  const at = (body, pivot) => add(world.state(body).p, rotate(world.state(body).q, pivot));
  return () =>
    Math.max(...joints.map(({ ends, pivots }) => length(sub(at(ends[0], pivots[0]), at(ends[1], pivots[1])))));
}

/** @type {(gaps: (() => number)[]) => number} */
const widestMm = (gaps) => 1000 * Math.max(...gaps.map((gap) => gap()));

/**
 * Two capsules that hang from a pivot, with a hinge between them.
 * @type {(pivot: Vector, half: number, radius: number, mass: number, limits: [number, number], index: number) => Part[]}
 */
function limb(pivot, half, radius, mass, limits, index) {
  const below = (/** @type {number} */ halves) => add(pivot, [0, 0, -halves * half]);
  const shape = { tip: [0, 0, half - radius], radius };
  return [
    { ...shape, mass, p: below(1), parent: 0, pivot },
    { ...shape, mass: 0.7 * mass, p: below(3), parent: index, pivot: below(2), hinge: { limits } },
  ];
}

/** @type {Part[]} Ten parts. Rapier's ball joints have no limits, so only elbows and knees do. */
const RAGDOLL = [
  { half: [0.11, 0.17, 0.3], mass: 30, p: [0, 0, 1.2] },
  { radius: 0.11, mass: 5, p: [0, 0, 1.63], parent: 0, pivot: [0, 0, 1.51] },
  ...limb([0, 0.24, 1.48], 0.15, 0.05, 2.5, [-2.4, 0], 2),
  ...limb([0, -0.24, 1.48], 0.15, 0.05, 2.5, [-2.4, 0], 4),
  ...limb([0, 0.1, 0.88], 0.22, 0.07, 8, [0, 2.4], 6),
  ...limb([0, -0.1, 0.88], 0.22, 0.07, 8, [0, 2.4], 8),
];

/** @type {Scene['build']} Two layers fall on a mesh, and on one another. */
function ragdolls(world) {
  addMesh(world);
  const u = lcg();
  const gaps = range(200).map((i) => {
    const [x, y] = onGrid(i, 10, 1.5);
    return assemble(world, RAGDOLL, [x, y, 1 + 2.5 * Math.floor(i / 100)], { v: [u(), u(), 0] });
  });
  return { quality: () => ({ ...restingOf(world), jointGapMm: widestMm(gaps) }) };
}

/** @type {Scene['build']} Boxes, balls, capsules and hulls fall on a height field. */
function mixed(world) {
  addHeightField(world);
  const shapes = [
    { half: [0.5, 0.35, 0.25] },
    { radius: 0.4 },
    { tip: [0.4, 0, 0], radius: 0.25 },
    { hulls: [pointsOnSphere(16, 0.6, 7)] },
  ];
  const u = lcg();
  for (const i of range(500)) {
    const [x, y] = onGrid(i, 13, 1.8);
    const p = [x + 0.2 * u(), y + 0.2 * u(), 2 + 1.5 * Math.floor(i / 169)];
    world.add({ ...shapes[i % shapes.length], mass: 200, p, w: [u(), u(), u()] });
  }
  return { quality: () => restingOf(world) };
}

/** @type {Part[]} Its wheels are balls on driven hinges, which every engine has. */
const CAR = [
  { half: [1.8, 0.7, 0.25], mass: 800, p: [0, 0, 0.7] },
  ...[-1.3, 1.3].flatMap((x) =>
    [-0.9, 0.9].map((y) => ({
      radius: 0.4,
      mass: 40,
      p: [x, y, 0.4],
      parent: 0,
      hinge: { motor: { speed: 10, torque: 600 } },
    })),
  ),
];

/** @type {Scene['build']} They drive across a height field. */
function cars(world) {
  addHeightField(world);
  const gaps = range(50).map((i) => {
    const [x, y] = [8 * (i % 5) - 30, 5 * Math.floor(i / 5) - 22.5];
    return assemble(world, CAR, [x, y, groundAt(x, y) + 0.7]);
  });
  const middle = () => mean(moving(world).map((body) => world.state(body).p[0]));
  const start = middle();
  return {
    quality: () => ({
      meanTravel: middle() - start,
      underground: restingOf(world).underground,
      jointGapMm: widestMm(gaps),
    }),
  };
}

/** @type {Record<string, Scene>} */
export const GAME_SCENES = {
  ragdolls: { build: ragdolls, steps: 250, sleep: true },
  mixed: { build: mixed, steps: 300, sleep: true },
  cars: { build: cars, steps: 400, sleep: true },
};
