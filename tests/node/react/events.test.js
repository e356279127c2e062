import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as R from 'mangonel/react';
import { createRef, createElement as h } from 'react';
import { assertNear, box, floor } from '../../support/react/elements.js';
import { mount } from '../../support/react/root.js';

const { Physics, RigidBody } = R;

test('a crate that falls through a sensor on to a floor tells each of them once, from their own sides', async (context) => {
  const [heard, crate] = [[], createRef()];
  const payloads = {};
  const handlersOf = (who) =>
    Object.fromEntries(
      ['onCollisionEnter', 'onCollisionExit', 'onIntersectionEnter', 'onIntersectionExit'].map((name) => [
        name,
        (payload) => {
          heard.push(`${who} ${name} ${payload.other.rigidBodyObject.name}`);
          payloads[`${who} ${name}`] = payload;
        },
      ]),
    );
  const sleep = { onSleep: () => heard.push('sleep'), onWake: () => heard.push('wake') };
  const scene = h(
    Physics,
    null,
    floor({ name: 'floor', ...handlersOf('floor') }),
    h(R.CuboidCollider, { name: 'gate', args: [1, 0.1, 1], position: [0, 3, 0], sensor: true, ...handlersOf('gate') }),
    h(
      RigidBody,
      { ref: crate, name: 'crate', mass: 2, position: [0, 5.5, 0], ...handlersOf('crate'), ...sleep },
      box([1, 1, 1], { name: 'skin' }),
    ),
  );
  const root = await mount(context, scene, { isStrict: true });
  await root.frames(180);
  crate.current.applyImpulse(0, 6, 0);
  await root.frames(10);
  const of = (who) => heard.filter((line) => line.startsWith(who)).map((line) => line.slice(who.length + 1));
  assert.deepEqual(of('crate'), [
    'onIntersectionEnter gate',
    'onIntersectionExit gate',
    'onCollisionEnter floor',
    'onCollisionExit floor',
  ]);
  assert.deepEqual(of('gate'), ['onIntersectionEnter crate', 'onIntersectionExit crate']);
  assert.deepEqual(of('floor'), ['onCollisionEnter crate', 'onCollisionExit crate']);
  assert.deepEqual(
    heard.filter((line) => !line.includes(' ')),
    ['sleep', 'wake'],
  );
  assertNear(payloads['crate onCollisionEnter'].normal, [0, -1, 0]);
  assertNear(payloads['floor onCollisionEnter'].normal, [0, 1, 0]);
  const { other } = payloads['floor onCollisionEnter'];
  assert.deepEqual([other.rigidBody, other.colliderObject.name], [crate.current, 'skin']);
});

test('the latest handler hears a contact force, which at rest is the weight, if that is over the threshold', async (context) => {
  const forces = { old: [], low: [], high: [] };
  const scene = (name, contactForceThreshold) => {
    const onContactForce = ({ totalForceMagnitude }) => forces[name].push(totalForceMagnitude);
    return h(
      Physics,
      { sleeping: false },
      floor(),
      h(RigidBody, { mass: 10, position: [0, 0.5, 0], onContactForce, contactForceThreshold }, box()),
    );
  };
  const root = await mount(context, scene('old'));
  await root.frames(60);
  await root.render(scene('low'));
  await root.frames(5);
  await root.render(scene('high', 99));
  await root.frames(5);
  assertNear(forces.low, new Array(5).fill(98.1), 0.1);
  assert.deepEqual(forces.high, []);
});

test("a collider's handler follows it when an earlier one is taken away", async (context) => {
  const heard = [];
  const gate = (name, x) =>
    h(R.BallCollider, {
      key: name,
      args: [1],
      position: [x, 0, 0],
      sensor: true,
      onIntersectionEnter: () => heard.push(name),
    });
  const scene = (gates) =>
    h(
      Physics,
      { gravity: [0, 0, 0] },
      h(RigidBody, { type: 'fixed' }, gates),
      h(RigidBody, { linearVelocity: [20, 0, 0] }, box()),
    );
  const root = await mount(context, scene([gate('a', 5), gate('b', 10), gate('c', 15)]));
  await root.render(scene([gate('c', 15), gate('b', 10)]));
  await root.frames(60);
  assert.deepEqual(heard, ['b', 'c']);
});

test('hooks are called round each tick, with its events between, until they unmount', async (context) => {
  const calls = [];
  function Listener() {
    R.useBeforePhysicsStep((world) => calls.push(`before ${world.tick}`));
    R.useAfterPhysicsStep((world) => calls.push(`after ${world.tick}`));
    R.usePhysicsEvent('contactBegin', ({ type }) => calls.push(type));
    return null;
  }
  const scene = (listens) =>
    h(
      Physics,
      { contactEvents: true },
      floor(),
      h(RigidBody, { position: [0, 0.5, 0] }, box()),
      listens && h(Listener),
    );
  const root = await mount(context, scene(true), { isStrict: true });
  await root.frames(1, 2 / 60);
  await root.render(scene(false));
  await root.frames(1);
  assert.deepEqual(calls, ['before 0', 'contactBegin', 'after 1', 'before 1', 'after 2']);
});
