// The cells that a stroke of each tool covers.
/** @import { Vector } from 'mangonel' */

/** @typedef {'place' | 'box' | 'wall' | 'floor' | 'paint' | 'erase'} Tool */
/** @typedef {{ tool: Tool, from: Vector, to: Vector, height: number }} Stroke */

/** @param {Tool} tool Whether it works on the blocks that are there, and not on the empty cells before them. */
export const takesBlocks = (tool) => tool === 'paint' || tool === 'erase';

/**
 * The least and the greatest corner.
 * @type {(stroke: Stroke) => [Vector, Vector]}
 */
export function cornersOf({ tool, from, to, height }) {
  const far = { ...(tool === 'place' ? from : to) };
  if (tool === 'wall') {
    const across = Math.abs(to.x - from.x) >= Math.abs(to.z - from.z) ? 'z' : 'x';
    far[across] = from[across];
  }
  if (tool === 'floor') far.y = from.y;
  if (tool === 'box' || tool === 'wall') far.y = from.y + height - 1;
  /** @param {(...values: number[]) => number} pick */
  const corner = (pick) => ({ x: pick(from.x, far.x), y: pick(from.y, far.y), z: pick(from.z, far.z) });
  return [corner(Math.min), corner(Math.max)];
}

/** @type {(min: Vector, max: Vector) => Vector[]} */
export function cellsIn(min, max) {
  const cells = [];
  for (let y = min.y; y <= max.y; y++)
    for (let x = min.x; x <= max.x; x++) for (let z = min.z; z <= max.z; z++) cells.push({ x, y, z });
  return cells;
}

/**
 * A box, and its twins across the middle of the plot along some axes.
 * @type {(box: [Vector, Vector], axes: readonly ('x' | 'z')[]) => [Vector, Vector][]}
 */
export function mirrored(box, axes) {
  const boxes = [box];
  for (const axis of axes) {
    for (const [min, max] of [...boxes])
      boxes.push([
        { ...min, [axis]: 0 - max[axis] },
        { ...max, [axis]: 0 - min[axis] },
      ]);
  }
  return boxes;
}
