import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { BlockMaterials } from 'mangonel';
import { readLevel } from 'mangonel/formats';
import { Int16 } from 'nbtify';
import { KEEP_ALL, namesOf } from '../../support/formats/levels.js';
import {
  bedrock,
  cellsIn,
  LITTLE,
  legacy,
  litematic,
  nbtFile,
  region,
  row,
  sponge,
  vanilla,
} from '../../support/formats/minecraft.js';
import { slowTest } from '../../support/tiers.js';

const { STONE, TIMBER, STEEL, GLASS, EARTH, BRICK } = BlockMaterials;
const AIR = 'minecraft:air';

const read = async (root, options) => readLevel(await nbtFile(root), options);
const namesIn = async (root) => [...namesOf(await read(root, KEEP_ALL)).values()];

/** No two sides alike, with an empty layer below and so many kinds of block. */
const jumble = (kinds) => ({
  size: [9, 8, 11],
  stateAt: (x, y, z) =>
    y === 0 || (x + y * z) % 7 === 3 ? AIR : `minecraft:kind_${(x + 9 * z + 99 * y) % kinds}[facing=east]`,
});

const withPalette = (build, entryOf) => ({ ...vanilla(build), palette: vanilla(build).palette.map(entryOf) });

const FORMATS = {
  'Sponge 1': (build) => sponge(build, 1),
  'Sponge 2': (build) => sponge(build, 2),
  'Sponge 3': (build) => sponge(build, 3),
  'Sponge 3 without its wrapper': (build) => sponge(build, 3).Schematic,
  Litematica: (build) => litematic(region(build, { corner: [-4, 70, 3] })),
  'Litematica with a negative size': (build) => litematic(region(build, { backwards: true })),
  'a vanilla structure': vanilla,
  'a vanilla structure that lists no air': (build) => vanilla(build, { listsAir: false }),
  'a vanilla structure with variants'(build) {
    const { palette, ...rest } = vanilla(build);
    return { ...rest, palettes: [palette, palette.toReversed()] };
  },
  'a structure of 26.3, with id for Name': (build) => withPalette(build, ({ Name }) => ({ id: Name, properties: {} })),
  'a structure of 26.3, with bare names': (build) => withPalette(build, ({ Name }) => Name),
  'a structure of 26.3, with a mixed palette': (build) =>
    withPalette(build, ({ Name }, i) => (i % 2 ? { '': Name } : { id: Name, properties: { axis: 'y' } })),
  'Litematica with a palette of 26.3'(build) {
    const { BlockStatePalette, ...rest } = region(build);
    return litematic({ ...rest, BlockStatePalette: BlockStatePalette.map(({ Name }) => ({ id: Name })) });
  },
  'a .mcstructure': bedrock,
  'a .mcstructure that lists no air': (build) => bedrock(build, { listsAir: false }),
};

for (const [name, rootOf] of Object.entries(FORMATS)) {
  test(`${name} gives every cell, at any width of index, gzipped or not`, async () => {
    for (const kinds of [1, 3, 4, 20, 300]) {
      const solid = cellsIn(jumble(kinds)).filter((cell) => cell[3] !== AIR);
      const expected = new Map(solid.map(([x, y, z, state]) => [`${x},${y - 1},${z}`, state.match(/kind_\d+/)[0]]));
      const plain = await nbtFile(rootOf(jumble(kinds)), /mcstructure/.test(name) ? LITTLE : { compression: null });
      const before = plain.slice();
      for (const file of [plain, gzipSync(plain), gzipSync(gzipSync(plain))]) {
        const level = await readLevel(file);
        assert.deepEqual([level.size, level.blockCount], [{ x: 9, y: 7, z: 11 }, solid.length]);
        assert.deepEqual(namesOf(level), expected);
      }
      assert.deepEqual(plain, before);
    }
  });
}

test("where regions overlap, the later one's blocks win and its air does not", async () => {
  const regions = [region(row('stone', 'stone', 'stone')), region(row(AIR, 'glass', 'dirt'), { corner: [1, 0, 0] })];
  assert.deepEqual(await namesIn(litematic(...regions)), ['stone', 'stone', 'glass', 'dirt']);
});

test('a side of over 32,767 cells is not negative', async () => {
  const level = await read(sponge({ size: [40_000, 1, 1], stateAt: () => 'stone' }, 2));
  assert.deepEqual(level.size, { x: 40_000, y: 1, z: 1 });
});

test('legacy ids and variants get their names, above 127 too', async () => {
  const root = legacy(row([35, 14], [0, 0], [17, 6], [126, 9], [251, 3], [98, 9], [253, 2]));
  const names = ['red_wool', 'birch_log', 'spruce_slab', 'light_blue_concrete', 'mossy_stone_bricks', '253:2'];
  assert.deepEqual(await namesIn(root), names);
});

test("AddBlocks follows its writer's order, and SchematicaMapping names a mod's ids", async () => {
  const root = { ...legacy(row([1, 0], [1, 0], [0, 0])), AddBlocks: Int8Array.of(0x20, 0x91) };
  assert.deepEqual(await namesIn(root), ['513:0', 'stone', '2304:0']);
  assert.deepEqual(await namesIn({ ...root, WEOffsetX: new Int16(0) }), ['stone', '513:0', '256:0']);
  const SchematicaMapping = { 'mod:marble': new Int16(513), 'minecraft:stone': new Int16(1) };
  assert.deepEqual(await namesIn({ ...root, SchematicaMapping }), ['mod:marble', 'stone', '2304:0']);
});

test("Schematica's Add is a byte for each cell, and AddBlocks wins over it", async () => {
  const root = { ...legacy(row([1, 0], [1, 0], [0, 0], [0, 0], [5, 1])), Add: Int8Array.of(2, 0, 0, 200, 0) };
  assert.deepEqual(await namesIn(root), ['513:0', 'stone', '51200:0', 'spruce_planks']);
  assert.deepEqual(await namesIn({ ...root, AddBlocks: new Int8Array(3) }), ['stone', 'stone', 'spruce_planks']);
});

test('Classic has wool from 21 to 36, no variants, and no ids past 49', async () => {
  const ids = Array.from({ length: 16 }, (_, i) => 21 + i);
  const names = await namesIn({
    ...legacy(row(...[5, 20, ...ids, 37, 49, 57].map((id) => [id, 1]))),
    Materials: 'Classic',
  });
  assert.deepEqual(names.toSpliced(2, 16), ['oak_planks', 'glass', 'dandelion', 'obsidian', '57:0']);
  assert.ok(names.slice(2, 18).every((name) => name.endsWith('_wool')));
  assert.deepEqual([names[2], names[9], names[17]], ['red_wool', 'blue_wool', 'white_wool']);
});

test('stray bytes after a whole gzip stream are ignored, but only if its checksum is right', async () => {
  const plain = await nbtFile(sponge(jumble(300), 2), { compression: null });
  const expected = await readLevel(plain);
  const padded = Buffer.concat([plain, Buffer.alloc(40_000)]);
  const twoStreams = Buffer.concat([gzipSync(plain.subarray(0, 99)), gzipSync(plain.subarray(99))]);
  for (const file of [gzipSync(plain), gzipSync(padded, { level: 0 }), twoStreams]) {
    for (const stray of ['\n', '\0\0\0\0\0', 'signed by a forum', 'x'.repeat(50_000), file.subarray(-5)]) {
      const longer = Buffer.concat([file, Buffer.from(stray)]);
      assert.deepEqual(await readLevel(longer), expected);
      longer[file.length - 8] ^= 1;
      await assert.rejects(readLevel(longer), { code: 'CORRUPT_FILE' });
    }
  }
});

test('blocks get the material that their name says, and look-alikes of decoration stay', async () => {
  const expected = {
    oak_stairs: TIMBER,
    stone_brick_slab: STONE,
    brick_wall: BRICK,
    iron_bars: STEEL,
    iron_ore: STONE,
    glass_pane: GLASS,
    light_blue_stained_glass: GLASS,
    grass_block: EARTH,
    sea_lantern: GLASS,
    jack_o_lantern: EARTH,
    bedrock: STEEL,
    redstone_block: STONE,
    snow_block: EARTH,
    'spruce_fence[waterlogged=true]': TIMBER,
    'mod:maple_planks': TIMBER,
  };
  const level = await read(sponge(row(...Object.keys(expected)), 2));
  assert.deepEqual([level.leftOut, level.unknown], [[], []]);
  assert.deepEqual(
    Array.from(level.materialIndices, (i) => level.materials[i]),
    Object.values(expected),
  );
});

test('a dyed block has the colour of its dye', async () => {
  const { tags } = await read(sponge(row('red_wool', 'lime_concrete', 'blue_stained_glass'), 2));
  const strongest = (tag) => [16, 8, 0].sort((a, b) => ((tag >> b) & 255) - ((tag >> a) & 255))[0];
  assert.deepEqual(Array.from(tags, strongest), [16, 8, 0]);
});

test('fluids and decoration count, but are left out, and strange names are kept and reported', async () => {
  const states = ['wall_torch', 'stone', 'water', 'water', 'cave_air', 'constructor', '<b>x', 'oak_leaves', 'void_air'];
  const level = await read(sponge(row(...states), 2));
  assert.deepEqual([level.size.x, level.blockCount], [8, 7]);
  assert.deepEqual(Object.fromEntries(namesOf(level)), { '1,0,0': 'stone', '5,0,0': 'constructor', '6,0,0': '<b>x' });
  const text = (tallies) => tallies.map(({ name, count }) => `${count} ${name}`).join();
  assert.equal(text(level.leftOut), '2 water,1 wall_torch,1 oak_leaves');
  assert.equal(text(level.unknown), '1 constructor,1 <b>x');
});

test("a user's table wins over the built-in one, a name over a pattern, and a field at a time", async () => {
  const foam = { mass: 0.1, maxLoad: 5 };
  const blocks = { '*_leaves': { material: foam, color: 1 }, birch_leaves: null, oak_log: { color: 2 }, 'mod:*': {} };
  const level = await read(sponge(row('oak_leaves', 'birch_leaves', 'oak_log', 'mod:thing'), 2), { blocks });
  assert.deepEqual([...namesOf(level).values()], ['oak_leaves', 'oak_log', 'mod:thing']);
  assert.deepEqual([...level.tags.subarray(0, 2), ...level.materials, level.unknown], [1, 2, foam, TIMBER, STONE, []]);
});

slowTest('four million blocks read', async () => {
  const root = { ...sponge(row('stone'), 2), Width: new Int16(200), Height: new Int16(100), Length: new Int16(200) };
  const level = await read({ ...root, BlockData: new Int8Array(4_000_000) });
  assert.deepEqual([level.blockCount, ...level.xyz.subarray(-3)], [4_000_000, 199, 99, 199]);
});
