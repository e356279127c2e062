/** @import { Design } from './design.js' */
/** @import { Stroke } from './shapes.js' */
import { StructureView } from 'mangonel/three';
import { Box3, GridHelper, Group, Vector3 } from 'three';
import { Highlight, TippingArrows } from '../common/markers.js';

const [ERASER_COLOR, FALLING_COLOR, UNSUPPORTED_COLOR] = [0xff3020, 0xffa51f, 0xff2bd6];
const LEAST_VIEW = new Vector3(9, 13, 9);
const MOST_GRID_LINES = 400;

/** A design as it is drawn: its blocks, its plot, its faults and the stroke in hand. */
export class Site extends Group {
  #cursor = new Highlight(0.55);
  #falling = new Highlight(0.6);
  #unsupported = new Highlight(0.7);
  #arrows = new TippingArrows();
  #grid;
  /** What the stroke's marks were worked out for. */
  #shown = '';

  /** @param {Design} design */
  constructor(design) {
    super();
    const { min, max } = design.plot;
    const cells = max.x - min.x + 1;
    this.design = design;
    // A level's tags are all colours, black included.
    this.view = new StructureView(design.engine, { colorOf: (tag) => tag });
    this.#grid = new GridHelper(cells, Math.min(cells, MOST_GRID_LINES), 0xffffff, 0xffffff);
    Object.assign(this.#grid.material, { transparent: true, opacity: 0.3 });
    this.#grid.position.y = min.y - 0.49;
    this.add(this.view, this.#grid, this.#cursor, this.#falling, this.#unsupported, this.#arrows);
  }

  /** What the camera should take in. */
  get box() {
    const { engine, plot } = this.design;
    const { min, max } = engine.bounds() ?? { min: new Vector3(), max: new Vector3() };
    const low = new Vector3(min.x, plot.min.y - 0.5, min.z);
    const middle = new Vector3((min.x + max.x) / 2, low.y, (min.z + max.z) / 2);
    const least = [middle.clone().sub(LEAST_VIEW).setY(low.y), middle.clone().add(LEAST_VIEW)];
    return new Box3().setFromPoints([low, new Vector3().copy(max), ...least]);
  }

  /**
   * Catches up with the design, and counts its faults.
   * @param {boolean} showStress
   */
  update(showStress) {
    const { engine, cutY } = this.design;
    const [unsupported, tipping] = [engine.unsupported(), this.design.tipping];
    Object.assign(this.view, { showStress, maxY: cutY }).update();
    this.#unsupported.mark(
      unsupported.filter(({ y }) => y <= cutY),
      UNSUPPORTED_COLOR,
    );
    this.#arrows.mark(tipping);
    this.#shown = '';
    return { unsupported: unsupported.length, tipping: tipping.length };
  }

  /**
   * Marks what a stroke would do, and returns how many other blocks it would bring down.
   * @type {(stroke: Stroke | undefined, color: number) => number}
   */
  showStroke(stroke, color) {
    const key = JSON.stringify([stroke, color]);
    if (key !== this.#shown) {
      const cells = stroke ? this.design.cellsOf(stroke) : [];
      const erases = stroke?.tool === 'erase';
      this.#cursor.mark(cells, erases ? ERASER_COLOR : color);
      this.#falling.mark(erases ? this.design.wouldFall(cells) : [], FALLING_COLOR);
      this.#shown = key;
    }
    return this.#falling.count;
  }

  /** @override */
  dispose() {
    for (const part of [this.view, this.#grid, this.#cursor, this.#falling, this.#unsupported]) part.dispose();
    this.design.engine.dispose();
    this.removeFromParent();
  }
}
