// What the builder draws besides blocks.
import {
  BoxGeometry,
  EdgesGeometry,
  GridHelper,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
} from 'three';
import { HALF_PLOT } from './design.js';

/** @typedef {{ x: number, y: number, z: number }} Cell */

/** A little larger than a block, so that it shows around one. */
const SHELL = new BoxGeometry(1.02, 1.02, 1.02);
const OUTLINE = new EdgesGeometry(SHELL);

export function createPlot() {
  const cells = 2 * HALF_PLOT + 1;
  const grid = new GridHelper(cells, cells, 0xffffff, 0xffffff);
  Object.assign(grid.material, { transparent: true, opacity: 0.3 });
  grid.position.y = -0.49;
  return grid;
}

/** See-through cubes on some cells. */
export class Highlight extends Group {
  #fill = new MeshBasicMaterial({ transparent: true, opacity: 0.55 });
  #line = new LineBasicMaterial();

  /**
   * @param {readonly Cell[]} cells
   * @param {number} color
   */
  mark(cells, color) {
    this.#fill.color.setHex(color);
    while (this.children.length < cells.length) {
      this.add(new Mesh(SHELL, this.#fill).add(new LineSegments(OUTLINE, this.#line)));
    }
    this.children.forEach((cube, i) => {
      cube.visible = i < cells.length;
      if (cube.visible) cube.position.copy(cells[i]);
    });
  }
}
