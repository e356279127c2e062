// The keys that `bindButtons` does not serve: those with Control, and those that are not letters.
import { Vector3 } from 'three';
import { element, isForPage } from '../common/dom.js';

/** @type {Record<string, string[] | undefined>} The buttons that each presses, with Control or Command. */
const WITH_CONTROL = { z: ['undo'], y: ['redo'], c: ['copy'], x: ['copy', 'delete'], v: ['paste'] };
/** @type {Record<string, string[] | undefined>} */
const ALONE = { delete: ['delete'], backspace: ['delete'], pageup: ['lift'], pagedown: ['lower'] };
/** @type {Record<string, number | undefined>} Quarter turns to the left of straight ahead. */
const ARROWS = { arrowup: 0, arrowleft: 1, arrowdown: 2, arrowright: 3 };

/**
 * @param {object} page
 * @param {() => void} page.escape
 * @param {() => void} page.selectAll
 * @param {(way: Vector3) => void} page.nudge Along the axis that is nearest to the arrow's way on the screen.
 * @param {import('three').Camera} camera
 */
export function bindShortcuts({ escape: letGo, selectAll, nudge }, camera) {
  addEventListener('keydown', (event) => {
    if (!isForPage(event) || event.altKey) return;
    const [key, hasControl] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    if (key === 'escape') letGo();
    // The scene and the sliders have uses of their own for these keys.
    if (/^(arrow|page)/.test(key) && event.target instanceof Element && event.target.matches('input')) return;
    const quarters = event.target === element('scene') ? undefined : ARROWS[key];
    if (quarters !== undefined && !hasControl) {
      const { x, z } = camera.getWorldDirection(new Vector3());
      const ahead = Math.abs(x) > Math.abs(z) ? new Vector3(Math.sign(x), 0, 0) : new Vector3(0, 0, Math.sign(z));
      nudge(ahead.applyAxisAngle(new Vector3(0, 1, 0), (quarters * Math.PI) / 2).round());
    }
    if (hasControl && key === 'a') {
      event.preventDefault();
      selectAll();
    }
    const ids = hasControl ? WITH_CONTROL[key === 'z' && event.shiftKey ? 'y' : key] : ALONE[key];
    for (const id of ids ?? []) element(id).click();
  });
}
