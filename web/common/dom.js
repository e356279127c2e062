/** Made once: `toLocaleString` may build one at each call, and the readouts change at every frame. */
const NUMBERS = new Intl.NumberFormat('en');

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (element(id));

/**
 * A new element. Strings among its content are text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(string | Node)} content
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...content) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...content);
  return made;
}

/**
 * @param {string} id
 * @param {string | number} value
 * @param {{ alarm?: boolean }} [options]
 */
export function showValue(id, value, { alarm = false } = {}) {
  const target = element(id);
  const text = typeof value === 'number' ? NUMBERS.format(value) : value;
  if (target.textContent !== text) target.textContent = text;
  target.classList.toggle('alarm', alarm);
}

/** @type {(id: string, pressed: boolean) => void} */
export function showPressed(id, pressed) {
  element(id).setAttribute('aria-pressed', String(pressed));
}

export const isDialogOpen = () => document.querySelector('dialog[open]') !== null;

/**
 * Whether a key is for the page, and not for a dialog or a field that is being typed in. The focus may be outside a
 * dialog that is open.
 * @param {KeyboardEvent} event
 */
export const isForPage = ({ target }) =>
  !isDialogOpen() && !(target instanceof Element && target.matches('input[type="text"], select'));

/**
 * Whether a key is for the page, and has no modifier that makes it the browser's.
 * @param {KeyboardEvent} event
 */
export const isShortcut = (event) => isForPage(event) && !(event.ctrlKey || event.metaKey || event.altKey);

/**
 * Gives buttons their actions, and makes the key in each one's aria-keyshortcuts press it. A key that is held
 * presses it once, unless it has `data-repeats`.
 * @param {Record<string, () => void>} actions By id.
 * @param {() => void} [afterEach]
 */
export function bindButtons(actions, afterEach) {
  for (const [id, action] of Object.entries(actions)) {
    element(id).addEventListener('click', action);
    if (afterEach) element(id).addEventListener('click', afterEach);
  }
  addEventListener('keydown', (event) => {
    if (!isShortcut(event)) return;
    const button = Object.keys(actions)
      .map(element)
      .find((each) => each.getAttribute('aria-keyshortcuts') === event.key.toUpperCase());
    if (!event.repeat || button?.hasAttribute('data-repeats')) button?.click();
  });
}
