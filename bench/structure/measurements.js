// Each export measures the structural engine through its JavaScript API, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
/** @import { Scene } from './scenes.js' */
import { init, StructureEngine } from '../../bindings/index.js';
import { heap } from '../../bindings/runtime/wasm.js';
import { median, timed } from '../lib/timing.js';
import { SCENES, slab } from './scenes.js';

/** Repeats go on for this long to let the compilers settle, and as long again to be timed. */
const PHASE_MS = 300;
const LEAST_REPEATS = 3;

await init();

/** @param {Scene} scene */
const build = ({ config, ground, blocks, material }) =>
  new StructureEngine(config).addGrounds(ground).addBlocks(blocks, material);

/**
 * The median of each figure, once warm.
 * @param {() => Record<string, number>} measure
 * @returns {Record<string, number>}
 */
function warmMedians(measure) {
  const repeat = (/** @type {number} */ least) => {
    const runs = [];
    for (const end = performance.now() + PHASE_MS; runs.length < least || performance.now() < end; )
      runs.push(measure());
    return runs;
  };
  repeat(1);
  const runs = repeat(LEAST_REPEATS);
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));
}

/** @param {Scene} scene */
function timeOperations(scene) {
  const { breakAt, blastAt } = scene;
  const engine = new StructureEngine(scene.config);
  let fell = 0;
  const figures = {
    build: timed(() => engine.addGrounds(scene.ground).addBlocks(scene.blocks, scene.material)),
    solve: timed(() => engine.solve()),
    break: timed(() => (fell += engine.breakBlock(breakAt).collapsed.length)),
    assess: timed(() => engine.assess()),
    ...(blastAt && {
      wouldTip: timed(() => engine.wouldTip(0, 1, 0)),
      blast: timed(() => (fell += engine.detonate({ center: blastAt, power: 6 }).collapsed.length)),
    }),
  };
  engine.dispose();
  return { ...figures, fell };
}

/**
 * Builds a scene and puts it through each operation in turn.
 * @param {string} name
 * @returns {Figures} Times in milliseconds. `bytes` is how far WebAssembly's memory grew, for each block, to build,
 *   solve and assess it, with the copy of the input and the allocator's waste.
 */
export function operations(name) {
  const scene = SCENES[name]();
  const blocks = scene.blocks.length / 3;
  const before = heap.bytes.length;
  const engine = build(scene);
  engine.assess();
  const bytes = (heap.bytes.length - before) / blocks;
  const { stress = [] } = engine.blocksIn([0, 1, 0], [1000, 1000, 1000], { stress: true });
  const meanLoad = (Array.from(stress).reduce((sum, each) => sum + each, 0) * scene.material.maxLoad) / blocks;
  engine.dispose();
  return { blocks, bytes, meanLoad, ...warmMedians(() => timeOperations(scene)) };
}

/**
 * @param {number} blocks
 * @returns {Figures} The time to build and solve a slab, and how far WebAssembly's memory grew for it.
 */
export function growth(blocks) {
  const scene = slab(blocks);
  const before = heap.bytes.length;
  build(scene).solve().dispose();
  const MB = (heap.bytes.length - before) / 1e6;
  return { ...warmMedians(() => ({ ms: timed(() => build(scene).solve().dispose()) })), MB };
}

/**
 * Breaks a block and assesses the world, again and again. Putting the block back is not timed, but the solve that it
 * makes necessary falls to the next break.
 * @param {string} name
 * @returns {Figures}
 */
export function repeatedBreak(name) {
  const scene = SCENES[name]();
  const engine = build(scene).solve();
  // These are too short for the process's CPU clock.
  const figures = warmMedians(() => {
    const start = performance.now();
    engine.breakBlock(scene.breakAt);
    const broken = performance.now();
    engine.assess();
    const end = performance.now();
    engine.addBlock(scene.breakAt, scene.material);
    return { break: broken - start, assess: end - broken, together: end - start };
  });
  return { blocks: scene.blocks.length / 3, ...figures };
}
