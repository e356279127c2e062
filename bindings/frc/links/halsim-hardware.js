// The program's hardware as WPILib's HALSim WebSocket carries it: each device's name, its output and its readings.
// A key that starts with < leaves the program, and one that starts with > enters it.

/** @import { MotorState } from '../../robot/parts.js' */
/** @import { Device } from './devices.js' */
/** @typedef {{ type: string, device: string, data: Record<string, unknown> }} Message */
/**
 * @typedef {object} Readings
 * @property {number} volts The battery's.
 * @property {{ heading: number, rate: number }} gyro
 * @property {MotorState & { gearing: number }} [motor] The one that the device measures.
 */

const TURN = 2 * Math.PI;
/** The period of an encoder that is still. Zero would be an infinite rate, and JSON has no infinity. */
const STILL = 1e308;
/** Past this, the devices that a server announces are not kept. A roboRIO with a full CAN bus has a few hundred. */
const MOST_KEPT = 4096;
/** The one key of each type's that is kept, besides `<init`. */
const KEPT = new Map([
  ['PWM', '<speed'],
  ['CANMotor', '<motorVoltage'],
  ['Encoder', '<channel_a'],
  ['CANEncoder', ''],
  ['CANGyro', ''],
  ['DutyCycle', ''],
  ['Gyro', ''],
]);

/** @type {Record<Exclude<Device['type'], 'encoder'>, (device: Device) => [type: string, name: string]>} */
const ADDRESSES = {
  pwm: ({ id }) => ['PWM', String(id)],
  talonFX: ({ id }) => ['CANMotor', `Talon FX (v6)[${id}]`],
  cancoder: ({ id }) => ['CANEncoder', `CANcoder (v6)[${id}]`],
  pigeon2: ({ id }) => ['CANGyro', `Pigeon 2 (v6)[${id}]`],
  dutyCycle: ({ name = '' }) => ['DutyCycle', name],
  gyro: ({ name = '' }) => ['Gyro', name],
};

/**
 * Throws if the frame is malformed.
 * @param {string | ArrayBuffer} frame
 * @returns {Message}
 */
export function decodeMessage(frame) {
  if (typeof frame !== 'string') throw new Error('it is not text');
  let message;
  try {
    message = JSON.parse(frame);
  } catch (cause) {
    throw new Error('it is not JSON', { cause });
  }
  const { type, device, data } = message ?? {};
  if (typeof type !== 'string' || typeof device !== 'string' || typeof data !== 'object' || data === null)
    throw new Error('it is not {type, device, data}');
  return { type, device, data };
}

/** The devices that a program has announced, with the latest output of each. */
export class Hardware {
  /** @type {Map<string, { type: string, device: string, isInUse: boolean, value: number }>} */
  #slots = new Map();

  /**
   * Throws if an output is not a number, and that output is then zero.
   * @param {Message} message
   */
  take({ type, device, data }) {
    const key = KEPT.get(type);
    const known = this.#slots.get(`${type} ${device}`);
    if (key === undefined || (!known && this.#slots.size >= MOST_KEPT)) return;
    // The roboRIO's own ports are all announced, whether they are in use or not.
    const slot = known ?? { type, device, isInUse: type !== 'PWM' && type !== 'Encoder', value: 0 };
    this.#slots.set(`${type} ${device}`, slot);
    if ('<init' in data) slot.isInUse = data['<init'] === true;
    if (!(key in data)) return;
    const isSound = Number.isFinite(data[key]);
    slot.value = isSound ? Number(data[key]) : 0;
    if (!isSound) throw new Error(`the ${key} of ${type} ${device.slice(0, 60)} is not a number`);
  }

  /**
   * Nothing unless the program has that device.
   * @param {Device} device
   */
  find(device) {
    if (device.type !== 'encoder') {
      const slot = this.#slots.get(ADDRESSES[device.type](device).join(' '));
      return slot?.isInUse ? slot : undefined;
    }
    // An encoder is named by the order in which it was made.
    for (const slot of this.#slots.values())
      if (slot.type === 'Encoder' && slot.isInUse && slot.value === device.id) return slot;
    return undefined;
  }
}

/**
 * What a device tells the program.
 * @param {Device} device
 * @param {{ type: string, device: string }} address
 * @param {Readings} readings
 * @returns {Message[]}
 */
export function inputsOf(device, { type, device: name }, { volts, gyro, motor }) {
  const { inverted, sensorInverted = false, offset = 0, distancePerCount = 1, axis } = device;
  const sign = Boolean(inverted) === sensorInverted ? 1 : -1;
  const { position = 0, velocity = 0, rotorPosition = 0, rotorVelocity = 0, gearing = 1 } = motor ?? {};
  const [angle, rate] = [gyro.heading, gyro.rate].map((radians) => (sign * 360 * radians) / TURN);
  /** @param {number} reduction From the rotor to the sensor. */
  const turning = (reduction) => ({
    '>rawPositionInput': (sign * rotorPosition) / (TURN * reduction) + offset,
    '>velocity': (sign * rotorVelocity) / (TURN * reduction),
  });
  /** @param {Message['data']} data */
  const own = (data) => ({ type, device: name, data });
  switch (device.type) {
    case 'pwm':
      return [];
    case 'talonFX': {
      const rotor = motor ? [{ type: 'CANEncoder', device: `${name}/Rotor Sensor`, data: turning(1) }] : [];
      return [own({ '>supplyVoltage': volts }), ...rotor];
    }
    case 'cancoder':
      return [own({ ...turning(gearing), '>supplyVoltage': volts })];
    case 'dutyCycle': {
      const turns = turning(gearing)['>rawPositionInput'];
      return [own({ '>position': turns - Math.floor(turns), '>connected': true })];
    }
    case 'encoder': {
      const period = distancePerCount / (sign * velocity);
      const count = Math.round((sign * position) / distancePerCount + offset) | 0;
      return [own({ '>count': count, '>period': Math.abs(period) < STILL ? period : STILL })];
    }
    case 'gyro':
      return [own({ [`>angle_${axis}`]: angle + offset, [`>rate_${axis}`]: rate })];
    case 'pigeon2':
      return [own({ '>rawYawInput': angle + offset, '>supplyVoltage': volts })];
  }
}
