import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './folders.js';
import { PROJECT } from './needs.js';

export const MANGONEL = join(PROJECT, 'bindings/cli/main.js');

export const run = (program, args, options) => spawnSync(program, args, { encoding: 'utf8', ...options });

/** What a program prints, if it succeeds. */
export function outputOf(program, args, options) {
  const { status, stdout, stderr, error } = run(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(' ')}: ${error ?? stdout + stderr}`);
  return stdout;
}

export const mangonel = (...args) => outputOf(process.execPath, [MANGONEL, ...args]);

/** One line of the report of `mangonel siege`, without its label. */
export const reported = (report, label) => report.match(new RegExp(`^${label} +(.*)$`, 'm'))[1];

export const numberIn = (text) => Number.parseInt(text.replaceAll(',', ''), 10);

export function fileOf(context, name, content) {
  const path = join(temporaryFolder(context), name);
  writeFileSync(path, content);
  return path;
}

export function assertRefused(args, message) {
  const { status, stdout, stderr } = run(process.execPath, [MANGONEL, ...args]);
  assert.deepEqual([status, stdout], [2, '']);
  assert.match(stderr, /^mangonel: [^\n]+\n$/);
  assert.match(stderr, message);
}

export function statusAndOutput(...args) {
  const { status, stdout } = run(process.execPath, [MANGONEL, ...args]);
  return [status, stdout];
}
