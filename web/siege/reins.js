import { isShortcut } from '../common/dom.js';

/**
 * Has the arrow keys drive the ram, and not the camera or a slider.
 * @param {() => boolean} isInHand
 * @param {(speed: number, turn: number) => void} onChange Each from -1 to 1.
 * @returns {() => boolean} Whether any is held.
 */
export function takeReins(isInHand, onChange) {
  /** @type {Set<string>} */
  const held = new Set();
  /** @type {(more: string, less: string) => number} */
  const axis = (more, less) => Number(held.has(more)) - Number(held.has(less));
  const tell = () => onChange(axis('ArrowUp', 'ArrowDown'), axis('ArrowLeft', 'ArrowRight'));
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!event.key.startsWith('Arrow') || event.shiftKey || !isShortcut(event) || !isInHand()) return;
    event.preventDefault();
    event.stopPropagation();
    if (held.has(event.key)) return;
    held.add(event.key);
    tell();
  };
  addEventListener('keydown', press, { capture: true });
  addEventListener('keyup', ({ key }) => held.delete(key) && tell());
  addEventListener('blur', () => {
    if (held.size === 0) return;
    held.clear();
    tell();
  });
  return () => held.size > 0;
}
