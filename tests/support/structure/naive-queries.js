// The flow model's queries, on a NaiveWorld.
import { reach, sum } from './naive-world.js';

const round = (value) => Math.floor(value + 0.5);

export function assess(world) {
  const blocks = world.solve();
  const ratios = blocks.map(({ ratio }) => (ratio === Infinity ? 2 : ratio));
  const peak = Math.max(0, ...ratios);
  return {
    grade: 'SABCF'[[0.4, 0.6, 0.75, 0.9].filter((limit) => peak >= limit).length],
    peakPercent: round(100 * peak),
    avgPercent: round((100 * sum(ratios, (ratio) => ratio)) / (ratios.length || 1)),
    overloadedCount: blocks.filter(({ overloaded }) => overloaded).length,
  };
}

export function predictCollapse(world, cell) {
  const node = world.at(cell);
  if (!node || node.plane) return 0;
  const distances = world.distances(node);
  return world.blocks.filter((block) => block !== node && !distances.has(block)).length;
}

export function weakPoints(world, most) {
  const points = world.blocks.map(({ x, y, z }) => ({ x, y, z, count: predictCollapse(world, { x, y, z }) }));
  const weak = points.filter(({ count }) => count > 0);
  return weak.sort((a, b) => b.count - a.count).slice(0, most);
}

const cross = (a, b, c) => (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);

function nearestOnSegment([a, b], point) {
  const [dx, dz] = [b.x - a.x, b.z - a.z];
  const along = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.z - a.z) * dz) / (dx * dx + dz * dz)));
  const [x, z] = [a.x + along * dx, a.z + along * dz];
  return { x, z, distance: Math.hypot(point.x - x, point.z - z) };
}

/** The sides of the hull of some unit squares: each pair of corners that has no corner on its right. */
function hullSides(squares) {
  const all = squares.flatMap(({ x, z }) => [-0.5, 0.5].flatMap((dx) => [-0.5, 0.5].map((dz) => [x + dx, z + dz])));
  const corners = [...new Map(all.map(([x, z]) => [`${x},${z}`, { x, z }])).values()];
  const pairs = corners.flatMap((a) => corners.filter((b) => b !== a).map((b) => [a, b]));
  return pairs.filter(([a, b]) => corners.every((c) => cross(a, b, c) >= 0));
}

export function wouldTip(world, cell) {
  const stable = { tips: false, pivotEdgeMidpoint: null, dirX: 0, dirZ: 0 };
  const start = world.at(cell);
  if (!start || start.plane) return stable;
  const blocks = [...reach([start], (next) => !next.plane)].filter(({ ground }) => !ground);
  const mass = sum(blocks, ({ material }) => material.mass);
  if (mass === 0) return stable;
  const [x, z] = [...'xz'].map((axis) => sum(blocks, (block) => block.material.mass * block[axis]) / mass);
  const sides = hullSides(blocks.filter(({ edges }) => [...edges].some(({ ground }) => ground)));
  if (sides.length === 0) return { ...stable, tips: true };
  const [pivot] = sides.map((side) => nearestOnSegment(side, { x, z })).sort((a, b) => a.distance - b.distance);
  if (pivot.distance <= 1e-9 || sides.every(([a, b]) => cross(a, b, { x, z }) >= 0)) return stable;
  return {
    tips: true,
    pivotEdgeMidpoint: { x: round(pivot.x), y: 0, z: round(pivot.z) },
    dirX: (x - pivot.x) / pivot.distance,
    dirZ: (z - pivot.z) / pivot.distance,
  };
}
