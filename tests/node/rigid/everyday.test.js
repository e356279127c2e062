// Everyday scenes with plain right answers, from a centimetre to a hundred metres, with no option but the tick's length.
import { describe, test } from 'node:test';
import { drawFrom } from '../../support/everyday/draw.js';
import { JOINTED } from '../../support/everyday/jointed.js';
import { LINKAGES } from '../../support/everyday/linkages.js';
import { PASSING } from '../../support/everyday/passing.js';
import { PASSIVE } from '../../support/everyday/passive.js';
import { RESTING } from '../../support/everyday/resting.js';
import { seedCount } from '../../support/tiers.js';

const SETTINGS = [{}, { timestep: 1 / 60 }, { substeps: 5 }];
const SEEDS = seedCount(3, 12);
const KINDS = { ...RESTING, ...JOINTED, ...LINKAGES, ...PASSING, ...PASSIVE };

for (const [name, { check, samples, draw }] of Object.entries(KINDS)) {
  describe(name, () => {
    const drawn = Array.from({ length: SEEDS }, (_, seed) => [SETTINGS[seed % 3], draw(drawFrom(seed + 1))]);
    const given = SETTINGS.flatMap((options) => samples.map((sizes) => [options, sizes]));
    for (const [options, sizes] of [...given, ...drawn])
      test(JSON.stringify({ ...options, ...sizes }), () => check(options, sizes));
  });
}
