/** @import { Ray } from 'three' */
/** @import { Design } from './design.js' */
/** @import { Intent } from './editor.js' */
/** @import { MaterialName } from './palette.js' */
/** @import { ToolName } from './tools.js' */
/** @import { TrialName } from './trials/trial.js' */
import { Vector3 } from 'three';
import { bindButtons, element, input, showPressed, showValue } from '../common/dom.js';
import { hasFittings } from '../common/fittings.js';
import { attempt, notify } from '../common/notice.js';
import { OutdoorStage } from '../common/outdoor-stage.js';
import { Pointer } from '../common/pointer.js';
import { start } from '../common/start.js';
import { Editor } from './editor.js';
import { showFigures, showPointed } from './figures.js';
import { countOf } from './kit/selection.js';
import { Outing } from './outing.js';
import { PALETTE } from './palette.js';
import { KITS, Panels } from './panels.js';
import { bindShortcuts } from './shortcuts.js';
import { Site } from './site.js';
import { openDesk } from './storage-ui.js';
import { TOOL_NAMES, TOOLS } from './tools.js';
import { courseThrough } from './trials/trial.js';

const MATERIALS = /** @type {MaterialName[]} */ (Object.keys(PALETTE));
/** @type {[label: string, axes: ('x' | 'z')[]][]} */
const MIRRORS = [
  ['Mirror', []],
  ['Mirror ↔', ['x']],
  ['Mirror ↔↕', ['x', 'z']],
];
const NEED_BLOCKS = ['besiege', 'export-vox', 'run'];
const NEED_ANYTHING = ['export-json', 'share', 'walk'];
/** Metres. A shorter drag sets no course. */
const SHORTEST_COURSE = 1;

class BuilderPage {
  #mirror = 0;
  /** @type {import('./site.js').Showing} */
  #showing = true;
  /** @type {Vector3[] | undefined} The last that was dragged out for a trial. */
  #drawnCourse;
  #pointer;
  #panels;

  /**
   * @param {OutdoorStage} stage
   * @param {import('./desk.js').Desk} desk
   */
  constructor(stage, desk) {
    this.stage = stage;
    this.desk = desk;
    this.site = new Site(desk.keeper.design);
    this.editor = new Editor(this.site);
    this.outing = new Outing(stage, () => element(this.outing.run ? 'back' : 'walk').click());
    this.#panels = new Panels(this.editor, () => this.#showControls());
    desk.onOpen = (design) => this.#adopt(design);
    this.#pointer = new Pointer(stage, (ray, { shiftKey }) => this.#tap(ray, shiftKey), {
      begin: (ray, { shiftKey }) => !this.outing.run && this.editor.begin(ray, shiftKey),
      end: (isKept) => this.#finish(isKept),
    });
    this.#bindControls();
    this.#present();
    stage.run({
      advance: (seconds) => this.outing.advance(seconds),
      prepare: () => (this.outing.run ? this.outing.prepare(this.#showing) : this.#showPointer()),
    });
  }

  #bindControls() {
    const { editor, outing } = this;
    /** @param {() => string | undefined} edit */
    const editing = (edit) => () => this.#edit(edit);
    bindButtons(
      {
        ...Object.fromEntries(KITS.map((kit) => [`kit-${kit}`, () => this.#take(this.#panels.toolOf(kit))])),
        ...Object.fromEntries(TOOL_NAMES.map((tool) => [tool, () => this.#take(tool)])),
        ...Object.fromEntries(MATERIALS.map((name) => [name, () => this.#choose(name)])),
        copy: () => editor.copy(),
        back: () => outing.end(),
      },
      () => this.#showControls(),
    );
    bindButtons({
      mirror: () => this.#change(() => this.#turnMirror()),
      stress: () => this.#change(() => this.#toggleShowing(true)),
      tension: () => this.#changeMuch(() => this.#toggleShowing('tension'), { endsOuting: false }),
      model: () => this.#changeMuch((design) => design.switchModel()),
      undo: () => this.#changeMuch((design) => design.undo()),
      redo: () => this.#changeMuch((design) => design.redo()),
      clear: () => this.#changeMuch((design) => design.clear()),
      turn: editing(() => editor.turn(90)),
      skew: editing(() => editor.turn(15)),
      lift: editing(() => editor.nudge(new Vector3(0, 1, 0))),
      lower: editing(() => editor.nudge(new Vector3(0, -1, 0))),
      delete: editing(() => editor.remove()),
      run: () => this.#test(),
      forces: () => element('tension').click(),
      again: () => this.#test(),
      walk: () => this.#whenReady('Raising a copy', () => outing.walk(this.site)),
    });
    input('cut').addEventListener('input', () => this.#change(() => {}));
    bindShortcuts(
      {
        escape: () => this.#backOut(),
        selectAll: () => this.#edit(() => void editor.selectAll()),
        nudge: (way) => countOf(editor.selection) > 0 && !outing.run && this.#edit(() => editor.nudge(way)),
      },
      this.stage.camera,
    );
  }

  /** @param {ToolName} tool */
  #take(tool) {
    this.outing.end();
    if (TOOLS[tool].kit === 'edit') this.editor.release();
    else this.editor.letGo();
    this.editor.tool = tool;
  }

  /** @param {MaterialName} name */
  #choose(name) {
    this.editor.material = name;
    if (this.editor.tool === 'erase') this.editor.tool = this.#panels.toolOf(this.#panels.kit);
  }

  /** Leaves one thing at a time: a test or a walk, a drag, pasting, and the selection. */
  #backOut() {
    const { editor, outing } = this;
    if (outing.run) outing.end();
    else if (editor.intent) editor.release();
    else if (editor.tool === 'paste') editor.tool = 'select';
    else editor.letGo();
    this.#showControls();
  }

  #turnMirror() {
    this.#mirror = (this.#mirror + 1) % MIRRORS.length;
  }

  /** @param {true | 'tension'} showing Only the elastic model knows tension. */
  #toggleShowing(showing) {
    const { design } = this.site;
    this.#showing = this.#showing !== showing && showing;
    if (this.#showing === 'tension' && design.engine.config.model === 'flow') design.switchModel();
  }

  /** @param {Design} design */
  #adopt(design) {
    this.outing.end();
    this.site.dispose();
    this.site = new Site(design);
    this.editor.moveTo(this.site);
    this.#drawnCourse = undefined;
    this.#present();
  }

  #present() {
    const { min, max } = this.site.design.plot;
    Object.assign(input('cut'), { min: min.y, max: max.y, value: max.y });
    this.stage.scene.add(this.site);
    this.stage.frame(this.site.box);
    this.stage.keepInView(this.site.design.engine, this.site.room);
    this.#change(() => {});
  }

  /**
   * Does something, then brings the picture, the figures and the controls up to date.
   * @param {() => unknown} action
   */
  #change(action) {
    const started = performance.now();
    action();
    const { design } = this.site;
    const cut = input('cut');
    const isWhole = cut.value === cut.max;
    const top = Math.max((design.engine.bounds()?.max.y ?? 0) + 1, design.plot.min.y + 1);
    Object.assign(cut, { max: top }, isWhole && { value: top });
    design.cutY = isWhole ? Infinity : cut.valueAsNumber;
    design.mirror = MIRRORS[this.#mirror][1];
    if (this.#showing === 'tension' && design.engine.config.model === 'flow') this.#showing = true;
    showFigures(this.site.update(this.#showing));
    this.#showControls();
    showValue('solve-time', `${(performance.now() - started).toFixed(1)} ms`);
    this.desk.keeper.keepSoon();
  }

  /** @param {(design: Design) => void} action */
  #changeMuch(action, { endsOuting = true } = {}) {
    if (endsOuting) this.outing.end();
    this.editor.letGo();
    this.#whenReady('Working out the loads', () => this.#change(() => action(this.site.design)));
  }

  /** @type {(doing: string, work: () => void) => void} For a large build, it first says what it is doing. */
  #whenReady(doing, work) {
    if (this.site.design.isLarge) attempt(doing, 'Could not do that', work);
    else work();
  }

  /** @param {() => string | undefined} edit It gives any objection. */
  #edit(edit) {
    this.outing.end();
    this.#change(() => {
      const objection = edit();
      if (objection) notify(objection);
      else this.#panels.noteUse();
    });
  }

  #showControls() {
    const { canUndo, canRedo, cutY, plot, engine, fittings } = this.site.design;
    this.#panels.show(this.#showing);
    showPressed('mirror', this.#mirror > 0);
    showValue('mirror-name', MIRRORS[this.#mirror][0]);
    showPressed('model', engine.config.model === 'elastic');
    showValue('cut-value', cutY === Infinity ? 'off' : cutY - plot.min.y + 1);
    element('undo').toggleAttribute('disabled', !canUndo);
    element('redo').toggleAttribute('disabled', !canRedo);
    for (const id of NEED_BLOCKS) element(id).toggleAttribute('disabled', engine.size === 0);
    for (const id of NEED_ANYTHING)
      element(id).toggleAttribute('disabled', engine.size === 0 && !hasFittings(fittings));
    this.stage.invalidate();
  }

  /** That of the trial in hand. */
  get #course() {
    return this.#drawnCourse ?? courseThrough(this.site.design, this.stage.camera.getWorldDirection(new Vector3()));
  }

  #test() {
    const { tool, dials } = this.editor;
    if (this.site.design.engine.size === 0) return;
    this.#panels.noteUse();
    const name = /** @type {TrialName} */ (tool);
    this.#whenReady('Raising a copy', () => this.outing.test(this.site, name, this.#course, dials.height));
  }

  /**
   * From the keyboard, one press begins a drag and the next ends it.
   * @type {(ray: Ray, shiftKey: boolean) => void}
   */
  #tap(ray, shiftKey) {
    if (this.outing.run) return;
    if (this.editor.intent) this.#finish(true);
    else if (this.editor.begin(ray, shiftKey)) this.stage.invalidate();
    else this.#carryOut(this.editor.intentAt(ray, shiftKey));
  }

  /** @param {boolean} isKept */
  #finish(isKept) {
    const { ray } = this.#pointer;
    if (ray) this.editor.drag(ray);
    const intent = this.editor.release();
    if (isKept) this.#carryOut(intent);
    this.stage.invalidate();
  }

  /** @param {Intent | undefined} intent */
  #carryOut(intent) {
    if (!intent) return;
    const { line: [from, to] = [] } = intent;
    if (this.#panels.kit !== 'trials') this.#edit(() => this.editor.carryOut(intent));
    else if (Math.hypot(to.x - from.x, to.z - from.z) >= SHORTEST_COURSE) {
      this.#drawnCourse = [from, to];
      this.#test();
    }
  }

  #showPointer() {
    const { editor, site } = this;
    const { ray, shiftKey } = this.#pointer;
    if (ray) editor.drag(ray);
    const intent = editor.intent ?? (ray && editor.intentAt(ray, shiftKey)) ?? {};
    const course = this.#panels.kit === 'trials' ? (editor.intent?.line ?? this.#course) : undefined;
    const falling = site.showIntent({ ...intent, course }, editor.selection, PALETTE[editor.material].color);
    const node = ray && site.view.pick(ray)?.cell;
    const [from, to] = editor.intent?.line ?? [];
    showPointed({ stress: node && site.design.engine.stressAt(node), length: to?.distanceTo(from), falling });
  }
}

// The page is a global, for the console and for tests.
start(OutdoorStage, async (stage) => Object.assign(globalThis, { mangonel: new BuilderPage(stage, await openDesk()) }));
