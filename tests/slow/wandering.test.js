// Random walks of ten minutes, in which a character is never in or through a wall, out of the world, or stuck
// anywhere but in a pit whose walls are higher than its jump.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { collisionWorld, ruinedCastle, wander } from '../support/character/wander.js';
import { needsModels } from '../support/needs.js';

const WALK = { seconds: 600, mostDepth: 0.05 };

const report = ({ metres, squares, depth, grounds, pits }) =>
  `${metres.toFixed(0)} m, over ${squares} m² and ${grounds.size - 1} bodies, at most ${(1000 * depth).toFixed(0)} mm deep, ${pits} pits`;

for (const [seed, rate] of [50, 60].entries()) {
  test(`ten minutes in a real level, at ${rate} ticks a second`, needsModels, async (context) => {
    const walk = wander(await collisionWorld(1 / rate), { ...WALK, seed: seed + 1 });
    context.diagnostic(report(walk));
    assert.ok(walk.squares > 400);
  });
}

for (const [seed, blockSize] of [1, 0.4].entries()) {
  test(`ten minutes in a ruined castle of ${blockSize} m blocks`, (context) => {
    const walk = wander(ruinedCastle(blockSize, seed + 1), { ...WALK, seed: seed + 1 });
    context.diagnostic(report(walk));
    assert.ok(walk.squares > 200 && walk.grounds.size > 20);
  });
}
