// The elastic model's slow oracle: a textbook space frame, assembled whole and solved by Gaussian elimination. Each
// joint is a 12x12 Euler-Bernoulli beam between centres, so it shares no formula with the engine's springs.

export const FACES = [
  [-1, 0, 0],
  [1, 0, 0],
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
];
export const plus = (a, b) => a.map((value, i) => value + b[i]);
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const unit = (a) => a.map((value) => value / Math.hypot(...a));
const stiffnessOf = (material) => material.stiffness ?? material.maxLoad;

/** The loads that hold a beam's ends, in its own axes, from their motions. Area 1, I = 1/12 and GJ = E/12. */
function endLoads(E, L, [u1, v1, w1, a1, b1, c1, u2, v2, w2, a2, b2, c2]) {
  const EI = E / 12;
  const bend = (sway, t1, t2) => [
    (EI * (12 * sway + 6 * L * (t1 + t2))) / L ** 3,
    (EI * (6 * sway + L * (4 * t1 + 2 * t2))) / L ** 2,
    (EI * (6 * sway + L * (2 * t1 + 4 * t2))) / L ** 2,
  ];
  const [Vy, Mz1, Mz2] = bend(v1 - v2, c1, c2);
  const [Vz, My1, My2] = bend(w1 - w2, -b1, -b2);
  const [N, T] = [(E * (u1 - u2)) / L, (EI * (a1 - a2)) / L];
  return [N, Vy, Vz, T, -My1, Mz1, -N, -Vy, -Vz, -T, -My2, Mz2];
}

function beamsOf(blocks, rods) {
  const index = new Map(blocks.map(({ at }, i) => [String(at), i]));
  const faces = blocks.flatMap(({ at }, i) =>
    FACES.map((face) => plus(at, face))
      .filter((next) => next[1] === 0 || index.get(String(next)) > i)
      .map((next) => [at, next]),
  );
  return [...faces, ...rods].map(([from, to]) => {
    const ends = [index.get(String(from)), index.get(String(to))];
    const span = to.map((value, i) => value - from[i]);
    const along = unit(span);
    const level = span[0] || span[2] ? unit([span[2], 0, -span[0]]) : [1, 0, 0];
    const E = 2 / ends.reduce((sum, end) => sum + (end === undefined ? 0 : 1 / stiffnessOf(blocks[end].material)), 0);
    const axes = [along, level, cross(along, level)];
    const local = (motions) => [0, 3, 6, 9].flatMap((at) => axes.map((axis) => dot(axis, motions.slice(at, at + 3))));
    const rows = ends.flatMap((end) => [0, 1, 2, 3, 4, 5].map((i) => (end === undefined ? -1 : 6 * end + i)));
    return { ends, rows, E, L: Math.hypot(...span), local };
  });
}

function eliminate(rows) {
  const size = rows.length;
  for (let i = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) {
      const factor = rows[j][i] / rows[i][i];
      for (let k = i; factor !== 0 && k <= size; k++) rows[j][k] -= factor * rows[i][k];
    }
  }
  const x = new Float64Array(size);
  for (let i = size - 1; i >= 0; i--) x[i] = (rows[i][size] - dot(x, rows[i])) / rows[i][i];
  return x;
}

/** Each block's stress, for blocks `{ at, material }` on ground at y = 0. */
export function solveDensely(blocks, rods = [], gravity = [0, -1, 0]) {
  const size = 6 * blocks.length;
  const matrix = Array.from({ length: size }, () => new Float64Array(size + 1));
  for (const [i, { material }] of blocks.entries())
    for (const axis of [0, 1, 2]) matrix[6 * i + axis][size] = material.mass * gravity[axis];
  const beams = beamsOf(blocks, rods);
  for (const { rows, E, L, local } of beams) {
    const modes = rows.map((_, i) => local(rows.map((_, j) => Number(i === j))));
    for (const [i, row] of rows.entries()) {
      const loads = endLoads(E, L, modes[i]);
      for (const [j, column] of rows.entries())
        if (row >= 0 && column >= 0) matrix[row][column] += dot(loads, modes[j]);
    }
  }
  const motions = eliminate(matrix);
  const stress = blocks.map(() => 0);
  for (const { ends, rows, E, L, local } of beams) {
    const f = endLoads(E, L, local(rows.map((row) => motions[row] ?? 0)));
    // The moment varies in a line, and is read half a cell from each centre.
    const bendingAt = (t) => Math.abs(f[4] * (1 - t) - f[10] * t) + Math.abs(f[5] * (1 - t) - f[11] * t);
    const [N, B] = [f[6], Math.max(bendingAt(0.5 / L), bendingAt(1 - 0.5 / L))];
    for (const end of ends.filter((each) => each !== undefined)) {
      const { maxLoad, tensile = maxLoad, shear = maxLoad / 2 } = blocks[end].material;
      const sliding = (Math.hypot(f[1], f[2]) + 4.8 * Math.abs(f[3])) / (shear + 0.6 * Math.max(0, -N));
      stress[end] = Math.max(stress[end], (6 * B - N) / maxLoad, (6 * B + N) / tensile, sliding);
    }
  }
  return stress;
}
