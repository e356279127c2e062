// Each export measures a large world through the JavaScript API, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
/** @import { Level } from '../../bindings/formats/index.js' */
import { readFileSync } from 'node:fs';
import { readLevel } from '../../bindings/formats/index.js';
import { BlockMaterials, init, SiegeWorld, SimBodyBuilder, SimWorld, StructureEngine } from '../../bindings/index.js';
import { bombardment } from '../../bindings/scenes/index.js';
import { mean, median, summarize, timed } from '../lib/timing.js';
import { lcg, range } from '../peers/lib/math.js';
import { BOULDER, TICKS_BETWEEN_SHOTS } from '../siege/measurements.js';
import { createHouse, HOUSE_BLAST, HOUSE_BLOCK_SIZE } from './house.js';
import { depthAt, terrainCells } from './terrain.js';

/** @typedef {'flow' | 'elastic'} Model */

const { STONE } = BlockMaterials;

await init();

/**
 * Blocks are placed on the ground, broken off its surface and dug out from under it, all over. Each time includes the
 * next tick.
 * @type {(side: number) => Figures}
 */
export function terrain(side) {
  const CHANGES = 60;
  const siege = new SiegeWorld();
  const { blocks } = siege.loadLevel({ xyz: terrainCells(side), materials: [STONE] });
  do siege.step();
  while (!siege.isAtRest());
  const u = lcg();
  /** @type {(change: (x: number, top: number, z: number) => unknown) => number[]} */
  const timesOf = (change) =>
    range(CHANGES).map(() => {
      const [x, z] = [u(), u()].map((share) => Math.floor(((share + 1) / 2) * side));
      return timed(() => {
        change(x, depthAt(x, z) - 1, z);
        siege.step();
      });
    });
  const times = {
    place: timesOf((x, top, z) => siege.structure.setBlock(x, top + 1, z, STONE)),
    break: timesOf((x, top, z) => siege.structure.breakBlock(x, top, z)),
    dig: timesOf((x, top, z) => siege.structure.breakBlock(x, top - 3, z)),
  };
  const means = Object.entries(times).map(([name, each]) => [`${name}Ms`, mean(each)]);
  return { blocks, ...Object.fromEntries(means), worstMs: Math.max(...Object.values(times).flat()) };
}

/** @type {(blocks: number) => Figures} */
export function history(blocks) {
  const xyz = terrainCells(Math.ceil(Math.sqrt(blocks / 8))).subarray(0, 3 * blocks);
  const runs = range(3).map(() => {
    const engine = new StructureEngine({ groundY: -1 });
    let patch = engine.edit(() => {});
    const edit = timed(() => {
      patch = engine.edit(() => engine.addBlocks(xyz, STONE));
    });
    const times = [edit, timed(() => engine.revert(patch)), timed(() => engine.apply(patch))];
    engine.dispose();
    return times;
  });
  const [editMs, undoMs, redoMs] = range(3).map((i) => median(runs.map((times) => times[i])));
  return { blocks, editMs, undoMs, redoMs };
}

/** @type {(siege: SiegeWorld, blocks: number, times: number[]) => Figures} */
const figuresOf = (siege, blocks, times) => ({
  blocks,
  fallen: blocks - siege.stats().standing,
  ...summarize(times),
  worstMs: Math.max(...times),
});

/**
 * Twenty boulders, one every half second, and five seconds more.
 * @type {(path: string, model: Model) => Promise<Figures>}
 */
export async function underFire(path, model) {
  const SHOTS = 20;
  const level = await readLevel(readFileSync(path));
  const siege = new SiegeWorld({ structure: { model } });
  const { blocks } = siege.loadLevel(level);
  siege.step();
  const shots = bombardment(level);
  const times = range(SHOTS * TICKS_BETWEEN_SHOTS + 250).map((tick) => {
    if (tick % TICKS_BETWEEN_SHOTS === 0 && tick < SHOTS * TICKS_BETWEEN_SHOTS) {
      const { from, target } = shots.next().value;
      siege.launchAt(from, target, BOULDER);
    }
    return timed(() => siege.step());
  });
  return figuresOf(siege, blocks, times);
}

/**
 * The blast's call counts as the first tick of five seconds.
 * @type {(model: Model) => Figures}
 */
export function blastedHouse(model) {
  const siege = new SiegeWorld({ blockSize: HOUSE_BLOCK_SIZE, structure: { model } });
  const { blocks } = siege.loadLevel(createHouse());
  siege.step();
  const times = [timed(() => siege.detonate(HOUSE_BLAST)), ...range(250).map(() => timed(() => siege.step()))];
  return { ...figuresOf(siege, blocks, times), blastMs: times[0] };
}

/**
 * Every sensor holds every body.
 * @type {(count: number) => Figures}
 */
export function sensors(count) {
  const world = new SimWorld({ gravity: [0, 0, 0] });
  for (const i of range(count)) {
    world.addBody(new SimBodyBuilder().boxCollider(100, 100, 1, { sensor: true }).isStatic());
    world.addBody(new SimBodyBuilder().sphereCollider(0.1).position(i % 50, Math.floor(i / 50), 0));
  }
  const [firstMs, nextMs] = range(2).map(() => timed(() => world.step()));
  return { sensors: count, firstMs, nextMs };
}
