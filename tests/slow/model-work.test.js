// The work that a model causes is bounded, whatever its shape.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { convexPartsOf, piecesOf, voxelize } from 'mangonel/models';
import { BufferAttribute, BufferGeometry, Vector3 } from 'three';
import { LIMITS } from '../../bindings/models/limits.js';
import { workDone } from '../../bindings/models/work.js';
import { drawFrom } from '../support/everyday/draw.js';
import { holds, hullsOf } from '../support/models/measures.js';
import { extruded, modelOf, outline, rectangle } from '../support/models/shapes.js';

/** Triangles that run through one another in a cube of 10 m. */
function soup(triangles, seed = 1) {
  const { between } = drawFrom(seed);
  const positions = Float32Array.from({ length: 9 * triangles }, () => between(0, 10));
  return new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
}

test('when the work for fitting runs out, a tangle is still covered, and a wall beside it keeps its window', async () => {
  const wall = extruded(outline(rectangle([20, 0], [23, 3]), rectangle([21, 1], [22, 2])), 0.3);
  const tangle = soup(300);
  const { pieces } = await piecesOf(modelOf(tangle, wall), { pieceSize: 2.1, thickness: 0.1 });
  assert.ok(workDone() > 500e6 && workDone() < 600e6, `${workDone()} steps`);
  const hulls = pieces.flatMap(hullsOf);
  const { position } = tangle.attributes;
  for (let at = 0; at < position.count; at += 7) {
    const corner = new Vector3().fromBufferAttribute(position, at);
    assert.ok(holds(hulls, corner.setY(corner.y - 0.5), 0.15), `corner ${at}`);
  }
  assert.deepEqual(
    [21.5, 20.5].map((x) => holds(hulls, new Vector3(x, 1, 0.15))),
    [false, true],
  );
});

test('a shape that is too much work is refused, and the next model starts afresh', async () => {
  const refusal = { code: 'LIMIT_EXCEEDED', message: /1,200,000,000 steps of work.*Simplify/ };
  const dust = modelOf(soup(450_000).scale(0.1, 0.1, 0.1));
  for (const make of [piecesOf, convexPartsOf, voxelize]) {
    await assert.rejects(make(dust), refusal);
    await make(modelOf(soup(2)));
    assert.ok(workDone() < LIMITS.steps.max / 10);
  }
});
