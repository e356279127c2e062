import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { encode } from '@msgpack/msgpack';
import { addPiece, FUEL, NetworkTablesClient, RobotLink, swerveRobot, tankRobot } from '../../../bindings/frc/index.js';
import { decodeUpdates, encodeUpdate } from '../../../bindings/frc/nt-frames.js';
import { startServer, until } from '../../support/frc/network-tables.js';
import { alone, fixture, runFor } from '../../support/frc/robots.js';
import { doublesOf } from '../../support/frc/wpilog.js';
import { near, refuses } from '../../support/rigid.js';

/** An exchange with WPILib's own server. */
const RECORDED = fixture('nt4-exchange.jsonl')
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const doubles = (bytes) => doublesOf({ payload: Buffer.from(bytes) });
const hex = (bytes) => Buffer.from(bytes).toString('hex');

async function connect(context, options) {
  const server = await startServer(context);
  const errors = [];
  const client = new NetworkTablesClient({
    url: server.url,
    retry: 0.02,
    timeout: 60,
    onError: (error) => errors.push(error),
    ...options,
  });
  context.after(() => client.close());
  await until(() => client.status === 'connected');
  let marks = 0;
  /** Resolves once the client has read all that was sent before. */
  async function flush() {
    server.set('/mark', 'double', ++marks);
    await until(() => client.get('/mark')?.value === marks);
  }
  return { server, client, errors, flush };
}

test('values are encoded as in the recorded exchange', () => {
  const frames = RECORDED.filter(({ from, hex }) => from === 'client' && hex).map(({ hex }) => hex);
  const types = ['int', 'struct:Pose3d', 'double', 'double'];
  for (const [i, frame] of frames.entries()) {
    const [{ id, time, value }] = decodeUpdates(Buffer.from(frame, 'hex'));
    assert.equal(hex(encodeUpdate(id, time, types[i], value)), frame);
  }
});

test("the client reads WPILib's recorded frames, and says what the recorded client said", async (context) => {
  const { server, client, errors, flush } = await connect(context);
  assert.deepEqual(server.requests, [{ path: '/nt/mangonel', protocol: 'v4.1.networktables.first.wpi.edu' }]);
  client.set('/sim/in', 'double', 1000.5);
  client.set('/sim/pose', 'struct:Pose3d', { translation: [4, 5, 6], rotation: [0, 0, 0, 1] });
  for (const { from, text, hex } of RECORDED.slice(2))
    if (from === 'server') server.socket.send(text ?? Buffer.from(hex, 'hex'));
  await flush();
  assert.deepEqual(doubles(client.get('/robot/pose').value), [1, 2, 3, 1, 0, 0, 0]);
  assert.deepEqual([client.get('/sim/echo').value, errors], [1001.25, []]);

  await until(() => server.frames.length === 1);
  assert.deepEqual(server.controls[0], JSON.parse(RECORDED[5].text)[0]);
  // All but the id and the time, which are the client's own.
  for (const { hex: frame } of RECORDED.slice(8, 10)) assert.ok(hex(server.frames[0]).includes(frame.slice(22)));
  near(server.values.get('/sim/in').time, server.now(), 10e6);
  assert.equal(Buffer.from(server.values.get('/.schema/struct:Rotation3d').value).toString(), 'Quaternion q');
});

test('malformed frames are told of and skipped', async (context) => {
  const { server, client, errors, flush } = await connect(context);
  const texts = ['{', '{}', '[{"method":"announce","params":{"id":"x"}}]'];
  const binaries = ['c1', '9401', '93010203', 'ddffffffff', '94ff0002a178'].map((each) => Buffer.from(each, 'hex'));
  for (const frame of [...texts, ...binaries, '[null, {"method":"properties"}]']) server.socket.send(frame);
  await flush();
  assert.equal(errors.length, texts.length + binaries.length);
  assert.ok(errors.every(({ code, message }) => code === 'NETWORK' && /malformed/.test(message)));
  assert.equal(errors[0].message, 'A malformed NetworkTables frame was skipped: a text frame is not JSON.');
  assert.equal(client.status, 'connected');
});

test('a dropped link is told of once, forgets its values, and comes back with all its topics', async (context) => {
  const statuses = [];
  const { server, client, errors, flush } = await connect(context, { onStatus: (each) => statuses.push(each) });
  client.subscribe('/robot/').set('/sim/in', 'double[]', [1, 2]);
  await flush();
  server.socket.terminate();
  await until(() => server.requests.length === 2 && server.values.has('/sim/in'));
  assert.deepEqual(
    server.controls.map(({ method }) => method),
    ['subscribe', 'publish'],
  );
  assert.deepEqual([server.values.get('/sim/in').value, client.get('/mark')], [[1, 2], undefined]);
  assert.match(errors.map(({ message }) => message).join('\n'), /^.*closed the connection; trying again\.$/);
  client.close();
  assert.deepEqual(statuses, ['connected', 'connecting', 'connected', 'closed']);
});

test('a server that falls silent is given up, and tried again', async (context) => {
  const { server, client, errors } = await connect(context, { timeout: 0.4 });
  server.isMute = true;
  await until(() => client.status === 'connecting');
  assert.match(errors[0].message, /stopped answering/);
  server.isMute = false;
  await until(() => client.status === 'connected');
});

test('the client needs an address, and a WebSocket one', () => {
  for (const options of [undefined, {}, { url: 'localhost' }, { url: 'file:///x' }])
    refuses(() => new NetworkTablesClient(options), 'INVALID_ARGUMENT', /url must be a WebSocket address/);
});

test('a program drives by speeds, reads the sensors, and is zeroed when it goes stale', async (context) => {
  const { server, client, flush } = await connect(context);
  const { world, robot } = alone(swerveRobot({ shooter: {} }));
  addPiece(world, FUEL, [-3, 0, 1]);
  robot.intake.preload(1);
  const link = new RobotLink(client, robot, { timeout: 100 });
  const speeds = new Uint8Array(Float64Array.of(2, 0, 0).buffer);
  server.set('/Mangonel/command/speeds', 'struct:ChassisSpeeds', speeds);
  server.set('/Mangonel/command/shooter/velocity', 'double', 6);
  server.set('/Mangonel/command/shoot', 'boolean', true);
  await flush();
  runFor(world, 1.5, () => assert.ok(link.update()));
  const state = (name) => server.values.get(`/Mangonel/state/${name}`)?.value;
  await until(() => state('held') === 0);
  near(doubles(state('pose')).slice(0, 3), robot.body.getPosition(), 0);
  near(state('drive/rotorVelocity'), Array(4).fill((2 * 6.75) / 0.0508), 1);
  assert.deepEqual(
    [state('battery/voltage'), state('gyro/heading')],
    [robot.getBattery().voltage, robot.getGyro().heading],
  );

  const hasty = new RobotLink(client, robot, { timeout: 0.05 });
  await until(() => client.get('/Mangonel/command/speeds').age > 0.05);
  runFor(world, 1, () => assert.ok(!hasty.update()));
  near(robot.getSpeeds(), [0, 0, 0], 1e-3);
});

test('a program drives by voltages; a NaN is refused once, and a lost link stops the robot', async (context) => {
  const { server, client, errors, flush } = await connect(context, { retry: 100 });
  const { world, robot } = alone(tankRobot());
  const link = new RobotLink(client, robot, { prefix: '/sim', timeout: 100 });
  const voltsAfter = async (volts) => {
    server.set('/sim/command/drive/volts', 'double[]', volts);
    await flush();
    runFor(world, 0.1, () => link.update());
    return robot.driveMotors.map((motor) => motor.getState().target);
  };
  assert.deepEqual(await voltsAfter([6, 5]), [6, 5]);
  assert.deepEqual(await voltsAfter([6, NaN]), [0, 0]);
  assert.deepEqual(await voltsAfter([4, 4]), [4, 4]);
  assert.deepEqual(await voltsAfter([4, 4, 4]), [0, 0]);
  assert.match(errors.map(({ message }) => message).join('\n'), /^\/sim\/command\/drive\/volts.*NaN\.\n.*2 numbers.*$/);
  await voltsAfter([4, 4]);
  server.socket.terminate();
  await until(() => client.status === 'connecting');
  assert.deepEqual([link.update(), robot.driveMotors[0].getState().target], [false, 0]);
});

test('arrays within arrays cannot claim more than the frame holds, and values of every size still read', () => {
  assert.throws(() => decodeUpdates(new Uint8Array(100_000).fill(0xdc).buffer), /claim more items/);
  const sizes = [0, 15, 16, 31, 32, 255, 256, 70_000];
  const integers = [0, 7, 8, 15, 16, 31, 32, 40].flatMap((bits) => [0xdc * 2 ** bits, 2 ** bits, -(2 ** bits) - 1]);
  const values = [true, false, null, 0.1, ...integers].concat(
    sizes.flatMap((size) => ['\u0700'.repeat(size), new Uint8Array(size).fill(0xdd), Array(size).fill(0xdd)]),
  );
  const frame = Uint8Array.from(Buffer.concat(values.map((value) => encode([1, 2, 3, value]))));
  assert.deepEqual(
    decodeUpdates(frame.buffer).map(({ value }) => value),
    values,
  );
});

test('a switch that is sent a number is refused once, and is off', async (context) => {
  const { server, client, errors, flush } = await connect(context);
  const { robot } = alone(swerveRobot({ shooter: {} }));
  const link = new RobotLink(client, robot, { timeout: 100 });
  server.set('/Mangonel/command/intake', 'double', 1);
  await flush();
  for (let i = 0; i < 3; i++) link.update();
  assert.deepEqual([errors.length, robot.intake.isRunning()], [1, false]);
  assert.match(errors[0].message, /command\/intake was refused.*true or false/);
});

test('after a pause of the program, its commands are fresh and its sensors are taken', async (context) => {
  const { server, client, flush } = await connect(context, { timeout: 1 });
  const { world, robot } = alone(tankRobot());
  const link = new RobotLink(client, robot);
  const drives = async (volts) => {
    server.set('/Mangonel/command/drive/volts', 'double[]', [volts, volts]);
    await flush();
    return client.get('/Mangonel/command/drive/volts').age < 0.25 && link.command();
  };
  async function publishes() {
    world.step();
    link.publish();
    await until(() => server.values.get('/Mangonel/state/battery/voltage')?.value === robot.getBattery().voltage);
  }
  assert.ok(await drives(3));
  await server.pauseDuring(async () => {
    await sleep(1000);
    await publishes();
    assert.equal(link.command(), false);
  });
  assert.ok(await drives(6));
  for (let tick = 0; tick < 3; tick++) await publishes();
  assert.ok(server.values.get('/Mangonel/state/pose').time <= server.now());
  const schemas = server.controls.filter(({ params }) => params.type === 'structschema');
  assert.ok(schemas.length > 0 && schemas.every(({ params }) => params.properties.retained));
});

test('a command that the server had long held is stale when it comes', async (context) => {
  const { server, client, flush } = await connect(context);
  const { robot } = alone(tankRobot());
  const link = new RobotLink(client, robot, { timeout: 100 });
  server.set('/Mangonel/command/drive/volts', 'double[]', [6, 6], 200);
  server.set('/Mangonel/command/place', 'double[]', [6, 6, 0], 200);
  await flush();
  assert.deepEqual([link.command(), robot.getPose2d().x], [false, 0]);
});

test('each placing acts once, and the gyro does not feel it', async (context) => {
  const { server, client, errors, flush } = await connect(context);
  const { world, robot } = alone(swerveRobot());
  const link = new RobotLink(client, robot, { timeout: 100 });
  server.set('/Mangonel/command/speeds', 'double[]', [1, 0, 0]);
  for (let round = 0; round < 2; round++) {
    server.set('/Mangonel/command/place', 'struct:Pose2d', new Uint8Array(Float64Array.of(3, 2, Math.PI / 2).buffer));
    await flush();
    runFor(world, 1, () => link.update());
    near(robot.getPose2d(), [3, 2.92, Math.PI / 2], 0.05);
  }
  await until(() => server.values.has('/Mangonel/state/gyro/heading'));
  near(server.values.get('/Mangonel/state/gyro/heading').value, 0, 0.01);
  server.set('/Mangonel/command/place', 'struct:Pose2d', [1, 1]);
  await flush();
  link.command();
  assert.match(errors[0].message, /command\/place was refused.*3 numbers/);
});

test('the loose pieces, the other robots and the new mechanisms are on the wire', async (context) => {
  const { server, client, flush } = await connect(context);
  const { world, robot } = alone(swerveRobot({ turret: {}, hood: {}, climber: {} }));
  const other = world.addRobot(tankRobot({ pose: { x: 4, y: 1 } }));
  const [loose] = [2, 3].map((x) => addPiece(world, FUEL, [x, 3, 0.075]));
  robot.intake.preload(1);
  const link = new RobotLink(client, robot, { timeout: 100 });
  for (const name of ['turret', 'hood', 'climber']) server.set(`/Mangonel/command/${name}/position`, 'double', 0.2);
  await flush();
  runFor(world, 1.5, () => link.update());
  const state = (name) => server.values.get(`/Mangonel/state/${name}`)?.value;
  await until(() => state('pieces'));
  near(doubles(state('pieces')), loose.getPosition(), 1e-3);
  assert.deepEqual(doubles(state('robots')).length, 7);
  near(doubles(state('robots')).slice(0, 3), other.body.getPosition(), 0);
  near([state('turret/position'), state('hood/position'), state('climber/position')], [0.2, 0.2, 0.2], 0.005);
});
