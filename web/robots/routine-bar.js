// The list of a team's routines, and the timeline of the one that is on the field.
/** @import { AutoReport } from 'mangonel/frc' */
/** @import { Match } from './match.js' */
/** @import { Path } from './setup.js' */
import { element, input, make, showPressed, showValue } from '../common/dom.js';
import { verdictOf } from './verdict.js';

/**
 * @typedef {object} Handlers
 * @property {(file: string) => void} pick
 * @property {(side: Pick<Path, 'alliance' | 'mirrored'>) => void} turn
 * @property {(tick: number) => void} seek
 * @property {() => void} close
 */

export class RoutineBar {
  #list = /** @type {HTMLSelectElement} */ (element('routines'));
  #slider = input('timeline');
  #seek;
  /** @type {number | undefined} The tick that the slider has been moved to, until the next frame. */
  #wanted;

  /** @param {Handlers} handlers */
  constructor({ pick, turn, seek, close }) {
    this.#seek = seek;
    this.#list.addEventListener('change', () => pick(this.#list.value));
    input('alliance').addEventListener('change', () =>
      turn({ alliance: input('alliance').value === 'red' ? 'red' : 'blue' }),
    );
    element('mirror').addEventListener('click', () => turn({ mirrored: element('mirror').ariaPressed !== 'true' }));
    element('close-routines').addEventListener('click', close);
    // Going back runs the match again from its start, so a drag does that once a frame at most.
    this.#slider.addEventListener('input', () => {
      if (this.#wanted === undefined) requestAnimationFrame(() => this.#moveToWanted());
      this.#wanted = this.#slider.valueAsNumber;
    });
  }

  /** @param {string[]} files None hides the bar. */
  list(files) {
    const names = files.map((file) => file.replace(/^.*\//, ''));
    /** @type {(name: string, i: number) => string} */
    const labelOf = (name, i) => (names.indexOf(name) === names.lastIndexOf(name) ? name : files[i]);
    this.#list.replaceChildren(...names.map((name, i) => new Option(labelOf(name, i), files[i])));
    element('routine-bar').hidden = files.length === 0;
  }

  /**
   * @param {string | undefined} file That of the routine on the field.
   * @param {Path | undefined} path
   * @param {{ report: AutoReport, ticks: number, seconds: number }} [whole] How all of it goes.
   */
  show(file, path, whole) {
    this.#list.value = (path && file) ?? '';
    Object.assign(input('alliance'), { value: path?.alliance ?? 'blue', disabled: !path });
    showPressed('mirror', path?.mirrored ?? false);
    input('mirror').disabled = !path;
    element('replay').hidden = !whole;
    if (!whole) return;
    const { report, ticks, seconds } = whole;
    this.#slider.max = String(ticks);
    /** @type {(className: string, title: string, start: number, end: number) => HTMLElement} */
    const mark = (className, title, start, end) => {
      const made = make('i', { className, title }, className === 'hit' ? '' : title);
      Object.assign(made.style, { left: `${(100 * start) / seconds}%`, width: `${(100 * (end - start)) / seconds}%` });
      return made;
    };
    element('marks').replaceChildren(
      ...report.steps.map(({ type, name, start, end }) => mark(type, name, start, end)),
      ...report.collisions.map((each) => mark('hit', `Hit ${each.with}`, each.time, each.time)),
    );
  }

  /** @param {Match} match */
  update({ world, run }) {
    showValue('verdict', run ? verdictOf(run.getReport()) : 'Pick a routine to run it.');
    if (this.#wanted !== undefined) return;
    this.#slider.valueAsNumber = world.tick;
    this.#slider.ariaValueText = `${world.time.toFixed(2)} s`;
    showValue('moment', this.#slider.ariaValueText);
  }

  #moveToWanted() {
    const tick = this.#wanted ?? 0;
    this.#wanted = undefined;
    this.#seek(tick);
  }
}
