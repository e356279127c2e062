import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { runSequence } from '../../support/structure/sequences.js';

await init();

test('random edits and events agree with the naive model, in any order of building, and can be undone', () => {
  let collapsed = 0;
  for (let seed = 1; seed <= 80; seed++) collapsed += runSequence(seed);
  assert.ok(collapsed > 1000, `only ${collapsed} blocks collapsed`);
});
