// Structures for the elastic model's tests, as flat lists of cells that stand on ground at y = 0.
import assert from 'node:assert/strict';
import { StructureEngine } from '../../../bindings/index.js';

export const MASONRY = { mass: 3, maxLoad: 400, tensile: 30 };

/** Both corners are included. */
export function box([x0, y0, z0], [x1, y1, z1], keeps = () => true) {
  const xyz = [];
  for (let y = y0; y <= y1; y++)
    for (let x = x0; x <= x1; x++) for (let z = z0; z <= z1; z++) if (keeps(x, y, z)) xyz.push(x, y, z);
  return xyz;
}

export const elastic = (options) => new StructureEngine({ model: 'elastic', groundY: 0, ...options });

export function near(actual, expected, share) {
  assert.ok(
    Math.abs(actual - expected) <= share * Math.abs(expected),
    `${actual} is not within ${share} of ${expected}`,
  );
}

/** How many blocks fall before all is still. */
export function settleFully(engine) {
  let fallen = 0;
  for (let more = true; more; ) {
    const { collapsed, truncated, unconverged } = engine.settle();
    assert.equal(unconverged, undefined);
    fallen += collapsed.length;
    more = truncated;
  }
  return fallen;
}

export const crackedBlocks = (engine) => [...engine].filter((block) => engine.graph.getNode(block).cracks);

export function arch(span, thickness) {
  const reach = span / 2 + thickness;
  return box([-reach, 1, 0], [reach - 1, reach, 0], (x, y) => {
    const radius = Math.hypot(x + 0.5, y - 0.5);
    return radius >= span / 2 && radius <= reach;
  });
}

export const lintel = (span, pier, height = 4) =>
  box([-pier, 1, 0], [span + pier - 1, height + 1, 0], (x, y) => x < 0 || x >= span || y > height);

export const keep = (side, height) =>
  box(
    [0, 1, 0],
    [side - 1, height, side - 1],
    (x, y, z) => x % (side - 1) === 0 || z % (side - 1) === 0 || y % 5 === 0,
  );
