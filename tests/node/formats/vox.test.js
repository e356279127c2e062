import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLevel } from 'mangonel/formats';
import { Matrix4, Vector3 } from 'three';
import { VOXLoader } from 'three/addons/loaders/VOXLoader.js';
import { cellsOf } from '../../support/formats/levels.js';
import {
  chunk,
  group,
  layer,
  model,
  palette,
  shape,
  towerFile,
  transform,
  voxFile,
} from '../../support/formats/vox.js';

const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];
const COLORS = palette([RED, GREEN, BLUE, WHITE]);
const dot = (colorIndex) => model([1, 1, 1], [[0, 0, 0, colorIndex]]);
const read = async (...chunks) => Object.fromEntries(cellsOf(await readLevel(voxFile(...chunks, COLORS))));

test('z up becomes y up without mirroring, in a tight box from (0, 0, 0)', async () => {
  const axes = model(
    [9, 9, 9],
    [
      [2, 2, 2, 4],
      [3, 2, 2, 1],
      [2, 4, 2, 2],
      [2, 2, 5, 3],
    ],
  );
  assert.deepEqual(await read(axes), { '0,0,2': WHITE, '1,0,2': RED, '0,0,0': GREEN, '0,3,2': BLUE });
  assert.deepEqual((await readLevel(voxFile(axes))).size, { x: 2, y: 4, z: 3 });
});

test("the default palette is that of three's VOXLoader", async () => {
  const file = voxFile(
    model(
      [255, 1, 1],
      Array.from({ length: 255 }, (_, x) => [x, 0, 0, x + 1]),
    ),
  );
  const abgr = new VOXLoader().parse(new Uint8Array(file).buffer).chunks[0].palette.slice(1);
  const rgb = abgr.map((color) => ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff));
  assert.deepEqual([...(await readLevel(file)).tags], rgb);
});

function matrixOf(bits, translation) {
  const columns = [bits & 3, (bits >> 2) & 3];
  columns.push([0, 1, 2].find((column) => !columns.includes(column)));
  const rows = columns.map((column, row) => [0, 0, 0, translation[row]].with(column, bits & (16 << row) ? -1 : 1));
  return new Matrix4().set(...rows.flat(), 0, 0, 0, 1);
}

test('all 48 turns and mirrors, nested, agree with matrix arithmetic', async () => {
  const rotations = [1, 2, 4, 6, 8, 9].flatMap((axes) => Array.from({ length: 8 }, (_, signs) => axes | (signs << 4)));
  const voxel = [2, 0, 4];
  for (const [i, outer] of rotations.entries()) {
    const inner = rotations[(7 * i + 5) % rotations.length];
    const world = matrixOf(outer, [300, -20, 7]).multiply(matrixOf(inner, [-4, 9, 2]));
    const { x, y, z } = new Vector3(...voxel)
      .addScalar(0.5)
      .sub(new Vector3(1, 2, 2))
      .applyMatrix4(world)
      .floor();
    // A second model, at a known cell below and before the first, fixes where the level starts.
    const cells = await read(
      model([3, 4, 5], [[...voxel, 1]]),
      dot(2),
      transform(0, 1),
      group(1, [2, 6]),
      transform(2, 3, { _r: `${outer}`, _t: '300 -20 7' }),
      group(3, [4]),
      transform(4, 5, { _r: `${inner}`, _t: '-4 9 2' }),
      shape(5, 0),
      transform(6, 7, { _t: '-50 50 -50' }),
      shape(7, 1),
    );
    assert.deepEqual(cells, { '0,0,0': GREEN, [[x + 50, z + 50, 50 - y]]: RED }, `rotations ${outer} and ${inner}`);
  }
});

test('shapes are reused, and where they overlap the later one wins', async () => {
  const cells = await read(
    dot(1),
    dot(2),
    transform(0, 1),
    group(1, [2, 3, 4]),
    transform(2, 5),
    transform(3, 5, { _t: '2 0 0' }),
    transform(4, 6),
    shape(5, 0),
    shape(6, 1),
  );
  assert.deepEqual(cells, { '0,0,0': GREEN, '2,0,0': RED });
});

test('hidden nodes and layers are left out', async () => {
  const cells = await read(
    dot(1),
    transform(0, 1),
    group(1, [2, 3, 4, 5]),
    shape(9, 0),
    transform(2, 9, {}, { layer: 0, _hidden: '0' }),
    transform(3, 9, { _t: '1 0 0' }, { _hidden: '1' }),
    transform(4, 9, { _t: '2 0 0' }, { layer: 1 }),
    transform(5, 6, { _t: '3 0 0' }),
    group(6, [9], { _hidden: '1' }),
    layer(0, { _name: 'shown' }),
    layer(1, { _hidden: '1' }),
  );
  assert.deepEqual(cells, { '0,0,0': RED });
});

test('an animation gives its first frame', async () => {
  assert.deepEqual(await read(chunk('PACK', 2), dot(1), dot(2)), { '0,0,0': RED });
  assert.deepEqual(await read(dot(1), dot(2), transform(0, 1), shape(1, 1, 0)), { '0,0,0': GREEN });
});

test("other writers' habits read like a clean file", async () => {
  const clean = await readLevel(voxFile(dot(3), COLORS));
  const streamed = voxFile(dot(3), COLORS).fill(0, 16, 20);
  const version200 = voxFile(dot(3), COLORS).fill(200, 4, 5);
  const variants = {
    streamed,
    version200,
    paletteFirst: voxFile(COLORS, dot(3)),
    padded: Buffer.concat([voxFile(dot(3), COLORS), Buffer.alloc(7)]),
    unknownChunks: voxFile(chunk('NOTE', 1, 2), dot(3), chunk('IMAP', Buffer.alloc(256, 9)), COLORS),
    repeatedAndEmptyVoxels: voxFile(
      model(
        [2, 1, 1],
        [
          [0, 0, 0, 1],
          [0, 0, 0, 3],
          [1, 0, 0, 0],
        ],
      ),
      COLORS,
    ),
    looseSpacing: voxFile(dot(3), transform(0, 1, { _t: ' 1  2 3 ' }), shape(1, 0), COLORS),
  };
  for (const [name, file] of Object.entries(variants)) assert.deepEqual(await readLevel(file), clean, name);
});

test('bytes are taken as an ArrayBuffer, a view into a larger buffer or a Blob, and left unchanged', async () => {
  const file = towerFile();
  const expected = await readLevel(file);
  const inside = new DataView(Uint8Array.of(1, ...file, 2).buffer, 1, file.length);
  for (const form of [new Uint8Array(file).buffer, inside, new Blob([file])]) {
    assert.deepEqual(await readLevel(form), expected);
  }
  assert.deepEqual([expected.blockCount, file], [108, towerFile()]);
});

test("a short palette has its own colours, and the default palette's after them", async () => {
  const dots = model(
    [3, 1, 1],
    [
      [0, 0, 0, 1],
      [1, 0, 0, 2],
      [2, 0, 0, 255],
    ],
  );
  const level = await readLevel(voxFile(dots, chunk('RGBA', Buffer.of(0x12, 0x34, 0x56, 255))));
  assert.deepEqual([...level.tags], [0x123456, 0xffffcc, 0x111111]);
});
