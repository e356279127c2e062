// Usage: wasm-stamp.js check | write | clear. The stamp is a hash of the modules and all that they are built from.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const MODULES = ['bindings/mangonel.wasm', 'bindings/mangonel-threads.wasm'];
const STAMP = 'bindings/mangonel.wasm.sha256';
const PACKING = ['number-locals', 'rank-functions', 'shorten-operands', 'wasm-code'].map(
  (name) => `scripts/packing/${name}.js`,
);
const RECIPES = ['scripts/wasm.mk', 'scripts/c-flags.mk', ...PACKING];

function currentStamp() {
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[ch]$/.test(name))
    .map((name) => `src/${name.replaceAll('\\', '/')}`);
  const hash = createHash('sha256');
  for (const path of [...MODULES, ...RECIPES, ...sources.sort()]) {
    hash.update(`${path}\0`).update(readFileSync(path));
  }
  return `${hash.digest('hex')}\n`;
}

const isFresh = () => [...MODULES, STAMP].every(existsSync) && readFileSync(STAMP, 'utf8') === currentStamp();

const action = process.argv[2];
if (action === 'write') writeFileSync(STAMP, currentStamp());
else if (action === 'clear') rmSync(STAMP, { force: true });
else process.exitCode = isFresh() ? 0 : 1;
