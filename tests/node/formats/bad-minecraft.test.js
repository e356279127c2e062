import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { MangonelError } from 'mangonel';
import { readLevel } from 'mangonel/formats';
import { Int32 } from 'nbtify';
import {
  bedrock,
  box,
  LITTLE,
  legacy,
  litematic,
  nbtFile,
  region,
  row,
  sponge,
  triple,
  vanilla,
} from '../../support/formats/minecraft.js';
import { slowTest } from '../../support/tiers.js';

const BUILD = row('stone', 'minecraft:air', 'oak_planks');
const SPONGE = sponge(BUILD, 2);
const ROOTS = [SPONGE, sponge(BUILD, 3), litematic(region(BUILD)), vanilla(BUILD), legacy(row([1, 0], [5, 1]))];
const PLAIN = await Promise.all([
  ...ROOTS.map((root) => nbtFile(root, { compression: null })),
  nbtFile(bedrock(BUILD), LITTLE),
]);
const bedrockOfSize = (...size) => nbtFile({ ...bedrock(BUILD), size: size.map((side) => new Int32(side)) }, LITTLE);

/** A root with one tag, named "a", of this type and content. */
const raw = (type, ...content) => Buffer.concat([[10, 0, 0, type, 0, 1, 97], ...content, [0]].map(Buffer.from));
const int = (value) => [value >> 24, value >> 16, value >> 8, value];
const megabyteOfZeros = gzipSync(Buffer.alloc(1_000_000));

const REFUSALS = {
  CORRUPT_FILE: {
    'a box with too little data': [nbtFile({ ...SPONGE, ...box([400, 400, 400]) }), /fewer cells/],
    'a legacy box with too little data': [nbtFile({ ...ROOTS[4], ...box([400, 400, 400]) }), /fewer cells/],
    'a region with too little data': [nbtFile(litematic({ ...region(BUILD), Size: triple([9, 9, 9]) })), /fewer cells/],
    'a .mcstructure with too little data': [bedrockOfSize(400, 400, 400), /fewer cells/],
    'a .mcstructure of negative size': [bedrockOfSize(-3, -1, 1), /negative/],
    'an index past the palette': [nbtFile({ ...SPONGE, BlockData: Int8Array.of(0, 9, 0) }), /not in its palette/],
    'an endless varint': [nbtFile({ ...SPONGE, BlockData: new Int8Array(9).fill(-1) }), /not in its palette/],
    'a vast region with no depth': [
      nbtFile(litematic({ ...region(BUILD), Size: triple([0, 2e9, 2e9]) })),
      /no visible blocks/,
    ],
    'only air': [nbtFile(sponge(row('minecraft:air'), 3)), /no visible blocks/],
    'only water': [nbtFile(sponge(row('water'), 3)), /left out/],
    'an array that claims two billion longs': [raw(12, int(2e9)), /cut short/],
    'an array that points back at itself': [raw(7, int(-8)), /negative length/],
    'gzip of nothing': [gzipSync(''), /is empty/],
  },
  UNSUPPORTED_FORMAT: {
    "Bedrock's other data": [nbtFile({ format_version: new Int32(1) }, LITTLE), /Bedrock/],
    'a level.dat': [nbtFile({ Data: { LevelName: 'World' } }), /not a build/],
    'gzipped text': [gzipSync('Dear diary'), /not a level/],
    'gzip three deep': [gzipSync(gzipSync(gzipSync(PLAIN[0]))), /gzipped over and over/],
  },
  LIMIT_EXCEEDED: {
    'a huge box': [nbtFile({ ...SPONGE, ...box([30_000, 30_000, 30_000]) }), /128,000,000 cells/],
    'a huge .mcstructure': [bedrockOfSize(2e9, 2e9, 2e9), /128,000,000 cells/],
    'a huge region': [nbtFile(litematic({ ...region(BUILD), Size: triple([2e9, -2e9, 9]) })), /128,000,000 cells/],
    'nine million blocks': [
      nbtFile({ ...SPONGE, ...box([300, 100, 300]), BlockData: new Int8Array(9e6) }),
      /8,000,000 blocks/,
    ],
    'four gigabytes of zeros': [Buffer.concat(Array(4000).fill(megabyteOfZeros)), /when unpacked/],
    'lists nested too deeply': [raw(9, ...Array(300).fill([9, ...int(1)])), /256 levels/],
    'a million empty compounds': [raw(9, [10, ...int(1e6)], Buffer.alloc(1e6)), /500,000 parts/],
  },
};

for (const [code, cases] of Object.entries(REFUSALS)) {
  for (const [name, [file, message]] of Object.entries(cases)) {
    test(`${name} is refused as ${code}`, async () =>
      assert.rejects(readLevel(await file), { name: 'MangonelError', code, message }));
  }
}

test('a file cut anywhere is said to be cut short, gzipped or not', async () => {
  for (const file of [...PLAIN, gzipSync(PLAIN[0])]) {
    for (let length = 1; length < file.length; length++) {
      await assert.rejects(readLevel(file.subarray(0, length)), { code: 'CORRUPT_FILE', message: /cut short/ });
    }
  }
});

slowTest('with any one byte changed, a file reads or throws a MangonelError', async () => {
  for (const file of PLAIN) {
    for (let at = 0; at < file.length; at++) {
      for (const value of [0, 1, 9, 0x7f, 0xff]) {
        const outcome = await readLevel(file.with(at, value)).catch((error) => error);
        assert.ok(outcome instanceof MangonelError || outcome.blockCount > 0, `${at} = ${value}: ${outcome.stack}`);
      }
    }
  }
});

test('bad options are refused by name', async () => {
  const refusals = [
    [{ hollow: -1 }, /hollow must be/],
    [{ materialOf: {} }, /materialOf must be a function/],
    [{ blocks: new Map() }, /blocks must be an object/],
    [{ blocks: { stone: { material: { mass: 1 } } } }, /blocks.stone.material.maxLoad/],
    [{ blocks: { 'oak*slab': null } }, /only at its ends/],
    [{ hollowed: true }, /no option "hollowed"/],
  ];
  for (const [options, message] of refusals) await assert.rejects(readLevel(PLAIN[0], options), { message });
});
