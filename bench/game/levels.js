// Ground for the benchmarks of games.
import { lcg, range } from '../peers/lib/math.js';

/** @type {(x: number, y: number) => number} */
export const hillsAt = (x, y) => 4 * Math.sin(x / 17) * Math.cos(y / 23) + 0.5 * Math.sin(x / 2.3 + y / 3.1);

export const LEVEL_SIDE = 200;
const BOX_QUADS = ['0462', '1375', '0154', '2673', '0231', '4576'].map((quad) => [...quad].map(Number));

/** 100,004 triangles: hills of 80,000, and 1,667 buildings on them. */
export function createLevel() {
  const side = LEVEL_SIDE + 1;
  const positions = range(side * side).flatMap((i) => [
    i % side,
    Math.floor(i / side),
    hillsAt(i % side, Math.floor(i / side)),
  ]);
  const indices = range(LEVEL_SIDE ** 2).flatMap((cell) => {
    const at = cell + Math.floor(cell / LEVEL_SIDE);
    return [at, at + 1, at + side, at + side + 1, at + side, at + 1];
  });
  const u = lcg();
  for (let building = 0; building < 1667; building++) {
    const [x, y] = [u(), u()].map((share) => ((share + 1) * LEVEL_SIDE) / 2);
    const [center, half, first] = [
      [x, y, hillsAt(x, y)],
      [1 + u() / 2, 1 + u() / 2, 4 + 2 * u()],
      positions.length / 3,
    ];
    for (const corner of range(8))
      positions.push(...center.map((middle, axis) => middle + ((corner >> axis) & 1 ? 1 : -1) * half[axis]));
    for (const [a, b, c, d] of BOX_QUADS) indices.push(...[a, b, c, a, c, d].map((corner) => first + corner));
  }
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}
