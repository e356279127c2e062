// Gives the keyboard back to the field once a form has been used, so that driving does not type into it.
import { isDialogOpen } from '../common/dom.js';

function leaveForms() {
  if (!isDialogOpen() && document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function keepKeysOnField() {
  let wasReachedByPointer = false;
  addEventListener('pointerdown', () => {
    wasReachedByPointer = true;
  });
  addEventListener('mousedown', (event) => {
    if (!(event.target instanceof Element && event.target.closest('button'))) return;
    // Or the button would take the space bar from the shooter.
    event.preventDefault();
    leaveForms();
  });
  addEventListener('submit', leaveForms);

  /**
   * A list or a slider gives up its letters. It keeps its arrows and space bar for someone who came to it by Tab.
   * @param {KeyboardEvent} event
   */
  function passOn(event) {
    const { target, code, key } = event;
    if (key === 'Tab') wasReachedByPointer = false;
    if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return;
    if (key === 'Escape' && target.matches('input')) leaveForms();
    const isForField = code.startsWith('Key') || (wasReachedByPointer && /^(Arrow|Space)/.test(code));
    if (!isForField || !target.matches('select, input[type="range"]')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    leaveForms();
    document.body.dispatchEvent(new KeyboardEvent('keydown', event));
  }
  addEventListener('keydown', passOn, { capture: true });
}
