/** Long enough for the compilers to have optimised a step. */
export const WARM_UP_MS = 600;

/**
 * Milliseconds spent in `action`: the lesser of wall and CPU time, which discounts a busy machine.
 * @param {() => unknown} action
 */
export function timed(action) {
  const cpu = process.cpuUsage();
  const start = performance.now();
  action();
  const wall = performance.now() - start;
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(wall, (user + system) / 1000);
}

/** @type {(values: number[], fraction: number) => number} */
export const quantile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(fraction * values.length))];

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[]} times Of each step, in milliseconds. */
export const summarize = (times) => ({ meanMs: mean(times), p99Ms: quantile(times, 0.99) });
