/** @import { Object3D } from 'three' */
/** @import { Part, Shape } from './shapes.js' */
import { CylinderGeometry, Matrix4, MeshLambertMaterial, Quaternion, Vector3 } from 'three';
import { AT_ORIGIN, Batch, clusterOf } from './batch.js';

/** In blocks, as a siege's bodies meet it. */
const RADIUS = 0.15;
const COLOR = 0x4b3a2a;
const UP = /* @__PURE__ */ new Vector3(0, 1, 0);

/** @type {Shape} */
const ROD = { key: 'rod', createGeometry: () => new CylinderGeometry(RADIUS, RADIUS, 1, 8, 1, true) };

/**
 * @param {Int32Array | Float32Array} ends Six numbers a strut.
 * @param {number} blockSize In their unit.
 * @returns {Part[]}
 */
export function strutParts(ends, blockSize) {
  return Array.from({ length: ends.length / 6 }, (_, i) => {
    const from = new Vector3().fromArray(ends, 6 * i);
    const span = new Vector3().fromArray(ends, 6 * i + 3).sub(from);
    const turn = new Quaternion().setFromUnitVectors(UP, span.clone().normalize());
    const scale = new Vector3(blockSize, span.length(), blockSize);
    return { shape: ROD, placement: new Matrix4().compose(from.addScaledVector(span, 0.5), turn, scale), color: COLOR };
  });
}

/** Draws edges as rods between the centres of their cells. */
export class Struts {
  #material = new MeshLambertMaterial();
  #batch;

  /** @param {Object3D} parent */
  constructor(parent) {
    this.#batch = new Batch(parent, ROD.createGeometry(), this.#material);
  }

  /** @param {Int32Array} ends Six numbers a strut. */
  draw(ends) {
    this.#batch.setClusters([clusterOf(strutParts(ends, 1))]);
    this.#batch.place(AT_ORIGIN);
  }

  dispose() {
    this.#batch.dispose();
    this.#material.dispose();
  }
}
