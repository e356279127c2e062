import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** With these, a page may share memory with its workers, and so the engine can use threads. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export default defineConfig({
  // Relative addresses let the folder be served from any path.
  base: './',
  appType: 'mpa',
  clearScreen: false,
  server: { headers: ISOLATED },
  build: {
    outDir: here('../site'),
    emptyOutDir: true,
    // three.js alone is over the default.
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      input: { siege: here('index.html'), builder: here('build/index.html'), robots: here('robots/index.html') },
    },
  },
});
