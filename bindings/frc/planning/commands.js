// The trees of commands in PathPlanner's autos, and on the markers of its paths and of Choreo's.
import { checkList } from '../../robot/plans.js';
import { checkBoolean, checkChoice, checkNumber, checkObject, invalid } from '../../runtime/checks.js';
import { MangonelError } from '../../runtime/errors.js';
import { readJsonFile } from '../json-file.js';
import { checkString } from '../values.js';

/**
 * A `parallel` group ends with all of its commands, a `race` with any, and a `deadline` with its first.
 * @typedef {{ type: 'path' | 'named', name: string } | { type: 'wait', seconds: number }
 *   | { type: 'sequential' | 'parallel' | 'race' | 'deadline', commands: readonly AutoCommand[] }} AutoCommand
 */
/**
 * @typedef {object} Auto
 * @property {AutoCommand} command
 * @property {boolean} resetsOdometry
 * @property {boolean} usesChoreo Its paths are Choreo's.
 */

const TYPES = /** @type {const} */ (['path', 'named', 'wait', 'sequential', 'parallel', 'race', 'deadline']);
const DEEPEST = 32;
const MOST_COMMANDS = 1000;
const YEARS = [2025, 2026];

/**
 * The names of a command's paths, or of its named commands, in order.
 * @type {(command: AutoCommand, type: 'path' | 'named') => string[]}
 */
export const namesIn = (command, type) =>
  'commands' in command
    ? command.commands.flatMap((each) => namesIn(each, type))
    : command.type === type
      ? [command.name]
      : [];

/** @type {(name: string, json: any, depth?: number) => AutoCommand} */
function commandOf(name, json, depth = 0) {
  const type = checkChoice(`${name}.type`, checkObject(name, json).type, TYPES);
  const data = checkObject(`${name}.data`, json.data);
  if (type === 'path') return { type, name: checkString(`${name}.data.pathName`, data.pathName) };
  // The editors write null until a name is picked.
  if (type === 'named') return { type, name: checkString(`${name}.data.name`, data.name ?? '') };
  if (type === 'wait') {
    // Choreo writes an expression beside its value.
    const seconds = data.waitTime?.val ?? data.waitTime;
    return { type, seconds: checkNumber(`${name}.data.waitTime`, seconds, { min: 0 }) };
  }
  if (depth === DEEPEST) throw invalid('The depth of its groups', depth + 1, `at most ${DEEPEST}`);
  const commands = checkList(`${name}.data.commands`, data.commands, MOST_COMMANDS, 0).map((each, i) =>
    commandOf(`${name}.data.commands[${i}]`, each, depth + 1),
  );
  const drivers = commands.filter((each) => namesIn(each, 'path').length > 0).length;
  if (type !== 'sequential' && drivers > 1) throw invalid(`The number of paths at once in ${name}`, drivers, '1');
  return { type, commands };
}

/** @type {(command: AutoCommand) => boolean} */
const isEmpty = (command) => 'commands' in command && command.commands.every(isEmpty);

/** @type {(name: string, json: unknown) => { command?: AutoCommand }} */
export function markerCommand(name, json) {
  if (json === null || json === undefined) return {};
  const command = commandOf(name, json);
  const [path] = namesIn(command, 'path');
  if (path !== undefined) throw invalid(`A path in ${name}`, path, 'left out, since a marker cannot drive');
  return isEmpty(command) ? {} : { command };
}

/** @param {unknown} version Of a .path or an .auto. */
export function checkVersion(version) {
  const year = typeof version === 'string' || typeof version === 'number' ? Number.parseInt(`${version}`, 10) : NaN;
  if (Number.isNaN(year)) throw invalid('version', version, 'a year, such as "2025.0"');
  if (YEARS.includes(year)) return;
  const advice = year < YEARS[0] ? 'Open it in PathPlanner 2025 or later' : 'Update Mangonel';
  const message = `This file is of PathPlanner's version ${year}, and only ${YEARS.join(' and ')} can be read. ${advice}.`;
  throw new MangonelError('UNSUPPORTED_FORMAT', message);
}

/**
 * Reads PathPlanner's .auto file. It only names its paths: `DeployFolder` finds and reads them too.
 * @param {import('../json-file.js').JsonContent} file
 * @returns {Auto}
 */
export function readAuto(file) {
  return readJsonFile(file, 'auto', ({ version, command, resetOdom, choreoAuto }) => {
    checkVersion(version);
    return {
      command: commandOf('command', command),
      resetsOdometry: checkBoolean('resetOdom', resetOdom ?? true),
      usesChoreo: checkBoolean('choreoAuto', choreoAuto ?? false),
    };
  });
}
