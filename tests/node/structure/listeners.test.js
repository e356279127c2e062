import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { box, column, STONE } from '../../support/structure/building.js';

await init();

class Recorder {
  heard = [];
  onBlockDestroyed = ({ y }) => this.heard.push(`destroyed ${y}`);
  onBlockDamaged = ({ y, damage }) => this.heard.push(`damaged ${y} to ${damage}`);

  onCascadeStep({ y }, step, reason) {
    this.heard.push(`step ${step}: ${y} ${reason}`);
  }

  onStressUpdated({ xyz, stress }) {
    this.heard.push(`stress at ${xyz} is ${stress}`);
  }

  onCascadeComplete(all) {
    this.heard.push(`${all.length} fell`);
  }

  onBlastComplete(result) {
    this.heard.push(Object.keys(result).join());
  }
}

test('a listener hears a blast in order, and the stress of only the structure that it touched', () => {
  const engine = column(4, { blastRadiusPerPower: 0.5 }).addBlock(9, 1, 0, STONE);
  engine.setBlock(0, 1, 0, { ...STONE, blastResistance: 2 }).setBlock(0, 3, 0, { ...STONE, blastResistance: 2 });
  const recorder = new Recorder();
  engine.detonate({ center: [0, 2, 0], power: 2, falloff: 'flat' }, recorder);
  assert.deepEqual(recorder.heard, [
    'destroyed 2',
    'damaged 1 to 0.5',
    'step 1: 3 floating',
    'step 2: 4 floating',
    'stress at 0,1,0 is 0.06',
    '2 fell',
    'destroyed,collapsed,damaged',
  ]);
});

test('a cascade stops at its cap, and settle goes on with it', () => {
  const engine = column(40, { maxCascadeSteps: 10 });
  const reasons = [];
  const listener = { onCascadeStep: (_node, _step, reason) => reasons.push(reason) };
  assert.equal(engine.breakBlock([0, 40, 0], listener).truncated, true);
  assert.deepEqual(reasons, ['overloaded', ...Array(9).fill('floating')]);
  let standing;
  const rest = engine.settle({ onStressUpdated: ({ count }) => (standing = count) });
  assert.deepEqual([rest.collapsed.length, rest.truncated, standing], [24, false, 5]);
});

test('a listener may read, edit, start another event or dispose, and sees the event finished', () => {
  const engine = column(4).addBlocks(box([5, 1, 0], [5, 3, 0]), STONE);
  const sizes = [];
  const { collapsed } = engine.breakBlock(0, 1, 0, {
    onCascadeStep(_node, step) {
      sizes.push(engine.size);
      if (step === 1) engine.breakBlock(5, 1, 0);
      if (step === 2) engine.addBlock(7, 1, 0, STONE);
      if (step === 3) engine.dispose();
    },
  });
  assert.deepEqual(
    [sizes, collapsed.map(({ y }) => y)],
    [
      [3, 0, 1],
      [2, 3, 4],
    ],
  );
});

test('a listener that throws is heard no more, and the event stands', () => {
  const [engine, unheard] = [column(4), column(4)];
  const listener = { onCascadeStep: () => JSON.parse('{'), onCascadeComplete: () => assert.fail('called') };
  assert.throws(() => engine.breakBlock(0, 2, 0, listener), SyntaxError);
  unheard.breakBlock(0, 2, 0);
  assert.equal(engine.hash(), unheard.hash());
});
