import { showValue } from './dom.js';

const READING_MS = 8000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let expiry;

/**
 * Shows a message in place of the last one.
 * @param {string} text
 * @param {{ alarm?: boolean, lasting?: boolean }} [options]
 */
export function notify(text, { alarm = false, lasting = false } = {}) {
  clearTimeout(expiry);
  showValue('notice', text, { alarm });
  if (!lasting) expiry = setTimeout(clearNotice, READING_MS);
}

export const clearNotice = () => notify('', { lasting: true });

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
