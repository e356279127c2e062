// What `npm test` leaves to `SLOW=1 npm test`, which CI runs.
import { test } from 'node:test';

const HAS_SLOW_TIER = Boolean(process.env.SLOW);

/** As `test`, in the slow tier. */
export const slowTest = HAS_SLOW_TIER ? test : () => {};

/** How many of a sweep's seeds to run: the first `few`, or `all` with the slow tier, unless `RUNS` says. */
export const seedCount = (few, all) => Number(process.env.RUNS ?? (HAS_SLOW_TIER ? all : few));
