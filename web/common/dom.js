/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * @param {string} id
 * @param {string | number} value
 * @param {{ alarm?: boolean }} [options]
 */
export function showValue(id, value, { alarm = false } = {}) {
  const target = element(id);
  const text = value.toLocaleString('en');
  if (target.textContent !== text) target.textContent = text;
  target.classList.toggle('alarm', alarm);
}

/** @type {(id: string, pressed: boolean) => void} */
export function showPressed(id, pressed) {
  element(id).setAttribute('aria-pressed', String(pressed));
}

/**
 * Gives buttons their actions, and makes the key in each one's aria-keyshortcuts press it.
 * @param {Record<string, () => void>} actions By id.
 */
export function bindButtons(actions) {
  for (const [id, action] of Object.entries(actions)) element(id).addEventListener('click', action);
  addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey) return;
    Object.keys(actions)
      .map(element)
      .find((button) => button.getAttribute('aria-keyshortcuts') === key.toUpperCase())
      ?.click();
  });
}
