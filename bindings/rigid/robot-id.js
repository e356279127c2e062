import { invalid } from '../runtime/checks.js';

/** @typedef {Readonly<{ name: string, alliance: 'red' | 'blue', station: 1 | 2 | 3 }>} RobotStation */

/** @type {(alliance: 'red' | 'blue', station: 1 | 2 | 3) => RobotStation} */
const at = (alliance, station) => Object.freeze({ name: `${alliance.toUpperCase()}_${station}`, alliance, station });

/** The six driver stations of a match. */
export const RobotId = Object.freeze({
  RED_1: at('red', 1),
  RED_2: at('red', 2),
  RED_3: at('red', 3),
  BLUE_1: at('blue', 1),
  BLUE_2: at('blue', 2),
  BLUE_3: at('blue', 3),
});

/**
 * @param {unknown} value One of `RobotId`, or its name.
 * @returns {RobotStation}
 */
export function checkRobotId(value) {
  const id = Object.values(RobotId).find((each) => each === value || each.name === value);
  if (id) return id;
  throw invalid('robotId', value, 'one of RobotId.RED_1 to RobotId.BLUE_3');
}
