#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { MangonelError } from '../index.js';
import { readArguments, UserError } from './arguments.js';
import { DEMO } from './demo.js';
import { SIEGE } from './siege.js';

/** @type {Map<string, import('./arguments.js').Command>} */
const COMMANDS = new Map([
  ['siege', SIEGE],
  ['demo', DEMO],
]);

const HELP = `Usage: mangonel COMMAND [options]

Structural collapse and rigid-body physics, without a browser.

Commands:
${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(13)}${summary}`).join('\n')}

Options:
  -h, --help   show this, or after a command, that command's options
  --version    show the version`;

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
  await command.run(operands, options);
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof UserError || error instanceof MangonelError)) throw error;
  // A file's name can hold control characters, which a terminal would obey.
  console.error(`mangonel: ${error.message.replace(/\p{Cc}/gu, '?')}`);
  process.exitCode = 1;
}
