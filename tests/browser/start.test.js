import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { needsChromium, PROJECT } from '../support/needs.js';
import { openPage, readNumber, readText } from '../support/site/browser.js';

test('npm start prints an address at which both pages run', needsChromium, async (context) => {
  // In a group of its own, so that npm and the server end together.
  const server = spawn('npm', ['start'], { cwd: PROJECT, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  let root;
  let page;
  try {
    for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
      root = stripVTControlCharacters(String(text)).match(/http:\/\/localhost:\d+\//)?.[0];
      if (root) break;
    }
    assert.ok(root);
    const prepare = () => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 });
    page = await openPage(context, '', { root, prepare });
    assert.equal(page.workers().length, 1, 'It should be isolated, and use half of its processors.');
    assert.ok((await readNumber(page, 'standing')) >= 5000);
    await page.click('text=Build');
    await page.waitForSelector('body.ready #grade');
    assert.match(await readText(page, 'grade'), /^[SABCF]$/);
  } finally {
    // First, or the page would complain that its server had gone.
    await page?.close();
    process.kill(-server.pid);
  }
});

test('a browser without WebGL is told so', needsChromium, async (context) => {
  const prepare = () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  assert.match(await readText(await openPage(context, '', { prepare }), 'notice'), /needs WebGL 2/);
});

test('a browser without WebAssembly SIMD is told so', needsChromium, async (context) => {
  const prepare = () => {
    WebAssembly.validate = () => false;
  };
  assert.match(await readText(await openPage(context, 'build/', { prepare }), 'notice'), /needs WebAssembly with SIMD/);
});
