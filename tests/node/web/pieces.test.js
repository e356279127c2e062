// Levels with pieces, on the siege page and in the builder.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init } from 'mangonel';
import { engineFrom, readLevel } from 'mangonel/formats';
import { Matrix4, Vector3 } from 'three';
import { loadDesign, openDesign } from '../../../web/common/designs.js';
import { Effects } from '../../../web/siege/drawing/effects.js';
import { StressMarks } from '../../../web/siege/drawing/stress-marks.js';
import { Battle } from '../../../web/siege/rules/battle.js';
import { Game } from '../../../web/siege/rules/game.js';
import { settingOfFile } from '../../../web/siege/rules/imports.js';
import { readRecord, writeRecord } from '../../../web/siege/rules/record.js';
import { houseLevel, PIECE_COUNT, POST } from '../../support/models/house-level.js';
import { engineOf, slab } from '../../support/pieces.js';

await init();

const FROM = { x: 4, y: -0.5, z: -25 };
const settingOf = async (fields) => settingOfFile('house', await readLevel(houseLevel(fields))).setting;
const nameOf = ({ x, y, z }) => ({ x, y, z });

test('the builder opens pieces in a level, a save or a link', async () => {
  const save = engineFrom(await readLevel(houseLevel(POST))).save();
  for (const bytes of [houseLevel(), houseLevel(POST), save])
    assert.equal((await openDesign(new Blob([bytes]))).engine.getPieces().length, PIECE_COUNT);
  assert.equal((await loadDesign(save)).engine.getPieces().length, PIECE_COUNT);
});

test('each tool works on the piece that it is pointed at, and the record of that plays the same', async () => {
  const game = new Game(await settingOf({ ...POST, bondGap: 0.1 }));
  const { structure } = game.siege;
  const [picked, ironed, mended] = structure.getPieces().map(nameOf);
  for (const [type, cell] of [
    ['reinforce', ironed],
    ['reinforce', ironed],
    ['repair', mended],
    ['pick', picked],
    ['repair', picked],
    ['reinforce', picked],
  ]) {
    game.act({ type, cell });
    game.advance(0.02);
  }
  assert.deepEqual([structure.getPiece(picked), structure.getPiece(ironed).reinforcement], [undefined, 6]);

  const { setting, past } = await readRecord(new Blob([writeRecord(game.timeline)]));
  const copy = new Game(setting, past);
  while (copy.battle.tick < game.battle.tick) copy.advance(0.02);
  assert.deepEqual([copy.siege.structure.config.bondGap, copy.siege.hash()], [0.1, game.siege.hash()]);
});

test('every shot at pieces has its effects, and a fire pot lights a timber roof', async () => {
  for (const type of ['boulder', 'cannonball', 'keg', 'firepot']) {
    const battle = new Battle(await settingOf());
    const { siege } = battle;
    const roof = siege.structure.getPieces().find(({ material }) => material.mass === BlockMaterials.TIMBER.mass);
    const effects = new Effects();
    battle.act({ type, from: FROM, target: type === 'firepot' ? roof.center : { x: 3.5, y: 1, z: 0 } });
    for (let tick = 0; tick < 100; tick++) effects.show(battle.step(), siege);
    assert.ok(type === 'firepot' ? siege.flames().length > 0 : siege.stats().standing < PIECE_COUNT, type);
  }
});

test('weak points are marked where their pieces are', async () => {
  const [structure] = engineOf([0, 1, 2].map((y) => slab([5, y, 7], [6, y + 1, 8])));
  const marks = new StressMarks();
  marks.mark(structure, structure.getPieces()[0], -0.5);
  const place = new Matrix4();
  marks.children[0].getMatrixAt(0, place);
  const { center } = structure.getPiece(structure.weakPoints(1)[0]);
  assert.ok(new Vector3().setFromMatrixPosition(place).distanceTo(center) < 1e-5);
});
