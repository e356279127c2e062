import { checkNumber, checkOptions, invalid } from './checks.js';
import { MangonelError } from './errors.js';
import { compile, isAddress, isSource, ownAddress } from './module-source.js';
import { attach, instantiate, isAttached } from './wasm.js';
import { startWorkers } from './workers.js';

/** @typedef {import('./module-source.js').WasmSource} WasmSource */

/**
 * @typedef {object} InitOptions
 * @property {WasmSource} [wasm] The module's address, bytes or compiled form, for hosts in which it cannot find itself.
 * @property {number} [threads] How many threads may share a large tick or solve, with the calling one. Default 1. More
 *   need Node or a cross-origin isolated page, and at most 32 are used.
 * @property {WasmSource} [threadsWasm] As `wasm`, for `mangonel-threads.wasm`, which threads load in its place.
 */

/** A module whose one function has a local of the SIMD type, v128. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

/** @type {Promise<void> | undefined} */
let loading;
let threadsInUse = 1;

/**
 * Loads the WebAssembly module. Await it before making an engine. Further calls share the first one's result, unless
 * it failed.
 * @param {InitOptions} [options]
 * @returns {Promise<void>}
 */
export async function init(options) {
  const { wasm, threads = 1, threadsWasm } = checkOptions('init', options, ['wasm', 'threads', 'threadsWasm']);
  checkNumber('threads', threads, { min: 1, integer: true });
  if (!isSource(threadsWasm ?? ''))
    throw invalid('threadsWasm', threadsWasm, 'an address, bytes or a WebAssembly.Module');
  if (isAttached()) return;
  loading ??= load(wasm, threads, threadsWasm).finally(() => {
    loading = undefined;
  });
  await loading;
}

/** How many threads share the work: 1, unless `init` was asked for more and they could start. */
export function threadCount() {
  return threadsInUse;
}

/** @type {(wasm: WasmSource | undefined, threads: number, threadsWasm: WasmSource | undefined) => Promise<void>} */
async function load(wasm, threads, threadsWasm) {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(Uint8Array.from(SIMD_PROBE))) {
    throw new MangonelError(
      'UNSUPPORTED_PLATFORM',
      'Mangonel needs WebAssembly with SIMD: Chrome 91, Firefox 89, Safari 16.4, Node 20.19 or later.',
    );
  }
  if (threads > 1) threadsInUse = await startWorkers(threads, threadsWasm);
  if (threadsInUse > 1) return;
  const source = wasm ?? ownAddress('mangonel.wasm', new URL('../mangonel.wasm', import.meta.url));
  try {
    attach(await instantiate(await compile(source)));
  } catch (cause) {
    throw new MangonelError(
      'INIT_FAILED',
      `Could not load mangonel.wasm from ${isAddress(source) ? source : 'what was given'} (${cause}). ` +
        'Serve that file unchanged, or pass its address or bytes as init({ wasm }).',
      { cause },
    );
  }
}
