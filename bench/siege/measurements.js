// Each export measures a siege, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
import { readFileSync } from 'node:fs';
import { readLevel } from '../../bindings/formats/index.js';
import { init, SiegeWorld, SimBodyBuilder } from '../../bindings/index.js';
import { bombardment, createCastle } from '../../bindings/scenes/index.js';
import { mean, summarize, timed } from '../lib/timing.js';
import { loadEngine } from '../peers/lib/engine.js';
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

export const LARGE_CASTLE = { minBlocks: 20_000 };
/** The boulder of the site: a ball of granite, at a speed that reaches across the castle. */
export const BOULDER = { radius: 1, mass: 11_000, speed: 50 };
export const TICKS_BETWEEN_SHOTS = 25;

/** The whole process's, Node's included. */
const peakMB = () => (process.resourceUsage().maxRSS * 1024) / 1e6;

/**
 * A boulder every half second until half the castle is down, and then five seconds for that to land. It is played twice,
 * first to warm up.
 * @returns {Promise<Figures>}
 */
export async function bombarded() {
  await init();
  const level = createCastle(LARGE_CASTLE);
  function play() {
    const siege = new SiegeWorld();
    const { blocks } = siege.loadLevel(level);
    const shots = bombardment(level);
    /** @type {number[]} */
    const times = [];
    let mostAwake = 0;
    /** @param {number} ticks */
    function run(ticks) {
      for (let tick = 0; tick < ticks; tick++) times.push(timed(() => siege.step()));
      mostAwake = Math.max(mostAwake, siege.world.awakeCount);
    }
    while (siege.stats().standing > blocks / 2) {
      const { from, target } = shots.next().value;
      siege.launchAt(from, target, BOULDER);
      run(TICKS_BETWEEN_SHOTS);
    }
    run(250);
    const { rubble, removed } = siege.stats();
    siege.dispose();
    return { ...summarize(times), peakMB: peakMB(), ticks: times.length, mostAwake, blocks, rubble, removed };
  }
  play();
  return play();
}

/**
 * The usual way in a browser: each block of the same castle as a body, under the same shots. Nothing holds such blocks
 * together, so it falls by itself, and is played for a fixed time.
 * @param {string} engineName
 * @returns {Promise<Figures>}
 */
export async function bombardedAsBodies(engineName) {
  const TICKS = 200;
  const level = createCastle(LARGE_CASTLE);
  const world = (await loadEngine(engineName)).world({ sleep: true });
  /** @param {{ x: number, y: number, z: number }} vector */
  const zUp = ({ x, y, z }) => [x, -z, y];
  world.add({ half: [500, 500, 1], p: [0, 0, -1.5], mu: 0.7 });
  for (let i = 0; i < level.xyz.length; i += 3) {
    const [x, y, z] = level.xyz.subarray(i, i + 3);
    world.add({ half: [0.5, 0.5, 0.5], p: zUp({ x, y, z }), mass: 2400, mu: 0.7 });
  }
  await init();
  const aimer = new SiegeWorld();
  const shots = bombardment(level);
  const times = range(TICKS).map((tick) => {
    if (tick % TICKS_BETWEEN_SHOTS === 0) {
      const { from, target } = shots.next().value;
      const v = zUp(aimer.launchAt(from, target, BOULDER).getLinearVelocity());
      world.add({ radius: BOULDER.radius, mass: BOULDER.mass, p: zUp(from), v });
    }
    return timed(() => world.step());
  });
  return { ...summarize(times), peakMB: peakMB(), ticks: TICKS, blocks: level.blockCount };
}

/** @returns {Promise<Figures>} */
export async function idle() {
  await init();
  const siege = new SiegeWorld();
  const { blocks } = siege.loadLevel(createCastle({ minBlocks: 200_000 }));
  return { ...summarize(range(5000).map(() => timed(() => siege.step()))), blocks };
}

/**
 * A castle stands on one pillar, which is broken. The ticks are those of its fall and of two seconds after it lands.
 * @returns {Promise<Figures>}
 */
export async function hugeChunk() {
  const HEIGHT = 6;
  await init();
  // Its keep is not joined to its walls, which alone must make up the count.
  const { xyz } = createCastle({ minBlocks: 150_000 });
  const raised = xyz.map((value, i) => (i % 3 === 1 ? value + HEIGHT : value));
  const at = xyz.findIndex((value, i) => i % 3 === 1 && value === 0);
  const pillar = range(HEIGHT).flatMap((y) => [xyz[at - 1], y, xyz[at + 1]]);
  function play() {
    const siege = new SiegeWorld();
    siege.loadLevel({ xyz: [...pillar, ...raised] });
    siege.step();
    siege.structure.removeBlock(pillar.slice(-3));
    const times = [timed(() => siege.step())];
    const blocks = Math.max(...siege.world.getBodies().map((body) => siege.blocksOf(body).length));
    times.push(...range(150).map(() => timed(() => siege.step())));
    siege.dispose();
    return { firstMs: times[0], worstMs: Math.max(...times), meanMs: mean(times), blocks };
  }
  play();
  return play();
}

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
  return { blocks, grade, readMs, totalMs, peakMB: peakMB() };
}
