import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, StructureEngine } from 'mangonel';
import { box, grounded, STONE } from '../../support/structure/building.js';
import { slowTest } from '../../support/tiers.js';

await init();

slowTest('a column of a million blocks is solved, judged and felled', () => {
  const engine = grounded().addBlocks(box([0, 1, 0], [0, 1e6, 0]), { mass: 1, maxLoad: 2e6 });
  assert.deepEqual(engine.assess(), { grade: 'A', peakPercent: 50, avgPercent: 25, overloadedCount: 0 });
  assert.equal(engine.wouldTip(0, 1, 0).tips, false);
  assert.equal(engine.predictCollapse(0, 1, 0), 999_999);
  assert.deepEqual(engine.weakPoints(1), [{ x: 0, y: 1, z: 0, count: 999_999 }]);
  const { collapsed, truncated } = engine.breakBlock(0, 1, 0);
  assert.deepEqual([collapsed.length, collapsed.at(-1).y, truncated, engine.size], [999_999, 1e6, false, 0]);
  engine.dispose();
});

test('when the only pillar under 100,000 blocks is cut, all fall', () => {
  const engine = grounded().addBlocks([0, 1, 0, ...box([0, 2, 0], [99, 11, 99])], { mass: 1, maxLoad: 1e15 });
  assert.equal(engine.graph.getNode(0, 2, 0).momentStress, 2 * 99_999 ** 2);
  assert.equal(engine.breakBlock(0, 1, 0).collapsed.length, 100_000);
  engine.dispose();
});

test('structures at the corners of the world stay apart, and behave as at the origin', () => {
  const ends = [-1e8, 0, 2 ** 25, 1e8 - 9];
  const corners = ends.flatMap((x) => ends.flatMap((y) => ends.map((z) => ({ x, y, z }))));
  const engine = new StructureEngine();
  for (const { x, y, z } of corners) engine.addGround(x, y, z).addBlocks(box([x, y + 1, z], [x + 3, y + 1, z]), STONE);
  assert.equal(engine.size, 5 * corners.length);
  for (const { x, y, z } of corners) {
    assert.equal(engine.stressAt(x, y + 1, z), 0.39);
    assert.deepEqual(engine.wouldTip(x, y, z).pivotEdgeMidpoint, { x: x + 1, y: 0, z });
    const { destroyed, collapsed } = engine.detonate({ center: [x + 1, y + 1, z], power: 2 });
    assert.deepEqual(
      [...destroyed, ...collapsed].map((block) => block.x - x),
      [1, 2, 3],
    );
  }
});

test('the greatest and least quantities give no NaN', () => {
  const engine = grounded({ momentMultiplier: 1e12, debrisImpactScale: 1e12, damageScale: 0 });
  const strengths = [Number.MAX_VALUE, Number.MIN_VALUE];
  for (const [z, strength] of strengths.entries()) {
    engine.addBlocks(box([0, 1, z], [3, 3, z]), { mass: 1e12 * (1 - z), maxLoad: strength, blastResistance: strength });
    engine.reinforce(0, 1, z, 1e12).addDamage(0, 1, z, 1).setHeat(1, 1, z, 0).addBlock(4, 3, z, STONE);
  }
  const isNumber = (value) => !Number.isNaN(value);
  for (const event of [
    () => {},
    () => engine.impact({ origin: [2, 3, 0], direction: [0, 0, Number.MAX_VALUE], energy: Number.MAX_VALUE }),
    () => engine.detonate({ center: [1, 1, 1], power: 0 }),
    () => engine.detonate({ center: [1, 1, 1], power: 3 }),
  ]) {
    event();
    const { stress, damage } = engine.blocksIn([0, 0, 0], [9, 9, 9], { stress: true });
    assert.ok([...stress, ...damage, ...Object.values(engine.assess())].every(isNumber), String(event));
  }
});
