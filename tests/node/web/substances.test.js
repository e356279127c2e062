import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld } from 'mangonel';
import { createCottage } from 'mangonel/scenes';
import { Matrix4, Vector3 } from 'three';
import { Effects } from '../../../web/siege/drawing/effects.js';
import { soundOf } from '../../../web/siege/sound.js';
import { substanceOf, substancesIn } from '../../../web/siege/substances.js';

await init();

const FIVE = ['stone', 'brick', 'timber', 'thatch', 'glass'];
const broken = { type: 'break', point: { x: 0, y: 5, z: 0 }, tag: 0x806040, reason: 'impact' };

test('each ready-made material is what its name says, and the cottage has all five kinds', () => {
  assert.deepEqual(
    Object.values(BlockMaterials).map((material) => substanceOf(material, 0x806040)),
    ['stone', 'brick', 'timber', 'metal', 'glass', 'daub'],
  );
  const cottage = createCottage();
  const found = new Set(Array.from(cottage.tags, substancesIn(cottage)));
  assert.deepEqual(
    FIVE.filter((each) => !found.has(each)),
    [],
  );
});

test('no two of them sound alike, or leave debris of the same shape, or dust of the same colour', () => {
  const signs = FIVE.map((substance) => {
    const effects = new Effects();
    effects.suit(() => substance, 1);
    effects.show([broken], new SiegeWorld());
    effects.advance(0.01, []);
    const sides = new Vector3().setFromMatrixScale(effects.chips.getMatrixAt(0, new Matrix4())).normalize();
    const dust = effects.children[1].geometry.attributes.colorAndOpacity;
    return [
      soundOf(broken, substance).voices.join(),
      sides
        .toArray()
        .map((side) => side.toFixed(2))
        .join(),
      [dust.getX(0), dust.getY(0), dust.getZ(0)].join(),
    ];
  });
  for (const kind of [0, 1, 2]) assert.equal(new Set(signs.map((each) => each[kind])).size, FIVE.length);
});
