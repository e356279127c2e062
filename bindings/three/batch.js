/** @import { BufferGeometry, Material, Matrix4, Object3D } from 'three' */
import { Color, DynamicDrawUsage, InstancedBufferAttribute, InstancedMesh, Sphere } from 'three';
import { withPattern } from './patterns.js';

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
 * @param {readonly { placement: Matrix4, color: number, pattern?: number }[]} parts Colours are sRGB, as 0xRRGGBB.
 * @returns {Cluster}
 */
export function clusterOf(parts) {
  const [placements, colors] = [new Float32Array(16 * parts.length), new Float32Array(3 * parts.length)];
  const linear = new Color();
  for (const [i, { placement, color, pattern = 0 }] of parts.entries()) {
    placement.toArray(placements, 16 * i);
    withPattern(linear.setHex(color), pattern).toArray(colors, 3 * i);
  }
  return { placements, colors, body: 0 };
}

/** A batch that outgrows its mesh is likely to grow again, so the next mesh has this many times the room. */
const GROWTH = 1.5;
/** A mesh gives way to a smaller one once less than this share of it is used. */
const LEAST_USE = 0.25;
/** Some versions of WebGPURenderer take a mesh of one instance for a plain one, and share its shader with others. */
const LEAST_CAPACITY = 2;

/**
 * Every copy of one geometry, in one draw call. A mesh's `count` never changes, because some versions of three's
 * WebGPURenderer size its shader by the first that they see. Its spare instances are shrunk to a point instead, and left
 * out only for the length of a WebGLRenderer's draw.
 */
export class Batch {
  #parent;
  #geometry;
  #material;
  /** @type {InstancedMesh | undefined} */
  #mesh;
  /** @type {Cluster[]} */
  #clusters = [];
  /** Instances that are not spare. */
  #used = 0;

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
    this.#clusters = clusters;
    this.#used = clusters.reduce((sum, { colors }) => sum + colors.length / 3, 0);
    this.#fit(this.#used);
    const instanceColor = this.#mesh?.instanceColor;
    if (!instanceColor) return;
    let at = 0;
    for (const { colors } of clusters) {
      instanceColor.set(colors, at);
      at += colors.length;
    }
    instanceColor.needsUpdate = true;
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
    shrinkSpares(instanceMatrix.array, at);
    instanceMatrix.needsUpdate = true;
    // Whoever asks for it has three work it out again.
    mesh.boundingBox = null;
  }

  dispose() {
    this.#fit(0);
    this.#geometry.dispose();
  }

  /** @param {number} count Of instances. With none, there is no mesh. */
  #fit(count) {
    const old = this.#mesh;
    if (old && count <= old.count && count >= LEAST_USE * old.count) return;
    old?.removeFromParent().dispose();
    const capacity = Math.max(old ? Math.ceil(GROWTH * count) : count, LEAST_CAPACITY);
    this.#mesh = count > 0 ? this.#addMesh(capacity) : undefined;
  }

  /** @param {number} capacity */
  #addMesh(capacity) {
    const mesh = new InstancedMesh(this.#geometry, this.#material, capacity);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3);
    // Bounding the instances each frame would cost more than drawing them, and three does so to sort a mesh that has no
    // sphere.
    mesh.boundingSphere = new Sphere(undefined, Infinity);
    mesh.frustumCulled = false;
    mesh.castShadow = !this.#material.transparent;
    mesh.receiveShadow = true;
    mesh.onBeforeRender = mesh.onBeforeShadow = (/** @type {object} */ renderer) => {
      if ('isWebGLRenderer' in renderer) mesh.count = this.#used;
    };
    mesh.onAfterRender = mesh.onAfterShadow = () => {
      mesh.count = capacity;
    };
    this.#parent.add(mesh);
    return mesh;
  }
}

/**
 * Shrinks the instances from `start` on to the centre of the first, where they add nothing to the mesh's bounds.
 * @type {(matrices: import('three').TypedArray, start: number) => void}
 */
function shrinkSpares(matrices, start) {
  matrices.fill(0, start);
  for (let at = start; at < matrices.length; at += 16) matrices.copyWithin(at + 12, 12, 16);
}

/**
 * Writes a cluster's placements as its body's pose has moved them.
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
    out[start + i + 3] = isPoint;
  }
}
