// Asks how a glTF model is to be built, and shows how far a worker has got with it, or with raising any level.
/** @import { Vector } from 'mangonel' */
/** @import { Setting } from './rules/battle.js' */
import { dialog } from '../common/dialogs.js';
import { element, input, showValue } from '../common/dom.js';
import { isSlowToRaise, meadowFor, orderOf, withRaised } from './rules/raising.js';

/** @typedef {{ length: number, form: 'blocks' | 'pieces' }} Choice */
/** @typedef {{ extent: Vector, triangles: number, missingImages: number }} Survey */
/**
 * @typedef {Survey | { step: 'dividing' | 'raising' } | { setting: Setting } | { raised: NonNullable<Setting['raised']> }
 *   | { failure: string }} Report From the worker.
 */

const STEPS = {
  reading: 'Step 1 of 3: reading the file…',
  dividing: 'Step 2 of 3: dividing it…',
  raising: 'Step 3 of 3: making it stand…',
  alone: 'Making it stand…',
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
  if (step) showValue('model-step', STEPS[step]);
}

/** @type {(survey: Survey, onChoice: (choice: Choice) => void) => void} */
function offer({ extent, triangles, missingImages }, onChoice) {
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
  element('model-form').onsubmit = (event) => {
    event.preventDefault();
    onChoice({ length: length.valueAsNumber, form: input('model-pieces').checked ? 'pieces' : 'blocks' });
    showStep('dividing');
  };
  length.valueAsNumber = own >= SHORTEST && own <= LONGEST ? Math.round(own) : USUAL;
  length.dispatchEvent(new Event('input'));
  showStep(undefined);
  element('model-go').focus();
}

/** @type {(() => void) | undefined} */
let abandon;

/** Gives up whatever the dialog is open for. */
export const abandonWork = () => abandon?.();

/**
 * Opens the dialog, and has a new worker start on a request. Resolves to nothing if the visitor cancels.
 * @param {string} title
 * @param {object} request
 * @param {(report: Report, worker: Worker) => Setting | undefined} heed A setting ends the work, and so does a throw.
 * @returns {Promise<Setting | undefined>}
 */
async function work(title, request, heed) {
  abandonWork();
  const box = dialog('model-dialog');
  const worker = new Worker(new URL('./model-worker.js', import.meta.url), { type: 'module' });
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
    box.onclose = () => box.open || abandonWork();
    element('model-cancel').onclick = abandon;
    worker.onerror = () => end(() => reject(new Error('The worker that builds it could not run.')));
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      try {
        const setting = heed(data, worker);
        if (setting) end(() => resolve(setting));
      } catch (error) {
        end(() => reject(error));
      }
    };
    worker.postMessage(request);
    showValue('model-title', title);
    showValue('model-facts', '');
    element('model-choice').hidden = element('model-go').hidden = 'order' in request;
    showStep('order' in request ? 'alone' : 'reading');
    box.showModal();
  });
}

/**
 * Resolves to nothing if the visitor cancels.
 * @param {File} file
 * @param {File[]} files All that came with it.
 */
export function askForModel(file, files) {
  let isRead = false;
  return work(file.name, { file, files }, (report, worker) => {
    if ('setting' in report) return { ...report.setting, land: meadowFor(report.setting) };
    if ('step' in report) showStep(report.step);
    if ('extent' in report) {
      isRead = true;
      offer(report, (choice) => worker.postMessage({ name: file.name, ...choice }));
    }
    if ('failure' in report) {
      if (!isRead) throw new Error(report.failure);
      // Another size or form may do.
      showStep(undefined);
      showValue('model-facts', report.failure, { alarm: true });
    }
    return undefined;
  });
}

/**
 * The setting, with its siege made by the worker if that may take long. Resolves to nothing if the visitor cancels.
 * @param {Setting} setting
 */
export async function raiseAside(setting) {
  if (!isSlowToRaise(setting)) return setting;
  return work(setting.name, { order: orderOf(setting) }, (report) => {
    if ('failure' in report) throw new Error(report.failure);
    return 'raised' in report ? withRaised(setting, report.raised) : undefined;
  });
}
