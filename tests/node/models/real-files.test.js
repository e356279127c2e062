// Models from asset stores and Khronos's samples, against what other readers found in them.
import assert from 'node:assert/strict';
import { posix } from 'node:path';
import { test } from 'node:test';
import { init, SiegeWorld } from 'mangonel';
import { convexPartsOf, meshOf, piecesOf, readModel, voxelize } from 'mangonel/models';
import { Matrix4, Vector3 } from 'three';
import { areaOf, blocksOf, holds, hullsOf, sum, trianglesOf } from '../../support/models/measures.js';
import { modelBytes, needsModels } from '../../support/needs.js';

await init();

const FACTS = needsModels.skip ? [] : JSON.parse(modelBytes('facts.json'));
/** Each is brought to so many metres along its longest side. */
const LENGTH = 12;
const BLOCK_SIZE = 1;

async function open(name) {
  const { needs, min, max } = FACTS.find(({ file }) => file === name);
  const files = Object.fromEntries(needs.map((each) => [each, modelBytes(posix.join(posix.dirname(name), each))]));
  return {
    model: await readModel(modelBytes(name), { files }),
    scale: LENGTH / Math.max(...max.map((most, axis) => most - min[axis])),
  };
}

const volumeIn = (hulls) => sum(hulls.map(({ volume }) => volume));

/** The middles of up to a few hundred of a mesh's triangles, from the corner of its box. */
function pointsOn(mesh) {
  const triangles = trianglesOf(mesh).filter((each) => each.getArea() > 0);
  const corners = triangles.flatMap(({ a, b, c }) => [a, b, c]);
  const [min, max] = ['min', 'max'].map((which) =>
    corners.reduce((far, corner) => far[which](corner), corners[0].clone()),
  );
  const step = Math.ceil(triangles.length / 300);
  return {
    min,
    max,
    points: triangles.filter((_, i) => i % step === 0).map((each) => each.getMidpoint(new Vector3())),
  };
}

/** It loses nothing until it is blasted near the ground, and then comes down. */
function assertStandsAndFalls(level, count, blockSize, targets) {
  const siege = new SiegeWorld({ blockSize });
  try {
    assert.equal(siege.loadLevel(level).dropped, 0);
    for (let tick = 0; tick < 25; tick++) siege.step();
    assert.equal(siege.stats().standing, count);
    for (const point of targets) siege.detonate({ point, power: 6 });
    for (let tick = 0; tick < 3; tick++) siege.step();
    assert.ok(siege.stats().standing <= count / 10, `${siege.stats().standing} of ${count} still stand`);
  } finally {
    siege.dispose();
  }
}

test('there are real files', needsModels, () => assert.ok(FACTS.length > 0));

for (const { file, triangles, min, max, volume, instances } of FACTS) {
  /** Overlapping parts count twice in a file's volume. */
  const hasTrueVolume = volume && instances === 1;

  test(`${file} has the triangles and the bounds that other readers find`, async () => {
    const { triangleCount, bounds, missingImages } = (await open(file)).model;
    assert.deepEqual([triangleCount, missingImages], [triangles, []]);
    assert.ok(new Vector3(...min).distanceTo(bounds.min) + new Vector3(...max).distanceTo(bounds.max) < 1e-5);
  });

  test(`${file} as blocks covers its surface, stands, and can be felled`, async () => {
    const { model, scale } = await open(file);
    const level = await voxelize(model, { scale, blockSize: BLOCK_SIZE });
    const [blocks, { size }] = [blocksOf(level), level];
    const surface = pointsOn(meshOf(model, { scale: scale / BLOCK_SIZE }));
    const corner = surface.min.clone().add(surface.max).sub(size).divideScalar(2).setY(surface.min.y);
    const nudges = [-0.03, 0.03].flatMap((x) => [-0.03, 0.03].flatMap((y) => [-0.03, 0.03].map((z) => ({ x, y, z }))));
    const isCovered = (point) =>
      nudges.some((nudge) => blocks.has(point.clone().sub(corner).add(nudge).floor().toArray().join()));
    assert.deepEqual(
      surface.points.filter((point) => !isCovered(point)),
      [],
    );
    if (hasTrueVolume) assert.ok(blocks.size >= 0.99 * volume * (scale / BLOCK_SIZE) ** 3);

    const lowest = [...blocks.keys()].map((cell) => cell.split(',').map(Number)).filter(([, y]) => y === 0);
    const spread = new Map(
      lowest.map(([x, y, z]) => [`${x >> 1},${z >> 1}`, [x, y, z].map((each) => BLOCK_SIZE * each)]),
    );
    assertStandsAndFalls(level, blocks.size, BLOCK_SIZE, spread.values());
  });

  test(`${file} as pieces has its surface, its shape and its volume, stands, and can be felled`, async () => {
    const { model, scale } = await open(file);
    const level = await piecesOf(model, { scale });
    const { pieces } = level;
    const lowest = pieces.filter((piece) => hullsOf(piece).some(({ box }) => box.min.y < -0.4));
    assertStandsAndFalls(
      level,
      pieces.length,
      1,
      lowest.map(({ position }) => position),
    );
    const [hulls, mesh] = [pieces.flatMap(hullsOf), meshOf(model, { scale })];
    assert.ok(pieces.every(({ colliders }) => colliders.length >= 1 && colliders.length <= 64));
    assert.ok(hulls.every(({ corners, thickness }) => corners.length <= 64 && thickness >= 0.01));
    const drawn = sum(
      pieces.flatMap((piece) => piece.mesh.surfaces.filter(({ material }) => material.name !== 'inside')).map(areaOf),
    );
    assert.ok(Math.abs(drawn / areaOf(mesh) - 1) < 1e-3);
    const surface = pointsOn(mesh);
    assert.deepEqual(
      surface.points.filter((point) => !holds(hulls, point.setY(point.y - surface.min.y - 0.5), 0.1)),
      [],
    );
    if (!hasTrueVolume) return;
    for (const found of [volumeIn(hulls) / scale ** 3, volumeIn(hullsOf({ colliders: await convexPartsOf(model) }))]) {
      assert.ok(found > 0.99 * volume && found < 1.06 * volume, `${found} is not ${volume}`);
    }
  });
}

test("a kit's doorway and window are open, even in one piece", needsModels, async () => {
  for (const [file, opening] of [
    ['kit/wallDoorwaySquare.glb', 0.35],
    ['kit/wallWindowStone.glb', 0.5],
  ]) {
    const { pieces } = await piecesOf((await open(file)).model, { scale: 3, pieceSize: Infinity });
    const across = Array.from({ length: 30 }, (_, i) => -1.5 + i / 100);
    const isBlocked = (y) => across.some((x) => holds(hullsOf(pieces[0]), new Vector3(x, 3 * y - 0.5, 0.1)));
    assert.deepEqual([pieces.length, isBlocked(opening), isBlocked(0.95)], [1, false, true], file);
  }
});

test(
  "the castle's blocks fill its union and not the sum of its parts, and the house has its atlas's colours",
  needsModels,
  async () => {
    const castle = await voxelize((await open('buildings/building_castle.glb')).model, { blockSize: 0.01, scale: 2 });
    assert.ok(Math.abs(castle.tags.length / 200 ** 3 / 0.32 - 1) < 0.05);
    const { tags } = await voxelize((await open('buildings/building_home_B_blue.gltf')).model, {
      height: 30,
      hollow: true,
    });
    const shareOf = (isOfHue) => tags.filter((tag) => isOfHue(tag >> 16, tag & 255)).length / tags.length;
    assert.ok(shareOf((red, blue) => blue > 2 * red) > 0.05 && shareOf((red, blue) => red > 1.5 * blue) > 0.1);
  },
);

test('a hut of overlapping kit parts stands with its doorway open, and shares its walls', needsModels, async () => {
  const names = ['wallDoorwaySquare', 'wall', 'wallWindowStone', 'planks', 'roofGable'];
  const [door, wall, window, floor, roof] = await Promise.all(
    names.map(async (name) => (await open(`kit/${name}.glb`)).model.parts[0]),
  );
  const placed = (part, quarters, y) => ({
    ...part,
    matrix: new Matrix4()
      .makeRotationY((quarters * Math.PI) / 2)
      .setPosition(0, y, 0)
      .multiply(new Matrix4().fromArray(part.matrix))
      .toArray(),
  });
  const walls = [door, wall, wall, wall, window, wall, window, wall].map((part, i) => placed(part, i % 4, i >> 2));
  const level = await piecesOf({ parts: [...walls, placed(floor, 0, 1), placed(roof, 0, 2)] }, { scale: 3 });
  assert.deepEqual([level.pieces.length, new Set(level.pieces.map(({ mesh }) => mesh)).size, level.bonds], [10, 5, []]);
  const siege = new SiegeWorld();
  siege.loadLevel(level);
  assert.ok(siege.raycast({ origin: [-5, 0.5, 0], direction: [1, 0, 0] }).point.x > 1);
  siege.dispose();
  assertStandsAndFalls(level, 10, 1, [[0, 0, 0]]);
});
