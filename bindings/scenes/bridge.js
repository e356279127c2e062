import { IRON, inGranite, masonry, TIMBER, TRIM } from './paints.js';
import { area, Sketch } from './sketch.js';

const PANEL = 5;
const PANELS = 8;
const SPAN = PANEL * PANELS;
const DECK = 11;
const [TRUSS_DEPTH, HALF_WIDTH] = [6, 2];
const RAMP = 14;

/**
 * Generates a bridge along x: a timber deck between two Pratt trusses, whose members are explicit edges.
 * @returns {import('../formats/level.js').Level}
 */
export function createBridge() {
  const sketch = new Sketch();
  drawAbutment(sketch, 0, -1);
  drawAbutment(sketch, SPAN, 1);
  sketch.raise(area(1, 1 - HALF_WIDTH, SPAN - 1, HALF_WIDTH - 1), DECK, DECK, TIMBER);
  for (const side of [-1, 1]) drawTruss(sketch, side * HALF_WIDTH);
  const top = DECK + TRUSS_DEPTH;
  for (let x = PANEL; x < SPAN; x += PANEL) sketch.strut([x, top, -HALF_WIDTH], [x, top, HALF_WIDTH]);
  return sketch.toLevel();
}

/** @type {(sketch: Sketch, z: number) => void} */
function drawTruss(sketch, z) {
  const top = DECK + TRUSS_DEPTH;
  for (let x = 0; x <= SPAN; x += PANEL) {
    sketch.raise([[x, z]], DECK, DECK, IRON);
    if (x < SPAN) sketch.strut([x, DECK, z], [x + PANEL, DECK, z]);
    if (x === 0 || x === SPAN) continue;
    sketch.raise([[x, z]], top, top, IRON);
    sketch.strut([x, DECK, z], [x, top, z]);
    if (x < SPAN - PANEL) sketch.strut([x, top, z], [x + PANEL, top, z]);
    // Diagonals slope down towards the middle, so that they pull.
    if (x !== SPAN / 2) sketch.strut([x, top, z], [x + Math.sign(SPAN / 2 - x) * PANEL, DECK, z]);
  }
  sketch.strut([0, DECK, z], [PANEL, top, z]);
  sketch.strut([SPAN, DECK, z], [SPAN - PANEL, top, z]);
}

/**
 * A pier at `x`, and steps that lead down from it along `outward`.
 * @type {(sketch: Sketch, x: number, outward: number) => void}
 */
function drawAbutment(sketch, x, outward) {
  for (let out = 0; out <= RAMP; out++) {
    const [at, top] = [x + outward * out, Math.min(DECK, RAMP - out)];
    sketch.raise(area(at, -HALF_WIDTH, at, HALF_WIDTH), 0, top, inGranite(masonry));
    sketch.raise(area(at, -HALF_WIDTH, at, HALF_WIDTH), top, top, inGranite(TRIM));
    if (out >= 4 && out <= 6) sketch.carve(area(at, -HALF_WIDTH, at, HALF_WIDTH), 0, out === 5 ? 5 : 4);
  }
}
