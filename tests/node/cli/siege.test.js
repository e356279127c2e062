import assert from 'node:assert/strict';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRefused, fileOf, mangonel, numberIn, reported } from '../../support/commands.js';
import { temporaryFolder } from '../../support/folders.js';
import { nbtFile, row, sponge } from '../../support/formats/minecraft.js';
import { model, solid, towerFile, voxFile } from '../../support/formats/vox.js';
import { levelPath, needsLevels, PROJECT } from '../../support/needs.js';
import { slowTest } from '../../support/tiers.js';

slowTest('a siege of the castle breaks blocks, and its hash depends on the seed alone', () => {
  const [first, second, reseeded] = ['1', '1', '2'].map((seed) => mangonel('siege', '--shots', '4', '--seed', seed));
  assert.ok(numberIn(reported(first, 'Loaded')) >= 5000);
  assert.ok(numberIn(reported(first, 'Blocks lost')) > 0);
  assert.match(reported(first, 'Grade'), /^[SABCF] /);
  assert.ok(Number.parseFloat(reported(first, 'Time per tick')) > 0);
  assert.match(reported(first, 'Hash'), /^[0-9a-f]{16}$/);
  assert.equal(reported(second, 'Hash'), reported(first, 'Hash'));
  assert.notEqual(reported(reseeded, 'Hash'), reported(first, 'Hash'));
});

test('a file is read whatever its name, and loses nothing unless it is shot at', (context) => {
  const path = fileOf(context, 'my tower; $(1).txt', towerFile());
  const peace = mangonel('siege', path, '--shots=0');
  assert.equal(reported(peace, 'Level'), '108 blocks, 3 × 12 × 3');
  assert.doesNotMatch(peace, /Unbalanced/);
  assert.equal(numberIn(reported(peace, 'Blocks lost')), 0);
  assert.ok(numberIn(reported(mangonel('siege', path), 'Blocks lost')) > 0);
});

test('a level that is out of balance is reported, and held', (context) => {
  const arm = [1, 2, 3, 4, 5].map((x) => [x, 0, 2, 1]);
  const gallows = fileOf(context, 'gallows.vox', voxFile(model([6, 1, 3], [...solid([1, 1, 3]), ...arm])));
  const report = mangonel('siege', gallows, '--shots=0');
  assert.equal(numberIn(reported(report, 'Unbalanced')), 8);
  assert.equal(numberIn(reported(report, 'Blocks lost')), 0);
});

test('--join-loose holds up what touches along an edge, in a siege and in an assessment', (context) => {
  const stairs = fileOf(
    context,
    'stairs.vox',
    voxFile(
      model(
        [3, 1, 3],
        [0, 1, 2].map((step) => [step, 0, step, 1]),
      ),
    ),
  );
  assert.match(reported(mangonel('siege', stairs, '--shots=0'), 'Loaded'), /^1 block \(2 hung/);
  const joined = mangonel('siege', stairs, '--shots=0', '--join-loose');
  assert.match(reported(joined, 'Loaded'), /^3 blocks \(0 hung/);
  assert.equal(reported(joined, 'Weak joins'), '2');
  const unsupported = (...options) => JSON.parse(mangonel('assess', stairs, '--json', ...options)).unsupported;
  assert.deepEqual([unsupported(), unsupported('--join-loose')], [2, 0]);
});

slowTest("a level's own model is used unless another is asked for", () => {
  const hash = (...options) =>
    reported(mangonel('siege', join(PROJECT, 'tests/fixtures/level-2.json'), '--shots=0', ...options), 'Hash');
  assert.equal(hash(), hash('--model=elastic'));
  assert.notEqual(hash(), hash('--model=flow'));
});

test('a real level is besieged without its loose blocks', needsLevels, () => {
  const report = mangonel('siege', levelPath('obj_house6.vox'), '--shots', '2');
  assert.match(reported(report, 'Loaded'), /^41,424 blocks \(4 hung/);
});

test('a bad file gets one plain line and exit status 2', (context) => {
  assertRefused(['siege', fileOf(context, 'empty.vox', '')], /empty\.vox: The file is empty/);
  assertRefused(['siege', fileOf(context, 'cut.vox', towerFile().subarray(0, 100))], /cut short/);
  const blank = '{ "format": "mangonel-level", "version": 1, "materials": [], "groups": [] }';
  assertRefused(['siege', fileOf(context, 'blank.json', blank)], /blank\.json: .*no visible blocks/);
  assertRefused(['siege', fileOf(context, 'notes.vox', 'Dear diary')], /not a level/);
  assertRefused(['siege', temporaryFolder(context)], /Cannot read .*directory/);
  assertRefused(['siege', 'no\x1b[2J\nwhere.vox'], /Cannot read no\?\[2J\?where\.vox: no such file/);
  const huge = fileOf(context, 'huge.vox', 'VOX ');
  truncateSync(huge, 3e9);
  assertRefused(['siege', huge], /too large/);
});

test('bad arguments are named', () => {
  assertRefused(['sige'], /no command "sige"/);
  assertRefused(['siege', '--shot', '3'], /no option --shot\b/);
  assertRefused(['siege', 'a.vox', 'b.vox'], /did not expect "b.vox"/);
  assertRefused(['demo', 'now'], /did not expect "now"/);
  for (const value of [['1.5'], ['-1'], ['10001'], []])
    assertRefused(['siege', '--shots', ...value], /--shots must be/);
});

test('help and version', () => {
  assert.match(mangonel(), /siege .*\n(.*\n)*.*demo /);
  assert.equal(mangonel('--help'), mangonel());
  assert.match(mangonel('siege', '--help'), /--shots N/);
  assert.match(mangonel('demo', '-h'), /NO_COLOR/);
  assert.equal(mangonel('--version').trim(), JSON.parse(readFileSync(join(PROJECT, 'package.json'))).version);
});

test('a schematic is besieged, and the names in it stay text', async (context) => {
  const file = fileOf(context, 'wall.schem', await nbtFile(sponge(row('stone', 'a\x1bc', 'torch', 'torch'), 2)));
  const report = mangonel('siege', file, '--shots', '3');
  assert.equal(reported(report, 'Left out'), '2 blocks (torch)');
  assert.equal(reported(report, 'Taken as stone'), '1 blocks (a?c)');
  assert.match(reported(report, 'Loaded'), /^2 blocks/);
});
