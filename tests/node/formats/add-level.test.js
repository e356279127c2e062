import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, SimBodyBuilder, StructureEngine } from 'mangonel';
import { addLevel, engineFrom, levelFrom, readLevel, writeJson } from 'mangonel/formats';
import { refuses } from '../../support/rigid.js';

await init();

const { STONE } = BlockMaterials;
const HILL = {
  heights: Array.from({ length: 61 * 61 }, (_, i) => 0.2 * (i % 61) + 0.1 * Math.floor(i / 61)),
  columns: 61,
  rows: 61,
  spacing: 1,
  axis: 'y',
};
const CUBE = { colliders: [{ type: 'box', halfExtents: [0.5, 0.5, 0.5] }], material: STONE };
/** Each has the given tag on all its nodes. The wall has a stray block in the air, which is dropped. */
const PREFABS = [
  (tag) => ({ xyz: [0, 0, 0, 1, 0, 0, 2, 0, 0, 2, 1, 0, 0, 4, 0], tags: Array(5).fill(tag) }),
  (tag) => ({ pieces: [0, 1].map((y) => ({ ...CUBE, position: [0, y, 0], tag })) }),
  (tag) => ({ xyz: [0, 0, 0, 0, 1, 0], tags: [tag, tag], pieces: [{ ...CUBE, position: [0, 2, 0], tag }] }),
];

const keysOf = (nodes) => nodes.map(({ x, y, z }) => `${x},${y},${z}`).sort();
const flat = (nodes) => nodes.flatMap(({ x, y, z }) => [x, y, z]);
const nodesOf = ({ structure }) => [...structure, ...structure.getPieces()];

function onHill(options) {
  const siege = new SiegeWorld({ ground: false, ...options });
  siege.addFoundation(new SimBodyBuilder().heightFieldCollider(HILL).position(-30, 0, -30).isStatic());
  return siege;
}

test('each level that is added knows its own nodes, and can be removed by them', () => {
  for (const options of [{}, { blockSize: 0.5, origin: 'corner' }, { structure: { model: 'elastic' } }]) {
    const siege = onHill(options);
    // Places in no order, so that new cells fall before, between and after the old ones.
    const added = Array.from({ length: 25 }, (_, tag) => {
      const place = (7 * tag) % 25;
      const position = [8 * (place % 5) - 16, 0, 8 * Math.floor(place / 5) - 16];
      return addLevel(siege, PREFABS[tag % 3](tag), { position, heading: (tag * Math.PI) / 2 });
    });
    for (const [tag, { nodes, blocks }] of added.entries()) {
      const own = () => nodesOf(siege).filter((node) => node.tag === tag);
      assert.deepEqual(keysOf(nodes), keysOf(own()));
      assert.deepEqual([nodes.length, blocks], Array(2).fill([4, 2, 3][tag % 3]));
      const size = siege.structure.size;
      siege.structure.removeBlocks(flat(nodes));
      assert.deepEqual([own(), siege.structure.size], [[], size - nodes.length]);
    }
    siege.dispose();
  }
});

test('a level that would take a full cell is refused, and changes nothing', () => {
  const siege = onHill();
  addLevel(siege, PREFABS[0](1), { position: [0, 0, 0] });
  const hash = siege.hash();
  refuses(() => addLevel(siege, PREFABS[0](2), { position: [0, 0, 0] }), 'CONFLICT', /^A block of the level would go/);
  refuses(() => addLevel(siege, PREFABS[0](2), { replace: true }), 'UNKNOWN_OPTION', /replace/);
  assert.equal(siege.hash(), hash);
});

test("a list of cells takes pieces' names whether or not it is typed, and a fault is told of the cell that has it", () => {
  for (const listOf of [(numbers) => numbers, (numbers) => Int32Array.from(numbers)]) {
    const engine = new StructureEngine({ groundY: -1 }).addBlock(3, 0, 0, STONE);
    const name = flat([engine.addPiece(CUBE)]);
    const removing = (numbers) => () => engine.removeBlocks(listOf(numbers));
    refuses(removing([...name, 2e8, 0, 0]), 'INVALID_ARGUMENT', /xyz\[3\]/);
    refuses(removing([0, name[1], 1]), 'INVALID_ARGUMENT', /xyz\[1\]/);
    refuses(removing([name[1], 0, 0]), 'INVALID_ARGUMENT', /xyz\[0\]/);
    refuses(() => engine.setBlocks(listOf([...name, 0, -5, 0]), [0, 0], [STONE]), 'INVALID_ARGUMENT', /\(0, -5, 0\)/);
    assert.equal(engine.size, 2);
    removing([...name, 3, 0, 0])();
    assert.equal(engine.size, 0);
  }
});

test('a design on a hill comes back from a file once it is given that hill again', async () => {
  const design = new StructureEngine({ groundY: null }).setGround(HILL).addBlock(10, 3, 10, STONE);
  design.addPiece({ ...CUBE, position: [40, 9.2, 10] });
  assert.deepEqual(design.unsupported(), []);
  const opened = engineFrom(await readLevel(writeJson(levelFrom(design))));
  assert.equal(opened.unsupported().length, 2);
  assert.equal(opened.setGround(HILL).hash(), design.hash());
});
