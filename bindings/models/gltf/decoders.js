// Loads each decoder when a file first needs it.
import { MangonelError } from '../../runtime/errors.js';

/**
 * Node's `require`, or undefined elsewhere. A bundler would try to follow an import of its modules.
 * @returns {NodeJS.Require | undefined}
 */
const nodeRequire = () => globalThis.process?.getBuiltinModule?.('node:module').createRequire(import.meta.url);

/**
 * Loads once, unless that fails.
 * @template Decoder
 * @param {string} name Of its package.
 * @param {() => Promise<Decoder>} load
 */
function lazily(name, load) {
  /** @type {Promise<Decoder> | undefined} */
  let loading;
  return () => {
    loading ??= load().catch((cause) => {
      loading = undefined;
      throw new MangonelError(
        'INIT_FAILED',
        `The model needs ${name}, which did not load (${cause}). Install or serve it.`,
        {
          cause,
        },
      );
    });
    return loading;
  };
}

export const loadMeshopt = lazily('meshoptimizer', async () => {
  const { MeshoptDecoder } = await import('meshoptimizer/decoder');
  await MeshoptDecoder.ready;
  return MeshoptDecoder;
});

export const loadPng = lazily('fast-png', () => import('fast-png'));

export const loadJpeg = lazily('jpeg-js', async () => (await import('jpeg-js')).default);

// The last two are Emscripten's scripts. Draco's names `node:fs`, at which bundlers stop, and webpack's minifier breaks
// WebP's. So bundlers are given them as assets, which they copy.

/**
 * A bundler resolves the name of a package in an address. Where none has, as under Vite's dev server, that package is
 * beside this one.
 * @param {URL} address
 */
const assetAt = (address) => String(address).replace('/mangonel/bindings/models/gltf/', '/');

/** @type {(address: string) => Promise<any>} */
const importAsset = (address) => import(/* webpackIgnore: true */ /* @vite-ignore */ address);

/** @type {() => Promise<{ decode: (bytes: Uint8Array) => ImageData | null }>} */
export const loadWebp = lazily('@jsquash/webp', async () => {
  const host = nodeRequire();
  if (host) {
    const [script, wasm] = ['js', 'wasm'].map((type) => host.resolve(`@jsquash/webp/codec/dec/webp_dec.${type}`));
    const { default: create } = await importAsset(host('node:url').pathToFileURL(script).href);
    return create({ wasmBinary: host('node:fs').readFileSync(wasm) });
  }
  const { default: create } = await importAsset(
    assetAt(new URL('@jsquash/webp/codec/dec/webp_dec.js', import.meta.url)),
  );
  return create({ locateFile: () => assetAt(new URL('@jsquash/webp/codec/dec/webp_dec.wasm', import.meta.url)) });
});

export const loadDraco = lazily('draco3d', async () => {
  const host = nodeRequire();
  if (host) return host('draco3d').createDecoderModule();
  const create = await importAmd(assetAt(new URL('draco3d/draco_decoder_nodejs.js', import.meta.url)));
  return create({ locateFile: () => assetAt(new URL('draco3d/draco_decoder.wasm', import.meta.url)) });
});

/**
 * What a script that is no ES module would hand to an AMD loader.
 * @param {string} address
 * @returns {Promise<any>}
 */
async function importAmd(address) {
  const scope = /** @type {{ define?: unknown }} */ (globalThis);
  const before = scope.define;
  let exported;
  /** @type {(needs: string[], factory: () => unknown) => void} */
  const receive = (_, factory) => {
    exported = factory();
  };
  scope.define = Object.assign(receive, { amd: true });
  try {
    await importAsset(address);
  } finally {
    scope.define = before;
  }
  return exported;
}
