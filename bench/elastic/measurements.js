// Each export measures the elastic model through its JavaScript API, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
import { init, SiegeWorld, StructureEngine } from '../../bindings/index.js';
import { heap } from '../../bindings/runtime/wasm.js';
import { bombardment, createCastle } from '../../bindings/scenes/index.js';
import { median, quantile, summarize, timed } from '../lib/timing.js';
import { cellsOf, errorPercent, KEEPS, MASS } from './keeps.js';

/** Repeats go on for this long, and the first third are for the compilers to settle. */
const REPEAT_MS = 1500;

await init();

/**
 * @param {keyof typeof KEEPS} name
 * @returns {Figures} Times in milliseconds. Errors are against a solve a thousand times stricter. `bytes` is how far
 *   WebAssembly's memory grew, for each block, to build and solve it, the graph and the allocator's waste included.
 */
export function keep(name) {
  const { side, height, maxLoad } = KEEPS[name];
  const xyz = cellsOf(KEEPS[name]);
  const blocks = xyz.length / 3;
  const build = () => new StructureEngine({ model: 'elastic', groundY: 0 }).addBlocks(xyz, { mass: MASS, maxLoad });
  const removeOne = (/** @type {StructureEngine} */ engine) => engine.removeBlock(1, 1, side >> 1).solve();
  const stresses = (/** @type {StructureEngine} */ engine) =>
    engine.blocksIn([0, 1, 0], [side, height, side], { stress: true }).stress ?? [];

  const before = heap.bytes.length;
  const solved = build().solve();
  const bytes = (heap.bytes.length - before) / blocks;
  const strict = build().configure({ solveTolerance: 1e-5 });
  const errors = {
    'error %': errorPercent(stresses(solved), stresses(strict)),
    'warm error %': errorPercent(stresses(removeOne(solved)), stresses(removeOne(strict))),
  };
  for (const engine of [solved, strict]) engine.dispose();

  const runs = [];
  for (const end = performance.now() + REPEAT_MS; runs.length < 3 || performance.now() < end; ) {
    const engine = build();
    runs.push([timed(() => engine.solve()), timed(() => removeOne(engine))]);
    engine.dispose();
  }
  const warm = runs.slice(runs.length / 3);
  return { blocks, first: median(warm.map(([ms]) => ms)), after: median(warm.map(([, ms]) => ms)), ...errors, bytes };
}

/**
 * Ten boulders at the default castle, and the ticks in which it settles.
 * @param {'flow' | 'elastic'} model
 * @returns {Figures}
 */
export function siege(model) {
  const level = createCastle();
  const world = new SiegeWorld({ structure: { model } });
  world.loadLevel(level);
  const shots = bombardment(level, { seed: 1 });
  const times = Array.from({ length: 750 }, (_, tick) => {
    if (tick < 250 && tick % 25 === 0) {
      const { from, target } = shots.next().value;
      world.launchAt(from, target);
    }
    return timed(() => world.step());
  });
  return {
    blocks: level.blockCount,
    standing: world.stats().standing,
    p95Ms: quantile(times, 0.95),
    ...summarize(times),
  };
}
