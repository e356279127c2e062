// What makes the castle a place to walk in. Its lengths are those of castle.js.
/** @import { Scaled } from './castle.js' */
/** @import { Sketch } from './sketch.js' */
import { BANNER, masonry, SLATE, TIMBER, TRIM } from './paints.js';
import { area, disc, outline, rectangle } from './sketch.js';
import { drawFlight, drawSpiral } from './stairs.js';

/** Cells, of a doorway. */
const HEADROOM = 3;

/** @type {(sketch: Sketch, scaled: Scaled) => void} */
export function drawInsides(sketch, scaled) {
  drawWallWalk(sketch, scaled);
  openGate(sketch, scaled);
  furnishKeep(sketch, scaled);
  drawBellArch(sketch, -scaled(12), scaled(6));
}

/**
 * A way two cells wide, all round the wall and through its towers, with stairs on either side of the gate.
 * @type {(sketch: Sketch, scaled: Scaled) => void}
 */
function drawWallWalk(sketch, scaled) {
  const [halfX, halfZ, top] = [scaled(19), scaled(15), scaled(6) - 1];
  const walk = outline(rectangle(0, 0, halfX - 1, halfZ - 1), 2);
  for (const side of [-1, 1]) {
    for (const end of [-1, 1]) sketch.raise(disc(side * halfX, end * halfZ, scaled(3) - 0.7), top, top, TIMBER);
    sketch.raise(rectangle(side * (2 * scaled(2) + 1), halfZ, scaled(2) - 1, scaled(2) - 1), top, top, TIMBER);
    for (const z of [halfZ - 4, halfZ - 3]) drawFlight(sketch, [side * scaled(8), 0, z], [side, 0], top, TRIM);
  }
  sketch.raise(outline(rectangle(0, 0, halfX - 2, halfZ - 2)), 0, top, masonry);
  sketch.raise(walk, top, top, masonry);
  sketch.carve(walk, top + 1, top + HEADROOM);
}

/** @type {(sketch: Sketch, scaled: Scaled) => void} */
function openGate(sketch, scaled) {
  for (let rise = 0; rise < scaled(2); rise++)
    sketch.carve(rectangle(0, scaled(15), scaled(2) - rise, scaled(2) + 1), 0, scaled(4) - 1 + rise);
}

/**
 * A hall whose stone ceiling rests on pillars, and stairs to that and to the roof.
 * @type {(sketch: Sketch, scaled: Scaled) => void}
 */
function furnishKeep(sketch, scaled) {
  const [z, halfX, halfZ, roof] = [-scaled(3), scaled(7), scaled(5), scaled(17) - 1];
  const ceiling = 4 * scaled(2);
  sketch.carve(rectangle(0, z + halfZ, 1, 0), 0, HEADROOM);
  sketch.raise(rectangle(0, z, halfX - 1, halfZ - 1), ceiling, ceiling, TRIM);
  for (const x of [-scaled(3), 0])
    for (const end of [-1, 1]) sketch.raise([[x - 1, z + end * scaled(2)]], 0, ceiling - 1, TRIM);
  drawSpiral(sketch, [scaled(3), 0, z - 1], roof, TIMBER);
}

/**
 * A heavy gable on two pillars, which needs both.
 * @type {(sketch: Sketch, x: number, z: number) => void}
 */
function drawBellArch(sketch, x, z) {
  const LINTEL = 7;
  for (const side of [-2, 2]) sketch.raise([[x + side, z]], 0, LINTEL - 1, TRIM);
  sketch.raise(rectangle(x, z, 2, 0), LINTEL, LINTEL + 4, masonry);
  sketch.carve(rectangle(x, z, 1, 0), LINTEL + 1, LINTEL + 3);
  sketch.raise([[x, z]], LINTEL + 2, LINTEL + 3, BANNER);
  for (let rise = 0; rise < 3; rise++)
    sketch.raise(area(x - 2 + rise, z, x + 2 - rise, z), LINTEL + 5 + rise, LINTEL + 5 + rise, SLATE);
}
