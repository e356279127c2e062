// No bundler and no import map. It runs on the page and again in a module worker, and shows the result if they agree.
import * as mangonel from './node_modules/mangonel/bindings/index.js';
import { play } from './play.js';

const result = await play(mangonel);
if (globalThis.document) {
  new Worker(import.meta.url, { type: 'module' }).onmessage = ({ data }) =>
    document.body.setAttribute('data-result', data === result ? result : `${data} in the worker`);
} else postMessage(result);
