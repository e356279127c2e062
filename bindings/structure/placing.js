// Putting nodes into an engine, and taking them out.
import { checkNumber, invalid } from '../runtime/checks.js';
import { explained } from '../runtime/refusals.js';
import { MATERIAL, PIECE_Y } from './abi.js';
import { cellName, checkCells, checkPerCell, leadingCell, noNodeAt, packCell, packCells, TAG } from './cells.js';
import { readConfig } from './config.js';
import { encodeMaterial, encodeMaterials } from './material.js';

/** @typedef {import('../runtime/native.js').Native} Native */
/** @typedef {import('../runtime/native.js').Argument} Argument */

// mg_placement
export const ON_GRID = 0;
export const OFF_GRID = 1;
export const OVER = 2;

const NULL = 0;

/**
 * Names the cell that C found invalid. All else has been checked by then.
 * @param {Native} native
 * @param {Int32Array} cells
 */
function badCell(native, cells) {
  checkCells(cells, PIECE_Y);
  const groundY = readConfig(native).groundY ?? -Infinity;
  const at = cells.findIndex((value, i) => i % 3 === 1 && value <= groundY);
  if (at < 0) checkCells(cells);
  const cell = cellName({ x: cells[at - 1], y: cells[at], z: cells[at + 1] });
  return invalid(`The y of ${cell}`, cells[at], `above groundY, which is ${groundY}`);
}

/**
 * @param {Native} native
 * @param {string} name
 * @param {number} placement
 * @param {Int32Array} cells
 * @param {...Argument} rest
 */
function place(native, name, placement, cells, ...rest) {
  explained(() => native.command(name, placement, cells, cells.length / 3, ...rest), {
    INVALID_ARGUMENT: () => badCell(native, cells),
    NOT_FOUND: () => noNodeAt({ x: cells[0], y: cells[1], z: cells[2] }),
    LIMIT_EXCEEDED: 'An engine holds at most 16,000,000 nodes, and a node has 4,096 bonds.',
  });
}

/** @param {unknown} tag */
const oneTag = (tag) => (tag === undefined ? NULL : Uint32Array.of(checkNumber('tag', tag, TAG)));

/**
 * @param {unknown} tags
 * @param {Int32Array} cells
 */
const manyTags = (tags, cells) => (tags === undefined ? NULL : checkPerCell('tags', tags, cells.length / 3, TAG.max));

/**
 * @param {Native} native
 * @param {number} placement
 * @param {readonly unknown[]} args A cell, a material and perhaps a tag.
 */
export function placeBlock(native, placement, args) {
  const [cell, material, tag] = leadingCell(args);
  place(native, 'mg_structure_place_blocks', placement, packCell(cell), encodeMaterial(material), 1, NULL, oneTag(tag));
}

/**
 * @param {Native} native
 * @param {number} placement
 * @param {readonly unknown[]} args A cell and perhaps a tag.
 */
export function placeGround(native, placement, args) {
  const [cell, tag] = leadingCell(args);
  place(native, 'mg_structure_place_ground', placement, packCell(cell), oneTag(tag));
}

/** @type {(native: Native, xyz: unknown, material: unknown, tags: unknown) => void} */
export function addBlocks(native, xyz, material, tags) {
  const cells = packCells(xyz);
  place(native, 'mg_structure_place_blocks', ON_GRID, cells, encodeMaterial(material), 1, NULL, manyTags(tags, cells));
}

/** @type {(native: Native, xyz: unknown, tags: unknown) => void} */
export function addGrounds(native, xyz, tags) {
  const cells = packCells(xyz);
  place(native, 'mg_structure_place_ground', ON_GRID, cells, manyTags(tags, cells));
}

/** @type {(native: Native, xyz: unknown, materialIndices: unknown, materials: unknown, tags: unknown) => void} */
export function setBlocks(native, xyz, materialIndices, materials, tags) {
  const cells = packCells(xyz);
  const palette = encodeMaterials('materials', materials);
  const paletteSize = palette.byteLength / MATERIAL.size;
  if (paletteSize === 0 && cells.length > 0) throw invalid('materials', materials, 'an array of at least one material');
  const indices = checkPerCell('materialIndices', materialIndices, cells.length / 3, paletteSize - 1);
  place(native, 'mg_structure_place_blocks', OVER, cells, palette, paletteSize, indices, manyTags(tags, cells));
}

/** @type {(native: Native, xyz: unknown) => void} */
export function removeBlocks(native, xyz) {
  const cells = packCells(xyz);
  explained(() => native.command('mg_structure_remove', cells, cells.length / 3), {
    INVALID_ARGUMENT: () => badCell(native, cells),
  });
}
