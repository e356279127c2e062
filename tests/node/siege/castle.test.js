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

test('twenty seconds after the last shot, all the rubble is asleep', () => {
  for (let seed = 1; seed <= seedCount(1, 5); seed++) {
    const siege = new SiegeWorld();
    siege.loadLevel(level);
    const shots = bombardment(level, { seed });
    for (let shot = 0; shot < 20; shot++) {
      run(siege, 25);
      siege.launchAt(...Object.values(shots.next().value));
    }
    run(siege, 1000);
    assert.ok(siege.stats().rubble > 500);
    assert.equal(siege.world.awakeCount, 0, `seed ${seed}`);
    siege.dispose();
  }
});
