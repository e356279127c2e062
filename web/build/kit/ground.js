// Uneven ground: its height anywhere, where a ray meets it, and what the ground tools make of it.
/** @import { Vector } from 'mangonel' */
/** @import { Ray } from 'three' */
/** @import { Ground } from '../../common/fittings.js' */
import { MathUtils, Vector3 } from 'three';
import { FITTING_LIMITS, sideOf } from '../../common/fittings.js';

/** @typedef {'raise' | 'dig' | 'flatten'} GroundTool */

/** Rise over run. A mound's banks can be walked and driven up, and a ditch's cannot. */
const [FILL_SLOPE, CUT_SLOPE] = [0.5, 2];
/** Metres along a ray: each step of the search for the ground, and the most that is searched. */
const [STEP, FARTHEST] = [0.2, 1000];

/** @type {(ground: Ground, column: number, row: number) => number} Above the plain. */
export function cornerHeight(ground, column, row) {
  const side = sideOf(ground);
  return Math.min(column, row) < 0 || Math.max(column, row) >= side ? 0 : ground.heights[row * side + column];
}

/**
 * The y of the surface. Each cell is two triangles, split as the engine splits it.
 * @type {(ground: Ground, x: number, z: number) => number}
 */
export function heightAt(ground, x, z) {
  const [along, down] = [x + ground.half + 0.5, z + ground.half + 0.5];
  const [column, row] = [Math.floor(along), Math.floor(down)];
  const [u, v] = [along - column, down - row];
  const [next, below] = [cornerHeight(ground, column + 1, row), cornerHeight(ground, column, row + 1)];
  const height =
    u + v <= 1
      ? (1 - u - v) * cornerHeight(ground, column, row) + u * next + v * below
      : (u + v - 1) * cornerHeight(ground, column + 1, row + 1) + (1 - v) * next + (1 - u) * below;
  return ground.level + height;
}

/** @type {(ground: Ground, ray: Ray) => number | undefined} How far along a ray it is met. */
export function distanceToGround(ground, ray) {
  const point = new Vector3();
  /** @param {number} distance */
  const isUnder = (distance) => ray.at(distance, point).y <= heightAt(ground, point.x, point.z);
  let far = STEP;
  while (far < FARTHEST && !isUnder(far)) far += STEP;
  if (far >= FARTHEST) return undefined;
  let near = far - STEP;
  while (far - near > 1e-9) {
    const middle = (near + far) / 2;
    if (isUnder(middle)) far = middle;
    else near = middle;
  }
  return far;
}

/** @type {(ground: Ground, half: number) => Ground} The same, over at least so many cells. */
export function widened(ground, half) {
  if (half <= ground.half && ground.heights.length > 0) return ground;
  const [side, margin] = [sideOf({ half }), half - ground.half];
  const heights = Array.from(
    { length: side * side },
    (_, i) => cornerHeight(ground, (i % side) - margin, Math.floor(i / side) - margin) ?? 0,
  );
  return { half, level: ground.level, heights };
}

/**
 * Brings the cells between two corners to a height, with banks round them. Raising never lowers, and digging never
 * raises. The rim stays at the level of the plain.
 * @param {Ground} ground
 * @param {GroundTool} tool
 * @param {[Vector, Vector]} cells
 * @param {number} y
 * @returns {Ground}
 */
export function reshaped(ground, tool, [from, to], y) {
  const side = sideOf(ground);
  const target = MathUtils.clamp(y - ground.level, -FITTING_LIMITS.relief, FITTING_LIMITS.relief);
  /** @type {(index: number, a: number, b: number) => number} */
  const outside = (index, a, b) =>
    Math.max(0, Math.abs(index - ground.half - 0.5 - (a + b) / 2) - Math.abs(a - b) / 2 - 0.5);
  const heights = ground.heights.map((height, i) => {
    const [column, row] = [i % side, Math.floor(i / side)];
    if (Math.min(column, row) === 0 || Math.max(column, row) === side - 1) return height;
    const away = Math.hypot(outside(column, from.x, to.x), outside(row, from.z, to.z));
    const filled = tool === 'dig' ? height : Math.max(height, target - FILL_SLOPE * away);
    const cut = tool === 'raise' ? filled : Math.min(filled, target + CUT_SLOPE * away);
    return cut === height ? height : Math.round(100 * cut) / 100 + 0;
  });
  return { ...ground, heights };
}
