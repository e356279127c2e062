import assert from 'node:assert/strict';
import { CuboidCollider } from 'mangonel/react';
import { createElement as h } from 'react';

export const box = (sides = [1, 1, 1], props = {}) => h('mesh', props, h('boxGeometry', { args: sides }));

/** Its top is at y = 0. */
export const floor = (props) => h(CuboidCollider, { args: [50, 1, 50], position: [0, -1, 0], ...props });

const listOf = (value) =>
  typeof value === 'number' ? [value] : Array.isArray(value) ? value : [value.x, value.y, value.z];

export function assertNear(actual, expected, tolerance = 1e-5) {
  const [got, wanted] = [listOf(actual), listOf(expected)];
  const isNear = got.length === wanted.length && got.every((each, i) => Math.abs(each - wanted[i]) <= tolerance);
  assert.ok(isNear, `${got} is not within ${tolerance} of ${wanted}`);
}
