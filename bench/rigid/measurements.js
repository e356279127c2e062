// Each export measures one engine, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
/** @import { Engine } from '../peers/lib/engine.js' */
/** @import { Scene } from '../peers/scenes.js' */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { mean, median, summarize, timed, WARM_UP_MS } from '../lib/timing.js';
import { GAME_SCENES } from '../peers/game-scenes.js';
import { loadEngine } from '../peers/lib/engine.js';
import { range } from '../peers/lib/math.js';
import { PROBES } from '../peers/probes.js';
import { moving, SCENES } from '../peers/scenes.js';
import { WIDE_SCENES } from '../peers/wide-scenes.js';
import { amongSleepers, trough } from './piles.js';

/** @typedef {(engineName: string, subject: string) => Promise<Figures>} Measurement */

/**
 * Plays a scene to its end, or until its steps have taken `budgetMs`.
 * @param {Engine} engine
 * @param {Scene} scene
 */
function play(engine, { build, steps, sleep }, budgetMs = Infinity) {
  const world = engine.world({ sleep });
  const { drive, quality } = build(world);
  /** @type {number[]} */
  const times = [];
  for (let step = 0, spent = 0; step < steps && spent < budgetMs; spent += times[step++]) {
    drive?.(step);
    times.push(timed(world.step));
  }
  return { world, times, quality };
}

/** @type {(engine: Engine, scene: Scene) => void} */
function warmUp(engine, scene) {
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS; ) {
    play(engine, scene, WARM_UP_MS).world.free();
  }
}

/** @type {Measurement} */
export const scene = async (engineName, name) => timeScene(await loadEngine(engineName), name);

/** @type {(engine: Engine, name: string) => Figures} */
export function timeScene(engine, name) {
  const chosen = SCENES[name] ?? WIDE_SCENES[name] ?? GAME_SCENES[name];
  warmUp(engine, chosen);
  const { times, quality } = play(engine, chosen);
  return { ...summarize(times), ...quality() };
}

/** @type {Measurement} */
export async function poses(engineName) {
  const { world } = play(await loadEngine(engineName), { ...SCENES.rubble, steps: 1 });
  const bodies = moving(world);
  const read = world.poseReader(bodies);
  const warmTimes = range(600)
    .map(() => timed(read))
    .slice(300);
  const { p, q } = world.state(bodies.at(-1));
  const last = read().subarray(-7);
  if (![...p, ...q].every((x, i) => Math.abs(x - last[i]) < 1e-4)) throw new Error('The bulk read gave a wrong pose.');
  return { ms: median(warmTimes) };
}

/** @type {Measurement} */
export async function start(engineName) {
  const began = performance.now();
  const engine = await loadEngine(engineName);
  const world = engine.world();
  world.add({ radius: 1, mass: 1 });
  world.step();
  const ms = performance.now() - began;
  const bytes = engine.files().reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0);
  return { ms, gzipKB: bytes / 1000 };
}

/** @type {Measurement} */
export async function probe(engineName, name) {
  const engine = await loadEngine(engineName);
  try {
    const figures = Object.entries(PROBES[name](engine));
    return Object.fromEntries(figures.map(([key, value]) => [key, typeof value === 'number' ? value : String(value)]));
  } catch (error) {
    return { threw: error instanceof Error ? error.name : String(error) };
  }
}

/** @type {Measurement} */
export async function sleepers(engineName) {
  const engine = await loadEngine(engineName);
  warmUp(engine, amongSleepers(0));
  const [alone, among] = [0, 10_000].map((cubes) => play(engine, amongSleepers(cubes)));
  const [aloneMs, amongMs] = [mean(alone.times), mean(among.times)];
  return { aloneMs, amongMs, ratio: amongMs / aloneMs, ...among.quality() };
}

/** Bytes that the process has touched, and bytes of WebAssembly memory, each with the live JavaScript objects. */
function memoryInUse() {
  globalThis.gc?.();
  const { rss, heapTotal, heapUsed, external } = process.memoryUsage();
  return { resident: rss - heapTotal + heapUsed, reserved: external + heapUsed };
}

/**
 * @param {string} engineName
 * @param {number} cubes
 * @param {{ steps: number, sleep: boolean }} running
 */
async function playPile(engineName, cubes, running) {
  const engine = await loadEngine(engineName);
  // Compiling the engine takes memory that no body should be charged for.
  warmUp(engine, trough(80, running));
  const before = memoryInUse();
  const { world, times } = play(engine, trough(cubes, running));
  const asleep = moving(world).filter((body) => world.asleep(body)).length;
  world.bodies.length = 0;
  const after = memoryInUse();
  world.free();
  return { times, asleep, resident: after.resident - before.resident, reserved: after.reserved - before.reserved };
}

/** @type {Measurement} */
export async function growth(engineName, cubes) {
  const { times, reserved } = await playPile(engineName, Number(cubes), { steps: 150, sleep: false });
  return { ms: mean(times), MB: reserved / 1e6 };
}

/** @type {Measurement} */
export async function memory(engineName) {
  const CUBES = 4000;
  const { resident, reserved, asleep } = await playPile(engineName, CUBES, { steps: 500, sleep: true });
  return { residentBytes: resident / CUBES, reservedBytes: reserved / CUBES, asleep };
}
