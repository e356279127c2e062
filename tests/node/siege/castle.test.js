import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SiegeWorld } from '../../../bindings/index.js';
import { bombardment, createCastle } from '../../../bindings/scenes/index.js';
import { run } from '../../support/rigid.js';
import { seedCount } from '../../support/tiers.js';

const level = createCastle();

test('untouched, the castle is unchanged after ten minutes', () => {
  const siege = new SiegeWorld();
  assert.equal(siege.loadLevel(level).unbalanced, 0);
  const before = siege.hash();
  assert.deepEqual(run(siege, 30_000), []);
  assert.equal(siege.hash(), before);
});

const TICKS_A_SECOND = 50;

/** Bombards the castle, and times its rubble's sleep from the last shot and from the fall of the last block. */
function secondsToSleep(seed) {
  const siege = new SiegeWorld();
  siege.loadLevel(level);
  const shots = bombardment(level, { seed });
  for (let shot = 0; shot < 20; shot++) {
    run(siege, 25);
    siege.launchAt(...Object.values(shots.next().value));
  }
  let [ticks, lastFall] = [0, 0];
  while (siege.world.awakeCount > 0 && ticks < 60 * TICKS_A_SECOND) {
    const { standing } = siege.stats();
    siege.step();
    ticks++;
    if (siege.stats().standing < standing) lastFall = ticks;
  }
  assert.ok(siege.stats().rubble > 500);
  assert.equal(siege.world.awakeCount, 0, `seed ${seed}`);
  siege.dispose();
  return { seed, afterShot: ticks / TICKS_A_SECOND, afterFall: (ticks - lastFall) / TICKS_A_SECOND };
}

// Rubble can bring down another wall long after the last shot, and whether it does is chaotic.
test('all the rubble is asleep 15 s after the last block falls, and usually 20 s after the last shot', () => {
  const sleeps = Array.from({ length: seedCount(1, 12) }, (_, i) => secondsToSleep(i + 1));
  const times = JSON.stringify(sleeps);
  assert.ok(Math.max(...sleeps.map(({ afterFall }) => afterFall)) <= 15, times);
  assert.ok(sleeps.filter(({ afterShot }) => afterShot <= 20).length >= 0.75 * sleeps.length, times);
});
