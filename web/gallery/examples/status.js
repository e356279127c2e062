const line = /** @type {HTMLElement} */ (document.getElementById('status'));

/** @param {string} text Shown in a corner of the page. */
export function say(text) {
  if (line.textContent !== text) line.textContent = text;
}
