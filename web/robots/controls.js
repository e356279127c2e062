// The keyboard, gamepads and touch pads, read as one pair of hands.
import { joystickOf } from 'mangonel/frc';
import { element, isDialogOpen, isShortcut } from '../common/dom.js';
import { keepKeysOnField } from './focus.js';

/** By `code`, so that they are in the same place on every layout. */
const AXES = {
  forward: [
    ['KeyW', 'ArrowUp'],
    ['KeyS', 'ArrowDown'],
  ],
  left: [['KeyA'], ['KeyD']],
  turn: [
    ['KeyQ', 'ArrowLeft'],
    ['KeyE', 'ArrowRight'],
  ],
  turret: [['KeyJ'], ['KeyL']],
  hood: [['KeyY'], ['KeyH']],
  climber: [['KeyX'], ['KeyZ']],
};
const SHOOT = 'Space';
const KEYS = [...Object.values(AXES).flat(2), SHOOT];
const DEAD_ZONE = 0.12;
/** Of a standard gamepad: A and the right trigger. */
const SHOOT_BUTTONS = [0, 7];
/** The directional pad's left and right, its up and down, and the right and left bumpers. */
const MECHANISM_BUTTONS = { turret: [14, 15], hood: [12, 13], climber: [5, 4] };
const BUTTON_COUNT = 16;
/** For a robot program, each of those buttons is also pressed by the key that does the same. */
const BUTTON_KEYS = new Map([
  ...SHOOT_BUTTONS.map((index) => /** @type {const} */ ([index, SHOOT])),
  ...Object.entries(MECHANISM_BUTTONS).flatMap(([name, indices]) =>
    indices.map((index, way) => /** @type {const} */ ([index, Reflect.get(AXES, name)[way][0]])),
  ),
]);
/** X, Y and Start press these buttons of the page. */
const PAGE_BUTTONS = new Map([
  [2, 'intake'],
  [3, 'camera'],
  [9, 'pause'],
]);

/** Milliseconds for which a rumble lasts unless it is renewed, so that it ends if the page stops. */
const RUMBLE_MS = 150;

const gamepad = () => navigator.getGamepads?.().find((each) => each?.connected);

/** @param {number} value */
const clamp = (value) => Math.max(-1, Math.min(1, value));

/**
 * Squared, for a fine touch near the middle.
 * @param {number} value
 */
const shaped = (value = 0) => Math.sign(value) * (Math.max(0, Math.abs(value) - DEAD_ZONE) / (1 - DEAD_ZONE)) ** 2;

/** A stick on the screen. Its axes lead right and down, as a gamepad's do. */
class Pad {
  x = 0;
  y = 0;

  /** @param {HTMLElement} pad */
  constructor(pad) {
    const knob = /** @type {HTMLElement} */ (pad.firstElementChild);
    /** @type {(x: number, y: number) => void} */
    const set = (x, y) => {
      [this.x, this.y] = [x, y];
      const [width, height] = [pad.clientWidth - knob.clientWidth, pad.clientHeight - knob.clientHeight];
      knob.style.translate = `${(x * width) / 2}px ${(y * height) / 2}px`;
    };
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.type === 'pointerdown') pad.setPointerCapture(event.pointerId);
      if (!pad.hasPointerCapture(event.pointerId)) return;
      const { left, top, width, height } = pad.getBoundingClientRect();
      const [x, y] = [(2.6 * (event.x - left)) / width - 1.3, (2.6 * (event.y - top)) / height - 1.3];
      set(clamp(x), clamp(y));
    };
    pad.addEventListener('pointerdown', follow);
    pad.addEventListener('pointermove', follow);
    pad.addEventListener('lostpointercapture', () => set(0, 0));
  }
}

export class Controls {
  /** @type {Set<string>} */
  #held = new Set();
  #move = new Pad(element('move-pad'));
  #turn = new Pad(element('turn-pad'));
  /** @type {Set<number>} */
  #pressed = new Set();

  constructor() {
    addEventListener('keydown', (event) => {
      const target = /** @type {Element} */ (event.target);
      // A slider keeps its arrows, and a button that was reached by the keyboard keeps its space bar.
      const isTaken =
        event.code === SHOOT
          ? target.matches('button:not(#shoot)')
          : event.code.startsWith('Arrow') && target.matches('input');
      if (!KEYS.includes(event.code) || !isShortcut(event) || isTaken) return;
      event.preventDefault();
      this.#held.add(event.code);
    });
    addEventListener('keyup', ({ code }) => this.#held.delete(code));
    addEventListener('blur', () => this.#held.clear());
    keepKeysOnField();

    for (const button of document.querySelectorAll('button[data-holds]')) this.#bindHeldButton(button);
  }

  /** @param {{ left: number, right: number }} [sides] Each from 0 to 1. A gamepad's left motor is its strong one. */
  rumble({ left, right } = { left: 0, right: 0 }) {
    if (left === 0 && right === 0) return;
    const effect = { duration: RUMBLE_MS, strongMagnitude: left, weakMagnitude: right };
    // A gamepad that cannot rumble refuses, and is driven all the same.
    gamepad()
      ?.vibrationActuator?.playEffect('dual-rumble', effect)
      .catch(() => {});
  }

  /** @param {Element} button It stands for the key that it names, for as long as it is held. */
  #bindHeldButton(button) {
    const code = button.getAttribute('data-holds') ?? '';
    button.addEventListener('pointerdown', (event) => {
      button.setPointerCapture(/** @type {PointerEvent} */ (event).pointerId);
      this.#held.add(code);
    });
    button.addEventListener('lostpointercapture', () => this.#held.delete(code));
    button.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  /**
   * Presses the page's buttons for those of the gamepad. Behind a dialog it is ignored, like the keyboard.
   * @param {boolean} isForProgram Which then has all of its buttons.
   */
  #pollGamepad(isForProgram) {
    const { axes = [], buttons = [] } = gamepad() ?? {};
    const isHeard = !isDialogOpen();
    for (const [index, id] of PAGE_BUTTONS) {
      if (isHeard && !isForProgram && buttons[index]?.pressed && !this.#pressed.has(index)) element(id).click();
      if (buttons[index]?.pressed) this.#pressed.add(index);
      else this.#pressed.delete(index);
    }
    return isHeard ? { axes, buttons } : { axes: [], buttons: [] };
  }

  /**
   * @param {boolean} isForProgram Whether a robot program reads the gamepad.
   * @returns {import('./driver.js').Hands}
   */
  read(isForProgram) {
    const { axes, buttons } = this.#pollGamepad(isForProgram);
    /** @type {(keys: string[][], ...sticks: number[]) => number} */
    const axis = (keys, ...sticks) => {
      const [more, less] = keys.map((codes) => Number(codes.some((code) => this.#held.has(code))));
      return clamp(sticks.reduce((sum, stick) => sum - shaped(stick), more - less));
    };
    /** @param {keyof typeof MECHANISM_BUTTONS} name */
    const mechanism = (name) => {
      const [more, less] = MECHANISM_BUTTONS[name].map((index) => Number(buttons[index]?.pressed ?? false));
      return axis(AXES[name], less - more);
    };
    const keys = [axis(AXES.left, this.#move.x), axis(AXES.forward, this.#move.y), axis(AXES.turn, this.#turn.x), 0];
    const fires = this.#held.has(SHOOT);
    return {
      forward: axis(AXES.forward, axes[1], this.#move.y),
      left: axis(AXES.left, axes[0], this.#move.x),
      turn: axis(AXES.turn, axes[2], this.#turn.x),
      turret: mechanism('turret'),
      hood: mechanism('hood'),
      climber: mechanism('climber'),
      shoots: fires || SHOOT_BUTTONS.some((index) => buttons[index]?.pressed),
      // A program shapes its own sticks, so it gets them raw.
      joystick: joystickOf({
        axes: keys.map((key, index) => (axes[index] ?? 0) - key),
        buttons: Array.from({ length: BUTTON_COUNT }, (_, index) =>
          this.#held.has(BUTTON_KEYS.get(index) ?? '') ? { pressed: true } : (buttons[index] ?? { pressed: false }),
        ),
      }),
    };
  }
}
