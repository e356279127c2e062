/** @import { Vector } from 'mangonel' */
/** @import { OutdoorStage } from '../outdoor-stage.js' */
import { Euler, MathUtils, Vector2, Vector3 } from 'three';
import { Gamepad } from './gamepad.js';
import { Keys } from './keys.js';
import { Pointers } from './pointers.js';

/** @typedef {'jump' | 'strike' | 'throw' | 'toggle'} Command 'toggle' asks to go on foot, or to leave off. */

/** @typedef {{ move: Vector2, turn: Vector2, runs: boolean }} Sticks Each has x to the right, and y back or down. */

/** In m/s. */
export const SPEEDS = { walk: 4.5, run: 8, jump: 5.5 };
/** Metres above the feet. */
const EYE_HEIGHT = 1.65;
/** In rad/s, at a stick's full tilt. */
const TURN_RATE = 2.6;
const MOST_PITCH = 1.5;
/** 1/s. Easing the eyes' height hides each stair. */
const EASING = 16;

/**
 * First-person controls, by mouse and keys, by touch and by gamepad, and the camera that goes with them. While they are
 * active the page's body has the class `on-foot`. The page must link this folder's style sheet.
 */
export class FootControls {
  isActive = false;
  #stage;
  #keys;
  #pointers;
  #gamepad;
  #facing = new Euler(0, 0, 0, 'YXZ');
  /** @type {Vector3 | undefined} */
  #eyes;

  /**
   * @param {OutdoorStage} stage
   * @param {(command: Command) => void} obey While they are not active, it gets only 'toggle', from a gamepad.
   */
  constructor(stage, obey) {
    this.#stage = stage;
    const isActive = () => this.isActive;
    this.#keys = new Keys(isActive, obey);
    this.#pointers = new Pointers(stage.canvas, isActive, obey, (right, down) => this.#turn(right, down));
    this.#gamepad = new Gamepad((command) => (this.isActive || command === 'toggle') && obey(command));
  }

  /** The unit vector along which the eyes look. */
  get gaze() {
    return new Vector3(0, 0, -1).applyEuler(this.#facing);
  }

  /** @param {Vector} gaze Of any length. */
  enter({ x, y, z }) {
    this.isActive = true;
    this.#facing.set(Math.atan2(y, Math.hypot(x, z)), Math.atan2(-x, -z), 0);
    this.#eyes = undefined;
    document.body.classList.add('on-foot');
    // Otherwise the space bar would press the button that was last used.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.#stage.lendCamera(true);
  }

  leave() {
    if (!this.isActive) return;
    this.isActive = false;
    this.#keys.release();
    this.#pointers.release();
    document.body.classList.remove('on-foot');
    this.#stage.lendCamera(false);
  }

  /**
   * Call it in every frame, active or not.
   * @param {number} seconds Since the last.
   * @returns {Vector} The level velocity that is wanted, for a character's `walk`.
   */
  read(seconds) {
    const devices = [this.#keys.read(), this.#pointers.read(), this.#gamepad.read()];
    if (!this.isActive) return new Vector3();
    const [move, turn] = [new Vector2(), new Vector2()];
    for (const device of devices) {
      move.add(device.move);
      turn.addScaledVector(device.turn, TURN_RATE * seconds);
    }
    if (turn.lengthSq() > 0) this.#turn(turn.x, turn.y);
    move.clampLength(0, 1).multiplyScalar(devices.some(({ runs }) => runs) ? SPEEDS.run : SPEEDS.walk);
    return new Vector3(move.x, 0, move.y).applyEuler(new Euler(0, this.#facing.y));
  }

  /**
   * Puts the camera at the eyes.
   * @param {Vector} feet
   * @param {number} seconds Since the last call.
   */
  follow(feet, seconds) {
    const wanted = feet.y + EYE_HEIGHT;
    const eased = MathUtils.damp(this.#eyes?.y ?? wanted, wanted, EASING, seconds);
    const eyes = new Vector3(feet.x, MathUtils.clamp(eased, wanted - 0.7, wanted + 0.1), feet.z);
    if (!this.#eyes || eyes.distanceTo(this.#eyes) > 1e-4) this.#stage.invalidate();
    this.#eyes = eyes;
    this.#stage.camera.position.copy(eyes);
    this.#stage.camera.quaternion.setFromEuler(this.#facing);
  }

  /** @type {(right: number, down: number) => void} In radians. */
  #turn(right, down) {
    this.#facing.y -= right;
    this.#facing.x = MathUtils.clamp(this.#facing.x - down, -MOST_PITCH, MOST_PITCH);
    this.#stage.invalidate();
  }
}
