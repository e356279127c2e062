/** @import { Command, Sticks } from './controls.js' */
import { Vector2 } from 'three';
import { isShortcut } from '../dom.js';

/** @type {Record<string, Command | undefined>} By their places, so that they suit any layout of keyboard. */
const COMMANDS = { Space: 'jump', KeyE: 'strike', KeyQ: 'throw' };
const HELD = /^(Key[WASD]|Arrow|Shift)/;

/** W, A, S and D walk, the arrows look, and Shift runs. On foot, these keys are no shortcuts of the page. */
export class Keys {
  /** @type {Set<string>} */
  #held = new Set();

  /**
   * @param {() => boolean} isActive
   * @param {(command: Command) => void} obey
   */
  constructor(isActive, obey) {
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const command = COMMANDS[event.code];
      if (!isActive() || !isShortcut(event) || !(command || HELD.test(event.code))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (!command) this.#held.add(event.code);
      else if (!event.repeat) obey(command);
    };
    addEventListener('keydown', press, { capture: true });
    addEventListener('keyup', ({ code }) => this.#held.delete(code));
    addEventListener('blur', () => this.release());
  }

  release() {
    this.#held.clear();
  }

  /** @returns {Sticks} */
  read() {
    /** @type {(more: string, less: string) => number} */
    const axis = (more, less) => Number(this.#held.has(more)) - Number(this.#held.has(less));
    return {
      move: new Vector2(axis('KeyD', 'KeyA'), axis('KeyS', 'KeyW')),
      turn: new Vector2(axis('ArrowRight', 'ArrowLeft'), axis('ArrowDown', 'ArrowUp')).multiplyScalar(0.6),
      runs: this.#held.has('ShiftLeft') || this.#held.has('ShiftRight'),
    };
  }
}
