import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { outputOf } from '../../support/commands.js';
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

test('SLOW=1, which CI sets, adds the slow tests and the rest of the seeds', (context) => {
  const file = join(temporaryFolder(context), 'tiers.test.mjs');
  const tiers = pathToFileURL(join(PROJECT, 'tests/support/tiers.js'));
  writeFileSync(
    file,
    `import { seedCount, slowTest } from '${tiers}';
    console.log(seedCount(2, 9), 'seeds');
    slowTest('a long siege', () => {});`,
  );
  assert.equal(outputOf(process.execPath, [file], { env: {} }), '2 seeds\n');
  assert.match(outputOf(process.execPath, [file], { env: { SLOW: '1' } }), /^9 seeds$.*a long siege/ms);
  assert.match(readFileSync(join(PROJECT, '.ci/run'), 'utf8'), /^export .*\bSLOW=1$.*^npm test$/ms);
});
