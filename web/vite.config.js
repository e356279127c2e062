import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { manualPlugin } from '../scripts/manual/plugin.js';

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** With these, a page may share memory with its workers, and so the engine can use threads. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

const PAGES = { siege: here('index.html'), builder: here('build/index.html'), robots: here('robots/index.html') };
const DOCS = { manual: here('manual/index.html'), gallery: here('gallery/index.html'), run: here('gallery/run.html') };

/**
 * The manual and the gallery are bundled apart. A chunk that they shared with the other pages would make those load all
 * of three.js, since React Three Fiber uses it all.
 * @type {Record<string, import('vite').EnvironmentOptions>}
 */
const BUNDLES = {
  // three.js alone is over the default limit.
  client: { build: { emptyOutDir: true, chunkSizeWarningLimit: 800, rolldownOptions: { input: PAGES } } },
  docs: {
    consumer: 'client',
    build: {
      emptyOutDir: false,
      chunkSizeWarningLimit: 1500,
      rolldownOptions: { input: DOCS, checks: { bundlerTimings: false } },
    },
  },
};

export default defineConfig(({ command }) => ({
  // Relative addresses let the folder be served from any path.
  base: './',
  appType: 'mpa',
  clearScreen: false,
  plugins: [manualPlugin({ environment: 'docs' })],
  server: { headers: ISOLATED },
  worker: { format: 'es' },
  build: { outDir: here('../site'), reportCompressedSize: false },
  builder: {},
  environments: command === 'build' ? BUNDLES : {},
}));
