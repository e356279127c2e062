// NVIDIA Blast's stress solver on a keep. `error` is against its own converged answer. `from statics` is against the
// elastic model's, and so includes that Blast weighs bending and shear in its own way.
/** @import { Figures } from '../lib/isolate.js' */
import { init, StructureEngine } from '../../bindings/index.js';
import { blast } from '../lib/blast.js';
import { median, timed } from '../lib/timing.js';
import { cellsOf, errorPercent, KEEPS, MASS } from './keeps.js';

const REFERENCE_ITERATIONS = 5000;
/** It tells of stress only as damage, which grows in proportion from one limit to the other. */
const [ELASTIC_LIMIT, FATAL_LIMIT] = [1e-6, 1e6];

await init();

/**
 * A node of no mass is fixed, so ground is a layer of those.
 * @param {Int32Array} xyz
 */
function describe(xyz) {
  const cells = Array.from({ length: xyz.length / 3 }, (_, i) => ({
    x: xyz[3 * i],
    y: xyz[3 * i + 1],
    z: xyz[3 * i + 2],
  }));
  const all = [...cells, ...cells.filter(({ y }) => y === 1).map((cell) => ({ ...cell, y: 0 }))];
  const places = new Map(all.map(({ x, y, z }, i) => [`${x} ${y} ${z}`, i]));
  const normals = [
    { x: -1, y: 0, z: 0 },
    { x: 0, y: -1, z: 0 },
    { x: 0, y: 0, z: -1 },
  ];
  const bonds = cells.flatMap(({ x, y, z }, node0) =>
    normals.flatMap((normal) => {
      const node1 = places.get(`${x + normal.x} ${y + normal.y} ${z + normal.z}`);
      const centroid = { x: x + normal.x / 2, y: y + normal.y / 2, z: z + normal.z / 2 };
      return node1 === undefined ? [] : [{ node0, node1, normal, centroid, area: 1 }];
    }),
  );
  return {
    nodes: all.map((centroid) => ({ centroid, mass: centroid.y > 0 ? MASS : 0, volume: centroid.y > 0 ? 1 : 0 })),
    bonds,
  };
}

/** @type {(graph: ReturnType<typeof describe>, iterations: number) => { ms: number, stress: Float64Array, converged: boolean }} */
function solve(graph, iterations) {
  const settings = {
    maxSolverIterationsPerFrame: iterations,
    graphReductionLevel: 0,
    ...Object.fromEntries(
      ['compression', 'tension', 'shear'].flatMap((mode) => [
        [`${mode}ElasticLimit`, ELASTIC_LIMIT],
        [`${mode}FatalLimit`, FATAL_LIMIT],
      ]),
    ),
  };
  const solver = blast.createExtSolver({ ...graph, settings });
  const ms = timed(() => {
    solver.addGravity({ x: 0, y: -1, z: 0 });
    solver.update();
  });
  const stress = new Float64Array(graph.nodes.length);
  for (const { nodeIndex0, nodeIndex1, health } of solver.generateFractureCommandsPerActor()[0].fractures)
    for (const node of [nodeIndex0, nodeIndex1]) stress[node] = Math.max(stress[node], health);
  const converged = solver.converged();
  solver.destroy();
  return { ms, stress, converged };
}

/**
 * @param {keyof typeof KEEPS} name
 * @param {number} iterations The most that it may take.
 * @returns {Figures}
 */
export function keep(name, iterations) {
  const xyz = cellsOf(KEEPS[name]);
  const graph = describe(xyz);
  const reference = solve(graph, REFERENCE_ITERATIONS);
  const engine = new StructureEngine({ model: 'elastic', groundY: 0, solveTolerance: 1e-5 });
  engine.addBlocks(xyz, { mass: MASS, maxLoad: FATAL_LIMIT });
  const statics = graph.nodes.slice(0, xyz.length / 3).map(({ centroid }) => engine.stressAt(centroid) ?? 0);
  const runs = [0, 1, 2].map(() => solve(graph, iterations));
  return {
    blocks: xyz.length / 3,
    first: median(runs.map(({ ms }) => ms)),
    'error %': errorPercent(runs[0].stress, reference.stress),
    'from statics %': errorPercent(runs[0].stress, statics),
    converged: runs[0].converged ? 'yes' : 'no',
  };
}
