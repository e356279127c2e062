// How far apart two threads are. A virtual machine's cores may share a cache in one minute, and not in the next.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { median } from '../lib/timing.js';
import { range } from '../peers/lib/math.js';

const [BURSTS, TRIPS] = [9, 10_000];

const ANSWER = `const { parentPort, workerData: flag } = require('node:worker_threads');
  parentPort.postMessage('started');
  for (;;) if (Atomics.load(flag, 0)) Atomics.store(flag, 0, 0);`;

/** Nanoseconds for a flag to pass to another thread and back. */
export async function roundTrip() {
  const flag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const worker = new Worker(ANSWER, { eval: true, workerData: flag });
  await once(worker, 'message');
  const bursts = range(BURSTS).map(() => {
    const start = performance.now();
    for (let trip = 0; trip < TRIPS; trip++) for (Atomics.store(flag, 0, 1); Atomics.load(flag, 0); );
    return performance.now() - start;
  });
  await worker.terminate();
  return (1e6 * median(bursts)) / TRIPS;
}
