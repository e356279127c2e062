/** @import { Object3D, Raycaster } from 'three' */
/** @import { Coloring } from '../mesh/options.js' */
/** @import { StructureEngine } from '../structure/engine.js' */
/** @import { Drawing } from './piece-drawings.js' */
import { stressColor, tensionColor } from '../mesh/stress-colors.js';
import { COLLIDER_DEF } from '../rigid/abi.js';
import { VEC3 } from '../runtime/abi.js';
import { F64 } from '../runtime/layout.js';
import { heap } from '../runtime/wasm.js';
import { NODE_LIST, PIECE_REPORT } from '../structure/abi.js';
import { hashCell } from '../structure/cell-index.js';
import { pieceName } from '../structure/cells.js';
import { structureNative } from '../structure/engine.js';
import { copyBlockList } from '../structure/lists.js';
import { meshesOf } from '../structure/piece-meshes.js';
import { readColliders } from '../structure/piece-shapes.js';
import { PieceDrawings } from './piece-drawings.js';
import { pieceParts } from './piece-parts.js';
import { matrixOf } from './shapes.js';

/** The share of its brightness that a piece has lost at full damage. */
const DARKENING = 0.6;
const POSE = /* @__PURE__ */ new Float64Array(7);
const POSE_WORDS = /* @__PURE__ */ new Int32Array(POSE.buffer);

/** Follows the pieces of a structure, and draws them in its cells. */
export class StandingPieces {
  #engine;
  #native;
  #drawings;
  /** @type {Map<number, { drawing: Drawing, mesh?: object, fingerprint: number }>} By serial number. */
  #drawn = new Map();
  /** What the shapes, and the colours, were last taken from. */
  #stamps = { shapes: '', colors: '' };
  /** @type {ReturnType<typeof meshesOf>} */
  #meshes = [];

  /**
   * @param {Object3D} parent
   * @param {StructureEngine} engine
   * @param {boolean} hasPatterns
   */
  constructor(parent, engine, hasPatterns) {
    this.#engine = engine;
    this.#native = structureNative('engine', engine);
    this.#drawings = new PieceDrawings(parent, hasPatterns);
  }

  /** @param {Coloring & { maxY: number }} options */
  update({ colorOf, patternNumberOf, showStress, maxY }) {
    const native = this.#native;
    const stamp = F64.read(native.query('mg_structure_pieces_stamp'));
    if (stamp === 0 && this.#drawn.size === 0) return;
    const shapes = `${stamp} ${maxY}`;
    const loads = showStress && F64.read(native.query('mg_structure_stress_stamp'));
    const colors = `${this.#engine.revision} ${showStress} ${loads}`;
    const meshes = meshesOf(native);
    const isReshaped = shapes !== this.#stamps.shapes || meshes !== this.#meshes;
    if (!isReshaped && colors === this.#stamps.colors) return;

    const list = copyBlockList(NODE_LIST.read(native.query('mg_structure_pieces', Number(showStress !== false))));
    const serials = list.xyz.filter((_, at) => at % 3 === 0);
    // If a mesh or `colorOf` throws, the next update starts again.
    this.#stamps = { shapes: '', colors: '' };
    if (isReshaped) this.#reshape(serials, maxY);
    const { tags, damage, stress, governs } = list;
    const shadeOf = showStress === 'tension' ? tensionColor : stressColor;
    this.#drawings.setAllPlain(showStress !== false);
    for (const [i, serial] of serials.entries()) {
      const { drawing = [] } = this.#drawn.get(serial) ?? {};
      if (stress) this.#drawings.paint(drawing, shadeOf(stress[i], governs?.[i]));
      else this.#drawings.paint(drawing, colorOf(tags[i]), patternNumberOf(tags[i]), 1 - DARKENING * damage[i]);
    }
    this.#drawings.commit();
    this.#stamps = { shapes, colors };
    this.#meshes = meshes;
  }

  /** @param {Raycaster} raycaster In the scene's frame, as the point is. The normal is in the parent's. */
  cast(raycaster) {
    const hit = this.#drawings.cast(raycaster);
    return hit && { ...hit, cell: pieceName(Number(hit.owner)) };
  }

  dispose() {
    this.#drawings.dispose();
  }

  /** @type {(serials: Int32Array, maxY: number) => void} */
  #reshape(serials, maxY) {
    const meshes = meshesOf(this.#native);
    const shown = new Set();
    for (const serial of serials) {
      const report = PIECE_REPORT.read(this.#native.query('mg_structure_get_piece', serial));
      if (report.center.y > maxY + 0.5) continue;
      shown.add(serial);
      const [mesh, fingerprint] = [meshes[report.piece.mesh - 1], fingerprintOf(report)];
      const before = this.#drawn.get(serial);
      if (before?.fingerprint === fingerprint && before.mesh === mesh) continue;
      const { piece, colliders, points, pointCount } = report;
      const parts = pieceParts({ mesh }, () => ({
        colliders: readColliders(
          { items: colliders, count: piece.colliderCount },
          { items: points, count: pointCount },
        ),
      }));
      const drawing = this.#drawings.add(parts, serial);
      this.#drawings.place(drawing, matrixOf(piece));
      if (before) this.#drawings.remove(before.drawing);
      this.#drawn.set(serial, { drawing, mesh, fingerprint });
    }
    for (const [serial, { drawing }] of this.#drawn) {
      if (shown.has(serial)) continue;
      this.#drawings.remove(drawing);
      this.#drawn.delete(serial);
    }
  }
}

/**
 * Of a piece's pose and the colliders that C has lent. A new level gives the same serial numbers to other pieces.
 * @param {ReturnType<typeof PIECE_REPORT.read>} report
 */
function fingerprintOf({ piece: { position: p, rotation: q, colliderCount }, colliders, points, pointCount }) {
  POSE.set([p.x, p.y, p.z, q.x, q.y, q.z, q.w]);
  const pose = POSE_WORDS.reduce(hashCell, 0);
  return hashHeap(hashHeap(pose, colliders, colliderCount * COLLIDER_DEF.size), points, pointCount * VEC3.size);
}

/** @type {(seed: number, start: number, bytes: number) => number} */
function hashHeap(seed, start, bytes) {
  const { data } = heap;
  let hash = seed;
  for (let at = start; at < start + bytes; at += 4) hash = hashCell(hash, data.getInt32(at, true), 0) | 0;
  return hash;
}
