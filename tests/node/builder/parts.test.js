import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { Box3 } from 'three';
import { cornersOfShape } from '../../../web/build/kit/solids.js';
import { drawPicture } from '../../../web/build/picture.js';
import { assertNear, G, Workshop } from '../../support/site/workshop.js';

await init();

const volumeOf = (pieces) => pieces.reduce((sum, { volume }) => sum + volume, 0);
function extentOf(pieces) {
  const { min, max } = new Box3().setFromPoints(pieces.flatMap(cornersOfShape));
  return [...min, ...max];
}
const bondedArea = (engine, pieces, isFarEnd) =>
  pieces
    .flatMap((piece) => engine.graph.bondsOf(piece))
    .reduce((sum, { other, area }) => sum + (isFarEnd(other) ? area : 0), 0);
const isAmong = (pieces) => (other) => pieces.some(({ x, y }) => x === other.x && y === other.y);

test('each part has the volume of its shape, stands, and brings the elastic model with it', () => {
  // An arch of n voussoirs is n triangles' worth between two ellipses.
  const ring = (n) => (n / 2) * Math.sin(Math.PI / n) * (3.25 * 2.25 - 2.75 * 1.75);
  const underRoof = (1 / 2) * 3.5 * 1.75;
  for (const [tool, to, dials, volume] of [
    ['post', [0, G, 0], { height: 5 }, () => 0.5 * 0.5 * 5],
    ['beam', [3, G, 4], {}, () => 5.5 * 0.5 * 0.4],
    ['plank', [3, G, 4], { width: 2.5 }, () => 5.5 * 0.25 * 2.5],
    ['masonry', [3, G, 4], { height: 2.5 }, () => 5.5 * 2.5 * 0.5],
    ['strut', [3, G, 4], {}, () => 5.24 * 0.25 * 0.25],
    ['arch', [6, G, 0], { height: 2, width: 1.5 }, (n) => 1.5 * ring(n)],
    ['roof', [4, G, 6], { height: 2 }, () => ((1 / 2) * 5 * 2 - underRoof) * 7 + 2 * 0.4 * underRoof],
  ]) {
    const shop = new Workshop();
    const pieces = shop.use(tool, [0.1, G, -0.2], to, dials);
    assertNear(volumeOf(pieces), volume(pieces.length), 1e-3);
    const { engine, design } = shop;
    assert.deepEqual([engine.unsupported(), design.overloaded, engine.config.model], [[], [], 'elastic'], tool);
    design.undo();
    assert.deepEqual([engine.size, engine.config.model], [0, 'flow']);
  }
});

test('a beam snaps to the middles of two posts, wherever their tops are pressed, and lies on both', () => {
  const shop = new Workshop();
  const posts = [-2, 2].flatMap((x) => shop.use('post', [x, G, 0]));
  const beam = shop.use('beam', [-2.2, 2.5, 0.2], [1.8, 2.5, -0.22]);
  assertNear(extentOf(beam), [-2.25, 2.5, -0.2, 2.25, 3, 0.2]);
  assertNear(bondedArea(shop.engine, beam, isAmong(posts)), 2 * 0.5 * 0.4);
});

test('a beam butts against the faces of blocks, and a plank is flush with their tops', () => {
  const shop = new Workshop();
  for (const x of [-3, 3]) shop.use('box', [x, G, 0]);
  const [left, right] = [(y) => [-2.5, y, 0.1, 1, 0.2, 3], (y) => [2.5, y, 0.1, -1, 0.2, 3]];
  const beam = shop.use('beam', left(1.1), right(0.9));
  assertNear(extentOf(beam), [-2.5, 0.75, -0.2, 2.5, 1.25, 0.2]);
  assertNear(
    bondedArea(shop.engine, beam, ({ y }) => y === 1),
    2 * 0.5 * 0.4,
  );
  assertNear(extentOf(shop.use('plank', left(2.4), right(2.4))), [-2.5, 2.25, -0.5, 2.5, 2.5, 0.5]);
});

test('walls close a corner without overlapping, and one stacks squarely on another at any angle', () => {
  const shop = new Workshop();
  const first = shop.use('masonry', [0, G, 0], [4, G, 0]);
  const second = shop.use('masonry', [4, G, 4], [4, G, 0.3]);
  assertNear(extentOf(second), [3.75, G, 0.25, 4.25, 2.5, 4.25]);
  assertNear(bondedArea(shop.engine, second, isAmong(first)), 0.5 * 3, 0.02);

  const lower = shop.use('masonry', [-9, G, -9], [-6, G, -5]);
  const upper = shop.use('masonry', [-8.9, 2.5, -9.1], [-6.1, 2.5, -5]);
  assertNear(
    extentOf(upper),
    extentOf(lower).map((each, i) => each + (i % 3 === 1 ? 3 : 0)),
    1e-3,
  );
});

test('a beam that sticks out is pulled at its root by 3ρL²/h, and a post is pressed by ρh', () => {
  const shop = new Workshop();
  shop.use('box', [0, G, 0], [-3, G, 0], { material: 'steel' });
  const beam = shop.use('beam', [0.5, 2, 0, 3, 0, 1], [6.5, 2, 0], { material: 'timber' });
  const [foot] = shop.use('post', [-8, G, 8], undefined, { height: 6 });
  // Timber has a mass of 0.75 and bears 500 as a piece, and stone has 3 and bears 300.
  assertNear(shop.engine.stressAt(beam[0]), (3 * 0.75 * 6.25 ** 2) / 0.5 / 500, 0.01);
  assertNear(shop.engine.stressAt(foot), (3 * 6) / 300, 0.002);
  const stone = shop.use('beam', [-3.5, 2, 0, -3, 0, 1], [-8, 2, 0]);
  const kinds = [stone[0], foot].map((piece) => shop.engine.graph.getNode(piece).governs);
  assert.deepEqual(kinds, ['tension', 'compression']);
  assert.ok(shop.design.overloaded.some(isAmong([stone[0]])));

  const stress = shop.engine.stressAt(beam[0]);
  shop.use('strut', [0.5, 0, 0, 3, 0, 1], [4, 1.75, 0, 0, -1, 1], { material: 'timber' });
  assert.ok(shop.engine.stressAt(beam[0]) < stress / 2, 'a strut relieves it');
});

test('a mirror makes twins, but none on top of the original', () => {
  const shop = new Workshop();
  shop.design.mirror = ['x', 'z'];
  assertNear(volumeOf(shop.use('post', [3, G, 2])), 4 * 0.75);
  assertNear(volumeOf(shop.use('beam', [-3, 2.5, 2], [3, 2.5, 2])), 2 * 6.5 * 0.2);
  assertNear(extentOf(shop.use('roof', [-3, 3, -2], [3, 3, 2])), [-3.5, 3, -2.5, 3.5, 6, 2.5]);
  assert.deepEqual(shop.engine.unsupported(), []);
});

test('paint and erase take single pieces, and what cannot be made says why and changes nothing', () => {
  const shop = new Workshop();
  const post = shop.use('post', [0, G, 0], undefined, { height: 6 });
  shop.use('paint', [0, 5.5, 0], undefined, { material: 'timber' });
  assert.deepEqual(
    shop.design.pieces.map(({ material }) => material.mass),
    [3, 3, 0.75],
  );
  assert.equal(shop.design.wouldFall([post[0]]).length, 2);
  shop.use('beam', [0, 2.5, 0.25, 0, 0, 5], undefined, { shiftKey: true });
  assert.deepEqual([shop.engine.size, shop.engine.unsupported().length], [2, 1]);
  shop.use('arch', [5, G, -5], [9, G, -5]);
  shop.editor.selectAll();
  shop.editor.copy();
  const { state } = shop;
  assert.match(shop.editor.carryOut({ change: { add: shop.editor.clipboard } }), /already/);
  assert.match(shop.attempt('beam', [5, G, 5]), /Drag/);
  assert.match(shop.attempt('arch', [5, G, 5], [6, G, 5]), /span/);
  assert.match(shop.attempt('roof', [5, G, 5], [9, G, 5]), /corner/);
  assert.match(shop.attempt('door', [5, G, 5]), /hang on/);
  assert.match(shop.attempt('rope', [5, G, 5]), /Drag a rope/);
  assert.deepEqual(shop.state, state);
});

test("a piece that is a cube has a block's hexagon on the shelf", () => {
  const { engine } = new Workshop();
  engine.addPiece({
    colliders: [{ type: 'box', halfExtents: [1, 1, 1] }],
    material: { mass: 1, maxLoad: 1 },
    tag: 255,
  });
  // It is 4 by 4 halves of a block, each of 16 pixels.
  const covered = drawPicture(engine, 200, 200).filter((alpha, i) => i % 4 === 3 && alpha > 0).length;
  assertNear(covered, 0.75 * 64 ** 2, 32);
});
