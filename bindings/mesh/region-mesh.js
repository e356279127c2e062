// Turns a region into triangles: a square for each face that no block hides, darkened in corners by the blocks around
// it.
/** @import { Region } from './region.js' */
import { hashCell } from '../structure/cell-index.js';
import { CRACK_LEVELS, coordinateOf, IN_RIM, SPAN, STRIDES } from './region.js';

/**
 * @typedef {object} MeshData
 * @property {Float32Array} positions Three numbers a vertex, in cells from the centre of the region's lowest.
 * @property {Float32Array} normals Three numbers a vertex.
 * @property {Float32Array} colors Three numbers a vertex: linear RGB, with ambient occlusion multiplied in.
 * @property {Float32Array} uvs Two numbers a vertex, into `blockTexture()`.
 * @property {Uint8Array} patterns One number a vertex: a place in `PATTERNS`.
 * @property {Uint16Array} indices Three a triangle, anticlockwise from outside.
 */

/**
 * What repainting needs to know of a mesh's squares.
 * @typedef {object} Squares
 * @property {Uint16Array} blocks For each, its block's index in the region.
 * @property {Uint8Array} turns For each, the quarter turns of its tile.
 * @property {Uint8Array} shades For each corner, a place in SHADE.
 */

/** A corner's brightness, by how many of the three cells that look onto it are filled. */
const SHADE = [1, 0.72, 0.55, 0.4];

/** A square's corners, anticlockwise. */
const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** Two triangles, cut along either diagonal. */
const CUTS = [
  [0, 1, 2, 0, 2, 3],
  [1, 2, 3, 1, 3, 0],
];

const LINEAR = /* @__PURE__ */ Float32Array.from({ length: 256 }, (_, byte) =>
  byte < 11 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

const FACES = /* @__PURE__ */ [0, 1, 2].flatMap((axis) => [-1, 1].map((sign) => describeFace(axis, sign)));

/**
 * @param {number} axis
 * @param {number} sign
 */
function describeFace(axis, sign) {
  // Across × up points outward.
  const [across, up] = sign > 0 ? [(axis + 1) % 3, (axis + 2) % 3] : [(axis + 2) % 3, (axis + 1) % 3];
  const vector = (/** @type {number} */ out, u = 0, v = 0) =>
    [0, 1, 2].map((each) => (each === axis ? out : each === across ? u : v));
  return {
    step: sign * STRIDES[axis],
    normals: Float32Array.from(SQUARE.flatMap(() => vector(sign))),
    offsets: Float32Array.from(SQUARE.flatMap(([u, v]) => vector(sign / 2, u / 2, v / 2))),
    corners: SQUARE.map(([u, v]) => ({
      stepAcross: u * STRIDES[across],
      stepUp: v * STRIDES[up],
    })),
  };
}

/**
 * @param {Region} region
 * @returns {{ data: MeshData, squares: Squares }}
 */
export function meshRegion({ places, looks, groundLayers }) {
  const filled = new Uint8Array(SPAN ** 3).fill(1, 0, groundLayers * STRIDES[1]);
  for (let block = 0; block < places.length; block++) filled[places[block]] = 1;
  const exposed = exposedFaces(places, looks, filled);
  const count = exposed.length;
  const data = {
    positions: new Float32Array(12 * count),
    normals: new Float32Array(12 * count),
    colors: new Float32Array(12 * count),
    uvs: new Float32Array(8 * count),
    patterns: new Uint8Array(4 * count),
    indices: new Uint16Array(6 * count),
  };
  const squares = { blocks: new Uint16Array(count), turns: new Uint8Array(count), shades: new Uint8Array(4 * count) };
  for (let square = 0; square < count; square++) {
    const block = Math.floor(exposed[square] / 6);
    squares.blocks[square] = block;
    shapeSquare(data, squares, square, FACES[exposed[square] % 6], places[block], filled);
    paintSquare(data, squares, square, looks[block]);
  }
  return { data, squares };
}

/**
 * Each is 6 × its block's index + its face's.
 * @type {(places: Uint16Array, looks: Int32Array, filled: Uint8Array) => Uint16Array}
 */
function exposedFaces(places, looks, filled) {
  const exposed = new Uint16Array(6 * places.length);
  let count = 0;
  for (let block = 0; block < places.length; block++) {
    if (looks[block] === IN_RIM) continue;
    for (let face = 0; face < 6; face++) {
      if (!filled[places[block] + FACES[face].step]) exposed[count++] = 6 * block + face;
    }
  }
  return exposed.subarray(0, count);
}

/**
 * Gives the squares of blocks whose looks have changed their new ones, and says whether there were any.
 * @type {(data: MeshData, squares: Squares, before: Int32Array, after: Int32Array) => boolean}
 */
export function repaint(data, squares, before, after) {
  let isChanged = false;
  for (let square = 0; square < squares.blocks.length; square++) {
    const block = squares.blocks[square];
    if (before[block] === after[block]) continue;
    paintSquare(data, squares, square, after[block]);
    isChanged = true;
  }
  return isChanged;
}

/**
 * @param {MeshData} data
 * @param {Squares} squares
 * @param {number} square Its index in the mesh.
 * @param {ReturnType<typeof describeFace>} face
 * @param {number} place
 * @param {Uint8Array} filled
 */
function shapeSquare({ positions, normals, indices }, squares, square, face, place, filled) {
  const { step, corners } = face;
  const front = place + step;
  // Turning each face's tile hides that there is only one.
  squares.turns[square] = hashCell(place, step, 0) & 3;
  let imbalance = 0;
  for (let corner = 0; corner < 4; corner++) {
    const { stepAcross, stepUp } = corners[corner];
    const beside = filled[front + stepAcross] + filled[front + stepUp];
    const shade = beside === 2 ? 3 : beside + filled[front + stepAcross + stepUp];
    squares.shades[4 * square + corner] = shade;
    imbalance += corner % 2 ? SHADE[shade] : -SHADE[shade];
  }
  for (let axis = 0; axis < 3; axis++) {
    const centre = coordinateOf(place, axis) - 1;
    for (let i = axis; i < 12; i += 3) {
      positions[12 * square + i] = centre + face.offsets[i];
      normals[12 * square + i] = face.normals[i];
    }
  }
  // Cutting along the brighter diagonal keeps a dark corner from streaking across the face.
  const cut = CUTS[imbalance > 0 ? 1 : 0];
  for (let i = 0; i < 6; i++) indices[6 * square + i] = 4 * square + cut[i];
}

/** @type {(data: MeshData, squares: Squares, square: number, look: number) => void} */
function paintSquare({ colors, uvs, patterns }, { turns, shades }, square, look) {
  const red = LINEAR[(look >> 16) & 255];
  const green = LINEAR[(look >> 8) & 255];
  const blue = LINEAR[look & 255];
  for (let corner = 0; corner < 4; corner++) {
    const vertex = 4 * square + corner;
    const shade = SHADE[shades[vertex]];
    colors[3 * vertex] = shade * red;
    colors[3 * vertex + 1] = shade * green;
    colors[3 * vertex + 2] = shade * blue;
    patterns[vertex] = look >> 26;
    const inTile = SQUARE[(corner + turns[square]) & 3];
    uvs[2 * vertex] = (((look >> 24) & 3) + (inTile[0] + 1) / 2) / CRACK_LEVELS;
    uvs[2 * vertex + 1] = (inTile[1] + 1) / 2;
  }
}
