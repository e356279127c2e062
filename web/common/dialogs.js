import { bindButtons, element } from './dom.js';

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

/** Has the button and the key ? open the page's help, and a click outside any dialog close it. */
export function setUpDialogs() {
  bindButtons({ 'show-help': () => dialog('help').showModal() });
  for (const each of document.querySelectorAll('dialog')) {
    each.addEventListener('click', ({ target, x, y }) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      if (target === each && (x < left || x > right || y < top || y > bottom)) each.close();
    });
  }
}
