import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { outputOf } from '../../support/commands.js';
import { temporaryFolder } from '../../support/folders.js';
import { towerFile } from '../../support/formats/vox.js';
import { houseFile } from '../../support/models/house.js';
import { PROJECT } from '../../support/needs.js';

const EXAMPLES = join(PROJECT, 'examples');

/** What each example must print. */
const CHECKS = {
  // The foot bears 30 blocks of mass 3, and can bear 100.
  'structure.js': (output) => assert.match(output, /at 90%.*is 0\.30.*29 blocks fall/s),
  'rigid-bodies.js'(output) {
    const metres = Number(output.match(/slid (\S+) m/)[1]);
    assert.ok(Math.abs(metres / (5 ** 2 / (2 * 0.5 * 9.80665)) - 1) < 0.015, output);
  },
  // Its wheelbase is 2.6 m, and it steers by 0.03 rad.
  'car.js'(output) {
    const metres = Number(output.match(/radius of (\S+) m\.\nIt is at rest/)[1]);
    assert.ok(Math.abs(metres / (2.6 / Math.tan(0.03)) - 1) < 0.02, output);
  },
  'robot.js'(output) {
    const [truth, guess] = output.match(/^It holds 5 balls at x = (\S+) m\. Its odometry says (\S+) m/).slice(1);
    assert.ok(truth > 8 && Number(guess) > truth && guess < 10.01, output);
  },
  'siege.js': (output) => assert.match(output, /^[1-9]\d* of \d+ blocks are down\. Hash: [0-9a-f]{16}/),
  // Each of the two pairs of shots keeps them apart from the first shot until the second is heard of.
  'rollback.js'(output) {
    const [apart, first, second] = output.trimEnd().split('\n');
    assert.equal(apart, `The peers differed for ${13 + 6 - 10 + (74 + 6 - 70)} ticks.`);
    assert.match(first, /^[1-9]\d* blocks of rubble, after 2 rollbacks\. Hash: [0-9a-f]{16}$/);
    assert.equal(second, first);
  },
  'level-file.js': (output) => assert.match(output, /^108 blocks stand, 0 were dropped/),
  'building.js'(output) {
    const [down, all] = output.match(/^(\d+) of (\d+) pieces are down/).slice(1);
    assert.ok(all >= 5 && down > all / 2, output);
    assert.ok(readFileSync(join(EXAMPLES, 'building.js'), 'utf8').trimEnd().split('\n').length <= 20);
  },
};

for (const name of readdirSync(EXAMPLES).filter((each) => each.endsWith('.js'))) {
  test(`examples/${name} prints the right answer`, (context) => {
    const level = join(temporaryFolder(context), 'level');
    writeFileSync(level, name === 'building.js' ? houseFile() : towerFile());
    CHECKS[name](outputOf(process.execPath, [join(EXAMPLES, name), level]));
  });
}

test("the README's programs are the siege and robot examples", () => {
  const programs = [...readFileSync(join(PROJECT, 'README.md'), 'utf8').matchAll(/```js\n(.*?)```/gs)];
  for (const [i, name] of ['siege.js', 'robot.js'].entries())
    assert.ok(readFileSync(join(EXAMPLES, name), 'utf8').endsWith(programs[i][1]));
});
