// Each export takes another suite's measurement on a count of threads, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
import { init, threadCount } from '../../bindings/index.js';
import { loadEngine } from '../peers/lib/engine.js';
import { timeScene } from '../rigid/measurements.js';

/** @param {number} threads */
async function start(threads) {
  await init({ threads });
  if (threadCount() !== threads) throw new Error(`Only ${threadCount()} of ${threads} threads started.`);
}

/** @type {(threads: number, name: string, engineName: string) => Promise<Figures>} */
export async function scene(threads, name, engineName) {
  if (engineName === 'mangonel') await start(threads);
  const { meanMs, p99Ms } = timeScene(await loadEngine(engineName, engineName === 'jolt' ? { threads } : {}), name);
  return { meanMs, p99Ms };
}

/** @type {(threads: number) => Promise<Figures>} */
export async function bombardment(threads) {
  await start(threads);
  const { meanMs, p99Ms } = await (await import('../siege/measurements.js')).bombarded();
  return { meanMs, p99Ms };
}

/** @type {(threads: number) => Promise<Figures>} */
export async function elasticSolve(threads) {
  await start(threads);
  return { meanMs: (await import('../elastic/measurements.js')).keep('100,000').first };
}

/** @type {(threads: number) => Promise<Figures>} */
export async function match(threads) {
  await start(threads);
  const { meanMs, p99Ms } = await (await import('../robot/measurements.js')).match('playing', true);
  return { meanMs, p99Ms };
}
