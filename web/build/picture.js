// A small isometric picture of a build. It needs no renderer, so a build need not be open to have one.
/** @import { StructureEngine, Vector } from 'mangonel' */

import { Vector3 } from 'three';
import { facetsOf } from './kit/solids.js';

/** In pixels: the margin, and the most that half a block's width takes. */
const [MARGIN, MOST_SCALE] = [4, 16];
/** The brightness of each face, and the factor on it along a block's edges. */
const [TOP, LEFT, RIGHT, EDGE] = [1.1, 0.85, 0.62, 0.85];
/** Blocks that are drawn smaller have no edges. */
const LEAST_SCALE_WITH_EDGES = 4;

/**
 * Seen from +x, +y and +z, on a clear ground. The work is in proportion to the number of blocks and pieces.
 * @type {(engine: StructureEngine, width: number, height: number) => Uint8ClampedArray<ArrayBuffer>} RGBA.
 */
export function drawPicture(engine, width, height) {
  const rgba = new Uint8ClampedArray(4 * width * height);
  const bounds = engine.bounds();
  if (!bounds) return rgba;
  const { count, xyz, tags } = engine.blocksIn(bounds.min, bounds.max);
  // In halves of a block's width, in which a block is a hexagon 2 across and 2 high.
  const across = Float64Array.from(tags, (_, i) => xyz[3 * i] - xyz[3 * i + 2]);
  const down = Float64Array.from(tags, (_, i) => (xyz[3 * i] + xyz[3 * i + 2]) / 2 - xyz[3 * i + 1]);
  const facets = engine.getPieces().flatMap((piece) => facetsOf(piece).map(({ triangle }) => ({ triangle, piece })));
  const corners = facets.flatMap(({ triangle: { a, b, c } }) => [a, b, c].map(projected));
  const columns = extentOf([...across, ...corners.map(({ x }) => x)]);
  const rows = extentOf([...down, ...corners.map(({ y }) => y)]);
  const fit = Math.min(MOST_SCALE, (width - 2 * MARGIN) / columns.span, (height - 2 * MARGIN) / rows.span);
  // An even scale puts every block on whole pixels.
  const scale = fit < 2 ? fit : 2 * Math.floor(fit / 2);
  const sprite = blockSprite(Math.ceil(scale));
  const depths = new Float64Array(width * height).fill(-Infinity);
  /** @type {(pixel: number, depth: number, color: number, light: number) => void} */
  const plot = (pixel, depth, color, light) => {
    if (depth < depths[pixel]) return;
    depths[pixel] = depth;
    for (let channel = 0; channel < 3; channel++)
      rgba[4 * pixel + channel] = light * ((color >> (16 - 8 * channel)) & 255);
    rgba[4 * pixel + 3] = 255;
  };
  for (let i = 0; i < count; i++) {
    // That of the middles of its faces.
    const depth = xyz[3 * i] + xyz[3 * i + 1] + xyz[3 * i + 2] + 0.5;
    const column = Math.round(width / 2 + scale * (across[i] - columns.middle));
    const row = Math.round(height / 2 + scale * (down[i] - rows.middle));
    for (const { u, v, light } of sprite) plot((row + v) * width + column + u, depth, tags[i], light);
  }
  for (const [i, { triangle, piece }] of facets.entries()) {
    const { x, y, z } = triangle.getNormal(new Vector3());
    if (x + y + z <= 0) continue;
    const onPicture = corners.slice(3 * i, 3 * i + 3).map((corner) => ({
      x: width / 2 + scale * (corner.x - columns.middle),
      y: height / 2 + scale * (corner.y - rows.middle),
      z: corner.z,
    }));
    const light = RIGHT * x * x + TOP * y * y + LEFT * z * z;
    fill(onPicture, (column, row, depth) => plot(row * width + column, depth, piece.tag, light));
  }
  return rgba;
}

/** @type {(point: Vector) => Vector} Across, down and towards the eye. */
const projected = ({ x, y, z }) => ({ x: x - z, y: (x + z) / 2 - y, z: x + y + z });

/**
 * Visits each pixel whose middle is in a triangle.
 * @type {(corners: Vector[], visit: (column: number, row: number, depth: number) => void) => void}
 */
function fill([a, b, c], visit) {
  /** @type {(p: Vector, q: Vector, x: number, y: number) => number} Twice the signed area. */
  const area = (p, q, x, y) => (q.x - p.x) * (y - p.y) - (q.y - p.y) * (x - p.x);
  const whole = area(a, b, c.x, c.y);
  for (let row = Math.floor(Math.min(a.y, b.y, c.y)); row < Math.max(a.y, b.y, c.y); row++) {
    for (let column = Math.floor(Math.min(a.x, b.x, c.x)); column < Math.max(a.x, b.x, c.x); column++) {
      const [u, v] = [area(b, c, column + 0.5, row + 0.5) / whole, area(c, a, column + 0.5, row + 0.5) / whole];
      if (Math.min(u, v, 1 - u - v) >= -1e-9) visit(column, row, u * a.z + v * b.z + (1 - u - v) * c.z);
    }
  }
}

/** @param {number[]} centers Of blocks, which reach 1 to either side, and corners of pieces, which are given as much room. */
function extentOf(centers) {
  const [least, most] = [Math.min, Math.max].map((pick) => centers.reduce((a, b) => pick(a, b)));
  return { middle: (least + most) / 2, span: most - least + 2 };
}

/**
 * A block's pixels, from its centre.
 * @param {number} scale
 */
function blockSprite(scale) {
  const pixels = [];
  for (let v = -scale; v < scale; v++) {
    for (let u = -scale; u < scale; u++) {
      const [side, below] = [Math.abs(u + 0.5), v + 0.5];
      const inset = Math.min(scale - side, scale - side / 2 - Math.abs(below));
      if (inset < 0) continue;
      const face = below < -side / 2 ? TOP : u < 0 ? LEFT : RIGHT;
      pixels.push({ u, v, light: inset < 1 && scale >= LEAST_SCALE_WITH_EDGES ? EDGE * face : face });
    }
  }
  return pixels;
}
