/** By their rough number of blocks: the side, the height, and a strength under which they stand. */
export const KEEPS = {
  '2,000': { side: 16, height: 15, maxLoad: 400 },
  '10,000': { side: 28, height: 32, maxLoad: 1500 },
  '20,000': { side: 37, height: 43, maxLoad: 3000 },
  '100,000': { side: 63, height: 95, maxLoad: 9000 },
};
export const MASS = 3;

/**
 * Walls two thick from y = 1, with a floor at every sixth layer.
 * @param {{ side: number, height: number }} keep
 */
export function cellsOf({ side, height }) {
  const isWall = (/** @type {number} */ at) => at < 2 || at >= side - 2;
  const xyz = [];
  for (let y = 1; y <= height; y++) {
    for (let x = 0; x < side; x++) {
      for (let z = 0; z < side; z++) if (isWall(x) || isWall(z) || y % 6 === 0) xyz.push(x, y, z);
    }
  }
  return Int32Array.from(xyz);
}

/**
 * The greatest difference, as a percentage of the peak of the second.
 * @type {(values: ArrayLike<number>, truth: ArrayLike<number>) => number}
 */
export function errorPercent(values, truth) {
  let [error, peak] = [0, 0];
  for (let i = 0; i < truth.length; i++) {
    error = Math.max(error, Math.abs(values[i] - truth[i]));
    peak = Math.max(peak, truth[i]);
  }
  return (100 * error) / peak;
}
