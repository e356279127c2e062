/** @import { Vector } from 'mangonel' */
/** @import { Shape } from '../kit/solids.js' */
import { MeshBasicMaterial, Object3D } from 'three';
import { Highlight } from '../../common/markers.js';
import { ShapesMesh } from './shapes-mesh.js';

/** Metres, as far as a highlight stands off a block. */
const LIFT = 0.015;
const MOST_SHAPES = 5000;

/** One look, over some cells and some shapes. */
export class Mark extends Object3D {
  #cells;
  #shapes;
  #paint;

  /**
   * @param {number} opacity
   * @param {import('three').MeshBasicMaterialParameters} [look]
   * @param {number} [renderOrder]
   */
  constructor(opacity, look, renderOrder = 0) {
    super();
    this.#paint = new MeshBasicMaterial({ transparent: true, opacity, depthWrite: false, ...look });
    this.#cells = Object.assign(new Highlight(opacity, look), { renderOrder, visible: false });
    this.#shapes = Object.assign(new ShapesMesh(this.#paint, { lift: LIFT }), { renderOrder });
    this.add(this.#cells, this.#shapes);
  }

  /** @type {(things: { cells?: readonly Vector[], shapes?: readonly Shape[] }, color?: number) => void} */
  mark({ cells = [], shapes = [] }, color = 0xffffff) {
    this.#cells.mark(cells, color);
    this.#paint.color.setHex(color);
    this.#shapes.show(shapes.slice(0, MOST_SHAPES));
  }

  /** @override */
  dispose() {
    for (const part of [this.#cells, this.#shapes, this.#paint]) part.dispose();
  }
}
