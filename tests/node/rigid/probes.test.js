// The benchmark's accuracy probes, against the figures that they must reach.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { loadEngine } from '../../../bench/peers/lib/engine.js';
import { PROBES } from '../../../bench/peers/probes.js';
import { cube, G, length, near, onFloor, refuses, run } from '../../support/rigid.js';

const stands = ({ driftMm, sagMm }) => assert.ok(driftMm <= 20 && sagMm <= 50, `drift ${driftMm}, sag ${sagMm}`);

const AT_ANY_SETTING = {
  creep: ({ mm }) => near(mm, 0, 0.2),
  roll: ({ ratio }) => near(ratio, 1, 0.005),
  slideToRoll: ({ ratio }) => near(ratio, 1, 0.005),
  bounce: ({ min, max }) => near([min, max], [0.64, 0.64], 0.02),
  elastic: ({ ratio }) => assert.ok(ratio >= 0.98 && ratio <= 1.005, String(ratio)),
  tunnel: (passed) => assert.deepEqual([...passed.static, ...passed.dynamic], [0, 0, 0, 0]),
  tiles({ speed, hopMm }) {
    near(speed, 5, 0.005);
    assert.ok(hopMm < 1);
  },
  tumble({ momentumErrorPct, energyPct, flips }) {
    near([momentumErrorPct, energyPct], [0, 0], 1);
    near(flips, 17, 2);
  },
  spin: ({ rate }) => near(rate, 300, 1e-9),
};

const WITH_SUBSTEPS = {
  slide: ({ alongX, diagonal }) => near([alongX, diagonal], Array(2).fill(25 / G), 0.25 / G),
  stack: stands,
  staggeredStack: stands,
  farStack: stands,
  massRatio({ sinkMm100, sinkMm1000 }) {
    near(sinkMm100, 0, 30);
    near(sinkMm1000, 0, 150);
  },
};

for (const substeps of [1, 5]) {
  const engine = await loadEngine('mangonel', { substeps });
  describe(`with ${substeps} substeps`, () => {
    for (const [name, check] of Object.entries({ ...AT_ANY_SETTING, ...(substeps > 1 && WITH_SUBSTEPS) })) {
      test(name, () => check(PROBES[name](engine)));
    }
    test('misuse', () => {
      refuses(() => PROBES.nanPosition(engine), 'INVALID_ARGUMENT', /position\.x .* NaN/);
      refuses(() => PROBES.zeroMass(engine), 'INVALID_ARGUMENT', /mass .* 0/);
      refuses(() => PROBES.useAfterRemove(engine), 'STALE_HANDLE', /body/);
    });
  });
}

function farthestMove(substeps, measure) {
  const world = onFloor({ substeps, sleeping: false });
  const top = Array.from({ length: 10 }, (_, i) => world.addBody(cube().position(0, 0, i + 0.5))).pop();
  let farthest = 0;
  run(world, 3000, () => {
    farthest = Math.max(farthest, measure(top.getPosition()));
  });
  return farthest;
}

test('ten cubes stand for a minute within 50 mm with one substep', () => {
  assert.ok(farthestMove(1, ({ x, y, z }) => length([x, y, z - 9.5])) < 0.05);
});

test('ten cubes drift less than 5 mm in a minute with five substeps', () => {
  assert.ok(farthestMove(5, ({ x, y }) => length([x, y])) < 0.005);
});

for (const substeps of [1, 5]) {
  test(`a pyramid comes to rest with ${substeps} substeps`, () => {
    const world = onFloor({ substeps, sleeping: false });
    const cubes = [];
    for (let row = 0; row < 8; row++) {
      for (let i = 0; i < 8 - row; i++) cubes.push(world.addBody(cube().position(1.03 * (i + row / 2), 0, row + 0.5)));
    }
    run(world, 750);
    assert.ok(Math.max(...cubes.map((each) => length(each.getLinearVelocity()))) < 0.001);
  });
}
