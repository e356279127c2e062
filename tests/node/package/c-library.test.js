import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { init } from '../../../bindings/index.js';
import { readMarks } from '../../goldens/native.js';
import { outputOf } from '../../support/commands.js';
import { temporaryFolder } from '../../support/folders.js';
import { buildGoldens } from '../../support/native-goldens.js';
import { findProgram, needs, PROJECT } from '../../support/needs.js';
import { slowTest } from '../../support/tiers.js';

const inProject = (program, ...args) => outputOf(program, args, { cwd: PROJECT });

const includes = readdirSync(join(PROJECT, 'src/include/mangonel')).map((name) => `#include "mangonel/${name}"\n`);
const CXX = findProgram('c++');

inProject('make', '-j2', 'lib');

function buildAndRun(folder, source, compiler = process.env.CC ?? 'cc') {
  inProject(compiler, source, '-Isrc/include', 'build/libmangonel.a', '-lm', '-o', join(folder, 'program'));
  return outputOf(join(folder, 'program'), []);
}

test('the C example builds against the library, and prints the right answer', (context) => {
  // The foot bears 30 blocks of mass 3, and can bear 100.
  assert.match(buildAndRun(temporaryFolder(context), 'examples/column.c'), /at 90%.*29 blocks fall/s);
});

slowTest('a native build with SIMD, which the library is, gives the golden hashes', async (context) => {
  await init();
  const program = buildGoldens(context, 'build/libmangonel.a', process.env.CC ?? 'cc');
  assert.deepEqual(
    readMarks(outputOf(program, [])),
    JSON.parse(readFileSync(join(PROJECT, 'tests/goldens/goldens.json'))),
  );
});

test('the library has every function of the public headers, and they need no other header', (context) => {
  const folder = temporaryFolder(context);
  const source = join(folder, 'all.c');
  writeFileSync(source, includes.join(''));
  const declared = inProject(process.env.CC ?? 'cc', '-E', '-Isrc/include', source).match(
    /(?<=^ *(?:mg_\w+|void) )mg_\w+(?=\()/gm,
  );
  assert.ok(declared.length > 100);
  const table = `void (*all[])(void) = {${declared.map((name) => `(void (*)(void))${name}`).join()}};`;
  writeFileSync(source, `${includes.join('')}${table}\nint main(void) { return !all[0]; }\n`);
  buildAndRun(folder, source);
});

test(
  'a C++ program links against it, and can lend it an allocator',
  needs(CXX, 'install a C++ compiler'),
  (context) => {
    const folder = temporaryFolder(context);
    const program = `#include <cstdio>
    #include <cstdlib>
    int main() {
      int live = 0;
      const mg_allocator counting = {
        [](void *count, void *block, size_t bytes) { return *(int *)count += !block, std::realloc(block, bytes); },
        [](void *count, void *block) { --*(int *)count, std::free(block); }, &live};
      mg_set_allocator(&counting);
      mg_world_def def;
      mg_world *world;
      if (mg_world_default_def(&def) || mg_world_create(&def, &world) || mg_world_step(world)) return 1;
      int while_living = live;
      mg_world_destroy(world);
      std::printf("%d %d", while_living > 0, live);
    }`;
    writeFileSync(join(folder, 'user.cpp'), includes.join('') + program);
    assert.equal(buildAndRun(folder, join(folder, 'user.cpp'), CXX), '1 0');
  },
);

test('the C example of threads gets the same hash from one and from four', (context) => {
  const program = join(temporaryFolder(context), 'threads');
  const sources = ['examples/threads.c', 'examples/thread_pool.c', 'build/libmangonel.a'];
  inProject(process.env.CC ?? 'cc', ...sources, '-Isrc/include', '-lm', '-pthread', '-o', program);
  assert.match(outputOf(program, []), /^Alone: ([0-9a-f]{16})\nWith 3 helpers, which ran [1-9]\d* tasks: \1\n$/);
});
