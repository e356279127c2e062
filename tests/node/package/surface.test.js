import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SURFACES, snapshotOf } from '../../surface/current.js';

for (const [name, read] of Object.entries(SURFACES)) {
  test(`the ${name} surface is as its snapshot has it; after an addition, run \`make surface\``, () => {
    assert.deepEqual(read().join('\n').split('\n'), readFileSync(snapshotOf(name), 'utf8').trimEnd().split('\n'));
  });
}
