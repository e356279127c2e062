// The tool in hand, the selection and the clipboard, and what a press does with each. It never touches the document.
/** @import { Ray } from 'three' */
/** @import { Change } from './design.js' */
/** @import { Site, Spot } from './kit/picking.js' */
/** @import { Clip, Selection } from './kit/selection.js' */
/** @import { Span } from './kit/spans.js' */
/** @import { MaterialName } from './palette.js' */
/** @import { Stroke, Tool } from './shapes.js' */
/** @import { ToolName } from './tools.js' */
import { Vector3 } from 'three';
import { Hand } from './hand.js';
import { firstSpot, lastSpot } from './kit/gestures.js';
import { onLattice, PITCH, pick, pickThing, pointOnLevel } from './kit/picking.js';
import {
  boundsOf,
  clipOf,
  countOf,
  displaced,
  includes,
  NOTHING,
  union,
  wholeParts,
  within,
  without,
} from './kit/selection.js';
import { changeOfSpan } from './kit/spans.js';
import { TOOLS } from './tools.js';

/**
 * What a press would do if it ended now.
 * @typedef {object} Intent
 * @property {Stroke} [stroke] Of a tool that works on cells.
 * @property {Change} [change]
 * @property {Selection} [selection]
 * @property {Vector3[]} [line] The points that it has snapped to, and for a trial, its course.
 * @property {Vector3[]} [area] The corners of what it selects.
 */

/** @typedef {{ intent: Intent, drag?: (ray: Ray) => Intent | undefined }} Gesture One with no `drag` is a click. */

/** Metres that a drag must go before it selects an area. */
const LEAST_AREA = 0.3;

export class Editor {
  /** @type {ToolName} */
  tool = 'place';
  /** @type {MaterialName} */
  material = 'stone';
  /** What the tool's sliders say. */
  dials = { height: 4, width: 2 };
  /** @type {Clip | undefined} It is kept from one build to another. */
  clipboard;
  #site;
  #selection = NOTHING;
  /** @type {Vector3 | undefined} Kept while the selection is, so that four quarter turns bring it back. */
  #pivot;
  /** @type {Gesture | undefined} */
  #gesture;

  /** @param {Site} site */
  constructor(site) {
    this.#site = site;
  }

  /** @param {Site} site */
  moveTo(site) {
    this.#site = site;
    this.letGo();
  }

  get selection() {
    return this.#selection;
  }

  set selection(selection) {
    this.#selection = selection;
    this.#pivot = undefined;
  }

  /** That of the drag which is under way. */
  get intent() {
    return this.#gesture?.intent;
  }

  /** Drops the drag and the selection. */
  letGo() {
    this.#gesture = undefined;
    this.selection = NOTHING;
  }

  /** @type {(ray: Ray, shiftKey: boolean) => Intent | undefined} That of a click there. */
  intentAt(ray, shiftKey) {
    return this.#gestureAt(ray, shiftKey)?.intent;
  }

  /** @type {(ray: Ray, shiftKey: boolean) => boolean} Whether a drag has begun. */
  begin(ray, shiftKey) {
    const gesture = this.#gestureAt(ray, shiftKey);
    this.#gesture = gesture?.drag && gesture;
    return this.#gesture !== undefined;
  }

  /** @param {Ray} ray */
  drag(ray) {
    if (this.#gesture) this.#gesture.intent = this.#gesture.drag?.(ray) ?? this.#gesture.intent;
  }

  /** Ends the drag, and returns its intent. */
  release() {
    const { intent } = this;
    this.#gesture = undefined;
    return intent;
  }

  /** @type {(intent: Intent) => string | undefined} Why it could not be done, if it could not. */
  carryOut({ stroke, change, selection }) {
    const { design } = this.#site;
    const objection = (stroke && design.objectionTo(stroke)) || (change && design.objectionToChange(change));
    if (objection) return objection;
    if (stroke) design.draw(stroke, this.material);
    const added = change && design.commit(change);
    if (this.tool === 'paste' && added) this.tool = 'select';
    this.selection = this.tool === 'select' ? (selection ?? added ?? NOTHING) : NOTHING;
    return undefined;
  }

  selectAll() {
    const [from, to] = [-Infinity, Infinity].map((far) => new Vector3(far, 0, far));
    this.tool = 'select';
    this.selection = within(this.#site.design, from, to);
  }

  copy() {
    if (countOf(this.#selection) > 0) this.clipboard = clipOf(this.#site.design, this.#selection);
  }

  remove() {
    return this.carryOut({ change: { remove: this.#selection } });
  }

  /** @param {Vector3} way A unit along an axis, which is a cell if there are blocks, and otherwise half of one. */
  nudge(way) {
    const clip = clipOf(this.#site.design, this.#selection);
    return this.carryOut({ change: this.#moving(clip, { offset: way.clone().multiplyScalar(stepOf(clip)) }) });
  }

  /** @param {number} degrees Anticlockwise from above. While pasting, it turns the clipboard. */
  turn(degrees) {
    const isPasting = this.tool === 'paste' && this.clipboard;
    const clip = isPasting || clipOf(this.#site.design, this.#selection);
    if (clip.blocks.length > 0 && degrees % 90 !== 0) return 'Blocks turn only by quarter turns.';
    const pivot = (!isPasting && this.#pivot) || onLattice(boundsOf(clip).getCenter(new Vector3()), stepOf(clip));
    const motion = { angle: (Math.PI * degrees) / 180, pivot };
    if (isPasting) {
      this.clipboard = displaced(clip, motion);
      return undefined;
    }
    const objection = this.carryOut({ change: this.#moving(clip, motion) });
    this.#pivot = pivot;
    return objection;
  }

  /** @type {(clip: Clip, motion: Parameters<typeof displaced>[1]) => Change} */
  #moving(clip, motion) {
    return { remove: this.#selection, add: displaced(clip, motion) };
  }

  /** @type {(ray: Ray, shiftKey: boolean) => Gesture | undefined} Shift erases, but adds to a selection. */
  #gestureAt(ray, shiftKey) {
    const { kit } = TOOLS[this.tool];
    if (this.tool === 'select') return this.#selecting(ray, shiftKey);
    if (this.tool === 'paste') return this.#pasting(ray);
    const tool = shiftKey && kit !== 'trials' ? 'erase' : this.tool;
    if (tool === 'erase' || tool === 'paint') return this.#sweeping(tool, ray) ?? this.#drawing(tool, ray);
    return kit === 'blocks' ? this.#drawing(/** @type {Tool} */ (tool), ray) : this.#spanning(ray);
  }

  /** @type {(tool: Tool, ray: Ray) => Gesture | undefined} */
  #drawing(tool, ray) {
    const hand = Object.assign(new Hand(), { tool, height: this.dials.height });
    const stroke = hand.strokeAt(this.#site, ray, false);
    if (!hand.begin(this.#site, ray, false)) return stroke && { intent: { stroke } };
    /** @param {Ray} next */
    const drag = (next) => {
      hand.drag(this.#site, next);
      return { stroke: hand.stroke };
    };
    return { intent: { stroke }, drag };
  }

  /**
   * Erases or paints each piece, door and rope that the pointer passes over.
   * @type {(tool: 'erase' | 'paint', ray: Ray) => Gesture | undefined}
   */
  #sweeping(tool, ray) {
    let things = NOTHING;
    /** @type {(next: Ray) => Intent} */
    const drag = (next) => {
      const found = pickThing(this.#site, next);
      if (found && !found.isBlock) things = union(things, found.things);
      return { change: tool === 'erase' ? { remove: things } : { paint: { things, name: this.material } } };
    };
    const intent = drag(ray);
    return countOf(things) > 0 ? { intent, drag } : undefined;
  }

  /** @type {(ray: Ray) => Gesture | undefined} */
  #spanning(ray) {
    const [site, { tool }] = [this.#site, this];
    const from = firstSpot(site, tool, ray);
    if (!from) return undefined;
    /** @type {(to: Spot) => Intent} */
    const intentTo = (to) => {
      const line = [from.point, to.point];
      if (TOOLS[tool].kit === 'trials') return { line };
      const span = /** @type {Span} */ ({ tool, from, to, ...this.dials });
      return { line, change: changeOfSpan(site, span, this.material) };
    };
    /** @param {Ray} next */
    const drag = (next) => {
      const to = lastSpot(site, tool, from, next);
      return to && intentTo(to);
    };
    return { intent: intentTo(from), drag: tool === 'post' ? undefined : drag };
  }

  /** @type {(ray: Ray, adds: boolean) => Gesture | undefined} A drag from what is selected moves it. */
  #selecting(ray, adds) {
    const { design } = this.#site;
    const found = pickThing(this.#site, ray);
    const start = found?.point ?? pick(this.#site, ray)?.point;
    if (!start || !(found || design.isOverPlot(start))) return undefined;
    const clicked = found ? wholeParts(design, found.things) : NOTHING;
    const [before, isHeld] = [adds ? this.#selection : NOTHING, includes(this.#selection, clicked)];
    const intent = { selection: adds && isHeld ? without(before, clicked) : union(before, clicked) };
    /** @type {Clip | undefined} */
    let clip;
    /** @type {(next: Ray) => Intent | undefined} */
    const drag = (next) => {
      const end = pointOnLevel(next, start.y);
      if (!end) return undefined;
      if (end.distanceTo(start) < LEAST_AREA) return intent;
      if (adds || !isHeld) return { selection: union(before, within(design, start, end)), area: [start, end] };
      clip ??= clipOf(design, this.#selection);
      const offset = onLattice(end.sub(start), stepOf(clip));
      return offset.lengthSq() > 0 ? { change: this.#moving(clip, { offset }) } : { selection: this.#selection };
    };
    return { intent, drag };
  }

  /** @type {(ray: Ray) => Gesture | undefined} The copy stands on what is pointed at, or beside it. */
  #pasting(ray) {
    const [spot, clip] = [firstSpot(this.#site, 'paste', ray), this.clipboard];
    if (!spot || !clip) return undefined;
    const bounds = boundsOf(clip);
    const outwards = bounds.getSize(new Vector3()).multiply(spot.normal).divideScalar(2).setY(0);
    const offset = onLattice(spot.point.clone().add(outwards).sub(bounds.getCenter(new Vector3())), stepOf(clip));
    const lift = spot.point.y - (spot.normal.y < -0.7 ? bounds.max.y : bounds.min.y);
    offset.y = clip.blocks.length > 0 ? Math.floor(lift + 0.01) : lift;
    return { intent: { change: { add: displaced(clip, { offset }) } } };
  }
}

/** @type {(clip: Clip) => number} Metres by which it moves at a time. */
const stepOf = (clip) => (clip.blocks.length > 0 ? 1 : PITCH);
