// A Vite plugin that generates the manual and the gallery. The index.html of each is the template of all its pages.
/** @import { Plugin } from 'vite' */
/** @import { Files } from './parts.js' */
import { extname, join, relative } from 'node:path';
import { PROJECT, readText } from './project.js';

/** @typedef {'manual' | 'gallery'} Part */

/** @type {Part[]} */
const PARTS = ['manual', 'gallery'];
const SOURCES = ['README.md', 'CONTRIBUTING.md', 'docs', 'examples', 'bindings/types', 'web/gallery'];
/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.json': 'application/json',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

/**
 * The tools are loaded only now, so that they do not delay the other pages.
 * @param {Part} part
 */
const generate = async (part) => (await import('./parts.js'))[part]();

/**
 * Serves each part from memory, from when it is first asked for until one of its sources changes.
 * @returns {Plugin}
 */
const served = () => ({
  name: 'mangonel:serve-manual',
  configureServer(server) {
    /** @type {Map<Part, Promise<Files>>} */
    const generated = new Map();
    server.watcher.add(SOURCES.map((path) => join(PROJECT, path))).on('change', (path) => {
      if (!SOURCES.some((source) => !relative(join(PROJECT, source), path).startsWith('..'))) return;
      generated.clear();
      server.ws.send('manual:changed');
    });
    for (const part of PARTS) {
      server.middlewares.use(async (request, response, next) => {
        const [, name] = request.url?.match(`^/${part}/([\\w.-]*)(?:$|\\?)`) ?? [];
        const fileName = name || 'index.html';
        if (name === undefined || !(extname(fileName) in TYPES)) return next();
        try {
          if (!generated.has(part)) generated.set(part, generate(part));
          const file = (await generated.get(part))?.get(fileName);
          if (!file) return next();
          const template = () => server.transformIndexHtml(`/${part}/index.html`, readText(`web/${part}/index.html`));
          const body = typeof file === 'function' ? file(await template()) : file;
          response
            .writeHead(200, { ...server.config.server.headers, 'content-type': TYPES[extname(fileName)] })
            .end(body);
        } catch (error) {
          generated.delete(part);
          next(error);
        }
      });
    }
  },
});

/**
 * @param {string} environment The one that bundles the templates.
 * @returns {Plugin}
 */
function built(environment) {
  /** @type {Promise<Files[]>} */
  let generated;
  return {
    name: 'mangonel:build-manual',
    apply: 'build',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === environment,
    buildStart() {
      // It is not awaited yet, so that the reference tool runs while the scripts are bundled.
      generated = Promise.all(PARTS.map(generate));
    },
    async generateBundle(_, bundle) {
      for (const [i, files] of (await generated).entries()) {
        const index = /** @type {{ source: string | Uint8Array }} */ (bundle[`${PARTS[i]}/index.html`]);
        const template = String(index.source);
        for (const [name, file] of files) {
          const source = typeof file === 'function' ? file(template) : file;
          if (name === 'index.html') index.source = source;
          else this.emitFile({ type: 'asset', fileName: `${PARTS[i]}/${name}`, source });
        }
      }
    },
  };
}

/** @param {{ environment: string }} options */
export const manualPlugin = ({ environment }) => [served(), built(environment)];
