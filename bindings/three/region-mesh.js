// Turns a region into triangles: a square for each face that no block hides, darkened in corners by the blocks around
// it. Nothing here depends on three.js.
/** @import { Region } from './region.js' */
import { hashCell } from '../formats/cell-index.js';
import { CRACK_LEVELS, coordinateOf, IN_RIM, SPAN, STRIDES } from './region.js';

/**
 * @typedef {object} MeshData
 * @property {Float32Array} positions From the centre of the region's lowest cell.
 * @property {Float32Array} normals
 * @property {Float32Array} colors Linear, and shaded.
 * @property {Float32Array} uvs Into a texture of CRACK_LEVELS tiles, side by side.
 * @property {Uint32Array} indices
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
    normal: vector(sign),
    corners: SQUARE.map(([u, v]) => ({
      offset: vector(sign / 2, u / 2, v / 2),
      stepAcross: u * STRIDES[across],
      stepUp: v * STRIDES[up],
    })),
  };
}

/**
 * @param {Region} region
 * @returns {MeshData}
 */
export function meshRegion({ places, looks, groundLayers }) {
  const filled = new Uint8Array(SPAN ** 3).fill(1, 0, groundLayers * STRIDES[1]);
  for (const place of places) filled[place] = 1;

  /** Each is 6 × its block's index + its face's. */
  const exposed = [];
  for (let block = 0; block < places.length; block++) {
    if (looks[block] === IN_RIM) continue;
    for (let face = 0; face < 6; face++) if (!filled[places[block] + FACES[face].step]) exposed.push(6 * block + face);
  }

  const vertices = 4 * exposed.length;
  const mesh = {
    positions: new Float32Array(3 * vertices),
    normals: new Float32Array(3 * vertices),
    colors: new Float32Array(3 * vertices),
    uvs: new Float32Array(2 * vertices),
    indices: new Uint32Array(6 * exposed.length),
  };
  exposed.forEach((each, square) => {
    const block = Math.floor(each / 6);
    writeSquare(mesh, square, FACES[each % 6], places[block], looks[block], filled);
  });
  return mesh;
}

/**
 * @param {MeshData} mesh
 * @param {number} square Its index in the mesh.
 * @param {ReturnType<typeof describeFace>} face
 * @param {number} place
 * @param {number} look
 * @param {Uint8Array} filled
 */
function writeSquare(mesh, square, { step, normal, corners }, place, look, filled) {
  const front = place + step;
  // Turning each face's tile hides that there is only one.
  const turns = hashCell(place, step, 0);
  let imbalance = 0;
  for (let corner = 0; corner < 4; corner++) {
    const { offset, stepAcross, stepUp } = corners[corner];
    const beside = filled[front + stepAcross] + filled[front + stepUp];
    const shade = SHADE[beside === 2 ? 3 : beside + filled[front + stepAcross + stepUp]];
    imbalance += corner % 2 ? shade : -shade;

    const vertex = 4 * square + corner;
    for (let axis = 0; axis < 3; axis++) {
      mesh.positions[3 * vertex + axis] = coordinateOf(place, axis) - 1 + offset[axis];
      mesh.normals[3 * vertex + axis] = normal[axis];
      mesh.colors[3 * vertex + axis] = shade * LINEAR[(look >> (16 - 8 * axis)) & 255];
    }
    const inTile = SQUARE[(corner + turns) & 3];
    mesh.uvs[2 * vertex] = ((look >> 24) + (inTile[0] + 1) / 2) / CRACK_LEVELS;
    mesh.uvs[2 * vertex + 1] = (inTile[1] + 1) / 2;
  }
  // Cutting along the brighter diagonal keeps a dark corner from streaking across the face.
  const cut = CUTS[imbalance > 0 ? 1 : 0];
  for (let i = 0; i < 6; i++) mesh.indices[6 * square + i] = 4 * square + cut[i];
}
