import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, MangonelError } from 'mangonel';
import * as R from 'mangonel/react';
import { createElement as h } from 'react';
import { box } from '../../support/react/elements.js';
import { openRoot } from '../../support/react/root.js';
import { slowTest } from '../../support/tiers.js';

const COMPONENTS = Object.fromEntries(Object.entries(R).filter(([name]) => /^[A-Z]/.test(name)));
const none = () => {};
const [vector, axes] = [
  [1, 2, 3],
  [true, false, true],
];
const corners = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1];
const provider = {
  gravity: vector,
  timeStep: 0.02,
  paused: false,
  interpolate: true,
  debug: true,
  colliders: 'hull',
  updatePriority: 0,
};
const placement = { position: vector, rotation: vector, scale: 2 };
const handlers = {
  onCollisionEnter: none,
  onCollisionExit: none,
  onIntersectionEnter: none,
  onIntersectionExit: none,
  onContactForce: none,
};
const surface = { friction: 1, restitution: 1, sensor: false, collisionGroups: 1 };

/** Good props for each component. */
const PROPS = {
  Physics: { ...provider, substeps: 2 },
  Siege: {
    ...provider,
    blockSize: 1,
    world: { substeps: 2 },
    structure: { model: 'flow' },
    showStress: true,
    colorOf: () => 1,
    patternOf: () => 'brick',
    bodyColorOf: () => 1,
    onClick: none,
  },
  RigidBody: {
    ...{
      ...placement,
      ...handlers,
      ...surface,
      type: 'dynamic',
      colliders: 'ball',
      includeInvisible: true,
      mass: 1,
      density: 1,
    },
    ...{
      linearVelocity: vector,
      angularVelocity: vector,
      linearDamping: 1,
      angularDamping: 1,
      gravityScale: 1,
      ccd: true,
    },
    ...{
      lockRotations: true,
      lockTranslations: false,
      enabledRotations: axes,
      enabledTranslations: axes,
      foundation: false,
    },
    ...{ contactForceThreshold: 1, onSleep: none, onWake: none, quaternion: [0, 0, 0, 1], rotation: undefined },
  },
  InstancedRigidBodies: { instances: [{ position: vector }], mass: 1 },
  Character: {
    ...placement,
    ...handlers,
    radius: 0.3,
    height: 2,
    mass: 1,
    collisionGroups: 1,
    contactForceThreshold: 1,
  },
  Structure: {
    level: { xyz: [0, 0, 0] },
    position: [9, -0.5, 0],
    heading: 0,
    colliders: 'hull',
    material: BlockMaterials.STONE,
    margin: 2,
    joinLoose: true,
    seat: true,
    onLoad: none,
  },
  CuboidCollider: { args: vector, ...placement, ...handlers, ...surface },
  BallCollider: { args: [1] },
  CapsuleCollider: { args: [1, 1] },
  CylinderCollider: { args: [1, 1] },
  ConeCollider: { args: [1, 1] },
  ConvexHullCollider: { args: [corners] },
  TrimeshCollider: { args: [corners, [0, 1, 2]] },
  HeightfieldCollider: { args: [1, 1, [0, 0, 0, 0], vector] },
  MeshCollider: { type: 'hull' },
};

async function errorOf(element) {
  const root = await openRoot();
  const error = await root
    .render(element)
    .then(() => root.frames(2))
    .catch((thrown) => thrown);
  await root.close();
  return error;
}

function sceneOf(name, props) {
  const element = h(COMPONENTS[name], props, box([1, 1, 1], { position: [0, 0.5, 4] }));
  return ['Physics', 'Siege'].includes(name) ? element : h(R.Siege, null, element);
}

/** Copies of some props, each with the value in one place. A list is spoiled at its end. */
function* spoiled(data, value) {
  const entries = Object.entries(data).filter(([, each]) => each !== undefined);
  for (const [key, each] of Array.isArray(data) && data.length > 4 ? entries.slice(-1) : entries) {
    const withPart = (part) => Object.assign(Array.isArray(data) ? [...data] : { ...data }, { [key]: part });
    yield [key, withPart(value)];
    if (typeof each === 'object' && !Object.isFrozen(each))
      for (const [path, part] of spoiled(each, value)) yield [`${key}.${path}`, withPart(part)];
  }
}

slowTest(
  'every component has good props, and a bad value in any place of them reaches the boundary with a code',
  async () => {
    assert.deepEqual(Object.keys(PROPS).sort(), Object.keys(COMPONENTS));
    const faults = [];
    for (const [name, props] of Object.entries(PROPS)) {
      assert.equal(await errorOf(sceneOf(name, props)), undefined, name);
      for (const value of [Number.NaN, 'odd']) {
        for (const [path, bad] of spoiled(props, value)) {
          const error = await errorOf(sceneOf(name, bad));
          if (!(error instanceof MangonelError)) faults.push(`${name} ${path} is ${value}: ${error}`);
        }
      }
    }
    assert.deepEqual(faults, []);
  },
);

test('a component in the wrong place, or with a prop that only Rapier has, says what to do', async () => {
  const inPhysics = (...args) => h(R.Physics, null, h(...args));
  for (const [element, message] of [
    [h(R.RigidBody), /<RigidBody> must be used inside <Physics> or <Siege>/],
    [inPhysics(R.Structure), /must be used inside <Siege>/],
    [inPhysics(R.RigidBody, { type: 'fixed', foundation: true }), /must be inside a <Siege>/],
    [inPhysics(R.RigidBody, { colliders: 'trimesh' }, box()), /Use "hull" colliders/],
    [inPhysics(R.RigidBody, { canSleep: false }), /no prop canSleep. Use sleeping=/],
    [inPhysics(R.BallCollider, { args: [1], mass: 2 }), /no prop mass. Give it to the <RigidBody>/],
    [inPhysics(R.Character, null, h(R.BallCollider, { args: [1] })), /has only its capsule/],
    [h(R.Physics, { timeStep: 'vary' }), /timeStep must be a finite number/],
    [h(R.Physics, { numSolverIterations: 4 }), /no option "numSolverIterations"/],
  ])
    assert.match((await errorOf(element)).message, message);
});
