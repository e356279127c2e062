import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertRefused, fileOf, MANGONEL, mangonel, reported, run } from '../../support/commands.js';
import { near } from '../../support/rigid.js';
import { needsPaths, realPath, straightPath } from '../../support/robots.js';
import { doublesOf, readLog } from '../../support/wpilog.js';

test('auto follows a path for either alliance, and logs it', (context) => {
  const path = fileOf(context, 'line.traj', straightPath());
  for (const [alliance, end] of [
    ['blue', [5, 3]],
    ['red', [11.541, 5.069]],
  ]) {
    const report = mangonel('auto', path, '--log', `${path}.wpilog`, '--alliance', alliance, '--max-error', '0.05');
    const entries = readLog(readFileSync(`${path}.wpilog`));
    const { records } = entries['/Robot/Pose'];
    const lowest = Math.min(...entries['/Robot/Battery/Voltage'].records.flatMap(doublesOf));
    near(doublesOf(records.at(-1)).slice(0, 2), end, 0.02);
    assert.deepEqual([records.length, reported(report, 'Collisions')], [151, '0']);
    assert.equal(reported(report, 'Lowest voltage'), `${lowest.toFixed(2)} V`);
  }
});

test('auto names what the robot hit, and fails past a limit', (context) => {
  const path = fileOf(context, 'into-hub.traj', straightPath({ from: [2, 4, 0], move: [3, 0, 0] }));
  const auto = (...args) => run(process.execPath, [MANGONEL, 'auto', path, '--field', '2026', ...args]);
  const { status, stdout } = auto('--json');
  const { collisions, endError } = JSON.parse(stdout);
  assert.deepEqual([status, collisions[0].with], [0, 'blue hub']);
  near(endError, 5 - (4.6256 - 0.597 - 0.425), 0.01);
  for (const limit of ['--max-error=0.1', '--max-collisions=0']) assert.equal(auto(limit).status, 1);
});

test('crossing the bump is no collision', (context) => {
  const path = fileOf(context, 'bump.traj', straightPath({ from: [3, 2.5, 0], move: [3.2, 0, 0], seconds: 5 }));
  assert.equal(reported(mangonel('auto', path, '--field', '2026'), 'Collisions'), '0');
});

test('auto refuses a bad file or limit in one line', (context) => {
  assertRefused(['auto', fileOf(context, 'empty.traj', '')], /empty\.traj: This \.traj file is empty/);
  assertRefused(['auto', fileOf(context, 'new.traj', straightPath({ version: 9 }))], /version 9/);
  assertRefused(['auto', 'a.traj', '--max-error', 'NaN'], /--max-error must be metres/);
  const path = fileOf(context, 'line.traj', straightPath());
  assertRefused(['auto', path, '--log', path], /the file that is being read/);
});

test("auto passes a team's real path at 10 cm", needsPaths, () => {
  const report = mangonel('auto', realPath('OutpostAndDepotTrajectory.traj'), '--max-error', '0.1');
  assert.equal(reported(report, 'Path'), 'OutpostAndDepotTrajectory, 11.36 s');
});
