// Gives each block the colour and the material of the surfaces in its cell, favouring those that can be seen.
/** @import { BlockMaterial } from '../../structure/material.js' */
/** @import { MadePart } from '../materials.js' */
/** @import { Grid } from './grid.js' */
import { checkLimit, LIMITS } from '../../formats/limits.js';
import { once } from '../collections.js';
import { sampleColor, tagOf } from '../colors.js';
import { cellFor } from './skin.js';
import { CORNER, Slicer } from './slicer.js';

/** The weight of a surface that faces other blocks on both sides, where 1 is that of one on an open face. */
const HIDDEN = 1e-4;
/** A textured fragment with more area than this, in cells, is sampled towards each of its corners. */
const LARGE_FRAGMENT = 0.1;

/**
 * How likely a fragment is to be seen: most if it is near a face of its block that is open to the air.
 * @type {(grid: Grid, slicer: Slicer, cell: number) => number}
 */
function exposureOf({ cells, strides }, slicer, cell) {
  const { axis, between } = slicer;
  const isOpenBelow = !cells[cell - strides[axis]];
  const isOpenAbove = !cells[cell + strides[axis]];
  if (between & (1 << axis)) return isOpenBelow || isOpenAbove ? 1 : HIDDEN;
  const depth = slicer.mean(axis) % 1;
  const nearness = Math.max(isOpenBelow ? 1 - depth / 2 : 0, isOpenAbove ? (1 + depth) / 2 : 0);
  const cubed = nearness * nearness * nearness;
  return cubed * cubed * cubed + HIDDEN;
}

/**
 * @param {Grid} grid Its blocks are numbered.
 * @param {MadePart[]} parts
 * @param {Int32Array} places Each block's cell.
 */
export function paint(grid, parts, places) {
  const slicer = new Slicer(grid);
  /** For each block: its red, green and blue times their weights, and the sum of those. */
  const sums = new Float32Array(4 * places.length);
  const materialIndices = new Uint16Array(places.length);
  /** By how much weight each block's material leads the others, in Boyer and Moore's majority vote. */
  const leads = new Float32Array(places.length);
  const color = new Float64Array(3);
  let material = 0;

  /** @type {(block: number, s: number, t: number, weight: number) => void} */
  function addSample(block, s, t, weight) {
    if (!sampleColor(slicer.surface, slicer.triangle, s, t, color)) return;
    for (let i = 0; i < 3; i++) sums[4 * block + i] += weight * color[i];
    sums[4 * block + 3] += weight;
    leads[block] += materialIndices[block] === material ? weight : -weight;
    if (leads[block] >= 0) return;
    leads[block] *= -1;
    materialIndices[block] = material;
  }

  /** @param {number} above */
  function addFragment(above) {
    const cell = cellFor(grid, slicer, above);
    const block = grid.cells[cell] - 1;
    if (block < 0) return;
    const { corners, length } = slicer;
    const area = slicer.fragmentArea();
    const weight = area * exposureOf(grid, slicer, cell);
    const s = slicer.mean(3);
    const t = slicer.mean(4);
    if (area < LARGE_FRAGMENT || !slicer.surface.material.texture) return addSample(block, s, t, weight);
    for (let at = 0; at < length; at += CORNER) {
      addSample(block, (s + corners[at + 3]) / 2, (t + corners[at + 4]) / 2, (weight * CORNER) / length);
    }
  }

  /** @type {Map<BlockMaterial, number>} */
  const materials = new Map();
  for (const part of parts) {
    for (const [index, surface] of part.mesh.surfaces.entries()) {
      material = once(materials, part.materials[index], () => materials.size);
      checkLimit(LIMITS.kinds, materials.size);
      slicer.forEachTriangle(surface, grid.matrixOf(part), () => slicer.forEachFragment(addFragment));
    }
  }
  return { tags: spread(grid, places, sums, materialIndices), materialIndices, materials: [...materials.keys()] };
}

/**
 * The blocks' tags. One with no surface in it takes the tag and the material of the nearest that has.
 * @type {(grid: Grid, places: Int32Array, sums: Float32Array, materialIndices: Uint16Array) => Uint32Array}
 */
function spread({ cells, strides }, places, sums, materialIndices) {
  const tags = new Uint32Array(places.length);
  const queue = new Int32Array(places.length);
  let count = 0;
  for (let block = 0, at = 0; block < places.length; block++, at += 4) {
    const weight = sums[at + 3];
    if (weight === 0) continue;
    tags[block] = tagOf(sums[at] / weight, sums[at + 1] / weight, sums[at + 2] / weight);
    queue[count++] = block;
  }
  const steps = strides.flatMap((stride) => [stride, -stride]);
  for (let head = 0; head < count; head++) {
    const block = queue[head];
    for (let side = 0; side < steps.length; side++) {
      const next = cells[places[block] + steps[side]] - 1;
      if (next < 0 || sums[4 * next + 3] !== 0) continue;
      sums[4 * next + 3] = 1;
      tags[next] = tags[block];
      materialIndices[next] = materialIndices[block];
      queue[count++] = next;
    }
  }
  return tags;
}
