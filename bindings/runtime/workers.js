// Starts the module that has threads, and the workers that share its memory.
/** @import { WasmSource } from './module-source.js' */
import { MAX_THREADS } from './abi.js';
import { builtIn, compile, ownAddress } from './module-source.js';
import { attach, instantiate } from './wasm.js';

/** @typedef {{ started: Promise<unknown>, terminate: () => void }} Helper */

// These two are as the module was built.
const MEMORY_PAGES = { initial: 16, maximum: 32768 };
const STACK_BYTES = 256 * 1024;

const MOST_START_MS = 10_000;

/** What a worker runs. It is text, so that no bundler has a file to find or code to rewrite. */
const WORK = `(port, { module, memory, stackTop }) => {
  const never = () => { throw new Error('Only the main thread calls JavaScript.'); };
  const env = { memory, emscripten_notify_memory_growth: never, run_force_generator: never };
  const { exports } = new WebAssembly.Instance(module, { env });
  exports.__stack_pointer.value = stackTop;
  port.postMessage('started');
  exports.mg_wasm_work();
}`;

/** @type {(setup: object) => Helper} */
function startInNode(setup) {
  const script = `const thread = require('node:worker_threads'); (${WORK})(thread.parentPort, thread.workerData);`;
  // The program's own flags might load its tools in each worker, or change how this script is read.
  const options = { eval: true, workerData: setup, execArgv: [], env: {} };
  const worker = new (builtIn('node:worker_threads').Worker)(script, options);
  const started = new Promise((resolve, reject) => worker.once('message', resolve).once('error', reject));
  return { started: started.then(() => worker.unref()), terminate: () => worker.terminate() };
}

/** @type {(setup: object) => Helper} */
function startInBrowser(setup) {
  const script = `onmessage = ({ data }) => (${WORK})(self, data);`;
  const address = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(address, { name: 'mangonel' });
  const started = new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
  worker.postMessage(setup);
  return { started: started.finally(() => URL.revokeObjectURL(address)), terminate: () => worker.terminate() };
}

/**
 * Attaches the module if all its workers start.
 * @param {number} wanted Threads, with this one.
 * @param {WasmSource | undefined} given
 * @returns {Promise<number>} How many threads there are. If only 1, nothing is attached.
 */
export async function startWorkers(wanted, given) {
  const start = builtIn('node:worker_threads') ? startInNode : globalThis.crossOriginIsolated && startInBrowser;
  if (!start) return 1;
  const count = Math.min(wanted, MAX_THREADS);
  /** @type {Helper[]} */
  const helpers = [];
  let timer;
  try {
    const memory = new WebAssembly.Memory({ ...MEMORY_PAGES, shared: true });
    const module = await compile(
      given ?? ownAddress('mangonel-threads.wasm', new URL('../mangonel-threads.wasm', import.meta.url)),
    );
    if (!WebAssembly.Module.imports(module).some(({ kind }) => kind === 'memory')) return 1;
    const instance = await instantiate(module, memory);
    const stacks = instance.mg_wasm_alloc((count - 1) * STACK_BYTES);
    if (stacks === 0) return 1;
    // The C ABI wants a stack aligned to 16 bytes, and a block is aligned to 8.
    for (let i = 1; i < count; i++) helpers.push(start({ module, memory, stackTop: (stacks + i * STACK_BYTES) & -16 }));
    const lateness = new Promise((_, reject) => {
      timer = setTimeout(reject, MOST_START_MS);
    });
    await Promise.race([Promise.all(helpers.map(({ started }) => started)), lateness]);
    instance.mg_wasm_use_workers(count);
    attach(instance);
    return count;
  } catch {
    for (const helper of helpers) {
      helper.started.catch(() => {});
      helper.terminate();
    }
    return 1;
  } finally {
    clearTimeout(timer);
  }
}
