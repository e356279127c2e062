import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { FLAT_SCENES } from '../../web/siege/rules/flat-scenes.js';
import { lostUnderOwnWeight, ruinOf } from '../support/ruins.js';

await init();

for (const { id, create, model } of FLAT_SCENES) {
  test(`in twenty ruins of the ${id}, every loose body at rest can bear its own weight`, () => {
    const level = create();
    for (let seed = 1; seed <= 20; seed++) {
      const siege = ruinOf(level, model, seed);
      assert.ok(siege.isAtRest() && siege.stats().rubble > 0, `seed ${seed}`);
      for (const body of siege.world.getBodies())
        assert.equal(lostUnderOwnWeight(siege, body), 0, `seed ${seed}, body ${body.id}`);
      siege.dispose();
    }
  });
}
