// Only arithmetic that is exact on every runtime shapes the castle, so it is the same level everywhere.
/** @import { Paint, Plan } from './sketch.js' */
import { checkNumber, checkOptions } from '../runtime/checks.js';
import { drawInsides } from './castle-insides.js';
import { wantsInsides } from './options.js';
import { BANNER, masonry, SLATE, TILE, TIMBER, TRIM } from './paints.js';
import { alternate, disc, outline, rectangle, Sketch } from './sketch.js';

/** @typedef {(length: number) => number} Scaled Turns a length of the smallest castle into whole cells of this one. */

const MOST_BLOCKS = 250_000;

/**
 * Generates a castle: curtain walls, four round towers, a gatehouse that faces +z, and a keep with a spire.
 * @param {{ minBlocks?: number } & import('./options.js').SceneOptions} [options] `minBlocks`: the castle grows until it has that many, up to 250,000.
 * @returns {import('../formats/level.js').Level}
 */
export function createCastle(options) {
  const { minBlocks = 0, ...others } = checkOptions('createCastle', options, ['minBlocks', 'insides']);
  const hasInsides = wantsInsides('createCastle', others);
  checkNumber('minBlocks', minBlocks, { min: 0, max: MOST_BLOCKS, integer: true });
  for (let scale = 1; ; ) {
    const level = drawCastle((length) => Math.round(length * scale), hasInsides);
    if (level.blockCount >= minBlocks) return level;
    // Blocks go with a little more than the square of the scale, so the fourth root closes in from below.
    scale *= Math.max(1.01, Math.sqrt(Math.sqrt(minBlocks / level.blockCount)));
  }
}

/** @type {(scaled: Scaled, hasInsides: boolean) => import('../formats/level.js').Level} */
function drawCastle(scaled, hasInsides) {
  const sketch = new Sketch();
  const halfX = scaled(19);
  const halfZ = scaled(15);
  drawCurtainWall(sketch, rectangle(0, 0, halfX, halfZ), scaled(6));
  for (const side of [-1, 1]) {
    drawRoundTower(sketch, side * halfX, halfZ, scaled(3), scaled(14), TILE);
    drawRoundTower(sketch, side * halfX, -halfZ, scaled(3), scaled(18), TILE);
  }
  drawGatehouse(sketch, halfZ, scaled);
  drawKeep(sketch, -scaled(3), scaled);
  if (hasInsides) drawInsides(sketch, scaled);
  return sketch.toLevel();
}

/** @type {(sketch: Sketch, plan: Plan, height: number) => void} */
function drawCurtainWall(sketch, plan, height) {
  sketch.raise(outline(plan, 2), 0, height - 1, masonry);
  drawBattlements(sketch, plan, height);
}

/** @type {(sketch: Sketch, plan: Plan, y: number) => void} */
function drawBattlements(sketch, plan, y) {
  const edge = outline(plan);
  sketch.raise(edge, y, y, TRIM);
  sketch.raise(alternate(edge), y + 1, y + 1, TRIM);
}

/**
 * Hollow walls with a timber deck at the top, in place of whatever stood there.
 * @type {(sketch: Sketch, plan: Plan, height: number) => void}
 */
function drawShaft(sketch, plan, height) {
  sketch.carve(plan, 0, height - 1);
  sketch.raise(plan, height - 1, height - 1, TIMBER);
  sketch.raise(outline(plan), 0, height - 1, masonry);
}

/**
 * Slits two cells high, one above another, from `bottom` up to just under `height`.
 * @type {(sketch: Sketch, columns: Plan, bottom: number, height: number) => void}
 */
function drawWindows(sketch, columns, bottom, height) {
  for (let y = height - 4; y >= bottom; y -= 5) sketch.carve(columns, y, y + 1);
}

/**
 * Returns the layer above its roof.
 * @type {(sketch: Sketch, x: number, z: number, radius: number, height: number, roof: Paint) => number}
 */
function drawRoundTower(sketch, x, z, radius, height, roof) {
  const ROOF_STEP = 0.55;
  drawShaft(sketch, disc(x, z, radius + 0.5), height);
  drawWindows(sketch, [...rectangle(x, z, radius, 0), ...rectangle(x, z, 0, radius)], height / 2, height);
  sketch.raise(outline(disc(x, z, radius + 1.3), 2), height, height, TRIM);
  let y = height + 1;
  for (let eaves = radius + 1.3; eaves > 0; eaves -= ROOF_STEP, y++) {
    sketch.raise(outline(disc(x, z, eaves), 2), y, y, roof);
  }
  return y;
}

/** @type {(sketch: Sketch, z: number, scaled: Scaled) => void} */
function drawGatehouse(sketch, z, scaled) {
  const halfGate = scaled(2);
  const halfTower = scaled(2);
  const gateHeight = scaled(4);
  const passage = rectangle(0, z, halfGate + 1, halfTower - 1);
  sketch.raise(passage, 0, scaled(8), masonry);
  drawBattlements(sketch, passage, scaled(8) + 1);
  for (let rise = 0; rise < halfGate; rise++) {
    sketch.carve(rectangle(0, z, halfGate - rise, halfTower), 0, gateHeight - 1 + rise);
  }
  sketch.raise(rectangle(0, z - halfTower + 1, halfGate, 0), 0, gateHeight + halfGate - 2, TIMBER);

  for (const side of [-1, 1]) {
    const x = side * (halfGate + halfTower + 1);
    const height = scaled(12);
    drawShaft(sketch, rectangle(x, z, halfTower, halfTower), height);
    drawWindows(sketch, [[x, z + halfTower]], 3, height);
    drawBattlements(sketch, rectangle(x, z, halfTower + 1, halfTower + 1), height);
    sketch.raise(outline(rectangle(x, z, halfTower + 1, halfTower + 1)), height - 1, height - 1, TRIM);
  }
}

/** @type {(sketch: Sketch, z: number, scaled: Scaled) => void} */
function drawKeep(sketch, z, scaled) {
  const halfX = scaled(7);
  const halfZ = scaled(5);
  const height = scaled(17);
  const hall = rectangle(0, z, halfX, halfZ);
  drawShaft(sketch, hall, height);
  drawBattlements(sketch, hall, height);
  for (const across of [-1, 0, 1]) {
    drawWindows(sketch, rectangle(across * scaled(3), z, 0, halfZ), 6, height);
    drawWindows(sketch, rectangle(0, z + across * scaled(2), halfX, 0), 6, height);
  }
  sketch.raise(rectangle(0, z + halfZ, 1, 0), 0, 3, TIMBER);

  for (const side of [-1, 1]) drawTurret(sketch, side * halfX, z + halfZ, height + 3);
  drawTurret(sketch, halfX, z - halfZ, height + 3);
  const spireTop = drawRoundTower(sketch, -halfX, z - halfZ, scaled(3), scaled(27), SLATE);
  sketch.raise([[-halfX, z - halfZ]], spireTop, spireTop + 3, TIMBER);
  // A flag to one side would tip its pole over.
  sketch.raise(rectangle(-halfX, z - halfZ, 1, 0), spireTop + 2, spireTop + 3, BANNER);
}

/** @type {(sketch: Sketch, x: number, z: number, height: number) => void} */
function drawTurret(sketch, x, z, height) {
  sketch.raise(outline(rectangle(x, z, 1, 1)), 0, height - 1, masonry);
  sketch.raise(disc(x, z, 2.3), height, height, SLATE);
  sketch.raise(rectangle(x, z, 1, 1), height + 1, height + 2, SLATE);
  sketch.raise([[x, z]], height + 3, height + 4, SLATE);
}
