/** @import { StructureEngine, Vector } from 'mangonel' */
import {
  BoxGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  OctahedronGeometry,
  Quaternion,
  SphereGeometry,
  Vector3,
} from 'three';
import { centerOf } from '../rules/masonry.js';

const WEAK_POINTS = 6;
const MOST_RODS = 128;
const [WEAK_COLOR, BALANCED_COLOR, TIPPING_COLOR] = [0xff2bd6, 0xffffff, 0xff3b1f];
const ROD_METRES = 0.22;
const UP = new Vector3(0, 1, 0);

/** @param {number} color */
const overAll = (color) => new MeshBasicMaterial({ color, depthTest: false, transparent: true, fog: false });

/** The weak points, and one structure's centre of mass with a plumb line to its footprint. They show through walls. */
export class StressMarks extends Group {
  #weak = new InstancedMesh(new OctahedronGeometry(0.7), overAll(WEAK_COLOR), WEAK_POINTS);
  #paint = overAll(BALANCED_COLOR);
  #center = new Mesh(new SphereGeometry(0.7, 12, 8), this.#paint);
  #rods = new InstancedMesh(new BoxGeometry(ROD_METRES, 1, ROD_METRES).translate(0, 0.5, 0), this.#paint, MOST_RODS);

  constructor() {
    super();
    this.add(this.#weak, this.#center, this.#rods);
    for (const part of this.children) part.frustumCulled = false;
  }

  /**
   * @param {StructureEngine} engine
   * @param {Vector | undefined} cell Of a block of the structure whose balance is shown.
   * @param {number} floor The ground's height.
   */
  mark(engine, cell, floor) {
    place(
      this.#weak,
      engine
        .weakPoints(WEAK_POINTS)
        .map((node) => centerOf(engine, node))
        .map(({ x, y, z }) => new Matrix4().setPosition(x, y, z)),
    );
    const center = cell && engine.centerOfMass(cell);
    this.#center.visible = this.#rods.visible = center !== undefined;
    if (!cell || !center) return;
    const corners = engine.supportPolygon(cell).map(({ x, z }) => new Vector3(x, floor, z));
    const sides = corners.map((corner, i) => rod(corner, corners[(i + 1) % corners.length]));
    this.#center.position.copy(center);
    this.#paint.color.setHex(engine.wouldTip(cell).tips ? TIPPING_COLOR : BALANCED_COLOR);
    place(
      this.#rods,
      [rod(this.#center.position, new Vector3(center.x, floor, center.z)), ...sides].slice(0, MOST_RODS),
    );
  }
}

/** @type {(from: Vector3, to: Vector3) => Matrix4} */
function rod(from, to) {
  const span = to.clone().sub(from);
  return new Matrix4().compose(
    from,
    new Quaternion().setFromUnitVectors(UP, span.clone().normalize()),
    new Vector3(1, span.length(), 1),
  );
}

/** @type {(mesh: InstancedMesh, placements: Matrix4[]) => void} */
function place(mesh, placements) {
  for (const [i, placement] of placements.entries()) mesh.setMatrixAt(i, placement);
  mesh.count = placements.length;
  mesh.instanceMatrix.needsUpdate = true;
}
