/** @import { Ray } from 'three' */
/** @import { MaterialName } from './design.js' */
import { StructureView } from 'mangonel/three';
import { Box3, Vector3 } from 'three';
import { bindButtons, element, showPressed, showValue } from '../common/dom.js';
import { drawLegend } from '../common/legend.js';
import { OutdoorStage } from '../common/outdoor-stage.js';
import { Pointer } from '../common/pointer.js';
import { start } from '../common/start.js';
import { Design, MATERIALS } from './design.js';
import { createPlot, Highlight } from './markers.js';

/** @typedef {MaterialName | 'eraser'} Tool */

const TOOLS = /** @type {Tool[]} */ ([...Object.keys(MATERIALS), 'eraser']);
const FIRST_VIEW = new Box3(new Vector3(-9, -0.5, -9), new Vector3(9, 13, 9));
const ERASER_COLOR = 0xff3020;
const UNSUPPORTED_COLOR = 0xffffff;

class BuilderPage {
  design = new Design();
  view = new StructureView(this.design.engine, { showStress: true });
  /** @type {Tool} */
  #tool = 'stone';
  #cursor = new Highlight();
  #unsupported = new Highlight();
  #pointer;

  /** @param {OutdoorStage} stage */
  constructor(stage) {
    this.stage = stage;
    drawLegend();
    this.#pointer = new Pointer(stage, (ray, { shiftKey }) => this.#use(shiftKey ? 'eraser' : this.#tool, ray));
    stage.scene.add(this.view, createPlot(), this.#cursor, this.#unsupported);
    stage.frame(FIRST_VIEW);

    bindButtons({
      ...Object.fromEntries(TOOLS.map((tool) => [tool, () => this.#change(() => this.#select(tool))])),
      stress: () => this.#change(() => this.#toggleStress()),
      undo: () => this.#change(() => this.design.undo()),
      redo: () => this.#change(() => this.design.redo()),
      clear: () => this.#change(() => this.design.clear()),
    });
    this.#change(() => this.#select('stone'));
    stage.run({ prepare: () => this.#showCursor() });
  }

  /**
   * Does something, then brings the picture and the figures up to date.
   * @param {() => void} action
   */
  #change(action) {
    action();
    const { engine, canUndo, canRedo } = this.design;
    const { grade, peakPercent, overloadedCount } = engine.assess();
    const unsupported = engine.unsupported();
    this.view.update();
    this.#unsupported.mark(unsupported, UNSUPPORTED_COLOR);
    showValue('grade', grade, { alarm: grade === 'F' });
    showValue('blocks', engine.size);
    showValue('peak', `${peakPercent}%`);
    showValue('overloaded', overloadedCount, { alarm: overloadedCount > 0 });
    showValue('unsupported', unsupported.length, { alarm: unsupported.length > 0 });
    element('undo').toggleAttribute('disabled', !canUndo);
    element('redo').toggleAttribute('disabled', !canRedo);
    this.stage.invalidate();
  }

  /** @param {Tool} tool */
  #select(tool) {
    this.#tool = tool;
    for (const each of TOOLS) showPressed(each, each === tool);
  }

  #toggleStress() {
    this.view.showStress = !this.view.showStress;
    showPressed('stress', this.view.showStress);
    element('legend').hidden = !this.view.showStress;
  }

  /**
   * @param {Tool} tool
   * @param {Ray} ray
   */
  #use(tool, ray) {
    const { cell: block, adjacent: empty } = this.view.pick(ray) ?? {};
    element('hint').hidden = true;
    this.#change(() => {
      if (tool === 'eraser') this.design.erase(block ? [block] : []);
      else if (empty) this.design.place(empty, tool);
    });
  }

  #showCursor() {
    const { ray, shiftKey } = this.#pointer;
    const { cell: block, adjacent: empty } = (ray && this.view.pick(ray)) ?? {};
    const tool = shiftKey ? 'eraser' : this.#tool;
    if (tool === 'eraser') this.#cursor.mark(block ? [block] : [], ERASER_COLOR);
    else this.#cursor.mark(empty && this.design.allows(empty) ? [empty] : [], MATERIALS[tool].color);
    const stress = block && this.design.engine.stressAt(block);
    showValue('pointed', stress === undefined ? '–' : `${Math.round(100 * stress)}%`);
  }
}

// The page is a global, for the console and for tests.
start(OutdoorStage, (stage) => Object.assign(globalThis, { mangonel: new BuilderPage(stage) }));
