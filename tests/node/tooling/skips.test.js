import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { temporaryFolder } from '../../support/folders.js';
import { NO_REAL_FILES, PROJECT } from '../../support/needs.js';

function runSkippedTest(context, reason, env) {
  const file = join(temporaryFolder(context), 'skipped.test.mjs');
  writeFileSync(file, `import { test } from 'node:test'; test('a siege', { skip: '${reason}' }, () => {});`);
  const args = ['--test', '--test-reporter=./tests/support/skip-reporter.js', file];
  return spawnSync(process.execPath, args, { cwd: PROJECT, env, encoding: 'utf8' });
}

test('a skipped test is named with its remedy, and the run passes', (context) => {
  const { status, stdout } = runSkippedTest(context, 'install a trebuchet', {});
  assert.deepEqual([status, stdout], [0, 'Skipped "a siege": install a trebuchet\n']);
});

test('under NO_SKIPS a skip fails the run, unless only real files are missing', (context) => {
  assert.equal(runSkippedTest(context, 'install a trebuchet', { NO_SKIPS: '1' }).status, 1);
  assert.equal(runSkippedTest(context, NO_REAL_FILES, { NO_SKIPS: '1' }).status, 0);
});
