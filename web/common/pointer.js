/** @import { Ray } from 'three' */
/** @import { Stage } from './stage.js' */

/** Pixels that a press may wander and still be a tap, not a drag of the camera. */
const TAP_SLACK = 7;

/** Tells taps from camera moves, for a mouse, a finger or the keyboard. */
export class Pointer {
  #stage;
  /** @type {PointerEvent | undefined} The press that may yet turn out to be a tap. */
  #press;
  /** @type {PointerEvent | undefined} */
  #hover;

  /**
   * @param {Stage} stage
   * @param {(ray: Ray, keys: { shiftKey: boolean }) => void} onTap
   */
  constructor(stage, onTap) {
    this.#stage = stage;
    const { canvas } = stage;
    canvas.addEventListener('pointerdown', (event) => {
      // A second finger makes it a pinch.
      this.#press = event.isPrimary && event.button === 0 ? event : undefined;
    });
    // Focus is for the keyboard. Taken by a click, its ring would frame the window at the next shortcut.
    canvas.addEventListener('mousedown', (event) => event.preventDefault());
    canvas.addEventListener('pointermove', (event) => {
      const press = this.#press;
      if (press && Math.hypot(event.x - press.x, event.y - press.y) > TAP_SLACK) this.#press = undefined;
      this.#setHover(event.pointerType !== 'touch' && (event.buttons === 0 || this.#press) ? event : undefined);
    });
    canvas.addEventListener('pointerup', (event) => {
      if (this.#press?.pointerId === event.pointerId) onTap(stage.rayAt(event.x, event.y), event);
      this.#press = undefined;
    });
    canvas.addEventListener('pointerleave', () => this.#setHover(undefined));
    canvas.addEventListener('keydown', (event) => {
      if (event.key === 'Enter') onTap(stage.rayAt(canvas.clientWidth / 2, canvas.clientHeight / 2), event);
    });
  }

  /** The ray under a mouse that is over the scene and not dragging it. */
  get ray() {
    return this.#hover && this.#stage.rayAt(this.#hover.x, this.#hover.y);
  }

  get shiftKey() {
    return this.#hover?.shiftKey ?? false;
  }

  /** @param {PointerEvent | undefined} event */
  #setHover(event) {
    this.#hover = event;
    this.#stage.invalidate();
  }
}
