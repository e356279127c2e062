/** @import { Object3D } from 'three' */
/** @import { SiegeWorld } from '../index.js' */
/** @import { Drawing } from './piece-drawings.js' */
/** @import { SimBody } from './shapes.js' */
import { Matrix4, Quaternion, Vector3 } from 'three';
import { STONE_GREY } from '../mesh/options.js';
import { revisionOf } from '../rigid/collider-edits.js';
import { registryOf } from '../rigid/world.js';
import { POSE_LENGTH } from './batch.js';
import { PieceDrawings } from './piece-drawings.js';
import { pieceParts } from './piece-parts.js';
import { matrixOf } from './shapes.js';

/**
 * @typedef {object} DrawnBody
 * @property {{ drawing: Drawing, placement: Matrix4, color: number, pattern: number }[]} pieces
 * @property {number} revision The body's, when they were read.
 * @property {number} index Its place in the list of poses.
 * @property {Float32Array} pose In which it is drawn.
 */

/** Follows the pieces and shards in a siege's rubble, and draws them in metres. */
export class FallenPieces {
  #siege;
  #coloring;
  #drawings;
  /** @type {Map<SimBody, DrawnBody>} */
  #drawn = new Map();
  /** @type {DrawnBody[]} Those that have pieces. */
  #moving = [];
  /** @type {readonly SimBody[]} */
  #bodies = [];
  #poses = new Float32Array(0);
  /** The world's, when its bodies were last looked at. */
  #revision = 0;
  #strangeEra = 0;
  #isGrey = false;

  /**
   * @param {Object3D} parent
   * @param {SiegeWorld} siege
   * @param {import('../mesh/options.js').Coloring} coloring
   */
  constructor(parent, siege, coloring) {
    this.#siege = siege;
    this.#coloring = coloring;
    this.#drawings = new PieceDrawings(parent, coloring.hasPatterns);
  }

  /** @type {(alpha: number, isGrey: boolean) => void} */
  update(alpha, isGrey) {
    const { world } = this.#siege;
    const [bodies, { revision }] = [world.getBodies(), registryOf(world).info()];
    if (isGrey !== this.#isGrey) {
      this.#isGrey = isGrey;
      this.#drawings.setAllPlain(isGrey);
      for (const drawn of this.#drawn.values()) this.#paint(drawn);
    }
    if (bodies !== this.#bodies || revision !== this.#revision) this.#gather(bodies, revision !== this.#revision);
    this.#revision = revision;
    if (this.#moving.length > 0) this.#place(alpha);
    this.#drawings.commit();
  }

  dispose() {
    this.#drawings.dispose();
  }

  /** @type {(bodies: readonly SimBody[], isAnyRevised: boolean) => void} */
  #gather(bodies, isAnyRevised) {
    const { strangeEra } = registryOf(this.#siege.world);
    const present = new Set(strangeEra === this.#strangeEra ? bodies : []);
    this.#strangeEra = strangeEra;
    for (const [body, { pieces, revision }] of this.#drawn) {
      if (present.has(body) && !(isAnyRevised && revisionOf(body) !== revision)) continue;
      for (const { drawing } of pieces) this.#drawings.remove(drawing);
      this.#drawn.delete(body);
    }
    for (const [index, body] of bodies.entries()) (this.#drawn.get(body) ?? this.#meet(body)).index = index;
    this.#moving = [...this.#drawn.values()].filter(({ pieces }) => pieces.length > 0);
    this.#bodies = bodies;
    this.#poses = new Float32Array(POSE_LENGTH * bodies.length);
  }

  /** @param {SimBody} body */
  #meet(body) {
    const siege = this.#siege;
    const scale = new Vector3().setScalar(siege.blockSize);
    // All is read before anything is added, so that a `colorOf` that throws leaves nothing behind.
    const pieces = (body.isEnabled() ? siege.piecesOf(body) : [])
      .map((piece) => ({
        parts: pieceParts(piece, () => siege.shapeOf(body, piece)),
        placement: matrixOf(piece).scale(scale),
        color: this.#coloring.colorOf(piece.tag),
        pattern: this.#coloring.patternNumberOf(piece.tag),
      }))
      .map(({ parts, ...piece }) => ({ ...piece, drawing: this.#drawings.add(parts) }));
    const drawn = { pieces, revision: revisionOf(body), index: 0, pose: new Float32Array(POSE_LENGTH) };
    this.#paint(drawn);
    this.#drawn.set(body, drawn);
    return drawn;
  }

  /** @param {DrawnBody} drawn */
  #paint({ pieces }) {
    for (const { drawing, color, pattern } of pieces) {
      if (this.#isGrey) this.#drawings.paint(drawing, STONE_GREY);
      else this.#drawings.paint(drawing, color, pattern);
    }
  }

  /** @param {number} alpha */
  #place(alpha) {
    const poses = this.#poses;
    this.#siege.world.readPoses(poses, alpha);
    const [frame, matrix, turn] = [new Matrix4(), new Matrix4(), new Quaternion()];
    for (const { pieces, index, pose } of this.#moving) {
      const at = POSE_LENGTH * index;
      let hasMoved = false;
      for (let i = 0; i < POSE_LENGTH; i++) {
        hasMoved ||= pose[i] !== poses[at + i];
        pose[i] = poses[at + i];
      }
      if (!hasMoved) continue;
      frame.makeRotationFromQuaternion(turn.fromArray(pose, 3)).setPosition(pose[0], pose[1], pose[2]);
      for (const { drawing, placement } of pieces)
        this.#drawings.place(drawing, matrix.multiplyMatrices(frame, placement));
    }
  }
}
