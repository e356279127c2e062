/** @import { Command, Sticks } from './controls.js' */
import { Vector2 } from 'three';
import { isDialogOpen } from '../dom.js';

/** @type {Record<number, Command>} By the standard mapping: A, X, Y, the triggers, and Start. */
const COMMANDS = { 0: 'jump', 2: 'strike', 3: 'throw', 6: 'throw', 7: 'strike', 9: 'toggle' };
/** The left bumper, and the left stick's click. */
const RUN_BUTTONS = [4, 10];
const DEAD_ZONE = 0.18;

/** @type {(x?: number, y?: number) => Vector2} */
function stickOf(x = 0, y = 0) {
  const stick = new Vector2(x, y);
  return stick.setLength(Math.max(0, (stick.length() - DEAD_ZONE) / (1 - DEAD_ZONE)));
}

/** The first gamepad that is connected. The left stick walks, and the right one looks. */
export class Gamepad {
  #obey;
  /** @type {boolean[]} */
  #wasPressed = [];

  /** @param {(command: Command) => void} obey */
  constructor(obey) {
    this.#obey = obey;
  }

  /** @returns {Sticks} */
  read() {
    // A page that is not secure has no gamepads.
    const pads = isDialogOpen() ? [] : (navigator.getGamepads?.() ?? []);
    const { axes = [], buttons = [] } = pads.find((pad) => pad?.connected) ?? {};
    const [before, pressed] = [this.#wasPressed, buttons.map((button) => button.pressed)];
    this.#wasPressed = pressed;
    for (const [button, command] of Object.entries(COMMANDS)) {
      if (pressed[Number(button)] && !before[Number(button)]) this.#obey(command);
    }
    const runs = RUN_BUTTONS.some((button) => pressed[button]);
    return { move: stickOf(axes[0], axes[1]), turn: stickOf(axes[2], axes[3]), runs };
  }
}
