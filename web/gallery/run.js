// Runs the example that the address names after its question mark, on a page of its own.
/// <reference types="vite/client" />

import { say } from './examples/status.js';
import groups from './examples.json' with { type: 'json' };

const modules = import.meta.glob(['./examples/*.{js,jsx}', '!**/{stage,status,*.worker}.js']);
const example = Object.values(groups)
  .flat()
  .find(({ name }) => `?${name}` === location.search);

/** @param {unknown} error */
function tell(error) {
  say(`This example cannot run: ${error instanceof Error ? error.message : error}`);
  document.body.classList.add('failed');
}

addEventListener('error', ({ error, message }) => tell(error ?? message));
if (example) modules[`./examples/${example.files[0]}`]().then(() => document.body.classList.add('ready'), tell);
else tell('its address names none.');
