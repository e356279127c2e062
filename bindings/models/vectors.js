// Vectors as arrays of three, and affine matrices as 16 numbers, column by column. The arithmetic is all of the kinds
// that round alike on every runtime.
//
// A point is written out as a literal. V8 boxes the numbers of one that is spread from a typed array, and once these
// functions have met such a point, it boxes those of all the others, which halves their speed.

/** @typedef {readonly number[]} Point Anything after its first three numbers is ignored. */

export const AXES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** @type {(a: Point, b: Point) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Point, b: Point) => number[]} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(a: Point, b: Point) => number[]} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

/** @type {(a: Point, factor: number) => number[]} */
export const times = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];

/** @type {(a: Point, b: Point, factor?: number) => number[]} */
export const plus = (a, b, factor = 1) => [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor];

/** @type {(a: Point) => number} */
export const lengthOf = (a) => Math.sqrt(dot(a, a));

/**
 * Zero stays zero.
 * @type {(a: Point) => number[]}
 */
export const unit = (a) => times(a, 1 / (lengthOf(a) || 1));

/**
 * The axis along which a vector is longest.
 * @type {(a: Point) => number}
 */
export function mainAxis(a) {
  const [x, y, z] = [Math.abs(a[0]), Math.abs(a[1]), Math.abs(a[2])];
  return x >= y && x >= z ? 0 : y >= z ? 1 : 2;
}

/**
 * A unit vector at right angles to another.
 * @type {(a: Point) => number[]}
 */
export const perpendicularTo = (a) => unit(cross(a, AXES[(mainAxis(a) + 1) % 3]));

/**
 * The normal of a triangle, as long as twice its area.
 * @type {(a: Point, b: Point, c: Point) => number[]}
 */
export function normalOf(a, b, c) {
  const ux = b[0] - a[0];
  const uy = b[1] - a[1];
  const uz = b[2] - a[2];
  const vx = c[0] - a[0];
  const vy = c[1] - a[1];
  const vz = c[2] - a[2];
  return [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
}

/** @type {(numbers: ArrayLike<number>, index: number) => number[]} */
export const pointAt = (numbers, index) => [numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]];

/** @typedef {{ min: number[], max: number[] }} Box */

/** @returns {Box} */
export const emptyBox = () => ({ min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] });

/** @type {(box: Box, point: Point) => void} */
export function growBox({ min, max }, { 0: x, 1: y, 2: z }) {
  if (x < min[0]) min[0] = x;
  if (x > max[0]) max[0] = x;
  if (y < min[1]) min[1] = y;
  if (y > max[1]) max[1] = y;
  if (z < min[2]) min[2] = z;
  if (z > max[2]) max[2] = z;
}

/**
 * Whether two boxes come within a distance on every axis.
 * @type {(a: Box, b: Box, distance: number) => boolean}
 */
export const areNear = (a, b, distance) =>
  a.min.every((least, axis) => least <= b.max[axis] + distance && b.min[axis] <= a.max[axis] + distance);

/** @param {Iterable<Point>} points */
export function boxOf(points) {
  const box = emptyBox();
  for (const point of points) growBox(box, point);
  return box;
}

export const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** @type {(matrix: readonly number[]) => number[][]} */
export const columnsOf = (matrix) => [0, 4, 8, 12].map((at) => matrix.slice(at, at + 3));

/** @type {(columns: Point[]) => number[]} */
export const matrixOf = ([x, y, z, t]) => [
  x[0],
  x[1],
  x[2],
  0,
  y[0],
  y[1],
  y[2],
  0,
  z[0],
  z[1],
  z[2],
  0,
  t[0],
  t[1],
  t[2],
  1,
];

/** @type {(m: readonly number[], point: Point) => number[]} */
export const transformed = (m, { 0: x, 1: y, 2: z }) => [
  m[0] * x + m[4] * y + m[8] * z + m[12],
  m[1] * x + m[5] * y + m[9] * z + m[13],
  m[2] * x + m[6] * y + m[10] * z + m[14],
];

/**
 * @type {(m: readonly number[], positions: ArrayLike<number>) => Float64Array}
 */
export function allTransformed(m, positions) {
  const moved = new Float64Array(positions.length);
  for (let at = 0; at < moved.length; at += 3) {
    for (let axis = 0; axis < 3; axis++) {
      moved[at + axis] =
        m[axis] * positions[at] + m[4 + axis] * positions[at + 1] + m[8 + axis] * positions[at + 2] + m[12 + axis];
    }
  }
  return moved;
}

/**
 * The matrix that applies `b` and then `a`.
 * @type {(a: readonly number[], b: readonly number[]) => number[]}
 */
export function multiplied(a, b) {
  const [x, y, z, translation] = columnsOf(b);
  const linear = [...a.slice(0, 12), 0, 0, 0];
  return matrixOf([
    transformed(linear, x),
    transformed(linear, y),
    transformed(linear, z),
    transformed(a, translation),
  ]);
}

/** @param {readonly number[]} matrix */
export function isMirrored(matrix) {
  const [x, y, z] = columnsOf(matrix);
  return dot(cross(x, y), z) < 0;
}

/** @type {(translation: Point, rotation: readonly number[], scale: Point) => number[]} */
export function composed(translation, [x, y, z, w], scale) {
  // Quantised quaternions are not quite of unit length.
  const s = 2 / (x * x + y * y + z * z + w * w || 1);
  const axes = [
    [1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)],
    [s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)],
    [s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y)],
  ];
  return matrixOf([...axes.map((axis, i) => times(axis, scale[i])), translation]);
}

/**
 * Splits a matrix, by Gram and Schmidt, into a `stretch` that scales, shears and mirrors, and the rigid `pose` that
 * follows it.
 * @param {readonly number[]} matrix
 */
export function decomposed(matrix) {
  const [first, second, third, translation] = columnsOf(matrix);
  const x = lengthOf(first) > 0 ? unit(first) : AXES[0];
  const across = cross(x, second);
  const z = lengthOf(across) > 1e-9 * lengthOf(second) ? unit(across) : perpendicularTo(x);
  const axes = [x, cross(z, x), z];
  const stretched = [first, second, third].map((column) => axes.map((axis) => dot(axis, column)));
  return { stretch: matrixOf([...stretched, [0, 0, 0]]), pose: matrixOf([...axes, translation]) };
}

/** @param {readonly number[]} m A rigid one. */
export function quaternionOf(m) {
  // Each row is the quaternion times one of its own parts. The longest is the best conditioned.
  const rows = [
    [1 + m[0] - m[5] - m[10], m[1] + m[4], m[2] + m[8], m[6] - m[9]],
    [m[1] + m[4], 1 - m[0] + m[5] - m[10], m[6] + m[9], m[8] - m[2]],
    [m[2] + m[8], m[6] + m[9], 1 - m[0] - m[5] + m[10], m[1] - m[4]],
    [m[6] - m[9], m[8] - m[2], m[1] - m[4], 1 + m[0] + m[5] + m[10]],
  ];
  const best = rows.reduce((longest, row, i) => (row[i] > rows[longest][longest] ? i : longest), 3);
  const [x, y, z, w] = rows[best].map((part) => part / (2 * Math.sqrt(rows[best][best])));
  return { x, y, z, w };
}
