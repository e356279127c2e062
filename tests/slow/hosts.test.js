// The tarball under the bundlers, test runners and package linters that people use. They are heavy, so they are locked
// in tools/ and installed only for this.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { outputOf } from '../support/commands.js';
import { needsChromium, PROJECT } from '../support/needs.js';
import { assertPlays, assertViteServes, EXPECTED, runQuietly, startServer } from '../support/package/apps.js';
import { consumer, tarball } from '../support/package/consumer.js';
import { openPage, serveFolder } from '../support/site/browser.js';

const app = consumer({ after }, { files: 'tests/slow/tools' });
for (const part of ['page', 'next', 'runners', 'webgpu'])
  cpSync(join(PROJECT, 'tests/apps', part), app, { recursive: true });
const tool = createRequire(join(app, 'package.json'));

/** Serves the page beside the main.js that a bundler wrote. */
function serveBundle(context, folder) {
  cpSync(join(app, 'index.html'), join(app, folder, 'index.html'));
  return serveFolder(context, join(app, folder));
}

test('webpack 5 bundles it with no configuration', needsChromium, async (context) => {
  const options = { mode: 'production', context: app, entry: './main.js', output: { path: join(app, 'by-webpack') } };
  const { errors, warnings } = (await promisify(tool('webpack'))(options)).toJson();
  // Its advice to keep every asset under 244 KiB is more than the modules can follow.
  const isAboutModuleSize = ({ message }) =>
    /^asset size limit.*Assets: (\n +\w+\.wasm \(\d+ KiB\)){2}$/s.test(message);
  assert.deepEqual([errors, warnings.filter((warning) => !isAboutModuleSize(warning))], [[], []]);
  await assertPlays(context, await serveBundle(context, 'by-webpack'));
});

test('esbuild bundles it, given a loader for the module', needsChromium, async (context) => {
  const { warnings } = await tool('esbuild').build({
    entryPoints: [join(app, 'esbuild.js')],
    outfile: join(app, 'by-esbuild/main.js'),
    bundle: true,
    format: 'esm',
    loader: { '.wasm': 'file' },
  });
  assert.deepEqual(warnings, []);
  await assertPlays(context, await serveBundle(context, 'by-esbuild'));
});

test("an older Vite's dev server runs it, although it moves the scripts", needsChromium, async (context) => {
  await assertViteServes(context, app, 'node_modules/vite6/bin/vite.js', { optimizeDeps: { entries: 'index.html' } });
});

for (const three of ['three170', 'three179', 'three185', 'three']) {
  test(`the WebGPURenderer of ${three} draws every body as their number changes`, needsChromium, async (context) => {
    const imports = {
      three: `./node_modules/${three}/build/three.webgpu.js`,
      'three/webgpu': `./node_modules/${three}/build/three.webgpu.js`,
      'three/addons/': `./node_modules/${three}/examples/jsm/`,
      mangonel: './node_modules/mangonel/bindings/index.js',
      'mangonel/three': './node_modules/mangonel/bindings/three/index.js',
    };
    const html = `<link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports })}</script>`;
    writeFileSync(join(app, 'growing.html'), `${html}<script type="module" src="growing.js"></script>`);
    const counts = [1, 2, 5, 9, 10, 7, 14, 30, 3, 0, 4];
    const path = `growing.html?${new URLSearchParams(counts.map((count) => ['count', count]))}`;
    const page = await openPage(context, path, { root: await serveFolder(context, app), ready: '[data-result]' });
    assert.deepEqual(
      JSON.parse(await page.getAttribute('[data-result]', 'data-result')),
      counts.map((count) => '#'.repeat(count)),
    );
  });
}

for (const bundler of ['turbopack', 'webpack']) {
  test(`Next.js with ${bundler} runs it in the browser and on the server`, needsChromium, async (context) => {
    const [next, variables] = ['node_modules/next/dist/bin/next', { NEXT_TELEMETRY_DISABLED: '1', CI: '' }];
    runQuietly(app, [next, 'build', `--${bundler}`], variables);
    const root = await startServer(context, app, [next, 'start', '--hostname', '127.0.0.1', '--port', '0'], {
      ...variables,
      THREADS: '2',
    });
    await assertPlays(context, root);
    assert.equal(await (await fetch(`${root}api`)).text(), EXPECTED);
  });
}

for (const environment of ['node', 'jsdom']) {
  test(`Vitest runs it under ${environment}`, () => {
    runQuietly(app, ['node_modules/vitest/vitest.mjs', 'run', 'vitest.spec.js', '--environment', environment], {
      EXPECTED,
    });
  });

  test(`Jest runs it under ${environment}, given its flag for ES modules`, () => {
    const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
    runQuietly(app, [...flags, 'node_modules/jest/bin/jest.js', 'jest.spec.js', '--env', environment], { EXPECTED });
  });
}

test('publint and are-the-types-wrong find nothing', () => {
  const check = (name, ...args) => outputOf(join(app, 'node_modules/.bin', name), [tarball(), ...args], { cwd: app });
  assert.match(check('publint', '--strict'), /All good/);
  check('attw', '--config-path', join(PROJECT, '.attw.json'), '--no-definitely-typed');
});
