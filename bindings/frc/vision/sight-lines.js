// Lines of sight. Cameras cast a hundred in a tick, so these skip the checks and the results of `world.raycast`.
import { RAY, RAY_HIT } from '../../rigid/abi.js';
import { ALL_BITS } from '../../rigid/ranges.js';
import { linkOf } from '../../rigid/registry.js';
import { BOOL } from '../../runtime/layout.js';
import { heap } from '../../runtime/wasm.js';
import { lengthOf, minus } from './frames.js';

/** @import { SimBody } from '../../rigid/body.js' */
/** @import { Vector } from '../../runtime/checks.js' */

/** Metres: a line that is shorter has no direction. */
const SHORTEST = 1e-6;

/**
 * Whether anything but one body is between two points.
 * @type {(ignored: SimBody, origin: Vector, end: Vector) => boolean}
 */
export function isBlocked(ignored, origin, end) {
  const { registry, id } = linkOf(ignored);
  const direction = minus(end, origin);
  const maxDistance = lengthOf(direction);
  if (maxDistance < SHORTEST) return false;
  RAY.write(heap.data, heap.scratch, { origin, direction, maxDistance, mask: ALL_BITS, ignore: id });
  return BOOL.read(registry.native.query('mg_world_raycast', heap.scratch) + RAY_HIT.fields.found.offset);
}
