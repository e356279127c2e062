// StrictMode, Suspense and Activity.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as R from 'mangonel/react';
import { createTowers } from 'mangonel/scenes';
import { Activity, createRef, createElement as h, Suspense, use, useEffect, useRef } from 'react';
import { assertNear, box, floor } from '../../support/react/elements.js';
import { mount, openRoot } from '../../support/react/root.js';

const { Physics, RigidBody } = R;

/** A component that suspends until `finish` is called. */
function pending(element) {
  let finish;
  const promise = new Promise((resolve) => {
    finish = () => resolve(element);
  });
  return { Loaded: () => use(promise), finish };
}

// First, while the module has not loaded.
test('a module that fails to load reaches the error boundary, and the next mount tries again', async (context) => {
  const validate = context.mock.method(WebAssembly, 'validate', () => false);
  await assert.rejects(mount(context, h(Physics)), { code: 'UNSUPPORTED_PLATFORM' });
  validate.mock.restore();
  const world = createRef();
  await mount(context, h(Physics, { ref: world }));
  assert.equal(world.current.tick, 0);
});

function Kicked(props) {
  const [body, bob] = [useRef(null), useRef(null)];
  R.useJoint(body, bob, { type: 'rope', length: 2 });
  useEffect(() => void body.current.applyImpulse(3, 0, 0), []);
  return h(
    'group',
    props,
    h(RigidBody, { ref: body, linearDamping: 0.1 }, box()),
    h(RigidBody, { ref: bob, position: [0, 0, 1.5] }, box()),
  );
}

test('StrictMode gives the same bits as production, for a heap, joints, a character and a siege', async (context) => {
  const level = createTowers();
  const heap = (count) =>
    Array.from({ length: count }, (_, i) => h(Kicked, { key: i, position: [0.13 * i - 20, 1 + 1.1 * i, 0.07 * i] }));
  const shot = h(RigidBody, { position: [3, 3, 20], linearVelocity: [0, 2, -40], density: 8000, scale: 2 }, box());
  const hashes = [];
  for (const isStrict of [false, true]) {
    const siege = createRef();
    const scene = (count) =>
      h(
        R.Siege,
        { ref: siege },
        h(R.Structure, { level }),
        heap(count),
        h(R.Character, { position: [-19, 0, 3] }),
        shot,
      );
    const root = await mount(context, scene(6), { isStrict });
    assert.deepEqual([siege.current.world.getBodies().length, siege.current.world.getJoints().length], [14, 6]);
    await root.frames(40, 0.02);
    await root.render(scene(9));
    await root.frames(80, 0.02);
    assert.ok(siege.current.stats().standing < level.xyz.length / 3);
    hashes.push(siege.current.hash());
  }
  assert.equal(hashes[1], hashes[0]);
});

for (const isStrict of [false, true]) {
  const mode = isStrict ? 'in StrictMode' : 'in production';

  test(`${mode}, unmounting takes a body out at once, and disposes of the world`, async () => {
    const [world, body] = [createRef(), createRef()];
    const root = await openRoot({ isStrict });
    const scene = (has) => h(Physics, { ref: world, debug: true }, has && h(RigidBody, { ref: body }, box()));
    await root.render(scene(true));
    await root.frames(1);
    await root.render(scene(false));
    const kept = world.current;
    assert.deepEqual([kept.getBodies(), body.current], [[], null]);
    await root.render(scene(true));
    await root.close();
    assert.throws(() => kept.step(), { code: 'DISPOSED' });
    assert.deepEqual([world.current, body.current], [null, null]);
  });

  test(`${mode}, a world waits behind a fallback, and goes on as it was`, async (context) => {
    const [world, body, late] = [createRef(), createRef(), createRef()];
    const { Loaded, finish } = pending(h(RigidBody, { ref: late, position: [0, 9, 0] }, box()));
    const mover = h(RigidBody, { ref: body, linearVelocity: [6, 0, 0] }, box(), h(R.BallCollider, { args: [0.1] }));
    const scene = (loads) => h(Physics, { ref: world, gravity: [0, 0, 0] }, loads && h(Loaded), mover);
    const root = await mount(context, scene(false), { isStrict });
    await root.frames(10);
    const before = [world.current, body.current];
    await root.render(scene(true));
    await root.frames(10);
    await root.settle(finish);
    await root.frames(10);
    assert.ok(world.current === before[0] && body.current === before[1]);
    assertNear(body.current.getPosition(), [2, 0, 0]);
    assert.deepEqual(
      world.current.getBodies().map((each) => each.getColliders().length),
      [2, 1],
    );
  });

  test(`${mode}, a body waits for a mesh that is loading, and keeps one that a fallback hides`, async (context) => {
    const body = createRef();
    const [first, second] = [pending(box([2, 2, 2])), pending(null)];
    const scene = (loadsMore) =>
      h(
        Physics,
        null,
        floor(),
        h(
          RigidBody,
          { ref: body, position: [0, 3, 0] },
          h(Suspense, null, h(first.Loaded), loadsMore && h(second.Loaded)),
        ),
      );
    const root = await mount(context, scene(false), { isStrict });
    await root.frames(120);
    assertNear(body.current.getPosition(), [0, 3, 0]);
    await root.settle(first.finish);
    await root.frames(1);
    await root.render(scene(true));
    await root.frames(1);
    await root.frames(120);
    assertNear([body.current.getPosition().y, body.current.getMass()], [1, 8], 0.01);
  });

  test(`${mode}, a hidden Activity holds no engine, and starts afresh when it is shown`, async (context) => {
    const [world, body] = [createRef(), createRef()];
    const scene = (mode) => h(Activity, { mode }, h(Physics, { ref: world }, h(RigidBody, { ref: body }, box())));
    const root = await mount(context, scene('visible'), { isStrict });
    await root.frames(10);
    const old = world.current;
    await root.render(scene('hidden'));
    assert.throws(() => old.step(), { code: 'DISPOSED' });
    await root.render(scene('visible'));
    await root.frames(1);
    assertNear(body.current.getPosition().y, -9.81 / 3600);
  });
}
