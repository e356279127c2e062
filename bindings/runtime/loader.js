import { checkOptions } from './checks.js';
import { MangonelError } from './errors.js';
import { attach, IMPORTS, isAttached } from './wasm.js';

/** @typedef {string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module} WasmSource */

/** A module whose one function has a local of the SIMD type, v128. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

/** @type {Promise<void> | undefined} */
let loading;

/**
 * Loads the WebAssembly module. Await it before making an engine. Further calls share the first one's result, unless
 * it failed.
 * @param {{ wasm?: WasmSource }} [options] `wasm`: the module's address, bytes or compiled form, for hosts in which
 *   it cannot find itself.
 * @returns {Promise<void>}
 */
export async function init(options) {
  const { wasm } = checkOptions('init', options, ['wasm']);
  if (isAttached()) return;
  loading ??= load(wasm ?? new URL('../mangonel.wasm', import.meta.url)).finally(() => {
    loading = undefined;
  });
  await loading;
}

/** @param {WasmSource} source */
async function load(source) {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(Uint8Array.from(SIMD_PROBE))) {
    throw new MangonelError(
      'UNSUPPORTED_PLATFORM',
      'Mangonel needs WebAssembly with SIMD: Chrome 91, Firefox 89, Safari 16.4, Node 20.19 or later.',
    );
  }
  const isAddress = typeof source === 'string' || source instanceof URL;
  try {
    const content = isAddress ? await readBytes(source) : source;
    const module =
      content instanceof WebAssembly.Module
        ? content
        : await WebAssembly.compile(/** @type {BufferSource} */ (content));
    attach(await WebAssembly.instantiate(module, IMPORTS));
  } catch (cause) {
    throw new MangonelError(
      'INIT_FAILED',
      `Could not load mangonel.wasm from ${isAddress ? source : 'what was given'} (${cause}). ` +
        'Serve that file unchanged, or pass its address or bytes as init({ wasm }).',
      { cause },
    );
  }
}

/**
 * @param {string | URL} address
 * @returns {Promise<ArrayBuffer | Uint8Array>}
 */
async function readBytes(address) {
  // Asked for at run time, since a bundler would try to follow an import of node:fs.
  const files = globalThis.process?.getBuiltinModule?.('node:fs');
  const text = String(address);
  if (files && !/^(https?|data|blob):/.test(text)) {
    return files.readFileSync(text.startsWith('file:') ? new URL(text) : text);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}
