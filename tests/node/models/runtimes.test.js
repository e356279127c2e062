// The same model gives the same levels on other runtimes. Chromium is in the browser's tests.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as models from 'mangonel/models';
import { levelsDigest } from '../../apps/models/build.js';
import { outputOf } from '../../support/commands.js';
import { temporaryFolder } from '../../support/folders.js';
import { knotFile } from '../../support/models/app.js';
import { QUARTERS_PNG } from '../../support/models/images.js';
import { findProgram, needs, PROJECT } from '../../support/needs.js';

const [BUN, SPIDERMONKEY] = [findProgram('bun'), findProgram('js102', 'js115', 'js128')];
const model = await models.readModel(knotFile(QUARTERS_PNG).glb());

/** A program with the model written into it, since SpiderMonkey's shell can import no package to read one. */
function programIn(folder) {
  const typed = (_, value) => (ArrayBuffer.isView(value) ? { type: value.constructor.name, items: [...value] } : value);
  const path = join(folder, 'print.mjs');
  const lines = [
    `import * as models from ${JSON.stringify(join(PROJECT, 'bindings/models/index.js'))};`,
    `import { levelsDigest } from ${JSON.stringify(join(PROJECT, 'tests/apps/models/build.js'))};`,
    'const revive = (_, value) => (value.items ? globalThis[value.type].from(value.items) : value);',
    `console.log(await levelsDigest(models, JSON.parse(${JSON.stringify(JSON.stringify(model, typed))}, revive)));`,
  ];
  writeFileSync(path, lines.join('\n'));
  return path;
}

test('Bun makes the levels that Node does', needs(BUN, 'install Bun (npm install --global bun)'), async (context) => {
  const env = { ...process.env, DO_NOT_TRACK: '1' };
  const output = outputOf(BUN, ['--no-install', programIn(temporaryFolder(context))], { env });
  assert.equal(output.trim(), await levelsDigest(models, model));
});

test(
  'so does SpiderMonkey',
  needs(SPIDERMONKEY, 'install its shell (apt install libmozjs-102-dev)'),
  async (context) => {
    const output = outputOf(SPIDERMONKEY, ['--module', programIn(temporaryFolder(context))]);
    assert.equal(output.trim(), await levelsDigest(models, model));
  },
);

test('no function whose result varies between runtimes is called', () => {
  const folder = join(PROJECT, 'bindings/models');
  const varying = /Math\.(a?(sin|cos|tan)\w*|exp\w*|log\w*|pow|cbrt|hypot|random)\(|localeCompare|[a-z)] \*\* /;
  const scripts = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.js'));
  assert.deepEqual(
    scripts.filter((name) => varying.test(readFileSync(join(folder, name), 'utf8'))),
    [],
  );
});
