// Turns the pointer's presses into strokes of a tool that works on cells.
/** @import { Vector } from 'mangonel' */
/** @import { Ray } from 'three' */
/** @import { Hit, Site } from './kit/picking.js' */
/** @import { Stroke, Tool } from './shapes.js' */
import { Plane, Vector3 } from 'three';
import { pick } from './kit/picking.js';
import { takesBlocks } from './shapes.js';

/** Metres within which two points are at one place. */
const TOLERANCE = 1e-4;

/** @param {Hit | undefined} hit */
const blockOf = (hit) => (hit?.piece ? undefined : hit?.cell);

export class Hand {
  /** @type {Tool} */
  tool = 'place';
  /** Of boxes and walls. */
  height = 4;
  /** @type {{ stroke: Stroke, pressed: Hit } | undefined} */
  #drag;

  /** The one that is being dragged out. */
  get stroke() {
    return this.#drag?.stroke;
  }

  /**
   * The stroke that a press along a ray would begin, if that is on the plot. Shift erases.
   * @type {(site: Site, ray: Ray, shiftKey: boolean) => Stroke | undefined}
   */
  strokeAt(site, ray, shiftKey) {
    const tool = shiftKey ? 'erase' : this.tool;
    const hit = pick(site, ray);
    const from = takesBlocks(tool) ? blockOf(hit) : hit?.adjacent;
    return from && site.design.isOverPlot(from) ? { tool, from, to: from, height: this.height } : undefined;
  }

  /**
   * Begins to drag out a stroke, and says whether there is one. A single block is not dragged out.
   * @type {(site: Site, ray: Ray, shiftKey: boolean) => boolean}
   */
  begin(site, ray, shiftKey) {
    const [stroke, pressed] = [this.strokeAt(site, ray, shiftKey), pick(site, ray)];
    this.#drag = stroke && pressed && stroke.tool !== 'place' ? { stroke, pressed } : undefined;
    return this.#drag !== undefined;
  }

  /**
   * Drags the stroke's far end to another block, or across the level at which it was pressed.
   * @type {(site: Site, ray: Ray) => void}
   */
  drag(site, ray) {
    if (!this.#drag) return;
    const { stroke, pressed } = this.#drag;
    const hit = pick(site, ray);
    const to = takesBlocks(stroke.tool) ? blockOf(hit) : cellOnLevel(pressed, ray, hit);
    if (to) this.#drag.stroke = { ...stroke, to };
  }

  /** Lets go of the stroke, and returns it. */
  release() {
    const { stroke } = this;
    this.#drag = undefined;
    return stroke;
  }
}

/**
 * The cell that a ray points to, at the height of a press. The wall that was pressed stops the ray, as do blocks in
 * that layer. Higher ones do not, so that a floor can be dragged out behind them.
 * @type {(pressed: Hit, ray: Ray, hit: Hit | undefined) => Vector | undefined}
 */
function cellOnLevel(pressed, ray, hit) {
  const { y } = pressed.adjacent;
  const distance = ray.distanceToPlane(new Plane(new Vector3(0, 1, 0), -pressed.point.y)) ?? Infinity;
  if (hit?.cell && hit.distance < distance + TOLERANCE && (hit.cell.y === y || areCoplanar(hit, pressed)))
    return { ...hit.adjacent, y };
  if (distance === Infinity) return undefined;
  const { x, z } = ray.at(distance, new Vector3()).addScalar(0.5).floor();
  return { x, y, z };
}

/** @type {(a: Hit, b: Hit) => boolean} */
const areCoplanar = (a, b) =>
  a.normal.equals(b.normal) && Math.abs(a.normal.dot(a.point) - b.normal.dot(b.point)) < TOLERANCE;
