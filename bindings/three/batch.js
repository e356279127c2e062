/** @import { BufferGeometry, Material, Matrix4, Object3D } from 'three' */
import { Color, DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh, Sphere } from 'three';

/**
 * Copies of one geometry that move together.
 * @typedef {object} Cluster
 * @property {Float32Array} placements A 4 × 4 matrix for each, in their body's frame.
 * @property {Float32Array} colors Linear RGB.
 * @property {number} body Its place in the list of poses.
 */

export const POSE_LENGTH = 7;
/** A list of one pose, which moves nothing. */
export const AT_ORIGIN = /* @__PURE__ */ Float32Array.of(0, 0, 0, 0, 0, 0, 1);

/**
 * @param {readonly { placement: Matrix4, color: number }[]} parts Colours are sRGB, as 0xRRGGBB.
 * @returns {Cluster}
 */
export function clusterOf(parts) {
  const [placements, colors] = [new Float32Array(16 * parts.length), new Float32Array(3 * parts.length)];
  const linear = new Color();
  for (const [i, { placement, color }] of parts.entries()) {
    placement.toArray(placements, 16 * i);
    linear.setHex(color).toArray(colors, 3 * i);
  }
  return { placements, colors, body: 0 };
}

/** Every copy of one geometry, in one draw call. */
export class Batch {
  #parent;
  #geometry;
  #material;
  /** @type {InstancedMesh | undefined} */
  #mesh;
  /** @type {Cluster[]} */
  #clusters = [];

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

  /** @param {Cluster[]} clusters */
  setClusters(clusters) {
    const count = clusters.reduce((sum, { colors }) => sum + colors.length / 3, 0);
    const mesh = this.#meshFor(count);
    let at = 0;
    for (const { colors } of clusters) {
      mesh.instanceColor?.set(colors, at);
      at += colors.length;
    }
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    mesh.count = count;
    this.#clusters = clusters;
  }

  /** @param {Float32Array} poses Of the bodies, as `readPoses` gives them. */
  place(poses) {
    const mesh = this.#mesh;
    if (!mesh) return;
    const { instanceMatrix } = mesh;
    let at = 0;
    for (const cluster of this.#clusters) {
      writeMoved(cluster, poses, instanceMatrix.array, at);
      at += cluster.placements.length;
    }
    instanceMatrix.clearUpdateRanges();
    instanceMatrix.addUpdateRange(0, at);
    instanceMatrix.needsUpdate = true;
    // Whoever asks for it has three work it out again.
    mesh.boundingBox = null;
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
    const capacity = this.#mesh ? 2 * count : count;
    const mesh = new InstancedMesh(this.#geometry, this.#material, capacity);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3);
    // Bounding the instances each frame would cost more than drawing them, and three does so to sort a mesh that has no
    // sphere.
    mesh.boundingSphere = new Sphere(undefined, Infinity);
    mesh.frustumCulled = false;
    mesh.castShadow = true;
    mesh.receiveShadow = true;
    this.#parent.add(mesh);
    this.#mesh = mesh;
    return mesh;
  }
}

/**
 * Writes a cluster's placements as its body's pose has moved them. The last row of each matrix is left as it is.
 * @type {(cluster: Cluster, poses: Float32Array, out: import('three').TypedArray, start: number) => void}
 */
function writeMoved({ placements, body }, poses, out, start) {
  const at = POSE_LENGTH * body;
  const x = poses[at + 3];
  const y = poses[at + 4];
  const z = poses[at + 5];
  const w = poses[at + 6];
  for (let i = 0; i < placements.length; i += 4) {
    const a = placements[i];
    const b = placements[i + 1];
    const c = placements[i + 2];
    const isPoint = placements[i + 3];
    // A column v turns to v + w·t + q × t, where t = 2q × v.
    const tx = 2 * (y * c - z * b);
    const ty = 2 * (z * a - x * c);
    const tz = 2 * (x * b - y * a);
    out[start + i] = a + w * tx + y * tz - z * ty + isPoint * poses[at];
    out[start + i + 1] = b + w * ty + z * tx - x * tz + isPoint * poses[at + 1];
    out[start + i + 2] = c + w * tz + x * ty - y * tx + isPoint * poses[at + 2];
  }
}
