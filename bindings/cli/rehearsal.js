// Runs one routine alone on a field, and gathers the facts.
import { actionFor } from '../frc/autonomous/action-checks.js';
import { INSTANT, stepsOf } from '../frc/autonomous/actions.js';
import { AutoRun } from '../frc/autonomous/auto-run.js';
import { addField, getPieces } from '../frc/field.js';
import { Referee } from '../frc/game/referee.js';
import { MatchLog } from '../frc/match-log.js';
import { robotForRoutine } from '../frc/planning/deploy-folder.js';
import { Material, SimBodyBuilder, SimWorld } from '../index.js';
import { MangonelError } from '../runtime/errors.js';

/** @import { AutoReport } from '../frc/autonomous/auto-run.js' */
/** @import { AutoRoutine } from '../frc/planning/deploy-folder.js' */
/**
 * @typedef {object} Conditions
 * @property {import('../frc/field.js').FieldData} [fieldData]
 * @property {import('../frc/robot-file.js').Design} design
 * @property {import('../frc/autonomous/action-checks.js').Actions} actions
 * @property {readonly import('../frc/vision/cameras.js').Camera[]} cameras
 * @property {'red' | 'blue'} alliance
 * @property {boolean} mirrored
 * @property {'odometry' | 'truth'} feedback
 * @property {number} preload
 * @property {number} [seconds]
 * @property {boolean} logs
 */
/** @typedef {ReturnType<typeof rehearse>['facts']} Facts */

/** Seconds: of the longest path, and of an auto where no rules say. */
export const LONGEST_RUN = 3600;
const USUAL_AUTO = 20;

/** @param {Conditions} conditions */
function autoSeconds({ fieldData }) {
  const periods = fieldData?.rules?.periods.filter(({ mode }) => mode === 'autonomous') ?? [];
  return periods.reduce((sum, each) => sum + each.seconds, 0) || USUAL_AUTO;
}

/**
 * An auto has the time that a match gives it, and a path that is run alone has all that it needs.
 * @type {(routine: AutoRoutine, conditions: Conditions) => number}
 */
function secondsFor({ kind, paths }, conditions) {
  const durations = [...paths.values()].map(({ trajectory }) => trajectory.duration);
  if (durations.some((duration) => duration > LONGEST_RUN))
    throw new MangonelError('LIMIT_EXCEEDED', `The path lasts over ${LONGEST_RUN} s.`);
  const period = autoSeconds(conditions);
  return conditions.seconds ?? Math.min(kind === 'path' ? durations[0] + period : period, LONGEST_RUN);
}

/**
 * Where a run is kinder than a match would be.
 * @type {(routine: AutoRoutine, report: AutoReport, conditions: Conditions) => string[]}
 */
function caveatsOf({ name }, { seconds, steps }, conditions) {
  const { fieldData, actions } = conditions;
  const period = autoSeconds(conditions);
  const isLong = fieldData?.rules && conditions.seconds === undefined && seconds > period + INSTANT;
  const shoots = steps.some(
    (step) => step.type === 'named' && stepsOf(actionFor(actions, step.name) ?? []).some(({ shoot }) => shoot),
  );
  return [
    ...(isLong
      ? [`${name} outlasts auto's ${period} s, and all of it is scored. --seconds ${period} cuts it off.`]
      : []),
    ...(shoots && !fieldData ? ['The empty field has no balls, so shots take no time. Try --field 2026.'] : []),
  ];
}

/**
 * @param {SimWorld} world
 * @param {AutoRoutine} routine
 * @param {Conditions} conditions
 */
function stage(world, routine, conditions) {
  const { fieldData, design, actions, cameras, alliance, mirrored, feedback, preload } = conditions;
  const seconds = secondsFor(routine, conditions);
  const field = fieldData && addField(world, fieldData);
  if (!field) world.addBody(new SimBodyBuilder('carpet').planeCollider(0, 0, 1, 0).material(Material.CARPET));
  const robotId = `${alliance.toUpperCase()}_1`;
  const config = robotForRoutine(routine, design);
  const robot = world.addRobot({ ...config, robotId, pose: config.pose ?? fieldData?.stations?.[robotId]?.pose });
  const loose = getPieces(world).filter(({ heldBy }) => !heldBy).length;
  robot.intake?.preload(Math.min(preload, loose, config.intake?.capacity ?? 0));
  // Whatever its length, all of the run is scored as auto.
  const periods = [{ name: 'auto', seconds, mode: /** @type {const} */ ('autonomous') }];
  const referee = field?.data.rules && new Referee(world, field, { rules: { ...field.data.rules, periods } });
  const run = new AutoRun(world, robot, routine, { field, actions, cameras, alliance, mirrored, feedback, seconds });
  return { robot, referee, run };
}

/**
 * @param {AutoRoutine} routine
 * @param {Conditions} conditions
 */
export function rehearse(routine, conditions) {
  const world = new SimWorld();
  try {
    const { robot, referee, run } = stage(world, routine, conditions);
    const log = conditions.logs ? new MatchLog(world, { referee, folder: 'Robot' }).record() : undefined;
    const tick = () => {
      world.step();
      referee?.update();
      run.update();
      log?.record();
    };
    while (!run.finished) tick();
    // Shots that are in the air still count.
    const landing = world.time + (robot.shooter?.fired ? (conditions.fieldData?.rules?.grace ?? 0) : 0);
    while (world.time < landing) tick();
    const points = referee?.getScore()[conditions.alliance];
    const score = points && { total: points.total, ...points.autonomous };
    const report = run.getReport();
    report.warnings.push(...caveatsOf(routine, report, conditions));
    const facts = { ...report, score, shots: robot.shooter?.fired ?? 0, hash: world.hash() };
    return { facts, config: robot.getConfig(), log: log?.toBytes() };
  } finally {
    world.dispose();
  }
}
