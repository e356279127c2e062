import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, MangonelError, StructureEngine } from 'mangonel';
import { box, column, STONE } from '../../support/structure/building.js';

await init();

const badDamage = {
  ground: false,
  onGrid: true,
  tag: 0,
  material: STONE,
  damage: 2,
  reinforcement: 1,
  heat: 1,
  fitting: 1,
};

const ground = (onGrid) => ({ ground: true, onGrid, tag: 0 });

/** By code: what the message must say, and the call. */
const REFUSALS = {
  INVALID_ARGUMENT: [
    [/pos\.y must be a whole number.* 1\.5/, (e) => e.addBlock(0, 1.5, 0, STONE)],
    [/pos\.x .*at most 100000000.* 4294967296/, (e) => e.removeBlock(2 ** 32, 1, 0)],
    [/pos\.z .* NaN/, (e) => e.stressAt({ x: 0, y: 1, z: NaN })],
    [/pos must be \{x, y, z\}/, (e) => e.breakBlock()],
    [/material\.mass .*at least 0.* -1/, (e) => e.setBlock([0, 1, 0], { mass: -1, maxLoad: 1 })],
    [/material\.maxLoad .*above 0.* 0/, (e) => e.addBlock([1, 1, 0], { mass: 1, maxLoad: 0 })],
    [/material must be an object/, (e) => e.addBlock(1, 1, 0)],
    [/tag .* -1/, (e) => e.addBlock(1, 1, 0, STONE, -1)],
    [/\(2, 0, 0\) must be above groundY, which is 0/, (e) => e.addBlocks([1, 1, 0, 2, 0, 0], STONE)],
    [/xyz\[4\] .* 0\.5/, (e) => e.addBlocks(Float32Array.of(1, 1, 0, 1, 0.5, 0), STONE)],
    [/xyz\[3\] .* 2000000000/, (e) => e.removeBlocks(Int32Array.of(0, 1, 0, 2e9, 1, 0))],
    [/xyz\[5\] .* -100000001/, (e) => e.addBlocks(Int32Array.of(1, 1, 0, 1, 1, -1e8 - 1), STONE)],
    [/xyz\.length .*multiple of 3/, (e) => e.addGrounds([1, 1])],
    [/xyz must be an array/, (e) => e.addBlocks('111', STONE)],
    [/materialIndices\[1\] .*at most 0.* 1/, (e) => e.setBlocks([1, 1, 0, 2, 1, 0], [0, 1], [STONE])],
    [/materials\[1\]\.mass/, (e) => e.setBlocks([1, 1, 0], [0], [STONE, { maxLoad: 1 }])],
    [/tags\.length must be 1/, (e) => e.setBlocks([1, 1, 0], [0], [STONE], [1, 2])],
    [/factor .* NaN/, (e) => e.reinforce(0, 1, 0, NaN)],
    [/to must be another cell/, (e) => e.graph.connect([0, 1, 0], [0, 1, 0])],
    [/power .* -1/, (e) => e.detonate({ center: [0, 1, 0], power: -1 })],
    [/falloff must be one of/, (e) => e.detonate({ center: [0, 1, 0], power: 3, falloff: 'cubic' })],
    [/direction\.x .* Infinity/, (e) => e.impact({ origin: [0, 1, 0], direction: [Infinity, 0, 0], energy: 9 })],
    [/listener\.onCascadeStep must be a function/, (e) => e.breakBlock(0, 1, 0, { onCascadeStep: 1 })],
    [/remove\[0\] must be/, (e) => e.preview({ remove: [0, 1, 0] })],
    [/maxCascadeSteps .*at least 1.* 0/, (e) => e.configure({ damageScale: 2, maxCascadeSteps: 0 })],
    [/model must be one of 'flow'/, () => new StructureEngine({ model: 'jelly' })],
    [/materials must be an array of at least one/, (e) => e.setBlocks([1, 1, 0], [0], [])],
    [
      /changes\[0\]\.to must be another cell/,
      (e) => e.apply({ changes: [{ from: [0, 1, 0], to: [0, 1, 0], joined: true }] }),
    ],
    [
      /changes\[0\]\.after\.onGrid must be true/,
      (e) => e.apply({ changes: [{ x: 0, y: 1, z: 0, before: ground(true), after: ground(false) }] }),
    ],
    [/patch must be/, (e) => e.apply(null)],
    [
      /changes\[0\]\.after\.damage/,
      (e) => e.apply({ changes: [{ x: 1, y: 1, z: 0, before: null, after: badDamage }] }),
    ],
  ],
  UNKNOWN_OPTION: [
    [/"maxSteps"/, () => new StructureEngine({ maxSteps: 3 })],
    [/"strength"/, (e) => e.addBlock(1, 1, 0, { ...STONE, strength: 1 })],
    [/"reach"/, (e) => e.detonate({ center: [0, 1, 0], power: 3, reach: 2 })],
    [/"onStep"/, (e) => e.breakBlock(0, 1, 0, { onStep() {} })],
  ],
  NOT_FOUND: [
    [/no node at \(7, 7, 7\)/, (e) => e.graph.connect([0, 1, 0], [7, 7, 7])],
    [/no node at \(7, 7, 7\)/, (e) => e.graph.disconnect([7, 7, 7], [0, 1, 0])],
    [/\(4, 0, 0\) is at or below groundY/, (e) => e.graph.connect([0, 1, 0], [4, 0, 0])],
    [/no node at \(7, 7, 7\)/, (e) => e.reinforce(7, 7, 7, 2)],
  ],
  LIMIT_EXCEEDED: [
    [/power must be at most 85\.3.*128 cells.* 86/, (e) => e.detonate({ center: [0, 1, 0], power: 86 })],
  ],
  CONFLICT: [
    [/groundY must be below the lowest node, whose y is 1, but is 2/, (e) => e.configure({ groundY: 2 })],
    [/inside edit/, (e) => e.edit(() => e.removeBlock(0, 1, 0).configure({ damageScale: 1 }))],
  ],
};

for (const [code, refusals] of Object.entries(REFUSALS)) {
  test(`${code} names what is wrong, and nothing changes`, () => {
    const engine = column(3);
    const before = engine.hash();
    for (const [message, call] of refusals) {
      assert.throws(() => call(engine), { name: MangonelError.name, code, message }, String(call));
      assert.equal(engine.hash(), before, String(call));
    }
  });
}

test('a node takes 4,096 struts and no more', () => {
  const engine = column(1).addBlocks(box([0, 5, 0], [4096, 5, 0]), STONE);
  for (let x = 0; x < 4096; x++) engine.graph.connect([x, 5, 0], [0, 1, 0]);
  const before = engine.hash();
  assert.throws(() => engine.graph.connect([4096, 5, 0], [0, 1, 0]), { code: 'LIMIT_EXCEEDED', message: /4,096/ });
  assert.equal(engine.hash(), before);
  assert.equal(engine.graph.getNode(0, 1, 0).verticalStress, 3 * 4098);
});

test('disposing twice does nothing, and any other use after it is refused', () => {
  const engine = column(3);
  engine[Symbol.dispose]();
  engine.dispose();
  for (const use of [() => engine.size, () => engine.settle(), () => engine.graph.getNode(0, 1, 0)]) {
    assert.throws(use, { code: 'DISPOSED' });
  }
});
