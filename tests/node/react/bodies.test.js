import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useFrame } from '@react-three/fiber';
import * as R from 'mangonel/react';
import { createRef, createElement as h } from 'react';
import { Matrix4, Vector3 } from 'three';
import { assertNear, box, floor } from '../../support/react/elements.js';
import { mount } from '../../support/react/root.js';

const { Physics, RigidBody } = R;
const G = 9.81;
const WEIGHTLESS = { gravity: [0, 0, 0] };
/** Semi-implicit Euler. */
const fallIn = (ticks, dt = 1 / 60) => (G * dt * dt * ticks * (ticks + 1)) / 2;
const drawnAt = (root, name) => root.state.scene.getObjectByName(name).getWorldPosition(new Vector3());

/** One body in a world of its own. `show` renders it again. */
async function oneBody(context, props, children = [box()], worldProps = WEIGHTLESS) {
  const [ref, world] = [createRef(), createRef()];
  const scene = (own, inside, outer) =>
    h(Physics, { ref: world, ...outer }, h(RigidBody, { ref, name: 'it', ...own }, ...inside));
  const root = await mount(context, scene(props, children, worldProps));
  const show = (own, inside = children, outer = worldProps) => root.render(scene(own, inside, outer));
  return { root, show, body: ref.current, ref, world };
}

test('a body falls as Euler says at any frame rate, and is drawn between its last two ticks', async (context) => {
  for (const [frames, rate] of [
    [30, 60],
    [10, 20],
    [72, 144],
  ]) {
    const { root, body } = await oneBody(context, { position: [1, 0, 2] }, undefined, {});
    await root.frames(frames, 1 / rate);
    assertNear(body.getPosition(), [1, -fallIn(30), 2], 1e-9);
    await root.frames(1, 1 / 240);
    assertNear(drawnAt(root, 'it'), [1, -(0.75 * fallIn(29) + 0.25 * fallIn(30)), 2]);
  }
});

test('pausing, gravity and a long frame keep the world, and another tick length starts a new one', async (context) => {
  const { root, show, body, ref, world } = await oneBody(context, {}, undefined, { paused: true });
  await root.frames(5);
  assert.equal(world.current.tick, 0);
  await show({}, undefined, { gravity: [G, 0, 0], interpolate: false });
  await root.frames(10);
  assertNear(drawnAt(root, 'it'), [fallIn(10), 0, 0]);
  await root.frames(1, 1000);
  assert.equal(world.current.tick, 10 + Math.floor(60 * world.current.config.maxCatchUp + 1e-9));
  assert.equal(ref.current, body);

  const old = world.current;
  await show({}, undefined, { timeStep: 0.01 });
  assert.throws(() => old.step(), { code: 'DISPOSED' });
  await root.frames(1, 0.1);
  assertNear(ref.current.getPosition(), [0, -fallIn(10, 0.01), 0], 1e-9);
});

test('each kind of collider has the volume of its mesh, with every scale counted', async (context) => {
  const mesh = (type, args, props) => h('mesh', props, h(type, { args }));
  const hullOfCorners = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
  for (const [props, children, volume, tolerance = 1e-5] of [
    [{}, [box([1, 2, 3])], 6],
    [{ scale: [2, 1, -1] }, [h('group', { scale: 3 }, box([1, 1, 1], { rotation: [0, Math.PI / 2, 0] }))], 54],
    [{}, [box(), box([1, 1, 2], { position: [5, 0, 0] }), box([9, 9, 9], { visible: false })], 3],
    [{ includeInvisible: true }, [box([2, 2, 2], { visible: false })], 8],
    [{ colliders: 'ball' }, [mesh('sphereGeometry', [2])], (32 * Math.PI) / 3, 1e-4],
    [{ colliders: 'hull' }, [mesh('octahedronGeometry', [1], { scale: [1, 2, 3] })], 8],
    // 40,000 vertices, which are more than a hull takes. One of 128 corners keeps over 92% of a ball.
    [
      { colliders: 'hull' },
      [mesh('sphereGeometry', [1, 200, 200])],
      0.96 * (4 / 3) * Math.PI,
      0.04 * (4 / 3) * Math.PI,
    ],
    [{ colliders: 'hull' }, [mesh('planeGeometry', [10, 10])], 100 * 0.002],
    [{ colliders: false }, [box(), h(R.MeshCollider, { type: 'hull' }, mesh('octahedronGeometry', [1]))], 4 / 3],
    [{ scale: 2 }, [h(R.CuboidCollider, { args: [1, 2, 3] })], 8 * 48],
    [{}, [h(R.BallCollider, { args: [1], scale: 2 })], (32 * Math.PI) / 3],
    [{}, [h(R.CapsuleCollider, { args: [2, 1] })], 4 * Math.PI + (4 * Math.PI) / 3],
    [{}, [h(R.CylinderCollider, { args: [2, 1], scale: [1, 2, 1] })], 8 * Math.PI],
    [{}, [h(R.ConeCollider, { args: [3, 1] })], 2 * Math.PI],
    [{ scale: 3 }, [h(R.ConvexHullCollider, { args: [hullOfCorners] })], 27 / 6],
  ]) {
    const { body } = await oneBody(context, { density: 10, ...props }, children);
    assertNear(body.getMass() / 10, volume, tolerance);
  }
});

test('trimeshes, height fields and capsules lie where three would draw them', async (context) => {
  const world = createRef();
  // Along z first: the height is 1 more for each cell along z, and 10 more for each along x.
  const heights = [0, 1, 10, 11, 20, 21];
  const ring = h('mesh', { rotation: [Math.PI / 2, 0, 0] }, h('torusGeometry', { args: [3, 1, 4, 4] }));
  await mount(
    context,
    h(
      Physics,
      { ref: world },
      h(R.HeightfieldCollider, { args: [1, 2, heights, { x: 8, y: 0.5, z: 2 }], position: [100, 0, 0] }),
      h(RigidBody, { type: 'fixed', colliders: 'trimesh', scale: 2, position: [0, 1, 0] }, ring),
      h(R.TrimeshCollider, {
        args: [
          [0, 0, 0, 4, 4, 0, 0, 0, 4],
          [0, 1, 2],
        ],
        position: [50, 0, 0],
      }),
      h(R.CapsuleCollider, { args: [2, 0.5], position: [-50, 0, 0] }),
    ),
  );
  const heightAt = (x, z) => world.current.raycast({ origin: [x, 99, z], direction: [0, -1, 0] })?.point.y;
  assertNear(heightAt(102, 0.5), 0.5 * (15 + 0.75));
  assert.equal(heightAt(0, 0), undefined);
  assertNear(heightAt(6, 0), 3, 1e-4);
  assertNear(heightAt(51, 1), 1);
  assertNear(heightAt(-50, 0), 2.5, 1e-4);
});

test('a body in a moved, turned and scaled group, or in another body, is drawn where it is', async (context) => {
  const [outer, inner] = [createRef(), createRef()];
  const nested = h(RigidBody, { ref: inner, name: 'inner', position: [0, 5, 0], linearVelocity: [0, 0, 3] }, box());
  const moving = { linearVelocity: [6, 0, 0], angularVelocity: [0, 2, 0] };
  const body = h(RigidBody, { ref: outer, name: 'outer', 'position-x': 1, ...moving }, box(), nested);
  const group = h('group', { position: [0, 10, 0], rotation: [0, Math.PI / 2, 0], scale: 2 }, body);
  const root = await mount(context, h(Physics, { ...WEIGHTLESS, interpolate: false }, group));
  assertNear([outer.current.getMass(), inner.current.getMass()], [8, 8]);
  await root.frames(60);
  assertNear(drawnAt(root, 'outer'), [6, 10, -2]);
  assertNear(drawnAt(root, 'inner'), [0, 20, 1]);
});

test('a render changes only what its props have changed', async (context) => {
  const start = () => ({ position: [0, 1, 0], linearVelocity: [6, 0, 0] });
  const { root, show, body, ref, world } = await oneBody(context, start());
  await root.frames(10);
  body.setLinearVelocity(0, 0, 6);
  const hash = world.current.hash();
  await show(start(), [box()]);
  assert.equal(world.current.hash(), hash);

  await show({ ...start(), position: new Vector3(0, 7, 0), friction: 0.1, mass: 5, lockRotations: true });
  assertNear(body.getPosition(), [0, 7, 0]);
  assertNear(body.getLinearVelocity(), [0, 0, 6]);
  assert.deepEqual([body.getMass(), body.getColliders()[0].material.friction, body.getLocks().aboutY], [5, 0.1, true]);

  await show({ density: 2 }, [box([1, 2, 3])]);
  assertNear(body.getMass(), 12);
  await show({ density: 3 }, [box([1, 2, 3]), h(R.CuboidCollider, { args: [1, 1, 1] })]);
  assertNear(body.getMass(), 42);
  await show({ type: 'fixed', colliders: 'trimesh' });
  assert.deepEqual([body.getType(), ...body.getColliders().map(({ type }) => type)], ['static', 'mesh']);
  await show({ colliders: 'hull' });
  assertNear(body.getMass(), 1);
  assert.equal(ref.current, body);
});

test('damping takes its share of the speed in each tick, whatever the mass', async (context) => {
  const props = {
    linearDamping: 2,
    angularDamping: 3,
    linearVelocity: [1, 0, 0],
    angularVelocity: [0, 1, 0],
    mass: 70,
  };
  const { root, body } = await oneBody(context, props);
  await root.frames(30);
  assertNear([body.getLinearVelocity().x, body.getAngularVelocity().y], [(1 - 2 / 60) ** 30, (1 - 3 / 60) ** 30]);
});

test('groups decide what meets, and water floats a body by its density', async (context) => {
  const refs = [createRef(), createRef(), createRef(), createRef()];
  const crate = (i, props) => h(RigidBody, { ref: refs[i], position: [3 * i, 0.5, 0], ...props }, box());
  const pool = h(
    RigidBody,
    { type: 'fixed', sensor: true, water: { damping: 4 }, position: [0, 20, 0] },
    box([9, 6, 9]),
  );
  const root = await mount(
    context,
    h(
      Physics,
      null,
      floor({ collisionGroups: R.interactionGroups(15, [1, 2]) }),
      crate(0, { collisionGroups: R.interactionGroups(2) }),
      crate(1, { collisionGroups: R.interactionGroups(3) }),
      crate(2),
      pool,
      crate(3, { position: [0, 23, 0], density: 250, lockRotations: true }),
    ),
  );
  await root.frames(600);
  assertNear(
    [0, 2, 3].map((i) => refs[i].current.getPosition().y),
    [0.5, 0.5, 23.25],
    0.01,
  );
  assert.ok(refs[1].current.getPosition().y < -100);
});

test('instances are bodies, which come and go by their keys and are drawn by one mesh', async (context) => {
  const [bodies, mesh] = [createRef(), createRef()];
  const scene = (keys) =>
    h(
      Physics,
      { interpolate: false },
      h(
        R.InstancedRigidBodies,
        {
          ref: bodies,
          density: 2,
          position: [0, 0, 5],
          instances: keys.map((key) => ({ key, position: [9 * key, 0, 0], scale: key })),
        },
        h('instancedMesh', { ref: mesh, args: [undefined, undefined, 3] }, h('boxGeometry')),
      ),
    );
  const root = await mount(context, scene([1, 2]), { isStrict: true });
  const [first, second] = bodies.current;
  await root.frames(10);
  await root.render(scene([3, 2]));
  await root.frames(10);
  assert.deepEqual([first.isRemoved(), bodies.current[1], mesh.current.count], [true, second, 2]);
  assertNear(
    bodies.current.map((body) => body.getMass()),
    [54, 16],
  );
  const drawn = (i) =>
    mesh.current.localToWorld(new Vector3(0.5, 0, 0).applyMatrix4(mesh.current.getMatrixAt(i, new Matrix4())));
  assertNear(drawn(0), [28.5, -fallIn(10), 5]);
  assertNear(drawn(1), [19, -fallIn(20), 5]);
  await assert.rejects(root.render(scene([1, 2, 3, 4])), /instances.length must be at most 3/);
});

test('a character fits its meshes, walks, and is drawn at its feet', async (context) => {
  const player = createRef();
  const scene = (props) =>
    h(
      Physics,
      { interpolate: false },
      floor(),
      h(
        R.Character,
        { ref: player, name: 'player', position: [1, 0, 0], ...props },
        box([2, 1.5, 0.5], { position: [0, 0.75, 0] }),
      ),
    );
  const root = await mount(context, scene(), { isStrict: true });
  const sizes = () => ['height', 'radius', 'mass'].map((name) => player.current.getConfig()[name]);
  assertNear(sizes(), [1.5, 0.25, 80]);
  player.current.walk(0, 0, 2);
  await root.frames(60);
  await root.render(scene({ radius: 0.4, mass: 30 }));
  assertNear(sizes(), [1.5, 0.4, 30]);
  // It loses v² / 2a while it speeds up.
  assertNear(drawnAt(root, 'player'), [1, 0, 2 - 4 / 100], 0.03);
});

test('a joint is given in the frame of its body, takes a new motor in place, and goes with its hook', async (context) => {
  const arm = createRef();
  const world = createRef();
  let joint;
  function Hinge({ speed }) {
    joint = R.useJoint(null, arm, {
      type: 'hinge',
      anchor: [-1, 0, 0],
      axis: [0, 0, 1],
      motor: { speed, maxTorque: 1e4 },
    });
    return null;
  }
  // Turned so that its x is the world's -z, and its z the world's x. It comes after the hook, which waits for it.
  const scene = (speed) =>
    h(
      Physics,
      { ref: world, ...WEIGHTLESS },
      speed !== undefined && h(Hinge, { speed }),
      h(RigidBody, { ref: arm, position: [5, 0, 0], rotation: [0, Math.PI / 2, 0] }, box()),
    );
  const root = await mount(context, scene(0), { isStrict: true });
  await root.frames(1);
  const made = joint.current;
  await root.render(scene(Math.PI / 2));
  await root.frames(60);
  assertNear(arm.current.getPosition(), [5, 1, 1], 0.02);
  assert.deepEqual(world.current.getJoints(), [made]);
  await root.render(scene());
  assert.deepEqual(world.current.getJoints(), []);
});

test('on demand, frames are asked for until all is at rest', async (context) => {
  let physics;
  const asked = [];
  function Reader() {
    physics = R.usePhysics();
    useFrame(({ internal }) => asked.push(internal.frames > 0));
    return null;
  }
  const scene = h(Physics, null, floor(), h(Reader), h(RigidBody, { position: [0, 1, 0] }, box()));
  const root = await mount(context, scene, { frameloop: 'demand' });
  for (const seconds of [0, 5]) {
    physics.step(seconds);
    root.state.internal.frames = 0;
    await root.frames(1);
  }
  assert.deepEqual(asked, [true, false]);
});
