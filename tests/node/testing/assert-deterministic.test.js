import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld, StructureEngine } from '../../../bindings/index.js';
import { assertDeterministic } from '../../../bindings/testing/index.js';
import { SCENES } from '../../goldens/scenes.js';
import { temporaryFolder } from '../../support/folders.js';
import { fromOtherPhysics, sceneAt } from '../../support/saves.js';
import { slowTest } from '../../support/tiers.js';

function setup() {
  const world = new SimWorld();
  world.addBody(new SimBodyBuilder('ball').sphereCollider(0.1));
  return world;
}

const kicked = (speed, more) => ({
  setup,
  ticks: 60,
  update: (world, tick) => tick === 40 && world.findBody('ball').setLinearVelocity(speed(), 0, 0),
  ...more,
});

const failureOf = (scene) =>
  assertDeterministic(scene).then(
    () => assert.fail('It passed.'),
    (error) => error,
  );

function setVariables(context, variables) {
  const { env } = process;
  context.after(() => Object.assign(process, { env }));
  process.env = variables;
}

slowTest('our scenes pass, and it gives their last hash', async () => {
  for (const [name, scene] of Object.entries(SCENES))
    assert.equal(await assertDeterministic({ ...scene, ticks: 400, saveAt: 333 }), sceneAt(name, 400).hash());
});

test('a scene that differs between runs fails, with the tick, the body, the field, both values and the input', async () => {
  let runs = 0;
  const { name, message, divergence } = await failureOf(kicked(() => ++runs));
  assert.equal(name, 'AssertionError');
  assert.match(message, /^A second run .* At tick 41, body "ball" \(\d+\) has centerOfMass.x 0.02 in A, and 0.04 in B/);
  assert.deepEqual(divergence.input, { tick: 40, call: 'mg_body_set_linear_velocity', field: 'x', a: 1, b: 2 });
});

test('so does one whose setup differs, and a structure', async () => {
  let height = 0;
  const built = await failureOf({ setup: async () => new StructureEngine().addGround(0, height++, 0) });
  assert.match(built.message, /At tick 0, block \(0, 0, 0\) is in A alone/);
  const update = (engine, tick) => engine.addGround(tick, 0, 0).addGround(tick, tick === 7 ? height++ : 1, 0);
  const edited = await failureOf({ setup: () => new StructureEngine(), update, ticks: 10 });
  assert.match(
    edited.message,
    /At tick 8, block \(7, 2, 0\) is in A alone.*after tick 7: .*cells\[0\].y 2 in A, and 3 in B/,
  );
});

test('state that the scene keeps outside its engine is caught by the load', async () => {
  const seen = new WeakSet();
  const update = (world) => {
    if (!seen.has(world)) world.findBody('ball').applyImpulse(1, 0, 0);
    seen.add(world);
  };
  assert.match(
    (await failureOf({ setup, update, ticks: 20 })).message,
    /^A copy loaded at tick 10 .* At tick 11, body "ball"/,
  );
});

test('a handle that is kept across the load is explained, and restore mends it', async () => {
  let ball;
  const restore = (world) => {
    ball = world.findBody('ball');
    return world;
  };
  const scene = { setup: () => restore(setup()), update: () => ball.applyForce(1, 0, 0), ticks: 10 };
  assert.match((await failureOf(scene)).message, /handle from before the load/);
  await assertDeterministic({ ...scene, restore });
});

test('a golden file is written once, then held to, and rewritten on request', async (context) => {
  const golden = join(temporaryFolder(context), 'new folder/kick.replay');
  setVariables(context, { CI: 'true' });
  assert.match((await failureOf(kicked(() => 1, { golden }))).message, /no golden file/);
  assert.ok(!existsSync(golden));
  process.env.CI = '';
  await assertDeterministic(kicked(() => 1, { golden }));
  await assertDeterministic(kicked(() => 1, { golden }));
  const changed = await failureOf(kicked(() => 3, { golden }));
  assert.match(changed.message, /At tick 41, body "ball".*x 1 in A, and 3 in B.*MANGONEL_UPDATE_GOLDENS=1/);

  writeFileSync(golden, fromOtherPhysics(Uint8Array.from(readFileSync(golden))));
  await assertDeterministic(kicked(() => 1, { golden }));
  assert.match((await failureOf(kicked(() => 3, { golden }))).message, /Another version/);
  writeFileSync(golden, 'version https://git-lfs');
  assert.match((await failureOf(kicked(() => 3, { golden }))).message, /kick\.replay: The file is no save.*afresh/);
  process.env.MANGONEL_UPDATE_GOLDENS = '1';
  await assertDeterministic(kicked(() => 3, { golden }));
  process.env.MANGONEL_UPDATE_GOLDENS = '';
  await assertDeterministic(kicked(() => 3, { golden }));
});

test('a scene that is not one is refused', async () => {
  const refusals = [
    [{}, /setup must be a function/],
    [{ setup: () => 5 }, /What setup returns/],
    [{ setup, tick: 5 }, /no option "tick"/],
    [{ setup, ticks: 5, saveAt: 6 }, /saveAt/],
    [{ setup, update: (world) => world.step() }, /must not step/],
    [{ setup, update: async () => {} }, /not awaited/],
  ];
  for (const [scene, message] of refusals)
    await assert.rejects(assertDeterministic(scene), { name: 'MangonelError', message });
});
