// Turns the pointer's presses into strokes of the tool in hand.
/** @import { Vector } from 'mangonel' */
/** @import { Ray } from 'three' */
/** @import { Stroke, Tool } from './shapes.js' */
import { Plane, Vector3 } from 'three';
import { takesBlocks } from './shapes.js';

/** @typedef {{ view: import('mangonel/three').StructureView, design: import('./design.js').Design }} Site */

export class Hand {
  /** @type {Tool} */
  tool = 'place';
  /** Of boxes and walls. */
  height = 4;
  /**
   * The one that is being dragged out.
   * @type {Stroke | undefined}
   */
  stroke;

  /**
   * The stroke that a press along a ray would begin, if that is on the plot. Shift erases.
   * @type {(site: Site, ray: Ray, shiftKey: boolean) => Stroke | undefined}
   */
  strokeAt({ view, design }, ray, shiftKey) {
    const tool = shiftKey ? 'erase' : this.tool;
    const from = view.pick(ray)?.[takesBlocks(tool) ? 'cell' : 'adjacent'];
    const isOnPlot = from && Math.max(Math.abs(from.x), Math.abs(from.z)) <= design.plot.max.x;
    return isOnPlot ? { tool, from, to: from, height: this.height } : undefined;
  }

  /**
   * Drags the stroke's far end to another block, or across the level on which it began.
   * @type {(site: Site, ray: Ray) => void}
   */
  drag({ view }, ray) {
    if (!this.stroke) return;
    const { tool, from } = this.stroke;
    const level = new Plane(new Vector3(0, 1, 0), 0.5 - from.y);
    const to = takesBlocks(tool) ? view.pick(ray)?.cell : ray.intersectPlane(level, new Vector3())?.round();
    if (to) this.stroke = { ...this.stroke, to: /** @type {Vector} */ ({ x: to.x, y: to.y, z: to.z }) };
  }
}
