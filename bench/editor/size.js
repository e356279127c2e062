// What a page downloads for an import, bundled as Vite would for production.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/** Gzipped kB, for the core import with its wasm. */
export const MOST_CORE_KB = 400;

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Bundles all that an entry of the package exports.
 * @param {string} entry Such as 'bindings/index.js'.
 * @returns {Promise<{ scriptKB: number, wasmKB: number, modules: string[], code: string }>} The sizes are minified and
 *   gzipped.
 */
export async function bundledSize(entry) {
  const result = await build({
    root: PROJECT,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: { input: entry, preserveEntrySignatures: 'strict' } },
  });
  const sizes = { scriptKB: 0, wasmKB: 0, code: '', modules: /** @type {string[]} */ ([]) };
  for (const file of 'output' in result ? result.output : []) {
    // A bundler copies the module for threads too, but only a page that asks for them fetches it, in place of the other.
    if (file.fileName.includes('mangonel-threads')) continue;
    if (file.type === 'asset') sizes.wasmKB += gzippedKB(file.source);
    else {
      sizes.scriptKB += gzippedKB(file.code);
      sizes.code += file.code;
      sizes.modules.push(...file.moduleIds);
    }
  }
  return sizes;
}

/** @param {string | Uint8Array} content */
export const gzippedKB = (content) => gzipSync(content, { level: 9 }).length / 1000;
