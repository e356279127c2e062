import { checkNumber, checkOptions } from '../../runtime/checks.js';
import { CONNECTION_OPTIONS, Connection } from './connection.js';
import { checkDevices, checkRobot, isController, labelOf, motorsOf } from './devices.js';
import {
  AT_REST,
  changeStation,
  checkJoystick,
  isEnabled,
  JOYSTICK_PORT,
  released,
  stationInputs,
} from './driver-station.js';
import { decodeMessage, Hardware, inputsOf } from './halsim-hardware.js';

/** @import { Robot } from '../../robot/robot.js' */
/** @import { ConnectionOptions, LinkStatus } from './connection.js' */
/** @import { Device } from './devices.js' */
/** @import { DriverStation, Joystick } from './driver-station.js' */
/** @import { Message } from './halsim-hardware.js' */

/** Volts beyond which the intake's or the feeder's motor counts as running. */
const RUNNING = 1;
/** An intake that runs backwards lets a piece go once in so many ticks. */
const TICKS_PER_RELEASE = 10;
const FULL_RUMBLE = 65535;
/** A program lists its devices within a fraction of this, and marks no end to the list. */
const LISTING_MS = 1000;

/**
 * Lets a robot program drive a simulated robot through WPILib's HALSim WebSocket, and acts as its driver station.
 *
 * It starts out disabled, and is disabled again whenever a connection drops or fails. It reconnects until it is closed.
 */
export class HalSimLink {
  #connection;
  #robot;
  #devices;
  #hardware = new Hardware();
  #station = AT_REST;
  /** @type {Map<number, Joystick>} */
  #joysticks = new Map();
  /** @type {Map<string, { left: number, right: number }>} */
  #rumbles = new Map();
  #reversedTicks = 0;
  #lastFault = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #listing;

  /**
   * @param {Robot} robot
   * @param {ConnectionOptions & { devices: readonly Device[] }} options The `url` is such as 'ws://127.0.0.1:3300', and
   *   the `devices` are as a robot file has them.
   */
  constructor(robot, options) {
    const known = ['devices', ...CONNECTION_OPTIONS];
    const { devices, ...rest } = checkOptions('HalSimLink', options, known);
    this.#robot = checkRobot(robot);
    this.#devices = checkDevices(devices, robot.getConfig());
    this.#connection = new Connection(rest, {
      server: 'robot program',
      path: '/wpilibws',
      // Offering one would cut the connection, and the server would then refuse all others.
      subprotocols: [],
      refusal: 'refused the link, as it does while another simulator is connected',
      probe: () => this.#sendStation(),
      receive: (frame) => this.#receive(frame),
      forget: () => this.#forget(),
    });
  }

  /**
   * It is 'connected' from the program's first message.
   * @returns {LinkStatus}
   */
  get status() {
    return this.#connection.status;
  }

  /** The devices that it was given and the program has not announced, such as 'talonFX 4'. */
  get missingDevices() {
    return this.#devices.filter((device) => !this.#hardware.find(device)).map(labelOf);
  }

  /**
   * Has the program drive another robot, over the same connection.
   * @param {Robot} robot
   * @param {readonly Device[]} [devices] By default, those that it has.
   */
  setRobot(robot, devices = this.#devices) {
    this.#devices = checkDevices(devices, checkRobot(robot).getConfig());
    this.#robot = robot;
    return this;
  }

  /**
   * What the program is being told.
   * @returns {DriverStation}
   */
  getDriverStation() {
    return { ...this.#station };
  }

  /**
   * A change of mode is sent at once, and the rest with the next `publish`. The match time does not run by itself.
   * @param {Partial<DriverStation>} changes
   */
  setDriverStation(changes) {
    const { mode, estop } = this.#station;
    this.#station = changeStation(this.#station, changes);
    if (mode !== this.#station.mode || estop !== this.#station.estop) this.#sendStation();
    return this;
  }

  /**
   * It holds until the next. As on a field, the program sees it at rest in autonomous.
   * @param {number} port From 0 to 5.
   * @param {Partial<Joystick>} joystick
   */
  setJoystick(port, joystick) {
    this.#joysticks.set(checkNumber('port', port, JOYSTICK_PORT), checkJoystick(joystick));
    return this;
  }

  /**
   * How hard the program rumbles each side of a joystick, from 0 to 1.
   * @param {number} port
   */
  getRumble(port) {
    return { left: 0, right: 0, ...this.#rumbles.get(String(checkNumber('port', port, JOYSTICK_PORT))) };
  }

  /**
   * Gives the robot the program's latest outputs. Call it just before each tick. The program's outputs stay as they
   * were when it is disabled, so it is this that puts the motors in neutral.
   * @returns {boolean} Whether the program is connected and enabled.
   */
  command() {
    const robot = this.#robot;
    const isLive = this.status === 'connected' && isEnabled(this.#station);
    const outputs = isLive ? this.#outputs() : new Map();
    for (const [name, { motor }] of motorsOf(robot)) motor.setVoltage(outputs.get(name) ?? 0);
    robot.shooter?.shoot(outputs.get('feeder') > RUNNING ? 1 : 0);
    robot.intake?.[outputs.get('intake') > RUNNING ? 'start' : 'stop']();
    this.#reversedTicks = outputs.get('intake') < -RUNNING ? this.#reversedTicks + 1 : 0;
    if (this.#reversedTicks % TICKS_PER_RELEASE === 1 && robot.intake?.count) robot.intake.release();
    return isLive;
  }

  /** Sends the program its sensors and its driver station. Call it just after each tick. */
  publish() {
    if (this.status !== 'connected') return;
    const { voltage: volts, current } = this.#robot.getBattery();
    const [gyro, motors] = [this.#robot.getGyro(), motorsOf(this.#robot)];
    this.#send({ type: 'RoboRIO', device: '', data: { '>vin_voltage': volts, '>vin_current': current } });
    for (const device of this.#devices) {
      const address = this.#hardware.find(device);
      if (!address) continue;
      const measured = motors.get(device.motor ?? '');
      const motor = measured && { ...measured.motor.getState(), gearing: measured.gearing };
      for (const message of inputsOf(device, address, { volts, gyro, motor })) this.#send(message);
    }
    this.#sendStation();
  }

  /** Disables the program and lets go of its joysticks, which would otherwise stay as they are, and leaves for good. */
  close() {
    this.#connection.close();
  }

  [Symbol.dispose]() {
    this.close();
  }

  /**
   * The volts for each motor that has a controller. Several on one gearbox act as their mean.
   * @returns {Map<string, number>}
   */
  #outputs() {
    const { voltage } = this.#robot.getBattery();
    /** @type {Map<string, number[]>} */
    const outputs = new Map();
    for (const device of this.#devices) {
      const slot = isController(device) && this.#hardware.find(device);
      if (!slot) continue;
      const { type, motor = '', inverted } = device;
      const volts = Math.max(-voltage, Math.min(voltage, type === 'pwm' ? slot.value * voltage : slot.value));
      outputs.set(motor, [...(outputs.get(motor) ?? []), inverted ? -volts : volts]);
    }
    return new Map([...outputs].map(([name, all]) => [name, all.reduce((sum, each) => sum + each) / all.length]));
  }

  /** @param {Message} message */
  #send(message) {
    this.#connection.send(JSON.stringify(message));
  }

  #sendStation() {
    for (const [port, joystick] of this.#joysticks) {
      const { axes, buttons, povs } = this.#station.mode === 'autonomous' ? released(joystick) : joystick;
      this.#send({
        type: 'Joystick',
        device: String(port),
        data: { '>axes': axes, '>buttons': buttons, '>povs': povs },
      });
    }
    this.#send({ type: 'DriverStation', device: '', data: stationInputs(this.#station) });
  }

  /** @param {string | ArrayBuffer} frame */
  #receive(frame) {
    try {
      const message = decodeMessage(frame);
      if (message.type === 'Joystick') this.#noteRumble(message);
      else this.#hardware.take(message);
    } catch (cause) {
      // A program that writes a bad value does so in every loop.
      const { message } = /** @type {Error} */ (cause);
      const isNews = message !== this.#lastFault;
      this.#lastFault = message;
      if (isNews) this.#connection.complain(`A malformed HALSim frame was skipped: ${message}.`, cause);
      return;
    }
    if (this.status !== 'connecting') return;
    this.#listing = setTimeout(() => this.#reportMissing(), LISTING_MS);
    this.#connection.establish();
  }

  /** @param {Message} message */
  #noteRumble({ device, data }) {
    if (!/^[0-5]$/.test(device)) return;
    const rumble = this.getRumble(Number(device));
    for (const side of /** @type {const} */ (['left', 'right'])) {
      const value = data[`<rumble_${side}`];
      if (typeof value === 'number') rumble[side] = Math.max(0, Math.min(1, value / FULL_RUMBLE));
    }
    this.#rumbles.set(device, rumble);
  }

  #reportMissing() {
    const missing = this.missingDevices;
    if (missing.length > 0) this.#connection.complain(`The robot program has not announced ${missing.join(', ')}.`);
  }

  /** Every input outlives the connection, so the last words on one that is still open are to disable the program. */
  #forget() {
    clearTimeout(this.#listing);
    this.#station = { ...this.#station, mode: 'disabled' };
    for (const [port, joystick] of this.#joysticks) this.#joysticks.set(port, released(joystick));
    this.#sendStation();
    this.#hardware = new Hardware();
    this.#rumbles.clear();
  }
}
