// Running the small apps of tests/apps, each of which plays the same siege.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import * as mangonel from 'mangonel';
import { play } from '../../apps/page/play.js';
import { run } from '../commands.js';
import { ISOLATED, openPage } from '../site/browser.js';
import { env } from './consumer.js';

/** What the siege ends on in Node. */
export const EXPECTED = await play(mangonel);

const WARNING = /warn|⚠|\(!\)|deprecat|externalized/i;

/** Runs a script that must succeed and warn of nothing. */
export function runQuietly(cwd, args, variables) {
  const { status, stdout, stderr } = run(process.execPath, args, { cwd, env: { ...env, ...variables } });
  assert.equal(status, 0, stdout + stderr);
  assert.doesNotMatch(stdout + stderr, WARNING);
}

/** Starts a script that serves until the test ends and warns of nothing, and returns the address that it prints. */
export function startServer(context, cwd, args, variables) {
  const server = spawn(process.execPath, args, {
    cwd,
    env: { ...env, ...variables },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  context.after(() => {
    server.kill();
    assert.doesNotMatch(output, WARNING);
  });
  return new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error(output)));
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (text) => {
        output += stripVTControlCharacters(String(text));
        const [address] = output.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/) ?? [];
        if (address) resolve(`${address}/`);
      });
    }
  });
}

/** Opens an app in Chromium, where it must end as it does in Node, with no warning. If isolated, it asks for threads. */
async function assertPagePlays(context, path, options, isIsolated) {
  const page = await openPage(context, path, { ...options, ready: '[data-result]', forbidWarnings: true });
  assert.equal(await page.getAttribute('[data-result]', 'data-result'), EXPECTED);
  assert.equal(await page.evaluate(() => crossOriginIsolated), isIsolated);
  // Before its server goes, of which it would complain.
  await page.close();
}

/** On one thread, and then on two. */
export async function assertPlays(context, root, path = '') {
  for (const isolated of [false, true]) await assertPagePlays(context, path, { root, isolated }, isolated);
}

/** The same from Vite's dev server, which must send the headers itself for its page to reach its socket. */
export async function assertViteServes(context, app, vite, config = {}) {
  for (const headers of [{}, ISOLATED]) {
    const name = `config-${Object.keys(headers).length}.js`;
    writeFileSync(join(app, name), `export default ${JSON.stringify({ ...config, server: { headers } })};`);
    await context.test(headers === ISOLATED ? 'isolated' : 'as it is', async (inner) => {
      const root = await startServer(inner, app, [vite, '--host', '127.0.0.1', '--config', name]);
      await assertPagePlays(inner, '', { root }, headers === ISOLATED);
    });
  }
}
