import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld } from 'mangonel';
import { SiegeView } from 'mangonel/three';
import { Box3 } from 'three';
import { copiesOf } from '../../support/drawn-pieces.js';
import { jumble } from '../../support/streaming.js';

await init();

/** The bounds of each mesh, the matrix of each instance, and the box of each piece. */
function shownBy(view) {
  view.update();
  const shown = copiesOf(view).map(({ box }) => box);
  view.traverseVisible((mesh) => {
    for (let i = 0; mesh.isInstancedMesh && i < mesh.count; i++)
      shown.push([...mesh.instanceMatrix.array.subarray(16 * i, 16 * i + 16)]);
    if (mesh.isMesh && !mesh.isInstancedMesh && !mesh.isBatchedMesh) shown.push(new Box3().setFromObject(mesh));
  });
  return shown.map((each) => JSON.stringify(each)).sort();
}

test('a view drops the blocks, pieces and rubble of a region, and draws them as before when it returns', () => {
  const siege = SiegeWorld.from(jumble(2, 'flow'));
  siege.structure.addBlocks([9, 1, 0, 9, 1, 3], BlockMaterials.STONE);
  do siege.step();
  while (!siege.isAtRest());
  const view = new SiegeView(siege);
  const whole = shownBy(view);
  assert.ok(whole.length > 7);
  const region = siege.takeRegion([-99, 0, -99], [99, 99, 99]);
  assert.deepEqual(shownBy(view), []);
  siege.putRegion(region);
  assert.deepEqual(shownBy(view), whole);
});
