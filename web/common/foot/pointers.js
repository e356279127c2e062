/** @import { Command, Sticks } from './controls.js' */
import { Vector2 } from 'three';
import { isDialogOpen, make } from '../dom.js';

/** Radians for a pixel, of a mouse and of a finger. */
const [MOUSE_TURN, FINGER_TURN] = [0.0024, 0.005];
/** Pixels from its middle at which the stick is at full tilt. Half as far again is a run. */
const STICK_RADIUS = 44;
/** Pixels that a finger may wander and still tap. */
const TAP_SLACK = 8;

/**
 * A click captures the mouse, which then looks, strikes with its main button and throws with the other. A finger on the
 * left of the picture is a stick that walks. One on the right looks, and its tap strikes.
 */
export class Pointers {
  #canvas;
  #knob = make('div', {});
  #stick = make('div', { id: 'foot-stick' }, this.#knob);
  #tilt = new Vector2();
  /** @type {Map<number, { start: Vector2, last: Vector2, walks: boolean, hasWandered: boolean }>} */
  #fingers = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => boolean} isActive
   * @param {(command: Command) => void} obey
   * @param {(right: number, down: number) => void} turn In radians.
   */
  constructor(canvas, isActive, obey, turn) {
    this.#canvas = canvas;
    const jump = make('button', { id: 'foot-jump', type: 'button', onpointerdown: () => obey('jump') }, 'Jump');
    document.body.append(make('div', { id: 'foot-sight' }), this.#stick, jump);
    const isCaptured = () => document.pointerLockElement === canvas;
    canvas.addEventListener('contextmenu', (event) => isActive() && event.preventDefault());
    canvas.addEventListener('pointerdown', (event) => {
      if (!isActive()) return;
      if (event.pointerType !== 'mouse') this.#touch(event);
      else if (isCaptured()) obey(event.button === 0 ? 'strike' : 'throw');
      // A browser refuses for a moment after Escape has freed the mouse. The next click asks again.
      else canvas.requestPointerLock()?.catch(() => {});
    });
    canvas.addEventListener('pointermove', (event) => {
      if (isCaptured()) turn(MOUSE_TURN * event.movementX, MOUSE_TURN * event.movementY);
      const finger = this.#fingers.get(event.pointerId);
      if (!finger) return;
      const at = new Vector2(event.x, event.y);
      finger.hasWandered ||= at.distanceTo(finger.start) > TAP_SLACK;
      if (finger.walks) this.#tiltStick(at.clone().sub(finger.start));
      else turn(FINGER_TURN * (at.x - finger.last.x), FINGER_TURN * (at.y - finger.last.y));
      finger.last = at;
    });
    for (const type of /** @type {const} */ (['pointerup', 'pointercancel'])) {
      canvas.addEventListener(type, ({ pointerId }) => {
        const finger = this.#fingers.get(pointerId);
        this.#fingers.delete(pointerId);
        if (finger?.walks) this.#dropStick();
        else if (finger && !finger.hasWandered && type === 'pointerup') obey('strike');
      });
    }
  }

  release() {
    this.#fingers.clear();
    this.#dropStick();
    if (document.pointerLockElement) document.exitPointerLock();
  }

  /** @returns {Sticks} */
  read() {
    if (document.pointerLockElement && isDialogOpen()) document.exitPointerLock();
    return { move: this.#tilt.clone().clampLength(0, 1), turn: new Vector2(), runs: this.#tilt.length() > 1.5 };
  }

  /** @param {PointerEvent} event */
  #touch({ pointerId, x, y }) {
    const walks = x < 0.45 * this.#canvas.clientWidth && ![...this.#fingers.values()].some((each) => each.walks);
    this.#fingers.set(pointerId, { start: new Vector2(x, y), last: new Vector2(x, y), walks, hasWandered: false });
    if (walks) Object.assign(this.#stick.style, { left: `${x}px`, top: `${y}px` });
  }

  /** @param {Vector2} pixels */
  #tiltStick(pixels) {
    this.#tilt = pixels.clone().divideScalar(STICK_RADIUS);
    const { x, y } = pixels.clampLength(0, STICK_RADIUS);
    this.#knob.style.translate = `${x}px ${y}px`;
  }

  #dropStick() {
    this.#tiltStick(new Vector2());
    this.#stick.removeAttribute('style');
  }
}
