// The vault is an arch that pushes its slender piers outwards. Flying buttresses take that thrust to the ground.
import { BlockMaterials } from '../siege/block-materials.js';
import { mottled, SLATE, TRIM } from './paints.js';
import { area, disc, outline, rectangle, Sketch } from './sketch.js';

/** Lime mortar bears much and holds little together. */
const LIME = Object.freeze({ ...BlockMaterials.STONE, maxLoad: 500, tensile: 60, shear: 90 });
/** Glass in lead gives way, and so braces nothing. */
const LEADED = Object.freeze({ ...BlockMaterials.GLASS, mass: 0.3, stiffness: 1 });
const LIMESTONE = mottled(LIME, 0xd8ccb0, 0xd1c4a6, 0xded3ba, 0xcbbe9f);
const RIB = mottled(LIME, 0xe9e1cd, 0xe4dbc5);
const VAULT = mottled(LIME, 0x6d8f88, 0x668880, 0x759790);
const STAINED = mottled(LEADED, 0x23429a, 0x2a55ae, 0x9e2833, 0x1f3b8c, 0xc2952a, 0x2a55ae, 0x23429a, 0x4b3a99);

const [BAYS, BAY] = [6, 6];
const LENGTH = BAYS * BAY;
/** From the middle of the nave to its walls, and to the inner face of a buttress. */
const [WALL, BUTTRESS] = [8, 14];
const [SPRINGING, RISE] = [18, 7];

/** @param {number} z The layer of the vault over it. */
const vaultAt = (z) =>
  SPRINGING + Math.round(RISE * (1 - (0.45 * Math.abs(z)) / WALL - (0.55 * z * z) / (WALL * WALL)));

/**
 * Generates a Gothic cathedral along x, with its towers at the -x end. On the elastic model its vault stands by the flying
 * buttresses, and falls without them.
 * @returns {import('../formats/level.js').Level}
 */
export function createCathedral() {
  const sketch = new Sketch();
  drawVault(sketch);
  for (const side of [-1, 1]) {
    sketch.raise(area(1, side * WALL, LENGTH - 1, side * WALL), 0, SPRINGING - 1, LIMESTONE);
    for (let x = BAY / 2; x < LENGTH; x += BAY)
      drawWindow(sketch, area(x - 2, side * WALL, x + 2, side * WALL), 2, SPRINGING - 2);
    for (let x = BAY; x < LENGTH; x += BAY) drawButtress(sketch, x, side);
  }
  for (const x of [0, LENGTH]) drawGable(sketch, x);
  for (const side of [-1, 1]) drawTower(sketch, -2, side * (WALL - 1));
  for (let z = -2; z <= 2; z++) sketch.carve([[0, z]], 0, 6 - Math.abs(z));
  sketch.raise(rectangle(LENGTH - 4, 0, 0, 1), 0, 0, TRIM);
  return sketch.toLevel();
}

/** @param {Sketch} sketch */
function drawVault(sketch) {
  for (let x = 1; x < LENGTH; x++) {
    for (let z = -WALL; z <= WALL; z++) {
      const [top, outer] = [vaultAt(z), vaultAt(Math.min(WALL, Math.abs(z) + 1))];
      sketch.raise([[x, z]], Math.min(outer, top), top, x % BAY === 0 ? RIB : VAULT);
    }
  }
}

/**
 * Glass with a pointed head.
 * @type {(sketch: Sketch, columns: import('./sketch.js').Plan, sill: number, point: number) => void}
 */
function drawWindow(sketch, columns, sill, point) {
  for (const [i, column] of columns.entries())
    sketch.raise([column], sill, point - Math.abs(i - (columns.length - 1) / 2), STAINED);
}

/** @type {(sketch: Sketch, x: number, side: number) => void} */
function drawButtress(sketch, x, side) {
  const foot = SPRINGING - 5;
  for (let out = 0; out < 4; out++)
    sketch.raise([[x, side * (BUTTRESS + out)]], 0, foot + 3 - (3 * Math.max(0, out - 1) * out) / 2, LIMESTONE);
  sketch.raise([[x, side * BUTTRESS]], foot + 4, foot + 6, RIB);
  sketch.raise([[x, side * BUTTRESS]], foot + 7, foot + 7, SLATE);
  for (let out = 1; WALL + out < BUTTRESS; out++)
    sketch.raise([[x, side * (WALL + out)]], SPRINGING - out, SPRINGING - out + 1, RIB);
}

/**
 * An end wall. The nave only abuts it.
 * @type {(sketch: Sketch, x: number) => void}
 */
function drawGable(sketch, x) {
  const [ROSE, RADIUS] = [16, 3.6];
  for (let z = -WALL; z <= WALL; z++) {
    const top = SPRINGING + RISE + 4 - Math.abs(z);
    sketch.raise([[x, z]], 0, top - 1, LIMESTONE);
    sketch.raise([[x, z]], top, top, RIB);
    for (let y = 0; y <= top; y++) {
      if (z * z + (y - ROSE) * (y - ROSE) <= RADIUS * RADIUS) sketch.raise([[x, z]], y, y, STAINED);
      if (y > 1) sketch.cut([x, y, z], [x === 0 ? 1 : x - 1, y, z]);
    }
  }
  if (x === 0) return;
  for (const z of [-4, 0, 4]) drawWindow(sketch, area(x, z - 1, x, z + 1), 3, 10);
  for (const z of [-WALL, WALL])
    for (const out of [1, 2]) sketch.raise([[x + out, z]], 0, SPRINGING - 5 * out, LIMESTONE);
}

/** @type {(sketch: Sketch, x: number, z: number) => void} */
function drawTower(sketch, x, z) {
  const HEIGHT = 29;
  const walls = outline(rectangle(x, z, 2, 2));
  sketch.raise(walls, 0, HEIGHT, LIMESTONE);
  for (const y of [10, 20, HEIGHT]) sketch.raise(walls, y, y, RIB);
  sketch.carve([...rectangle(x, z, 2, 0), ...rectangle(x, z, 0, 2)], 23, 27);
  sketch.raise([[x - 2, z]], 13, 17, STAINED);
  for (const [rise, radius] of [2.9, 2.3, 2.3, 1.5, 1.5, 1.5, 1, 1, 1, 0, 0, 0].entries())
    sketch.raise(disc(x, z, radius), HEIGHT + 1 + rise, HEIGHT + 1 + rise, SLATE);
}
