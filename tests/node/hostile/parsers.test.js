import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawsFrom } from '../../fuzz/mutate.js';
import { TARGETS } from '../../fuzz/targets.js';
import { seedCount } from '../../support/tiers.js';

const SEEDS = seedCount(80, 400);

for (const [name, target] of Object.entries(TARGETS)) {
  test(`mutated ${name} are refused or work, and there are some of each`, async () => {
    const outcomes = new Set();
    for (let seed = 0; seed < SEEDS; seed++)
      outcomes.add(await target(drawsFrom(seed)).catch((error) => assert.fail(`Seed ${seed}: ${error.stack}`)));
    assert.deepEqual([...outcomes].sort(), ['accepted', 'refused']);
  });
}
