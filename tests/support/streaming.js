// Seeded worlds to stream, and boxes that tile them.
import { BlockMaterials, StructureEngine } from '../../bindings/index.js';

const { STONE, TIMBER } = BlockMaterials;

/** Draws whole numbers below a count. */
export function drawing(seed) {
  let state = seed * 7919 + 1;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

export const shuffled = (items, draw) =>
  items
    .map((item) => [draw(1e9), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

/** Boxes of random sizes, each as its two corners, that fill a box. */
export function tiles({ min, max }, draw, cuts = { x: 2, y: 1, z: 1 }) {
  const [xs, ys, zs] = ['x', 'y', 'z'].map((axis) => {
    const inner = Array.from({ length: cuts[axis] }, () => min[axis] + draw(max[axis] - min[axis] + 1));
    const starts = [...new Set([min[axis], ...inner])].sort((a, b) => a - b);
    return starts.map((start, i) => [start, (starts[i + 1] ?? max[axis] + 1) - 1]);
  });
  return xs.flatMap((x) => ys.flatMap((y) => zs.map((z) => [0, 1].map((end) => [x[end], y[end], z[end]]))));
}

/** Columns with ground nodes, tags, damage, struts, parted edges, and beams that lie across them. */
export function jumble(seed, model) {
  const SIDE = 7;
  const draw = drawing(seed);
  const engine = new StructureEngine({ groundY: -1, model });
  const cells = [];
  for (let x = 0; x < SIDE; x++) {
    for (let z = 0; z < SIDE; z++) {
      for (let y = 0, height = x % 3 === 0 ? 4 : draw(5); y < height; y++) {
        if (draw(25) === 0) engine.addGround(x, y, z, draw(9));
        else engine.addBlock(x, y, z, draw(3) ? STONE : TIMBER, draw(9));
        cells.push([x, y, z]);
      }
    }
  }
  const any = () => cells[draw(cells.length)];
  for (let i = 0; i < 10; i++) {
    engine
      .addDamage(any(), 0.02 * draw(9))
      .reinforce(any(), 1 + draw(3))
      .setHeat(any(), 0.9);
    const [from, to] = [any(), any()];
    if (from !== to) engine.graph.connect(from, to);
    const [beside] = engine.graph.neighbors(to).filter(({ y }) => y === to[1]);
    if (beside) engine.graph.disconnect(to, beside);
  }
  const beam = (halfExtents, position) => ({ colliders: [{ type: 'box', halfExtents }], position, material: TIMBER });
  engine.addPieces([1, 5].map((z) => beam([3.4, 0.2, 0.3], [3, 3.7, z])));
  engine.addPieces([1, 4].map((x) => beam([0.3, 0.2, 2.5], [x, 4.1, 3])));
  engine.addPiece(beam([0.3, 1, 0.3], [-0.8, 0.5, draw(SIDE)]));
  return engine;
}
