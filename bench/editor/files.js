// One castle in every format.
import { gzipSync } from 'node:zlib';
import { writeJson, writeVox } from '../../bindings/formats/index.js';
import { createCastle } from '../../bindings/scenes/index.js';

/** Named through a variable, since the tests' own writers are not typed. */
const WRITERS = '../../tests/support/formats/minecraft.js';
const STATES = ['minecraft:air', 'stone_bricks', 'cobblestone', 'andesite', 'oak_planks', 'bricks'];
const LEGACY_IDS = [0, 98, 4, 1, 5, 45];

/**
 * @param {number} minBlocks
 * @returns {Promise<Record<string, Uint8Array | string>>} By file name.
 */
export async function castleFiles(minBlocks) {
  const { legacy, litematic, nbtFile, region, sponge, vanilla } = await import(WRITERS);
  const level = createCastle({ minBlocks });
  const { size, xyz, tags } = level;
  /** @type {(x: number, y: number, z: number) => number} */
  const placeOf = (x, y, z) => x + size.x * (z + size.z * y);
  /** 0 for air. */
  const kinds = new Uint8Array(size.x * size.y * size.z);
  for (const [i, tag] of tags.entries())
    kinds[placeOf(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2])] = 1 + (tag % (STATES.length - 1));
  /** @param {unknown[]} states */
  const build = (states) => ({
    size: [size.x, size.y, size.z],
    /** @type {(x: number, y: number, z: number) => unknown} */
    stateAt: (x, y, z) => states[kinds[placeOf(x, y, z)]],
  });
  const named = build(STATES);
  const numbered = build(LEGACY_IDS.map((id) => [id, 0]));
  const packed = async (/** @type {object} */ root) => gzipSync(await nbtFile(root, { compression: null }));
  return {
    'castle.vox': writeVox(level),
    'castle.json': writeJson(level),
    'castle.schem': await packed(sponge(named, 3)),
    'castle.litematic': await packed(litematic(region(named))),
    'castle.schematic': await packed(legacy(numbered)),
    'castle.nbt': await packed(vanilla(named, { listsAir: false })),
  };
}
