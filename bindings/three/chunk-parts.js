// What is drawn for a chunk of blocks.
/** @import { SiegeWorld } from '../index.js' */
/** @import { ViewOptions } from '../mesh/options.js' */
/** @import { Part, SimBody } from './shapes.js' */
import { Matrix4, Vector3 } from 'three';
import { openFacesOf, rubbleInstances } from '../mesh/rubble.js';
import { BLOCK, BLOCK_FACE } from './shapes.js';
import { strutParts } from './struts.js';

/** A chunk that shows this many blocks is drawn as its open faces. A smaller one has fewer matrices to move as cubes. */
const MANY_BLOCKS = 100;

/** From a block's +z side to each of its sides, in the order of `openFacesOf`. Upright sides stay upright. */
const faceTurns = () => [
  ...[1, -1].map((way) => new Matrix4().makeRotationY((way * Math.PI) / 2)),
  ...[-1, 1].map((way) => new Matrix4().makeRotationX((way * Math.PI) / 2)),
  ...[0, Math.PI].map((angle) => new Matrix4().makeRotationY(angle)),
];

/** @type {(siege: SiegeWorld, body: SimBody, options: ViewOptions) => Part[]} None, unless it has blocks. */
export function chunkParts(siege, body, options) {
  const { count, offsets, colors, patterns, struts } = rubbleInstances(siege, body, options);
  if (count === 0) return [];
  const size = new Vector3().setScalar(siege.blockSize);
  /** @type {(block: number, shape: Part['shape'], turn: Matrix4) => Part} */
  const partOf = (block, shape, turn) => ({
    shape,
    placement: turn.scale(size).setPosition(offsets[3 * block], offsets[3 * block + 1], offsets[3 * block + 2]),
    color: colors[block],
    pattern: patterns[block],
  });
  const parts = strutParts(struts, siege.blockSize);
  if (count < MANY_BLOCKS) return [...Array.from(colors, (_, block) => partOf(block, BLOCK, new Matrix4())), ...parts];
  const turns = faceTurns();
  const shown = openFacesOf(siege.blocksOf(body)).filter((open) => open !== 0);
  for (const [block, open] of shown.entries())
    for (const [face, turn] of turns.entries())
      if (open & (1 << face)) parts.push(partOf(block, BLOCK_FACE, turn.clone()));
  return parts;
}
