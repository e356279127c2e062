// Draws the slice z = 0 of a structure as text, two characters to a block.
/** @import { StructureEngine } from '../index.js' */
import { setTimeout as sleep } from 'node:timers/promises';
import { stressColor } from '../mesh/stress-colors.js';

/** @typedef {{ x: number, y: number }} Cell */

/** For each quarter of a block's capacity. */
const SHADES = ['░░', '▒▒', '▓▓', '██'];
const OVERLOADED = '!!';
const FALLEN = '\\/';
const GROUND = '==';

const STILL_MS = 1600;
const FLASH_MS = 220;

const CSI = '\x1b[';

/** A picture of a fixed part of the world. It moves, in colour, on a terminal; elsewhere it is a row of plain stills. */
export class Terminal {
  #width;
  #height;
  #isLive;
  /** How many lines the next picture replaces. */
  #linesDrawn = 0;

  /**
   * @param {number} width In blocks, from x = 0.
   * @param {number} height In blocks, from y = 0.
   */
  constructor(width, height) {
    this.#width = width;
    this.#height = height;
    const { isTTY, columns, rows } = process.stdout;
    // A picture that wraps or scrolls cannot be drawn over. A terminal of unknown size gives 0.
    const fits = (columns || Infinity) >= 2 * width && (rows || Infinity) > height + 4;
    this.#isLive = Boolean(isTTY) && fits && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  }

  /**
   * Shows a picture long enough to be read.
   * @param {string} caption
   * @param {StructureEngine} engine
   */
  async show(caption, engine) {
    this.#draw(caption, engine, []);
    if (this.#isLive) await sleep(STILL_MS);
  }

  /**
   * Shows one frame of a movement, where pictures can move.
   * @param {string} caption
   * @param {StructureEngine} engine
   * @param {readonly Cell[]} fallen
   */
  async flash(caption, engine, fallen) {
    if (!this.#isLive) return;
    this.#draw(caption, engine, fallen);
    await sleep(FLASH_MS);
  }

  /** @type {(caption: string, engine: StructureEngine, fallen: readonly Cell[]) => void} */
  #draw(caption, engine, fallen) {
    const { grade, peakPercent } = engine.assess();
    const cell = (/** @type {number} */ x, /** @type {number} */ y) => {
      const stress = engine.stressAt(x, y, 0);
      if (stress !== undefined) return this.#block(stress);
      return fallen.some((each) => each.x === x && each.y === y) ? FALLEN : '  ';
    };
    const rows = Array.from({ length: this.#height }, (_, y) =>
      Array.from({ length: this.#width }, (_, x) => cell(x, y)).join(''),
    );
    const key = [0, 0.25, 0.5, 0.75].map((stress) => `${this.#block(stress)} ${100 * stress}%`);
    const lines = [
      `${caption} Grade ${grade}, peak stress ${peakPercent}%.`,
      ...rows.reverse().map((row) => row.trimEnd()),
      GROUND.repeat(this.#width),
      `Stress from  ${key.join('  ')}  ${this.#block(Infinity)} overloaded`,
      '',
    ];
    const rewind = this.#linesDrawn > 0 ? `${CSI}${this.#linesDrawn}F${CSI}J` : '';
    process.stdout.write(`${rewind}${lines.join('\n')}\n`);
    if (this.#isLive) this.#linesDrawn = lines.length;
  }

  /** @param {number} stress */
  #block(stress) {
    if (!this.#isLive) return stress > 1 ? OVERLOADED : SHADES[Math.min(3, Math.floor(4 * stress))];
    const rgb = [16, 8, 0].map((shift) => (stressColor(stress) >> shift) & 255);
    // Without 24-bit colour, the nearest of the standard cube of 6 × 6 × 6.
    const inCube = 16 + rgb.reduce((index, byte) => 6 * index + Math.max(0, Math.round((byte - 55) / 40)), 0);
    const color = process.stdout.hasColors(2 ** 24) ? `2;${rgb.join(';')}` : `5;${inCube}`;
    return `${CSI}38;${color}m██${CSI}0m`;
  }
}
