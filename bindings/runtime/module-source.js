// Finds and compiles a WebAssembly module.

/** @typedef {string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module} WasmSource */

/**
 * One of Node's modules, or undefined elsewhere. A bundler would try to follow an import.
 * @type {typeof process.getBuiltinModule}
 */
export const builtIn = (/** @type {string} */ name) => globalThis.process?.getBuiltinModule?.(name);

/** @param {string} address */
const isRemote = (address) => /^(https?|data|blob):/.test(address);

/** @param {string} address */
const fileAt = (address) => (address.startsWith('file:') ? new URL(address) : address);

/** @type {(source: WasmSource) => source is string | URL} */
export const isAddress = (source) => typeof source === 'string' || source instanceof URL;

/**
 * Not by instanceof, which fails for a value from another frame or from a test runner's sandbox.
 * @param {unknown} value
 */
export const isSource = (value) =>
  ArrayBuffer.isView(value) ||
  / (String|URL|ArrayBuffer|WebAssembly.Module)]/.test(Object.prototype.toString.call(value));

/**
 * Where one of the package's modules is, even if a bundler has moved this script without it.
 * @param {string} name Of its file.
 * @param {URL} expected Written out by the caller, so that bundlers can follow it.
 */
export function ownAddress(name, expected) {
  const address = String(expected);
  const files = builtIn('node:fs');
  // Vite's dev server gathers scripts into node_modules/.vite/deps, and older ones do not mend this address.
  if (!files) return address.replace(`/.vite/${name}`, `/mangonel/bindings/${name}`);
  if (isRemote(address) || files.existsSync(fileAt(address))) return address;
  try {
    // A server's bundle may hold the address for a browser, but it runs beside the installed package.
    const { resolve } = builtIn('node:module').createRequire(`${globalThis.process.cwd()}/`);
    return resolve(`mangonel/${name}`);
  } catch {
    return address;
  }
}

/** @param {WasmSource} source */
export async function compile(source) {
  const content = isAddress(source) ? await readBytes(source) : source;
  return content instanceof WebAssembly.Module ? content : WebAssembly.compile(/** @type {BufferSource} */ (content));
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
