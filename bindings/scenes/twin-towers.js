import { BANNER, BRICK, FOOTING, TILE, TIMBER, TRIM } from './paints.js';
import { outline, rectangle, Sketch } from './sketch.js';
import { drawSpiral } from './stairs.js';

/** From the middle of one to that of the other, and the layer of their galleries. */
const [SPACING, GALLERY] = [38, 12];

/**
 * Generates two brick watchtowers along x, with stairs up to galleries that face each other.
 * @returns {import('../formats/level.js').Level}
 */
export function createTwinTowers() {
  const sketch = new Sketch();
  drawTower(sketch, 0, 1);
  drawTower(sketch, SPACING, -1);
  return sketch.toLevel();
}

/** @type {(sketch: Sketch, x: number, facing: number) => void} */
function drawTower(sketch, x, facing) {
  const eaves = GALLERY + 9;
  const walls = outline(rectangle(x, 0, 2, 2));
  sketch.raise(outline(rectangle(x, 0, 3, 3), 2), 0, 0, FOOTING);
  sketch.raise(walls, 1, eaves - 1, BRICK);
  for (const y of [6, GALLERY + 4, eaves - 1]) sketch.raise(walls, y, y, TRIM);
  for (const y of [8, GALLERY + 6]) sketch.carve([...rectangle(x, 0, 2, 0), ...rectangle(x, 0, 0, 2)], y, y + 1);
  sketch.raise(outline(rectangle(x, 0, 4, 4), 2), GALLERY, GALLERY, TIMBER);
  const rail = outline(rectangle(x, 0, 4, 4)).filter(([i, k]) => i !== x + 4 * facing || k !== 0);
  sketch.raise(rail, GALLERY + 1, GALLERY + 1, TIMBER);
  sketch.carve(rectangle(x - 1, 3, 0, 1), 0, 2);
  sketch.carve([[x + 1, 2]], GALLERY + 1, GALLERY + 3);
  drawSpiral(sketch, [x, 0, 0], GALLERY, TRIM);
  for (let rise = 0; rise < 7; rise++) {
    const half = 3 - Math.ceil(rise / 2);
    sketch.raise(rectangle(x, 0, half, half), eaves + rise, eaves + rise, TILE);
  }
  sketch.raise([[x, 0]], eaves + 7, eaves + 8, BANNER);
}
