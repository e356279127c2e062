import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld } from 'mangonel';
import { bombardment, createBridge, createCastle } from 'mangonel/scenes';
import { heap } from '../../bindings/runtime/wasm.js';

await init();

/** The most that memory may grow after the first part of a run. It grows by a fifth at a time, and this allows one. */
const SLACK = 1.25;
const TICKS_PER_MINUTE = 3000;

// Memory never shrinks, so the smaller of the two comes first.
test('1,000 rounds of load, blast and dispose leave memory level, in both models', () => {
  const level = createBridge();
  const shots = bombardment(level);
  const targets = Array.from({ length: 50 }, () => shots.next().value.target);
  const sizeAfter = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      const first = new SiegeWorld({ structure: { model: round % 25 === 0 ? 'elastic' : 'flow' } });
      const { blocks } = first.loadLevel(level);
      const siege = SiegeWorld.load(first.save());
      first.dispose();
      assert.ok(
        siege.structure.detonate({ center: targets[round % targets.length], power: 4, falloff: 'flat' }).destroyed
          .length > 0,
      );
      siege.step();
      assert.ok(siege.stats().standing < blocks);
      siege.dispose();
    }
    return heap.bytes.length;
  };
  assert.equal(sizeAfter(100), sizeAfter(900));
});

test('an hour of siege loses no block and no body, and leaves memory level', () => {
  const level = createCastle();
  const shots = bombardment(level);
  const siege = new SiegeWorld({ maxRubble: 150 });
  const sizes = [];
  let [blocks, fallen] = [0, 0];
  for (let minute = 0; minute < 60; minute++) {
    if (minute % 10 === 0) ({ blocks } = siege.loadLevel(level));
    for (let tick = 0; tick < TICKS_PER_MINUTE; tick++) {
      if (tick % (TICKS_PER_MINUTE / 4) === 0) {
        const { from, target } = shots.next().value;
        siege.launchAt(from, target);
        siege.ignite(target);
        if (tick === 0) siege.structure.detonate({ center: target, power: 3 });
      }
      for (const event of siege.step()) if (event.type === 'collapse') fallen += event.blocks;
    }
    const { standing, rubble, destroyed, removed } = siege.stats();
    assert.equal(standing + rubble + destroyed + removed, blocks);
    for (const body of siege.world.getBodies()) assert.ok(body.getPosition().y > -0.5, 'A body is under the ground.');
    const copy = SiegeWorld.load(siege.save());
    assert.equal(copy.hash(), siege.hash());
    copy.dispose();
    sizes.push(heap.bytes.length);
  }
  assert.equal(Math.round(siege.world.time), 3600);
  assert.ok(fallen > blocks / 10);
  assert.ok(SLACK * sizes[19] >= sizes[59]);
});
