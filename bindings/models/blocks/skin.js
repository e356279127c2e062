// Fills every cell that a surface passes through, so that a wall is whole however thin it is.
/** @import { ModelPart } from '../model.js' */
/** @import { Grid } from './grid.js' */
import { sampleColor } from '../colors.js';
import { checkLimit, LIMITS } from '../limits.js';
import { Slicer } from './slicer.js';

const FILLED = 1;
/** Filled to join two others, which does not itself call for more. */
const MENDED = 2;

/**
 * Refuses a surface that would take too long to slice or to fill, such as thousands of large triangles in one place.
 * @type {(grid: Grid, parts: ModelPart[]) => void}
 */
export function checkSkin(grid, parts) {
  const slicer = new Slicer(grid);
  let faces = 0;
  const count = () => {
    const { 0: x, 1: y, 2: z } = slicer.span;
    faces += x * y + y * z + z * x + x + y + z;
  };
  for (const part of parts) {
    for (const surface of part.mesh.surfaces) slicer.forEachTriangle(surface, grid.matrixOf(part), count);
  }
  checkLimit(LIMITS.faces, faces);
}

/**
 * Of the cells that a fragment lies between, one that is filled, for choice that behind it; or else the lowest that is
 * within the model.
 * @type {(grid: Grid, slicer: Slicer, above: number) => number}
 */
export function cellFor({ cells, strides }, { between, corners, facesBack }, above) {
  if (facesBack && cells[above]) return above;
  let lowest = above;
  for (let axes = between; axes > 0; axes = (axes - 1) & between) {
    let cell = above;
    for (let axis = 0; axis < 3; axis++) if (axes & (1 << axis) && corners[axis] > 1.5) cell -= strides[axis];
    if (cells[cell]) return cell;
    lowest = Math.min(lowest, cell);
  }
  return cells[above] ? above : lowest;
}

/** @type {(grid: Grid, parts: ModelPart[]) => void} */
export function fillSkin(grid, parts) {
  const slicer = new Slicer(grid);
  const color = new Float64Array(3);
  /** @param {number} cell */
  function fill(cell) {
    const { surface, triangle } = slicer;
    if (surface.material.alphaCutoff && !sampleColor(surface, triangle, slicer.mean(3), slicer.mean(4), color)) return;
    grid.cells[cellFor(grid, slicer, cell)] = FILLED;
  }
  // A face between two cells comes last, since it needs a block of its own only if neither has one.
  for (const isBetween of [false, true]) {
    const visit = () => Boolean(slicer.between) === isBetween && slicer.forEachFragment(fill);
    for (const part of parts) {
      for (const surface of part.mesh.surfaces) slicer.forEachTriangle(surface, grid.matrixOf(part), visit);
    }
  }
  mendDiagonals(grid);
}

/**
 * Load passes only through faces, so blocks that meet along an edge alone get a third beside both. A roof at exactly 45°
 * is all such edges.
 * @param {Grid} grid
 */
function mendDiagonals({ cells, strides: [x, y, z] }) {
  const steps = [x, y, -x, y, z, y, -z, y, x, z, -x, z];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== FILLED) continue;
    for (let i = 0; i < steps.length; i += 2) {
      const beside = cell + steps[i];
      if (!cells[beside] && !cells[cell + steps[i + 1]] && cells[beside + steps[i + 1]] === FILLED)
        cells[beside] = MENDED;
    }
  }
}
