// Rolling ground of solid blocks, as a voxel game has it.

const MEAN_DEPTH = 12;

/** @type {(x: number, z: number) => number} How many blocks the column has. */
export const depthAt = (x, z) =>
  MEAN_DEPTH + Math.round(3 * Math.sin(x / 9) * Math.cos(z / 13) + 2 * Math.sin((x + z) / 21));

/**
 * The cells of a square of it, from y = 0 up.
 * @type {(side: number, corner?: { x: number, z: number }) => Int32Array}
 */
export function terrainCells(side, corner = { x: 0, z: 0 }) {
  const xyz = new Int32Array(3 * side * side * (MEAN_DEPTH + 5));
  let end = 0;
  for (let x = corner.x; x < corner.x + side; x++) {
    for (let z = corner.z; z < corner.z + side; z++) {
      for (let y = 0, depth = depthAt(x, z); y < depth; y++, end += 3) xyz.set([x, y, z], end);
    }
  }
  return xyz.subarray(0, end);
}
