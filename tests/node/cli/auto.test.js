import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertRefused, fileOf, MANGONEL, mangonel, reported, run } from '../../support/commands.js';
import { needsPaths, realPath, straightPath } from '../../support/frc/robots.js';
import {
  autoOf,
  DEPLOY,
  folderOf,
  group,
  LIMITS,
  linePath,
  named,
  path as pathCommand,
  robotFileOf,
  wait,
} from '../../support/frc/routines.js';
import { doublesOf, readLog } from '../../support/frc/wpilog.js';
import { fileOf as modelOf } from '../../support/models/gltf.js';
import { near } from '../../support/rigid.js';
import { slowTest } from '../../support/tiers.js';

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

const autoWith = (...args) => run(process.execPath, [MANGONEL, 'auto', ...args]);

test('auto runs every routine of a folder, and reports each for CI', (context) => {
  const deploy = folderOf(context, { ...DEPLOY, 'build/old.auto': '', '.vscode/settings.json': '{}' });
  const [junit, logs] = ['results.xml', 'logs'].map((name) => join(deploy, '..', name));
  const { status, stdout } = autoWith(
    deploy,
    '--json',
    '--max-collisions=0',
    '--min-score=8',
    '--junit',
    junit,
    '--log',
    logs,
  );
  const { routines, passed } = JSON.parse(stdout);
  assert.deepEqual(
    [status, passed, ...routines.map((each) => [each.name, each.passed, each.collisions.length, each.score.total])],
    [1, false, ['Out', true, 0, 8], ['Ram', false, 1, 0]],
  );
  near([routines[1].seconds, routines[1].endError], [2, 4.5 - (4.6256 - 0.597 - 0.425)], 0.01);
  assert.match(
    readFileSync(junit, 'utf8'),
    /tests="2" failures="1" errors="0".*name="Ram".*<failure message="it had over 0 collisions, and it scored under 8"/s,
  );
  assert.equal(readLog(readFileSync(join(logs, 'Out.wpilog')))['/Match/Blue/Score'].records.at(-1).payload[0], 8);
});

test('a bad file in a folder is named, and the other routines still run', (context) => {
  const deploy = folderOf(context, {
    ...DEPLOY,
    'pathplanner/paths/out.path': linePath([0, 0], [1, 0], { goalEndState: 1 }),
  });
  const { status, stdout, stderr } = autoWith(deploy, '--field', 'empty');
  assert.equal(status, 2);
  assert.match(stdout, /^Out +ERROR: .*out\.path: .*goalEndState.*\nRam +2\.00 s +0\.00\d +0\.00\d +0 +1 +ok$/m);
  assert.match(stderr, /^mangonel: 1 routine could not be run\. .*out\.path/);
  assertRefused(['auto', folderOf(context, { 'notes.txt': '' })], /has no \.auto, \.path or \.traj/);
});

test('auto says which robot it used: its guess, under a robot file, under --set', (context) => {
  const auto = join(folderOf(context, DEPLOY), 'pathplanner/autos/Out.auto');
  const other = fileOf(context, 'other.json', robotFileOf({ design: { motor: 'NEO', mass: 30 } }));
  const { status, stdout } = autoWith(
    auto,
    '--robot',
    other,
    '--set',
    'mass=45',
    '--set',
    'supplyLimit=null',
    '--require-actions',
  );
  assert.match(
    reported(stdout, 'Robot'),
    /other\.json, --set mass=45, --set supplyLimit=null; otherwise a guess from pathplanner\/settings\.json/,
  );
  assert.match(stdout, /swerve, 45\.0 kg, .* NEO at 6\.50:1, stator 80 A, supply no limit, grip 1\.20/);
  assert.deepEqual([status, reported(stdout, 'Failed')], [1, 'it has no action for Lights, Score 1']);
  assertRefused(['auto', auto, '--set', 'mas=45'], /--set: .*"mas"/);
});

test('an auto climbs the tower for 15 points, and is cut off when auto ends', (context) => {
  const actions = { Reach: { climber: 0.47 }, Lift: { climber: 0, hold: true } };
  const deploy = folderOf(context, {
    'mangonel.json': robotFileOf({ design: { climber: {} }, actions }),
    'in.path': linePath([2, 3.73], [1.565, 3.73], { globalConstraints: { ...LIMITS, maxVelocity: 0.3 } }),
    'Climb.auto': autoOf([named('Reach'), pathCommand('in'), group('parallel', named('Lift'), wait(1))]),
  });
  const { status, stdout } = autoWith(deploy, '--field=2026-andymark', '--alliance=red', '--max-time=30', '--json');
  const [{ score, outcome, seconds }] = JSON.parse(stdout).routines;
  assert.deepEqual([status, score.climbing, outcome, seconds], [1, 15, 'cutOff', 20]);
});

test('auto takes a field from a glTF file', (context) => {
  // A wall 4 m from the middle, on the blue side.
  const POSITION = [4, 0, -4, 4, 0, 4, 4, 1, 4, 4, 1, -4];
  const field = fileOf(context, 'field.glb', modelOf(() => ({ POSITION, indices: [0, 1, 2, 0, 2, 3] })).glb());
  const { collisions, pose } = JSON.parse(
    mangonel('auto', fileOf(context, 'a.path', linePath([2, 2], [5, 2])), '--field', field, '--json'),
  );
  assert.deepEqual(
    collisions.map((each) => each.with),
    ['field'],
  );
  near(pose.x, 16.541 / 2 - 4 - 0.425, 0.01);
});

slowTest(
  'auto warns of a path that is scored past the end of auto, and of shots on a field with no balls',
  (context) => {
    const slow = (seconds) => fileOf(context, 'slow.traj', straightPath({ move: [1, 0, 0], seconds }));
    const warnings = (...args) => JSON.parse(mangonel('auto', ...args, '--json')).warnings.join();
    assert.match(warnings(slow(21), '--field=2026'), /^line outlasts auto's 20 s/);
    assert.deepEqual(
      [warnings(slow(20), '--field=2026'), warnings(slow(21), '--field=2026', '--seconds=30')],
      ['', ''],
    );
    const auto = (name) => join(folderOf(context, DEPLOY), `pathplanner/autos/${name}.auto`);
    assert.match(warnings(auto('Out'), '--field=empty'), /no balls/);
    assert.deepEqual([warnings(auto('Out')), warnings(auto('Ram'), '--field=empty')], ['', '']);
  },
);

slowTest("a folder's table tells apart routines of one name, and says when no limit could fail them", (context) => {
  const deploy = folderOf(context, { 'a.traj': straightPath(), 'b.traj': straightPath(), 'Idle.auto': autoOf([]) });
  const table = (...args) => mangonel('auto', deploy, '--field=empty', ...args);
  assert.match(table(), /^Idle .*\na\.traj .*\nb\.traj .*No limit was set/ms);
  for (const limit of ['--max-collisions=0', '--require-actions']) assert.doesNotMatch(table(limit), /No limit was/);
});
