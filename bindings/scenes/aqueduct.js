import { FOOTING, SANDSTONE, TRIM, WATER } from './paints.js';
import { area, Sketch } from './sketch.js';

/** From pier to pier of the lower tier. The upper has two arches to each. */
const BAY = 12;
const BAYS = 6;
const LENGTH = BAY * BAYS + 2;
const [CORNICE, CHANNEL] = [15, 23];

/**
 * Generates an aqueduct of two tiers of arches, which runs along x.
 * @returns {import('../formats/level.js').Level}
 */
export function createAqueduct() {
  const sketch = new Sketch();
  sketch.raise(area(0, -1, LENGTH, 1), 0, CHANNEL - 1, SANDSTONE);
  for (let x = 0; x < LENGTH; x += BAY) sketch.raise(area(x, -2, x + 2, 2), 0, 0, FOOTING);
  for (let bay = 0; bay < BAYS; bay++) carveArch(sketch, bay * BAY + 7, 4, 0, 8);
  sketch.raise(area(0, -2, LENGTH, 2), CORNICE, CORNICE, TRIM);
  for (let x = 4; x < LENGTH; x += BAY / 2) carveArch(sketch, x, 1, CORNICE + 1, CORNICE + 4);
  sketch.raise(area(0, -1, LENGTH, 1), CHANNEL, CHANNEL, TRIM);
  sketch.raise(area(0, 0, LENGTH, 0), CHANNEL, CHANNEL, WATER);
  return sketch.toLevel();
}

/**
 * An opening from `floor` up, with a half circle over the layer `spring`.
 * @type {(sketch: Sketch, x: number, halfSpan: number, floor: number, spring: number) => void}
 */
function carveArch(sketch, x, halfSpan, floor, spring) {
  for (let out = -halfSpan; out <= halfSpan; out++) {
    const crown = spring + Math.floor(Math.sqrt((halfSpan + 0.4) * (halfSpan + 0.4) - out * out));
    sketch.carve(area(x + out, -1, x + out, 1), floor, crown);
    sketch.raise(area(x + out, -1, x + out, 1), crown + 1, crown + 1, TRIM);
  }
}
