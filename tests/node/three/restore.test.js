// A view of an engine that has gone back draws what a new view would, and redraws only what differs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld, SimBodyBuilder, SimWorld, StructureEngine } from 'mangonel';
import { StructureMesher } from 'mangonel/mesh';
import { SiegeView, WorldView } from 'mangonel/three';
import { Color, Matrix4 } from 'three';
import { copiesOf } from '../../support/drawn-pieces.js';
import { slab } from '../../support/pieces.js';
import { cuboid, STONE } from '../../support/siege.js';

await init();

/** Every instance, piece and region that a view draws, as sorted text. */
function pictureOf(view) {
  view.update();
  view.updateMatrixWorld();
  const lines = copiesOf(view).map(({ box }) => JSON.stringify(box));
  for (const mesh of view.getObjectsByProperty('isMesh', true).filter((each) => !each.isBatchedMesh)) {
    const { position, color: colors } = mesh.geometry.attributes;
    if (!mesh.isInstancedMesh) lines.push(`${mesh.matrixWorld.elements} ${position.array} ${colors.array}`);
    for (let i = 0; mesh.isInstancedMesh && i < mesh.count; i++) {
      const [matrix, color] = [new Matrix4(), new Color()];
      mesh.getMatrixAt(i, matrix);
      mesh.getColorAt(i, color);
      if (matrix.determinant() !== 0) lines.push(`${matrix.premultiply(mesh.matrixWorld).elements} ${color.getHex()}`);
    }
  }
  return lines.sort();
}

/** A wall, a large chunk and a piece in mid-fall, and a piece that stands. */
function collapsing(tag, options) {
  const siege = new SiegeWorld(options);
  for (const cells of [cuboid([0, 0, 0], [40, 3, 0]), cuboid([0, 3, 9], [6, 8, 14])])
    siege.structure.addBlocks(cells, STONE, new Array(cells.length / 3).fill(tag));
  siege.structure.addPieces([slab([20, 3, 9], [22, 4, 10]), slab([30, -0.5, 9], [32, 1, 10])]);
  siege.step();
  return siege;
}

for (const way of ['snapshot', 'save']) {
  test(`a siege's view follows it back to a ${way}, with and without stress`, () => {
    for (const showStress of [false, true]) {
      const siege = collapsing(0x806040);
      const view = new SiegeView(siege, { showStress });
      const [before, kept] = [pictureOf(view), siege[way]()];
      siege.detonate({ point: [3, 1, 0], power: 4 });
      siege.structure.removeBlock(siege.structure.getPieces()[0]);
      for (let tick = 0; tick < 80; tick++) siege.step();
      const [after, later] = [pictureOf(view), siege[way]()];
      assert.notDeepEqual(after, before);
      siege.restore(kept);
      assert.deepEqual(pictureOf(view), before);
      siege.restore(later);
      assert.deepEqual(pictureOf(view), after);
    }
  });

  test(`going back to a ${way} meshes again only the regions that differ`, () => {
    const engine = new StructureEngine({ groundY: -1 }).addBlocks(cuboid([0, 0, 0], [63, 3, 0]), STONE);
    const [mesher, kept] = [new StructureMesher(engine), engine[way]()];
    engine.removeBlock(24, 3, 0).addBlock(200, 0, 0, STONE);
    mesher.update();
    engine.restore(kept);
    const { rebuilt, repainted, removed } = mesher.update();
    assert.deepEqual([rebuilt.map(({ corner }) => corner.x), repainted.length, removed.length], [[16], 0, 1]);
  });

  test(`going back to a ${way} asks again only for the bodies that differ`, () => {
    const world = new SimWorld();
    const [, grown, hidden] = ['same', 'grown', 'hidden'].map((name, x) =>
      world.addBody(new SimBodyBuilder(name).position(x, 0, 0).sphereCollider(0.1)),
    );
    const asked = [];
    const view = new WorldView(world, { colorOf: ({ name }) => (asked.push(name) ? 0x102030 : null) });
    const [before, kept] = [pictureOf(view), world[way]()];
    grown.addCollider({ type: 'box', halfExtents: [0.2, 0.2, 0.2] });
    hidden.setEnabled(false);
    world.addBody(new SimBodyBuilder('later').position(9, 0, 0).sphereCollider(0.1));
    world.step();
    view.update();
    asked.length = 0;
    world.restore(kept);
    assert.deepEqual([pictureOf(view), asked], [before, ['grown', 'hidden']]);
  });
}

test("a view follows a siege to another's save, whose rubble has the same ids and shapes", () => {
  for (const options of [{}, { blockSize: 0.5, origin: 'corner' }]) {
    const [siege, other] = [collapsing(0x806040), collapsing(0x204060, options)];
    const view = new SiegeView(siege);
    siege.restore(other.save());
    assert.deepEqual(pictureOf(view), pictureOf(new SiegeView(other)));
  }
});
