// Loads that can be worked out by hand, among them the model's unphysical corners, which the manual lists.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { box, cellsOf, column, grounded, STONE } from '../../support/structure/building.js';
import { assertMatches } from '../../support/structure/matching.js';

await init();

/** A post 5 high with an arm 10 long off its top. */
const gallows = ({ wide = 1, thick = 1, ...options } = {}) =>
  grounded(options)
    .addBlocks(box([0, 1, 0], [0, 4 + thick, wide - 1]), STONE)
    .addBlocks(box([1, 5, 0], [10, 4 + thick, wide - 1]), STONE);

const peakMoment = (engine) => Math.max(...[...engine].map((block) => engine.graph.getNode(block).momentStress));

test('a column carries what is above it, over its effective capacity', () => {
  const engine = column(5).reinforce(0, 1, 0, 4).setHeat([0, 1, 0], 0.5).addDamage({ x: 0, y: 1, z: 0 }, 0.25);
  const { verticalStress, effectiveMaxLoad, stressPercent } = engine.graph.getNode(0, 1, 0);
  assert.deepEqual([verticalStress, effectiveMaxLoad, stressPercent], [15, 150, 0.1]);
  assert.equal(engine.repair(0, 1, 0).stressAt(0, 1, 0), 15 / 200);
  assert.equal(engine.addDamage(0, 1, 0, 7).stressAt(0, 1, 0), Infinity);
  assert.equal(engine.assess().peakPercent, 200);
  assert.equal(engine.addGround(4, 4, 4).stressAt(4, 4, 4), undefined);
  assert.equal(engine.stressAt(9, 9, 9), undefined);
});

test('an arm snaps at its fourth block', () => {
  const engine = gallows();
  assert.equal(peakMoment(engine), 300);
  assert.deepEqual(cellsOf(engine.settle().collapsed).flat(), box([4, 5, 0], [10, 5, 0]));
});

test('width erases moment, and thickness adds it', () => {
  assert.equal(peakMoment(gallows({ wide: 2 })), 0);
  assert.equal(peakMoment(gallows({ thick: 2 })), 1323);
  assert.equal(peakMoment(gallows({ thick: 2 }).solve().configure({ bendingDepthEnabled: true })), 75);
});

test('span is free', () => {
  const engine = column(5).addBlocks([...box([1, 5, 0], [1000, 5, 0]), ...box([1000, 1, 0], [1000, 4, 0])], STONE);
  assert.equal(peakMoment(engine), 0);
  assert.equal(engine.graph.getNode(500, 5, 0).verticalStress, 3);
  assert.equal(engine.graph.getNode(0, 1, 0).verticalStress, (3 * engine.size) / 2);
});

test('load does not spread', () => {
  const engine = grounded()
    .addBlocks(box([-4, 1, -4], [4, 5, 4]), STONE)
    .addBlock(0, 6, 0, { mass: 300, maxLoad: 1e3 });
  assert.deepEqual([engine.stressAt(0, 1, 0), engine.stressAt(1, 1, 0)], [3.15, 0.15]);
});

test('an arm tips its post, unless a bystander shares its ground nodes', () => {
  const engine = gallows().addBlock(20, 1, 0, STONE);
  assertMatches(engine.centerOfMass(0, 1, 0), { x: 55 / 15, y: 65 / 15, z: 0 }, 'centre');
  const corners = engine.supportPolygon(0, 1, 0).map(({ x, z }) => `${x} ${z}`);
  assert.deepEqual(corners, ['-0.5 -0.5', '0.5 -0.5', '0.5 0.5', '-0.5 0.5']);
  assert.deepEqual(engine.wouldTip(0, 1, 0), { tips: true, pivotEdgeMidpoint: { x: 1, y: 0, z: 0 }, dirX: 1, dirZ: 0 });
  engine.configure({ groundY: null }).addGrounds(box([0, 0, 0], [20, 0, 0]));
  assert.equal(engine.wouldTip(0, 1, 0).tips, false);
  assert.equal(engine.centerOfMass(9, 9, 9), undefined);
});

test('an event spares a failing structure nearby, unless its debris lands there', () => {
  const fallen = (debrisImpactScale) => {
    const engine = grounded({ debrisImpactScale }).addBlock(1, 1, 0, { mass: 3, maxLoad: 1 });
    engine.addBlocks([...box([-1, 1, 0], [-1, 4, 0]), 0, 4, 0, 1, 4, 0], STONE);
    return cellsOf(engine.breakBlock(0, 4, 0).collapsed).flat();
  };
  assert.deepEqual(fallen(0), [1, 4, 0]);
  assert.deepEqual(fallen(0.001), [1, 4, 0, 1, 1, 0]);
});

test('an exempt block is never overloaded or harmed, but falls when nothing holds it', () => {
  const engine = column(1).addBlock(0, 2, 0, { mass: 1, maxLoad: 0.5, exempt: true }).addDamage(0, 2, 0, 1);
  assert.deepEqual([engine.stressAt(0, 2, 0), engine.assess().overloadedCount], [2, 0]);
  const { destroyed, collapsed } = engine.detonate({ center: [0, 2, 0], power: 9 });
  assert.deepEqual([cellsOf(destroyed), cellsOf(collapsed)], [[[0, 1, 0]], [[0, 2, 0]]]);
});

test('the crack thresholds and the radiant factor have their defaults', () => {
  const cracks = { crackHairlineThreshold: 0.6, crackCrackedThreshold: 0.78, crackCrumblingThreshold: 0.9 };
  assertMatches(grounded().config, { ...cracks, fireRadiantFactor: 0.25 }, 'config');
});

test('the helpers give their formulas, by the knobs as they are now', () => {
  const engine = column(27);
  const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-12, `${actual} is not ${expected}`);
  const of = (thermalClass) => ({ ...STONE, thermalClass, fireResistance: 2, blastResistance: 3 });
  near(engine.fireDamage(of('wood'), 100), 0.03);
  near(engine.configure({ fireRadiantFactor: 0.5 }).fireDamage(of('wood'), 100, { radiant: true }), 0.015);

  assert.equal(engine.rubbleChance(STONE, 0), 0);
  engine.configure({ rubbleEnabled: true });
  assert.deepEqual(
    [-5, 6, 1000].map((height) => engine.rubbleChance(of('inert'), height)),
    [1, 0.5, 0.1],
  );

  const curves = {
    steel: [
      [20, 1],
      [550, 0.625],
      [1150, 0.01],
    ],
    masonry: [
      [100, 1],
      [400, 0.725],
      [1100, 0],
    ],
  };
  Object.assign(curves, {
    wood: [
      [250, 0.25],
      [900, 0],
    ],
    inert: [[5000, 1]],
  });
  for (const [name, points] of Object.entries(curves)) {
    for (const [celsius, factor] of points) near(engine.heatFactor(of(name), celsius), factor);
  }
  assert.deepEqual(
    [100, 400, 900].map((cooling) => engine.thermalShock(of('masonry'), cooling)),
    [0, 0.5, 1],
  );
  assert.deepEqual(
    ['steel', 'wood', 'inert'].map((name) => engine.thermalShock(of(name), 900)),
    [0.15, 0.25, 0],
  );
  assert.equal(engine.configure({ thermalShockSpanC: 0 }).thermalShock(of('masonry'), 900), 0);

  assert.deepEqual(engine.crackAt(0, 1, 0), { level: 'cracked', distress: 0.81, overlay: 0.6 });
  assert.deepEqual(
    [8, 9, 30].map((y) => engine.crackAt(0, y, 0)?.level),
    ['hairline', 'none', undefined],
  );
  assert.deepEqual(engine.addDamage(0, 27, 0, 0.95).crackAt(0, 27, 0).level, 'crumbling');
});
