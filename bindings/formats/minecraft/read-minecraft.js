/** @import { Level } from '../level.js' */
/** @import { BlockTable } from './block-table.js' */
/** @import { Schematic } from './grid.js' */
/** @import { Compound } from './nbt.js' */
import { noBlocks, unsupported } from '../faults.js';
import { levelOf } from '../level.js';
import { checkLimit, LIMITS } from '../limits.js';
import { applyStyles } from '../styles.js';
import { kindOf } from './block-table.js';
import { notInPalette } from './grid.js';
import { readLegacy } from './legacy.js';
import { readLitematic } from './litematic.js';
import { isCompound, parseNbt } from './nbt.js';
import { readSponge } from './sponge.js';
import { readVanilla } from './vanilla.js';

const AIR_NAMES = ['air', 'cave_air', 'void_air', 'structure_void'];
const AIR = -1;
const MISSING = -2;
/** More blocks than this are counted before there is room for them. */
const TRUSTED_BLOCKS = 500_000;

/**
 * @param {Uint8Array} bytes Unpacked NBT.
 * @param {BlockTable} [table] The user's.
 * @returns {Promise<Level>}
 */
export async function readMinecraft(bytes, table = {}) {
  const schematic = schematicIn(await parseNbt(bytes));
  const { names, nameOfState } = distinctNames(schematic.palette);
  let blocks = collect(schematic, nameOfState, TRUSTED_BLOCKS);
  if (blocks.count === 0) throw noBlocks();
  if (blocks.count > TRUSTED_BLOCKS) blocks = collect(schematic, nameOfState, blocks.count);

  const level = levelOf(blocks.xyz, blocks.nameOfBlock.subarray(0, blocks.count));
  const nameIndices = new Uint16Array(level.tags);
  const kinds = names.map((name) => kindOf(name, table));
  return applyStyles({ ...level, names, nameIndices }, nameIndices, kinds);
}

/**
 * Counts the blocks, and keeps as many as there is room for.
 * @param {Schematic} schematic
 * @param {Int32Array} nameOfState
 * @param {number} room
 */
function collect({ pourInto }, nameOfState, room) {
  const xyz = new Int32Array(3 * room);
  const nameOfBlock = new Uint32Array(room);
  let count = 0;
  pourInto({
    isAir: Uint8Array.from(nameOfState, (name) => Number(name === AIR)),
    add(x, y, z, state) {
      if (!(nameOfState[state] >= 0)) throw notInPalette();
      if (count < room) {
        xyz[3 * count] = x;
        xyz[3 * count + 1] = y;
        xyz[3 * count + 2] = z;
        nameOfBlock[count] = nameOfState[state];
      }
      checkLimit(LIMITS.blocks, ++count);
    },
  });
  return { count, xyz, nameOfBlock };
}

/** @type {(file: Compound) => Schematic} */
function schematicIn(file) {
  const root = isCompound(file.Schematic) ? file.Schematic : file;
  if ('Regions' in root) return readLitematic(root);
  if ('size' in root && 'blocks' in root) return readVanilla(root);
  if ('Palette' in root || isCompound(root.Blocks)) return readSponge(root);
  if ('Materials' in root || 'Blocks' in root) return readLegacy(root);
  // Version 3 of Sponge's format may hold only biomes or entities.
  if ('Width' in root) throw noBlocks();
  throw unsupported("Minecraft data but not a build, such as a world's level.dat");
}

/**
 * Many states share a name: `minecraft:oak_stairs[facing=east]` is `oak_stairs`.
 * @param {Schematic['palette']} palette
 */
function distinctNames(palette) {
  /** @type {Map<string, number>} */
  const places = new Map();
  const nameOfState = Int32Array.from(palette, (state) => {
    if (state === undefined) return MISSING;
    const name = state.split('[', 1)[0].replace(/^minecraft:/, '');
    if (AIR_NAMES.includes(name)) return AIR;
    if (!places.has(name)) places.set(name, places.size);
    checkLimit(LIMITS.kinds, places.size);
    return places.get(name) ?? MISSING;
  });
  return { names: [...places.keys()], nameOfState };
}
