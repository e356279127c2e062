import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld } from 'mangonel';
import { PATTERNS, patternTexture, rubbleInstances, StructureMesher } from 'mangonel/mesh';
import { SiegeView } from 'mangonel/three';

await init();

const patternOf = (tag) => PATTERNS[tag];

function row(y) {
  const siege = new SiegeWorld();
  for (const tag of PATTERNS.keys()) siege.structure.addBlocks([2 * tag, y, 0], BlockMaterials.STONE, [tag]);
  return siege;
}

test("each vertex has its block's pattern, cracked or not, and none while stress is shown", () => {
  const { structure } = row(0);
  const mesher = new StructureMesher(structure, { patternOf });
  const [{ positions, patterns, uvs }] = mesher.update().rebuilt;
  structure.addDamage([10, 0, 0], 0.9);
  assert.equal(mesher.update().repainted.length, 1);
  assert.deepEqual(
    [...patterns],
    Array.from(patterns, (_, vertex) => Math.abs(Math.round(positions[3 * vertex] / 2))),
  );
  assert.ok(uvs.every((each) => each >= 0 && each <= 1));
  mesher.showStress = true;
  mesher.update();
  assert.deepEqual(new Set(patterns), new Set([0]));
});

test('rubble keeps its patterns, and a name that is not one is refused', () => {
  const siege = row(9);
  siege.step();
  for (const body of siege.world.getBodies())
    assert.deepEqual([...rubbleInstances(siege, body, { patternOf }).patterns], [siege.blocksOf(body)[0].tag]);
  assert.throws(() => new SiegeView(siege, { patternOf: () => 'marble' }), {
    code: 'INVALID_ARGUMENT',
    message: /patternOf/,
  });
  assert.throws(() => new SiegeView(siege, { patternOf: 'brick' }), { code: 'INVALID_ARGUMENT', message: /patternOf/ });
});

test('each pattern keeps about the brightness of its colour, and bricks have courses of 10 cm', () => {
  const { bytes, side, meters } = patternTexture();
  const layer = (name) => bytes.subarray(PATTERNS.indexOf(name) * side * side).subarray(0, side * side);
  for (const name of PATTERNS) {
    const mean = layer(name).reduce((sum, byte) => sum + byte) / side ** 2 / 128;
    assert.ok(mean > 0.8 && mean < 1.2, `${name}: ${mean}`);
  }
  const isBed = Array.from({ length: side }, (_, y) =>
    layer('brick')
      .subarray(y * side, (y + 1) * side)
      .every((byte) => byte > 200),
  );
  assert.equal(isBed.filter((bed, y) => bed && !isBed.at(y - 1)).length, meters / 0.1);
});
