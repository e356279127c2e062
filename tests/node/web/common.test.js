import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { Governor, STEPS } from '../../../web/common/governor.js';
import { linkTo, readLink } from '../../../web/common/links.js';

test('a link carries its bytes in the fragment, unless they are too many', async () => {
  const bytes = Uint8Array.from({ length: 9000 }, (_, i) => (i * i) % 256);
  const { hash, pathname } = new URL(await linkTo('http://localhost/a/', 'level', bytes));
  assert.deepEqual([pathname, await readLink(hash)], ['/a/', { kind: 'level', bytes }]);
  assert.equal(await linkTo('http://localhost/', 'level', randomBytes(9000)), undefined);
  assert.equal(await readLink('#town'), undefined);
  for (const damaged of [hash.slice(0, -9), `${hash.slice(0, 40)}AAAA${hash.slice(44)}`, '#level=%%', '#level='])
    await assert.rejects(readLink(damaged), /damaged/);
  await assert.rejects(readLink(`#level=${gzipSync(Buffer.alloc(9e6)).toString('base64url')}`), /too much/);
});

test('quality falls to the finest step that keeps up, and tries the one above ever more seldom', () => {
  const governor = new Governor();
  const FRAME_MS = [70, 40, 16.7, 16.7, 16.7];
  const changesIn = (seconds, frameMs) => {
    let changes = 0;
    for (let ms = 0; ms < 1000 * seconds; ms += frameMs[governor.step])
      changes += governor.note(frameMs[governor.step]);
    return changes;
  };
  assert.deepEqual([changesIn(3, FRAME_MS), governor.step], [2, 2]);
  assert.ok(changesIn(100, FRAME_MS) > 2 * changesIn(100, FRAME_MS));
  changesIn(30, Array(STEPS.length).fill(90));
  assert.equal(governor.step, STEPS.length - 1);
});
