// The structures that the benchmarks time. Each is twice as strong as it needs to be, and has ground nodes at y = 0.

/**
 * @typedef {object} Scene
 * @property {Int32Array} ground
 * @property {Int32Array} blocks
 * @property {{ mass: number, maxLoad: number }} material
 * @property {{ momentMultiplier?: number }} config
 * @property {number[]} breakAt
 * @property {number[]} [blastAt]
 */

/**
 * The cells of a box that pass a test.
 * @param {number[]} min
 * @param {number[]} max Just outside the box.
 * @param {(x: number, y: number, z: number) => boolean} [isFilled]
 */
function cellsIn(min, max, isFilled = () => true) {
  const cells = [];
  for (let x = min[0]; x < max[0]; x++) {
    for (let y = min[1]; y < max[1]; y++) {
      for (let z = min[2]; z < max[2]; z++) if (isFilled(x, y, z)) cells.push(x, y, z);
    }
  }
  return cells;
}

/** @type {(ground: number[], blocks: number[], maxLoad: number, breakAt: number[]) => Scene} */
const scene = (ground, blocks, maxLoad, breakAt) => ({
  ground: new Int32Array(ground),
  blocks: new Int32Array(blocks),
  material: { mass: 3, maxLoad },
  config: {},
  breakAt,
});

/** @param {number} side */
const footprint = (side) => cellsIn([0, 0, 0], [side, 1, side]);

/** @param {number} side */
const cube = (side) =>
  scene(footprint(side), cellsIn([0, 1, 0], [side, side + 1, side]), 6 * side, [side / 2, 1, side / 2]);

/** @param {number} blocks A multiple of 1,000. */
export function slab(blocks) {
  const [height, width] = [40, 25];
  const length = blocks / (height * width);
  const ground = cellsIn([0, 0, 0], [length, 1, width]);
  return scene(ground, cellsIn([0, 1, 0], [length, height + 1, width]), 6 * height, [0, 1, 0]);
}

/** @type {(side: number, height: number, maxLoad: number) => Scene} */
function keep(side, height, maxLoad) {
  const isWall = (/** @type {number} */ at) => at < 2 || at >= side - 2;
  const blocks = cellsIn([0, 1, 0], [side, height + 1, side], (x, y, z) => isWall(x) || isWall(z) || y % 6 === 0);
  return { ...scene(footprint(side), blocks, maxLoad, [1, 1, side / 2]), blastAt: [1, 3, side / 2] };
}

/** @returns {Scene} */
function mushroom() {
  const blocks = cellsIn([0, 1, 0], [46, 52, 46], (x, y, z) => y >= 6 || (x === 23 && z === 23));
  return { ...scene(footprint(46), blocks, 584_046, [23, 1, 23]), config: { momentMultiplier: 0 } };
}

/** @param {number[]} numbers Of the huts, which stand 40 to a row. */
function huts(numbers) {
  const corners = numbers.map((i) => [8 * (i % 40), 8 * Math.floor(i / 40)]);
  const isEdge = (/** @type {number} */ at) => at % 8 === 0 || at % 8 === 4;
  const ground = corners.flatMap(([x, z]) => cellsIn([x, 0, z], [x + 5, 1, z + 5]));
  const blocks = corners.flatMap(([west, north]) =>
    cellsIn([west, 1, north], [west + 5, 5, north + 5], (x, y, z) => y === 4 || isEdge(x) || isEdge(z)),
  );
  return scene(ground, blocks, 32, [160, 1, 98]);
}

/** @type {Record<string, () => Scene>} */
export const SCENES = {
  'cube 22': () => cube(22),
  'cube 46': () => cube(46),
  'cube 100': () => cube(100),
  'keep 16': () => keep(16, 14, 150),
  'keep 36': () => keep(36, 42, 903),
  'keep 64': () => keep(64, 96, 3408),
  mushroom,
  'one hut': () => huts([500]),
  village: () => huts(Array.from({ length: 1000 }, (_, i) => i)),
};
