import { test } from 'node:test';
import { init } from 'mangonel';
import { runSequence } from '../support/structure/sequences.js';

await init();

test('1,500 more random sequences agree with the naive model', () => {
  for (let seed = 1001; seed <= 2500; seed++) runSequence(seed);
});
