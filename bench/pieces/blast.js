// NVIDIA Blast bonds the keep of pieces from its triangles, and solves it.
/** @import { Figures } from '../lib/isolate.js' */
import { blast } from '../lib/blast.js';
import { median, timed } from '../lib/timing.js';
import { range } from '../peers/lib/math.js';
import { cornersOf, keepBoxes, turned } from './keep.js';

/** The twelve triangles of a box, wound outwards, by the indices of `cornersOf`. */
const TRIANGLES = [
  0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,
];
const MOST_ITERATIONS = 5000;
/** A node of no mass is fixed. */
const GROUND = { center: [0, -0.5, 0], half: [7, 0.5, 7], material: { mass: 0 } };

/**
 * At its default, exact bonding.
 * @returns {Figures} Bonds to the ground are not counted.
 */
export function bonding() {
  const boxes = [GROUND, ...keepBoxes()];
  const chunks = boxes.map(({ center, half }) => {
    const corners = cornersOf(half).map((corner) => turned(corner.map((at, axis) => at + center[axis])));
    return { triangles: Float32Array.from(TRIANGLES.flatMap((i) => corners[i])) };
  });
  const nodes = boxes.map(({ center, half, material }) => {
    const [x, y, z] = turned(center);
    const volume = material.mass && 8 * half[0] * half[1] * half[2];
    return { centroid: { x, y, z }, volume, mass: volume * material.mass };
  });
  /** @type {ReturnType<typeof blast.createBondsFromTriangles>} */
  let bonds = [];
  const bondTimes = range(3).map(() =>
    timed(() => {
      bonds = blast.createBondsFromTriangles(chunks);
    }),
  );
  const settings = { maxSolverIterationsPerFrame: MOST_ITERATIONS, graphReductionLevel: 0 };
  const solves = range(3).map(() => {
    const solver = blast.createExtSolver({ nodes, bonds, settings });
    const ms = timed(() => {
      solver.addGravity({ x: 0, y: -1, z: 0 });
      solver.update();
    });
    const converged = solver.converged();
    solver.destroy();
    return { ms, converged };
  });
  const between = bonds.filter(({ node0, node1 }) => node0 > 0 && node1 > 0);
  return {
    bonds: between.length,
    area: between.reduce((sum, { area = 0 }) => sum + area, 0),
    bondMs: median(bondTimes),
    solveMs: median(solves.map(({ ms }) => ms)),
    converged: solves[0].converged ? 'yes' : 'no',
  };
}
