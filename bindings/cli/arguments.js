import { parseArgs } from 'node:util';

/**
 * @typedef {object} Option
 * @property {(value: string) => unknown} [read] Gives undefined for a bad value. An option without it is a switch.
 * @property {string} [allowed] Completes "must be".
 * @property {unknown} [default]
 * @property {boolean} [repeats] Its values are gathered in a list.
 */
/**
 * @typedef {object} Command
 * @property {string} summary
 * @property {string} help
 * @property {string[]} operands As the help shows them: one in [brackets] may be left out.
 * @property {Record<string, Option>} options
 * @property {(operands: string[], options: Record<string, any>) => Promise<boolean | void>} run False if a check fails.
 */

/** A fault that is told to the user in one line, without a stack trace. */
export class UserError extends Error {}
export class TooLargeError extends UserError {}

/** @type {Option} */
export const SWITCH = { default: false };
/** @type {Option} */
export const PATH = { read: (value) => value || undefined, allowed: "a file's path" };

/** @type {(max: number, fallback?: number) => Option} */
export const wholeNumber = (max, fallback) => ({
  read: (value) => (/^\d+$/.test(value) && Number(value) <= max ? Number(value) : undefined),
  allowed: `a whole number from 0 to ${max}`,
  default: fallback,
});

/** @type {(min: number, max: number) => Option} */
export const metres = (min, max) => ({
  read: (value) =>
    /^\d*\.?\d+$/.test(value) && Number(value) >= min && Number(value) <= max ? Number(value) : undefined,
  allowed: `metres, from ${min} to ${max}`,
});

/** @type {(choices: readonly string[]) => Option} */
export const choice = (choices) => ({
  read: (value) => choices.find((each) => each.toLowerCase() === value.toLowerCase()),
  allowed: `one of ${choices.join(', ')}`,
});

/** @type {(rule: Option, token: { rawName: string, value?: string, inlineValue?: boolean }) => unknown} */
function readOption({ read, allowed }, { rawName, value, inlineValue }) {
  if (!read && value === undefined) return true;
  if (!read) throw new UserError(`${rawName} takes no value.`);
  // The next option is not this one's value.
  const result = !inlineValue && value?.startsWith('--') ? undefined : read(value ?? '');
  if (result === undefined) throw new UserError(`${rawName} must be ${allowed}, but is "${value ?? ''}".`);
  return result;
}

/**
 * @param {string} name
 * @param {Command} command
 * @param {string[]} words What follows the command's name.
 */
export function readArguments(name, command, words) {
  const known = Object.entries(command.options);
  const { tokens, positionals } = parseArgs({
    args: words,
    options: Object.fromEntries(known.map(([option, { read }]) => [option, { type: read ? 'string' : 'boolean' }])),
    // Its own refusals are written for programmers.
    strict: false,
    tokens: true,
  });
  const given = tokens.filter((token) => token.kind === 'option');
  const options = Object.fromEntries(known.map(([option, rule]) => [option, rule.default]));
  if (given.some(({ rawName }) => rawName === '--help' || rawName === '-h'))
    return { help: true, operands: [], options };

  const advice = `See "mangonel ${name} --help".`;
  for (const token of given) {
    if (!Object.hasOwn(options, token.name)) throw new UserError(`${name} has no option ${token.rawName}. ${advice}`);
    const rule = command.options[token.name];
    const value = readOption(rule, token);
    options[token.name] = rule.repeats ? [options[token.name], value].flat() : value;
  }
  const extra = positionals[command.operands.length];
  if (extra !== undefined) throw new UserError(`${name} did not expect "${extra}". ${advice}`);
  const missing = command.operands[positionals.length];
  if (missing && !missing.startsWith('[')) throw new UserError(`${name} needs ${missing}. ${advice}`);
  return { help: false, operands: positionals, options };
}
