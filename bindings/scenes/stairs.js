// Stairs that a person can climb, among blocks of a metre. Each rises one block in three steps, and is a piece.
/** @import { Cell, Paint, Sketch } from './sketch.js' */
import { rectangle } from './sketch.js';

/** @typedef {[x: number, z: number]} Way One cell along x or z. */

const STEPS = 3;

/**
 * A stair in a cell, and the block on which it stands.
 * @type {(sketch: Sketch, cell: Cell, way: Way, paint: Paint) => void}
 */
function drawStair(sketch, [x, y, z], [dx, dz], paint) {
  const colliders = Array.from({ length: STEPS }, (_, step) => {
    const [along, half] = [(step + 0.5) / STEPS - 0.5, (step + 1) / STEPS / 2];
    const halfExtents = [dx ? 0.5 / STEPS : 0.5, half, dz ? 0.5 / STEPS : 0.5];
    return /** @type {const} */ ({ type: 'box', halfExtents, position: [dx * along, half - 0.5, dz * along] });
  });
  sketch.carve([[x, z]], y, y + 2);
  if (y > 0) sketch.raise([[x, z]], y - 1, y - 1, paint);
  sketch.addPiece({ colliders, position: [x, y, z] }, paint);
}

/**
 * Straight stairs from a cell up to the top of the layer `top`, on a wall of their own, and a landing.
 * @type {(sketch: Sketch, first: Cell, way: Way, top: number, paint: Paint) => void}
 */
export function drawFlight(sketch, [x, bottom, z], way, top, paint) {
  for (let i = 0; i <= top - bottom + 1; i++) {
    const [atX, atZ] = [x + i * way[0], z + i * way[1]];
    sketch.raise([[atX, atZ]], bottom, bottom + i - 1, paint);
    if (bottom + i <= top) drawStair(sketch, [atX, bottom + i, atZ], way, paint);
  }
}

/** @type {Way[]} The sides of a spiral in turn. Each climbs along the next way. */
const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/**
 * Stairs that wind round a newel, in a shaft of three by three. They start from the corner at -x and +z, and have a landing
 * in each corner. One is at +x and +z in every fourth layer from `bottom`.
 * @type {(sketch: Sketch, newel: Cell, top: number, paint: Paint) => void}
 */
export function drawSpiral(sketch, [x, bottom, z], top, paint) {
  sketch.carve(rectangle(x, z, 1, 1), bottom, top);
  sketch.raise([[x, z]], bottom, top, paint);
  for (let y = bottom; y <= top; y++) {
    const [side, way] = [0, 1].map((next) => SIDES[(y - bottom + next) % SIDES.length]);
    drawStair(sketch, [x + side[0], y, z + side[1]], way, paint);
    sketch.raise([[x + side[0] + way[0], z + side[1] + way[1]]], y, y, paint);
  }
}
