import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, StructureEngine } from 'mangonel';
import { piecesOf, readModel } from 'mangonel/models';
import { SiegeView, StructureView, stressColor, tensionColor } from 'mangonel/three';
import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  Group,
  Mesh,
  MeshStandardMaterial,
  Raycaster,
  Triangle,
  Vector3,
} from 'three';
import { areaOf, batchesOf, copiesOf, volumeOf } from '../../support/drawn-pieces.js';
import { pictureFile } from '../../support/models/gltf.js';
import { houseFile } from '../../support/models/house.js';
import { QUARTERS_PNG } from '../../support/models/images.js';
import { aboutY, brickWall, engineOf, FIRM, fallenOf, hillOf, hut, siegeOfPieces, slab } from '../../support/pieces.js';

await init();

const STONE_GREY = 0xb3ac9d;

const assertClose = (actual, expected, error = 1e-4) =>
  assert.ok(Math.abs(actual - expected) <= error, `${actual} should be ${expected}`);

function assertBox({ min, max }, expected, error) {
  for (const [i, value] of [...min, ...max].entries()) assertClose(value, expected[i], error);
}

const boxOf = (copies) => copies.reduce((all, { box }) => all.union(box), new Box3());
const boxMesh = (size, material = new MeshStandardMaterial()) => new Mesh(new BoxGeometry(...size), material);

test('a piece without a mesh is drawn as its colliders, in the colour of its tag, until it is removed', () => {
  const [engine, names] = engineOf(hut(FIRM, Math.PI / 2).map((piece, tag) => ({ ...piece, tag })));
  const view = new StructureView(engine, { colorOf: (tag) => 0x102030 + tag });
  const copies = copiesOf(view);
  assert.deepEqual(
    copies.map(({ color }) => color.getHex() - 0x102030),
    [0, 1, 2, 3, 4],
  );
  assertBox(copies[4].box, [-2, 3.5, -3, 2, 3.7, 3]);
  assertClose(volumeOf(copies), 6 * 4 * 3.2 - 5.4 * 3.4 * 3);
  engine.removeBlock(names[4]);
  view.update();
  assertBox(boxOf(copiesOf(view)), [-2, 0.5, -3, 2, 3.5, 3]);
  for (const name of names.slice(0, 4)) engine.removeBlock(name);
  view.update();
  assert.deepEqual(batchesOf(view), []);
});

test("a mesh keeps its scale, its children's places and its materials, and takes its piece's pose", () => {
  const [group, wall, knob] = [new Group(), boxMesh([1, 1, 1]), boxMesh([0.2, 0.2, 0.2])];
  knob.position.x = 1;
  knob.scale.x = -1;
  group.add(wall, knob).scale.set(2, 1, 1);
  group.position.set(50, 50, 50);
  group.rotation.z = 1;
  const engine = new StructureEngine();
  engine.addPiece({ ...slab([9, 0, 0], [11, 1, 1]), rotation: aboutY(Math.PI / 2), mesh: group, tag: 0xff0000 });
  const copies = copiesOf(new StructureView(engine));
  assert.ok(copies[0].material === wall.material && copies[1].material === knob.material);
  assertBox(copies[0].box, [9.5, 0, -0.5, 10.5, 1, 1.5]);
  assertBox(copies[1].box, [9.9, 0.4, -1.7, 10.1, 0.6, -1.3]);
  assertClose(volumeOf([copies[1]]), 0.016);
  assert.equal(copies[0].color.getHex(), 0xffffff);
});

test('2,000 pieces of one material are one batch, in which a shared mesh is stored once', () => {
  const material = new MeshStandardMaterial();
  const shared = boxMesh([1, 0.5, 0.5], material);
  for (const [meshFor, stored] of [
    [() => shared, 1],
    [() => boxMesh([1, 0.5, 0.5], material), 2000],
  ]) {
    const bricks = brickWall(51, 40, FIRM).slice(0, 2000);
    const view = new StructureView(engineOf(bricks.map((brick) => ({ ...brick, mesh: meshFor() })))[0]);
    const meshes = view.getObjectsByProperty('isMesh', true);
    assert.deepEqual(
      meshes.map(({ geometry }) => geometry.index.count),
      [36 * stored],
    );
    assertClose(volumeOf(copiesOf(view)), 500, 1e-2);
  }
});

test('pieces that are added one by one are all drawn', () => {
  const engine = new StructureEngine();
  const view = new StructureView(engine);
  const material = new MeshStandardMaterial();
  for (let i = 1; i <= 20; i++) {
    engine.addPiece({ ...slab([2 * i, 0, 0], [2 * i + 1, i, 1]), mesh: boxMesh([1, i, 1], material) });
    view.update();
    assertClose(volumeOf(copiesOf(view)), (i * (i + 1)) / 2, 1e-3);
  }
});

test('stress colours a piece whatever its mesh, and damage darkens it', () => {
  const mesh = boxMesh([1, 2, 1]);
  const material = { mass: 3, maxLoad: 24, tensile: 24, shear: 24 };
  const [engine, [post]] = engineOf([{ ...slab([0, 0, 0], [1, 2, 1], material), mesh }], { model: 'elastic' });
  const view = new StructureView(engine);
  const drawn = () => {
    view.update();
    return copiesOf(view)[0];
  };
  view.showStress = true;
  assert.equal(drawn().color.getHex(), stressColor(0.25));
  assert.notEqual(drawn().material, mesh.material);
  engine.reinforce(post, 2);
  assert.equal(drawn().color.getHex(), stressColor(0.125));
  view.showStress = 'tension';
  assert.equal(drawn().color.getHex(), tensionColor(0.125, 0));
  view.showStress = false;
  assert.ok(drawn().material === mesh.material && drawn().color.r === 1);
  engine.addDamage(post, 0.5);
  assertClose(drawn().color.r, 0.7);
});

test('picking gives the nearer of a piece and a block, and passes through what is above maxY', () => {
  const [engine, names] = engineOf(hut(FIRM));
  engine.addBlock(0, 1, 0, FIRM).addBlock(2, 6, 0, FIRM);
  const view = new StructureView(engine);
  view.position.x = 100;
  const down = (x) => view.pick({ origin: { x: 100 + x, y: 9, z: 0.1 }, direction: { x: 0, y: -1, z: 0 } });
  const roof = down(0);
  assert.deepEqual([roof.cell, roof.adjacent], [names[4], { x: 0, y: 4, z: 0 }]);
  assertClose(roof.distance, 5.3);
  assertClose(roof.normal.y, 1);
  assert.deepEqual(down(2).cell, { x: 2, y: 6, z: 0 });
  view.maxY = 2;
  view.update();
  assert.deepEqual([down(0).cell, down(2.8).cell], [{ x: 0, y: 1, z: 0 }, names[3]]);
});

test('a new level is drawn anew, though its pieces have the names, places and volumes of the last', () => {
  const siege = new SiegeWorld();
  const view = new SiegeView(siege);
  const load = (halfExtents, mesh) => {
    const piece = { colliders: [{ type: 'box', halfExtents }], position: [0, 0, 0], material: FIRM, mesh };
    siege.loadLevel({ pieces: [piece] });
    view.update();
    return copiesOf(view);
  };
  assertBox(boxOf(load([2, 0.5, 1])), [-2, -0.5, -1, 2, 0.5, 1]);
  assertBox(boxOf(load([1, 0.5, 2])), [-1, -0.5, -2, 1, 0.5, 2]);
  for (const side of [1, 3]) assertClose(volumeOf(load([1, 0.5, 2], boxMesh([side, 1, 1]))), side);
});

test('a piece is drawn once, standing or fallen, at any block size and between its last two poses', () => {
  for (const [origin, mesh] of [['center'], ['corner', boxMesh([4, 1, 2])]]) {
    const siege = new SiegeWorld({ blockSize: 0.5, origin });
    siege.structure.addPiece({ ...slab([-2, 40, -1], [2, 41, 1], FIRM, Math.PI / 2), mesh });
    const view = new SiegeView(siege, { bodyColorOf: () => assert.fail('It is rubble.') });
    const shift = origin === 'corner' ? 0.25 : 0;
    const stood = [-0.5, 20, -1, 0.5, 20.5, 1].map((at) => at + shift);
    assertBox(boxOf(copiesOf(view)), stood);
    for (let tick = 0; tick < 20; tick++) siege.step();
    const [{ body }] = fallenOf(siege);
    const before = body.getPosition().y;
    siege.step();
    view.update(0.25);
    const drop = 20.25 + shift - (0.75 * before + 0.25 * body.getPosition().y);
    assert.ok(drop > 0.5);
    assert.equal(view.getObjectsByProperty('isMesh', true).length, 1);
    assertBox(boxOf(copiesOf(view)), stood.with(1, stood[1] - drop).with(4, stood[4] - drop));
    view.showStress = true;
    view.update();
    assert.equal(copiesOf(view)[0].color.getHex(), STONE_GREY);
    siege.world.removeBody(body);
    view.update();
    assert.deepEqual(batchesOf(view), []);
  }
});

/** A box whose texture coordinates and colours are linear in its positions. */
function gradedBox(size, place = [0, 0, 0], material = new MeshStandardMaterial({ vertexColors: true })) {
  const geometry = new BoxGeometry(...size).translate(...place);
  const { array } = geometry.attributes.position;
  geometry.setAttribute('color', new BufferAttribute(array.slice(), 3));
  geometry.setAttribute(
    'uv',
    new BufferAttribute(
      array.filter((_, at) => at % 3 < 2),
      2,
    ),
  );
  return new Mesh(geometry, material);
}

/** Strikes a piece, and returns what is drawn of its shards. */
function shatter(piece, target) {
  const [siege] = siegeOfPieces([piece]);
  const view = new SiegeView(siege, { bodyColorOf: () => null });
  siege.launch({ position: [target[0], target[1], 4], velocity: [0, 0, -60], radius: 0.4, mass: 3000 });
  for (let tick = 0; tick < 10; tick++) siege.step();
  view.update();
  const shards = fallenOf(siege);
  assert.ok(shards.length > 2 && shards.every(({ shard }) => shard), `${shards.length} shards`);
  return copiesOf(view);
}

test("shards share out their piece's surface, with its uvs and colours, and plain faces close them", () => {
  for (const material of [BlockMaterials.STONE, BlockMaterials.TIMBER, BlockMaterials.GLASS]) {
    for (const heading of [0, 0.4]) {
      const mesh = gradedBox([4, 3, 0.3]);
      const wall = { ...slab([-2, 0, -0.15], [2, 3, 0.15], material, heading), mesh, tag: 0x804020 };
      const copies = shatter(wall, [0.3, 1.2]);
      const own = copies.filter((copy) => copy.material === mesh.material);
      assertClose(areaOf(own), 2 * (12 + 1.2 + 0.9), 0.1);
      assertClose(volumeOf(copies), 3.6, 0.02);
      for (const { color } of copies.filter((copy) => !own.includes(copy))) assert.equal(color.getHex(), 0x804020);
      for (const { local, uvs, colors } of own.flatMap(({ triangles }) => triangles)) {
        for (const [i, point] of local.entries())
          assertClose(point.distanceTo(colors[i]) + uvs[i].distanceTo(point), 0);
      }
    }
  }
});

test('the shards of a piece with several colliders leave its doorway open', () => {
  const parts = [
    [
      [1, 3, 0.4],
      [-1.5, 0, 0],
    ],
    [
      [1, 3, 0.4],
      [1.5, 0, 0],
    ],
    [
      [4, 1, 0.4],
      [0, 2, 0],
    ],
  ];
  const material = new MeshStandardMaterial();
  const doorway = {
    colliders: parts.map(([size, position]) => ({ type: 'box', halfExtents: size.map((side) => side / 2), position })),
    position: [0, 1.5, 0],
    material: BlockMaterials.STONE,
    mesh: new Group().add(...parts.map((part) => gradedBox(...part, material))),
  };
  const copies = shatter(doorway, [1.5, 1.5]);
  const opening = new Box3(new Vector3(-0.98, -2, -1), new Vector3(0.98, 1.48, 1));
  for (const { local } of copies.flatMap(({ triangles }) => triangles))
    assert.ok(!opening.intersectsTriangle(new Triangle(...local)), JSON.stringify(local));
  assert.ok(areaOf(copies.filter((copy) => copy.material === material)) > 2 * 9.2 + 12 - 0.1);
});

test('a piece without a mesh breaks into shards that fill it', () => {
  assertClose(volumeOf(shatter(slab([-2, 0, -0.15], [2, 3, 0.15], BlockMaterials.STONE), [0, 1])), 3.6, 0.02);
});

test("a model's pieces are drawn as the model, and its foundation as any static body", async () => {
  const siege = new SiegeWorld({ ground: false });
  siege.addFoundation(hillOf(() => 5));
  siege.loadLevel(await piecesOf(await readModel(houseFile())), { position: [0, 0, 0] });
  const view = new SiegeView(siege);
  assertBox(boxOf(copiesOf(view)), [-4, 5, -3, 4, 11, 3], 0.05);
  assertClose(new Raycaster(new Vector3(9.2, 20, 9.1), new Vector3(0, -1, 0)).intersectObject(view)[0].point.y, 5);
  assert.equal(view.getObjectsByProperty('isInstancedMesh', true).length, 1);
  assert.ok(batchesOf(view).length <= 4);
});

test("dispose frees what the view made, and leaves the program's own materials", async () => {
  const model = await readModel(pictureFile('quarters.png').glb(), { files: { 'quarters.png': QUARTERS_PNG } });
  const [{ mesh: pictured }] = model.parts;
  const own = boxMesh([1, 1, 1]);
  const pieces = [pictured, own, undefined].flatMap((mesh, i) =>
    [0, 20].map((y) => ({ ...slab([3 * i, y, 0], [3 * i + 1, y + 1, 1]), mesh })),
  );
  const [siege] = siegeOfPieces(pieces);
  siege.step();
  const view = new SiegeView(siege);
  const batches = batchesOf(view);
  assert.equal(batches.length, 6);
  const held = new Set(batches.flatMap(({ geometry, material }) => [geometry, material, material.map ?? material]));
  assert.equal([...held].filter(({ isTexture }) => isTexture).length, 1);
  for (const resource of held) resource.addEventListener('dispose', () => held.delete(resource));
  view.dispose();
  assert.deepEqual([...held], [own.material]);
  assert.deepEqual(batchesOf(view), []);
});

test('a mesh that cannot be drawn is refused by name', () => {
  const [engine] = engineOf([{ ...slab([0, 0, 0], [1, 1, 1]), mesh: new BoxGeometry() }]);
  assert.throws(() => new StructureView(engine), { code: 'INVALID_ARGUMENT', message: /piece's mesh.*Mesh or Group/ });
});
