// The pieces and shards of which rubble is made.
/** @import { Vector } from '../runtime/checks.js' */
/** @import { Native } from '../runtime/native.js' */
/** @import { Meshes } from '../structure/piece-meshes.js' */
import { LIST } from '../runtime/abi.js';
import { readAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { cellName, namesPiece } from '../structure/cells.js';
import { readColliders } from '../structure/piece-shapes.js';
import { CUT, FALLEN_PIECE, FALLEN_SHAPE } from './abi.js';

/**
 * Its x, y and z are its name, which a shard shares with its piece. Its position, in metres, and its rotation take the
 * piece's own frame to the body's.
 * @typedef {Vector & { position: Vector, rotation: import('../rigid/geometry.js').Quaternion, tag: number,
 *   mesh?: object, shard: boolean }} FallenPiece
 */

/**
 * In the piece's own frame, and in cells.
 * @typedef {object} FallenShape
 * @property {import('../structure/piece-shapes.js').PieceCollider[]} colliders A shard has one hull.
 * @property {{ normal: Vector, offset: number }[]} cuts The planes of the faces at which a shard broke.
 */

/** @type {(siege: Native, body: number, meshes: Readonly<Meshes>) => FallenPiece[]} */
export const readFallenPieces = (siege, body, meshes) =>
  readAll(FALLEN_PIECE, LIST.read(siege.query('mg_siege_pieces_of', body))).map(({ mesh, isShard: shard, ...piece }) =>
    meshes[mesh - 1] ? { ...piece, shard, mesh: meshes[mesh - 1] } : { ...piece, shard },
  );

/** @type {(siege: Native, body: number, name: Vector) => FallenShape} */
export function readFallenShape(siege, body, name) {
  const at = explained(() => siege.query('mg_siege_shape_of', body, namesPiece(name) ? name.x : -1), {
    NOT_FOUND: () => `The body has no piece named ${cellName(name)}.`,
  });
  const { colliders, colliderCount, points, pointCount, cuts, cutCount } = FALLEN_SHAPE.read(at);
  return {
    colliders: readColliders({ items: colliders, count: colliderCount }, { items: points, count: pointCount }),
    cuts: readAll(CUT, { items: cuts, count: cutCount }),
  };
}
