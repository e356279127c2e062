// The same bits on every runtime and processor that can be found.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { init } from '../../../bindings/index.js';
import { nativeProgram, readMarks } from '../../goldens/native.js';
import { runScenes } from '../../goldens/scenes.js';
import { outputOf } from '../../support/commands.js';
import { temporaryFolder } from '../../support/folders.js';
import { findProgram, needs, PROJECT } from '../../support/needs.js';

await init();

const GOLDENS = JSON.parse(readFileSync(join(PROJECT, 'tests/goldens/goldens.json')));
const PRINT = join(PROJECT, 'tests/goldens/print.js');
const [BUN, SPIDERMONKEY] = [findProgram('bun'), findProgram('js102', 'js115', 'js128')];
const [ARM_COMPILER, QEMU] = [findProgram('aarch64-linux-gnu-gcc'), findProgram('qemu-aarch64')];

test('Node gives the golden hashes; if the physics is meant to have changed, run `npm run goldens`', () => {
  assert.deepEqual(runScenes(), GOLDENS);
});

test('Bun gives them', needs(BUN, 'install Bun (npm install --global bun)'), () => {
  const env = { ...process.env, DO_NOT_TRACK: '1' };
  assert.deepEqual(JSON.parse(outputOf(BUN, ['--no-install', PRINT], { env })), GOLDENS);
});

test('SpiderMonkey gives them', needs(SPIDERMONKEY, 'install its shell (apt install libmozjs-102-dev)'), () => {
  const output = outputOf(SPIDERMONKEY, ['--module', PRINT, '--', join(PROJECT, 'bindings/mangonel.wasm')]);
  assert.deepEqual(JSON.parse(output), GOLDENS);
});

function runNatively(context, build, compiler, { link = [], runner = [] } = {}) {
  const library = `build/goldens/${build}.a`;
  // A make that runs the tests passes on its own options.
  const env = { ...process.env, MAKEFLAGS: '' };
  outputOf('make', [`-j${availableParallelism()}`, library], { cwd: PROJECT, env });
  const [source, program] = ['scenes.c', 'scenes'].map((name) => join(temporaryFolder(context), name));
  writeFileSync(source, nativeProgram());
  outputOf(compiler, ['-Isrc/include', source, library, '-lm', ...link, '-o', program], { cwd: PROJECT });
  const [command, ...args] = [...runner, program];
  return readMarks(outputOf(command, args));
}

for (const [build, title] of Object.entries({ simd: 'with SIMD', scalar: 'without SIMD' })) {
  test(`a native build ${title} gives them`, (context) => {
    assert.deepEqual(runNatively(context, build, process.env.CC ?? 'cc'), GOLDENS);
  });
}

const ARM_REMEDY = 'install a cross compiler (apt install gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)';
test('arm64 gives them', needs(ARM_COMPILER && QEMU, ARM_REMEDY), (context) => {
  assert.deepEqual(runNatively(context, 'arm64', ARM_COMPILER, { link: ['-static'], runner: [QEMU] }), GOLDENS);
});
