/** @import { OutdoorStage } from './outdoor-stage.js' */
import { MathUtils } from 'three';
import { isShortcut } from './dom.js';

/** @type {Record<string, [x: number, y: number] | undefined>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number | undefined>} What a key multiplies the camera's distance by. */
const ZOOMS = { '+': 0.9, '=': 0.9, '-': 1 / 0.9 };
/** In pixels, for a press and for a key that is held. */
const [STEP, HELD_STEP] = [6, 14];
/** How far it goes from the middle, as a share of the window. There the arrows pan instead. */
const REACH = 0.35;

/** The keyboard's pointer, which shows while the scene has the focus. */
export class KeyCursor {
  #stage;
  #mark = Object.assign(document.createElement('div'), { id: 'key-cursor' });
  /** From the middle, as shares of the window. */
  #offset = [0, 0];

  /** @param {OutdoorStage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.canvas.after(this.#mark);
    stage.canvas.addEventListener('keydown', (event) => this.#press(event), { capture: true });
  }

  get ray() {
    const { clientWidth, clientHeight } = this.#stage.canvas;
    return this.#stage.rayAt((0.5 + this.#offset[0]) * clientWidth, (0.5 + this.#offset[1]) * clientHeight);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!isShortcut(event)) return;
    const [way, zoom] = [WAYS[event.key], ZOOMS[event.key]];
    if (zoom) this.#stage.zoom(zoom);
    if (!way || event.shiftKey || !this.#move(way, event.repeat ? HELD_STEP : STEP)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @type {(way: number[], pixels: number) => boolean} Whether it moved. */
  #move(way, pixels) {
    const { clientWidth, clientHeight } = this.#stage.canvas;
    const before = this.#offset;
    this.#offset = [clientWidth, clientHeight].map((size, axis) =>
      MathUtils.clamp(before[axis] + (way[axis] * pixels) / size, -REACH, REACH),
    );
    const [left, top] = this.#offset.map((share) => `${50 + 100 * share}%`);
    Object.assign(this.#mark.style, { left, top });
    this.#stage.invalidate();
    return this.#offset.some((share, axis) => share !== before[axis]);
  }
}
