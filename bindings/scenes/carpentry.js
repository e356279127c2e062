// Beams and panels, as pieces.
/** @import { Cell, Paint, Sketch } from './sketch.js' */

/**
 * The turn about x, or else about z, that takes y to a unit vector at right angles to that axis.
 * @type {(way: number[]) => { x: number, y: number, z: number, w: number }}
 */
function tiltTo([x, y, z]) {
  const length = Math.sqrt(2 + 2 * y);
  return { x: z / length, y: 0, z: -x / length, w: length / 2 };
}

/**
 * A squared timber between two points, which differ along x or along z but not both.
 * @param {Sketch} sketch
 * @param {Cell} from
 * @param {Cell} to No lower.
 * @param {[alongX: number, alongZ: number]} section As it would be if it stood upright.
 * @param {Paint} paint
 */
export function drawBeam(sketch, from, to, [width, depth], paint) {
  const span = to.map((end, axis) => end - from[axis]);
  const length = Math.sqrt(span.reduce((sum, part) => sum + part * part, 0));
  const [x, y, z] = from.map((start, axis) => start + span[axis] / 2);
  const colliders = [/** @type {const} */ ({ type: 'box', halfExtents: [width / 2, length / 2, depth / 2] })];
  sketch.addPiece({ colliders, position: [x, y, z], rotation: tiltTo(span.map((part) => part / length)) }, paint);
}

/**
 * The convex shape round some points.
 * @type {(sketch: Sketch, corners: Cell[], paint: Paint) => void}
 */
export function drawWedge(sketch, corners, paint) {
  const [x, y, z] = [0, 1, 2].map((axis) => corners.reduce((sum, corner) => sum + corner[axis] / corners.length, 0));
  const points = corners.map(([i, j, k]) => [i - x, j - y, k - z]);
  sketch.addPiece({ colliders: [{ type: 'hull', points }], position: [x, y, z] }, paint);
}
