import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld, StructureEngine } from 'mangonel';
import { Design } from '../../../web/build/design.js';
import { createStarter } from '../../../web/build/starter.js';
import { play, point } from '../../support/site/battles.js';

await init();

const emptyDesign = () => new Design(new StructureEngine({ groundY: -1 }));
const stroke = (tool, from, to, height = 3) => ({ tool, from: point(from), to: point(to), height });

test('each tool covers its own shape, and a mirror doubles it without counting the middle twice', () => {
  const design = emptyDesign();
  const counts = () =>
    ['place', 'box', 'wall', 'floor'].map((tool) => design.cellsOf(stroke(tool, [0, 0, 1], [4, 0, 2])).length);
  assert.deepEqual(counts(), [1, 5 * 2 * 3, 5 * 3, 5 * 2]);
  design.mirror = ['x', 'z'];
  assert.deepEqual(counts(), [2, 9 * 4 * 3, 9 * 2 * 3, 9 * 4]);
});

test('paint and erase reach only blocks under the cut, and all is undone and redone, across a change of model', () => {
  const design = emptyDesign();
  const { engine } = design;
  design.draw(stroke('box', [0, 0, 0], [1, 0, 1]), 'stone');
  design.cutY = 1;
  design.draw(stroke('paint', [0, 0, 0], [0, 9, 9]), 'timber');
  assert.deepEqual(
    [1, 2].map((y) => engine.graph.getNode(0, y, 1).material.mass),
    [0.75, 3],
  );
  const eraser = stroke('erase', [0, 1, 0], [1, 9, 1]);
  assert.equal(design.wouldFall(design.cellsOf(eraser)).length, 4);
  design.draw(eraser, 'stone');
  design.switchModel();
  const last = engine.hash();
  assert.deepEqual([engine.size, engine.unsupported().length, engine.config.model], [8, 4, 'elastic']);
  while (design.canUndo) design.undo();
  assert.equal(engine.size, 0);
  while (design.canRedo) design.redo();
  assert.equal(engine.hash(), last);
});

test('a part that would tip off a structure is warned of, though the whole is balanced', () => {
  const design = emptyDesign();
  assert.deepEqual(design.tipping, []);
  design.draw(stroke('box', [-2, 0, -2], [2, 0, 2]), 'steel');
  design.draw(stroke('box', [0, 3, 0], [0, 3, 0]), 'earth');
  // Three blocks of post, and an arm of n, have their centre n(n + 1) / 2(n + 3) from the post's: 1/4, and then 3/5.
  // The second's moment about the post's edge is 5 × 2 × 1/10, and earth holds a sixth of its tensile strength of 4.
  design.draw(stroke('place', [0, 5, 1], [0, 5, 1]), 'earth');
  assert.deepEqual(design.tipping, []);
  design.draw(stroke('place', [0, 5, 2], [0, 5, 2]), 'earth');
  const [{ center, direction }, ...others] = design.tipping;
  assert.deepEqual([direction, others, design.engine.tipping()], [point([0, 0, 1]), [], []]);
  assert.ok(Math.abs(center.z - 3 / 5) < 0.05 && Math.abs(center.y - 22 / 5) < 0.05, JSON.stringify(center));
  design.undo();
  assert.deepEqual(design.tipping, []);
});

test('each part that would tip has its own arrow, and one that its material holds has none, under either model', () => {
  const design = emptyDesign();
  design.draw(stroke('box', [-6, 0, -2], [6, 0, 2]), 'steel');
  for (const [x, material] of [
    [-5, 'earth'],
    [0, 'steel'],
    [5, 'earth'],
  ]) {
    design.draw(stroke('box', [x, 3, 0], [x, 3, 0]), material);
    for (const z of [1, 2]) design.draw(stroke('place', [x, 5, z], [x, 5, z]), material);
  }
  for (let models = 0; models < 2; models++) {
    assert.deepEqual(design.tipping.map(({ center }) => Math.round(center.x)).sort(), [-5, 5]);
    design.switchModel();
  }
});

test('the starter stands when it is besieged, under either model', () => {
  const design = new Design(createStarter());
  for (let models = 0; models < 2; models++) {
    const siege = SiegeWorld.from(design.engine);
    play(siege, 50);
    assert.equal(siege.stats().standing, design.engine.size, design.engine.config.model);
    design.switchModel();
  }
});

test('a stroke above the cut, above the plot or too large draws nothing, and says why', () => {
  const design = emptyDesign();
  const huge = stroke('box', [-16, 0, -16], [16, 0, 16], 40);
  assert.match(design.objectionTo(huge), /too much/);
  design.draw(huge, 'stone');
  assert.equal(design.engine.size, 0);
  const placing = (y) => design.objectionTo(stroke('place', [0, y, 0], [0, y, 0]));
  assert.match(placing(design.plot.max.y + 1), /plot/);
  design.cutY = 2;
  assert.equal(placing(2), undefined);
  assert.match(placing(3), /cut/);
});

test('every edit is undone and redone through a save, struts, ground and the plot included', () => {
  const engine = createStarter().addGround(40, 0, 0).reinforce(-6, 0, 0, 2).addDamage(-6, 1, 0, 0.25);
  engine.graph.connect([-6, 9, 0], [4, 6, 0]);
  let design = new Design(engine);
  const { plot } = design;
  const hashes = [engine.hash()];
  const edits = [
    () => design.draw(stroke('paint', [-7, 0, -1], [-6, 3, 1]), 'glass'),
    () => design.draw(stroke('erase', [3, 6, -1], [5, 6, 1]), 'stone'),
    () => design.draw(stroke('box', [8, 0, 8], [9, 0, 9]), 'steel'),
    () => design.clear(),
  ];
  const reopen = () => {
    design = new Design(StructureEngine.load(design.engine.save()), JSON.parse(JSON.stringify(design.workspace)));
    return design.engine.hash();
  };
  for (const edit of edits) {
    edit();
    hashes.push(reopen());
  }
  const walk = (step) =>
    edits.map(() => {
      design[step]();
      return reopen();
    });
  assert.deepEqual([new Set(hashes).size, design.plot], [5, plot]);
  assert.deepEqual(walk('undo'), hashes.slice(0, -1).reverse());
  assert.deepEqual(walk('redo'), hashes.slice(1));
});

test('the overloaded blocks are those that bear too much, and never an exempt one', () => {
  const design = emptyDesign();
  // Stone has mass 3 and bears 100, so 33 blocks are the most that one can carry, itself included.
  design.draw(stroke('box', [0, 0, 0], [0, 0, 0], 33), 'stone');
  assert.deepEqual(design.overloaded, []);
  design.draw(stroke('box', [0, 33, 0], [0, 33, 0], 3), 'stone');
  design.engine.setBlock(0, 1, 0, { mass: 3, maxLoad: 100, exempt: true });
  assert.deepEqual(design.overloaded, [point([0, 0, 0]), point([0, 2, 0])]);
});
