/** @import { Object3D } from 'three' */
import { CylinderGeometry, Matrix4, MeshLambertMaterial, Quaternion, Vector3 } from 'three';
import { AT_ORIGIN, Batch, clusterOf } from './batch.js';

/** In blocks, as a siege's bodies meet it. */
const RADIUS = 0.15;
const COLOR = 0x4b3a2a;
const UP = /* @__PURE__ */ new Vector3(0, 1, 0);

/** Draws edges as rods between the centres of their cells. */
export class Struts {
  #material = new MeshLambertMaterial();
  #batch;

  /** @param {Object3D} parent */
  constructor(parent) {
    this.#batch = new Batch(parent, new CylinderGeometry(RADIUS, RADIUS, 1, 8, 1, true), this.#material);
  }

  /** @param {Int32Array} ends Six numbers a strut. */
  draw(ends) {
    const instances = Array.from({ length: ends.length / 6 }, (_, i) => {
      const from = new Vector3().fromArray(ends, 6 * i);
      const span = new Vector3().fromArray(ends, 6 * i + 3).sub(from);
      const turn = new Quaternion().setFromUnitVectors(UP, span.clone().normalize());
      const placement = new Matrix4().compose(from.addScaledVector(span, 0.5), turn, new Vector3(1, span.length(), 1));
      return { placement, color: COLOR };
    });
    this.#batch.setClusters([clusterOf(instances)]);
    this.#batch.place(AT_ORIGIN);
  }

  dispose() {
    this.#batch.dispose();
    this.#material.dispose();
  }
}
