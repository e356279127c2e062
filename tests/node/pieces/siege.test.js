import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, SimBodyBuilder } from '../../../bindings/index.js';
import { brickWall, FIRM, fallenOf, hut, siegeOfPieces, slab, turnedAboutY } from '../../support/pieces.js';
import { length, list, near, run, seeded } from '../../support/rigid.js';
import { sweep, WEIGHTLESS } from '../../support/siege.js';
import { slowTest } from '../../support/tiers.js';

await init();

const { STONE, STEEL, TIMBER, GLASS } = BlockMaterials;
const KILOGRAMS = 800;
const massOf = (siege) =>
  [...new Set(fallenOf(siege).map(({ body }) => body))].reduce((sum, body) => sum + body.getMass(), 0);

test('a hut stands, and rays and bodies meet its walls where they are', () => {
  sweep(3, (structure, { seed }) => {
    const [siege, names] = siegeOfPieces(hut(STEEL, seed), { structure });
    const ball = siege.world.addBody(new SimBodyBuilder().sphereCollider(0.2).mass(1).position(0, 4, 0));
    run(siege, 150);
    assert.equal(siege.structure.getPieces().length, 5);
    near(ball.getPosition().y, 2.9, 0.02);
    const hit = siege.raycast({ origin: turnedAboutY([2, 1, 9], seed), direction: turnedAboutY([0, 0, -1], seed) });
    near(hit.distance, 7, 1e-6);
    assert.deepEqual(list(hit.cell), list(names[1]));
  });
});

test('pieces fall together as one body of their true mass and shape, at any block size', () => {
  for (const blockSize of [0.25, 1, 2]) {
    const lift = 0.05;
    const pieces = hut(FIRM, 1).map((piece) => ({
      ...piece,
      position: piece.position.with(1, piece.position[1] + lift),
    }));
    const [siege] = siegeOfPieces(pieces, { blockSize });
    run(siege, 120);
    const fallen = fallenOf(siege);
    assert.equal(fallen.length, 5);
    assert.ok(fallen.every(({ body, shard }) => body === fallen[0].body && !shard));
    const volume = 2 * 6 * 3 * 0.3 + 2 * 3.4 * 3 * 0.3 + 6 * 4 * 0.2;
    near(massOf(siege) / (volume * 3 * KILOGRAMS * blockSize ** 3), 1, 1e-6);
    const { point } = siege.raycast({ origin: [0, 20, 0], direction: [0, -1, 0] });
    // A loose piece is a hundredth of a cell smaller on each side, so that it does not jam.
    near(point.y / blockSize, 2.7 - 0.02, 0.005);
  }
});

test('the bonds of a wall that falls far give way', () => {
  sweep(2, (structure, { seed }) => {
    const bricks = brickWall(6, 8, STONE, seed).map((brick) => ({
      ...brick,
      position: brick.position.with(1, brick.position[1] + 15),
    }));
    const [siege] = siegeOfPieces(bricks, { structure });
    run(siege, 30);
    assert.equal(new Set(fallenOf(siege).map(({ body }) => body)).size, 1);
    run(siege, 200);
    assert.ok(new Set(fallenOf(siege).map(({ body }) => body)).size > 5);
  });
});

/** The shards of a piece that a boulder hits at x = 2, each with its centre and its sizes along the axes. */
function shardsOf(low, high, material, speed) {
  const [siege] = siegeOfPieces([slab(low, high, material)], WEIGHTLESS);
  siege.launch({ position: [2, (low[1] + high[1]) / 2 - 0.5, -2], velocity: [0, 0, speed], radius: 0.4 });
  run(siege, 10);
  assert.equal(siege.structure.getPieces().length, 0);
  const volume = low.reduce((product, at, axis) => product * (high[axis] - at), 1);
  near(massOf(siege) / (volume * material.mass * KILOGRAMS), 1, 0.01);
  return fallenOf(siege).map((shard) => {
    assert.ok(shard.shard);
    const points = siege.shapeOf(shard.body, shard).colliders[0].points.map(list);
    const ends = [0, 1, 2].map((axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis]))));
    return { points, mass: shard.body.getMass(), x: (ends[0][0] + ends[0][1]) / 2, sizes: ends.map(([a, b]) => b - a) };
  });
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('masonry breaks into lumps that keep its mass, finest near the blow', () => {
  const shards = shardsOf([-3, 0, 0], [3, 2, 0.4], STONE, 120).sort((a, b) => Math.abs(a.x - 2) - Math.abs(b.x - 2));
  assert.ok(shards.length >= 6, `${shards.length} shards`);
  const masses = shards.map(({ mass }) => mass);
  assert.ok(2 * mean(masses.slice(0, 3)) < mean(masses.slice(-3)), `${masses}`);
});

test('timber splits along its length, and glass into slivers', () => {
  const splinters = shardsOf([-3, 0, 0], [3, 0.4, 0.4], TIMBER, 80);
  assert.ok(splinters.length >= 4);
  const slim = splinters.map(({ sizes }) => sizes[0] / Math.max(sizes[1], sizes[2]));
  assert.ok(mean(slim) > 4, `${slim}`);
  const slivers = shardsOf([0, 0, 0], [4, 3, 0.02], GLASS, 30);
  assert.ok(slivers.length >= 8);
  // Of all shapes of one area, a disc is the shortest. A square is 1.6 by this measure.
  const slenderness = ({ sizes, mass }) => Math.max(...sizes) ** 2 / (mass / (GLASS.mass * KILOGRAMS * 0.02));
  assert.ok(mean(slivers.map(slenderness)) > 3, `${slivers.map(slenderness)}`);
});

test('a siege of pieces goes on alike after a save or a clone, at any tick', () => {
  sweep(2, (structure, { seed }) => {
    const [siege] = siegeOfPieces([...hut(STONE, seed), ...brickWall(3, 4, TIMBER, seed)], { structure });
    siege.structure.addBlocks([0, 3, 0, 0, 4, 0], STONE);
    siege.launch({ position: [-9, 1, 0.3], velocity: [90, 0, 0], radius: 0.8 });
    for (let round = 0; round < 6; round++) {
      if (round === 2) siege.detonate({ point: [1, 1, 1], power: 4 });
      const copies = [SiegeWorld.load(siege.save()), siege.clone()];
      for (const each of [siege, ...copies]) run(each, 5 + 4 * round);
      for (const copy of copies) assert.equal(copy.hash(), siege.hash());
    }
    assert.ok(fallenOf(siege).length > 5);
  });
});

test('a load that rests on a plank adds its stress, and a joint holds on to a piece as it falls', () => {
  const posts = [0, 5.8].map((x) => slab([x, 0, 0], [x + 0.2, 2, 1], FIRM));
  const [siege, [plank, ...legs]] = siegeOfPieces([slab([0, 2, 0], [6, 2.3, 1], STEEL), ...posts], {
    structure: { model: 'elastic' },
  });
  const unloaded = siege.structure.stressAt(plank);
  siege.world.addBody(
    new SimBodyBuilder()
      .boxCollider(0.3, 0.3, 0.3)
      .mass(0.5 * KILOGRAMS)
      .position(3, 2.11, 0.5),
  );
  run(siege, 120);
  // PL/4 over bd²/6, with the span between the posts' middles.
  near((siege.structure.stressAt(plank) - unloaded) / ((0.5 * 5.8) / 4 / 0.015 / STEEL.maxLoad), 1, 0.1);

  const lamp = siege.world.addBody(new SimBodyBuilder().sphereCollider(0.1).mass(5).position(1, 1.65, 1.3));
  siege.addJoint({ type: 'weld', cell: plank, bodyB: lamp, anchor: [1, 1.65, 1] });
  run(siege, 30);
  near(lamp.getPosition().y, 1.65, 0.01);
  for (const leg of legs) siege.structure.removeBlock(leg);
  run(siege, 15);
  assert.ok(lamp.getPosition().y < 1.5);
  near(lamp.getPosition().y, fallenOf(siege)[0].body.getPosition().y + fallenOf(siege)[0].position.y, 0.1);
});

test('fire spreads from piece to piece along their bonds, and not to stone', () => {
  const logs = [0, 1, 2].map((i) => slab([2 * i, 0, 0], [2 * i + 2, 0.4, 0.4], TIMBER));
  const [siege, names] = siegeOfPieces([...logs, slab([6, 0, 0], [8, 0.4, 0.4], STONE)]);
  assert.ok(siege.ignite(names[0]));
  const burnt = new Set();
  for (let i = 0; i < 200 && burnt.size < 3; i++) {
    run(siege, 30);
    for (const { x } of siege.burning()) burnt.add(x);
  }
  assert.deepEqual(
    [...burnt],
    names.slice(0, 3).map(({ x }) => x),
  );
});

test('pieces that come loose inside one another gain no energy', () => {
  sweep(4, (structure, { seed }) => {
    const u = seeded(seed);
    const heap = Array.from({ length: 12 }, () => {
      const low = [u() - 1, 0.4 + 0.3 * u(), u() - 1];
      return slab(low, [low[0] + 2, low[1] + 1, low[2] + 2], FIRM, 3 * u());
    });
    const [siege, names] = siegeOfPieces([slab([-0.5, 0, -0.5], [0.5, 3, 0.5]), ...heap], { structure });
    for (const name of names.slice(1))
      for (const { other } of siege.structure.graph.bondsOf(name)) siege.structure.graph.disconnect(name, other);
    for (let tick = 0; tick < 90; tick++) {
      if (tick === 30) siege.structure.removeBlock(names[0]);
      siege.step();
      // None has more than a metre to fall.
      for (const { body } of fallenOf(siege)) assert.ok(length(body.getLinearVelocity()) < Math.sqrt(2 * 9.81));
    }
    assert.equal(fallenOf(siege).length, heap.length);
  });
});

test('every shape of piece is read back, copied and saved where it was put', () => {
  const shapes = [
    { type: 'cone', radius: 0.2, halfHeight: 0.4 },
    { type: 'cylinder', radius: 0.2, halfHeight: 0.4 },
    { type: 'capsule', radius: 0.2, halfHeight: 0.4 },
    { type: 'hull', points: [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1] },
  ];
  for (const shape of shapes) {
    const [siege, [name]] = siegeOfPieces([
      { colliders: [{ ...shape, position: [1, 2, 3] }], position: [0, 0, 0], material: FIRM },
    ]);
    const piece = siege.structure.getPiece(name);
    assert.deepEqual(list(piece.colliders[0].position), [1, 2, 3]);
    for (const copy of [siege.clone(), SiegeWorld.load(siege.save())])
      assert.deepEqual(copy.structure.getPiece(name), piece);
  }
});

test('a blast goes off where it is asked to, wherever in its cell that is', () => {
  for (const blockSize of [0.5, 1, 2]) {
    for (const z of [0, 0.1, 0.25, 0.35, 0.45, 0.7]) {
      const [siege] = siegeOfPieces([slab([-2, 0, z], [2, 3, z + 0.1], STEEL)], { blockSize });
      const [behind, before] = [-1, 1].map((side) =>
        siege.world.addBody(
          new SimBodyBuilder()
            .sphereCollider(0.1)
            .mass(10)
            .position(0, blockSize, (z + side) * blockSize),
        ),
      );
      siege.step();
      siege.detonate({ point: [0, blockSize, (z + 0.11) * blockSize], power: 2 });
      const copy = siege.clone();
      for (const each of [siege, copy]) each.step();
      assert.equal(copy.hash(), siege.hash());
      assert.ok(before.getLinearVelocity().z > 1 && behind.getLinearVelocity().z === 0, `${blockSize}, ${z}`);
    }
  }
  const damages = [0, 0.2, 0.45].map((at) => {
    const [siege, [post]] = siegeOfPieces([slab([at - 0.05, 0, at - 0.05], [at + 0.05, 3, at + 0.05], TIMBER)]);
    siege.detonate({ point: [at, 1 + at, at], power: 0.4 });
    return siege.structure.graph.getNode(post).damage;
  });
  assert.ok(damages[0] > 0);
  near(damages, Array(3).fill(damages[0]), 1e-6);
});

slowTest('shards do not push whole pieces out of a world that is full of rubble', () => {
  const piecesLeft = (maxRubble) => {
    const bricks = Array.from({ length: 20 }, (_, i) => slab([2 * i, 30 + i, 0], [2 * i + 1, 30.5 + i, 0.5], GLASS));
    const [siege] = siegeOfPieces(bricks, { maxRubble });
    run(siege, 200);
    return fallenOf(siege).filter(({ shard }) => !shard).length;
  };
  assert.deepEqual([piecesLeft(20), piecesLeft(2000)], [20, 0]);
});
