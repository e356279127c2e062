// What a team's named commands do to a simulated robot, as a robot file writes it.
import { checkList } from '../../robot/plans.js';
import { checkBoolean, checkChoice, checkNumber, checkObject, checkOptions } from '../../runtime/checks.js';
import { MangonelError } from '../../runtime/errors.js';

/**
 * @typedef {object} ActionStep All that it names starts at once, and it ends when all of that is done.
 * @property {'start' | 'stop' | 'release'} [intake]
 * @property {number | 'aim'} [flywheel] The speed of a shot, in m/s, or that which reaches the alliance's goal.
 * @property {number | 'all'} [shoot] How many pieces. Unless `flywheel` is a number, the robot aims.
 * @property {number} [arm] A position, as for each of the next four.
 * @property {number} [elevator]
 * @property {number} [turret]
 * @property {number} [hood]
 * @property {number} [climber]
 * @property {number} [feed] How many pieces the alliance's outpost lets go.
 * @property {number} [wait] The least seconds that it takes.
 * @property {number} [timeout] The most seconds that it takes.
 * @property {boolean} [hold] It goes on until it is interrupted, and then stops the intake and flywheel that it ran.
 */
/**
 * @callback ActionFunction It is called before each tick, for as long as it returns false.
 * @param {import('../../robot/robot.js').Robot} robot
 * @param {number} seconds Since the command began.
 * @returns {unknown}
 */
/** @typedef {ActionStep | readonly ActionStep[] | ActionFunction} Action The steps of a list run in turn. */
/** @typedef {Record<string, Action>} Actions By name. A name that ends in `*` stands for any that begins so. */

export const MECHANISMS = /** @type {const} */ (['arm', 'elevator', 'turret', 'hood', 'climber']);
const MOST_STEPS = 100;
const SECONDS = { min: 0, max: 3600 };
const PIECES = { min: 0, max: 1000, integer: true };

/** @typedef {{ needs?: string, check: (name: string, value: unknown) => unknown }} Rule */

/** @type {(word: string, range: import('../../runtime/checks.js').Range) => Rule['check']} */
const wordOr = (word, range) => (name, value) =>
  value === word || checkNumber(`${name}, unless it is "${word}",`, value, range);

/** @type {Record<string, Rule>} */
const RULES = {
  intake: { needs: 'intake', check: (name, value) => checkChoice(name, value, ['start', 'stop', 'release']) },
  flywheel: { needs: 'shooter', check: wordOr('aim', { min: 0, max: 100 }) },
  shoot: { needs: 'shooter', check: wordOr('all', PIECES) },
  ...Object.fromEntries(
    MECHANISMS.map((needs) => [
      needs,
      /** @type {Rule} */ ({ needs, check: (name, value) => checkNumber(name, value, { min: -100, max: 100 }) }),
    ]),
  ),
  feed: { check: (name, value) => checkNumber(name, value, PIECES) },
  wait: { check: (name, value) => checkNumber(name, value, SECONDS) },
  timeout: { check: (name, value) => checkNumber(name, value, SECONDS) },
  hold: { check: checkBoolean },
};

/** @type {(name: string, step: ActionStep, parts: object) => void} */
function checkStep(name, step, parts) {
  for (const [key, value] of Object.entries(checkOptions(name, checkObject(name, step), Object.keys(RULES)))) {
    if (value === undefined) continue;
    const { needs, check } = RULES[key];
    check(`${name}.${key}`, value);
    if (needs && !Reflect.get(parts, needs)) {
      const message = `${name}.${key} needs a part that the robot lacks: add "${needs}": {} to its design.`;
      throw new MangonelError('INVALID_ARGUMENT', message);
    }
  }
}

/**
 * @param {Actions} actions
 * @param {object} parts A robot, or its description.
 */
export function checkActions(actions, parts) {
  for (const [key, action] of Object.entries(checkObject('actions', actions))) {
    const name = `actions[${JSON.stringify(key)}]`;
    if (Array.isArray(action))
      for (const [i, step] of checkList(name, action, MOST_STEPS, 0).entries()) checkStep(`${name}[${i}]`, step, parts);
    else if (typeof action !== 'function') checkStep(name, /** @type {ActionStep} */ (action), parts);
  }
  return actions;
}

/**
 * A name's own action, or else that of the longest pattern that fits it.
 * @type {(actions: Actions, name: string) => Action | undefined}
 */
export function actionFor(actions, name) {
  if (Object.hasOwn(actions, name)) return actions[name];
  const fitting = Object.keys(actions).filter((key) => key.endsWith('*') && name.startsWith(key.slice(0, -1)));
  return fitting.length > 0 ? actions[fitting.sort((a, b) => b.length - a.length)[0]] : undefined;
}
