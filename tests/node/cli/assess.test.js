import assert from 'node:assert/strict';
import { test } from 'node:test';
import { levelFrom, writeJson } from '../../../bindings/formats/index.js';
import { init, SiegeWorld, StructureEngine } from '../../../bindings/index.js';
import { assertRefused, fileOf, mangonel, reported, statusAndOutput } from '../../support/commands.js';
import { cuboid, STONE } from '../../support/siege.js';

await init();

/** Its foot bears 3 for each block, of 100. */
const column = (height) => new StructureEngine({ groundY: -1 }).addBlocks(cuboid([0, 0, 0], [0, height - 1, 0]), STONE);

test('a level, or the save of a structure or a siege, is graded as it is', (context) => {
  const engine = column(22);
  for (const content of [writeJson(levelFrom(engine)), engine.save(), SiegeWorld.from(engine).save()]) {
    const facts = JSON.parse(mangonel('assess', fileOf(context, 'column', content), '--json', '--weak-points=2'));
    assert.deepEqual([facts.grade, facts.peakPercent, facts.tipping, facts.passed], ['B', 66, [], undefined]);
    assert.deepEqual(
      facts.weakPoints,
      [0, 1].map((y) => ({ x: 0, y, z: 0, count: 21 - y })),
    );
  }
});

test('--min-grade is a gate', (context) => {
  const path = fileOf(context, 'column', column(22).save());
  assert.deepEqual(
    ['S', 'A', 'b', 'C', 'F'].map((grade) => statusAndOutput('assess', path, '--min-grade', grade)[0]),
    [1, 1, 0, 0, 0],
  );
  assert.equal(
    reported(statusAndOutput('assess', path, '--min-grade=A')[1], 'Verdict'),
    'failed: the grade is below A',
  );
  assertRefused(['assess', path, '--min-grade', 'D'], /one of S, A, B, C, F/);
  assertRefused(['assess'], /needs FILE/);
});

test('what tips or floats is named, and fails the gate whatever the grade', (context) => {
  const engine = column(3)
    .addBlocks(cuboid([1, 2, 0], [3, 2, 0]), STONE)
    .addBlock(9, 0, 9, STONE)
    .addBlock(5, 9, 5, STONE);
  assert.deepEqual(engine.tipping(), [{ x: 0, y: 0, z: 0, ...engine.wouldTip(0, 0, 0) }]);
  const [status, report] = statusAndOutput('assess', fileOf(context, 'gallows', engine.save()), '--min-grade=F');
  assert.equal(status, 1);
  assert.equal(reported(report, 'Tipping'), 'the structure at (0, 0, 0) goes over towards x 1.00, z 0.00');
  assert.equal(reported(report, 'Unsupported'), '1 block, from (5, 9, 5)');
});
