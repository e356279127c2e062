/** @import { Vector } from 'mangonel' */
/** @import { Design } from './design.js' */
/** @import { Intent } from './editor.js' */
/** @import { Selection } from './kit/selection.js' */
import { StructureView, stressColor } from 'mangonel/three';
import { Box3, Group, MeshBasicMaterial, MeshLambertMaterial, Object3D, Vector3 } from 'three';
import { TippingArrows } from '../common/markers.js';
import { arrowAlong, dotsAt, frameOf } from './drawing/guides.js';
import { Mark } from './drawing/mark.js';
import { CROSS, MirrorLines, STRIPES } from './drawing/marks.js';
import { ShapesMesh } from './drawing/shapes-mesh.js';
import { StressPatches } from './drawing/stress-patches.js';
import { Terrain } from './drawing/terrain.js';
import { NOTHING } from './kit/selection.js';
import { shapesOfFittings } from './kit/solids.js';
import { patternOf } from './palette.js';

/** @typedef {boolean | 'tension'} Showing Whether stress is shown, or else its kind. */

const [ERASER_COLOR, UNSUPPORTED_COLOR, SELECTED_COLOR] = [0xff3020, 0xff2bd6, 0xffd21f];
/** Metres by which a mirror's sheet overtops the build. */
const MIRROR_HEADROOM = 3;
const LEAST_VIEW = new Vector3(9, 13, 9);
/** Metres above what the camera takes in that are kept clear to build in. */
const VIEW_HEADROOM = 2;
const GHOST_PAINT = new MeshLambertMaterial({
  vertexColors: true,
  emissive: 0x444444,
  transparent: true,
  opacity: 0.8,
});
const PATCH_PAINT = new MeshBasicMaterial({ vertexColors: true });

/** A design as it is drawn: its blocks, pieces and fittings, its plot, its faults and the gesture in hand. */
export class Site extends Group {
  /** All but the ground. It is hidden while a copy stands in its place. */
  #works = new Object3D();
  #cursor = new Mark(0.55);
  #ghost = new ShapesMesh(GHOST_PAINT, { lift: 0.004 });
  #selected = new Mark(0.55, {}, 1);
  #guides = new Mark(0.9, { depthTest: false }, 2);
  #falling = new Mark(1, { map: STRIPES, depthWrite: true });
  #overloaded = new Mark(1, { map: CROSS, depthWrite: true });
  /** The same through walls, since the worst block is often buried. It is drawn under the other marks. */
  #buried = new Mark(0.35, { map: CROSS, depthTest: false }, -1);
  #unsupported = new Mark(0.7);
  #arrows = new TippingArrows();
  #mirrors = Object.assign(new MirrorLines(), { renderOrder: 1 });
  #fittings = new ShapesMesh();
  #piecePatches = new ShapesMesh(PATCH_PAINT, { share: 0.4, lift: 0.008 });
  #patches;
  #terrain;
  /** What the gesture's marks were worked out for. */
  #shown = '';
  #fallingCount = 0;

  /** @param {Design} design */
  constructor(design) {
    super();
    // After the landscape, in which the terrain opens its pits.
    this.renderOrder = 1;
    this.design = design;
    // A level's tags are all colours, black included.
    this.view = new StructureView(design.engine, { colorOf: (tag) => tag, patternOf });
    this.#patches = new StressPatches(design.engine);
    this.#terrain = new Terrain(design.plot);
    this.add(this.#terrain, this.#works.add(...this.#disposables, this.#arrows, this.#mirrors));
  }

  get #disposables() {
    const faults = [this.#overloaded, this.#buried, this.#unsupported, this.#falling];
    const gesture = [this.#selected, this.#cursor, this.#ghost, this.#guides];
    return [this.view, this.#patches, this.#piecePatches, this.#fittings, ...faults, ...gesture];
  }

  /** What the camera should take in. */
  get box() {
    const { engine, plot } = this.design;
    const { min, max } = engine.bounds() ?? { min: new Vector3(), max: new Vector3() };
    const low = new Vector3(min.x, plot.min.y - 0.5, min.z);
    const middle = new Vector3((min.x + max.x) / 2, low.y, (min.z + max.z) / 2);
    const least = [middle.clone().sub(LEAST_VIEW).setY(low.y), middle.clone().add(LEAST_VIEW)];
    return new Box3().setFromPoints([low, new Vector3(max.x, Math.max(low.y, max.y), max.z), ...least]);
  }

  /** Points above the build and on the ground round it, up to which there should be room to add to it. */
  get room() {
    const { min, max } = this.box;
    const { x, z } = min.clone().lerp(max, 0.5);
    const ground = [
      [min.x, z],
      [max.x, z],
      [x, min.z],
      [x, max.z],
    ].map(([x, z]) => ({ x, y: min.y, z }));
    return [{ x, y: max.y + VIEW_HEADROOM, z }, ...ground];
  }

  /** @param {boolean} isShown Whether the design is drawn, or only its ground. */
  showWorks(isShown) {
    this.#works.visible = isShown;
    this.#terrain.grid.visible = isShown;
    this.#terrain.show(this.design.fittings.ground);
    this.#shown = '';
  }

  /**
   * Catches up with the design, and counts its faults.
   * @param {Showing} showing
   * @returns {import('./verdict.js').Survey}
   */
  update(showing) {
    const { engine, cutY, mirror, plot, overloaded, tipping, pieces, fittings, fittingsInSight } = this.design;
    const unsupported = engine.unsupported();
    Object.assign(this.view, { maxY: cutY, showStress: showing === 'tension' && showing }).update();
    this.#patches.visible = showing === true;
    if (showing === true) Object.assign(this.#patches, { maxY: cutY }).update();
    const patched = showing === true ? pieces.filter(({ center }) => center.y <= cutY + 0.5) : [];
    this.#piecePatches.show(patched.map((piece) => ({ ...piece, tag: stressColor(engine.stressAt(piece) ?? 0) })));
    this.#fittings.show(shapesOfFittings(fittingsInSight));
    this.#terrain.show(fittings.ground);
    for (const mark of [this.#overloaded, this.#buried]) mark.mark(this.#inSight({ ...NOTHING, nodes: overloaded }));
    this.#unsupported.mark(this.#inSight({ ...NOTHING, nodes: unsupported }), UNSUPPORTED_COLOR);
    this.#arrows.mark(tipping);
    this.#mirrors.mark(mirror, plot, (engine.bounds()?.max.y ?? plot.min.y) - plot.min.y + MIRROR_HEADROOM);
    this.#shown = '';
    return {
      blocks: engine.size,
      pieces: pieces.length,
      assessment: engine.assess(),
      unsupported: unsupported.length,
      tipping: tipping.length,
    };
  }

  /**
   * Marks what a gesture would do, and the selection. If it would erase, returns how much else that would bring down.
   * @param {Intent & { course?: Vector3[] }} intent
   * @param {Selection} selected
   * @param {number} color Of the material in hand.
   */
  showIntent(intent, selected, color) {
    const { stroke, change = {}, line = [], area, course } = intent;
    const { add, remove = NOTHING, paint, ground } = change;
    const erases = stroke?.tool === 'erase' || (change.remove !== undefined && !add);
    const key = JSON.stringify([intent, selected, color]);
    if (key !== this.#shown) {
      const { design } = this;
      const cells = stroke ? design.cellsOf(stroke) : (add?.blocks.map(({ cell }) => cell) ?? []);
      const shapes = add ? [...add.pieces, ...shapesOfFittings(add)] : this.#inSight(paint?.things ?? remove).shapes;
      const isRefused = add !== undefined && design.objectionToChange(change) !== undefined;
      const falling = erases ? design.wouldFall([...cells, ...remove.nodes]) : [];
      const isGhost = add !== undefined && !isRefused;
      this.#ghost.show(isGhost ? shapes : []);
      this.#cursor.mark({ cells, shapes: isGhost ? [] : shapes }, erases || isRefused ? ERASER_COLOR : color);
      this.#falling.mark(this.#inSight({ ...NOTHING, nodes: falling }));
      this.#selected.mark(this.#inSight(area ? (intent.selection ?? selected) : selected), SELECTED_COLOR);
      this.#guides.mark({
        shapes: [...dotsAt(line), ...(area ? frameOf(area) : []), ...(course ? arrowAlong(course) : [])],
      });
      this.#terrain.show(ground ?? design.fittings.ground);
      this.#fallingCount = falling.length;
      this.#shown = key;
    }
    return erases ? this.#fallingCount : undefined;
  }

  /** @override */
  dispose() {
    for (const part of [...this.#disposables, this.#terrain]) part.dispose();
    this.design.engine.dispose();
    this.removeFromParent();
  }

  /** @param {Selection} things */
  #inSight(things) {
    const { cells, pieces } = this.design.sort(things.nodes);
    /** @param {Vector} middle */
    const isBelowCut = ({ y }) => y <= this.design.cutY + 0.5;
    const shapes = [...pieces.filter(({ center }) => isBelowCut(center)), ...shapesOfFittings(things)];
    return { cells: cells.filter(isBelowCut), shapes };
  }
}
