import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { outputOf } from '../../support/commands.js';
import { temporaryFolder } from '../../support/folders.js';
import { PROJECT } from '../../support/needs.js';

const inProject = (program, ...args) => outputOf(program, args, { cwd: PROJECT });

inProject('make', '-j2', 'lib');

function buildAndRun(folder, source) {
  inProject(
    process.env.CC ?? 'cc',
    source,
    '-Isrc/include',
    'build/libmangonel.a',
    '-lm',
    '-o',
    join(folder, 'program'),
  );
  return outputOf(join(folder, 'program'), []);
}

test('the C example builds against the library, and prints the right answer', (context) => {
  // The foot bears 30 blocks of mass 3, and can bear 100.
  assert.match(buildAndRun(temporaryFolder(context), 'examples/column.c'), /at 90%.*29 blocks fall/s);
});

test('the library has every function of the public headers, and they need no other header', (context) => {
  const folder = temporaryFolder(context);
  const source = join(folder, 'all.c');
  const includes = readdirSync(join(PROJECT, 'src/include/mangonel')).map((name) => `#include "mangonel/${name}"\n`);
  writeFileSync(source, includes.join(''));
  const declared = inProject(process.env.CC ?? 'cc', '-E', '-Isrc/include', source).match(
    /(?<=^ *(?:mg_\w+|void) )mg_\w+(?=\()/gm,
  );
  assert.ok(declared.length > 100);
  const table = `void (*all[])(void) = {${declared.map((name) => `(void (*)(void))${name}`).join()}};`;
  writeFileSync(source, `${includes.join('')}${table}\nint main(void) { return !all[0]; }\n`);
  buildAndRun(folder, source);
});
