// The stress view's marks and figures.
/** @import { StructureEngine, Vector } from 'mangonel' */
import { element, showPressed, showValue } from '../common/dom.js';
import { drawLegend } from '../common/legend.js';
import { StressMarks } from './drawing/stress-marks.js';

/** Judging goes through every block, so after each time it rests this many times as long as it took. */
const REST = 12;

export class Inspector {
  marks = new StressMarks();
  isOn = false;
  /** @type {Vector | undefined} A block of the structure whose balance is shown. */
  #focus;
  #restsUntil = 0;

  constructor() {
    drawLegend();
    this.marks.visible = false;
  }

  toggle() {
    this.marks.visible = this.isOn = !this.isOn;
    this.#restsUntil = 0;
    element('inspection').hidden = !this.isOn;
    showPressed('stress', this.isOn);
  }

  /**
   * @param {StructureEngine} engine
   * @param {Vector | undefined} cell Under the pointer.
   * @param {number} floor In cells.
   * @param {boolean} isStill Then it judges at once, since no other frame may follow.
   */
  update(engine, cell, floor, isStill) {
    if (!this.isOn) return;
    const node = cell && engine.graph.getNode(cell);
    showValue(
      'pointed',
      node?.material ? `${Math.round(100 * node.stressPercent)}% ${node.governs ?? ''}`.trim() : '–',
    );
    if (node?.material) this.#focus = cell;
    const start = performance.now();
    if (start < this.#restsUntil && !isStill) return;

    if (!this.#focus || !engine.graph.hasNode(this.#focus)) this.#focus = highestNode(engine);
    const { grade, peakPercent } = engine.assess();
    showValue('grade', `${grade}, at ${peakPercent.toLocaleString('en')}%`, { alarm: grade === 'F' });
    this.marks.mark(engine, this.#focus, floor);
    this.#restsUntil = start + REST * (performance.now() - start);
  }
}

/** @param {StructureEngine} engine */
function highestNode(engine) {
  const bounds = engine.bounds();
  if (!bounds) return undefined;
  const [x, y, z] = engine.blocksIn({ ...bounds.min, y: bounds.max.y }, bounds.max).xyz;
  if (x !== undefined) return { x, y, z };
  return engine.getPieces().sort((a, b) => b.center.y - a.center.y)[0];
}
