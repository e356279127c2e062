/** @import { Material, Matrix4, Object3D, Raycaster } from 'three' */
/** @import { MeshMaterial } from '../models/model.js' */
/** @import { Copy } from './mesh-batch.js' */
/** @import { PiecePart } from './piece-parts.js' */
import { BackSide, DoubleSide, MeshLambertMaterial } from 'three';
import { MeshBatch } from './mesh-batch.js';
import { materialOf } from './model-mesh.js';
import { addPatterns, withPattern } from './patterns.js';

/** @typedef {{ batch: MeshBatch, copy: Copy, placement?: Matrix4, isPlain: boolean }[]} Drawing Of one piece. */

/**
 * The materials that views have made for models, so that each texture is uploaded once.
 * @type {WeakMap<MeshMaterial, { material: Material, users: number }>}
 */
const made = new WeakMap();

/** @param {MeshMaterial} look */
function borrowMaterial(look) {
  const entry = made.get(look) ?? { material: materialOf(look), users: 0 };
  made.set(look, entry);
  entry.users++;
  return entry.material;
}

/** @param {MeshMaterial} look */
function returnMaterial(look) {
  const entry = made.get(look);
  if (!entry || --entry.users > 0) return;
  made.delete(look);
  if (look.original) return;
  /** @type {MeshLambertMaterial} */ (entry.material).map?.dispose();
  entry.material.dispose();
}

/** Draws pieces, with a batch for each material. Call `commit` after adding or removing any. */
export class PieceDrawings {
  #parent;
  // A mesh may be a sheet, which would shadow itself in stripes from its lit side.
  #plain = new MeshLambertMaterial({ flatShading: true, side: DoubleSide, shadowSide: BackSide });
  /** @type {Map<object | undefined, { batch: MeshBatch, material: Material, look?: MeshMaterial }>} */
  #batches = new Map();
  #isAllPlain = false;

  /**
   * @param {Object3D} parent
   * @param {boolean} hasPatterns
   */
  constructor(parent, hasPatterns) {
    if (hasPatterns) addPatterns(this.#plain);
    this.#parent = parent;
  }

  /**
   * Whether meshes lose their materials, and take the colour that they are next painted.
   * @param {boolean} isAllPlain
   */
  setAllPlain(isAllPlain) {
    this.#isAllPlain = isAllPlain;
    for (const { batch, material } of this.#batches.values()) batch.setMaterial(isAllPlain ? this.#plain : material);
  }

  /** @type {(parts: PiecePart[], owner?: unknown) => Drawing} */
  add(parts, owner) {
    return parts.map((part) => {
      const batch = this.#batchFor(part.material);
      return { batch, copy: batch.add(part, owner), placement: part.placement, isPlain: !part.material };
    });
  }

  /** @param {Drawing} drawing */
  remove(drawing) {
    for (const { batch, copy } of drawing) batch.remove(copy);
  }

  /** @type {(drawing: Drawing, pose: Matrix4) => void} */
  place(drawing, pose) {
    for (const { batch, copy, placement } of drawing) {
      if (placement) copy.matrix.multiplyMatrices(pose, placement);
      else copy.matrix.copy(pose);
      batch.move(copy);
    }
  }

  /**
   * @param {Drawing} drawing
   * @param {number} color Of what is plain, as sRGB.
   * @param {number} [pattern] Likewise, as its number.
   * @param {number} [brightness] Of all of it.
   */
  paint(drawing, color, pattern = 0, brightness = 1) {
    for (const { batch, copy, isPlain } of drawing) {
      if (isPlain || this.#isAllPlain) withPattern(copy.color.setHex(color).multiplyScalar(brightness), pattern);
      else copy.color.setScalar(brightness);
      batch.paint(copy);
    }
  }

  commit() {
    for (const [key, { batch }] of this.#batches) {
      if (batch.isEmpty) this.#drop(key);
      else batch.commit();
    }
  }

  /**
   * The nearest hit, as `MeshBatch` gives them.
   * @param {Raycaster} raycaster
   */
  cast(raycaster) {
    const hits = [...this.#batches.values()].flatMap(({ batch }) => batch.cast(raycaster) ?? []);
    return hits.sort((a, b) => a.distance - b.distance).at(0);
  }

  dispose() {
    for (const key of this.#batches.keys()) this.#drop(key);
    this.#plain.dispose();
  }

  /** @param {MeshMaterial | undefined} look */
  #batchFor(look) {
    const key = look?.original ?? look;
    const known = this.#batches.get(key);
    if (known) return known.batch;
    const material = look ? borrowMaterial(look) : this.#plain;
    const batch = new MeshBatch(this.#parent, this.#isAllPlain ? this.#plain : material);
    this.#batches.set(key, { batch, material, look });
    return batch;
  }

  /** @param {object | undefined} key */
  #drop(key) {
    const { batch, look } = this.#batches.get(key) ?? {};
    batch?.dispose();
    if (look) returnMaterial(look);
    this.#batches.delete(key);
  }
}
