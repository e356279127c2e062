import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, StructureEngine } from 'mangonel';
import { levelFrom } from 'mangonel/formats';
import { Matrix4, Vector3 } from 'three';
import { LostStruts } from '../../../web/siege/drawing/lost-struts.js';
import { layLooseBeam } from '../../support/loose-beam.js';
import { play } from '../../support/site/battles.js';

await init();

/** A post, and a block that is held 4 m above its top by a strut. */
function raiseMast() {
  const design = new StructureEngine({ groundY: -1 });
  for (const y of [0, 1, 2, 6]) design.setBlock([5, y, 3], BlockMaterials.STEEL);
  design.graph.connect([5, 2, 3], [5, 6, 3]);
  const [level, siege, struts] = [levelFrom(design), SiegeWorld.from(design), new LostStruts()];
  struts.watch(level, siege);
  return { level, siege, struts };
}

/** The heights of the ends of the rods that are drawn, to a tenth of a metre. */
function heightsDrawn(struts, siege) {
  struts.update(siege, (model, body) => {
    model.position.copy(body.getPosition());
    model.quaternion.copy(body.getPose().rotation).normalize();
  });
  return Array.from({ length: struts.count }, (_, i) => {
    const placement = struts.getMatrixAt(i, new Matrix4());
    return [0, 1].map((y) => +new Vector3(0, y, 0).applyMatrix4(placement).y.toFixed(1));
  });
}

test('a strut in a chunk is left to the view, after a rewind too, and comes loose where the chunk was', () => {
  const { level, siege, struts } = raiseMast();
  assert.deepEqual(heightsDrawn(struts, siege), []);
  siege.structure.breakBlock([5, 0, 3]);
  play(siege, 200);
  assert.deepEqual(heightsDrawn(struts, siege), []);
  const restored = SiegeWorld.load(siege.save());
  struts.watch(level, restored);
  assert.deepEqual(heightsDrawn(struts, restored), []);
  restored.world.removeBody(restored.world.getBodies()[0]);
  assert.deepEqual(heightsDrawn(struts, restored), [[1, 5]]);
});

test('a strut that loses an end falls to the ground', () => {
  const { siege, struts } = raiseMast();
  siege.structure.breakBlock([5, 6, 3]);
  assert.deepEqual(heightsDrawn(struts, siege), [[2, 6]]);
  for (let frame = 0; frame < 3000; frame++) struts.advance(0.02);
  assert.ok(Math.max(...heightsDrawn(struts, siege)[0]) < 0);
});

test('a strut that an edit cuts loose between two ticks is left to the view once its chunk is made', () => {
  const { siege, struts } = raiseMast();
  siege.structure.breakBlock([5, 0, 3]);
  assert.deepEqual(heightsDrawn(struts, siege), [[2, 6]]);
  siege.step();
  assert.deepEqual(heightsDrawn(struts, siege), []);
});

test('when a chunk snaps, each of its struts is drawn once: by the view if a fragment has it, or else tumbling', () => {
  const design = layLooseBeam(new StructureEngine({ groundY: -1 }));
  const [level, siege, struts] = [levelFrom(design), SiegeWorld.from(design), new LostStruts()];
  struts.watch(level, siege);
  for (let tick = 0; tick < 40; tick++) {
    siege.step();
    const carried = siege.world.getBodies().flatMap((body) => siege.strutsOf(body));
    assert.equal(carried.length + heightsDrawn(struts, siege).length, 2, `tick ${tick}`);
  }
  assert.equal(struts.count, 1);
});
