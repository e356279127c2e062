/** @import { Box } from '../field.js' */
/** @import { Alliance, Rules } from './rules.js' */

/**
 * The match of REBUILT, as teams quote the game manual.
 * @param {Record<Alliance, Box>} zones About each tower.
 * @param {number[]} rungTops From the lowest up.
 * @returns {Rules}
 */
export const rulesOf2026 = (zones, [low, middle]) => ({
  periods: [
    { name: 'auto', seconds: 20, mode: 'autonomous' },
    { name: 'pause', seconds: 3, mode: 'disabled' },
    { name: 'transition', seconds: 10, mode: 'teleop' },
    { name: 'shift 1', seconds: 25, mode: 'teleop', inactive: 'leader' },
    { name: 'shift 2', seconds: 25, mode: 'teleop', inactive: 'trailer' },
    { name: 'shift 3', seconds: 25, mode: 'teleop', inactive: 'leader' },
    { name: 'shift 4', seconds: 25, mode: 'teleop', inactive: 'trailer' },
    { name: 'end game', seconds: 30, mode: 'teleop' },
  ],
  points: { hub: { autonomous: 1, teleop: 1 } },
  grace: 3,
  climbing: {
    zones,
    levels: [
      { mode: 'autonomous', points: 15, maxRobots: 2 },
      { mode: 'teleop', points: 10 },
      { mode: 'teleop', points: 20, above: low },
      { mode: 'teleop', points: 30, above: middle },
    ],
  },
});
