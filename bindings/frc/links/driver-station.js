// What a driver station tells a robot program, and a gamepad as WPILib numbers it.
import { checkList } from '../../robot/plans.js';
import { checkBoolean, checkChoice, checkNumber, checkObject, checkOptions } from '../../runtime/checks.js';
import { checkString } from '../values.js';

/**
 * @typedef {object} DriverStation
 * @property {'disabled' | 'autonomous' | 'teleop' | 'test'} mode
 * @property {boolean} estop While it is set, the robot is disabled in any mode.
 * @property {boolean} fms Whether the program is told that it is in a real match.
 * @property {'RED_1' | 'RED_2' | 'RED_3' | 'BLUE_1' | 'BLUE_2' | 'BLUE_3'} station The name of a `RobotId`.
 * @property {number} matchTime Seconds left in this period, or -1.
 * @property {string} gameData
 */
/**
 * @typedef {object} Joystick
 * @property {readonly number[]} axes Each from -1 to 1.
 * @property {readonly boolean[]} buttons The first is WPILib's button 1.
 * @property {readonly number[]} povs Degrees clockwise from up, or -1 for none.
 */

/** @type {Readonly<DriverStation>} */
export const AT_REST = { mode: 'disabled', estop: false, fms: false, station: 'BLUE_1', matchTime: -1, gameData: '' };
export const JOYSTICK_PORT = { min: 0, max: 5, integer: true };
const STATIONS = /** @type {const} */ (['RED_1', 'RED_2', 'RED_3', 'BLUE_1', 'BLUE_2', 'BLUE_3']);
/** A standard gamepad's A, B, X, Y, bumpers, Back, Start and sticks. */
const XBOX_BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, 10, 11];
/** By how far the pad is pressed down, and then right, each from -1 to 1. */
const POV_ANGLES = [
  [315, 0, 45],
  [270, -1, 90],
  [225, 180, 135],
];

/** @param {DriverStation} state */
export const isEnabled = ({ mode, estop }) => mode !== 'disabled' && !estop;

/** @type {(state: DriverStation, changes: Partial<DriverStation>) => DriverStation} */
export function changeStation(state, changes) {
  const given = checkOptions('setDriverStation', changes, Object.keys(AT_REST));
  const { mode = state.mode, estop = state.estop, fms = state.fms, station = state.station } = given;
  const { matchTime = state.matchTime, gameData = state.gameData } = given;
  return {
    mode: checkChoice('mode', mode, ['disabled', 'autonomous', 'teleop', 'test']),
    estop: checkBoolean('estop', estop),
    fms: checkBoolean('fms', fms),
    station: checkChoice('station', station, STATIONS),
    matchTime: checkNumber('matchTime', matchTime, { min: -1, max: 1e6 }),
    gameData: checkString('gameData', gameData),
  };
}

/**
 * The program sees none of it, nor of its joysticks, until `>new_data`.
 * @param {DriverStation} state
 */
export const stationInputs = (state) => ({
  '>ds': true,
  '>enabled': isEnabled(state),
  '>autonomous': state.mode === 'autonomous',
  '>test': state.mode === 'test',
  '>estop': state.estop,
  '>fms': state.fms,
  '>station': state.station.replace('_', '').toLowerCase(),
  '>match_time': state.matchTime,
  '>game_data': state.gameData,
  '>new_data': true,
});

/** @type {(joystick: Partial<Joystick>) => Joystick} */
export function checkJoystick(joystick) {
  const { axes = [], buttons = [], povs = [] } = checkOptions('setJoystick', joystick, ['axes', 'buttons', 'povs']);
  /** @type {<T>(name: string, list: unknown, most: number, check: (name: string, item: unknown) => T) => T[]} */
  const each = (name, list, most, check) =>
    Array.from(checkList(name, list, most, 0), (item, i) => check(`${name}[${i}]`, item));
  return {
    axes: each('axes', axes, 12, (name, axis) => checkNumber(name, axis, { min: -1, max: 1 })),
    buttons: each('buttons', buttons, 32, checkBoolean),
    povs: each('povs', povs, 12, (name, angle) => checkNumber(name, angle, { min: -1, max: 359, integer: true })),
  };
}

/** @type {(joystick: Joystick) => Joystick} */
export const released = ({ axes, buttons, povs }) => ({
  axes: axes.map(() => 0),
  buttons: buttons.map(() => false),
  povs: povs.map(() => -1),
});

/**
 * A browser's standard gamepad, numbered as WPILib's XboxController is, for `HalSimLink.setJoystick`.
 * @param {{ axes: readonly number[], buttons: readonly { pressed: boolean, value?: number }[] }} gamepad
 * @returns {Joystick}
 */
export function joystickOf(gamepad) {
  checkObject('gamepad', gamepad);
  const [axes, buttons] = [
    checkList('gamepad.axes', gamepad.axes, 256, 0),
    checkList('gamepad.buttons', gamepad.buttons, 256, 0),
  ];
  /** @type {(name: string, value: unknown) => number} */
  const within = (name, value = 0) => Math.max(-1, Math.min(1, checkNumber(`gamepad.${name}`, value)));
  const pressed = Array.from(buttons, (button, i) => checkBoolean(`gamepad.buttons[${i}].pressed`, button?.pressed));
  const [leftX, leftY, rightX, rightY] = [0, 1, 2, 3].map((i) => within(`axes[${i}]`, axes[i]));
  const triggers = [6, 7].map((i) => within(`buttons[${i}].value`, buttons[i]?.value ?? Number(pressed[i] ?? 0)));
  const [up, down, left, right] = [12, 13, 14, 15].map((i) => Number(pressed[i] ?? 0));
  return {
    axes: [leftX, leftY, ...triggers, rightX, rightY],
    buttons: XBOX_BUTTONS.map((i) => pressed[i] ?? false),
    povs: [POV_ANGLES[1 + down - up][1 + right - left]],
  };
}
