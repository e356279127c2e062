// Fills the cells whose centres are inside a solid, by the winding number along each column.
/** @import { ModelPart, PieceMesh } from '../model.js' */
/** @import { Grid } from './grid.js' */
import { once } from '../collections.js';
import { lidsOf, shellsOf } from '../shells.js';
import { allTransformed, isMirrored } from '../vectors.js';

/** Where in its cells a column runs: beside their centres, through which the edges of tidy models pass. */
const [COLUMN_X, COLUMN_Z] = [0.500_314_159, 0.500_271_828];

/**
 * Nine coordinates for each triangle of a mesh's solids, closed and facing outwards.
 * @param {PieceMesh} mesh
 */
function boundaryOf(mesh) {
  const { topology, shells } = shellsOf(mesh);
  const { points, corners, facing } = topology;
  const solids = shells.filter(({ isSolid }) => isSolid);
  const triangles = solids.flatMap((shell) => shell.triangles);
  const lids = solids.flatMap(lidsOf).flat(2);
  const boundary = new Float64Array(9 * triangles.length + lids.length);
  let at = 0;
  for (const triangle of triangles) {
    for (let corner = 0; corner < 3; corner++) {
      const vertex = corners[3 * triangle + 1 + facing[triangle] * (corner - 1)];
      for (let axis = 0; axis < 3; axis++) boundary[at++] = points[3 * vertex + axis];
    }
  }
  boundary.set(lids, at);
  return boundary;
}

/**
 * Where a triangle crosses each column, adds 1 to the next cell up if it faces down, and -1 if it faces up.
 * @type {(grid: Grid, p: Float64Array, at: number, sign: number) => void}
 */
function addCrossings({ cells, strides }, p, at, sign) {
  const [a, b, c] = [at, at + 3, at + 6];
  const lastX = Math.max(p[a], p[b], p[c]) - COLUMN_X;
  const lastZ = Math.max(p[a + 2], p[b + 2], p[c + 2]) - COLUMN_Z;
  const firstX = Math.ceil(Math.min(p[a], p[b], p[c]) - COLUMN_X);
  for (let row = Math.ceil(Math.min(p[a + 2], p[b + 2], p[c + 2]) - COLUMN_Z); row <= lastZ; row++) {
    const az = p[a + 2] - (row + COLUMN_Z);
    const bz = p[b + 2] - (row + COLUMN_Z);
    const cz = p[c + 2] - (row + COLUMN_Z);
    for (let column = firstX; column <= lastX; column++) {
      const ax = p[a] - (column + COLUMN_X);
      const bx = p[b] - (column + COLUMN_X);
      const cx = p[c] - (column + COLUMN_X);
      // The two triangles of an edge get exactly opposite values for it, so a column crosses only one of them.
      const u = bx * cz - bz * cx;
      const v = cx * az - cz * ax;
      const w = ax * bz - az * bx;
      if (!((u > 0 && v > 0 && w > 0) || (u < 0 && v < 0 && w < 0))) continue;
      const y = (u * p[a + 1] + v * p[b + 1] + w * p[c + 1]) / (u + v + w);
      cells[column + Math.round(y) * strides[1] + row * strides[2]] += u > 0 ? sign : -sign;
    }
  }
}

/** @type {(grid: Grid, parts: ModelPart[]) => void} */
export function fillInside(grid, parts) {
  /** @type {Map<PieceMesh, Float64Array>} */
  const boundaries = new Map();
  for (const part of parts) {
    const boundary = allTransformed(
      grid.matrixOf(part),
      once(boundaries, part.mesh, () => boundaryOf(part.mesh)),
    );
    const sign = isMirrored(part.matrix) ? -1 : 1;
    for (let at = 0; at < boundary.length; at += 9) addCrossings(grid, boundary, at, sign);
  }
  const { cells, strides } = grid;
  const windings = new Int32Array(strides[1]);
  const top = cells.length - strides[1];
  for (let layer = 0; layer < top; layer += strides[1]) {
    for (let column = 0; column < windings.length; column++) {
      windings[column] += cells[layer + column];
      cells[layer + column] = Number(windings[column] > 0);
    }
  }
  cells.fill(0, top);
}
