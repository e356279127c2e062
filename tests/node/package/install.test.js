// The package as a user gets it: installed in an empty folder, with no scripts run.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { mangonel, outputOf, reported } from '../../support/commands.js';
import { temporaryFolder } from '../../support/folders.js';
import { needsGit, PROJECT } from '../../support/needs.js';
import { env, npmInstall, tarball } from '../../support/package/consumer.js';
import { slowTest } from '../../support/tiers.js';

const SIEGE = ['siege', '--shots', '2'];

function assertInstallsAndRuns(context, source) {
  const cwd = temporaryFolder(context);
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  npmInstall(cwd, source);

  const installed = readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(installed, [
    ...['@gltf-transform', '@jsquash', '@msgpack', 'draco3d', 'fast-png', 'fflate', 'iobuffer', 'jpeg-js', 'ktx-parse'],
    ...['mangonel', 'meshoptimizer', 'mutf-8', 'nbtify', 'property-graph', 'wasm-feature-detect', 'ws'],
  ]);
  const root = join(cwd, 'node_modules/mangonel');
  assert.deepEqual(readdirSync(root).sort(), ['LICENSE', 'README.md', 'bindings', 'package.json']);
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json')));
  const targets = Object.values(exports).flatMap((target) => (target.default ? Object.values(target) : target));
  for (const target of targets) assert.ok(existsSync(join(root, target)), `${target} is missing`);

  const report = outputOf('npx', ['--offline', '--no', 'mangonel', ...SIEGE], { cwd, env });
  assert.equal(reported(report, 'Hash'), reported(mangonel(...SIEGE), 'Hash'));
  cpSync(join(PROJECT, 'examples/siege.js'), join(cwd, 'siege.js'));
  assert.match(outputOf(process.execPath, ['siege.js'], { cwd }), /^[1-9][\d,]* of \d+ blocks/);
}

test('the tarball installs, and runs a siege', (context) => {
  assertInstallsAndRuns(context, tarball());
});

slowTest('a git URL installs, and runs a siege', needsGit, (context) => {
  // A repository of the working tree, so that what is tested is what would be committed next.
  const repository = temporaryFolder(context);
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false', 'core.hooksPath='];
  const git = (...args) =>
    outputOf('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd: repository, env });
  git('init');
  git('--work-tree', PROJECT, 'add', '--all');
  git('commit', '--message', 'The working tree');
  assertInstallsAndRuns(context, `git+${pathToFileURL(repository)}`);
});
