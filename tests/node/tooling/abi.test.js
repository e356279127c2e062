// One line in a C header gives an option its layout, default, range, type and saved column.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { leavesOf } from '../../../bindings/replay/signatures.js';
import { generate, readHeader } from '../../../scripts/abi/generate.js';
import { constantName } from '../../../scripts/abi/names.js';
import { outputOf } from '../../support/commands.js';
import { PROJECT } from '../../support/needs.js';

const withMember = (member) => (header) => readHeader(header).replace('} mg_siege_def;', `${member}\n$&`);

const COPY = mkdtempSync(join(tmpdir(), 'mangonel-abi-'));
after(() => rmSync(COPY, { recursive: true }));

const read = withMember('  // How hard it blows.\n  double wind_speed MG_DEFAULT(2.5) MG_ABOVE(0, 40) MG_ADDED(1);');
const files = generate(read).set('src/mangonel/siege.h', read('mangonel/siege.h'));
for (const path of ['package.json', 'bindings/runtime'])
  cpSync(join(PROJECT, path), join(COPY, path), { recursive: true });
for (const [path, text] of files) {
  mkdirSync(dirname(join(COPY, path)), { recursive: true });
  writeFileSync(join(COPY, path), text);
}
const load = (path) => import(pathToFileURL(join(COPY, 'bindings', path)));

test('what is committed is what the headers give; after changing one, run `make abi`', () => {
  for (const [path, text] of generate()) assert.equal(readFileSync(join(PROJECT, path), 'utf8'), text, path);
});

test('JavaScript gives each struct the size, and each member the offset, that the compiler checks', async () => {
  const paths = [...files.keys()].filter((path) => path.endsWith('abi.js'));
  const layouts = Object.assign({}, ...(await Promise.all(paths.map((path) => load(`../${path}`)))));
  const checks = files.get('src/generated/layouts.c');
  const structs = [...checks.matchAll(/^SIZE\((\w+), (\d+)\)/gm)];
  assert.ok(structs.length > 50);
  for (const [, name, size] of structs) {
    const layout = layouts[constantName(name)] ?? layouts.LIST;
    assert.equal(layout.size, Number(size), name);
    const offsets = leavesOf(layout, name).map(({ offset }) => offset);
    for (const [check, offset] of checks.matchAll(new RegExp(`^MEMBER\\(${name}, \\w+, (\\d+)`, 'gm')))
      assert.ok(offsets.includes(Number(offset)), check);
  }
});

test('a new member has its place, default, range and description in JavaScript', async () => {
  const { SIEGE_DEF } = await load('siege/abi.js');
  const { checkDefinition } = await load('runtime/definitions.js');
  const { encode } = await load('runtime/layout.js');
  const check = (options) => checkDefinition('A siege', options, SIEGE_DEF);
  // It follows three doubles and six words, and a flag padded to a double.
  assert.equal(encode(SIEGE_DEF, check({})).getFloat64(56, true), 2.5);
  assert.equal(check({ windSpeed: 40 }).windSpeed, 40);
  assert.throws(() => check({ windSpeed: 0 }), /windSpeed must be a finite number, above 0 and at most 40, but is 0/);
  assert.equal(SIEGE_DEF.fields.windSpeed.ifMissing, 1);
  assert.match(
    files.get('bindings/siege/abi.js'),
    /@property \{number\} windSpeed How hard it blows. Above 0, and at most 40. The default is 2.5./,
  );
});

test('it has its default and range in C', () => {
  writeFileSync(
    join(COPY, 'main.c'),
    `#include <stdio.h>
    #include "generated/siege.h"
    int main(void) {
      mg_siege_def def = mg_siege_def_defaults();
      printf("%g", def.wind_speed);
      for (int i = 0; i < 4; i++) {
        def.wind_speed = (double[]){0, 40, 41, NAN}[i];
        printf(" %d", mg_siege_def_is_in_range(&def));
      }
    }`,
  );
  const includes = [join(COPY, 'src'), join(PROJECT, 'src'), join(PROJECT, 'src/include')].map((path) => `-I${path}`);
  outputOf(process.env.CC ?? 'cc', [...includes, 'main.c', '-o', 'main', '-lm'], { cwd: COPY });
  assert.equal(outputOf(join(COPY, 'main'), []), '2.5 0 1 0 0');
});

test('a member that cannot be understood is refused', () => {
  assert.throws(() => generate(withMember('  double wind MG_DEFALT(1);')), /MG_DEFALT is no annotation/);
  assert.throws(() => generate(withMember('  float wind;')), /The type float cannot cross/);
  assert.throws(() => generate(withMember('  double wind[2];')), /only three doubles/);
  assert.throws(() => generate(withMember('  uint32_t wind : 3;')), /Cannot read the member/);
});
