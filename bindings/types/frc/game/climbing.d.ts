/** @import { Robot } from '../../robot/robot.js' */
/** @import { Vector } from '../../runtime/checks.js' */
/** @import { Alliance, checkRules, Stage } from './rules.js' */
import type { Robot } from '../../robot/robot.js';
import type { Alliance, checkRules, Stage } from './rules.js';
/**
 * What an alliance's robots would earn if a stage ended now.
 * @param {readonly Robot[]} robots
 * @param {NonNullable<ReturnType<typeof checkRules>['climbing']>} climbing With its best levels first.
 * @param {Alliance} alliance
 * @param {Stage} stage
 */
export declare function climbingPoints(robots: readonly Robot[], { zones, levels }: NonNullable<ReturnType<typeof checkRules>['climbing']>, alliance: Alliance, stage: Stage): number;
