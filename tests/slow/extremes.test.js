// The longest and the most crowded scenes end in a result or a refusal. Without their budgets, these would not end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, SimBodyBuilder, SimWorld, StructureEngine } from 'mangonel';

await init();

const { STONE } = BlockMaterials;
const MILLION = 1e6;

function cellsOf(cellAt) {
  const xyz = new Int32Array(3 * MILLION);
  for (let block = 0; block < MILLION; block++) xyz.set(cellAt(block), 3 * block);
  return xyz;
}

const columnCell = (block) => [0, block, 0];
/** The first and the last are its piers. */
const spanCell = (block) => (block % (MILLION - 1) === 0 ? [Math.max(0, block - 2), 0, 0] : [block - 1, 1, 0]);

function using(engine, use) {
  try {
    use(engine);
  } finally {
    engine.dispose();
  }
}

const built = (cellAt, model) => new StructureEngine({ groundY: -1, model }).addBlocks(cellsOf(cellAt), STONE);

test('a million-block column bears its weight on its foot, and its events stop as truncated', () =>
  using(built(columnCell, 'flow'), (engine) => {
    assert.equal(engine.assess().peakPercent, (100 * MILLION * STONE.mass) / STONE.maxLoad);
    assert.equal(engine.weakPoints(1)[0].count, MILLION - 1);
    assert.equal(engine.preview({ remove: [columnCell(MILLION - 1)] }).truncated, true);
    assert.equal(engine.size, MILLION);
    const { destroyed, collapsed, truncated } = engine.detonate({ center: columnCell(MILLION - 9), power: 3 });
    assert.equal(truncated, true);
    assert.equal(engine.size, MILLION - destroyed.length - collapsed.length);
    assert.ok(engine.settle().collapsed.length > 0);
    engine.breakBlock(columnCell(0));
    engine.settle();
    assert.equal(engine.size, 0);
  }));

test('a million-block span that loses a pier stops as truncated, and falls whole without the other', () =>
  using(built(spanCell, 'flow'), (engine) => {
    assert.equal(engine.assess().peakPercent, (50 * MILLION * STONE.mass) / STONE.maxLoad);
    assert.equal(engine.detonate({ center: spanCell(MILLION - 1), power: 3 }).truncated, true);
    engine.breakBlock(spanCell(0));
    assert.equal(engine.size, 0);
  }));

for (const [name, cellAt] of Object.entries({ column: columnCell, span: spanCell })) {
  test(`in a siege, a million-block ${name} falls and is all accounted for`, () =>
    using(new SiegeWorld(), (siege) => {
      assert.equal(siege.loadLevel({ xyz: cellsOf(cellAt) }).blocks, MILLION);
      siege.structure.breakBlock(cellAt(0));
      for (let tick = 0; tick < 5; tick++) siege.step();
      assert.deepEqual(siege.stats(), { standing: 0, rubble: MILLION - 1, destroyed: 1, removed: 0 });
    }));
}

test('an elastic million-block column stops as truncated', () =>
  using(built(columnCell, 'elastic'), (engine) => assert.equal(engine.settle().truncated, true)));

test('a read of an elastic million-block span gives up and says so', () =>
  using(built(spanCell, 'elastic'), (engine) => assert.equal(engine.assess().unconverged, true)));

for (const count of [1500, 10_000]) {
  test(`${count} bodies on one spot are refused a tick, and step once they are spread out`, () => {
    for (const engine of [new SimWorld(), new SiegeWorld()]) {
      const world = engine.world ?? engine;
      const box = new SimBodyBuilder().boxCollider(0.5, 0.5, 0.5).mass(1).position(0, 5, 0);
      const bodies = Array.from({ length: count }, () => world.addBody(box));
      const hash = engine.hash();
      assert.throws(() => engine.step(), { code: 'LIMIT_EXCEEDED', message: /crowded/ });
      assert.deepEqual([engine.hash(), world.tick], [hash, 0]);
      for (const [index, body] of bodies.entries()) body.setPosition(2 * (index % 100), 5, 2 * Math.floor(index / 100));
      engine.step();
      assert.equal(world.tick, 1);
      engine.dispose();
    }
  });
}
