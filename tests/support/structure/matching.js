import assert from 'node:assert/strict';

/** Asserts that `actual` has all that `expected` has, with numbers within one part in 10⁹. */
export function assertMatches(actual, expected, path) {
  if (typeof expected === 'number' && Number.isFinite(expected)) {
    const near = Math.abs(actual - expected) <= 1e-9 * Math.max(1, Math.abs(expected));
    if (!near || typeof actual !== 'number') assert.fail(`${path} is ${actual}, not ${expected}`);
  } else if (typeof expected === 'object' && expected !== null) {
    if (Array.isArray(expected)) assertMatches(actual?.length, expected.length, `${path}.length`);
    for (const key of Object.keys(expected)) assertMatches(actual?.[key], expected[key], `${path}.${key}`);
  } else if (actual !== expected) {
    assert.fail(`${path} is ${actual}, not ${expected}`);
  }
}
