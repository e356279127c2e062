/** @import { Box } from '../field.js' */
/** @import { Alliance, Rules } from './rules.js' */
import type { Box } from '../field.js';
import type { Alliance, Rules } from './rules.js';
/**
 * The match of REBUILT, as teams quote the game manual.
 * @param {Record<Alliance, Box>} zones About each tower.
 * @param {number[]} rungTops From the lowest up.
 * @returns {Rules}
 */
export declare const rulesOf2026: (zones: Record<Alliance, Box>, [low, middle]: number[]) => Rules;
