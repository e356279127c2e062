import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init } from 'mangonel';
import { MathUtils, Vector3 } from 'three';
import { Design } from '../../../web/build/design.js';
import { countOf } from '../../../web/build/kit/selection.js';
import { loadDesign, storedForm } from '../../../web/common/designs.js';
import { assertNear, G, Workshop } from '../../support/site/workshop.js';

await init();

/** Two piers, a lintel, a door between them and a load on a rope. */
function gateway() {
  const shop = new Workshop();
  for (const x of [0, 3]) shop.use('box', [x, G, 0]);
  shop.use('door', [1, G, 0]);
  shop.use('beam', [0, 2.5, 0], [3, 2.5, 0], { material: 'timber' });
  shop.use('rope', [3.5, 2, 0, 5, 0, 0], undefined, { height: 1, width: 0.5 });
  return shop;
}
const places = ({ engine, design }) => [
  ...[...engine, ...design.pieces.map(({ center }) => center)].map(({ x, y, z }) => [x, y, z]),
  ...[...design.fittings.doors, ...design.fittings.ropes].flatMap(({ from, to }) => [from, to].map(Object.values)),
];
const sorted = (points) => points.map((point) => point.map((each) => Math.round(1e3 * each) + 0).join()).sort();

test('a click takes a whole part, Shift adds and takes away, and a drag takes what is over its rectangle', () => {
  const shop = gateway();
  const counts = () => Object.values(shop.editor.selection).map(({ length }) => length);
  shop.use('select', [1, 3, 0]);
  assert.deepEqual(counts(), [2, 0, 0]);
  shop.use('select', [1.5, 1, 0, 0, 2, 9], undefined, { shiftKey: true });
  assert.deepEqual(counts(), [2, 1, 0]);
  shop.use('select', [2, 3, 0], undefined, { shiftKey: true });
  assert.deepEqual(counts(), [0, 1, 0]);
  shop.use('select', [2.8, G, -2], [6, G, 2]);
  assert.deepEqual(counts(), [3, 0, 1]);
  shop.editor.remove();
  assert.deepEqual([shop.engine.size, shop.design.fittings.ropes, counts()], [5, [], [0, 0, 0]]);
});

test('everything moves and turns as one rigid thing, and four quarter turns bring it back', () => {
  const shop = gateway();
  const [before, { peakPercent }] = [places(shop), shop.engine.assess()];
  shop.editor.selectAll();
  shop.use('select', [1, 3, 0], [5.2, 3, -2.9]);
  const moved = before.map(([x, y, z]) => [x + 4, y, z - 3]);
  assert.deepEqual(sorted(places(shop)), sorted(moved));
  assert.match(shop.editor.turn(15), /quarter turns/);
  shop.editor.turn(90);
  assert.deepEqual(sorted(places(shop)), sorted(moved.map(([x, y, z]) => [6 + (z + 3), y, -3 - (x - 6)])));
  assert.deepEqual([shop.engine.assess().peakPercent, shop.engine.unsupported()], [peakPercent, []]);
  for (let turns = 1; turns < 4; turns++) shop.editor.turn(90);
  assert.deepEqual(sorted(places(shop)), sorted(moved));
});

test('pieces alone turn by 15° and move by half metres', () => {
  const shop = new Workshop();
  shop.use('beam', [-2, G, 0], [2, G, 0]);
  shop.use('select', [0, 0, 0]);
  for (const _ of [1, 2]) shop.editor.turn(15);
  shop.editor.nudge(new Vector3(0, 1, 0));
  const { x, y, z } = shop.design.pieces.at(-1).center;
  assertNear([x, y, z], [1.5 * Math.cos(Math.PI / 6), 0.25, -1.5 * Math.sin(Math.PI / 6)]);
});

test('a copy stands on what is pointed at, in another build too, with its struts and its reinforcement', () => {
  const shop = gateway();
  shop.engine.reinforce(0, 0, 0, 4).graph.connect([0, 0, 0], [3, 2, 0]);
  shop.editor.selectAll();
  shop.editor.copy();
  const other = new Workshop();
  other.use('box', [-9, G, 3], [-1, G, 7], { height: 2 });
  other.editor.clipboard = shop.editor.clipboard;
  other.use('paste', [-5, 1.5, 5]);
  assert.deepEqual([other.editor.tool, countOf(other.editor.selection)], ['select', 10]);
  assert.equal(other.engine.graph.getNode(-7, 2, 5).reinforcement, 4);
  assert.ok(other.engine.graph.neighbors(-7, 2, 5).some(({ x, y }) => x === -4 && y === 4));
  assert.deepEqual([other.design.fittings.doors[0].from, other.engine.unsupported()], [{ x: -6.5, y: 1.5, z: 5 }, []]);
});

test('a move into blocks, under the ground or off the plot is refused, and loses nothing', () => {
  const shop = gateway();
  shop.engine.addBlock(0, 0, 1, BlockMaterials.STONE);
  const { state } = shop;
  shop.use('select', [-1, G, -0.4], [0.4, G, 0.4]);
  assert.match(shop.editor.nudge(new Vector3(0, 0, 1)), /in the way/);
  assert.match(shop.editor.nudge(new Vector3(0, -1, 0)), /under the ground/);
  assert.match(shop.editor.nudge(new Vector3(-17, 0, 0)), /off the plot/);
  assert.deepEqual([shop.state, countOf(shop.editor.selection)], [state, 3]);
});

test('any run of edits is undone and redone, through the shelf at every step', async () => {
  const tools = 'box beam post plank masonry arch roof strut rope door raise dig flatten erase paint select paste';
  for (const seed of [1, 2, 3]) {
    MathUtils.seededRandom(seed);
    const draw = (count) => Math.floor(count * MathUtils.seededRandom());
    const point = () => [draw(20) / 2 - 5, G, draw(20) / 2 - 5];
    let shop = gateway();
    const reopen = async () => {
      const { engine, fittings } = await loadDesign(storedForm(shop.design));
      const { clipboard } = shop.editor;
      shop = new Workshop(new Design(engine, JSON.parse(JSON.stringify(shop.design.workspace)), fittings));
      shop.editor.clipboard = clipboard;
    };
    const states = [shop.state];
    for (const tool of [...tools.split(' '), 'clear'].sort(() => draw(3) - 1)) {
      const { revision } = shop.design;
      if (tool === 'clear') shop.design.clear();
      else if (tool !== 'paste' || shop.editor.clipboard) shop.attempt(tool, point(), point(), { height: 2 });
      if (tool === 'select') {
        shop.editor.copy();
        shop.editor.turn(90);
      }
      if (shop.design.revision > revision) states.push(shop.state);
      await reopen();
    }
    assert.ok(states.length > 10);
    for (const [step, expected] of [
      ['undo', states.slice(0, -1).reverse()],
      ['redo', states.slice(1)],
    ]) {
      for (const state of expected) {
        shop.design[step]();
        assert.deepEqual(shop.state, state, `${step}, seed ${seed}`);
        await reopen();
      }
    }
  }
});
