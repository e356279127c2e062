// Short random walks. tests/slow/wandering.test.js has those of ten minutes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { collisionWorld, ruinedCastle, wander } from '../../support/character/wander.js';
import { needsModels } from '../../support/needs.js';
import { slowTest } from '../../support/tiers.js';

const WALK = { seed: 1, seconds: 45, mostDepth: 0.05 };

test('it wanders through a real level, and is never in a wall, out of the world or stuck', needsModels, async () => {
  assert.ok(wander(await collisionWorld(1 / 60), WALK).squares > 50);
});

slowTest('it wanders through a ruined castle, and over its rubble', () => {
  const { squares, grounds } = wander(ruinedCastle(0.4, 1), WALK);
  assert.ok(squares > 50 && grounds.size > 10, `${squares} squares, on ${grounds.size} bodies`);
});
