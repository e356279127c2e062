import { element } from './dom.js';

const READING_MS = 8000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let expiry;
/** How many messages there have been. */
let shown = 0;

/**
 * Shows a message in place of the last one. What it returns takes the message down, unless another has taken its place.
 * @param {string} text
 * @param {object} [options]
 * @param {boolean} [options.alarm]
 * @param {boolean} [options.lasting]
 * @param {Record<string, () => void>} [options.offers] Buttons, by their labels. The message stays until one is pressed.
 */
export function notify(text, { alarm = false, lasting = false, offers } = {}) {
  clearTimeout(expiry);
  const buttons = Object.entries(offers ? { ...offers, Dismiss: offers.Dismiss ?? clearNotice } : {}).map(
    ([label, action]) => {
      const button = Object.assign(document.createElement('button'), { type: 'button', textContent: label });
      button.addEventListener('click', clearNotice);
      button.addEventListener('click', action);
      return button;
    },
  );
  const notice = element('notice');
  notice.replaceChildren(...(text ? [text] : []), ...buttons);
  notice.classList.toggle('alarm', alarm);
  notice.classList.remove('busy');
  if (!lasting && !offers) expiry = setTimeout(clearNotice, READING_MS);
  const number = ++shown;
  return () => {
    if (shown === number) clearNotice();
  };
}

export function clearNotice() {
  notify('', { lasting: true });
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Shows that work is going on, with a spinner that turns even while the work blocks the page. If it fails, says why.
 * @param {string} doing Such as "Reading castle.vox".
 * @param {string} failure Such as "Could not open castle.vox".
 * @param {() => unknown} work
 */
export async function attempt(doing, failure, work) {
  notify(`${doing}…`, { lasting: true });
  element('notice').classList.add('busy');
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  try {
    await work();
    if (element('notice').classList.contains('busy')) clearNotice();
  } catch (error) {
    notify(`${failure}. ${messageOf(error)}`, { alarm: true });
  }
}

/** @param {unknown} error */
export const notifyOfError = (error) => notify(messageOf(error), { alarm: true });
