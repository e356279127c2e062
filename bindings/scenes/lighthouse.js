import { wantsInsides } from './options.js';
import { BRICK, FOOTING, LAMP, RED_LEAD, SLATE, STEEL, TIMBER, TRIM, WHITEWASH } from './paints.js';
import { alternate, disc, outline, rectangle, Sketch } from './sketch.js';
import { drawFlight, drawSpiral } from './stairs.js';

const [ROCK_TOP, GALLERY] = [1, 34];
const [FOOT_RADIUS, NECK_RADIUS] = [4.6, 3];
const BAND = 6;

/** @type {import('./sketch.js').Paint} */
const banded = (x, y, z) => (Math.floor((y - ROCK_TOP + BAND - 1) / BAND) % 2 ? WHITEWASH : RED_LEAD)(x, y, z);

/**
 * Generates a tapering lighthouse on a rock, and its keeper's cottage. Undermined, it topples like a tree.
 * @param {import('./options.js').SceneOptions} [options]
 * @returns {import('../formats/level.js').Level}
 */
export function createLighthouse(options) {
  const sketch = new Sketch();
  sketch.raise([...disc(0, 0, 8.4), ...disc(-10, 1, 7.3), ...disc(6, -4, 4.5)], 0, 0, FOOTING);
  sketch.raise(disc(0, 0, 6.4), ROCK_TOP, ROCK_TOP, FOOTING);
  drawShaft(sketch);
  drawLantern(sketch);
  drawCottage(sketch, -12, 1);
  if (wantsInsides('createLighthouse', options)) drawInsides(sketch);
  return sketch.toLevel();
}

/** @param {Sketch} sketch */
function drawShaft(sketch) {
  const planAt = (/** @type {number} */ y) => disc(0, 0, FOOT_RADIUS + ((NECK_RADIUS - FOOT_RADIUS) * y) / GALLERY);
  for (let y = ROCK_TOP + 1; y < GALLERY; y++) {
    sketch.raise(outline(planAt(y)), y, y, banded);
    // Where the wall steps in, the course above needs something to stand on.
    sketch.raise(outline(planAt(y + 1)), y, y, banded);
  }
  for (let y = 10; y < GALLERY - 3; y += BAND) sketch.carve(rectangle(0, 0, y % 4 ? 0 : 5, y % 4 ? 5 : 0), y, y + 1);
  sketch.raise([[0, 4]], ROCK_TOP + 1, ROCK_TOP + 3, TIMBER);
}

/** @param {Sketch} sketch */
function drawLantern(sketch) {
  sketch.raise(disc(0, 0, 4.4), GALLERY, GALLERY, TRIM);
  sketch.raise(alternate(outline(disc(0, 0, 4.4))), GALLERY + 1, GALLERY + 1, SLATE);
  sketch.raise(disc(0, 0, 2.3), GALLERY + 1, GALLERY + 4, LAMP);
  sketch.raise(disc(0, 0, 3.2), GALLERY + 5, GALLERY + 5, RED_LEAD);
  sketch.raise(disc(0, 0, 2.3), GALLERY + 6, GALLERY + 6, RED_LEAD);
  sketch.raise(disc(0, 0, 1), GALLERY + 7, GALLERY + 7, RED_LEAD);
  sketch.raise([[0, 0]], GALLERY + 8, GALLERY + 9, STEEL);
}

/** @type {(sketch: Sketch, x: number, z: number) => void} */
function drawCottage(sketch, x, z) {
  const [halfX, halfZ, eaves] = [3, 3, 5];
  sketch.raise(outline(rectangle(x, z, halfX, halfZ)), 1, eaves - 1, WHITEWASH);
  sketch.raise([[x + 1, z + halfZ]], 1, 3, TIMBER);
  sketch.raise([[x - 1, z + halfZ]], 2, 3, LAMP);
  for (let rise = 0; rise <= halfZ + 1; rise++)
    sketch.raise(rectangle(x, z, halfX, halfZ + 1 - rise), eaves + rise, eaves + rise, SLATE);
  sketch.raise([[x - 2, z]], eaves, eaves + 6, BRICK);
}

/**
 * Steps up the rock, an open door, and stairs to the gallery.
 * @param {Sketch} sketch
 */
function drawInsides(sketch) {
  for (const x of [-1, 0, 1]) {
    drawFlight(sketch, [x, 0, 9], [0, -1], 0, TRIM);
    drawFlight(sketch, [x, ROCK_TOP, 7], [0, -1], ROCK_TOP, TRIM);
  }
  sketch.carve(rectangle(0, 4, 0, 1), ROCK_TOP + 1, ROCK_TOP + 3);
  drawSpiral(sketch, [0, ROCK_TOP + 1, 0], GALLERY, TIMBER);
  sketch.carve([...outline(rectangle(0, 0, 1, 1)), [1, 2], [1, 3], [0, 3]], GALLERY + 1, GALLERY + 3);
}
