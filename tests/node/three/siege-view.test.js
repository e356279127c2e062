import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld, SimBodyBuilder, SimWorld } from 'mangonel';
import { DebugView, SiegeView, WorldView } from 'mangonel/three';
import { Box3, Color, Matrix4, Raycaster, Vector3 } from 'three';
import { layLooseBeam } from '../../support/loose-beam.js';
import { cuboid } from '../../support/siege.js';

await init();

const STONE = { mass: 3, maxLoad: 100 };

/** The box in the world and the colour of each instance that a view draws. A spare one has no size. */
function instancesOf(view) {
  view.updateMatrixWorld();
  return view.getObjectsByProperty('isInstancedMesh', true).flatMap((mesh) =>
    Array.from({ length: mesh.count }, (_, i) => {
      const [matrix, color] = [new Matrix4(), new Color()];
      mesh.getMatrixAt(i, matrix);
      matrix.premultiply(mesh.matrixWorld);
      mesh.getColorAt(i, color);
      const box = new Box3().setFromBufferAttribute(mesh.geometry.attributes.position).applyMatrix4(matrix);
      return { center: box.getCenter(new Vector3()), size: box.getSize(new Vector3()), color: color.getHex() };
    }).filter(({ size }) => size.lengthSq() > 0),
  );
}

function assertNear(actual, expected, error = 1e-4) {
  assert.ok(actual.distanceTo(new Vector3(...expected)) < error, `${actual.toArray()} should be ${expected}`);
}

/** A column whose foot is gone, so that its other blocks fall. The block at height y has the tag y. */
function fellColumn(siege, height) {
  for (let y = 0; y < height; y++) siege.structure.setBlock([0, y, 0], STONE, y);
  siege.step();
  siege.structure.breakBlock(0, 0, 0);
  siege.step();
}

test('standing blocks are drawn where the siege has them, at any block size and origin', () => {
  for (const origin of ['center', 'corner']) {
    const siege = new SiegeWorld({ blockSize: 0.5, origin });
    siege.structure.addBlock(4, 0, -6, STONE);
    const box = new Box3().setFromObject(new SiegeView(siege));
    const { x, z } = box.getCenter(new Vector3());
    assertNear(box.getSize(new Vector3()), [0.5, 0.5, 0.5]);
    assertNear(box.min, origin === 'center' ? [1.75, -0.25, -3.25] : [2, 0, -3]);
    assert.equal(siege.raycast({ origin: [x, 9, z], direction: [0, -1, 0] }).point.y, box.max.y);
  }
});

test('fallen blocks are drawn where they stood, in their own colours', () => {
  const siege = new SiegeWorld({ blockSize: 2 });
  const view = new SiegeView(siege);
  fellColumn(siege, 6);
  view.update();
  const rubble = instancesOf(view).filter(({ color }) => color <= 5);
  assert.deepEqual(rubble.map(({ color }) => color).sort(), [1, 2, 3, 4, 5]);
  for (const { center, size, color } of rubble) {
    assertNear(center, [0, 2 * color, 0], 0.1);
    assertNear(size, [2, 2, 2], 0.1);
  }
});

test('a large chunk is drawn as its shell, which follows it without being rewritten, and goes with it', () => {
  const siege = new SiegeWorld();
  const view = new SiegeView(siege);
  const boulder = siege.launch({ position: [50, 5, 0], velocity: [0, 0, 0] });
  siege.structure.addBlocks(cuboid([0, 40, 0], [9, 47, 5]), STONE);
  siege.step();
  view.update();
  const [chunk] = siege.world.getBodies().filter((body) => body !== boulder);
  const shell = view.getObjectsByProperty('isInstancedMesh', true).find((mesh) => mesh.count > 1);
  const { version } = shell.instanceMatrix;
  assert.equal(shell.count, 2 * (10 * 8 + 8 * 6 + 6 * 10));

  siege.world.removeBody(boulder);
  chunk.setPosition(100, 30, 0);
  chunk.setRotation({ x: 0, y: Math.SQRT1_2, z: 0, w: Math.SQRT1_2 });
  view.update();
  const centers = new Box3().setFromPoints(instancesOf(view).map(({ center }) => center));
  assertNear(centers.min, [97, 26, -5]);
  assertNear(centers.max, [103, 34, 5]);
  assert.equal(shell.instanceMatrix.version, version);

  view.showStress = true;
  view.update();
  assert.equal(instancesOf(view).length, shell.count);
  siege.world.removeBody(chunk);
  view.update();
  assert.deepEqual(instancesOf(view), []);
});

test("a large chunk of any shape is drawn as the faces that its blocks leave open, turned outwards, in those blocks' colours", () => {
  const siege = new SiegeWorld({ blockSize: 0.5 });
  const cells = new Map();
  for (let i = 0; i < 7 ** 3; i++) {
    const cell = [i % 7, 40 + (Math.floor(i / 7) % 7), Math.floor(i / 49)];
    if (i % 11 !== 5) cells.set(cell.join(), i + 1);
    if (i % 11 !== 5) siege.structure.setBlock(cell, STONE, i + 1);
  }
  siege.step();
  const view = new SiegeView(siege);
  const [mesh] = view.getObjectsByProperty('isInstancedMesh', true);
  const [chunk] = siege.world.getBodies();
  const [{ offset, ...first }] = siege.blocksOf(chunk);
  const drawn = Array.from({ length: mesh.count }, (_, i) => {
    const [matrix, color] = [new Matrix4(), new Color()];
    mesh.getMatrixAt(i, matrix);
    mesh.getColorAt(i, color);
    assert.ok(matrix.determinant() > 0);
    const cell = new Vector3().setFromMatrixPosition(matrix).sub(offset).multiplyScalar(2).add(first).round();
    const normal = new Vector3().fromBufferAttribute(mesh.geometry.attributes.normal, 0).transformDirection(matrix);
    return `${cell.toArray()} ${normal.round().toArray()} ${color.getHex()}`;
  });
  const ways = [0, 1, 2].flatMap((axis) => [1, -1].map((sign) => [0, 0, 0].with(axis, sign)));
  const open = [...cells].flatMap(([cell, tag]) =>
    ways
      .filter(
        (way) =>
          !cells.has(
            cell
              .split(',')
              .map((at, axis) => Number(at) + way[axis])
              .join(),
          ),
      )
      .map((way) => `${cell} ${way} ${tag}`),
  );
  assert.deepEqual(drawn.sort(), open.sort());
});

test('a WebGLRenderer is spared the spare instances, and no other sees the count change', () => {
  const siege = new SiegeWorld();
  const view = new SiegeView(siege);
  for (let x = 0; x < 10; x++) {
    siege.launch({ position: [5 * x, 5, 0], velocity: [0, 0, 0] });
    view.update();
  }
  const [mesh] = view.getObjectsByProperty('isInstancedMesh', true);
  const capacity = mesh.count;
  assert.ok(capacity > 10);
  for (const pass of ['Render', 'Shadow']) {
    for (const [renderer, count] of [
      [{ isWebGLRenderer: true }, 10],
      [{ isWebGPURenderer: true }, capacity],
    ]) {
      mesh[`onBefore${pass}`](renderer);
      assert.equal(mesh.count, count);
      mesh[`onAfter${pass}`](renderer);
      assert.equal(mesh.count, capacity);
    }
  }
});

test('bodies are drawn at their size, between their last two poses, until they are removed', () => {
  const siege = new SiegeWorld();
  const view = new SiegeView(siege);
  const crate = new SimBodyBuilder().position(0, 20, 0).boxCollider(1, 2, 3).mass(1).noGravity();
  const body = siege.world.addBody(crate.linearVelocity(10, 0, 0));
  siege.step();
  view.update(0.25);
  assertNear(instancesOf(view)[0].center, [0.05, 20, 0]);
  assertNear(instancesOf(view)[0].size, [2, 4, 6]);

  siege.world.removeBody(body);
  // More than the first batch of spheres has room for.
  for (let i = 1; i <= 9; i++) {
    siege.launch({ position: [10 * i, 5, 0], velocity: [0, 0, 0], radius: 2, mass: 10 });
    view.update();
    assert.equal(instancesOf(view).length, i);
    assertNear(instancesOf(view).at(-1).center, [10 * i, 5, 0]);
  }
  assertNear(instancesOf(view)[0].size, [4, 4, 4], 0.2);
});

test('dispose frees every geometry, material, texture and instance buffer', () => {
  const siege = new SiegeWorld();
  fellColumn(siege, 3);
  siege.structure.addBlock(9, 0, 0, STONE).addBlock(9, 0, 5, STONE).graph.connect([9, 0, 0], [9, 0, 5]);
  siege.launch({ position: [5, 5, 0], velocity: [0, 0, 0], radius: 1, mass: 10 });
  const view = new SiegeView(siege);
  const meshes = view.getObjectsByProperty('isMesh', true);
  assert.equal(meshes.length, 4);
  const resources = meshes.flatMap((mesh) => [
    mesh.isInstancedMesh && mesh,
    mesh.geometry,
    mesh.material,
    mesh.material.map,
  ]);
  const held = new Set(resources.filter(Boolean));
  for (const resource of held) resource.addEventListener('dispose', () => held.delete(resource));
  view.dispose();
  assert.equal(held.size, 0);
});

test('debug lines follow their body', () => {
  const world = new SimWorld();
  const view = new DebugView(world, { colliders: true });
  const body = world.addBody(new SimBodyBuilder().boxCollider(1, 2, 3).mass(1));
  body.setPosition(10, 0, 0);
  view.update();
  const { attributes, drawRange } = view.children[0].geometry;
  assert.equal(drawRange.count, 2 * 12);
  const box = new Box3().setFromArray(attributes.position.array.subarray(0, 3 * drawRange.count));
  assertNear(box.min, [9, -2, -3]);
  assertNear(box.max, [11, 2, 3]);
});

test('capsules, hulls and the parts of a compound are drawn in their places', () => {
  const siege = new SiegeWorld();
  const pyramid = [
    [-1, 0, -1],
    [1, 0, -1],
    [1, 0, 1],
    [-1, 0, 1],
    [0, 3, 0],
  ];
  const compound = new SimBodyBuilder().position(0, 10, 0).mass(1);
  siege.world.addBody(compound.capsuleCollider(0.5, 2, { position: [4, 0, 0] }).hullCollider(pyramid));
  const [capsule, hull] = instancesOf(new SiegeView(siege));
  assertNear(capsule.center, [4, 10, 0]);
  assertNear(capsule.size, [1, 1, 5]);
  assertNear(hull.center, [0, 11.5, 0]);
  assertNear(hull.size, [2, 3, 2]);
});

test('a strut is drawn from centre to centre, at the thickness that bodies meet, until it is cut', () => {
  const siege = new SiegeWorld({ blockSize: 2 });
  siege.structure.addBlock(0, 0, 0, STONE).addBlock(6, 0, 0, STONE).graph.connect([0, 0, 0], [6, 0, 0]);
  siege.step();
  const view = new SiegeView(siege);
  const [strut] = instancesOf(view);
  const top = siege.raycast({ origin: [6, 5, 0], direction: [0, -1, 0] }).point.y;
  assertNear(strut.center, [6, 0, 0]);
  assertNear(strut.size, [12, 2 * top, 2 * top]);
  siege.structure.graph.disconnect([0, 0, 0], [6, 0, 0]);
  view.update();
  assert.deepEqual(instancesOf(view), []);
});

test('a strut falls with its chunk, be that small or large', () => {
  for (const width of [1, 11]) {
    const siege = new SiegeWorld({ blockSize: 2 });
    siege.structure.addBlocks([...cuboid([1 - width, 20, 0], [0, 20, width - 1]), 6, 20, 0], STONE);
    siege.structure.graph.connect([0, 20, 0], [6, 20, 0]);
    const view = new SiegeView(siege);
    for (let tick = 0; tick < 30; tick++) siege.step();
    view.update();
    const struts = instancesOf(view).filter(({ size }) => size.x > 3);
    assert.equal(struts.length, 1);
    const { y } = siege.world.getBodies()[0].getPosition();
    assert.ok(y < 39);
    assertNear(struts[0].center, [6, y, 0]);
    assertNear(struts[0].size, [12, 0.6, 0.6]);
  }
});

test('a chunk that snaps is drawn as its blocks and the struts that its fragments keep, and nothing else', () => {
  const siege = new SiegeWorld();
  layLooseBeam(siege.structure);
  const view = new SiegeView(siege);
  const counts = new Set();
  for (let tick = 0; tick < 40; tick++) {
    siege.step();
    view.update();
    const struts = siege.world.getBodies().flatMap((body) => siege.strutsOf(body));
    assert.equal(instancesOf(view).length, 21 + struts.length, `tick ${tick}`);
    counts.add(struts.length);
  }
  assert.deepEqual([...counts], [2, 1]);
  // The strut that is left joins the first block to the third.
  const drawn = instancesOf(view);
  const strut = drawn.find(({ color }) => color > 21);
  assertNear(strut.center, drawn.find(({ color }) => color === 2).center.toArray());
});

test('picking gives the tag of a block, and for a fallen one the cell in which it stood', () => {
  const siege = new SiegeWorld({ blockSize: 2 });
  siege.structure.addBlock(4, 0, 0, STONE, 77);
  fellColumn(siege, 6);
  const view = new SiegeView(siege);
  const pick = (x, y) => view.pick({ origin: { x, y, z: 9 }, direction: { x: 0, y: 0, z: -1 } });
  const [standing, fallen] = [pick(8, 0), pick(0, 6)];
  assert.deepEqual([standing.cell, standing.block, standing.tag], [{ x: 4, y: 0, z: 0 }, undefined, 77]);
  assert.deepEqual([fallen.cell, fallen.block, fallen.tag], [undefined, { x: 0, y: 3, z: 0 }, 3]);
});

test("three's own ray casts and boxes find a body wherever it has gone", () => {
  const world = new SimWorld({ gravity: [0, 0, 0] });
  world.addBody(new SimBodyBuilder().boxCollider(1, 1, 1).mass(1).linearVelocity(250, 0, 0));
  const view = new WorldView(world);
  for (const x of [5, 10]) {
    world.step();
    view.update();
    const [hit] = new Raycaster(new Vector3(x, 9, 0.2), new Vector3(0, -1, 0)).intersectObject(view);
    assertNear(hit.point, [x, 1, 0.2]);
    assertNear(new Box3().setFromObject(view).min, [x - 1, -1, -1]);
  }
});

test("a world's bodies are drawn in their own colours, between their last two poses", () => {
  const world = new SimWorld({ gravity: [0, 0, 0] });
  const ball = world.addBody(new SimBodyBuilder().sphereCollider(0.5).mass(1).linearVelocity(50, 0, 0));
  const view = new WorldView(world, { colorOf: (body) => (body === ball ? 0xff8000 : 0x0080ff) });
  world.addBody(new SimBodyBuilder().boxCollider(1, 2, 3).position(0, 9, 0).isStatic());
  world.step();
  view.update(0.25);
  const [sphere, box] = instancesOf(view);
  assertNear(sphere.center, [0.25, 0, 0]);
  assertNear(box.size, [2, 4, 6]);
  assert.deepEqual([sphere.color, box.color], [0xff8000, 0x0080ff]);
  view.dispose();
  assert.deepEqual(instancesOf(view), []);
});

test("bodyColorOf colours a siege's own bodies, or leaves them out", () => {
  const siege = new SiegeWorld();
  for (const name of ['shown', 'hidden']) siege.world.addBody(new SimBodyBuilder(name).sphereCollider(1));
  const view = new SiegeView(siege, { bodyColorOf: ({ name }) => (name === 'shown' ? 0x123456 : null) });
  assert.deepEqual(
    instancesOf(view).map(({ color }) => color),
    [0x123456],
  );
  assert.throws(() => new SiegeView(siege, { bodyColorOf: 1 }), { code: 'INVALID_ARGUMENT', message: /bodyColorOf/ });
});

test("a body's pose is between its last two ticks and in the scene's frame, as other bodies come and go", () => {
  const options = { gravity: [0, 0, 0], timestep: 0.02 };
  const [siege, world] = [new SiegeWorld({ world: options }), new SimWorld(options)];
  for (const [engine, view] of [
    [siege.world, new SiegeView(siege, { bodyColorOf: () => null })],
    [world, new WorldView(world)],
  ]) {
    const ball = () => new SimBodyBuilder().sphereCollider(0.1);
    const first = engine.addBody(ball().position(0, 9, 9));
    const body = engine.addBody(ball().position(1, 5, 0).linearVelocity(10, 0, 0).angularVelocity(0, 2, 0));
    assert.throws(() => view.poseOf(body), { code: 'NOT_FOUND' });
    view.rotateY(Math.PI / 2).scale.setScalar(2);
    view.position.y = 100;
    engine.step();
    engine.removeBody(first);
    for (const alpha of [0, 0.25, 1]) {
      view.update(alpha);
      const { position, rotation } = view.poseOf(body);
      assert.ok(position.distanceTo(new Vector3(0, 110, -2 * (1 + 0.2 * alpha))) < 1e-5);
      assert.ok(Math.abs(2 * Math.atan2(rotation.y, rotation.w) - (Math.PI / 2 + 0.04 * alpha)) < 1e-4);
    }
    assert.throws(() => view.poseOf(first), { code: 'NOT_FOUND' });
  }
});
