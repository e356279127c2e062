import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld } from 'mangonel';
import { RigidBody, Siege, Structure, usePhysicsEvent } from 'mangonel/react';
import { createTowers } from 'mangonel/scenes';
import { createRef, createElement as h } from 'react';
import { Raycaster, Vector3 } from 'three';
import { assertNear, box } from '../../support/react/elements.js';
import { mount } from '../../support/react/root.js';

await init();
const column = (height) => ({ xyz: Array.from({ length: height }, (_, y) => [0, y, 0]).flat() });

test('a siege plays as it does without React, and its hooks hear the same events', async (context) => {
  const plain = new SiegeWorld({ structure: { model: 'elastic' }, maxRubble: 50 });
  context.after(() => plain.dispose());
  plain.loadLevel(createTowers());
  const [siege, heard] = [createRef(), []];
  function Listener() {
    usePhysicsEvent('collapse', ({ blocks }) => heard.push(blocks));
    return null;
  }
  const scene = () =>
    h(
      Siege,
      { ref: siege, structure: { model: 'elastic' }, maxRubble: 50 },
      h(Structure, { level: createTowers() }),
      h(Listener),
    );
  const root = await mount(context, scene(), { isStrict: true });
  for (const each of [plain, siege.current]) each.detonate({ point: [2, 1, 2], power: 5 });
  await root.frames(25, 0.02);
  // An equal level is no reason to build again.
  await root.render(scene());
  await root.frames(25, 0.02);
  const events = Array.from({ length: 50 }, () => plain.step()).flat();
  assert.equal(siege.current.hash(), plain.hash());
  assert.ok(heard.length > 0);
  assert.deepEqual(
    heard,
    events.filter(({ type }) => type === 'collapse').map(({ blocks }) => blocks),
  );
});

test('gravity can change, and change back', async (context) => {
  const body = createRef();
  const scene = (gravity) => h(Siege, { gravity }, h(RigidBody, { ref: body, position: [0, 50, 0] }, box()));
  const root = await mount(context, scene([1, 0, 0]));
  await root.frames(50, 0.02);
  await root.render(scene());
  await root.frames(50, 0.02);
  assertNear(body.current.getLinearVelocity(), [1, -9.80665, 0]);
});

test('a structure that unmounts takes its blocks and its rubble, and leaves the others theirs', async (context) => {
  const siege = createRef();
  const tower = (key, x, height) => h(Structure, { key, level: column(height), position: [x, 0, 0] });
  const scene = (...towers) => h(Siege, { ref: siege }, towers);
  const root = await mount(context, scene(tower('a', 0, 5), tower('b', 20, 7)), { isStrict: true });
  for (const x of [0, 20]) siege.current.structure.breakBlock(x, 2, 0);
  await root.frames(2, 0.02);
  const counts = () => ['standing', 'rubble'].map((name) => siege.current.stats()[name]);
  assert.deepEqual(counts(), [4, 2 + 4]);
  await root.render(scene(tower('b', 20, 7)));
  assert.deepEqual(counts(), [2, 4]);
  await root.render(scene(tower('again', 20, 7)));
  assert.deepEqual(counts(), [7, 0]);
  await root.render(scene(tower('again', 20, 3)));
  assert.deepEqual(counts(), [3, 0]);
});

for (const [options, groundY] of [
  [{}, -0.5],
  [{ origin: 'corner', blockSize: 0.5 }, 0],
]) {
  test(`meshes become bonded pieces just where they are, with ${JSON.stringify(options)}`, async (context) => {
    const [siege, reports] = [createRef(), []];
    const post = (x) => box([0.5, 3, 0.5], { position: [x, 1.5, 0] });
    const beam = box([1, 1, 1], {
      position: [0, 3.25, 0],
      scale: [4.5, 0.5, 0.5],
      userData: { material: BlockMaterials.TIMBER },
    });
    const props = { position: [10, groundY, 0], heading: Math.PI / 2, onLoad: (report) => reports.push(report) };
    const scene = (has) => h(Siege, { ref: siege, ...options }, has && h(Structure, props, post(-2), post(2), beam));
    const root = await mount(context, scene(true));
    await root.frames(20, 0.02);
    const { structure, blockSize } = siege.current;
    assert.deepEqual(
      reports.map(({ blocks, dropped }) => [blocks, dropped]),
      [[3, 0]],
    );
    const lintel = structure.getPiece(reports[0].pieces[2]);
    assert.equal(lintel.material.mass, BlockMaterials.TIMBER.mass);
    assertNear(
      structure.graph.bondsOf(lintel).map(({ area }) => area * blockSize ** 2),
      [0.25, 0.25],
      1e-3,
    );
    assertNear(
      siege.current.raycast({ origin: [10, 9, 2.2], direction: [0, -1, 0] }).point,
      [10, groundY + 3.5, 2.2],
      1e-4,
    );

    for (const name of reports[0].pieces.slice(0, 2)) structure.breakBlock(name);
    await root.frames(5, 0.02);
    assert.ok(siege.current.world.getBodies().length > 0);
    await root.render(scene(false));
    assert.deepEqual(siege.current.world.getBodies(), []);
  });
}

test('a foundation bears a structure, which falls when it unmounts', async (context) => {
  const siege = createRef();
  const rock = h(RigidBody, { type: 'fixed', foundation: true, position: [0, 9, 0] }, box([5, 1, 5]));
  const scene = (has) =>
    h(Siege, { ref: siege, ground: false }, has && rock, h(Structure, { level: column(3), position: [0, 0, 0] }));
  const root = await mount(context, scene(true), { isStrict: true });
  await root.frames(5, 0.02);
  assert.deepEqual(Array.from(siege.current.structure, ({ y }) => y).sort(), [10, 11, 12]);
  await root.render(scene(false));
  await root.frames(5, 0.02);
  assert.equal(siege.current.stats().standing, 0);
});

test("a siege is picked in the scene's frame, and does not draw the bodies that components draw", async (context) => {
  const [siege, asked] = [createRef(), []];
  const bodyColorOf = (body) => asked.push(body);
  const inside = [h(Structure, { level: column(3) }), h(RigidBody, { position: [9, 0, 0] }, box())];
  const root = await mount(
    context,
    h('group', { position: [0, 0, 0] }, h(Siege, { ref: siege, bodyColorOf, onClick() {} }, ...inside)),
    { isStrict: true },
  );
  const boulder = siege.current.launch({ position: [-9, 5, 0], velocity: [0, 0, 0] });
  await root.frames(1, 0.02);
  assert.deepEqual(asked, [boulder]);
  root.state.scene.children[0].position.x = 100;
  root.state.scene.updateMatrixWorld();
  const hits = new Raycaster(new Vector3(0, 1, 9), new Vector3(0, 0, -1)).intersectObjects(
    root.state.internal.interaction,
  );
  assert.deepEqual(
    hits.map(({ cell, distance }) => [cell, distance]),
    [[{ x: 0, y: 1, z: 0 }, 8.5]],
  );
});

test('a siege gives its view the pattern of each tag', async (context) => {
  const asked = new Set();
  const patternOf = (tag) => asked.add(tag) && 'brick';
  const level = { ...column(2), tags: [7, 9] };
  const root = await mount(context, h(Siege, { patternOf }, h(Structure, { level })));
  await root.frames(1, 0.02);
  assert.ok(asked.has(7) && asked.has(9));
});
