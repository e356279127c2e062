// One flat floor at z = 0, made in many ways, and bodies to put on it.
import { SimBodyBuilder } from '../../bindings/index.js';
import { seeded } from './rigid.js';

export const fixed = () => new SimBodyBuilder().isStatic();

/** A grid of squares as triangles, with `heightAt(x, y)`. */
export function gridMesh([left, front], [columns, rows], step, heightAt = () => 0) {
  const [positions, indices] = [[], []];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [x, y, at] = [left + column * step, front + row * step, row * (columns + 1) + column];
      positions.push(x, y, heightAt(x, y));
      if (row < rows && column < columns)
        indices.push(at, at + 1, at + columns + 1, at + columns + 2, at + columns + 1, at + 1);
    }
  }
  return { positions, indices };
}

/** The same surface as a height field. */
export function gridField([left, front], [columns, rows], step, heightAt = () => 0) {
  const heights = gridMesh([left, front], [columns, rows], step, heightAt).positions.filter((_, i) => i % 3 === 2);
  return { heights, columns: columns + 1, rows: rows + 1, spacing: step, position: [left, front, 0] };
}

/** The same surface, unwelded, wound at random, and with doubled triangles, slivers, T-junctions and empty triangles. */
export function spoil({ positions, indices }, seed = 1) {
  const u = seeded(seed);
  const between = (p, q, share) => p.map((x, i) => x + (q[i] - x) * share);
  const triangles = [];
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = indices.slice(i, i + 3).map((vertex) => positions.slice(3 * vertex, 3 * vertex + 3));
    const cut = between(a, b, u() > 0 ? 0.4 : 1e-5);
    triangles.push(u() > 0 ? [a, cut, c] : [c, cut, a], [cut, b, c]);
    if (u() > 0.5) triangles.push([a, c, b], [a, a, b]);
  }
  return { positions: triangles.flat(2) };
}

/** The six sides of a box. */
export function boxMesh(low, high) {
  const positions = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) => low.map((x, i) => ((corner >> i) & 1 ? high[i] : x)));
  const quads = ['0462', '1375', '0154', '2673', '0231', '4576'].map((quad) => [...quad].map(Number));
  return { positions, indices: quads.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]) };
}

const along = (step, make) => Array.from({ length: 40 / step }, (_, i) => make(i * step - 4));

/** Each gives the colliders of a floor from x = -4 to 36 and y = -4 to 4. */
export const FLOORS = {
  'two triangles': () => [{ type: 'mesh', ...gridMesh([-4, -20], [1, 1], 40) }],
  'a coarse mesh': () => [{ type: 'mesh', ...gridMesh([-4, -4], [40, 8], 1) }],
  'a fine mesh': () => [{ type: 'mesh', ...gridMesh([-4, -4], [320, 64], 0.125) }],
  'a spoilt mesh': () => [{ type: 'mesh', ...spoil(gridMesh([-4, -4], [80, 16], 0.5)) }],
  'a height field': () => [{ type: 'heightField', ...gridField([-4, -4], [80, 16], 0.5) }],
  'height fields side by side': () => along(2, (x) => ({ type: 'heightField', ...gridField([x, -4], [2, 8], 1) })),
  'meshes side by side': () => along(2, (x) => ({ type: 'mesh', ...gridMesh([x, -4], [1, 4], 2) })),
  'closed meshes side by side': () => along(2, (x) => ({ type: 'mesh', ...boxMesh([x, -4, -1], [x + 2, 4, 0]) })),
  'boxes side by side': () => along(2, (x) => ({ type: 'box', halfExtents: [1, 4, 0.5], position: [x + 1, 0, -0.5] })),
};

export function addFloor(world, colliders, material) {
  for (const collider of colliders) world.addBody(fixed().collider(collider).material(material));
}

const prism = (size) =>
  [-1, 1].flatMap((z) =>
    [
      [1, 0],
      [0.3, 1],
      [-0.8, 0.6],
      [-0.8, -0.6],
      [0.3, -1],
    ].map(([x, y]) => [size * x, size * y, size * z]),
  );

/** Each is a builder whose lowest point is `size` below its origin. */
export const RIDERS = {
  sphere: (size) => new SimBodyBuilder().sphereCollider(size),
  capsule: (size) => new SimBodyBuilder().capsuleCollider(size, size, { axis: 'y' }),
  'capsule, end on': (size) => new SimBodyBuilder().capsuleCollider(size, size, { axis: 'x' }),
  box: (size) => new SimBodyBuilder().boxCollider(1.5 * size, size, size).rotation({ roll: 0, pitch: 0, yaw: 0.4 }),
  hull: (size) => new SimBodyBuilder().hullCollider(prism(size)),
  'lying cylinder': (size) => new SimBodyBuilder().cylinderCollider(size, 0.7 * size, { axis: 'y' }),
  'standing cylinder': (size) => new SimBodyBuilder().cylinderCollider(1.5 * size, size),
  cone: (size) => new SimBodyBuilder().coneCollider(1.5 * size, size),
};
