// Counts the work that a model's shape causes, which no count of its triangles bounds. Time would differ between
// runtimes, and so would the level. A step is about as much work as comparing a point with a plane.
import { checkLimit, LIMITS } from './limits.js';

/** In an array, since a large number in a variable is allocated anew at each change. */
const steps = new Float64Array(1);

/** Starts the count for a model. Nothing may be awaited from then until its work is done. */
export function startWork() {
  steps[0] = 0;
}

export const workDone = () => steps[0];

/** @param {number} more */
export function spend(more) {
  steps[0] += more;
  if (steps[0] > LIMITS.steps.max) checkLimit(LIMITS.steps, steps[0]);
}
