import { init } from 'mangonel';
import { setUpDialogs } from './dialogs.js';
import { element } from './dom.js';
import { clearNotice, messageOf, notify } from './notice.js';
import { chooseQuality } from './quality.js';

/** The engine gets half of the processors, since most are two to a core and drawing needs some, up to this many. */
const MOST_THREADS = 8;

/**
 * Loads the engine and sets the stage for a page, or tells the visitor why it cannot.
 * @template {import('./stage.js').Stage} T
 * @param {new (canvas: HTMLCanvasElement, quality: import('./quality.js').Quality) => T} Stage
 * @param {(stage: T) => unknown} setUpPage It may be async.
 */
export async function start(Stage, setUpPage) {
  addEventListener('error', ({ error, message }) => notify(error ? messageOf(error) : message, { alarm: true }));
  try {
    await init({ threads: Math.min(Math.ceil(navigator.hardwareConcurrency / 2) || 1, MOST_THREADS) });
    const stage = new Stage(/** @type {HTMLCanvasElement} */ (element('scene')), chooseQuality());
    clearNotice();
    setUpDialogs();
    await setUpPage(stage);
    document.body.classList.add('ready');
  } catch (error) {
    notify(messageOf(error), { alarm: true, lasting: true });
  }
}
