// Each export measures a siege, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
import { readFileSync } from 'node:fs';
import { readLevel } from '../../bindings/formats/index.js';
import { init, SiegeWorld, SimBodyBuilder } from '../../bindings/index.js';
import { bombardment, createCastle } from '../../bindings/scenes/index.js';
import { mean, summarize, timed } from '../lib/timing.js';
import { lcg, range } from '../peers/lib/math.js';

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
      return { ms: timed(() => siege.step()), awake: siege.world.awakeCount };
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

/** 500 cubes the size of a block, dropped on the roofs, walls and yard, and nudged so that none sleeps. */
export const looseBodies = () =>
  timeCastle(500, (siege, { size }) => {
    const [COLUMNS, ROWS, LAYERS] = [10, 10, 5];
    const u = lcg();
    const bodies = range(COLUMNS * ROWS).flatMap((i) => {
      const x = (((i % COLUMNS) + 0.5) / COLUMNS) * size.x;
      const z = ((Math.floor(i / COLUMNS) + 0.5) / ROWS) * size.z;
      const heightAt = (/** @type {number[]} */ [dx, dz]) =>
        siege.raycast({ origin: [x + dx, size.y + 1, z + dz], direction: [0, -1, 0] })?.point.y ?? 0;
      const around = [-0.9, 0, 0.9].flatMap((dx) => [-0.9, 0, 0.9].map((dz) => [dx, dz]));
      const surface = Math.max(...around.map(heightAt));
      return range(LAYERS).map((layer) => {
        const position = [x + 0.4 * u(), surface + 1 + 1.2 * layer, z + 0.4 * u()];
        return siege.world.addBody(new SimBodyBuilder().position(position).boxCollider(0.5, 0.5, 0.5).mass(500));
      });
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
