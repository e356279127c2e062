// Angles and lengths on the floor. Math.sin and its kin differ between runtimes, and what is computed here steers a
// simulation, so these use only arithmetic and square roots.

/** @typedef {{ x: number, y: number }} Point */

const TURN = 2 * Math.PI;
export const DEGREE = Math.PI / 180;

/** @type {(angle: number) => number} The same angle, within half a turn of zero. */
export const wrapped = (angle) => angle - TURN * Math.round(angle / TURN);

/** @param {number} angle */
export function sine(angle) {
  const near = wrapped(angle);
  const x = Math.abs(near) > Math.PI / 2 ? Math.sign(near) * Math.PI - near : near;
  let sum = 1;
  for (let power = 23; power > 1; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1));
  return x * sum;
}

/** @param {number} angle */
export const cosine = (angle) => sine(angle + Math.PI / 2);

/** @param {Point} vector */
export const lengthOf = ({ x, y }) => Math.sqrt(x * x + y * y);
/** @type {(from: Point, to: Point) => Point} */
export const offset = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });
/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => lengthOf(offset(a, b));
/** @type {(vector: Point, factor: number) => Point} */
export const scaled = ({ x, y }, factor) => ({ x: x * factor, y: y * factor });
/** @type {(vector: Point) => Point} Zero stays zero. */
export const unit = (vector) => scaled(vector, 1 / (lengthOf(vector) || 1));
/** @type {(a: Point, b: Point) => number} */
export const dot = (a, b) => a.x * b.x + a.y * b.y;
/** @type {(a: Point, b: Point) => number} */
export const cross = (a, b) => a.x * b.y - a.y * b.x;

/** @type {(vector: Point, angle: number) => Point} */
export function turned({ x, y }, angle) {
  const [cos, sin] = [cosine(angle), sine(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** @param {Point} vector */
export function angleOf(vector) {
  if (vector.y === 0) return vector.x < 0 ? Math.PI : 0;
  // Adding a vector's length to its x halves its angle. Four halvings leave one for which the series is quick.
  let x = Math.abs(vector.x);
  for (let i = 0; i < 4; i++) x += lengthOf({ x, y: vector.y });
  const slope = vector.y / x;
  let sum = 0;
  for (let power = 17; power > 0; power -= 2) sum = 1 / power - sum * slope * slope;
  const angle = 16 * slope * sum;
  return vector.x < 0 ? Math.sign(vector.y) * Math.PI - angle : angle;
}

/** @type {(a: Point, b: Point, c: Point) => number} Of the circle through them: infinite if they are in line. */
export function radiusThrough(a, b, c) {
  const twiceArea = Math.abs(cross(offset(a, b), offset(b, c)));
  return twiceArea > 0 ? (distance(a, b) * distance(b, c) * distance(a, c)) / (2 * twiceArea) : Infinity;
}
