// Each measurement runs in a fresh process, so that none inherits another's compiled code or memory.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from './timing.js';

/** @typedef {Record<string, number | string>} Figures */

const CHILD = fileURLToPath(new URL('child.js', import.meta.url));
const TIME_LIMIT_MS = 900_000;

/**
 * Calls a module's export in a new process. If it fails, the only figure is `failed`, which says why.
 * @param {URL} module
 * @param {string} name
 * @param {...unknown} args JSON values.
 * @returns {Figures}
 */
export function isolated(module, name, ...args) {
  const child = spawnSync(process.execPath, ['--expose-gc', CHILD, module.href, name, JSON.stringify(args)], {
    encoding: 'utf8',
    timeout: TIME_LIMIT_MS,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (child.status === 0) return JSON.parse(child.output[3] ?? '');
  process.exitCode = 1;
  process.stderr.write(child.stderr);
  return { failed: child.error?.message ?? child.signal ?? `exit status ${child.status}` };
}

/**
 * Measures each subject once a round, so that a change in the machine's load falls on all alike.
 * @template {string} Subject
 * @param {readonly Subject[]} subjects
 * @param {number} rounds
 * @param {(subject: Subject) => Figures} measure
 * @returns {Record<Subject, Figures>} The median of each figure.
 */
export function interleaved(subjects, rounds, measure) {
  const results = Array.from({ length: rounds }, () => subjects.map(measure));
  const entries = subjects.map((subject, i) => [subject, medians(results.map((round) => round[i]))]);
  return Object.fromEntries(entries);
}

/** @param {Figures[]} runs */
function medians(runs) {
  const medianOf = (/** @type {string} */ key) =>
    typeof runs[0][key] === 'number' ? median(runs.map((run) => Number(run[key]))) : runs[0][key];
  const failure = runs.find((run) => 'failed' in run);
  return failure ?? Object.fromEntries(Object.keys(runs[0]).map((key) => [key, medianOf(key)]));
}
