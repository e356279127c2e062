// Reading a whole world at once, to draw it.
import { LIST } from '../runtime/abi.js';
import { checkBoolean, checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { heap } from '../runtime/wasm.js';

/** @import { Registry } from './registry.js' */
/** @typedef {{ colliders?: boolean, contacts?: boolean, joints?: boolean }} DebugOptions All are drawn by default. */

const POSE_LENGTH = 7;
/** An mg_line is six floats and a colour. */
const LINE_WORDS = 7;
const DEBUG_PARTS = /** @type {const} */ (['colliders', 'contacts', 'joints']);

/**
 * @param {Registry} registry
 * @param {Float32Array} target
 * @param {number} alpha
 */
export function readPoses(registry, target, alpha) {
  checkNumber('alpha', alpha, { min: 0, max: 1 });
  // By its tag, since an array from another realm is no instance of this one's class.
  if (target?.[Symbol.toStringTag] !== 'Float32Array') throw invalid('The poses', target, 'a Float32Array');
  const { items, count } = LIST.read(registry.native.query('mg_world_get_poses', alpha));
  if (target.length < count) {
    throw invalid("The poses' length", target.length, `at least ${count}, which is ${POSE_LENGTH} for each body`);
  }
  target.set(new Float32Array(heap.bytes.buffer, items, count));
  return count / POSE_LENGTH;
}

/**
 * @param {Registry} registry
 * @param {DebugOptions} [options]
 */
export function debugLines(registry, options) {
  const given = checkOptions('debugLines', options, DEBUG_PARTS);
  const flags = DEBUG_PARTS.reduce((sum, part, i) => sum + (checkBoolean(part, given[part] ?? true) ? 2 ** i : 0), 0);
  const { items, count } = LIST.read(registry.native.query('mg_world_debug_lines', flags));
  const floats = new Float32Array(heap.bytes.buffer, items, LINE_WORDS * count);
  const words = new Uint32Array(heap.bytes.buffer, items, LINE_WORDS * count);
  const positions = new Float32Array(6 * count);
  const colors = new Uint32Array(count);
  for (let line = 0; line < count; line++) {
    for (let i = 0; i < 6; i++) positions[6 * line + i] = floats[LINE_WORDS * line + i];
    colors[line] = words[LINE_WORDS * line + 6];
  }
  return { count, positions, colors };
}
