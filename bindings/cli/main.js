#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { MangonelError } from '../index.js';
import { readArguments, UserError } from './arguments.js';
import { ASSESS } from './assess.js';
import { AUTO } from './auto.js';
import { DEMO } from './demo.js';
import { DIFF } from './diff.js';
import { REPLAY } from './replay.js';
import { plain } from './report.js';
import { SIEGE } from './siege.js';

/** @type {Map<string, import('./arguments.js').Command>} */
const COMMANDS = new Map([
  ['siege', SIEGE],
  ['assess', ASSESS],
  ['auto', AUTO],
  ['replay', REPLAY],
  ['diff', DIFF],
  ['demo', DEMO],
]);

const HELP = `Usage: mangonel COMMAND [options]

Structural collapse and rigid-body physics, without a browser.

Commands:
${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(13)}${summary}`).join('\n')}

Options:
  -h, --help   show this, or after a command, that command's options
  --version    show the version

The exit status is 0 if all is well, 1 if a check fails, and 2 for a bad argument or file.`;

const version = () => JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;

/** @param {string[]} words */
async function main([name = '--help', ...words]) {
  if (name === '--help' || name === '-h') return console.log(HELP);
  if (name === '--version') return console.log(version());
  const command = COMMANDS.get(name);
  if (!command)
    throw new UserError(`There is no command "${name}". The commands are ${[...COMMANDS.keys()].join(', ')}.`);
  const { help, operands, options } = readArguments(name, command, words);
  if (help) return console.log(command.help);
  const passed = await command.run(operands, options);
  if (passed === false) process.exitCode = 1;
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  const isExpected = error instanceof UserError || error instanceof MangonelError;
  console.error(isExpected ? `mangonel: ${plain(error.message)}` : error);
  process.exitCode = 2;
}
