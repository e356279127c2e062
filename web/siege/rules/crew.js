// When the engines can be used again. They all stand on one spot, where a new shot would foul the last. This holds back
// the player only: a record's actions are played as they were taken.
/** @import { Action } from './battle.js' */
/** @import { Timeline } from './timeline.js' */
import { ramOf } from './ram.js';
import { SHOTS } from './shots.js';
import { slingOf } from './trebuchet.js';

/** In this time the slowest shot goes further than the widest is wide. */
const TICKS_TO_CLEAR = 8;

/**
 * Why an action must wait, if it must.
 * @type {(timeline: Timeline, action: Action) => string | undefined}
 */
export function delayOf(timeline, action) {
  const { battle } = timeline;
  const { world } = battle.siege;
  const drivesRam = (action.type === 'ram' || action.type === 'steer') && ramOf(world);
  if (!('from' in action) || drivesRam) return undefined;
  if (slingOf(world)) return 'The trebuchet is still swinging.';
  const shotAt = timeline.done.findLast(({ type }) => Object.hasOwn(SHOTS, type))?.tick ?? -Infinity;
  // The clock stops at rest, so a wait that began then would never end.
  return battle.tick < shotAt + TICKS_TO_CLEAR && !battle.state.isAtRest
    ? 'The last shot is still leaving.'
    : undefined;
}
