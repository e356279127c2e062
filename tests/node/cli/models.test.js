import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { BlockMaterials } from 'mangonel';
import { writeJson } from 'mangonel/formats';
import { piecesOf, readModel, voxelize } from 'mangonel/models';
import { assertRefused, fileOf, mangonel, numberIn, reported } from '../../support/commands.js';
import { temporaryFolder } from '../../support/folders.js';
import { towerFile } from '../../support/formats/vox.js';
import { pictureFile } from '../../support/models/gltf.js';
import { houseFile } from '../../support/models/house.js';
import { QUARTERS_PNG } from '../../support/models/images.js';
import { hut, raised, slab } from '../../support/pieces.js';
import { slowTest } from '../../support/tiers.js';

const { STONE } = BlockMaterials;

test('a JSON level of pieces stands until it is shot at, wherever it is', (context) => {
  const pieces = hut(STONE).map((piece) => ({
    ...raised(piece, 7.5),
    position: raised(piece, 7.5).position.with(0, piece.position[0] - 90),
  }));
  const path = fileOf(context, 'hut.json', writeJson({ pieces, groundY: 7 }));
  const peace = mangonel('siege', path, '--shots=0');
  assert.deepEqual([reported(peace, 'Level'), numberIn(reported(peace, 'Pieces lost'))], ['5 pieces', 0]);
  assert.ok(numberIn(reported(mangonel('siege', path, '--shots=4'), 'Pieces lost')) > 0);
});

test('an assessment names pieces by their places, among blocks too', (context) => {
  const pieces = [0.5, 1.5, 9].map((y) => slab([-0.4, y, -0.4], [0.4, y + 1, 0.4], STONE));
  const report = mangonel('assess', fileOf(context, 'post.json', writeJson({ xyz: [0, 0, 0], pieces })));
  assert.equal(reported(report, 'Nodes'), '4');
  assert.equal(reported(report, 'Unsupported'), '1 node, from piece 2');
  assert.match(report, /3 nodes would fall without \(0, 0, 0\)\n +2 nodes would fall without piece 0/);
});

test('a model is built of pieces, or of blocks, whatever its name', async (context) => {
  const [path, model] = [fileOf(context, 'house', houseFile()), await readModel(houseFile())];
  const { length } = (await piecesOf(model, { height: 9 })).pieces;
  const { blockCount } = await voxelize(model, { blockSize: 0.5 });
  const run = (...args) => JSON.parse(mangonel(...args, path, '--json'));
  const [ofPieces, ofBlocks] = ['--height=9', '--blocks=0.5'].map((option) => run('siege', '--shots=4', option));
  assert.deepEqual([ofPieces.level.pieceCount, ofPieces.loaded.blocks], [length, length]);
  assert.deepEqual([ofBlocks.level.pieceCount, ofBlocks.loaded.blocks], [undefined, blockCount]);
  assert.ok(ofPieces.lost > 0 && ofBlocks.lost > 0);
  assert.deepEqual([run('assess', '--height=9').nodes, run('assess', '--blocks=0.5').nodes], [length, blockCount]);
});

/** A folder with a model in `inner`, and copies of its files both within that and outside it. */
function foldersOf(context) {
  const outer = temporaryFolder(context);
  const inner = join(outer, 'inner');
  mkdirSync(join(inner, 'my data'), { recursive: true });
  for (const folder of [outer, join(inner, 'my data')]) {
    writeFileSync(join(folder, 'a.bin'), pictureFile('a.png').binary);
    writeFileSync(join(folder, 'a.png'), QUARTERS_PNG);
  }
  symlinkSync(outer, join(inner, 'link'));
  function modelWith(bin, image) {
    writeFileSync(join(inner, 'a.gltf'), pictureFile(image).text(bin));
    return join(inner, 'a.gltf');
  }
  return { outer, modelWith };
}

slowTest("a model's files are read from within its folder, and from nowhere else", (context) => {
  const { outer, modelWith } = foldersOf(context);
  assert.doesNotMatch(mangonel('assess', modelWith('my%20data/a.bin', './my data\\a.png')), /Images missing/);
  for (const way of ['..', '%2E%2E', 'link', outer, `file://${outer}`, join(outer, 'inner/my data')]) {
    assertRefused(['assess', modelWith(`${way}/a.bin`, 'my data/a.png')], /a\.bin.*the model's folder/);
  }
  assert.equal(reported(mangonel('assess', modelWith('my data/a.bin', '../a.png')), 'Images missing'), '../a.png');
});

test("a damaged model, and a model's options without one, are refused", (context) => {
  assertRefused(['siege', fileOf(context, 'a.glb', houseFile().subarray(0, 500))], /a\.glb: .*cut short/);
  assertRefused(['siege', fileOf(context, 'a.gltf', '{"asset":{"version":"2.0"},"buffers":7}')], /a\.gltf: /);
  assertRefused(['siege', fileOf(context, 'a.vox', towerFile()), '--height=3'], /--height is for a \.glb/);
  assertRefused(['siege', '--blocks=1'], /--blocks is for a \.glb/);
  assertRefused(['assess', 'a.glb', '--blocks=0'], /--blocks must be metres, from 0\.01/);
});
