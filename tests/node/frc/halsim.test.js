import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPiece, FUEL, HalSimLink, joystickOf, swerveRobot, tankRobot } from '../../../bindings/frc/index.js';
import { pwm, startProgram, talon } from '../../support/frc/halsim.js';
import { until } from '../../support/frc/network-tables.js';
import { alone, close, degrees, fixture, IDEAL, runFor } from '../../support/frc/robots.js';
import { near, refuses } from '../../support/rigid.js';

/** An exchange with WPILib's own server. */
const RECORDED = fixture('halsim-exchange.jsonl')
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const noted = (words) => RECORDED.findIndex(({ note }) => note?.includes(words));
/** Those of the recorded program. */
const TANK_DEVICES = [
  { type: 'pwm', id: 0, motor: 'leftDrive' },
  { type: 'pwm', id: 1, motor: 'rightDrive', inverted: true },
  { type: 'encoder', id: 4, motor: 'leftDrive', distancePerCount: 0.001 },
  { type: 'encoder', id: 6, motor: 'rightDrive', distancePerCount: 0.001 },
  { type: 'talonFX', id: 1, motor: 'shooter' },
  { type: 'cancoder', id: 2, motor: 'shooter' },
  { type: 'pigeon2', id: 3 },
];
const TURN = 2 * Math.PI;

async function link(context, description, announced, options) {
  const program = await startProgram(context, announced);
  const { world, robot } = alone(description);
  const errors = [];
  const onError = (error) => errors.push(error.message);
  const hal = new HalSimLink(robot, { url: program.url, retry: 0.02, timeout: 60, onError, ...options });
  context.after(() => hal.close());
  await until(() => hal.status === 'connected');
  await program.flush();
  /** Runs the world on what the program has sent, and lets the program read the sensors. */
  async function play(seconds) {
    await program.flush();
    for (let tick = 0; tick < Math.round(seconds / 0.02); tick++) {
      hal.command();
      world.step();
    }
    hal.publish();
    await program.flush();
  }
  const volts = () => robot.driveMotors.map((motor) => motor.getState().target);
  return { program, world, robot, hal, errors, play, volts };
}

test("the recorded program drives a tank, and is sent only keys that WPILib's server took", async (context) => {
  const description = tankRobot({ ...IDEAL, shooter: {} });
  const { program, robot, hal, errors, play, volts } = await link(context, description, [], { devices: TANK_DEVICES });
  let next = 0;
  function replayUntil(end) {
    for (; next < end; next++) {
      const { from, message } = RECORDED[next];
      if (from === 'program' && message) program.socket.send(JSON.stringify(message, undefined, 1));
    }
  }
  assert.equal(hal.missingDevices.length, 7);
  replayUntil(1375);
  await play(0.1);
  assert.deepEqual([hal.missingDevices, volts()], [[], [0, 0]]);

  hal.setDriverStation({ mode: 'autonomous', station: 'BLUE_2', matchTime: 20, gameData: 'R', fms: true });
  await play(1);
  assert.deepEqual([...volts(), robot.shooter.getState().target], [6, 6, 6.25]);
  for (const index of ['0', '1']) {
    const { '>count': count, '>period': period } = program.input('Encoder', index);
    near(count, 1000 * robot.getPose2d().x, 30);
    close(0.001 / period, robot.getSpeeds().vx, 0.01);
  }
  const { data: told } = RECORDED[noted('only the game data') + 1].message;
  assert.deepEqual(program.station, { ...program.station, ...told, '>enabled': true });

  replayUntil(noted('Button 3'));
  hal.setDriverStation({ mode: 'teleop' }).setJoystick(0, { axes: [0, -0.3], buttons: [true], povs: [90] });
  await play(0.5);
  near(volts(), [12 * 0.3008, 12], 1e-3);
  assert.ok(hal.getRumble(0).left + hal.getRumble(0).right > 0);
  const keysOf = ({ type, device, data }) =>
    Object.entries(data).map((each) => `${type} ${device} ${each[0]} ${typeof each[1]}`);
  const known = new Set(RECORDED.flatMap(({ message }) => (message ? keysOf(message) : [])));
  assert.deepEqual(
    program.messages.flatMap(keysOf).filter((key) => !known.has(key)),
    [],
  );

  // The recorded outputs stay up while the program is disabled.
  replayUntil(noted('Enabled again'));
  hal.setDriverStation({ mode: 'disabled' });
  await play(2);
  assert.deepEqual([volts(), program.input('Encoder', '0')['>period']], [[0, 0], 1e308]);
  replayUntil(RECORDED.length);
  await play(0.02);
  assert.deepEqual([errors, program.offers], [[], [undefined]]);
});

test('each sensor reads in its own units, with its sign and offset', async (context) => {
  const devices = [
    { type: 'talonFX', id: 1, motor: 'turret', inverted: true, offset: 3 },
    { type: 'talonFX', id: 2, motor: 'turret', sensorInverted: true },
    { type: 'cancoder', id: 1, motor: 'turret', offset: 0.1 },
    { type: 'dutyCycle', name: 'DutyCycleEncoder[0]', motor: 'turret', inverted: true },
    { type: 'encoder', id: 2, motor: 'turret', inverted: true, distancePerCount: 0.01 },
    { type: 'pigeon2', id: 0, offset: 10 },
    { type: 'gyro', name: 'ADXRS450[0]', axis: 'x', inverted: true },
  ];
  const announced = [
    talon(1),
    talon(2),
    ['CANEncoder', 'CANcoder (v6)[1]', { '>velocity': 0 }],
    ['DutyCycle', 'DutyCycleEncoder[0]', { '>position': 0 }],
    ['Encoder', '5', { '<init': true, '<channel_a': 2 }],
    ['CANGyro', 'Pigeon 2 (v6)[0]', { '>rawYawInput': 0 }],
    ['Gyro', 'ADXRS450[0]', { '>angle_x': 0 }],
  ];
  const description = swerveRobot({ turret: {} });
  const { program, world, robot, hal, play } = await link(context, description, announced, { devices });
  robot.drive({ omega: 4 }).turret.setVelocity(1);
  runFor(world, 2);
  await play(0);
  const read = (...address) => Object.values(program.input(...address));
  const [angle, { heading, rate }] = [robot.turret.getState().position, robot.getGyro()];
  assert.ok(heading > TURN);
  near(read('CANEncoder', 'Talon FX (v6)[1]/Rotor Sensor'), [3 - (40 * angle) / TURN, -40 / TURN], 1e-4);
  near(read('CANEncoder', 'Talon FX (v6)[2]/Rotor Sensor'), [(-40 * angle) / TURN, -40 / TURN], 1e-4);
  const { voltage, current } = robot.getBattery();
  near(read('CANEncoder', 'CANcoder (v6)[1]'), [0.1 + angle / TURN, 1 / TURN, voltage], 1e-4);
  near(read('DutyCycle', 'DutyCycleEncoder[0]')[0], 1 - angle / TURN, 1e-9);
  near(read('Encoder', '5'), [Math.round(-100 * angle), -0.01], 1e-6);
  near(read('CANGyro', 'Pigeon 2 (v6)[0]'), [10 + degrees(heading), voltage], 1e-9);
  near(program.input('Gyro', 'ADXRS450[0]')['>rate_x'], -degrees(rate), 1e-9);
  assert.deepEqual([read('RoboRIO', ''), read(...talon(1))], [[voltage, current], [voltage]]);

  hal.setDriverStation({ mode: 'test' });
  program.send('CANMotor', 'Talon FX (v6)[1]', { '<motorVoltage': -4 });
  program.send('CANMotor', 'Talon FX (v6)[2]', { '<motorVoltage': 2 });
  await play(0.02);
  assert.equal(robot.turret.getState().target, 3);
});

/**
 * The worst error, over the last half of two seconds, of modules that a program steers to `target` turns with a real
 * team's gains: 100 V a turn, and 0.5 V a turn a second. Its voltages miss `delayAt(tick)` ticks.
 */
async function steeringError(context, target, delayAt) {
  const devices = ['frontLeft', 'frontRight', 'backLeft', 'backRight'].flatMap((corner, id) => [
    { type: 'talonFX', id, motor: `${corner}Steer`, inverted: id % 2 === 1 },
    { type: 'cancoder', id, motor: `${corner}Steer` },
  ]);
  const cancoder = (id) => ['CANEncoder', `CANcoder (v6)[${id}]`, { '>velocity': 0 }];
  const announced = [0, 1, 2, 3].flatMap((id) => [talon(id), cancoder(id)]);
  const { program, robot, hal, play } = await link(context, swerveRobot(), announced, { devices });
  hal.setDriverStation({ mode: 'teleop' });
  const outputs = [];
  let worst = 0;
  for (let tick = 0; tick < 100; tick++) {
    await play(0.02);
    const sensors = [0, 1, 2, 3].map((id) => program.input(...cancoder(id)));
    outputs.push(sensors.map((each) => 100 * (target - each['>rawPositionInput']) - 0.5 * each['>velocity']));
    for (const [id, volts] of (outputs[tick - delayAt(tick)] ?? []).entries())
      program.send(...talon(id).with(2, { '<motorVoltage': id % 2 ? -volts : volts }));
    for (const { steer } of tick < 75 ? [] : robot.getWheels())
      worst = Math.max(worst, Math.abs(steer - TURN * target));
  }
  return degrees(worst);
}

// The real server's answer came after 12 ms as a rule, and 22 ms at worst: in time for the next tick, or the one after.
test("a real team's steering gains settle with the real server's delay, and would not with more", async (context) => {
  const delays = { prompt: () => 0, late: () => 1, uneven: (tick) => Number(tick % 3 === 0 || tick % 7 === 0) };
  for (const [name, delayAt] of Object.entries(delays)) {
    for (const target of [0.25, -0.05]) {
      const error = await steeringError(context, target, delayAt);
      assert.ok(error < 0.5, `${error}° when the program is ${name}`);
    }
  }
  assert.ok((await steeringError(context, 0.25, () => 2)) > 20);
});

test('rollers gather, shoot and let go by their voltage', async (context) => {
  const devices = ['intake', 'feeder', 'shooter'].map((motor, id) => ({ type: 'pwm', id, motor }));
  const announced = [pwm(0), pwm(1), pwm(2, 0.3)];
  const { program, world, robot, hal, play } = await link(context, swerveRobot({ shooter: {} }), announced, {
    devices,
  });
  for (const y of [-0.3, -0.1, 0.1, 0.3]) addPiece(world, FUEL, [0.55, y, 0.075]);
  hal.setDriverStation({ mode: 'teleop' });
  const held = [];
  for (const [port, speed, seconds] of [
    [0, 0, 0.5],
    [0, 0.5, 0.5],
    [0, -0.5, 0.3],
    [0, 0, 0.1],
    [1, 1, 1],
  ]) {
    program.send(...pwm(port, speed));
    await play(seconds);
    held.push(robot.intake.count);
  }
  assert.deepEqual([held, robot.shooter.fired], [[0, 4, 2, 2, 0], 2]);
});

const ONE_SIDE = { devices: TANK_DEVICES.slice(0, 1) };

test('an emergency stop cuts the motors, autonomous hides the sticks, and leaving disables', async (context) => {
  const { program, hal, play, volts } = await link(context, tankRobot(IDEAL), [pwm(0, 1)], ONE_SIDE);
  hal.setJoystick(1, { axes: [1], buttons: [true], povs: [0] });
  const seen = [];
  for (const changes of [{ mode: 'autonomous' }, { mode: 'teleop', estop: true }, { estop: false }]) {
    hal.setDriverStation(changes);
    await play(0.02);
    seen.push([volts()[0], program.station['>enabled'], program.joysticks[1]['>axes'][0]]);
  }
  assert.deepEqual(seen, [
    [12, true, 0],
    [0, false, 1],
    [12, true, 1],
  ]);
  hal.close();
  await until(() => program.socket.readyState === program.socket.CLOSED);
  assert.equal(program.station['>enabled'], false);
  assert.deepEqual(program.joysticks[1], { '>axes': [0], '>buttons': [false], '>povs': [-1] });
  assert.deepEqual([hal.command(), volts()], [false, [0, 0]]);
});

test('a program that drops or falls silent stops the robot, and is disabled when it comes back', async (context) => {
  const options = { ...ONE_SIDE, timeout: 0.4 };
  const { program, hal, errors, play, volts } = await link(context, tankRobot(IDEAL), [pwm(0, 1)], options);
  for (const [fault, words] of [
    [() => program.socket.terminate(), /closed the connection/],
    [() => Object.assign(program, { isMute: true }), /stopped answering/],
  ]) {
    hal.setDriverStation({ mode: 'teleop' });
    await play(0.02);
    assert.equal(volts()[0], 12);
    fault();
    await until(() => errors.length > 0);
    assert.match(errors.pop(), words);
    assert.deepEqual([hal.command(), volts()[0]], [false, 0]);
    program.isMute = false;
    await until(() => hal.status === 'connected' && program.station['>enabled'] === false);
  }
});

test('a second link is told that it was refused, and a device that the program lacks is named', async (context) => {
  const devices = TANK_DEVICES.slice(0, 3);
  const announced = [pwm(0), ['PWM', '1', { '<init': false }]];
  const { program, robot, errors } = await link(context, tankRobot(), announced, { devices });
  const second = new HalSimLink(robot, { url: program.url, devices, onError: ({ message }) => errors.push(message) });
  context.after(() => second.close());
  await until(() => errors.length === 2);
  assert.match(errors.sort().join('\n'), /refused the link.*another simulator.*\n.*not announced pwm 1, encoder 4\.$/);
  assert.equal(second.status, 'connecting');
});

test('a bad frame is reported, a bad output is zero, and the link goes on', async (context) => {
  const { program, hal, errors, play, volts } = await link(context, tankRobot(IDEAL), [pwm(0, 1)], ONE_SIDE);
  hal.setDriverStation({ mode: 'teleop' });
  for (const frame of ['{', '[]', Buffer.of(1), '{"type":"PWM","device":0,"data":{}}']) program.socket.send(frame);
  for (let loop = 0; loop < 3; loop++) program.send(...pwm(0, null));
  await play(0.02);
  assert.deepEqual([errors.length, volts()[0]], [5, 0]);
  assert.match(errors[4], /<speed of PWM 0 is not a number/);
  program.send(...pwm(0, -1e300));
  await play(0.02);
  assert.equal(volts()[0], -12);
});

test('a device that cannot be is refused by its place and field', () => {
  const { robot } = alone(tankRobot());
  const [left] = TANK_DEVICES;
  for (const [device, words] of [
    [{ ...left, type: 'sparkMax' }, /devices\[1\]\.type/],
    [{ ...left, id: 1, motor: 'turret' }, /devices\[1\]\.motor must be one of 'leftDrive', 'rightDrive',/],
    [{ type: 'encoder', id: 0, motor: 'leftDrive' }, /devices\[1\]\.distancePerCount/],
    [left, /devices\[1\]\.id must be that of no other pwm/],
  ])
    refuses(() => new HalSimLink(robot, { devices: [left, device] }), 'INVALID_ARGUMENT', words);
  refuses(() => new HalSimLink(robot, { devices: [] }), 'INVALID_ARGUMENT', /url must be a WebSocket address/);
});

test("a standard gamepad is numbered as WPILib's XboxController", () => {
  const buttons = Array.from({ length: 17 }, (_, i) => ({
    pressed: [1, 9, 13, 14].includes(i),
    value: i === 7 ? 0.5 : 0,
  }));
  assert.deepEqual(joystickOf({ axes: [0.1, 0.2, 0.3, 0.4], buttons }), {
    axes: [0.1, 0.2, 0, 0.5, 0.3, 0.4],
    buttons: [false, true, false, false, false, false, false, true, false, false],
    povs: [225],
  });
});
