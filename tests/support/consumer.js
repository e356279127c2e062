// The package as a user gets it: packed, and installed in an empty folder with no scripts run.
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { outputOf } from './commands.js';
import { temporaryFolder } from './folders.js';
import { PROJECT } from './needs.js';

/** Without what `npm test` or a git hook sets, which would point commands back at the project. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|git_|node_test_)/i.test(name)),
);

export const npmInstall = (cwd, ...args) =>
  outputOf('npm', ['install', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', ...args], {
    cwd,
    env,
  });

/** Returns the tarball's path. */
export function pack(folder) {
  const args = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
  return join(folder, outputOf('npm', args, { cwd: PROJECT, env }).trim());
}

/**
 * A folder with the tarball installed. `context` is anything with an `after`. `files` is a folder to start from, and
 * `links` names packages to borrow from the project.
 */
export function consumer(context, { files, links = [] } = {}) {
  const folder = temporaryFolder(context);
  if (files) cpSync(join(PROJECT, files), folder, { recursive: true });
  if (!existsSync(join(folder, 'package.json'))) writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  npmInstall(folder, pack(temporaryFolder(context)));
  for (const name of links) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(PROJECT, 'node_modules', name), link, 'junction');
  }
  return folder;
}
