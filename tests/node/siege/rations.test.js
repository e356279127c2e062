import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SiegeWorld, StructureEngine } from '../../../bindings/index.js';
import { run } from '../../support/rigid.js';
import { cuboid } from '../../support/siege.js';

/** A wall that bears itself with a fifth to spare, so that a breach widens round by round. */
function wallIn(structure, [length, height]) {
  structure.addBlocks(cuboid([0, 0, 0], [length - 1, height - 1, 0]), { mass: 1, maxLoad: 1.2 * height });
  return structure;
}

const WALLS = [
  [40, 12],
  [70, 20],
];
const breachOf = ([length]) => ({ center: [length / 2, 1, 0], power: 3 });

test("a siege's cascade stops when it has spent its work, whatever was read, and the ticks go on with it", () => {
  for (const wall of WALLS) {
    const outcomes = [false, true].map((isRead) => {
      const siege = new SiegeWorld({ structure: { workPerTick: 100 } });
      wallIn(siege.structure, wall);
      run(siege, 2);
      assert.ok(siege.structure.detonate(breachOf(wall)).truncated);
      const standing = Array.from({ length: 60 }, () => {
        if (isRead) siege.structure.solve();
        siege.step();
        return siege.structure.size;
      });
      assert.ok(standing.at(-1) < standing[0]);
      return [standing, siege.hash()];
    });
    assert.deepEqual(outcomes[0], outcomes[1]);
  }
});

test('a preview, and an engine by itself, follow a cascade to its end', () => {
  for (const wall of WALLS) {
    const engine = wallIn(new StructureEngine({ groundY: -1, workPerTick: 100 }), wall);
    assert.ok(!engine.detonate(breachOf(wall)).truncated);
    const [scant, ample] = [100, 1e9].map((workPerTick) => {
      const { structure } = new SiegeWorld({ structure: { workPerTick } });
      return wallIn(structure, wall).preview({ remove: [-1, 0, 1].map((x) => [wall[0] / 2 + x, 0, 0]) });
    });
    assert.ok(ample.collapsed.length > wall[1]);
    assert.deepEqual(scant, ample);
  }
});
