// The rules of a match are data, so that another season's can take their place.
import { checkBox, checkList } from '../../robot/plans.js';
import { checkChoice, checkNumber, checkObject, checkOptions, invalid } from '../../runtime/checks.js';
import { checkString } from '../values.js';

/** @typedef {'red' | 'blue'} Alliance */
/** @typedef {'autonomous' | 'teleop'} Stage A part of a match in which robots are enabled. */
/**
 * @typedef {object} Period
 * @property {string} name
 * @property {number} seconds
 * @property {Stage | 'disabled'} mode
 * @property {'leader' | 'trailer'} [inactive] Whose goals are worth nothing. The leader is the alliance whose goals
 *   scored more before teleop began, and a tie is drawn by lot.
 */
/**
 * @typedef {object} ClimbLevel It is earned by a robot that is off the floor, in its own zone, as a stage ends.
 * @property {Stage} mode
 * @property {number} points A robot gets those of the best level that it reaches.
 * @property {number} [above] The height that all of its bumpers must be above.
 * @property {number} [maxRobots] How many robots of an alliance can earn it.
 */
/**
 * @typedef {object} Rules
 * @property {readonly Period[]} periods In order.
 * @property {Record<string, Partial<Record<Stage, number>>>} [points] For each piece, by the `kind` of its goal.
 * @property {number} [grace] Seconds for which a goal still counts after it has become inactive.
 * @property {{ zones: Record<Alliance, import('../field.js').Box>, levels: readonly ClimbLevel[] }} [climbing]
 * @property {(state: { world: import('../../rigid/world.js').SimWorld, alliance: Alliance, mode: Stage }) => number} [bonus]
 *   Any other points that an alliance would earn if the stage ended now.
 */

export const ALLIANCES = /** @type {const} */ (['red', 'blue']);
export const STAGES = /** @type {const} */ (['autonomous', 'teleop']);
const LONGEST_PERIOD = 3600;
const MOST_ITEMS = 100;
const POINTS = { min: 0, max: 1e6 };

/** @type {(name: string, period: Period) => Period} */
function checkPeriod(name, period) {
  const { inactive } = checkOptions(name, checkObject(name, period), ['name', 'seconds', 'mode', 'inactive']);
  return {
    name: checkString(`${name}.name`, period.name),
    seconds: checkNumber(`${name}.seconds`, period.seconds, { above: 0, max: LONGEST_PERIOD }),
    mode: checkChoice(`${name}.mode`, period.mode, [...STAGES, 'disabled']),
    inactive: inactive === undefined ? undefined : checkChoice(`${name}.inactive`, inactive, ['leader', 'trailer']),
  };
}

/** @type {(name: string, level: ClimbLevel) => Required<ClimbLevel>} */
function checkLevel(name, level) {
  const known = ['mode', 'points', 'above', 'maxRobots'];
  const { above = 0, maxRobots = Infinity } = checkOptions(name, checkObject(name, level), known);
  return {
    mode: checkChoice(`${name}.mode`, level.mode, STAGES),
    points: checkNumber(`${name}.points`, level.points, POINTS),
    above: checkNumber(`${name}.above`, above, { min: 0 }),
    maxRobots: checkNumber(`${name}.maxRobots`, maxRobots, { min: 0, max: Infinity }),
  };
}

/** @param {NonNullable<Rules['climbing']>} climbing */
function checkClimbing(climbing) {
  const { zones, levels } = checkOptions('rules.climbing', climbing, ['zones', 'levels']);
  const [red, blue] = ALLIANCES.map((alliance) => checkBox(`rules.climbing.zones.${alliance}`, zones?.[alliance]));
  const checked = Array.from(checkList('rules.climbing.levels', levels, MOST_ITEMS), (level, i) =>
    checkLevel(`rules.climbing.levels[${i}]`, level),
  );
  return { zones: { red, blue }, levels: checked.sort((a, b) => b.points - a.points) };
}

/** @type {(name: string, worth: Partial<Record<Stage, number>>) => Record<Stage, number>} */
function checkWorth(name, worth) {
  const { autonomous = 0, teleop = 0 } = checkOptions(name, worth, STAGES);
  return {
    autonomous: checkNumber(`${name}.autonomous`, autonomous, POINTS),
    teleop: checkNumber(`${name}.teleop`, teleop, POINTS),
  };
}

/** @param {Rules | undefined} rules */
export function checkRules(rules) {
  const known = ['periods', 'points', 'grace', 'climbing', 'bonus'];
  const {
    periods,
    points = {},
    grace = 0,
    climbing,
    bonus,
  } = checkOptions('rules', checkObject('rules', rules), known);
  if (bonus !== undefined && typeof bonus !== 'function') throw invalid('rules.bonus', bonus, 'a function');
  const kinds = Object.entries(checkObject('rules.points', points));
  return {
    periods: Array.from(checkList('rules.periods', periods, MOST_ITEMS), (each, i) =>
      checkPeriod(`rules.periods[${i}]`, each),
    ),
    points: new Map(kinds.map(([kind, worth]) => [kind, checkWorth(`rules.points.${kind}`, worth)])),
    grace: checkNumber('rules.grace', grace, { min: 0, max: LONGEST_PERIOD }),
    climbing: climbing === undefined ? undefined : checkClimbing(climbing),
    bonus,
  };
}
