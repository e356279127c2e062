// Every `jsx` block of the manual, against the tarball.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import React, { createElement } from 'react';
import { Vector3 } from 'three';
import { transformWithOxc } from 'vite';
import { run } from '../../support/commands.js';
import { temporaryFolder } from '../../support/folders.js';
import { PROJECT } from '../../support/needs.js';
import { consumer, env, npmInstall, tarball } from '../../support/package/consumer.js';
import { assertNear } from '../../support/react/elements.js';
import { mount } from '../../support/react/root.js';
import { slowTest } from '../../support/tiers.js';

const links = ['three', 'react', '@react-three/fiber', '@types/three', '@types/react'];
const cwd = consumer({ after }, { links });
const importFrom = (path) => import(pathToFileURL(join(cwd, path)));
const { init } = await importFrom('node_modules/mangonel/bindings/index.js');
const page = readFileSync(join(PROJECT, 'docs/react.md'), 'utf8');
const samples = Array.from(page.matchAll(/^```jsx\n(.*?)^```/gms), ([, code]) => code);
for (const [i, code] of samples.entries()) writeFileSync(join(cwd, `sample-${i}.jsx`), code);

const isAt = (name, point, tolerance) => (scene) =>
  assertNear(scene.getObjectByName(name).getWorldPosition(new Vector3()), point, tolerance);

/** What each must show after four seconds, in the page's order. */
const OUTCOMES = [
  isAt('crate', [0, 0.5, 0], 0.01),
  isAt('ball', [0, 0.5, 0], 0.01),
  (scene) =>
    assertNear(
      [...scene.getObjectByProperty('isInstancedMesh', true).instanceMatrix.array.slice(-4, -1)],
      [18, 0.5, 0],
      0.01,
    ),
  (_, printed) => assert.match(printed[0], /^\d+ fell$/),
  isAt('sentry', [8, 0, 0], 0.1),
  isAt('door', [0, 1, -0.5], 0.01),
];

for (const [i, code] of samples.entries()) {
  test(`sample ${i + 1} of docs/react.md does what it says`, async (context) => {
    const compiled = await transformWithOxc(code, `sample-${i}.jsx`, { jsx: { runtime: 'automatic' } });
    writeFileSync(join(cwd, `sample-${i}.mjs`), compiled.code);
    const { Scene } = await importFrom(`sample-${i}.mjs`);
    const log = context.mock.method(console, 'log', () => {});
    const root = await mount(context, createElement(Scene), { isStrict: true, load: init });
    await root.frames(240);
    OUTCOMES[i](
      root.state.scene,
      log.mock.calls.map((call) => call.arguments[0]),
    );
  });
}

test('they pass strict type checks, which refuse a wrong prop', () => {
  assert.equal(samples.length, OUTCOMES.length);
  writeFileSync(
    join(cwd, 'wrong.jsx'),
    `import { RigidBody } from 'mangonel/react';\nexport default <RigidBody type="static" />;`,
  );
  const compilerOptions = {
    strict: true,
    checkJs: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'es2022',
    module: 'preserve',
    jsx: 'react-jsx',
    types: [],
  };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.jsx'] }));
  const { stdout } = run(join(PROJECT, 'node_modules/.bin/tsc'), [], { cwd, env });
  assert.match(stdout, /^wrong\.jsx\(2,\d+\): error [^\n]*'"static"'[^\n]*\n$/);
});

// npm refuses a whole package if the range of even an optional peer leaves out the version that a program has.
slowTest('a program that has React 18 and Fiber 8 can still install the package', (context) => {
  const app = temporaryFolder(context);
  const dependencies = {};
  for (const [name, version] of Object.entries({ react: '18.3.1', '@react-three/fiber': '8.18.0' })) {
    mkdirSync(join(app, version));
    writeFileSync(join(app, version, 'package.json'), JSON.stringify({ name, version }));
    dependencies[name] = `file:${version}`;
  }
  writeFileSync(join(app, 'package.json'), JSON.stringify({ dependencies }));
  npmInstall(app, '--strict-peer-deps', tarball());
  assert.equal(JSON.parse(readFileSync(join(app, 'node_modules/react/package.json'))).version, '18.3.1');
});

test('with React 18, the entry says which versions it needs', (context) => {
  const app = consumer(context, { links: ['three', '@react-three/fiber'] });
  const names = Object.keys(React).filter((name) => /^(create|use[A-Z])/.test(name));
  const source = ["export const version = '18.3.1';", ...names.map((name) => `export const ${name} = () => {};`)];
  mkdirSync(join(app, 'node_modules/react'));
  writeFileSync(join(app, 'node_modules/react/package.json'), '{ "type": "module", "exports": "./index.js" }');
  writeFileSync(join(app, 'node_modules/react/index.js'), source.join('\n'));
  const script = "import('mangonel/react').catch(({ code, message }) => console.log(code, message))";
  const { stdout } = run(process.execPath, ['--eval', script], { cwd: app, env });
  assert.match(stdout, /^UNSUPPORTED_PLATFORM .*needs React 19 and React Three Fiber 9, but React is 18\.3\.1/);
});
