import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { readLevel } from 'mangonel/formats';
import { Ray, Vector3 } from 'three';
import { Game } from '../../../web/siege/game.js';
import { towerFile } from '../../support/vox.js';

await init();
const tower = await readLevel(towerFile());

test('the aim looks through boulders in flight', () => {
  const game = new Game(tower);
  const ray = new Ray(new Vector3(1, 5, 50), new Vector3(0, 0, -1));
  for (const z of [20, 30]) game.throwBoulder({ x: 1, y: 5, z }, { x: 1, y: 5, z: 2 });
  assert.deepEqual(game.aim(ray).cell, { x: 1, y: 5, z: 2 });
});

test('a frame needs drawing only while something moves', () => {
  const game = new Game(tower);
  assert.equal(game.advance(0.1), false);
  game.throwBoulder({ x: 1, y: 5, z: 50 }, { x: 1, y: 5, z: 2 });
  assert.equal(game.advance(0.1), true);
  game.paused = true;
  assert.equal(game.advance(0.1), false);
  assert.equal(game.siege.world.tick, 10);
});

test('when ticks are dear, a late frame runs fewer of them', () => {
  const ticksAt = (tickMs) => {
    const game = Object.assign(new Game(tower), { tickMs });
    game.advance(0.1);
    return game.siege.world.tick;
  };
  assert.deepEqual([0, 1, 10, 500].map(ticksAt), [5, 5, 2, 1]);
});
