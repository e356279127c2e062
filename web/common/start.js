import { init } from 'mangonel';
import { element } from './dom.js';
import { drawLegend } from './legend.js';
import { clearNotice, messageOf, notify } from './notice.js';
import { chooseQuality } from './quality.js';
import { Stage } from './stage.js';

/**
 * Loads the engine and sets the stage for a page, or tells the visitor why it cannot.
 * @param {(stage: Stage) => void} setUpPage
 */
export async function start(setUpPage) {
  addEventListener('error', ({ error, message }) => notify(error ? messageOf(error) : message, { alarm: true }));
  try {
    await init();
    const stage = new Stage(/** @type {HTMLCanvasElement} */ (element('scene')), chooseQuality());
    drawLegend();
    clearNotice();
    setUpPage(stage);
    document.body.classList.add('ready');
  } catch (error) {
    notify(messageOf(error), { alarm: true, lasting: true });
  }
}
