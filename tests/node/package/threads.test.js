// Threads in Node. Each program runs in a process of its own, since a module loads only once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, threadCount } from 'mangonel';
import { run } from '../../support/commands.js';
import { PROJECT } from '../../support/needs.js';
import { slowTest } from '../../support/tiers.js';

const START = `import { init, SimBodyBuilder, SimWorld, StructureEngine, threadCount } from 'mangonel';
  import { functions } from './bindings/runtime/wasm.js';
  import { throng } from './tests/goldens/throng.js';`;

/** It must end by itself, though its workers never do. */
function printedBy(program, flags = []) {
  const args = [...flags, '--input-type=module', '--eval', START + program];
  const { status, stdout, stderr } = run(process.execPath, args, { cwd: PROJECT, timeout: 300_000 });
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

function assertAlikeOn(counts, program) {
  const [alone, ...others] = [1, ...counts].map((threads) =>
    printedBy(`await init({ threads: ${threads} }); if (threadCount() !== ${threads}) process.exit(1); ${program}`),
  );
  assert.match(alone, /[0-9a-f]{16}/);
  for (const other of others) assert.equal(other, alone);
}

test('the count must be a whole number from 1', async () => {
  for (const threads of [0, -1, 1.5, '2', Number.NaN, Infinity, null, true])
    await assert.rejects(init({ threads }), { code: 'INVALID_ARGUMENT', message: /threads must be a whole number/ });
  assert.equal(threadCount(), 1);
});

test('at most 32 are used, and the first call decides', () => {
  assert.equal(
    printedBy('await init({ threads: 100 }); await init({ threads: 2 }); console.log(threadCount());'),
    '32',
  );
  assert.equal(printedBy('await init(); await init({ threads: 2 }); console.log(threadCount());'), '1');
});

slowTest('there is one thread if the workers may not start, or the module is missing or is the wrong one', () => {
  const program = (options) => `await init(${options}); throng.setup().step(); console.log(threadCount());`;
  const permission = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  assert.equal(printedBy(program('{ threads: 3 }'), [permission, '--allow-fs-read=*']), '1');
  for (const path of ['missing.wasm', 'package.json', 'bindings/mangonel.wasm'])
    assert.equal(printedBy(program(`{ threads: 3, threadsWasm: '${path}' }`)), '1');
});

test('threadsWasm is an address, bytes or a compiled module, and anything else is refused', () => {
  const start = `const path = 'bindings/mangonel-threads.wasm';
    const bytes = new Uint8Array((await import('node:fs')).readFileSync(path));`;
  const url = "(await import('node:url')).pathToFileURL(path)";
  for (const source of ['path', url, 'bytes', 'bytes.buffer', 'new WebAssembly.Module(bytes)']) {
    const program = `${start} await init({ threads: 2, threadsWasm: ${source} }); console.log(threadCount());`;
    assert.equal(printedBy(program), '2', source);
  }
  const program = `for (const threadsWasm of [123, true, {}, [], () => {}, Promise.resolve('')])
    await init({ threads: 2, threadsWasm }).catch(({ code, message }) => console.log(code, message));`;
  const refusals = printedBy(program).match(/^INVALID_ARGUMENT threadsWasm must be an address, bytes or a/gm);
  assert.equal(refusals.length, 6);
});

test('workers sleep between ticks', () => {
  const program = `await init({ threads: 4 });
    const world = throng.setup();
    for (let tick = 0; tick < 20; tick++) world.step();
    const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    // The compilers' threads may be busy for a while, but a worker that spun would be for ever.
    for (let tries = 0, busyMs = Infinity; busyMs > 5; tries++) {
      if (tries === 200) process.exit(1);
      const before = process.cpuUsage();
      await rest(200);
      busyMs = process.cpuUsage(before).user / 1000;
    }
    world.step();
    console.log(world.tick);`;
  assert.equal(printedBy(program), '21');
});

slowTest('heaps, meshes, joints and kinematic bodies by the thousand end alike', () => {
  assertAlikeOn(
    [2, 5],
    `const { loadEngine } = await import('./bench/peers/lib/engine.js');
    const scenes = {};
    for (const file of ['scenes', 'wide-scenes', 'game-scenes'])
      for (const [name, each] of Object.entries(await import('./bench/peers/' + file + '.js')))
        if (name.endsWith('SCENES')) Object.assign(scenes, each);
    const engine = await loadEngine('mangonel');
    for (const name of ['wall', 'chains', 'boulders', 'drum', 'ragdolls', 'mixed', 'cars']) {
      const world = engine.world({ sleep: true });
      const { drive } = scenes[name].build(world);
      for (let tick = 0; tick < 60; tick++) drive?.(tick), world.step();
      console.log(SimWorld.load(world.snapshot()).hash());
      world.free();
    }`,
  );
});

slowTest('elastic solves end alike, whichever side is longest, and with struts that join far slices', () => {
  assertAlikeOn(
    [2, 5],
    `for (const [size, strutCount] of [[[90, 12, 9], 0], [[10, 90, 11], 0], [[11, 10, 300], 0], [[70, 60, 3], 40]]) {
      const engine = new StructureEngine({ model: 'elastic', groundY: -1 });
      const cellAt = (i) => [i % size[0], Math.floor(i / size[0]) % size[1], Math.floor(i / size[0] / size[1])];
      engine.addBlocks(Array.from({ length: size[0] * size[1] * size[2] }, (_, i) => cellAt(i)).flat(), { mass: 1, maxLoad: 1e4 });
      for (let i = 0; i < strutCount; i++) engine.graph.connect([i, i, 0], [i + 20, 59 - i, 2]);
      const { stress } = engine.solve().blocksIn([0, 0, 0], size, { stress: true });
      console.log(engine.hash(), stress.reduce((sum, each) => sum + each));
    }`,
  );
});

test('a tick that runs out of memory throws, and the next goes on once there is some', () => {
  const program = `await init({ threads: 3 });
    const { mg_wasm_alloc: take, mg_wasm_free: release } = functions();
    for (const spareBytes of [1e3, 1e5, 3e5, 6e5, 1e6]) {
      const world = throng.setup();
      const [spare, taken] = [take(spareBytes), []];
      for (let size = 2 ** 28; size >= 64; size /= 2)
        for (let block = take(size); block !== 0; block = take(size)) taken.push(block);
      release(spare);
      try { for (let tick = 0; tick < 20; tick++) world.step(); } catch ({ code }) { console.log(code); }
      for (const block of taken) release(block);
      const before = world.tick;
      world.step();
      console.log(world.tick - before);
      world.dispose();
    }`;
  assert.equal(printedBy(program), Array(5).fill('OUT_OF_MEMORY\n1').join('\n'));
});
