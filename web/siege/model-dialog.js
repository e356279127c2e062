// Asks how a glTF model is to be built, and shows how far a worker has got with it.
/** @import { Vector } from 'mangonel' */
/** @import { Setting } from './rules/battle.js' */
import { dialog } from '../common/dialogs.js';
import { element, input, showValue } from '../common/dom.js';
import { meadowFor } from './rules/raising.js';

/** @typedef {{ length: number, form: 'blocks' | 'pieces' }} Choice */
/** @typedef {{ extent: Vector, triangles: number, missingImages: number }} Survey */
/** @typedef {Survey | { step: 'dividing' | 'raising' } | { setting: Setting } | { failure: string }} Report From the worker. */

const STEPS = {
  reading: 'Step 1 of 3: reading the file…',
  dividing: 'Step 2 of 3: dividing it…',
  raising: 'Step 3 of 3: making it stand…',
};
/** In metres. A model whose own length is outside these has other units, and is offered at the last. */
const [SHORTEST, LONGEST, USUAL] = [5, 150, 30];
const SNIFFED_BYTES = 4096;

/** @param {File} file */
export async function isModel(file) {
  const start = await file.slice(0, SNIFFED_BYTES).text();
  return start.startsWith('glTF') || /\.gltf$/i.test(file.name) || /^\s*\{[\s\S]*"asset"\s*:/.test(start);
}

/** @param {keyof typeof STEPS | undefined} step */
function showStep(step) {
  element('model-work').hidden = !step;
  element('model-choice').toggleAttribute('disabled', step !== undefined);
  element('model-go').toggleAttribute('disabled', step !== undefined);
  if (!step) return;
  showValue('model-step', STEPS[step]);
  element('model-progress').setAttribute('value', String(Object.keys(STEPS).indexOf(step) + 0.5));
}

/** @param {Survey} survey */
function offer({ extent, triangles, missingImages }) {
  const own = Math.max(extent.x, extent.y, extent.z);
  const lacks = missingImages > 0 ? ` ${missingImages} of its images did not come with it, or cannot be read.` : '';
  const length = input('model-length');
  length.oninput = () => {
    const sides = [extent.x, extent.z, extent.y].map(
      (side) => +((side * (length.valueAsNumber || 0)) / own).toPrecision(2),
    );
    showValue(
      'model-facts',
      `${triangles.toLocaleString('en')} triangles, ${sides[0]} by ${sides[1]} m, and ${sides[2]} m high.${lacks}`,
    );
  };
  length.valueAsNumber = own >= SHORTEST && own <= LONGEST ? Math.round(own) : USUAL;
  length.dispatchEvent(new Event('input'));
  showStep(undefined);
  element('model-go').focus();
}

/** @type {(() => void) | undefined} Gives up the model that is being asked about. */
let abandon;

/**
 * Resolves to nothing if the visitor cancels.
 * @param {File} file
 * @param {File[]} files All that came with it.
 * @returns {Promise<Setting | undefined>}
 */
export function askForModel(file, files) {
  abandon?.();
  const box = dialog('model-dialog');
  const worker = new Worker(new URL('./model-worker.js', import.meta.url), { type: 'module' });
  let isRead = false;
  return new Promise((resolve, reject) => {
    /** @param {() => void} settle */
    function end(settle) {
      worker.terminate();
      abandon = undefined;
      box.onclose = null;
      box.close();
      settle();
    }
    abandon = () => end(() => resolve(undefined));
    // The closing of the last model's dialog may be told after this one has opened.
    box.onclose = () => box.open || abandon?.();
    element('model-cancel').onclick = abandon;
    element('model-form').onsubmit = (event) => {
      event.preventDefault();
      const form = input('model-pieces').checked ? 'pieces' : 'blocks';
      worker.postMessage({ name: file.name, length: input('model-length').valueAsNumber, form });
      showStep('dividing');
    };
    worker.onerror = () => end(() => reject(new Error('The worker that reads models could not run.')));
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ('step' in data) showStep(data.step);
      else if ('setting' in data) end(() => resolve({ ...data.setting, land: meadowFor(data.setting) }));
      else if ('extent' in data) offer(data);
      else if (!isRead) end(() => reject(new Error(data.failure)));
      else {
        // Another size or form may do.
        showStep(undefined);
        showValue('model-facts', data.failure, { alarm: true });
      }
      isRead = true;
    };
    worker.postMessage({ file, files });
    showValue('model-title', file.name);
    showValue('model-facts', '');
    showStep('reading');
    box.showModal();
  });
}
