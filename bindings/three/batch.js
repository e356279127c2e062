/** @import { BufferGeometry, Material, Object3D } from 'three' */
import { Color, DynamicDrawUsage, InstancedMesh, Matrix4 } from 'three';

/**
 * @typedef {object} Instance
 * @property {number} body Its body's place in the list of poses.
 * @property {Matrix4} placement In the body's frame.
 * @property {number} color sRGB, as 0xRRGGBB.
 */

/** Every copy of one geometry, in one draw call. */
export class Batch {
  #parent;
  #geometry;
  #material;
  /** @type {InstancedMesh | undefined} */
  #mesh;
  /** @type {Instance[]} */
  #instances = [];

  /**
   * @param {Object3D} parent
   * @param {BufferGeometry} geometry Disposed of with the batch.
   * @param {Material} material
   */
  constructor(parent, geometry, material) {
    this.#parent = parent;
    this.#geometry = geometry;
    this.#material = material;
  }

  /** @param {Instance[]} instances */
  setInstances(instances) {
    const mesh = this.#meshFor(instances.length);
    const color = new Color();
    for (const [i, instance] of instances.entries()) mesh.setColorAt(i, color.setHex(instance.color));
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    mesh.count = instances.length;
    this.#instances = instances;
  }

  /** @param {readonly Matrix4[]} poses Of the bodies. */
  place(poses) {
    const mesh = this.#mesh;
    if (!mesh) return;
    const matrix = new Matrix4();
    this.#instances.forEach(({ body, placement }, i) => {
      mesh.setMatrixAt(i, matrix.multiplyMatrices(poses[body], placement));
    });
    mesh.instanceMatrix.needsUpdate = true;
    // A ray cast works it out again.
    mesh.boundingSphere = null;
  }

  dispose() {
    this.#mesh?.removeFromParent().dispose();
    this.#geometry.dispose();
  }

  /** @param {number} count */
  #meshFor(count) {
    if (this.#mesh && this.#mesh.instanceMatrix.count >= count) return this.#mesh;
    this.#mesh?.removeFromParent().dispose();
    // A batch that has grown once is likely to grow again.
    const mesh = new InstancedMesh(this.#geometry, this.#material, this.#mesh ? 2 * count : count);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    // Bounding the instances each frame would cost more than drawing them.
    mesh.frustumCulled = false;
    mesh.castShadow = true;
    mesh.receiveShadow = true;
    this.#parent.add(mesh);
    this.#mesh = mesh;
    return mesh;
  }
}
