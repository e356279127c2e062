// Teardown's .vox, Qubicle's .qb and Goxel's .gox.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { BlockMaterials, MangonelError } from 'mangonel';
import { readLevel } from 'mangonel/formats';
import { cellsOf } from '../../support/formats/levels.js';
import { chunk, group, model, packedModel, shape, solid, transform, voxFile } from '../../support/formats/vox.js';
import { goxChunk, goxFile, goxLayer, goxTile, qbFile, tileImage } from '../../support/formats/voxel-editors.js';
import { slowTest } from '../../support/tiers.js';

/** No two sides alike, with runs along x, holes, and all its corners solid. */
const SIZE = [7, 4, 3];
const colorAt = (x, y, z) =>
  x >= SIZE[0] || y >= SIZE[1] || z >= SIZE[2] || (x === 2 && y === z)
    ? undefined
    : 0x102000 * (y + 1) + 16 * z + (x >> 2);
const CELLS = solid(SIZE).filter((cell) => colorAt(...cell) !== undefined);
const expected = (place) => new Map(CELLS.map((cell) => [place(...cell).join(), colorAt(...cell)]));
const read = async (file) => cellsOf(await readLevel(file));

test("Teardown's packed models read as plain ones, beside them, and past 256 cells a side", async () => {
  const voxels = CELLS.map(([x, y, z]) => [x, y, z, 1 + x + 7 * y + 28 * z]);
  const scene = [group(0, [1, 3]), transform(1, 2, { _t: '20 0 0', _r: '17' }), shape(2, 0), shape(3, 1)];
  const other = model([2, 2, 2], solid([2, 2, 2]));
  assert.deepEqual(
    await readLevel(voxFile(packedModel(SIZE, voxels), other, ...scene)),
    await readLevel(voxFile(model(SIZE, voxels), other, ...scene)),
  );
  const { size, blockCount } = await readLevel(voxFile(packedModel([300, 2, 3], solid([300, 2, 3]))));
  assert.deepEqual([size, blockCount], [{ x: 300, y: 3, z: 2 }, 1800]);
});

test('a .qb reads alike in either order of colours, compressed or not, with alpha as a mask or not', async () => {
  for (let bits = 0; bits < 16; bits++) {
    const [bgra, rightHanded, compressed, masked] = [1, 2, 4, 8].map((bit) => Boolean(bits & bit));
    const options = { bgra, rightHanded, compressed, alpha: masked ? 3 : 255 };
    const file = qbFile([{ size: SIZE, position: [-9, 4, -1], colorAt }], options);
    assert.deepEqual(
      await read(file),
      expected((x, y, z) => [x, y, rightHanded ? z : 2 - z]),
      `${bits}`,
    );
  }
});

test("of a .qb's matrices the later wins, and its empty cells erase nothing", async () => {
  const first = { size: [1, 1, 3], colorAt: () => 1 };
  const second = { size: [1, 1, 3], position: [0, 0, 1], colorAt: (_x, _y, z) => (z === 0 ? undefined : 2) };
  const inRow = async (options) => [...(await read(qbFile([first, second], options)))].sort().map(([, color]) => color);
  assert.deepEqual(await inRow(), [1, 1, 2, 2]);
  assert.deepEqual(await inRow({ rightHanded: false }), [2, 2, 1, 1]);
});

test('a .gox has z up, and is not mirrored', async () => {
  const file = goxFile(goxChunk('PREV', Buffer.from('a thumbnail')), goxTile(colorAt), goxLayer([[0, -32, 16, -16]]));
  assert.deepEqual(
    await read(file),
    expected((x, y, z) => [x, z, 3 - y]),
  );
});

test("a .gox's tiles repeat, its later layers win, and hidden and generated ones are left out", async () => {
  const dot = (color) => goxTile((x, y, z) => (x + y + z === 0 ? color : undefined));
  const layers = [
    goxLayer(
      [
        [0, 0, 0, 0],
        [0, 16, 0, 0],
      ],
      { name: 'walls', visible: 1, base_id: 0 },
    ),
    goxLayer([[1, 16, 0, 0]]),
    goxLayer([[1, 0, 0, 64]], { visible: 0 }),
    goxLayer([], { name: 'ball', shape: 'sphere' }),
    goxLayer([], { name: 'twin', base_id: 1 }),
  ];
  const level = await readLevel(goxFile(dot(0), dot(7), ...layers));
  assert.deepEqual(Object.fromEntries(cellsOf(level)), { '0,0,0': 0, '16,0,0': 7 });
  assert.deepEqual(level.skippedLayers, ['ball', 'twin']);
});

const QB = qbFile([{ size: SIZE, colorAt }], { compressed: true });
const GOX = goxFile(goxTile(colorAt), goxLayer([[0, 0, 0, 0]], { name: 'a', visible: 1 }));
const TEARDOWN = voxFile(packedModel(SIZE, CELLS));

test('materialOf serves a .qb and a .gox', async () => {
  const materialOf = (color) => (color >> 20 === 1 ? BlockMaterials.STEEL : null);
  for (const file of [QB, GOX]) {
    const { tags, materials } = await readLevel(file, { materialOf });
    assert.deepEqual([tags.length, materials], [7 * 3 - 1, [BlockMaterials.STEEL]]);
  }
});

/** A compressed .qb of one matrix, with these words after its position. */
const rawQb = (size, ...words) =>
  Buffer.concat([QB.subarray(0, 29), Buffer.from(Int32Array.of(...size, 0, 0, 0, ...words).buffer)]);
const tdcz = (size, zlib) => voxFile(chunk('SIZE', ...size), chunk('TDCZ', ...size, zlib));
const goxOf = (png, placements = 1) => goxFile(goxChunk('BL16', png), goxLayer(Array(placements).fill([0, 0, 0, 0])));
const FULL = tileImage(() => 1);

function withPixels(zlib) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(zlib.length);
  return Buffer.concat([FULL.subarray(0, 33), length, Buffer.from('IDAT'), zlib, Buffer.alloc(4), FULL.subarray(-12)]);
}

const REFUSALS = {
  CORRUPT_FILE: {
    'a packed model with too little data': [tdcz([9, 9, 9], deflateSync(Buffer.alloc(728, 1))), /fewer cells/],
    'a packed model that is not zlib': [tdcz([1, 1, 1], Buffer.from('not packed')), /zlib/],
    'a run past the end of its slice': [rawQb([2, 2, 1], 2, 2e9, -1, 6), /more cells/],
    'an empty .qb': [qbFile([]), /no visible blocks/],
    'a missing tile': [goxFile(goxLayer([[3, 0, 0, 0]])), /lacks tile 3/],
    'a tile of another size': [goxOf(tileImage(() => 1, 32)), /not a PNG of 64/],
    'a tile that unpacks to megabytes': [goxOf(withPixels(deflateSync(Buffer.alloc(9e6)))), /not a PNG of 64/],
    'a tile with too few pixels': [goxOf(withPixels(deflateSync(Buffer.alloc(257)))), /not a PNG of 64/],
  },
  UNSUPPORTED_FORMAT: {
    'a .qbt': [Buffer.from('QB 2\x01\0'), /export it as .qb/],
    zeros: [Buffer.alloc(64), /not a level/],
  },
  LIMIT_EXCEEDED: {
    'a vast packed model': [tdcz([999, 999, 999], deflateSync('')), /128,000,000 cells/],
    'a packed model of nine million blocks': [tdcz([300, 300, 100], deflateSync(Buffer.alloc(9e6, 1))), /8,000,000/],
    'a vast matrix': [rawQb([9999, 9999, 9999]), /128,000,000 cells/],
    'a run of nine million blocks': [rawQb([3000, 3000, 1], 2, 9e6, -1, 6), /8,000,000 blocks/],
    'a tile placed too often': [goxOf(FULL, 31_251), /128,000,000 cells/],
    'tiles of over eight million blocks': [goxOf(FULL, 2000), /8,000,000 blocks/],
    'a tile far away': [goxFile(goxTile(colorAt), goxLayer([[0, 2e9, 0, 0]])), /1,000,000 cells/],
  },
};

for (const [code, cases] of Object.entries(REFUSALS)) {
  for (const [name, [file, message]] of Object.entries(cases)) {
    test(`${name} is refused as ${code}`, () => assert.rejects(readLevel(file), { code, message }));
  }
}

slowTest('cut anywhere, a file is refused; with any one byte changed, it reads or throws a MangonelError', async () => {
  for (const file of [QB, GOX, TEARDOWN]) {
    for (let at = 0; at < file.length; at++) {
      await assert.rejects(readLevel(file.subarray(0, at)), MangonelError);
      const outcome = await readLevel(Buffer.from(file).fill(file[at] ^ 0x81, at, at + 1)).catch((error) => error);
      assert.ok(outcome instanceof MangonelError || outcome.blockCount > 0, `byte ${at}: ${outcome.stack}`);
    }
  }
});
