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
  loading ??= load(wasm).finally(() => {
    loading = undefined;
  });
  await loading;
}

/** Where the module is, even if a bundler has moved this script without it. */
function ownAddress() {
  const address = String(new URL('../mangonel.wasm', import.meta.url));
  const files = builtIn('node:fs');
  // Vite's dev server gathers scripts into node_modules/.vite/deps, and older ones do not mend this address.
  if (!files) return address.replace('/.vite/mangonel.wasm', '/mangonel/bindings/mangonel.wasm');
  if (isRemote(address) || files.existsSync(fileAt(address))) return address;
  try {
    // A server's bundle may hold the address for a browser, but it runs beside the installed package.
    const { resolve } = builtIn('node:module').createRequire(`${globalThis.process.cwd()}/`);
    return resolve('mangonel/mangonel.wasm');
  } catch {
    return address;
  }
}

/**
 * One of Node's modules, or undefined elsewhere. A bundler would try to follow an import.
 * @type {typeof process.getBuiltinModule}
 */
const builtIn = (/** @type {string} */ name) => globalThis.process?.getBuiltinModule?.(name);

/** @param {string} address */
const isRemote = (address) => /^(https?|data|blob):/.test(address);

/** @param {string} address */
const fileAt = (address) => (address.startsWith('file:') ? new URL(address) : address);

/** @param {WasmSource | undefined} given */
async function load(given) {
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(Uint8Array.from(SIMD_PROBE))) {
    throw new MangonelError(
      'UNSUPPORTED_PLATFORM',
      'Mangonel needs WebAssembly with SIMD: Chrome 91, Firefox 89, Safari 16.4, Node 20.19 or later.',
    );
  }
  const source = given ?? ownAddress();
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
  const files = builtIn('node:fs');
  if (files && !isRemote(String(address))) return files.readFileSync(fileAt(String(address)));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  if (response.headers.get('content-type')?.startsWith('text/html')) throw new Error('the server sent a web page');
  return response.arrayBuffer();
}
