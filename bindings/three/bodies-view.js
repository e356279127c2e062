/** @import { SimWorld } from '../index.js' */
/** @import { Cluster } from './batch.js' */
/** @import { Part, Shape } from './shapes.js' */
import { BackSide, DoubleSide, MeshLambertMaterial, Object3D, Quaternion, Vector3 } from 'three';
import { SimBody } from '../rigid/body.js';
import { revisionOf } from '../rigid/collider-edits.js';
import { registryOf } from '../rigid/world.js';
import { invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { AT_ORIGIN, Batch, clusterOf, POSE_LENGTH } from './batch.js';
import { createBlockMaterial, disposeMaterial } from './block-material.js';
import { BLOCK, BLOCK_FACE } from './shapes.js';

/** @typedef {{ shape: Shape, cluster: Cluster }[]} Drawing A body's parts, shape by shape. */
/** @typedef {{ frame: Object3D, batch: Batch, index: number }} LargeBody Its faces are fixed in `frame`, so one matrix moves them. */

/** Draws a world's bodies, with a batch of instances for each shape, and one for each large chunk. */
export class BodiesView extends Object3D {
  #world;
  #partsOf;
  #blockMaterial;
  #materials = {
    plain: new MeshLambertMaterial({ flatShading: true }),
    // A sheet that cast shadows from its lit side would shadow itself in stripes.
    sheet: new MeshLambertMaterial({ flatShading: true, side: DoubleSide, shadowSide: BackSide }),
    water: new MeshLambertMaterial({ flatShading: true, transparent: true, opacity: 0.55, depthWrite: false }),
  };
  /** @type {Map<string, Batch>} */
  #batches = new Map();
  /** @type {Map<SimBody, LargeBody>} */
  #large = new Map();
  /** @type {WeakMap<SimBody, Drawing>} */
  #drawings = new WeakMap();
  /** @type {readonly SimBody[] | undefined} */
  #bodies;
  /** @type {readonly SimBody[]} Those of `#poses`, which outlast `forgetParts`. */
  #posed = [];
  #poses = new Float32Array(0);
  /** The world's, when its bodies were last looked at. */
  #revision = 0;
  #strangeEra = 0;

  /**
   * @param {SimWorld} world
   * @param {(body: SimBody) => Part[]} partsOf Asked once for each body, and again when its colliders change.
   * @param {boolean} [hasPatterns] Whether blocks may.
   */
  constructor(world, partsOf, hasPatterns) {
    super();
    this.#blockMaterial = createBlockMaterial({ vertexColors: false, hasPatterns });
    this.#world = world;
    this.#partsOf = partsOf;
  }

  /** Has the next update ask for every body's parts again. */
  forgetParts() {
    this.#drawings = new WeakMap();
    this.#bodies = undefined;
    this.#dropLarge();
  }

  /** @param {number} alpha */
  update(alpha) {
    const bodies = this.#world.getBodies();
    const { strangeEra } = registryOf(this.#world);
    if (strangeEra !== this.#strangeEra) this.forgetParts();
    this.#strangeEra = strangeEra;
    this.#forgetRevised(bodies);
    if (bodies !== this.#bodies) this.#gather(bodies);
    this.#world.readPoses(this.#poses, alpha);
    for (const batch of this.#batches.values()) batch.place(this.#poses);
    for (const { frame, index } of this.#large.values()) {
      frame.position.fromArray(this.#poses, POSE_LENGTH * index);
      frame.quaternion.fromArray(this.#poses, POSE_LENGTH * index + 3);
    }
  }

  /**
   * @param {SimBody} body
   * @returns {{ position: Vector3, rotation: Quaternion }} In the scene's frame, as of the last update.
   */
  poseOf(body) {
    if (!(body instanceof SimBody)) throw invalid('body', body, 'a SimBody');
    const index = this.#posed.indexOf(body);
    if (index < 0) throw new MangonelError('NOT_FOUND', "That body was not in the view's world at its last update.");
    const position = this.localToWorld(new Vector3().fromArray(this.#poses, POSE_LENGTH * index));
    const own = new Quaternion().fromArray(this.#poses, POSE_LENGTH * index + 3);
    return { position, rotation: this.getWorldQuaternion(new Quaternion()).multiply(own) };
  }

  /** @override */
  dispose() {
    for (const batch of this.#batches.values()) batch.dispose();
    this.#batches.clear();
    this.#dropLarge();
    disposeMaterial(this.#blockMaterial);
    for (const material of Object.values(this.#materials)) disposeMaterial(material);
  }

  /** @param {readonly SimBody[]} bodies */
  #forgetRevised(bodies) {
    const { revision } = registryOf(this.#world).info();
    if (revision === this.#revision) return;
    const revised = new Set(bodies.filter((body) => revisionOf(body) > this.#revision));
    for (const body of revised) this.#drawings.delete(body);
    this.#dropLarge((body) => revised.has(body));
    this.#revision = revision;
    this.#bodies = undefined;
  }

  /** @param {readonly SimBody[]} bodies */
  #gather(bodies) {
    /** @type {Map<Batch, Cluster[]>} */
    const wanted = new Map();
    for (const [index, body] of bodies.entries()) {
      const drawing = this.#drawings.get(body) ?? this.#meet(body);
      const large = this.#large.get(body);
      if (large) large.index = index;
      for (const { shape, cluster } of drawing) {
        const batch = this.#batchFor(shape);
        if (!wanted.has(batch)) wanted.set(batch, []);
        cluster.body = index;
        wanted.get(batch)?.push(cluster);
      }
    }
    this.#dropLarge((body, { index }) => bodies[index] !== body);
    for (const [batch, clusters] of wanted) batch.setClusters(clusters);
    for (const [key, batch] of this.#batches) {
      if (wanted.has(batch)) continue;
      batch.dispose();
      this.#batches.delete(key);
    }
    this.#bodies = this.#posed = bodies;
    this.#poses = new Float32Array(POSE_LENGTH * bodies.length);
  }

  /**
   * @param {SimBody} body
   * @returns {Drawing} What goes in the shared batches.
   */
  #meet(body) {
    let parts = body.isEnabled() ? this.#partsOf(body) : [];
    const faces = parts.filter(({ shape }) => shape === BLOCK_FACE);
    if (faces.length > 0) {
      const frame = new Object3D();
      const batch = new Batch(frame, BLOCK_FACE.createGeometry(), this.#blockMaterial);
      batch.setClusters([clusterOf(faces)]);
      batch.place(AT_ORIGIN);
      this.add(frame);
      this.#large.set(body, { frame, batch, index: 0 });
      parts = parts.filter(({ shape }) => shape !== BLOCK_FACE);
    }
    const shapes = new Map(parts.map(({ shape }) => [shape.key, shape]));
    const drawing = [...shapes].map(([key, shape]) => ({
      shape,
      cluster: clusterOf(parts.filter((part) => part.shape.key === key)),
    }));
    this.#drawings.set(body, drawing);
    return drawing;
  }

  /** @param {(body: SimBody, large: LargeBody) => boolean} [isGone] */
  #dropLarge(isGone = () => true) {
    for (const [body, large] of this.#large) {
      if (!isGone(body, large)) continue;
      large.batch.dispose();
      large.frame.removeFromParent();
      this.#large.delete(body);
      this.#drawings.delete(body);
    }
  }

  /** @param {Shape} shape */
  #batchFor(shape) {
    const material = shape === BLOCK ? this.#blockMaterial : this.#materials[shape.finish ?? 'plain'];
    const batch = this.#batches.get(shape.key) ?? new Batch(this, shape.createGeometry(), material);
    this.#batches.set(shape.key, batch);
    return batch;
  }
}
