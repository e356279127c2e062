import { ASHLAR, BRICK, FOOTING, inGranite, SANDSTONE, SLATE, TILE, TRIM, WHITEWASH } from './paints.js';
import { area, outline, Sketch } from './sketch.js';

const COUNT = 7;
const SPACING = 11;
const HEIGHT = 25;
const WALLS = [SANDSTONE, BRICK, WHITEWASH, ASHLAR].map(inGranite);
const [PLINTH, COURSE] = [FOOTING, TRIM].map(inGranite);

/**
 * Generates seven slender towers in a row along x, close enough to fell one another like dominoes.
 * @returns {import('../formats/level.js').Level}
 */
export function createTowers() {
  const sketch = new Sketch();
  for (let i = 0; i < COUNT; i++) {
    const x = SPACING * i;
    const plan = area(x, -2, x + 3, 2);
    sketch.raise(outline(plan), 0, HEIGHT - 1, WALLS[i % WALLS.length]);
    sketch.raise(outline(plan), 0, 0, PLINTH);
    for (const y of [8, 16]) sketch.raise(outline(plan), y, y, COURSE);
    sketch.carve([...area(x + 1, -2, x + 2, 2), ...area(x, 0, x + 3, 0)], 19, 20);
    sketch.raise(plan, HEIGHT - 1, HEIGHT - 1, TRIM);
    sketch.raise(plan, HEIGHT, HEIGHT, i % 2 ? SLATE : TILE);
    sketch.raise(area(x + 1, -1, x + 2, 1), HEIGHT + 1, HEIGHT + 2, i % 2 ? SLATE : TILE);
  }
  return sketch.toLevel();
}
