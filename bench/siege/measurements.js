// Each export measures a siege, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
import { readFileSync } from 'node:fs';
import { readLevel } from '../../bindings/formats/index.js';
import { init, SiegeWorld, SimBodyBuilder } from '../../bindings/index.js';
import { bombardment, createCastle } from '../../bindings/scenes/index.js';
import { mean, summarize, timed } from '../lib/timing.js';
import { lcg, normalize, range } from '../peers/lib/math.js';

/** @typedef {(siege: SiegeWorld, level: import('../../bindings/formats/index.js').Level) => (tick: number) => void} Staging */

/**
 * Plays the castle twice, first to warm up.
 * @param {number} ticks
 * @param {Staging} stage Returns what happens before each tick, which is not timed.
 * @returns {Promise<Figures>}
 */
async function timeCastle(ticks, stage) {
  await init();
  const level = createCastle();
  function play() {
    const siege = new SiegeWorld();
    const { blocks } = siege.loadLevel(level);
    const drive = stage(siege, level);
    const samples = range(ticks).map((tick) => {
      drive(tick);
      return { awake: siege.world.awakeCount, ms: timed(() => siege.step()) };
    });
    const figures = {
      ...summarize(samples.map(({ ms }) => ms)),
      meanAwake: mean(samples.map(({ awake }) => awake)),
      blocks,
      blocksLost: blocks - siege.stats().standing,
    };
    siege.dispose();
    return figures;
  }
  play();
  return play();
}

/** 500 cubes the size of a block tumble into heaps about a corner tower, and are nudged so that none sleeps. */
export const looseBodies = () =>
  timeCastle(500, (siege, { size }) => {
    const [SIDE, LAYERS, PITCH] = [10, 5, 1.8];
    const FOOTPRINT = [-0.9, 0, 0.9].flatMap((dx) => [-0.9, 0, 0.9].map((dz) => [dx, dz]));
    const u = lcg();
    const positions = range(SIDE * SIDE).flatMap((i) => {
      const x = PITCH * (i % SIDE);
      const z = size.z - PITCH * Math.floor(i / SIDE);
      const heightAt = (/** @type {number[]} */ [dx, dz]) =>
        siege.raycast({ origin: [x + dx, size.y + 1, z + dz], direction: [0, -1, 0] })?.point.y ?? 0;
      return range(LAYERS).map((layer) => ({ x, y: Math.max(...FOOTPRINT.map(heightAt)) + 1 + PITCH * layer, z }));
    });
    const bodies = positions.map((position) => {
      const [x, y, z, w] = normalize([u(), u(), u(), 1]);
      const cube = new SimBodyBuilder().boxCollider(0.5, 0.5, 0.5).mass(200);
      return siege.world.addBody(cube.position(position).rotation({ x, y, z, w }));
    });
    return () => {
      for (const body of bodies) if (body.isSleeping()) body.applyImpulse(0, 1, 0);
    };
  });

/** A boulder every half second for 30 seconds. */
export const bombarded = () =>
  timeCastle(1500, (siege, level) => {
    const shots = bombardment(level);
    return (tick) => {
      if (tick % 25 !== 0) return;
      const { from, target } = shots.next().value;
      siege.launchAt(from, target);
    };
  });

/**
 * From a file's bytes to a solved structure, cold. The memory is the whole process's at its peak, Node's included.
 * @param {string} path
 * @returns {Promise<Figures>}
 */
export async function loadFile(path) {
  await init();
  const bytes = readFileSync(path);
  const start = performance.now();
  const level = await readLevel(bytes);
  const readMs = performance.now() - start;
  const siege = new SiegeWorld();
  const { blocks } = siege.loadLevel(level);
  const { grade } = siege.structure.assess();
  const totalMs = performance.now() - start;
  return { blocks, grade, readMs, totalMs, peakMB: (process.resourceUsage().maxRSS * 1024) / 1e6 };
}
