import * as mangonel from 'mangonel';
import * as formats from 'mangonel/formats';
import { expect, test } from 'vitest';
import { play } from './play.js';

test('a siege runs', async () => {
  expect(await play(mangonel, formats)).toBe(process.env.EXPECTED);
});
