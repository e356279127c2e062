import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { MangonelError } from 'mangonel';
import { readLevel } from 'mangonel/formats';
import { chunk, group, layer, model, palette, shape, solid, transform, voxFile } from '../../support/formats/vox.js';

const DOT = model([1, 1, 1], [[0, 0, 0, 1]]);
const SCENE = voxFile(
  model([2, 2, 2], solid([2, 2, 2])),
  transform(0, 1),
  group(1, [2]),
  transform(2, 3, { _r: '17', _t: '1 2 3' }),
  shape(3, 0),
  layer(0, { _name: 'walls' }),
  palette([0x123456]),
);

/** A chain of groups, each holding the next `copies` times, that ends in model 0. */
const nested = (depth, copies) => [
  ...Array.from({ length: depth }, (_, id) => group(id, Array(copies).fill(id + 1))),
  shape(depth, 0),
];

const REFUSALS = {
  CORRUPT_FILE: {
    'an empty file': [new Uint8Array(0), /is empty/],
    'a file without blocks': [voxFile(model([4, 4, 4], [])), /no visible blocks/],
    'a file without MAIN': [Buffer.from(SCENE).fill('X', 8, 9), /no MAIN chunk/],
    'a model without a size': [voxFile(chunk('XYZI', 0)), /no size/],
    'a model that claims a billion blocks': [voxFile(chunk('SIZE', 1, 1, 1), chunk('XYZI', 1e9)), /XYZI holds less/],
    'a group that claims a billion children': [voxFile(DOT, chunk('nGRP', 0, 0, 1e9)), /nGRP holds less/],
    'a scene that loops': [voxFile(DOT, transform(0, 1), group(1, [0])), /contains itself/],
    'a missing node': [voxFile(DOT, transform(0, 5)), /lacks node 5/],
    'a missing model': [voxFile(DOT, transform(0, 1), shape(1, 3)), /lacks model 3/],
    'a design that is no object': [voxFile(DOT, chunk('MNGL', Buffer.from('null'))), /MNGL chunk must be/],
    'a design without its material': [voxFile(DOT, chunk('MNGL', Buffer.from('{"palette":[4]}'))), /palette\[0\]/],
    'a flat rotation': [voxFile(DOT, transform(0, 1, { _r: '5' }), shape(1, 0)), /rotation/],
    'a position in words': [voxFile(DOT, transform(0, 1, { _t: '1 two 3' }), shape(1, 0)), /position/],
  },
  UNSUPPORTED_FORMAT: {
    text: [Buffer.from('a shopping list'), /not a level.*\.vox/],
    'a save': [Buffer.from('MNGL....'), /a save or a replay/],
    'a zip': [Buffer.from('PK\x03\x04....'), /zip archive/],
    'a saved web page': [Buffer.from('<!doctype html>'), /web page/],
  },
  LIMIT_EXCEEDED: {
    'a file of over 128 MB': [new Uint8Array(128_000_001), /128,000,000 bytes/],
    'a model placed too often': [
      voxFile(model([20, 20, 20], solid([20, 20, 20])), ...nested(1, 1001)),
      /8,000,000 blocks/,
    ],
    'a scene that doubles sixty times': [voxFile(DOT, ...nested(60, 2)), /500,000 parts/],
    'a scene nested too deeply': [voxFile(DOT, ...nested(256, 1)), /256 levels/],
    'a model far away': [voxFile(DOT, transform(0, 1, { _t: '0 4294967296 0' }), shape(1, 0)), /1,000,000 cells/],
  },
  INVALID_ARGUMENT: {
    'a path': ['castle.vox', /content.*"castle.vox"/],
    nothing: [undefined, /undefined/],
  },
};

for (const [code, cases] of Object.entries(REFUSALS)) {
  for (const [name, [file, message]] of Object.entries(cases)) {
    test(`${name} is refused as ${code}`, () =>
      assert.rejects(readLevel(file), { name: 'MangonelError', code, message }));
  }
}

test('a gzipped .vox reads as a plain one', async () => {
  assert.deepEqual(await readLevel(gzipSync(SCENE)), await readLevel(SCENE));
});

test('a scene at the limit of nesting reads', async () => {
  assert.equal((await readLevel(voxFile(DOT, ...nested(255, 1)))).blockCount, 1);
});

test('a file cut anywhere is said to be cut short', async () => {
  for (let length = 1; length < SCENE.length; length++) {
    await assert.rejects(readLevel(SCENE.subarray(0, length)), { code: 'CORRUPT_FILE', message: /cut short/ });
  }
});

test('with any one byte changed, a file reads or throws a MangonelError', async () => {
  const beforeColors = SCENE.length - 1024;
  for (let at = 0; at < beforeColors; at++) {
    for (const value of [0, 1, 0x7f, 0xff]) {
      const outcome = await readLevel(Buffer.from(SCENE).fill(value, at, at + 1)).catch((error) => error);
      assert.ok(outcome instanceof MangonelError || outcome.blockCount > 0, `byte ${at} = ${value}: ${outcome.stack}`);
    }
  }
});
