import { StructureEngine } from 'mangonel';

export const STONE = { mass: 3, maxLoad: 100 };

/** The coordinates of a box's cells, both corners included. */
export function box([x0, y0, z0], [x1, y1, z1]) {
  const xyz = [];
  for (let x = x0; x <= x1; x++) {
    for (let y = y0; y <= y1; y++) for (let z = z0; z <= z1; z++) xyz.push(x, y, z);
  }
  return xyz;
}

/** An engine whose ground is y = 0 and below. */
export const grounded = (options) => new StructureEngine({ groundY: 0, ...options });

/** A column from y = 1 up, over the origin. */
export const column = (height, options) => grounded(options).addBlocks(box([0, 1, 0], [0, height, 0]), STONE);

export const cellsOf = (blocks) => blocks.map(({ x, y, z }) => [x, y, z]);
