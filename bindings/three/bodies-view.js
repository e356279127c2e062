/** @import { SimWorld } from '../index.js' */
/** @import { Instance } from './batch.js' */
/** @import { Part, Shape, SimBody } from './shapes.js' */
import { Matrix4, MeshLambertMaterial, Object3D, Quaternion, Vector3 } from 'three';
import { Batch } from './batch.js';
import { createBlockMaterial, disposeMaterial } from './block-material.js';
import { BLOCK } from './shapes.js';

const POSE_LENGTH = 7;
/** A body with this many parts is drawn by itself, so that moving it costs one matrix and not one for each. */
const MANY_PARTS = 100;
const AT_ORIGIN = [/* @__PURE__ */ new Matrix4()];
const UNSCALED = /* @__PURE__ */ new Vector3(1, 1, 1);

/** @typedef {{ frame: Object3D, batch: Batch, index: number }} LargeBody Its parts are fixed in `frame`. */

/** Draws a world's bodies, with a batch of instances for each shape, and one for each large chunk. */
export class BodiesView extends Object3D {
  #world;
  #partsOf;
  #blockMaterial = createBlockMaterial({ vertexColors: false });
  #plainMaterial = new MeshLambertMaterial({ flatShading: true });
  /** @type {Map<string, Batch>} */
  #batches = new Map();
  /** @type {Map<SimBody, LargeBody>} */
  #large = new Map();
  /** @type {WeakMap<SimBody, Part[]>} */
  #parts = new WeakMap();
  /** @type {readonly SimBody[] | undefined} */
  #bodies;
  #poses = new Float32Array(0);
  /** @type {Matrix4[]} */
  #matrices = [];

  /**
   * @param {SimWorld} world
   * @param {(body: SimBody) => Part[]} partsOf Asked once for each body.
   */
  constructor(world, partsOf) {
    super();
    this.#world = world;
    this.#partsOf = partsOf;
  }

  /** Has the next update ask for every body's parts again. */
  forgetParts() {
    this.#parts = new WeakMap();
    this.#bodies = undefined;
    this.#dropLarge();
  }

  /** @param {number} alpha */
  update(alpha) {
    const bodies = this.#world.getBodies();
    if (bodies !== this.#bodies) this.#gather(bodies);
    this.#world.readPoses(this.#poses, alpha);
    const position = new Vector3();
    const rotation = new Quaternion();
    this.#matrices.forEach((matrix, i) => {
      position.fromArray(this.#poses, POSE_LENGTH * i);
      matrix.compose(position, rotation.fromArray(this.#poses, POSE_LENGTH * i + 3), UNSCALED);
    });
    for (const batch of this.#batches.values()) batch.place(this.#matrices);
    for (const { frame, index } of this.#large.values()) {
      this.#matrices[index].decompose(frame.position, frame.quaternion, frame.scale);
    }
  }

  /** @override */
  dispose() {
    for (const batch of this.#batches.values()) batch.dispose();
    this.#batches.clear();
    this.#dropLarge();
    disposeMaterial(this.#blockMaterial);
    disposeMaterial(this.#plainMaterial);
  }

  /** @param {readonly SimBody[]} bodies */
  #gather(bodies) {
    /** @type {Map<Batch, Instance[]>} */
    const wanted = new Map();
    for (const [index, body] of bodies.entries()) {
      const parts = this.#parts.get(body) ?? this.#meet(body);
      const large = this.#large.get(body);
      if (large) large.index = index;
      for (const { shape, placement, color } of parts) {
        const batch = this.#batchFor(shape);
        if (!wanted.has(batch)) wanted.set(batch, []);
        wanted.get(batch)?.push({ body: index, placement, color });
      }
    }
    this.#dropLarge((body, { index }) => bodies[index] !== body);
    for (const [batch, instances] of wanted) batch.setInstances(instances);
    for (const [key, batch] of this.#batches) {
      if (wanted.has(batch)) continue;
      batch.dispose();
      this.#batches.delete(key);
    }
    this.#bodies = bodies;
    this.#poses = new Float32Array(POSE_LENGTH * bodies.length);
    this.#matrices = bodies.map((_, i) => this.#matrices[i] ?? new Matrix4());
  }

  /**
   * @param {SimBody} body
   * @returns {Part[]} Those that go in the shared batches.
   */
  #meet(body) {
    let parts = this.#partsOf(body);
    if (parts.length >= MANY_PARTS && parts.every(({ shape }) => shape === BLOCK)) {
      const frame = new Object3D();
      const batch = new Batch(frame, BLOCK.createGeometry(), this.#blockMaterial);
      batch.setInstances(parts.map(({ placement, color }) => ({ body: 0, placement, color })));
      batch.place(AT_ORIGIN);
      this.add(frame);
      this.#large.set(body, { frame, batch, index: 0 });
      parts = [];
    }
    this.#parts.set(body, parts);
    return parts;
  }

  /** @param {(body: SimBody, large: LargeBody) => boolean} [isGone] */
  #dropLarge(isGone = () => true) {
    for (const [body, large] of this.#large) {
      if (!isGone(body, large)) continue;
      large.batch.dispose();
      large.frame.removeFromParent();
      this.#large.delete(body);
    }
  }

  /** @param {Shape} shape */
  #batchFor(shape) {
    const material = shape === BLOCK ? this.#blockMaterial : this.#plainMaterial;
    const batch = this.#batches.get(shape.key) ?? new Batch(this, shape.createGeometry(), material);
    this.#batches.set(shape.key, batch);
    return batch;
  }
}
