import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, StructureEngine } from '../../../bindings/index.js';
import { refuses, seeded } from '../../support/rigid.js';

await init();

/** They share a strength, and differ in one thing each. */
const MATERIALS = [{}, { mass: 2 }, { tensile: 5 }, { exempt: true }, { thermalClass: 'wood' }, { friction: 0.5 }].map(
  (own) => ({ mass: 1, maxLoad: 50, ...own }),
);

function editOf(engine, seed) {
  const u = seeded(seed);
  const below = (count) => Math.floor(Math.abs(u()) * count) % count;
  return engine.edit(() => {
    for (let x = 0; x < 300; x++) {
      if (below(10) === 0) engine.addGround(x, 0, 0);
      else engine.addBlock(x, 0, 0, MATERIALS[below(3) ? 0 : below(MATERIALS.length)], below(2 ** 32));
      if (below(5) === 0 && !engine.graph.getNode(x, 0, 0).ground) engine.addDamage([x, 0, 0], 0.25);
    }
  });
}

test('a patch of nodes that are nearly alike makes each again as it was, and undoes it', () => {
  for (let seed = 1; seed <= 5; seed++) {
    const [engine, copy] = [new StructureEngine(), new StructureEngine()];
    const empty = copy.hash();
    const patch = JSON.parse(JSON.stringify(editOf(engine, seed)));
    copy.apply(patch);
    assert.equal(copy.hash(), engine.hash());
    copy.revert(patch);
    assert.equal(copy.hash(), empty);
  }
});

test('no two nodes of a patch share an object', () => {
  const nodes = editOf(new StructureEngine(), 1).changes.flatMap(({ before, after }) => [before, after]);
  const objects = nodes.flatMap((node) => [node, node?.material]).filter(Boolean);
  assert.equal(new Set(objects).size, objects.length);
});

test('a fault in one of many like nodes is refused by its place', () => {
  const faults = [
    (node) => Object.assign(node, { tag: -1 }),
    (node) => Object.assign(node, { tag: '1' }),
    (node) => Object.assign(node, { damage: 2 }),
    (node) => delete node.heat,
    (node) => delete node.material.mass,
    (node) => Object.assign(node.material, { mass: NaN }),
  ];
  for (const spoil of faults) {
    const patch = new StructureEngine().edit((engine) => engine.addBlocks([0, 0, 0, 1, 0, 0, 2, 0, 0], MATERIALS[0]));
    spoil(patch.changes[2].after);
    refuses(() => new StructureEngine().apply(patch), 'INVALID_ARGUMENT', /changes\[2\]\.after/);
  }
});
