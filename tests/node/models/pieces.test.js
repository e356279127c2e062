import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld } from 'mangonel';
import { meshOf, piecesOf, readModel } from 'mangonel/models';
import { Box3, ConeGeometry, DataTexture, Mesh, PlaneGeometry, TorusKnotGeometry, Vector3 } from 'three';
import { drawFrom } from '../../support/everyday/draw.js';
import { houseFile } from '../../support/models/house.js';
import { QUARTERS, rgbaOf } from '../../support/models/images.js';
import { areaOf, holds, hullsOf, sum, trianglesOf, volumeOf } from '../../support/models/measures.js';
import {
  box,
  extruded,
  FACADE,
  FACADE_AREA,
  merged,
  modelOf,
  outline,
  paint,
  rectangle,
  withoutBottom,
} from '../../support/models/shapes.js';

await init();

const volumeIn = (hulls) => sum(hulls.map(({ volume }) => volume));
const assertNear = (found, wanted, share) =>
  assert.ok(Math.abs(found - wanted) <= share * wanted, `${found} is not ${wanted}`);
const isCut = ({ material }) => material.name === 'inside';

test('a solid is divided evenly, and rests on the ground where it was', async () => {
  const model = modelOf(box([10, 5, -2], [16, 9, 0]));
  for (const blockSize of [1, 0.25]) {
    const { pieces, bonds, xyz, model: kind } = await piecesOf(model, { pieceSize: 2, blockSize });
    assert.deepEqual([bonds, xyz.length, kind], [[], 0, 'elastic']);
    const half = 1 / blockSize;
    assert.deepEqual(
      pieces.map(({ colliders }) => colliders),
      Array(6).fill([{ type: 'box', halfExtents: [half, half, half], position: [0, 0, 0] }]),
    );
    const centres = [11, 13, 15].flatMap((x) => [1, 3].map((y) => [x * half, y * half - 0.5, -half].join()));
    assert.deepEqual(pieces.map(({ position }) => Object.values(position).join()).sort(), centres.sort());
  }
  assert.equal((await piecesOf(model, { pieceSize: Infinity })).pieces.length, 1);
});

test('doorways and windows are left open in a wall of any thickness, heading and division', async () => {
  for (let seed = 0; seed < 18; seed++) {
    const { across, between } = drawFrom(seed);
    const [depth, heading] = [seed % 6 ? across(0.03, 1) : 0, (seed % 2) * between(0, 6)];
    const wall = extruded(FACADE, depth).translate(0, 0, -depth / 2);
    const pieceSize = [Infinity, undefined, across(0.7, 4)][seed % 3];
    const { pieces, bonds } = await piecesOf(modelOf((seed % 5 ? wall : withoutBottom(wall)).rotateY(heading)), {
      pieceSize,
      thickness: 0.1,
    });
    const hulls = pieces.flatMap(hullsOf);
    const has = ([x, y]) =>
      holds(hulls, new Vector3(x, y - 0.5, 0).applyAxisAngle(new Vector3(0, 1, 0), heading), 1e-3);
    assert.deepEqual(
      [
        [1.75, 0.1],
        [1.75, 1.2],
        [1.75, 2.1],
        [5.75, 2.25],
        [5.4, 1.9],
        [6.1, 2.6],
      ].filter(has),
      [],
      `seed ${seed}`,
    );
    assert.ok(
      [
        [0.5, 1],
        [1.75, 2.6],
        [4, 2],
        [5.75, 1.4],
        [5.75, 3.1],
        [7.9, 3.9],
      ].every(has),
      `seed ${seed}`,
    );
    assertNear(volumeIn(hulls), (depth || 0.1) * FACADE_AREA, 0.05);
    assert.deepEqual(bonds, []);
  }
});

test("the pieces' meshes have all the model's surface, and each is closed by plain faces", async () => {
  for (const geometry of [
    extruded(FACADE, 0.5),
    new TorusKnotGeometry(3, 0.8, 48, 8),
    extruded(FACADE, 1).rotateX(1).rotateY(2),
  ]) {
    const model = modelOf(geometry);
    const { pieces } = await piecesOf(model);
    const surfaces = pieces.flatMap(({ mesh }) => mesh.surfaces);
    assert.ok(pieces.length > 5 && new Set(surfaces.map(({ material }) => material)).size === 2);
    assertNear(sum(surfaces.filter((each) => !isCut(each)).map(areaOf)), areaOf(meshOf(model)), 1e-4);
    assertNear(sum(surfaces.map(volumeOf)), volumeOf(meshOf(model)), 1e-3);
    for (const piece of pieces) {
      const triangles = piece.mesh.surfaces.flatMap(trianglesOf);
      const leak = triangles.reduce(
        (total, each) => total.addScaledVector(each.getNormal(new Vector3()), each.getArea()),
        new Vector3(),
      );
      assert.ok(leak.length() < 0.01, `a piece is open by ${leak.length()}`);
      const hulls = hullsOf({ colliders: piece.colliders });
      assert.ok(triangles.every(({ a }) => holds(hulls, a, 0.05)));
    }
  }
});

test('a texture stays in its place, and each piece has its mean colour', async () => {
  const map = new DataTexture(rgbaOf(QUARTERS), 2, 2);
  const sheet = new Mesh(new PlaneGeometry(4, 4).translate(2, 2, 0), paint('', 0xffffff, { map }));
  const { pieces } = await piecesOf(modelOf(sheet), { pieceSize: 2 });
  assert.equal(pieces.length, 4);
  for (const { position, tag, mesh } of pieces) {
    assert.equal(tag, QUARTERS[Number(position.x > 2) + 2 * Number(position.y > 2)]);
    const [{ positions, uvs }] = mesh.surfaces;
    for (let i = 0; i < uvs.length / 2; i++) {
      assert.deepEqual(
        [4 * uvs[2 * i], 4 * uvs[2 * i + 1]],
        [positions[3 * i] + position.x, positions[3 * i + 1] + position.y + 0.5],
      );
    }
  }
});

test('instances at one scale share a mesh, and all are drawn and collide where they were, mirrored or not', async () => {
  const [wall, material] = [extruded(FACADE, 0.5), paint('')];
  const scales = [
    [1, 1, 1],
    [1, 1, 1],
    [-1, -1, 1],
    [-1, 1, 1],
    [1, 1, -1],
    [2, 1, 3],
  ];
  const meshes = scales.map((scale, i) => {
    const { between } = drawFrom(i);
    const mesh = new Mesh(wall, material)
      .translateX(30 * i)
      .rotateY(between(0, 6))
      .rotateX(between(0, 6));
    mesh.scale.set(...scale);
    return mesh;
  });
  const model = modelOf(...meshes);
  const { pieces } = await piecesOf(model, { pieceSize: Infinity });
  assert.deepEqual([pieces.length, new Set(pieces.map(({ mesh }) => mesh)).size], [6, 3]);
  for (const [i, piece] of pieces.entries()) {
    const wanted = new Box3().setFromObject(meshes[i], true).translate(new Vector3(0, -0.5 - model.bounds.min.y, 0));
    const [surface] = piece.mesh.surfaces;
    const drawn = trianglesOf(surface).flatMap(({ a, b, c }) =>
      [a, b, c].map((each) => each.applyQuaternion(piece.rotation).add(piece.position)),
    );
    for (const points of [drawn, hullsOf(piece).flatMap(({ corners }) => corners)]) {
      const { min, max } = new Box3().setFromPoints(points);
      assert.ok(min.distanceTo(wanted.min) + max.distanceTo(wanted.max) < 1e-4, `instance ${i}`);
    }
    assert.ok(volumeOf(surface) > 0);
    const [first] = trianglesOf(surface);
    assert.ok(
      first.getNormal(new Vector3()).dot(new Vector3().fromArray(surface.normals, 3 * surface.indices[0])) > 0.999,
    );
  }
});

test('a pane is a piece apart from its wall, and so is whatever does not touch the rest', async () => {
  const glazed = merged(extruded(FACADE, 0.5), box([5, 1.5, 0.2], [6.5, 3, 0.201]), box([0, 0, 1], [8, 4, 1.5]));
  const { count } = glazed.attributes.position;
  glazed.groups = [
    [0, count - 72, 0],
    [count - 72, 36, 1],
    [count - 36, 36, 0],
  ].map(([start, length, materialIndex]) => ({ start, count: length, materialIndex }));
  const { pieces, bonds } = await piecesOf(modelOf(new Mesh(glazed, [paint('brick'), paint('glass')])), {
    pieceSize: Infinity,
  });
  const { BRICK, GLASS } = BlockMaterials;
  assert.deepEqual([pieces.map(({ material }) => material), bonds], [[BRICK, BRICK, GLASS], []]);
  assert.ok(hullsOf(pieces[2])[0].thickness >= 0.01);
});

test('what hangs in the air is bonded across the shortest gaps', async () => {
  for (let seed = 1; seed <= 10; seed++) {
    const { between } = drawFrom(seed);
    const corners = Array.from({ length: 40 }, (_, i) => [between(0, 9), i < 2 ? 0 : between(0.1, 9), between(0, 9)]);
    const cubes = corners.map((corner) =>
      box(
        corner,
        corner.map((each) => each + 1),
      ),
    );
    const { bonds } = await piecesOf(modelOf(...cubes), { pieceSize: Infinity });
    const gap = (a, b) =>
      Math.hypot(...corners[a].map((each, axis) => Math.max(0, Math.abs(each - corners[b][axis]) - 1)));
    // Prim's spanning tree, from the two on the ground.
    const held = [0, 1];
    const gaps = [];
    while (held.length < corners.length) {
      const loose = [...corners.keys()].filter((cube) => !held.includes(cube));
      const [[least, next]] = loose
        .flatMap((cube) => held.map((other) => [gap(cube, other), cube]))
        .sort(([a], [b]) => a - b);
      held.push(next);
      if (least > 0.015) gaps.push(least);
    }
    assert.deepEqual(bonds.map(({ from, to }) => gap(from, to)).sort(), gaps.sort());
  }
});

test("a small window is left open, though it has hardly any of its piece's volume", async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { between, across } = drawFrom(seed);
    const [x, y, depth, heading] = [between(0.3, 2.4), between(0.3, 2.2), across(0.05, 1), (seed % 2) * between(0, 6)];
    const wall = extruded(outline(rectangle([0, 0], [3, 3]), rectangle([x, y], [x + 0.25, y + 0.4])), depth);
    const { pieces } = await piecesOf(modelOf(wall.rotateY(heading)), { pieceSize: 3 });
    const middle = new Vector3(x + 0.125, y + 0.2 - 0.5, depth / 2).applyAxisAngle(new Vector3(0, 1, 0), heading);
    assert.ok(!holds(pieces.flatMap(hullsOf), middle, 1e-3), `seed ${seed}`);
  }
});

test('instances stay alike though materialOf makes a new material for each', async () => {
  const cube = box([0, 0, 0], [1, 1, 1]);
  const { pieces } = await piecesOf(modelOf(cube, cube), { pieceSize: 1, materialOf: () => ({ mass: 1, maxLoad: 9 }) });
  assert.ok(pieces.length === 2 && pieces[0].mesh === pieces[1].mesh && pieces[0].material.maxLoad === 9);
});

test('a siege keeps what meets the rest only along an edge or at a point', async () => {
  const cube = (...corner) =>
    box(
      corner,
      corner.map((each) => each + 1),
    );
  const needle = new ConeGeometry(0.1, 4, 4).rotateX(Math.PI).translate(0.5, 2, 0.5);
  for (const shapes of [
    [cube(0, 0, 0), cube(1, 1, 0), cube(2, 2, 1), cube(3.01, 3.01, 1)],
    [needle, cube(0, 4, 0)],
  ]) {
    const siege = new SiegeWorld();
    const { blocks, dropped } = siege.loadLevel(await piecesOf(modelOf(...shapes), { pieceSize: Infinity }));
    assert.deepEqual([blocks, dropped], [shapes.length, 0]);
    siege.dispose();
  }
});

test('a house stands, lets a ray through its doorways, and loses its roof to boulders', async () => {
  const siege = new SiegeWorld();
  const level = await piecesOf(await readModel(houseFile()));
  const { blocks, pieces: names } = siege.loadLevel(level);
  const roof = names.filter((_, i) => level.pieces[i].material === BlockMaterials.TIMBER);
  const isHit = (x) => Boolean(siege.raycast({ origin: [x, 1, -5], direction: [0, 0, 1], maxDistance: 20 }));
  for (let tick = 0; tick < 25; tick++) siege.step();
  assert.deepEqual([siege.stats().standing, isHit(1.75), isHit(3.5)], [blocks, false, true]);
  const boulder = { radius: 0.9, mass: 6000 };
  for (const x of [0.3, 4, 7.7]) siege.launchAt([x, 1, -15], [x, 1, 0], boulder);
  for (const x of [-30, 50]) siege.launchAt([x, 1, 4.3], [4, 1, 4.3], boulder);
  for (let tick = 0; tick < 150; tick++) siege.step();
  assert.deepEqual([roof.length > 0, roof.filter((name) => siege.structure.graph.hasNode(name))], [true, []]);
  siege.dispose();
});
