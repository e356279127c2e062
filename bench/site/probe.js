/**
 * Runs in the page before its own scripts. Frames come when `probe.frame()` is called, a sixtieth of a second apart.
 * Draws are counted and not carried out, since drawing in software would take the processor from the script.
 */
export function installProbe() {
  const counts = { calls: 0, triangles: 0, buffers: 0, textures: 0 };
  const gl = /** @type {any} */ (WebGL2RenderingContext.prototype);
  /** @type {(corners: number, copies?: number) => void} */
  const count = (corners, copies = 1) => {
    counts.calls++;
    counts.triangles += (corners * copies) / 3;
  };
  /** @type {Record<string, (...args: number[]) => void>} */
  const draws = {
    drawArrays: (_mode, _first, corners) => count(corners),
    drawArraysInstanced: (_mode, _first, corners, copies) => count(corners, copies),
    drawElements: (_mode, corners) => count(corners),
    drawElementsInstanced: (_mode, corners, _type, _offset, copies) => count(corners, copies),
    clear() {},
  };
  Object.assign(gl, draws);
  const { getExtension } = gl;
  gl.getExtension = function (/** @type {string} */ name) {
    const extension = getExtension.call(this, name);
    /** @type {(mode: number, corners: Int32Array, ...rest: number[]) => void} Its last argument is the count of parts. */
    const multiDrawElementsWEBGL = (_mode, corners, ...rest) =>
      count(corners.subarray(0, rest.at(-1)).reduce((sum, each) => sum + each, 0));
    return name === 'WEBGL_multi_draw' && extension ? Object.assign(extension, { multiDrawElementsWEBGL }) : extension;
  };
  for (const [kind, key] of /** @type {const} */ ([
    ['Buffer', 'buffers'],
    ['Texture', 'textures'],
  ])) {
    for (const [verb, change] of /** @type {const} */ ([
      ['create', 1],
      ['delete', -1],
    ])) {
      const original = gl[verb + kind];
      gl[verb + kind] = function (/** @type {unknown[]} */ ...args) {
        counts[key] += change;
        return original.apply(this, args);
      };
    }
  }

  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  const wasm = /** @type {any} */ (WebAssembly);
  for (const name of ['instantiate', 'instantiateStreaming']) {
    const original = wasm[name];
    wasm[name] = async (/** @type {unknown[]} */ ...args) => {
      const made = await original(...args);
      memory = (made.instance ?? made).exports.memory;
      return made;
    };
  }

  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  const nextRealFrame = requestAnimationFrame.bind(globalThis);
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  let now = 0;
  const probe = {
    async frame() {
      await new Promise(nextRealFrame);
      now += 1000 / 60;
      Object.assign(counts, { calls: 0, triangles: 0 });
      const start = performance.now();
      for (const callback of waiting.splice(0)) callback(now);
      return { ...counts, ms: performance.now() - start, wasmBytes: memory?.buffer.byteLength ?? NaN };
    },
  };
  Object.assign(globalThis, { probe });
}
