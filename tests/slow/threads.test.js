// The same bits at any count of threads. With more threads than cores these are slow, but meet the most orders.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { init } from 'mangonel';
import { readMarks } from '../goldens/native.js';
import { outputOf } from '../support/commands.js';
import { buildGoldens } from '../support/native-goldens.js';
import { PROJECT } from '../support/needs.js';

await init();

const GOLDENS = JSON.parse(readFileSync(join(PROJECT, 'tests/goldens/goldens.json')));

for (const threads of ['2', '3', '8']) {
  test(`Node gives the golden hashes on ${threads} threads`, () => {
    assert.deepEqual(
      JSON.parse(outputOf(process.execPath, [join(PROJECT, 'tests/goldens/print.js'), threads])),
      GOLDENS,
    );
  });
}

test('a native build gives them under ThreadSanitizer, which finds no race', async (context) => {
  const options = { flags: ['-fsanitize=thread'], hasThreads: true };
  const program = buildGoldens(context, 'build/goldens/races.a', process.env.CC ?? 'cc', options);
  const env = { ...process.env, TSAN_OPTIONS: 'halt_on_error=1' };
  for (const threads of ['1', '2', '3', '8']) {
    await context.test(`on ${threads}`, () =>
      assert.deepEqual(readMarks(outputOf(program, [threads], { env })), GOLDENS),
    );
  }
});
