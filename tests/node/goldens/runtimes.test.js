// The same bits on every runtime and processor that can be found.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { init } from '../../../bindings/index.js';
import { readMarks } from '../../goldens/native.js';
import { runScenes } from '../../goldens/scenes.js';
import { outputOf } from '../../support/commands.js';
import { buildGoldens } from '../../support/native-goldens.js';
import { findProgram, needs, PROJECT } from '../../support/needs.js';
import { slowTest } from '../../support/tiers.js';

await init();

const GOLDENS = JSON.parse(readFileSync(join(PROJECT, 'tests/goldens/goldens.json')));
const PRINT = join(PROJECT, 'tests/goldens/print.js');
const [BUN, SPIDERMONKEY] = [findProgram('bun'), findProgram('js102', 'js115', 'js128')];
const [ARM_COMPILER, QEMU] = [findProgram('aarch64-linux-gnu-gcc'), findProgram('qemu-aarch64')];

test('Node gives the golden hashes; if the physics is meant to have changed, run `npm run goldens`', () => {
  assert.deepEqual(runScenes(), GOLDENS);
});

slowTest('Bun gives them', needs(BUN, 'install Bun (npm install --global bun)'), () => {
  const env = { ...process.env, DO_NOT_TRACK: '1' };
  assert.deepEqual(JSON.parse(outputOf(BUN, ['--no-install', PRINT], { env })), GOLDENS);
});

slowTest('SpiderMonkey gives them', needs(SPIDERMONKEY, 'install its shell (apt install libmozjs-102-dev)'), () => {
  const output = outputOf(SPIDERMONKEY, ['--module', PRINT, '--', join(PROJECT, 'bindings/mangonel.wasm')]);
  assert.deepEqual(JSON.parse(output), GOLDENS);
});

function runNatively(context, library, compiler, { flags, runner = [] } = {}) {
  const program = buildGoldens(context, library, compiler, { flags });
  const [command, ...args] = [...runner, program];
  return readMarks(outputOf(command, args));
}

slowTest('a native build without SIMD gives them', (context) => {
  assert.deepEqual(runNatively(context, 'build/goldens/scalar.a', process.env.CC ?? 'cc'), GOLDENS);
});

const ARM_REMEDY = 'install a cross compiler (apt install gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)';
slowTest('arm64 gives them', needs(ARM_COMPILER && QEMU, ARM_REMEDY), (context) => {
  assert.deepEqual(
    runNatively(context, 'build/goldens/arm64.a', ARM_COMPILER, { flags: ['-static'], runner: [QEMU] }),
    GOLDENS,
  );
});
