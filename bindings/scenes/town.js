/** @import { Paint } from './sketch.js' */
import { wantsInsides } from './options.js';
import { BANNER, BEAM, BRICK, DAUBS, FOOTING, SHINGLE, THATCH } from './paints.js';
import { area, outline, rectangle, Sketch } from './sketch.js';
import { drawSpiral } from './stairs.js';

const STOREY = 4;
const [HALF_WIDTH, HALF_DEPTH] = [3, 4];
/** Houses stand eaves to eaves, so that a fire can run along a row. */
const FRONTAGE = 2 * HALF_WIDTH + 2;

/** Each row's place, and the storeys of its houses from left to right. 0 leaves a gap. */
const ROWS = [
  { z: 8, storeys: [1, 1, 0, 0, 1, 1] },
  { z: -8, storeys: [2, 2, 3, 2, 2, 2] },
];

/**
 * Generates two rows of half-timbered houses with thatched roofs, and a belfry on stilts. Nearly all of it burns.
 * @param {import('./options.js').SceneOptions} [options]
 * @returns {import('../formats/level.js').Level}
 */
export function createTown(options) {
  const hasInsides = wantsInsides('createTown', options);
  const sketch = new Sketch();
  for (const { z, storeys } of ROWS) {
    for (const [i, count] of storeys.entries()) {
      if (count === 0) continue;
      drawHouse(sketch, FRONTAGE * i, z, count, i + count);
      if (hasInsides) drawRooms(sketch, FRONTAGE * i, z, count);
    }
  }
  drawBelfry(sketch, 2.5 * FRONTAGE, 8);
  return sketch.toLevel();
}

/** @type {(sketch: Sketch, x: number, z: number, storeys: number, style: number) => void} */
function drawHouse(sketch, x, z, storeys, style) {
  const eaves = storeys * STOREY;
  const walls = outline(rectangle(x, z, HALF_WIDTH, HALF_DEPTH));
  /** @type {Paint} */
  const framed = (i, y, k) => {
    const isPost = Math.abs(i - x) === HALF_WIDTH ? (k - z) % HALF_DEPTH === 0 : i === x && y > STOREY;
    return (isPost || y % STOREY === 0 ? BEAM : DAUBS[style % DAUBS.length])(i, y, k);
  };
  sketch.raise(walls, 0, 0, FOOTING);
  sketch.raise(walls, 1, eaves, framed);
  for (let floor = 0; floor < eaves; floor += STOREY) {
    for (const side of [-2, 2]) sketch.carve(rectangle(x + side, z, 0, HALF_DEPTH), floor + 2, floor + 2);
  }
  sketch.raise([[x, z + HALF_DEPTH]], 0, 2, BEAM);
  for (let rise = 0; rise <= HALF_WIDTH + 1; rise++) {
    const [y, half] = [eaves + 1 + rise, HALF_WIDTH + 1 - rise];
    sketch.raise(rectangle(x, z, half, HALF_DEPTH + 1), y, y, style % 3 ? THATCH : SHINGLE);
    if (half < 2) continue;
    sketch.carve(rectangle(x, z, half - 2, HALF_DEPTH + 1), y, y);
    for (const end of [-1, 1]) sketch.raise(rectangle(x, z + end * HALF_DEPTH, half - 2, 0), y, y, framed);
  }
  sketch.raise([[x + 1, z - 2]], 0, eaves + HALF_WIDTH + 3, BRICK);
}

/** @type {(sketch: Sketch, x: number, z: number, storeys: number) => void} */
function drawRooms(sketch, x, z, storeys) {
  sketch.carve([[x, z + HALF_DEPTH]], 0, 2);
  if (storeys === 1) return;
  for (let y = STOREY; y < storeys * STOREY; y += STOREY) {
    sketch.raise(rectangle(x, z, HALF_WIDTH - 1, HALF_DEPTH - 1), y, y, BEAM);
    sketch.raise([[x + 1, z - 2]], y, y, BRICK);
  }
  drawSpiral(sketch, [x - 1, 0, z - 2], (storeys - 1) * STOREY, BEAM);
}

/** @type {(sketch: Sketch, x: number, z: number) => void} */
function drawBelfry(sketch, x, z) {
  const [deck, roof] = [15, 20];
  const posts = rectangle(x, z, 2, 2).filter(([i, k]) => Math.abs(i - x) === 2 && Math.abs(k - z) === 2);
  sketch.raise(posts, 0, roof, BEAM);
  for (let y = 5; y < deck; y += 5) sketch.raise(outline(rectangle(x, z, 2, 2)), y, y, BEAM);
  sketch.raise(rectangle(x, z, 3, 3), deck, deck, BEAM);
  sketch.raise(area(x, z, x, z), roof - 2, roof - 1, BANNER);
  for (let rise = 0; rise < 7; rise++) {
    const half = 3 - Math.ceil(rise / 2);
    sketch.raise(rectangle(x, z, half, half), roof + rise, roof + rise, SHINGLE);
  }
}
