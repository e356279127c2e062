// Usage: install.js [FOLDER]. Installs a folder's locked npm dependencies, unless they are there already.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2] ?? '.';
const lock = readFileSync(join(folder, 'package-lock.json'), 'utf8');
const installedLock = join(folder, 'node_modules', '.installed-lock');

if (!existsSync(installedLock) || readFileSync(installedLock, 'utf8') !== lock) {
  console.error('Installing dependencies with npm ci');
  // Through a shell, because on Windows npm is a batch file.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: folder,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(1);
  writeFileSync(installedLock, lock);
}
