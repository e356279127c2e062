import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld } from 'mangonel';
import { readLevel, writeJson } from 'mangonel/formats';
import { meshOf, voxelize } from 'mangonel/models';
import { Box3, CylinderGeometry, IcosahedronGeometry, Mesh, PlaneGeometry, Vector3 } from 'three';
import { drawFrom } from '../../support/everyday/draw.js';
import { blocksOf, trianglesOf } from '../../support/models/measures.js';
import * as shapes from '../../support/models/shapes.js';

await init();

const {
  box,
  extruded,
  FACADE,
  FACADE_AREA,
  insideOut,
  merged,
  modelOf,
  outline,
  paint,
  rectangle,
  withoutBottom,
  withTriangles,
} = shapes;
const countOf = async (geometry, options) => (await voxelize(modelOf(geometry), options)).tags.length;
const CUBE = box([0, 0, 0], [6, 6, 6]);

test('a box on the grid is exactly its volume, in any units and anywhere', async () => {
  for (const [unit, blockSize] of [
    [1, 1],
    [1, 0.25],
    [100, 0.1],
    [0.01, 0.5],
  ]) {
    const far = [-7.3, 1.9, 40.1].map((each) => each * unit);
    const level = await voxelize(modelOf(box([0, 0, 0], [2 * unit, 3 * unit, 4 * unit]).translate(...far)), {
      scale: 1 / unit,
      blockSize,
    });
    const [x, y, z] = [2, 3, 4].map((side) => side / blockSize);
    assert.deepEqual([level.size, level.blockCount, level.tags.length], [{ x, y, z }, x * y * z, x * y * z]);
  }
  assert.equal(await countOf(CUBE, { height: 2 }), 8);
});

test('blocks are the cells that a turned solid holds or passes through', async () => {
  for (let seed = 1; seed <= 8; seed++) {
    const { between } = drawFrom(seed);
    const geometry = new IcosahedronGeometry(1, seed % 2).scale(between(2, 7), between(2, 7), between(0.05, 4));
    const model = modelOf(geometry.rotateX(between(0, 3)).rotateY(between(0, 3)));
    const level = await voxelize(model);
    const [blocks, triangles, { min, max }, { size }] = [
      blocksOf(level),
      trianglesOf(meshOf(model)),
      model.bounds,
      level,
    ];
    const corner = new Vector3((min.x + max.x - size.x) / 2, min.y, (min.z + max.z - size.z) / 2);
    for (let at = 0; at < size.x * size.y * size.z; at++) {
      const cell = [at % size.x, Math.floor(at / size.x) % size.y, Math.floor(at / size.x / size.y)];
      const centre = new Vector3(...cell).addScalar(0.5).add(corner);
      const meets = (side) =>
        triangles.some((each) =>
          new Box3().setFromCenterAndSize(centre, new Vector3(side, side, side)).intersectsTriangle(each),
        );
      const isInside = triangles.every((each) => each.getNormal(new Vector3()).dot(centre.clone().sub(each.a)) < 0);
      if (isInside || meets(0.95)) assert.ok(blocks.has(cell.join()), `seed ${seed} lacks ${cell}`);
      else if (!meets(1.05)) assert.ok(!blocks.has(cell.join()), `seed ${seed} has ${cell}`);
    }
  }
});

test('a solid is filled though it is open, inside out, mirrored or in overlapping shells', async () => {
  const mirrored = new Mesh(CUBE.clone().translate(-6, 0, 0), paint(''));
  mirrored.scale.x = -1;
  for (const [name, items] of Object.entries({
    'no bottom': [withoutBottom(CUBE)],
    'a triangle missing': [withTriangles(CUBE, (triangle) => (triangle === 4 ? [] : [0, 1, 2]))],
    'inside out': [insideOut(CUBE)],
    'some faces turned': [withTriangles(CUBE, (triangle) => (triangle % 3 ? [0, 1, 2] : [0, 2, 1]))],
    twice: [merged(CUBE, CUBE)],
    'mirrored over itself': [CUBE, mirrored],
    'overlapping, one inside out': [merged(box([0, 0, 0], [6, 5, 6]), insideOut(box([0, 1, 0], [6, 6, 6])))],
    'halves that share a face': [merged(box([0, 0, 0], [3, 6, 6]), box([3, 0, 0], [6, 6, 6]))],
  })) {
    assert.equal((await voxelize(modelOf(...items))).tags.length, 216, name);
  }
  const column = (isOpen) => new CylinderGeometry(3, 3, 12, 16, 1, isOpen);
  assert.equal(await countOf(column(true)), await countOf(column(false)));
});

test('rooms, yards, doorways and windows stay empty', async () => {
  const cellar = merged(CUBE, insideOut(box([1, 1, 1], [5, 5, 5])));
  for (const each of [cellar, insideOut(cellar)]) assert.equal(await countOf(each), 216 - 64);
  const walls = extruded(outline(rectangle([0, 0], [8, 8]), rectangle([1, 1], [7, 7])), 3).rotateX(-Math.PI / 2);
  for (const each of [walls, withoutBottom(walls)]) assert.equal(await countOf(each), 3 * (64 - 36));
  const fence = withTriangles(box([0, 0, 0], [8, 3, 8]), (_, [, y]) => (y ? [] : [0, 1, 2]));
  assert.equal(await countOf(fence), 3 * (64 - 36));
  const arena = insideOut(withoutBottom(CUBE)).rotateX(Math.PI);
  assert.equal(await countOf(arena), 216 - 4 * 4 * 5);
  for (const depth of [0, 0.01, 0.5])
    assert.equal(await countOf(extruded(FACADE, depth), { blockSize: 0.5 }), 4 * FACADE_AREA);

  const shed = merged(
    extruded(FACADE, 0).translate(0, 0, 6),
    withTriangles(box([0, 0, 0], [8, 4, 6]), (_, [, y, z]) => (y < 0 || z > 0 ? [] : [0, 1, 2])),
  );
  const blocks = blocksOf(await voxelize(modelOf(shed), { blockSize: 0.5 }));
  assert.deepEqual(
    ['3,1,11', '11,4,11', '8,3,6', '8,3,11', '8,7,6'].map((cell) => blocks.has(cell)),
    [false, false, false, true, true],
  );
});

test('a sheet at any slope is joined by faces, and needs no weak join', async () => {
  for (const degrees of [0, 10, 30, 45, 60, 90]) {
    for (const [heading, segments] of [
      [0, 1],
      [0, 8],
      [45, 1],
      [20, 30],
    ]) {
      const sheet = new PlaneGeometry(8, 8 * Math.SQRT2, segments, segments).rotateX((degrees * Math.PI) / 180);
      const level = await voxelize(modelOf(sheet.rotateY((heading * Math.PI) / 180)));
      assert.ok(
        !level.weakJoins && level.tags.length >= 90 && level.tags.length < 220,
        `${degrees}°: ${level.tags.length}`,
      );
    }
  }
});

test('hollow leaves a shell of the thickness that is asked for', async () => {
  const { tags, hollowed, blockCount } = await voxelize(modelOf(CUBE), { hollow: true });
  assert.deepEqual([tags.length, hollowed, blockCount], [216 - 64, 64, 216]);
  assert.equal(await countOf(CUBE, { hollow: 2 }), 216 - 8);
});

test('the inside is as its nearest surface, and paint shows and not what it covers', async () => {
  const model = modelOf(
    new Mesh(CUBE, paint('brick', 0xff0000)),
    new Mesh(box([6, 0, 0], [12, 6, 6]), paint('steel', 0x0000ff)),
  );
  const blocks = blocksOf(await voxelize(model));
  assert.deepEqual(
    [blocks.get('3,3,3'), blocks.get('8,3,3')],
    [
      { tag: 0xff0000, material: BlockMaterials.BRICK },
      { tag: 0x0000ff, material: BlockMaterials.STEEL },
    ],
  );
  const clad = modelOf(
    new Mesh(box([0, 0, 0], [6, 5.1, 6]), paint('', 0xff0000)),
    new Mesh(box([0, 5.1, 0], [6, 5.9, 6]), paint('', 0x0000ff)),
  );
  const { tag } = blocksOf(await voxelize(clad)).get('3,5,3');
  assert.ok(tag >> 16 < 0x30 && (tag & 255) > 0xf0, tag.toString(16));
});

test("materials are guessed from a material's name, then its opacity, then its part's name, unless they are given", async () => {
  const { STONE, BRICK, TIMBER, STEEL, GLASS, EARTH } = BlockMaterials;
  const made = (material, part = '', more) => Object.assign(new Mesh(CUBE, paint(material, 0, more)), { name: part });
  for (const [mesh, material] of [
    [made('M_OakPlanks.001'), TIMBER],
    [made('wooden_wall', 'steel'), TIMBER],
    [made('RustyMetal2'), STEEL],
    [made('stone door'), STONE],
    [made('sandstone'), STONE],
    [made('Bricks'), BRICK],
    [made('grass'), EARTH],
    [made('logo_environment'), STONE],
    [made('atlas', 'front_door'), TIMBER],
    [made('atlas', 'door', { transparent: true, opacity: 0.4 }), GLASS],
  ]) {
    assert.deepEqual((await voxelize(modelOf(mesh))).materials, [material], mesh.material.name);
  }
  const model = modelOf(made('a', 'keep'), made('b', 'tree').translateX(6), made('oak', 'gate').translateX(-6));
  const materialOf = ({ material, part }) => (part === 'tree' ? null : { a: STEEL }[material]);
  const { materials, size } = await voxelize(model, { materialOf });
  assert.deepEqual([materials, size.x], [[STEEL, TIMBER], 12]);
  await assert.rejects(voxelize(model, { materialOf: () => 'stone' }), {
    code: 'INVALID_ARGUMENT',
    message: /materialOf\("a"\)/,
  });
});

test('what hangs in the air is joined across the shortest gaps, stands, and can be written', async () => {
  const cell = (x, y) => box([x, y, 0], [x + 1, y + 1, 1]);
  const level = await voxelize(modelOf(box([0, 0, 0], [9, 1, 1]), cell(2, 3), cell(2, 5), cell(8, 4)));
  const joins = level.weakJoins.map(({ from, to }) =>
    [from, to]
      .map(({ x, y }) => `${x},${y}`)
      .sort()
      .join(' '),
  );
  assert.deepEqual(joins.sort(), ['2,0 2,3', '2,3 2,5', '8,0 8,4']);
  const siege = new SiegeWorld();
  siege.loadLevel(await readLevel(writeJson(level)));
  for (let tick = 0; tick < 10; tick++) siege.step();
  assert.equal(siege.stats().standing, 12);
  siege.dispose();
});
