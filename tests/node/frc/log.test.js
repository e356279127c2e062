import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPiece, DataLog, FUEL, MatchLog, swerveRobot } from '../../../bindings/frc/index.js';
import { alone, fixture, runFor } from '../../support/frc/robots.js';
import { doublesOf, readLog } from '../../support/frc/wpilog.js';
import { near, refuses } from '../../support/rigid.js';

test("given the same values, a log is WPILib's own, byte for byte", () => {
  const theirs = fixture('poses.wpilog');
  const entries = readLog(theirs);
  const log = new DataLog();
  log.start('/Robot', 'struct:Pose3d').start('/Fuel', 'struct:Translation3d[]').start('/Battery', 'double');
  for (let i = 0; i < 50; i++) {
    const t = (i + 1) * 0.02;
    // Sines differ in their last bit between libraries, so the rotation is taken from the file.
    const [w, x, y, z] = doublesOf(entries['/Robot'].records[i]).slice(3);
    near([w, x, y, z], [Math.cos(t / 2), 0, 0, Math.sin(t / 2)], 1e-15);
    log.append('/Robot', t, { translation: [1 + 2 * t, 4, 0], rotation: { x, y, z, w } });
    log.append('/Fuel', t, [[8, 4, 0.075], { x: 8 + t, y: 5, z: 0.075 }]).append('/Battery', t, 12 - t);
  }
  assert.deepEqual(Buffer.from(log.toBytes()), theirs);
});

test('a match log has each robot, its battery, and the pieces whenever they move', () => {
  const { world, robot } = alone(swerveRobot({ pose: { x: 2, y: 3, heading: 1 } }));
  world.addRobot(swerveRobot({ pose: { x: 9, y: 0 } }));
  world.addRobot(swerveRobot({ pose: { x: 9, y: 2 }, robotId: 'RED_1' }));
  const ball = addPiece(world, FUEL, [6, 6, 0.2]);
  const [log, centred] = [new MatchLog(world), new MatchLog(world, { origin: 'center' })];
  robot.drive({ vx: 0.5 });
  runFor(world, 4, () => log.record() && centred.record());

  const entries = readLog(log.toBytes());
  const last = (name, from = entries) => doublesOf(from[name].records.at(-1));
  const { translation: p, rotation: q } = robot.body.getPose();
  assert.deepEqual([entries['/Robot/Pose'].type, entries['/Robot/Pose'].records.at(-1).time], ['struct:Pose3d', 4e6]);
  assert.deepEqual(last('/Robot/Pose'), [p.x, p.y, p.z, q.w, q.x, q.y, q.z]);
  assert.deepEqual(last('/Robot/Battery/Voltage'), [robot.getBattery().voltage]);
  near([last('/Robot2/Pose')[1], last('/RED_1/Pose')[1]], [0, 2], 1e-6);
  assert.deepEqual(last('/Pieces'), Object.values(ball.getPosition()));
  assert.ok(entries['/Pieces'].records.length < 100);

  const yaw = (1 + Math.PI) / 2;
  const turned = [16.541 / 2 - p.x, 8.069 / 2 - p.y, 0, Math.cos(yaw), 0, 0, Math.sin(yaw)];
  near(last('/Robot/Pose', readLog(centred.toBytes())), turned, 1e-3);
});

test('a bad entry or value is refused, and leaves the log as it was', () => {
  const log = new DataLog().start('/a', 'double').start('/b', 'boolean').append('/b', 5000, false);
  const before = log.toBytes();
  assert.deepEqual(readLog(before)['/b'].records, [{ time: 5e9, payload: Buffer.of(0) }]);
  refuses(() => log.append('/a', 1, NaN), 'INVALID_ARGUMENT', /\/a must be/);
  refuses(() => log.append('/c', 1, 1), 'NOT_FOUND', /start it first/);
  refuses(() => log.start('/a', 'double'), 'CONFLICT', /already/);
  refuses(() => log.start('/c', 'struct:Nothing'), 'INVALID_ARGUMENT', /type/);
  assert.deepEqual(log.toBytes(), before);
});
