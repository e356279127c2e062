// From import to first step, as a page ships it. This imports nothing first, so that the clock misses nothing.
/** @import { Figures } from '../lib/isolate.js' */

/**
 * @param {string} bundle The address of the core import, bundled.
 * @returns {Promise<Figures>}
 */
export async function start(bundle) {
  /** @type {WebAssembly.Instance | undefined} */
  let instance;
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<WebAssembly.Instance>} */
    async instantiate(module, imports) {
      instance = await instantiate(module, imports);
      return instance;
    },
  });

  const begin = performance.now();
  /** @type {typeof import('../../bindings/index.js')} */
  const { init, SimBodyBuilder, SimWorld } = await import(bundle);
  await init({ wasm: new URL('../../bindings/mangonel.wasm', import.meta.url) });
  const world = new SimWorld();
  world.addBody(new SimBodyBuilder().sphereCollider(1).mass(1));
  world.step();
  const ms = performance.now() - begin;
  const memory = /** @type {WebAssembly.Memory} */ (instance?.exports.memory);
  return { 'first step ms': ms, 'memory MB': memory.buffer.byteLength / 1e6 };
}
