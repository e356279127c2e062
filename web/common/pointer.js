/** @import { Ray } from 'three' */
/** @import { OutdoorStage } from './outdoor-stage.js' */
import { KeyCursor } from './key-cursor.js';

/** Pixels that a press may wander and still be a tap, not a drag of the camera. */
const TAP_SLACK = 7;

/**
 * @typedef {object} Dragging
 * @property {(ray: Ray, keys: { shiftKey: boolean }) => boolean} begin Whether the page takes the press from the camera.
 * @property {(isKept: boolean) => void} end It is not kept if a second finger makes it a pinch.
 */

/** Tells taps and the page's own drags from camera moves, for a mouse, a finger or the keyboard. */
export class Pointer {
  #stage;
  #dragging;
  #keyCursor;
  /** @type {PointerEvent | undefined} The press, until it wanders too far to be a tap. */
  #press;
  /** @type {PointerEvent | undefined} */
  #hover;
  #isDragging = false;

  /**
   * @param {OutdoorStage} stage
   * @param {(ray: Ray, keys: { shiftKey: boolean }) => void} onTap
   * @param {Dragging} [dragging]
   */
  constructor(stage, onTap, dragging) {
    this.#stage = stage;
    this.#dragging = dragging;
    this.#keyCursor = new KeyCursor(stage);
    const { canvas } = stage;
    canvas.addEventListener('pointerdown', (event) => this.#pressDown(event), { capture: true });
    // Focus is for the keyboard. Taken by a click, its ring would frame the window at the next shortcut.
    canvas.addEventListener('mousedown', (event) => {
      event.preventDefault();
      canvas.blur();
    });
    canvas.addEventListener('pointermove', (event) => {
      const press = this.#press;
      if (press && Math.hypot(event.x - press.x, event.y - press.y) > TAP_SLACK) this.#press = undefined;
      // A click that trembles must not drag anything out.
      if (this.#isDragging && this.#press) return;
      const points = event.pointerType !== 'touch' && (event.buttons === 0 || this.#press);
      this.#setHover(points || this.#isDragging ? event : undefined);
    });
    canvas.addEventListener('pointerup', (event) => {
      if (!this.#isDragging && this.#press?.pointerId === event.pointerId) onTap(stage.rayAt(event.x, event.y), event);
      this.#press = undefined;
      this.#endDrag(true);
    });
    canvas.addEventListener('pointercancel', () => this.#endDrag(false));
    canvas.addEventListener('pointerleave', () => this.#setHover(undefined));
    for (const type of ['focus', 'blur']) canvas.addEventListener(type, () => stage.invalidate());
    canvas.addEventListener(
      'keydown',
      (event) => event.key === 'Enter' && !stage.isCameraLent && onTap(this.#keyCursor.ray, event),
    );
  }

  /** The ray under a pointer that is over the scene and not turning it, or under the keyboard's. */
  get ray() {
    if (this.#stage.isCameraLent) return undefined;
    if (this.#stage.canvas.matches(':focus')) return this.#keyCursor.ray;
    return this.#hover && this.#stage.rayAt(this.#hover.x, this.#hover.y);
  }

  get shiftKey() {
    return this.#hover?.shiftKey ?? false;
  }

  /** @param {PointerEvent} event */
  #pressDown(event) {
    this.#endDrag(false);
    const isMain = event.isPrimary && event.button === 0 && !this.#stage.isCameraLent;
    this.#isDragging = isMain && (this.#dragging?.begin(this.#stage.rayAt(event.x, event.y), event) ?? false);
    this.#press = isMain ? event : undefined;
    this.#stage.holdCamera(this.#isDragging);
    if (this.#isDragging) this.#setHover(event);
  }

  /** @param {boolean} isKept */
  #endDrag(isKept) {
    if (this.#isDragging) this.#dragging?.end(isKept);
    this.#isDragging = false;
  }

  /** @param {PointerEvent | undefined} event */
  #setHover(event) {
    this.#hover = event;
    this.#stage.invalidate();
  }
}
