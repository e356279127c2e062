// A house of two storeys, 14 m by 10 m, in about 206,000 blocks of 0.1 m.
import { BlockMaterials } from '../../bindings/index.js';
import { Sketch } from '../../bindings/scenes/sketch.js';

/** In metres. */
export const HOUSE_BLOCK_SIZE = 0.1;
/** For `SiegeWorld.detonate`: a blast 2 m in radius, at the foot of the front wall. */
export const HOUSE_BLAST = { point: [3.5, 1, 0.2], power: 4 / 3 };

// In blocks.
const [LENGTH, WIDTH, STOREY, WALL, PARTITION, FLOOR, ROOF] = [140, 100, 30, 4, 3, 2, 3];
const EAVES = 2 * STOREY;

const brick = () => ({ material: BlockMaterials.BRICK, color: 0xa8553a });
const timber = () => ({ material: BlockMaterials.TIMBER, color: 0x8a6238 });

/**
 * The columns of a rectangle, from its least corner.
 * @type {(x: number, z: number, length: number, width: number) => [number, number][]}
 */
const plan = (x, z, length, width) =>
  Array.from({ length: length * width }, (_, i) => [x + (i % length), z + Math.floor(i / length)]);

/** Brick walls with windows and doors, a timber floor and a pitched timber roof. The front wall is at z = 0. */
export function createHouse() {
  const sketch = new Sketch();
  const crossWalls = [plan(0, 0, WALL, WIDTH), plan(LENGTH - WALL, 0, WALL, WIDTH)];
  const partition = plan(LENGTH / 2 - 1, WALL, PARTITION, WIDTH - 2 * WALL);
  sketch.raise(plan(WALL, WALL, LENGTH - 2 * WALL, WIDTH - 2 * WALL), STOREY - FLOOR, STOREY - 1, timber);
  for (const z of [0, WIDTH - WALL]) sketch.raise(plan(0, z, LENGTH, WALL), 0, EAVES - 1, brick);

  const roofAt = (/** @type {number} */ z) => EAVES + Math.floor(0.8 * Math.min(z, WIDTH - 1 - z));
  for (const [x, z] of [...crossWalls.flat(), ...partition]) sketch.raise([[x, z]], 0, roofAt(z) - 1, brick);
  for (let z = 0; z < WIDTH; z++) sketch.raise(plan(0, z, LENGTH, 1), roofAt(z), roofAt(z) + ROOF - 1, timber);

  for (const floor of [0, STOREY]) {
    for (const x of [14, 46, 84, 116]) {
      for (const z of [0, WIDTH - WALL]) sketch.carve(plan(x, z, 10, WALL), floor + 9, floor + 20);
    }
    sketch.carve(plan(LENGTH / 2 - 1, 45, PARTITION, 9), floor, floor + 19);
  }
  sketch.carve(plan(84, 0, 10, WALL), 0, 20);
  return sketch.toLevel();
}
