import { parseArgs } from 'node:util';

/**
 * @typedef {object} Command
 * @property {string} summary
 * @property {string} help
 * @property {number} mostOperands
 * @property {Record<string, { default: number, max: number }>} options Each takes a whole number from 0 to `max`.
 * @property {(operands: string[], options: Record<string, number>) => Promise<void>} run
 */

/** A fault that is told to the user in one line, without a stack trace. */
export class UserError extends Error {}

/**
 * @param {string} name
 * @param {Command} command
 * @param {string[]} words What follows the command's name.
 */
export function readArguments(name, command, words) {
  const known = Object.entries(command.options);
  const { tokens, positionals } = parseArgs({
    args: words,
    options: Object.fromEntries(known.map(([option]) => [option, { type: 'string' }])),
    // Its own refusals are written for programmers.
    strict: false,
    tokens: true,
  });
  const given = tokens.filter((token) => token.kind === 'option');
  const options = Object.fromEntries(known.map(([option, rule]) => [option, rule.default]));
  if (given.some(({ rawName }) => rawName === '--help' || rawName === '-h'))
    return { help: true, operands: [], options };

  const advice = `See "mangonel ${name} --help".`;
  for (const { name: option, rawName, value = '' } of given) {
    if (!Object.hasOwn(options, option)) throw new UserError(`${name} has no option ${rawName}. ${advice}`);
    const { max } = command.options[option];
    if (!/^\d+$/.test(value) || Number(value) > max) {
      throw new UserError(`${rawName} must be a whole number from 0 to ${max}, but is "${value}".`);
    }
    options[option] = Number(value);
  }
  const extra = positionals[command.mostOperands];
  if (extra !== undefined) throw new UserError(`${name} did not expect "${extra}". ${advice}`);
  return { help: false, operands: positionals, options };
}
