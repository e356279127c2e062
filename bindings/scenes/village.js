// Houses as carpenters frame them: posts and plates, a truss over each pair of posts, and purlins under the thatch.
/** @import { Cell, Paint } from './sketch.js' */
import { BlockMaterials } from '../siege/block-materials.js';
import { drawBeam, drawWedge } from './carpentry.js';
import { mottled } from './paints.js';
import { Sketch } from './sketch.js';

const { TIMBER } = BlockMaterials;
const OAK = mottled(
  { ...TIMBER, maxLoad: 1600, tensile: 1300, shear: 700, fireResistance: 0.4 },
  0x6a4526,
  0x5f3d22,
  0x744c2b,
);
/** These hold little but themselves up, so that the frame does the work. */
const INFILL = { ...TIMBER, mass: 0.6, maxLoad: 30, tensile: 20, shear: 20, stiffness: 0.3, fireResistance: 0.3 };
const STRAW = mottled(
  { ...INFILL, mass: 0.25, blastResistance: 0.2, fireResistance: 0.15 },
  0xc9a64e,
  0xc19d46,
  0xd0ae57,
);
const [LIMEWASH, OCHRE, ROSE] = [0xefe6cf, 0xe8c991, 0xe6bba9].map((color) =>
  mottled({ ...INFILL, blastResistance: 0.2 }, color),
);

const GROUND = -0.5;
/** Metres: of a post or a plate, of a rail or a brace, of a wall's panel, and of the thatch. */
const [STOUT, SLIGHT, PANEL, THATCH] = [0.32, 0.2, 0.12, 0.3];
/** Of a roof that rises three in four. */
const [SINE, COSINE] = [0.6, 0.8];
const OVERHANG = 0.7;

/**
 * @typedef {object} House It runs along x, and has its door in the side that faces +z.
 * @property {number} x Of its first truss.
 * @property {number} z Of its ridge.
 * @property {number} bays
 * @property {number} bay The length of each.
 * @property {number} half Its span.
 * @property {number} eaves The height of its posts.
 * @property {Paint} daub
 */

/** @type {House[]} */
const HOUSES = [
  { x: 8, z: 7, bays: 6, bay: 3.6, half: 5.6, eaves: 5.4, daub: LIMEWASH },
  { x: 1, z: 24, bays: 2, bay: 3.2, half: 2.8, eaves: 3.2, daub: OCHRE },
  { x: 30, z: 23, bays: 3, bay: 3, half: 3, eaves: 3.4, daub: ROSE },
];

/**
 * Generates a timber-framed hall and two cottages, wholly of pieces.
 * @returns {import('../formats/level.js').Level}
 */
export function createVillage() {
  const sketch = new Sketch();
  for (const house of HOUSES) {
    for (let i = 0; i <= house.bays; i++) drawTruss(sketch, house, house.x + i * house.bay);
    for (let i = 0; i < house.bays; i++) {
      for (const side of [-1, 1]) {
        drawWall(sketch, house, i, side);
        drawSlope(sketch, house, i, side);
      }
    }
    for (const i of [0, house.bays]) drawGable(sketch, house, house.x + i * house.bay);
  }
  return { ...sketch.toLevel(), model: 'elastic' };
}

/**
 * A point of the roof, so far out from the ridge, and so far above the plane of the rafters' middles.
 * @type {(house: House, x: number, out: number, above?: number) => Cell}
 */
function onRoof({ z, half, eaves }, x, out, above = 0) {
  const y = GROUND + eaves + STOUT + ((half - Math.abs(out)) * SINE) / COSINE;
  return [x, y + above / COSINE, z + out];
}

/** @type {(sketch: Sketch, house: House, x: number) => void} */
function drawTruss(sketch, house, x) {
  const { z, half, eaves } = house;
  const [top, tie] = [GROUND + eaves, GROUND + eaves + STOUT];
  const knee = Math.min(1.5, eaves / 4);
  drawBeam(
    sketch,
    [x, top + STOUT / 2, z - half - STOUT / 2],
    [x, top + STOUT / 2, z + half + STOUT / 2],
    [STOUT, STOUT],
    OAK,
  );
  drawBeam(sketch, [x, tie, z], onRoof(house, x, 0), [SLIGHT, SLIGHT], OAK);
  for (const side of [-1, 1]) {
    drawBeam(sketch, [x, GROUND, z + side * half], [x, top, z + side * half], [STOUT, STOUT], OAK);
    drawBeam(
      sketch,
      [x, top - knee, z + side * (half - 0.1)],
      [x, top + 0.05, z + side * (half - knee)],
      [SLIGHT, SLIGHT],
      OAK,
    );
    drawBeam(sketch, onRoof(house, x, side * half), onRoof(house, x, side * 0.05), [STOUT, SLIGHT], OAK);
    drawBeam(sketch, [x, tie + 0.2, z + side * 0.1], onRoof(house, x, (side * half) / 2), [0.16, 0.16], OAK);
  }
}

/**
 * What fills a wall between two posts: a plate, a rail, a stud, and panels but for a door and windows.
 * @type {(sketch: Sketch, house: House, i: number, side: number) => void}
 */
function drawWall(sketch, { x, z: middle, bays, bay, half, eaves, daub }, i, side) {
  const [from, to, z] = [x + i * bay + STOUT / 2, x + (i + 1) * bay - STOUT / 2, middle + side * half];
  const [stud, rail, plate] = [(from + to) / 2, GROUND + 2.3, GROUND + eaves - STOUT / 2];
  const isDoor = side > 0 && i === Math.floor(bays / 2);
  drawBeam(sketch, [from, plate, z], [to, plate, z], [STOUT, STOUT], OAK);
  drawBeam(sketch, [from, rail, z], [to, rail, z], [SLIGHT, SLIGHT], OAK);
  for (const [low, high] of [
    [GROUND, rail - SLIGHT / 2],
    [rail + SLIGHT / 2, plate - STOUT / 2],
  ]) {
    if (isDoor && low === GROUND) continue;
    drawBeam(sketch, [stud, low, z], [stud, high, z], [SLIGHT, SLIGHT], OAK);
    const width = (to - from - SLIGHT) / 2;
    for (const centre of [from + width / 2, to - width / 2]) {
      const hasWindow = high - low > 2 && centre > stud === (i % 2 === 0) && (low > GROUND || eaves < 4);
      drawBeam(sketch, [centre, low, z], [centre, hasWindow ? low + 1.1 : high, z], [width, PANEL], daub);
    }
  }
}

/** @type {(sketch: Sketch, house: House, i: number, side: number) => void} */
function drawSlope(sketch, house, i, side) {
  const { x, bay, bays, half } = house;
  const [from, to] = [x + i * bay - (i === 0 ? OVERHANG : 0), x + (i + 1) * bay + (i === bays - 1 ? OVERHANG : 0)];
  for (const out of [0.15, 0.5, 0.88].map((share) => side * share * half))
    drawBeam(sketch, onRoof(house, from, out, 0.17), onRoof(house, to, out, 0.17), [0.16, 0.16], OAK);
  const edges = [half + OVERHANG, half / 2, 0].map((out) =>
    onRoof(house, (from + to) / 2, side * out, 0.26 + THATCH / 2),
  );
  for (const course of [0, 1]) drawBeam(sketch, edges[course], edges[course + 1], [to - from, THATCH], STRAW);
}

/** @type {(sketch: Sketch, house: House, x: number) => void} */
function drawGable(sketch, house, x) {
  const { z, half, eaves, daub } = house;
  const top = GROUND + eaves;
  drawBeam(sketch, [x, GROUND, z], [x, top, z], [STOUT, STOUT], OAK);
  for (const side of [-1, 1]) {
    const middle = z + (side * half) / 2;
    drawBeam(sketch, [x, GROUND, middle], [x, top, middle], [PANEL, half - STOUT], daub);
    const corners = [
      onRoof(house, x, side * (half - 0.2), -0.1),
      onRoof(house, x, side * 0.1, -0.1),
      [x, top + STOUT, z + side * 0.1],
    ];
    const faces = [-PANEL / 2, PANEL / 2].flatMap((shift) =>
      corners.map(([, y, k]) => /** @type {Cell} */ ([x + shift, y, k])),
    );
    drawWedge(sketch, faces, daub);
  }
}
