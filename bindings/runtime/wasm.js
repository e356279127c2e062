// The one instance of the module, and views of its memory.
import { MangonelError } from './errors.js';

/** @typedef {Record<string, (...args: number[]) => number>} Functions */

/** The size of the area into which calls write small results. */
const RESULT_BYTES = 1024;
const SCRATCH_BYTES = 512;

/** @type {Functions | undefined} */
let exported;
/** @type {WebAssembly.Memory} */
let memory;

/**
 * Views of the module's memory. They are replaced whenever it grows, so read them from here after every call, and
 * give users copies.
 */
export const heap = {
  data: /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(0)),
  bytes: /* @__PURE__ */ new Uint8Array(0),
  /** The address to pass for a small result, which lasts until the next call. */
  result: 0,
  /** The address of a little room for the arguments of one query. */
  scratch: 0,
};

/** What C calls back. */
export const host = {
  /** @type {(force: number) => boolean} */
  runForceGenerator: () => true,
};

function refreshViews() {
  heap.data = new DataView(memory.buffer);
  heap.bytes = new Uint8Array(memory.buffer);
}

/**
 * Makes an instance whose functions may be called, though no engine can be made until it is attached.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Memory} [sharedMemory] For the module that has threads, which imports its memory.
 */
export async function instantiate(module, sharedMemory) {
  const env = {
    ...(sharedMemory && { memory: sharedMemory }),
    emscripten_notify_memory_growth: refreshViews,
    run_force_generator: (/** @type {number} */ force) => Number(host.runForceGenerator(force >>> 0)),
  };
  const { exports } = await WebAssembly.instantiate(module, { env });
  const candidate = /** @type {Functions} */ (exports);
  memory = sharedMemory ?? /** @type {WebAssembly.Memory} */ (exports.memory);
  refreshViews();
  candidate._initialize();
  heap.result = candidate.mg_wasm_alloc(RESULT_BYTES + SCRATCH_BYTES);
  heap.scratch = heap.result + RESULT_BYTES;
  return candidate;
}

/** @param {Functions} instance The last that was made. */
export function attach(instance) {
  exported = instance;
}

export const isAttached = () => exported !== undefined;

/** The functions of the C ABI. */
export function functions() {
  if (exported) return exported;
  throw new MangonelError('NOT_INITIALIZED', 'Mangonel is not loaded yet: `await init()` before using it.');
}
