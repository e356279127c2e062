// The tarball in Node. Each program runs in a process of its own, since a module loads only once.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import * as mangonel from 'mangonel';
import { play } from '../../apps/page/play.js';
import { run } from '../../support/commands.js';
import { consumer, env } from '../../support/package/consumer.js';

const PEERS = ['three', 'react', '@react-three/fiber'];
const cwd = consumer({ after }, { files: 'tests/apps/page', links: PEERS });
const EXPECTED = await play(mangonel);

function printedBy(program, type = 'module') {
  const { stdout, stderr } = run(process.execPath, [`--input-type=${type}`, '--eval', program], { cwd, env });
  assert.equal(stderr, '');
  return stdout.trim();
}

const START = `import * as mangonel from 'mangonel';
  import { readFileSync } from 'node:fs';
  import { play } from './play.js';
  const { init, StructureEngine } = mangonel;
  const url = new URL(import.meta.resolve('mangonel/mangonel.wasm'));`;

test('the siege that every host plays knocks something down', () => assert.match(EXPECTED, /^[0-7] [0-9a-f]{16}$/));

test('it loads by import and by require', () => {
  assert.equal(printedBy(`${START} console.log(await play(mangonel, await import('mangonel/formats')));`), EXPECTED);
  const program = `require('./play.js').play(require('mangonel'), require('mangonel/formats')).then(console.log);`;
  assert.equal(printedBy(program, 'commonjs'), EXPECTED);
});

test('it loads from an address, a path, bytes or a compiled module', () => {
  const path = "'node_modules/mangonel/bindings/mangonel.wasm'";
  for (const wasm of ['url', 'url.href', path, 'readFileSync(url)', 'new WebAssembly.Module(readFileSync(url))']) {
    assert.equal(printedBy(`${START} console.log(await play(mangonel, undefined, { wasm: ${wasm} }));`), EXPECTED);
  }
});

test('an engine made before init has resolved says to await it', () => {
  const program = `${START} init();
    for (const name of ['StructureEngine', 'SimWorld', 'SiegeWorld']) {
      try { new mangonel[name](); } catch (error) { console.log(error.code, error.message); }
    }`;
  assert.match(printedBy(program), /^(NOT_INITIALIZED .*await init\(\).*\n?){3}$/);
});

test('init may be called twice at once, and again with an engine alive, and makes one instance', () => {
  const program = `${START}
    const { instantiate } = WebAssembly;
    let instances = 0;
    WebAssembly.instantiate = (...args) => (instances++, instantiate(...args));
    await Promise.all([init(), init()]);
    const engine = new StructureEngine().addGround(0, 0, 0);
    await init();
    console.log(instances, engine.size);`;
  assert.equal(printedBy(program), '1 1');
});

test('init may be tried again after it has failed', () => {
  const program = `${START} console.log(await init({ wasm: 'missing.wasm' }).catch(({ code }) => code), await play(mangonel));`;
  assert.equal(printedBy(program), `INIT_FAILED ${EXPECTED}`);
});

test('importing any entry loads nothing, starts nothing and leaves no global', () => {
  // In Node, React Three Fiber requires three, which warns of that.
  const program = `process.noDeprecation = true;
    for (const peer of ${JSON.stringify(PEERS)}) await import(peer);
    process.noDeprecation = false;
    const { exports } = JSON.parse((await import('node:fs')).readFileSync('node_modules/mangonel/package.json'));
    const effects = [];
    const spy = (name) => () => effects.push(name);
    for (const name of ['compile', 'instantiate', 'Module', 'validate']) WebAssembly[name] = spy(name);
    for (const name of ['fetch', 'setTimeout', 'setInterval']) globalThis[name] = spy(name);
    const before = Reflect.ownKeys(globalThis);
    for (const entry in exports) if (exports[entry].default?.endsWith('.js')) await import('mangonel' + entry.slice(1));
    console.log([...effects, ...Reflect.ownKeys(globalThis).filter((key) => !before.includes(key))]);`;
  assert.equal(printedBy(program), '[]');
});
