// A flight over a world far larger than memory. Each tick brings one region in ahead, and takes one out behind.
/** @import { Figures } from '../lib/isolate.js' */
import { BlockMaterials, init, SiegeWorld, StructureEngine } from '../../bindings/index.js';
import { heap } from '../../bindings/runtime/wasm.js';
import { mean, summarize, timed } from '../lib/timing.js';
import { terrainCells } from './terrain.js';

const REGION_SIDE = 16;
const REGION_TOP = 63;
/** The regions that are in make a square with this many to a side. */
const WINDOW = 16;

await init();

/** @type {(place: number) => { x: number, z: number }} Places run across the path, and then along it. */
const cornerOf = (place) => ({ x: REGION_SIDE * Math.floor(place / WINDOW), z: REGION_SIDE * (place % WINDOW) });

/** @type {(engine: SiegeWorld | StructureEngine, place: number) => Uint8Array} */
function take(engine, place) {
  const { x, z } = cornerOf(place);
  return engine.takeRegion([x, 0, z], [x + REGION_SIDE - 1, REGION_TOP, z + REGION_SIDE - 1]);
}

/**
 * Flies out over new terrain until it has seen so many blocks, and a tenth of the way back over the regions that it
 * kept. A tick's time has its two streaming calls, and not the generating of terrain, which a game gives to a worker.
 * Memory is that of the module, a tenth of the way out and at the end.
 * @type {(blocks?: number) => Figures}
 */
export function flight(blocks = 50e6) {
  const RESIDENT = WINDOW * WINDOW;
  const siege = new SiegeWorld();
  const generator = new StructureEngine();
  /** @type {Uint8Array[]} */
  const kept = [];
  /** @type {Record<'put' | 'take' | 'step' | 'tick', number[]>} */
  const times = { put: [], take: [], step: [], tick: [] };
  let [seen, next, events, earlyMB] = [0, 0, 0, 0];
  const memoryMB = () => heap.bytes.length / 1e6;

  function generate() {
    generator.addBlocks(terrainCells(REGION_SIDE, cornerOf(next)), BlockMaterials.STONE);
    seen += generator.size;
    return take(generator, next++);
  }

  /** @type {(ahead: Uint8Array, behind: number) => void} */
  function tick(ahead, behind) {
    const parts = [
      timed(() => siege.putRegion(ahead)),
      timed(() => (kept[behind] = take(siege, behind))),
      timed(() => (events += siege.step().length)),
    ];
    times.put.push(parts[0]);
    times.take.push(parts[1]);
    times.step.push(parts[2]);
    times.tick.push(parts[0] + parts[1] + parts[2]);
  }

  while (next < RESIDENT) siege.putRegion(generate()).step();
  const resident = siege.structure.size;
  while (seen < blocks) {
    tick(generate(), next - 1 - RESIDENT);
    if (seen < blocks / 10) earlyMB = memoryMB();
  }
  for (let back = 1; back <= (next - RESIDENT) / 10; back++) tick(kept[next - RESIDENT - back], next - back);
  return {
    blocks: seen,
    resident,
    events,
    ...summarize(times.tick),
    worstMs: Math.max(...times.tick),
    putMs: mean(times.put),
    takeMs: mean(times.take),
    stepMs: mean(times.step),
    regionKB: mean(kept.filter(Boolean).map(({ length }) => length / 1000)),
    earlyMB,
    finalMB: memoryMB(),
  };
}
