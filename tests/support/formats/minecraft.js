// Writes Minecraft's formats with nbtify's writer, for tests that need a file of their own. A build is
// `{ size: [x, y, z], stateAt(x, y, z) }`.
import { Int16, Int32, write } from 'nbtify';

export const nbtFile = (root, options) =>
  write(root, { rootName: '', endian: 'big', compression: 'gzip', bedrockLevel: false, ...options });

/** The cell at a place in the order of the dense formats. */
const cellAt = ([width, , length], i) => [i % width, Math.floor(i / (width * length)), Math.floor(i / width) % length];

function statesIn({ size, stateAt }) {
  const states = [];
  for (let y = 0; y < size[1]; y++) {
    for (let z = 0; z < size[2]; z++) for (let x = 0; x < size[0]; x++) states.push(stateAt(x, y, z));
  }
  return states;
}

/** Its cells as [x, y, z, state]. */
export const cellsIn = (build) => statesIn(build).map((state, i) => [...cellAt(build.size, i), state]);

/** Its distinct states, with air last if at all, and each cell's place among them. */
function palettize(build) {
  const states = statesIn(build);
  const palette = [...new Set(states)].sort((a, b) => (a === 'minecraft:air') - (b === 'minecraft:air'));
  const places = new Map(palette.map((state, i) => [state, i]));
  return { palette, indices: states.map((state) => places.get(state)) };
}

export const box = ([x, y, z]) => ({ Width: new Int16(x), Height: new Int16(y), Length: new Int16(z) });
export const triple = ([x, y, z]) => ({ x: new Int32(x), y: new Int32(y), z: new Int32(z) });
const ints = (values) => values.map((value) => new Int32(value));
const stateTags = (palette) => palette.map((state) => ({ Name: state.split('[')[0] }));
const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);

export function sponge(build, version) {
  const { palette, indices } = palettize(build);
  const Palette = Object.fromEntries(palette.map((state, i) => [state, new Int32(i)]));
  const Data = new Int8Array(palette.length <= 128 ? indices : indices.flatMap(varint));
  const head = { ...box(build.size), Offset: Int32Array.of(-5, 60, 7) };
  if (version === 3) return { Schematic: { ...head, Version: new Int32(3), Blocks: { Palette, Data } } };
  return { ...head, ...(version === 2 && { Version: new Int32(2) }), Palette, BlockData: Data };
}

/** A region whose lowest cell is `corner`. With `backwards`, it is given by its highest cell and a negative size. */
export function region(build, { corner = [0, 0, 0], backwards = false } = {}) {
  const { palette, indices } = palettize(build);
  const bits = Math.max(2, Math.ceil(Math.log2(palette.length)));
  // Read as longs on a little-endian machine, the first byte is the lowest.
  const bytes = new Uint8Array(8 * Math.ceil((bits * indices.length) / 64));
  for (let bit = 0; bit < bits * indices.length; bit++) {
    bytes[bit >> 3] |= ((indices[Math.floor(bit / bits)] >> (bit % bits)) & 1) << (bit & 7);
  }
  return {
    Position: triple(corner.map((least, axis) => (backwards ? least + build.size[axis] - 1 : least))),
    Size: triple(build.size.map((side) => (backwards ? -side : side))),
    BlockStatePalette: stateTags(palette),
    BlockStates: new BigInt64Array(bytes.buffer),
    Entities: [],
  };
}

export const litematic = (...regions) => ({ Version: new Int32(6), Regions: { ...regions } });

export function vanilla(build, { listsAir = true } = {}) {
  const { palette, indices } = palettize(build);
  const blocks = [];
  indices.forEach((index, i) => {
    if (!listsAir && palette[index] === 'minecraft:air') return;
    blocks.push({ pos: ints(cellAt(build.size, i)), state: new Int32(index) });
  });
  blocks[0] = { nbt: { pos: 'not this one', Items: [{ id: 'minecraft:apple' }] }, ...blocks[0] };
  return { size: ints(build.size), entities: [], blocks, palette: stateTags(palette) };
}

/** Here a state is [id, variant]. */
export function legacy(build) {
  const states = statesIn(build);
  const [Blocks, Data] = [0, 1].map((part) => new Int8Array(states.map((state) => state[part])));
  return { ...box(build.size), Materials: 'Alpha', Blocks, Data };
}

/** A row of blocks along x. */
export const row = (...states) => ({ size: [states.length, 1, 1], stateAt: (x) => states[x] });

/** A state's name, and its properties as an object. */
export function parseState(state) {
  const [name, pairs] = state.split(/[[\]]/);
  return [name, Object.fromEntries(pairs ? pairs.split(',').map((pair) => pair.split('=')) : [])];
}

/** Bedrock's structure, with water in every cell of its second layer. With `listsAir` false, air is -1. */
export function bedrock(build, { listsAir = true } = {}) {
  const palette = [...palettize(build).palette, 'minecraft:water'];
  const indices = cellsIn(build)
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])
    .map(([, , , state]) => (!listsAir && state === 'minecraft:air' ? -1 : palette.indexOf(state)));
  const block_palette = palette
    .map(parseState)
    .map(([name, states]) => ({ name, states, version: new Int32(0x01120a01) }));
  const block_position_data = listsAir ? {} : { 0: { block_entity_data: { id: 'Chest' } } };
  return {
    format_version: new Int32(1),
    size: ints(build.size),
    structure: {
      block_indices: [ints(indices), ints(indices.map(() => palette.length - 1))],
      entities: [],
      palette: { default: { block_palette, block_position_data } },
    },
    structure_world_origin: ints([-5, 60, 7]),
  };
}

/** Options of `nbtFile` for what `bedrock` gives. */
export const LITTLE = { endian: 'little', compression: null };
