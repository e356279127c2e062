// PathPlanner's .path file: curves and limits, with no times. Angles become radians here.
import { checkList } from '../../robot/plans.js';
import { checkBoolean, checkNumber, checkObject } from '../../runtime/checks.js';
import { checkString } from '../values.js';
import { checkVersion, markerCommand } from './commands.js';
import { DEGREE } from './plane.js';

/** @import { Point } from './plane.js' */
/** @typedef {ReturnType<typeof pathOf>} Path A place on one is the number of a curve, plus that curve's parameter. */
/** @typedef {ReturnType<typeof limitsOf>} Limits */

const MOST_ITEMS = 500;
const COORDINATE = { min: -1000, max: 1000 };
const DEGREES = { min: -1e6, max: 1e6 };

/** @type {(name: string, json: any) => Point} */
const pointOf = (name, json) => ({
  x: checkNumber(`${name}.x`, checkObject(name, json).x, COORDINATE),
  y: checkNumber(`${name}.y`, json.y, COORDINATE),
});

/** @type {(name: string, degrees: unknown) => number} */
const radiansOf = (name, degrees) => DEGREE * checkNumber(name, degrees, DEGREES);

/**
 * @param {string} name
 * @param {any} json
 */
function limitsOf(name, json) {
  const isUnlimited = checkBoolean(`${name}.unlimited`, checkObject(name, json).unlimited ?? false);
  /** @type {(key: string, range: { min: number }) => number} */
  const limit = (key, range) => (isUnlimited ? Infinity : checkNumber(`${name}.${key}`, json[key], range));
  return {
    speed: limit('maxVelocity', { min: 0.001 }),
    acceleration: limit('maxAcceleration', { min: 0.001 }),
    turnRate: DEGREE * limit('maxAngularVelocity', { min: 0 }),
    turnAcceleration: DEGREE * limit('maxAngularAcceleration', { min: 0 }),
    voltage: checkNumber(`${name}.nominalVoltage`, json.nominalVoltage ?? 12, { min: 1, max: 100 }),
  };
}

/** @type {(name: string, json: any) => { speed: number, heading: number }} */
const stateOf = (name, json) => ({
  speed: checkNumber(`${name}.velocity`, checkObject(name, json).velocity, { min: 0, max: 100 }),
  heading: radiansOf(`${name}.rotation`, json.rotation),
});

/** @type {(name: string, json: any) => { from: number, to: number }} */
const zoneOf = (name, json) => ({
  from: checkNumber(`${name}.minWaypointRelativePos`, json.minWaypointRelativePos),
  to: checkNumber(`${name}.maxWaypointRelativePos`, json.maxWaypointRelativePos),
});

/** @type {(name: string, json: any) => { name: string, from: number, to?: number, command?: import('./commands.js').AutoCommand }} */
function markerOf(name, json) {
  const end = json.endWaypointRelativePos ?? -1;
  return {
    name: checkString(`${name}.name`, json.name ?? ''),
    from: checkNumber(`${name}.waypointRelativePos`, json.waypointRelativePos),
    to: checkNumber(`${name}.endWaypointRelativePos`, end) < 0 ? undefined : end,
    ...markerCommand(`${name}.command`, json.command),
  };
}

/** @param {any} json */
export function pathOf(json) {
  checkVersion(json.version);
  /** @type {<T>(key: string, read: (name: string, item: any) => T) => T[]} */
  const each = (key, read) =>
    checkList(key, json[key] ?? [], MOST_ITEMS, 0).map((item, i) =>
      read(`${key}[${i}]`, checkObject(`${key}[${i}]`, item)),
    );
  const waypoints = checkList('waypoints', json.waypoints, MOST_ITEMS, 2);
  /** @type {(i: number, key: string) => Point} */
  const handle = (i, key) => pointOf(`waypoints[${i}].${key}`, waypoints[i]?.[key]);
  return {
    /** Each is the four points of a cubic Bézier. */
    curves: waypoints
      .slice(1)
      .map((_, i) => [
        handle(i, 'anchor'),
        handle(i, 'nextControl'),
        handle(i + 1, 'prevControl'),
        handle(i + 1, 'anchor'),
      ]),
    limits: limitsOf('globalConstraints', json.globalConstraints),
    zones: each('constraintZones', (name, zone) => ({
      ...zoneOf(name, zone),
      limits: limitsOf(`${name}.constraints`, zone.constraints),
    })),
    headings: each('rotationTargets', (name, target) => ({
      place: checkNumber(`${name}.waypointRelativePos`, target.waypointRelativePos),
      heading: radiansOf(`${name}.rotationDegrees`, target.rotationDegrees),
    })),
    facings: each('pointTowardsZones', (name, zone) => ({
      ...zoneOf(name, zone),
      point: pointOf(`${name}.fieldPosition`, zone.fieldPosition),
      turn: radiansOf(`${name}.rotationOffset`, zone.rotationOffset ?? 0),
    })),
    markers: each('eventMarkers', markerOf),
    start: stateOf('idealStartingState', json.idealStartingState ?? { velocity: 0, rotation: 0 }),
    end: stateOf('goalEndState', json.goalEndState),
    reversed: checkBoolean('reversed', json.reversed ?? false),
  };
}
