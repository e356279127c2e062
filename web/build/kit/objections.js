/** @import { PieceOptions } from 'mangonel' */
/** @import { Change, Design } from '../design.js' */
import { Box3, Vector3 } from 'three';
import { FITTING_LIMITS } from '../../common/fittings.js';
import { boundsOf, EMPTY_CLIP, keyOf, NOTHING } from './selection.js';
import { cornersOfShape, vectorOf } from './solids.js';

const [MOST_BLOCKS_AT_ONCE, MOST_PIECES_AT_ONCE] = [40_000, 5000];

/** @param {PieceOptions} piece The same for two of one shape in one place, to a millimetre. */
function placeOf(piece) {
  const { min, max } = new Box3().setFromPoints(cornersOfShape(piece));
  return [...min, ...max].map((metres) => Math.round(1000 * metres)).join();
}

/**
 * Why a change cannot be made, if it cannot.
 * @type {(design: Design, change: Change) => string | undefined}
 */
export function objectionToChange(design, { objection, add = EMPTY_CLIP, remove = NOTHING }) {
  if (objection) return objection;
  if (add.blocks.length > MOST_BLOCKS_AT_ONCE || add.pieces.length > MOST_PIECES_AT_ONCE)
    return 'That is too much at once. Do it in parts.';
  for (const kind of /** @type {const} */ (['doors', 'ropes']))
    if (design.fittings[kind].length - remove[kind].length + add[kind].length > FITTING_LIMITS.count)
      return `A build can have ${FITTING_LIMITS.count} ${kind} at most.`;
  const bounds = boundsOf(add);
  if (bounds.isEmpty()) return undefined;
  const middle = bounds.getCenter(new Vector3());
  const cells = add.blocks.map(({ cell }) => cell);
  if (![middle, ...cells].every((point) => design.isOverPlot(point))) return 'That is off the plot.';
  if (bounds.max.y > design.plot.max.y + 0.5) return 'That is above the top of the plot.';
  if (bounds.max.y <= design.lowestY - 0.5 + 1e-3 || cells.some(({ y }) => y < design.lowestY))
    return 'That is under the ground. Dig first.';
  const freed = new Set(remove.nodes.map(keyOf));
  const near = design.pieces.filter(
    (piece) => bounds.containsPoint(vectorOf(piece.center)) && !freed.has(keyOf(piece)),
  );
  const standing = new Set(near.map(placeOf));
  if (add.pieces.length > 0 && add.pieces.every((piece) => standing.has(placeOf(piece))))
    return 'That is there already.';
  const isTaken = cells.some((cell) => design.engine.graph.hasNode(cell) && !freed.has(keyOf(cell)));
  return isTaken ? 'Other blocks are in the way.' : undefined;
}
