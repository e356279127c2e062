// Runs the reference tool, unless it has already seen these bindings.
/** @import { Entry } from '../reference/write.js' */
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PROJECT, readText } from './project.js';

const TOOL = 'scripts/reference';
const CACHE = join(PROJECT, TOOL, 'node_modules/.cache');

function hashOfInputs() {
  const bindings = readdirSync(join(PROJECT, 'bindings'), { recursive: true, encoding: 'utf8' });
  const paths = [
    'package.json',
    ...['describe.js', 'typedefs.js', 'write.js', 'tsconfig.json'].map((name) => `${TOOL}/${name}`),
    ...bindings.filter((name) => /\.[jt]s$/.test(name)).map((name) => `bindings/${name}`),
  ];
  return paths
    .sort()
    .reduce((hash, path) => hash.update(readText(path)), createHash('sha256'))
    .digest('hex');
}

/** @returns {Promise<Entry[]>} */
export async function readReference() {
  const file = join(CACHE, `${hashOfInputs()}.json`);
  if (!existsSync(file)) {
    mkdirSync(CACHE, { recursive: true });
    // Another build may be reading the cache.
    const draft = `${file}.${process.pid}`;
    await promisify(execFile)(process.execPath, [join(PROJECT, TOOL, 'write.js'), draft]);
    renameSync(draft, file);
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}
