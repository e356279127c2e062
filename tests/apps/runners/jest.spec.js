import { expect, test } from '@jest/globals';
import * as mangonel from 'mangonel';
import * as formats from 'mangonel/formats';
import { play } from './play.js';

test('a siege runs', async () => {
  // Jest's jsdom hides DecompressionStream.
  const reader = globalThis.DecompressionStream && formats;
  expect(await play(mangonel, reader)).toBe(process.env.EXPECTED);
});
