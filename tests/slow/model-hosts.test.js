// `mangonel/models` and its decoders under the bundlers of tools/.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { addModelApp, assertBuilds } from '../support/models/app.js';
import { needsChromium } from '../support/needs.js';
import { runQuietly, startServer } from '../support/package/apps.js';
import { consumer } from '../support/package/consumer.js';
import { serveFolder } from '../support/site/browser.js';

const app = consumer({ after }, { files: 'tests/slow/tools' });
const tool = createRequire(join(app, 'package.json'));
const expected = await addModelApp(app);

function serveBundle(context, folder) {
  cpSync(join(app, 'index.html'), join(app, folder, 'index.html'));
  return serveFolder(context, join(app, folder));
}

test('webpack 5 bundles every decoder with no configuration', needsChromium, async (context) => {
  const options = { mode: 'production', context: app, entry: './main.js', output: { path: join(app, 'by-webpack') } };
  const { errors, warnings } = (await promisify(tool('webpack'))(options)).toJson();
  assert.deepEqual([errors, warnings.filter(({ message }) => !message.startsWith('asset size limit'))], [[], []]);
  await assertBuilds(context, expected, await serveBundle(context, 'by-webpack'));
});

test('esbuild bundles them, once their files are copied', needsChromium, async (context) => {
  const outdir = join(app, 'by-esbuild');
  const options = { entryPoints: [join(app, 'main.js')], outdir, bundle: true, format: 'esm' };
  assert.deepEqual((await tool('esbuild').build(options)).warnings, []);
  for (const name of ['draco3d', '@jsquash/webp'])
    cpSync(join(app, 'node_modules', name), join(outdir, name), { recursive: true });
  await assertBuilds(context, expected, await serveBundle(context, 'by-esbuild'));
});

for (const bundler of ['turbopack', 'webpack']) {
  test(`Next.js with ${bundler} has them in the browser and on the server`, needsChromium, async (context) => {
    const [next, variables] = ['node_modules/next/dist/bin/next', { NEXT_TELEMETRY_DISABLED: '1', CI: '' }];
    runQuietly(app, [next, 'build', `--${bundler}`], variables);
    const root = await startServer(context, app, [next, 'start', '--hostname', '127.0.0.1', '--port', '0'], variables);
    await assertBuilds(context, expected, root);
    assert.equal(await (await fetch(`${root}api`)).text(), expected);
  });
}
