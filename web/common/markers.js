// Marks that are drawn over blocks.
/** @import { Vector } from 'mangonel' */
import {
  BoxGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Vector3,
} from 'three';

/** A little larger than a block, so that it shows around one. */
const SHELL = new BoxGeometry(1.03, 1.03, 1.03);
const MOST_CELLS = 20_000;

/** See-through cubes on some cells, in one draw call. */
export class Highlight extends InstancedMesh {
  #paint;

  /**
   * @param {number} opacity
   * @param {import('three').MeshBasicMaterialParameters} [look]
   */
  constructor(opacity, look) {
    const paint = new MeshBasicMaterial({ transparent: true, opacity, depthWrite: false, ...look });
    super(SHELL, paint, MOST_CELLS);
    this.#paint = paint;
    this.count = 0;
    this.frustumCulled = false;
  }

  /**
   * @param {readonly Vector[]} cells
   * @param {number} [color]
   * @param {number} [side] Of each cube.
   */
  mark(cells, color = 0xffffff, side = 1) {
    const matrix = new Matrix4().makeScale(side, side, side);
    this.#paint.color.setHex(color);
    this.count = Math.min(cells.length, MOST_CELLS);
    this.visible = this.count > 0;
    for (let i = 0; i < this.count; i++) this.setMatrixAt(i, matrix.setPosition(cells[i].x, cells[i].y, cells[i].z));
    this.instanceMatrix.clearUpdateRanges();
    this.instanceMatrix.addUpdateRange(0, 16 * this.count);
    this.instanceMatrix.needsUpdate = true;
  }
}

const WARNING = new MeshBasicMaterial({ color: 0xff3b1f, depthTest: false });
const SHAFT = new CylinderGeometry(0.22, 0.22, 3).translate(0, 1.5, 0);
const HEAD = new ConeGeometry(0.7, 1.5).translate(0, 3.7, 0);
const MOST_ARROWS = 12;

/** An arrow from the centre of mass of each part that would tip, the way that it would go. */
export class TippingArrows extends Group {
  /** @param {{ center: Vector, direction: Vector }[]} tipping */
  mark(tipping) {
    this.clear();
    for (const { center, direction } of tipping.slice(0, MOST_ARROWS)) {
      const arrow = new Group().add(new Mesh(SHAFT, WARNING), new Mesh(HEAD, WARNING));
      arrow.renderOrder = 1;
      arrow.position.copy(center);
      arrow.quaternion.setFromUnitVectors(
        new Vector3(0, 1, 0),
        new Vector3(direction.x, -0.3, direction.z).normalize(),
      );
      this.add(arrow);
    }
  }
}
