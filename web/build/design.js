// A build and its history. Nothing here draws or touches the document, so it also runs in Node.
/** @import { StructureEngine, StructurePiece, Vector } from 'mangonel' */
/** @import { Door, Fittings, Ground, Rope } from '../common/fittings.js' */
/** @import { Clip, Selection } from './kit/selection.js' */
/** @import { MaterialName } from './palette.js' */
/** @import { Stroke } from './shapes.js' */
import { FITTING_LIMITS, layGround, NO_FITTINGS } from '../common/fittings.js';
import { findTipping } from './balance.js';
import { History } from './history.js';
import { heightAt, widened } from './kit/ground.js';
import { objectionToChange } from './kit/objections.js';
import { addClip, packed, paintPieces } from './kit/placing.js';
import { EMPTY_CLIP, keyOf, NOTHING, plain, without } from './kit/selection.js';
import { PALETTE } from './palette.js';
import { cellsIn, cornersOf, mirrored, takesBlocks } from './shapes.js';

/** @typedef {{ min: Vector, max: Vector }} Plot */
/** @typedef {{ plot: Plot, edits: import('./history.js').Edits }} Workspace What a design has besides its engine and its fittings. */

/**
 * @typedef {object} Change One edit, of anything but a stroke's cells.
 * @property {Selection} [remove]
 * @property {Clip} [add]
 * @property {{ things: Selection, name: MaterialName }} [paint] Pieces and doors.
 * @property {Ground | null} [ground] Null is level ground.
 * @property {string} [objection] Why its tool could make nothing.
 */

/**
 * What an edit changes that no patch holds. The ground is uneven, or else level at a `groundY`.
 * @typedef {{ ground?: Ground | { groundY: number | null }, doors?: Door[], ropes?: Rope[], model?: 'flow' | 'elastic' }} Setting
 */

/** Cells from the middle of the plot to its edge, at least, and beyond a build that was opened. */
const [HALF_PLOT, PLOT_MARGIN] = [16, 4];
/** Cells beyond the plot that the banks of its ground may cover. */
const VERGE = 6;
const LEAST_HEADROOM = 64;
const MOST_CELLS_IN_A_STROKE = 40_000;
const MANY_BLOCKS = 20_000;
/** An elastic preview stops here, at about a tenth of a second, with what has fallen so far. */
const WORK_PER_PREVIEW = 1e6;

/** @type {(engine: StructureEngine, ground?: Ground) => Plot} */
function plotAround(engine, ground) {
  const origin = { x: 0, y: 0, z: 0 };
  const { min, max } = engine.bounds() ?? { min: origin, max: origin };
  const floor = ground ? Math.round(ground.level + 0.5) : (engine.groundY ?? min.y - 1) + 1;
  const half = Math.max(HALF_PLOT, (ground?.half ?? 0) - VERGE, PLOT_MARGIN + Math.max(-min.x, -min.z, max.x, max.z));
  return {
    min: { x: -half, y: floor, z: -half },
    max: { x: half, y: Math.max(floor + LEAST_HEADROOM, max.y + PLOT_MARGIN), z: half },
  };
}

export class Design {
  /** @type {readonly ('x' | 'z')[]} */
  mirror = [];
  /** What is above this is cut away, and no tool reaches it. */
  cutY = Infinity;
  #revision = 0;
  #history;
  #fittings;
  /** @type {{ stamp: string, byName: Map<string, StructurePiece> } | undefined} */
  #pieces;
  /** @type {{ hash: string, tipping: ReturnType<typeof findTipping> } | undefined} */
  #balance;

  /**
   * @param {StructureEngine} engine It becomes the design's own.
   * @param {Workspace} [workspace] As it was when the engine was saved.
   * @param {Fittings} [fittings] The engine has their ground already.
   */
  constructor(engine, workspace, fittings = NO_FITTINGS) {
    this.engine = engine;
    this.#fittings = fittings;
    if (engine.config.model === 'elastic') engine.configure({ workPerEvent: WORK_PER_PREVIEW });
    /** The cells in which one may build. */
    this.plot = workspace?.plot ?? plotAround(engine, fittings.ground);
    this.#history = new History(engine, (setting) => this.#adopt(setting), workspace?.edits);
  }

  /** @returns {Workspace} */
  get workspace() {
    return { plot: this.plot, edits: this.#history.edits };
  }

  /** They are replaced by an edit, and never changed. */
  get fittings() {
    return this.#fittings;
  }

  /** The doors and ropes that are not cut away. */
  get fittingsInSight() {
    /** @param {Door | Rope} span */
    const isInSight = ({ from, to }) => Math.min(from.y, to.y) < this.cutY + 0.5;
    return { doors: this.#fittings.doors.filter(isInSight), ropes: this.#fittings.ropes.filter(isInSight) };
  }

  get pieces() {
    return [...this.#piecesByName.values()];
  }

  get #piecesByName() {
    const stamp = `${this.#revision} ${this.engine.revision}`;
    if (this.#pieces?.stamp !== stamp)
      this.#pieces = { stamp, byName: new Map(this.engine.getPieces().map((piece) => [keyOf(piece), piece])) };
    return this.#pieces.byName;
  }

  /** @param {readonly Vector[]} nodes Blocks' cells and pieces' names, to tell apart. */
  sort(nodes) {
    const byName = this.#piecesByName;
    if (byName.size === 0) return { cells: [...nodes], pieces: [] };
    return {
      cells: nodes.filter((node) => !byName.has(keyOf(node))),
      pieces: nodes.flatMap((node) => byName.get(keyOf(node)) ?? []),
    };
  }

  /** @param {Vector} point */
  isOverPlot({ x, z }) {
    return Math.max(Math.abs(x), Math.abs(z)) <= this.plot.max.x + 0.5;
  }

  /** @type {(x: number, z: number) => number} The y of the ground's surface. */
  groundAt(x, z) {
    const { ground } = this.#fittings;
    return ground ? heightAt(ground, x, z) : this.plot.min.y - 0.5;
  }

  /** The lowest cell in which one may build. */
  get lowestY() {
    return this.plot.min.y - (this.#fittings.ground ? FITTING_LIMITS.relief : 0);
  }

  /** The ground as heights over all the plot, even while it is level. */
  get workableGround() {
    const ground = this.#fittings.ground ?? { half: 0, level: this.plot.min.y - 0.5, heights: [] };
    return widened(ground, Math.min(this.plot.max.x + VERGE, FITTING_LIMITS.half));
  }

  /** @param {Change} change */
  objectionToChange(change) {
    return objectionToChange(this, change);
  }

  /**
   * Makes one edit, and returns what it added. The first piece brings the elastic model with it, in which alone beams
   * bend and arches thrust, unless the build is so large that each edit would then be slow.
   * @param {Change} change
   * @returns {Selection}
   */
  commit({ remove = NOTHING, add = EMPTY_CLIP, paint, ground }) {
    const kept = without({ ...this.#fittings, nodes: [] }, remove);
    /** @param {Door} door */
    const painted = (door) =>
      paint?.things.doors.includes(door) ? { ...door, color: PALETTE[paint.name].color } : door;
    /** @type {Setting} */
    const setting = { doors: [...kept.doors.map(painted), ...add.doors], ropes: [...kept.ropes, ...add.ropes] };
    if (add.pieces.length > 0 && this.pieces.length === 0 && this.engine.size <= MANY_BLOCKS) setting.model = 'elastic';
    if (ground === null && this.#fittings.ground) setting.ground = { groundY: this.plot.min.y - 1 };
    if (ground && String(ground.heights) !== String(this.workableGround.heights)) setting.ground = ground;
    const settings = this.#differences(setting);
    /** @type {Vector[]} */
    let nodes = [];
    this.#edit((engine) => {
      engine.removeBlocks(packed(remove.nodes));
      if (paint) paintPieces(engine, paint.things.nodes, paint.name);
      nodes = addClip(engine, add);
    }, settings);
    const { doors, ropes } = this.#fittings;
    return { nodes, doors: doors.slice(kept.doors.length), ropes: ropes.slice(kept.ropes.length) };
  }

  /** How many times it has changed since it was opened. */
  get revision() {
    return this.#revision;
  }

  /**
   * Why a stroke cannot be drawn, if it cannot.
   * @param {Stroke} stroke
   */
  objectionTo(stroke) {
    if (stroke.from.y > this.cutY) return 'That is above the cut. Raise “Cut away” to build there.';
    if (stroke.from.y > this.plot.max.y) return 'That is above the top of the plot.';
    /** @param {[Vector, Vector]} box */
    const volumeOf = ([min, max]) => (max.x - min.x + 1) * (max.y - min.y + 1) * (max.z - min.z + 1);
    const volume = this.#boxesOf(stroke).reduce((sum, box) => sum + volumeOf(box), 0);
    return volume > MOST_CELLS_IN_A_STROKE ? 'That is too much for one stroke. Draw it in parts.' : undefined;
  }

  /**
   * The cells that a stroke would change: its empty ones, or its blocks.
   * @param {Stroke} stroke
   * @returns {Vector[]}
   */
  cellsOf(stroke) {
    if (this.objectionTo(stroke)) return [];
    const boxes = this.#boxesOf(stroke);
    const cells = new Map(boxes.flatMap((box) => cellsIn(...box)).map((cell) => [Object.values(cell).join(), cell]));
    return [...cells.values()].filter((cell) => this.engine.graph.hasNode(cell) === takesBlocks(stroke.tool));
  }

  /**
   * @param {Stroke} stroke
   * @param {MaterialName} name
   */
  draw(stroke, name) {
    const cells = this.cellsOf(stroke);
    const { material, color } = PALETTE[name];
    const [indices, tags] = [new Uint16Array(cells.length), new Uint32Array(cells.length).fill(color)];
    if (stroke.tool === 'erase') this.#edit((engine) => engine.removeBlocks(packed(cells)));
    else this.#edit((engine) => engine.setBlocks(packed(cells), indices, [material], tags));
  }

  /**
   * What else would fall if these were erased.
   * @param {Vector[]} cells
   */
  wouldFall(cells) {
    return cells.length > 0 ? this.engine.preview({ remove: cells }).collapsed : [];
  }

  /** The blocks and pieces that bear more than they can. */
  get overloaded() {
    const { engine } = this;
    const bounds = engine.bounds();
    if (!bounds || engine.assess().overloadedCount === 0) return [];
    const { xyz, stress = [] } = engine.blocksIn(bounds.min, bounds.max, { stress: true });
    const cells = [];
    for (let i = 0; i < stress.length; i++)
      if (stress[i] > 1) cells.push({ x: xyz[3 * i], y: xyz[3 * i + 1], z: xyz[3 * i + 2] });
    // An exempt block is never overloaded, whatever its stress.
    return [...cells, ...this.pieces.map(plain)].filter((node) => engine.graph.getNode(node)?.overloaded);
  }

  /** What would go over as soon as a siege began. */
  get tipping() {
    const hash = this.engine.hash();
    if (this.#balance?.hash !== hash) this.#balance = { hash, tipping: findTipping(this.engine) };
    return this.#balance.tipping;
  }

  switchModel() {
    const model = this.engine.config.model === 'flow' ? 'elastic' : 'flow';
    this.engine.configure({ model, workPerEvent: WORK_PER_PREVIEW });
    this.#revision++;
  }

  clear() {
    this.commit({ remove: { ...this.#fittings, nodes: [...this.engine, ...this.pieces] }, ground: null });
  }

  /** Whether clearing, undoing, redoing or switching the model may take long enough to notice. */
  get isLarge() {
    return Math.max(this.engine.size, this.#history.nextCount) > MANY_BLOCKS;
  }

  get canUndo() {
    return this.#history.canUndo;
  }

  get canRedo() {
    return this.#history.canRedo;
  }

  undo() {
    if (this.#history.undo()) this.#revision++;
  }

  redo() {
    if (this.#history.redo()) this.#revision++;
  }

  /** @param {Stroke} stroke */
  #boxesOf(stroke) {
    return mirrored(cornersOf(stroke), this.mirror).map((box) => this.#inReach(box));
  }

  /** @type {(box: [Vector, Vector]) => [Vector, Vector]} */
  #inReach([low, high]) {
    const { min, max } = this.plot;
    return [
      { x: Math.max(low.x, min.x), y: Math.max(low.y, this.lowestY), z: Math.max(low.z, min.z) },
      { x: Math.min(high.x, max.x), y: Math.min(high.y, max.y, this.cutY), z: Math.min(high.z, max.z) },
    ];
  }

  /** @type {(...args: Parameters<History['record']>) => void} */
  #edit(change, settings) {
    if (this.#history.record(change, settings)) this.#revision++;
  }

  /** @type {(wanted: Setting) => [before: Setting, after: Setting] | undefined} Only what would change. */
  #differences(wanted) {
    const { ground = { groundY: this.engine.groundY ?? null }, doors, ropes } = this.#fittings;
    /** @type {Record<string, unknown>} */
    const now = { ground, doors, ropes, model: this.engine.config.model };
    const changed = Object.entries(wanted).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(now[key]));
    if (changed.length === 0) return undefined;
    return [Object.fromEntries(changed.map(([key]) => [key, now[key]])), Object.fromEntries(changed)];
  }

  /** @param {Setting} setting */
  #adopt({ ground, model, ...lists }) {
    if (model) this.engine.configure({ model, workPerEvent: WORK_PER_PREVIEW });
    if (ground && 'heights' in ground) layGround(this.engine, ground);
    else if (ground) this.engine.configure(ground).setGround(null);
    const { ground: before, doors, ropes } = { ...this.#fittings, ...lists };
    const after = ground ?? before;
    this.#fittings = { ...(after && 'heights' in after && { ground: after }), doors, ropes };
  }
}
