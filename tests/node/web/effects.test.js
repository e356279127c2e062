import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld } from 'mangonel';
import { Color, Matrix4, Quaternion, Vector3 } from 'three';
import { Effects } from '../../../web/siege/drawing/effects.js';
import { Embers } from '../../../web/siege/drawing/embers.js';
import { soundOf } from '../../../web/siege/sound.js';
import { layLooseBeam } from '../../support/loose-beam.js';
import { cuboid, ofType } from '../../support/siege.js';
import { play } from '../../support/site/battles.js';

await init();

/** The colours of the chips that some happenings raise, and how many puffs. */
function shown(happenings, siege) {
  const effects = new Effects();
  effects.show(happenings, siege);
  effects.advance(0.01, []);
  const { chips, children } = effects;
  return {
    chips: Array.from({ length: chips.count }, (_, i) => chips.getColorAt(i, new Color()).getHex()),
    puffs: children.find((child) => child !== chips).geometry.instanceCount,
  };
}

test('the lumps that a boulder throws raise chips of their own colour and a little dust, and add no sound', () => {
  const siege = new SiegeWorld();
  const wall = cuboid([0, 0, 0], [11, 7, 1]);
  siege.structure.addBlocks(wall, BlockMaterials.STONE, Array(wall.length / 3).fill(0xff0000));
  siege.launch({ position: [5.5, 4, 4], velocity: [0, 0, -40], radius: 1.8, mass: 65_000 });
  const lumps = ofType('collapse', play(siege, 3)).filter(({ reason }) => reason === 'impact');
  const blocks = lumps.reduce((sum, lump) => sum + lump.blocks, 0);
  assert.ok(blocks >= 4);
  const { chips, puffs } = shown(lumps, siege);
  assert.deepEqual(chips, Array(3 * blocks).fill(0xff0000));
  assert.ok(puffs > 0);
  assert.equal(shown(Array(300).fill(lumps[0]), siege).puffs, 5);
  assert.deepEqual(soundOf(lumps[0]).voices, []);
  siege.world.removeBody(lumps[0].body);
  assert.equal(shown([lumps[0]], siege).chips.length, 3 * lumps[0].blocks);
});

test('a part that only comes loose raises nothing, and one that snaps under its load cracks and puffs', () => {
  const siege = new SiegeWorld();
  layLooseBeam(siege.structure);
  const happenings = play(siege, 40);
  assert.deepEqual(shown(ofType('collapse', happenings), siege), { chips: [], puffs: 0 });
  const [snap] = ofType('shatter', happenings);
  assert.equal(snap.energy, 0);
  const [{ chips, puffs }, { voices, loudness }] = [shown([snap], siege), soundOf(snap)];
  assert.ok(chips.length > 0 && puffs > 0);
  assert.ok(voices.includes('crack') && !voices.includes('rumble') && loudness > 0.5);
});

test('the glow of a fallen block is where its body is drawn, and that of a standing one in its cell', () => {
  const siege = new SiegeWorld();
  siege.structure.addBlocks([9, 0, 0, ...cuboid([-1, 20, 0], [1, 20, 0])], BlockMaterials.TIMBER);
  siege.ignite(9, 0, 0);
  siege.ignite(1, 20, 0);
  const [{ body }] = ofType('collapse', siege.step());
  body.setRotation({ x: 0.6, y: 0, z: 0.48, w: 0.64 });
  const quarterTurn = new Quaternion(0, 0, Math.SQRT1_2, Math.SQRT1_2);
  const embers = new Embers();
  embers.update(siege.flames(), (model) => {
    model.position.set(5, 6, 7);
    model.quaternion.copy(quarterTurn);
  });
  const expected = [
    new Matrix4().setPosition(9, 0, 0),
    new Matrix4().compose(new Vector3(5, 7, 7), quarterTurn, new Vector3(1, 1, 1)),
  ];
  assert.equal(embers.count, 2);
  for (const [i, { elements }] of expected.entries())
    assert.ok(embers.getMatrixAt(i, new Matrix4()).elements.every((value, j) => Math.abs(value - elements[j]) < 1e-5));
});
