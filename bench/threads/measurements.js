// Takes another suite's measurement on a count of threads, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
import { init, threadCount } from '../../bindings/index.js';
import { loadEngine } from '../peers/lib/engine.js';
import { timeScene } from '../rigid/measurements.js';
import { roundTrip } from './round-trip.js';

/** @type {Record<string, (threads: number, scene: string, engineName: string) => Promise<Figures>>} */
const WORK = {
  scene: async (threads, name, engineName) =>
    timeScene(await loadEngine(engineName, engineName === 'jolt' ? { threads } : {}), name),
  bombardment: async () => (await import('../siege/measurements.js')).bombarded(),
  elasticSolve: async () => ({ meanMs: (await import('../elastic/measurements.js')).keep('100,000').first }),
  match: async () => (await import('../robot/measurements.js')).match('playing', true),
};

/** @type {(work: string, threads: number, engineName: string, scene: string) => Promise<Figures>} */
export async function onThreads(work, threads, engineName, scene) {
  if (engineName === 'mangonel') {
    await init({ threads });
    if (threadCount() !== threads) throw new Error(`Only ${threadCount()} of ${threads} threads started.`);
  }
  const before = threads > 1 ? await roundTrip() : 0;
  const { meanMs, p99Ms } = await WORK[work](threads, scene, engineName);
  return { meanMs, p99Ms, ...(threads > 1 && { 'round trip ns': Math.max(before, await roundTrip()) }) };
}
