// Builds and runs dense.c, natively.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('dense.c', import.meta.url));
const PROGRAM = fileURLToPath(new URL('../../build/bench/dense', import.meta.url));

export function buildBaseline() {
  mkdirSync(dirname(PROGRAM), { recursive: true });
  execFileSync(process.env.CC ?? 'cc', ['-std=c17', '-O2', SOURCE, '-o', PROGRAM], { stdio: 'inherit' });
}

/** @param {import('./scenes.js').Scene} scene */
export function solveDensely({ ground, blocks, config }) {
  const parts = [Int32Array.of(ground.length / 3, blocks.length / 3), ground, blocks];
  const input = Buffer.concat(parts.map((part) => new Uint8Array(part.buffer)));
  const output = execFileSync(PROGRAM, [String(config.momentMultiplier ?? 1)], { input, encoding: 'utf8' });
  const [ms, meanLoad] = output.split(' ').map(Number);
  return { ms, meanLoad };
}
