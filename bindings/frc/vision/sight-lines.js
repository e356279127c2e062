// Lines of sight. Cameras cast a hundred in a tick, so these skip the checks and the results of `world.raycast`.
import { RAY, RAY_HIT } from '../../rigid/abi.js';
import { lengthOf } from '../../rigid/geometry.js';
import { ALL_BITS } from '../../rigid/ranges.js';
import { linkOf } from '../../rigid/registry.js';
import { BOOL, F64, U32 } from '../../runtime/layout.js';
import { heap } from '../../runtime/wasm.js';
import { minus } from './frames.js';

/** @import { SimBody } from '../../rigid/body.js' */
/** @import { Vector } from '../../runtime/checks.js' */

/** Metres: a line that is shorter has no direction. */
const SHORTEST = 1e-6;

const { origin: ORIGIN, direction: DIRECTION, maxDistance: LENGTH, mask: MASK, ignore: IGNORED } = RAY.fields;
const FOUND = RAY_HIT.fields.found.offset;

/** @type {(at: number, vector: Vector) => void} Several times quicker than a layout's own, which goes by names. */
function writeVector(at, { x, y, z }) {
  heap.data.setFloat64(at, x, true);
  heap.data.setFloat64(at + F64.size, y, true);
  heap.data.setFloat64(at + 2 * F64.size, z, true);
}

/**
 * Whether anything but one body is between a point and any of some others.
 * @type {(ignored: SimBody, origin: Vector, ends: readonly Vector[]) => boolean}
 */
export function isAnyBlocked(ignored, origin, ends) {
  const { registry, id } = linkOf(ignored);
  for (const end of ends) {
    const direction = minus(end, origin);
    const length = lengthOf(direction);
    if (length < SHORTEST) continue;
    const { data, scratch } = heap;
    writeVector(scratch + ORIGIN.offset, origin);
    writeVector(scratch + DIRECTION.offset, direction);
    F64.write(data, scratch + LENGTH.offset, length);
    U32.write(data, scratch + MASK.offset, ALL_BITS);
    U32.write(data, scratch + IGNORED.offset, id);
    if (BOOL.read(registry.native.query('mg_world_raycast', scratch) + FOUND)) return true;
  }
  return false;
}
