import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { DeployFolder, REBUILT_2026, readRobotFile, runRoutine } from 'mangonel/frc';
import { readDeployFolder } from 'mangonel/testing';
import { mangonel } from '../../support/commands.js';
import { needsPaths } from '../../support/frc/robots.js';
import { DEPLOY, folderOf, realFile, robotFileOf } from '../../support/frc/routines.js';
import { doublesOf, readLog } from '../../support/frc/wpilog.js';
import { near, refuses } from '../../support/rigid.js';

const OUT = 'pathplanner/autos/Out.auto';

test("a routine runs with its folder's robot, ends where its path does, and scores what it was loaded with", () => {
  const folder = new DeployFolder(DEPLOY);
  for (const [options, end, balls] of [
    [undefined, [2.2, 2.8], 8],
    [{ alliance: 'red', preload: 3 }, [16.541 - 2.2, 8.069 - 2.8], 3],
    [{ mirrored: true, preload: 0 }, [2.2, 8.069 - 2.8], 0],
  ]) {
    const { name, outcome, pose, score, shots, robot, log } = runRoutine(folder, OUT, options);
    near([pose.x, pose.y], end, 0.05);
    assert.deepEqual([name, outcome, score.total, shots, robot.config.mass], ['Out', 'finished', balls, balls, 52]);
    assert.equal(log, undefined);
  }
});

test('it takes another robot, bare carpet and a time, and writes a log', () => {
  const robot = readRobotFile(robotFileOf({ design: { mass: 40 }, cameras: [{}] }));
  const result = runRoutine(new DeployFolder(DEPLOY), OUT, { robot, field: null, seconds: 1, log: true });
  assert.deepEqual([result.robot.config.mass, result.robot.feedback], [40, 'odometry']);
  assert.deepEqual([result.seconds, result.score], [1, undefined]);
  const { records } = readLog(Buffer.from(result.log))['/Robot/Pose'];
  near(doublesOf(records.at(-1)).slice(0, 2), [result.pose.x, result.pose.y], 1e-9);
  assert.equal(runRoutine(new DeployFolder(DEPLOY), OUT, { robot, seconds: 0.1 }).robot.feedback, 'cameras');
});

test("a field's station may have only a pose, and a target that is no point is named before the run", () => {
  const runFrom = (station) =>
    runRoutine(new DeployFolder(DEPLOY), OUT, {
      field: { ...REBUILT_2026, stations: { BLUE_1: station } },
      seconds: 0.1,
    });
  const { pose } = REBUILT_2026.stations.BLUE_1;
  for (const station of [{ pose }, { pose, routine: {} }, null]) near(runFrom(station).pose.x, 3.2, 0.05);
  assert.throws(() => runFrom({ pose, routine: { target: 'hub' } }), {
    code: 'INVALID_ARGUMENT',
    message: /stations\.BLUE_1\.routine\.target/,
  });
});

test("a script and the command agree on a team's folder", needsPaths, async (context) => {
  const path = folderOf(context, {
    ...DEPLOY,
    'mangonel.json': robotFileOf({
      design: { shooter: {} },
      cameras: [{ position: [0.3, 0, 0.4], pitch: 0.3 }],
      actions: { 'Score*': { shoot: 'all', timeout: 4 } },
    }),
    'choreo/Depot.traj': realFile('phantomcatz/Depot_2_Cycle.traj'),
    'build/Copy.traj': 'not read',
  });
  const folder = await readDeployFolder(pathToFileURL(path));
  const { routines } = JSON.parse(mangonel('auto', path, '--json'));
  assert.deepEqual(folder.list(), [OUT, 'pathplanner/autos/Ram.auto', 'choreo/Depot.traj']);
  const facts = ({ name, hash, score, worstError }) => ({ name, hash, score, worstError });
  assert.deepEqual(
    folder.list().map((file) => facts(runRoutine(folder, file))),
    routines.map(facts),
  );
});

test('a routine that is named without its folders is refused with the name that it has', () => {
  for (const name of ['Out', 'Out.auto', 'autos/Out.auto'])
    refuses(() => runRoutine(new DeployFolder(DEPLOY), name), 'NOT_FOUND', /It has "pathplanner\/autos\/Out.auto"/);
});

test('a folder that is missing, empty or too large is refused by its name', async (context) => {
  const path = folderOf(context, { ...DEPLOY, 'notes/readme.txt': '' });
  await assert.rejects(readDeployFolder(join(path, 'nowhere')), { code: 'NOT_FOUND', message: /nowhere/ });
  await assert.rejects(readDeployFolder(join(path, 'notes')), { code: 'NOT_FOUND', message: /notes has no \.auto/ });
  await assert.rejects(readDeployFolder(join(path, OUT)), { code: 'INVALID_ARGUMENT', message: /a folder/ });
  truncateSync(join(path, OUT), 2 ** 30);
  await assert.rejects(readDeployFolder(path), { code: 'LIMIT_EXCEEDED', message: /Out\.auto/ });
});
