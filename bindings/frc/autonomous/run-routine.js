// Runs one routine alone on a field, from its start to its score.
import { Material, SimBodyBuilder, SimWorld } from '../../index.js';
import { checkBoolean, checkChoice, checkNumber, checkObject, checkOptions, invalid } from '../../runtime/checks.js';
import { MangonelError } from '../../runtime/errors.js';
import { addField, checkField, getPieces } from '../field.js';
import { Referee } from '../game/referee.js';
import { ALLIANCES, checkRules } from '../game/rules.js';
import { naming } from '../json-file.js';
import { MatchLog } from '../match-log.js';
import { DeployFolder, robotForRoutine } from '../planning/deploy-folder.js';
import { REBUILT_2026 } from '../rebuilt-2026.js';
import { checkCameras } from '../vision/cameras.js';
import { actionFor } from './action-checks.js';
import { INSTANT, stepsOf } from './actions.js';
import { AutoRun } from './auto-run.js';

/** @import { RobotConfig } from '../../robot/config-types.js' */
/** @import { FieldData } from '../field.js' */
/** @import { AutoRoutine } from '../planning/deploy-folder.js' */
/** @import { RobotFile } from '../robot-file.js' */
/** @import { AutoReport } from './auto-run.js' */
/**
 * @typedef {object} RoutineOptions
 * @property {FieldData | null} [field] `REBUILT_2026`, or null for bare carpet.
 * @property {Partial<RobotFile>} [robot] Its `design`, `actions` and `cameras`. By default, the folder's robot file.
 * @property {'red' | 'blue'} [alliance] 'blue'.
 * @property {boolean} [mirrored] Exchanges left and right.
 * @property {'cameras' | 'odometry' | 'truth'} [feedback] What it steers by: its cameras if it has any and the field has
 *   tags, and otherwise its odometry.
 * @property {number} [preload] The game pieces that a robot with an intake starts with; 8.
 * @property {number} [seconds] After which it is cut off. By default an auto is when the field's autonomous period ends,
 *   and a path alone is not.
 * @property {boolean} [log] Whether the result has a `log`.
 */
/**
 * @typedef {object} RoutineOutcome
 * @property {string} name
 * @property {{ total: number, pieces: number, climbing: number, bonus: number } | undefined} score Its alliance's points,
 *   with the shots that land within the rules' `grace` of the end. Undefined on a field without rules.
 * @property {number} shots
 * @property {string} hash Of the world at the end.
 * @property {{ config: RobotConfig, feedback: 'cameras' | 'odometry' | 'truth' }} robot What ran, and what it steered by.
 * @property {Uint8Array} [log] A .wpilog file.
 */
/** @typedef {AutoReport & RoutineOutcome} RoutineResult */
/** @typedef {ReturnType<typeof checkConditions>} Conditions */

/** Seconds: of the longest path, and of an auto where no rules say. */
export const LONGEST_RUN = 3600;
const USUAL_AUTO = 20;

export const ALL_SCORED = 'and all of it is scored.';
export const NO_BALLS = 'The empty field has no balls, so shots take no time.';

/**
 * @param {DeployFolder} folder
 * @param {RoutineOptions | undefined} options
 */
function checkConditions(folder, options) {
  const keys = ['field', 'robot', 'alliance', 'mirrored', 'feedback', 'preload', 'seconds', 'log'];
  const given = checkOptions('runRoutine', options, keys);
  const { field = REBUILT_2026, robot = folder.readRobot() ?? {}, alliance = 'blue', mirrored = false } = given;
  const { feedback = 'cameras', preload = 8, seconds, log = false } = given;
  if (field !== null) checkField(field);
  if (field?.rules !== undefined) checkRules(field.rules);
  checkChoice('feedback', feedback, ['cameras', 'odometry', 'truth']);
  const { design = {}, actions = {}, cameras = [] } = /** @type {Partial<RobotFile>} */ (checkObject('robot', robot));
  const usesCameras = checkCameras(cameras).length > 0 && feedback === 'cameras' && field?.tagLayout;
  return {
    fieldData: field,
    design,
    actions,
    cameras: usesCameras ? cameras : [],
    alliance: checkChoice('alliance', alliance, ALLIANCES),
    mirrored,
    feedback: /** @type {'truth' | 'odometry'} */ (feedback === 'truth' ? 'truth' : 'odometry'),
    preload: checkNumber('preload', preload, { integer: true, min: 0, max: 1000 }),
    seconds: seconds === undefined ? undefined : checkNumber('seconds', seconds, { above: 0, max: LONGEST_RUN }),
    logs: checkBoolean('log', log),
  };
}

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
    ...(isLong ? [`${name} outlasts auto's ${period} s, ${ALL_SCORED}`] : []),
    ...(shoots && !fieldData ? [NO_BALLS] : []),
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
  const field = fieldData ? addField(world, fieldData) : undefined;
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
 * @returns {RoutineResult}
 */
function runAlone(routine, conditions) {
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
    return {
      name: routine.name,
      ...report,
      score,
      shots: robot.shooter?.fired ?? 0,
      hash: world.hash(),
      robot: { feedback: conditions.cameras.length > 0 ? 'cameras' : conditions.feedback, config: robot.getConfig() },
      ...(log && { log: log.toBytes() }),
    };
  } finally {
    world.dispose();
  }
}

/**
 * Runs one of a folder's routines to its end in a world of its own, and scores it. The result is the one that
 * `mangonel auto` gives for that folder. Needs `init()`.
 * @param {DeployFolder} folder
 * @param {string} file One that its `list` gives, or any other .auto, .path or .traj in it.
 * @param {RoutineOptions} [options]
 * @returns {RoutineResult}
 */
export function runRoutine(folder, file, options) {
  if (!(folder instanceof DeployFolder)) throw invalid('folder', folder, 'a DeployFolder');
  const conditions = checkConditions(folder, options);
  const routine = folder.read(file, conditions.design);
  return naming(file, () => runAlone(routine, conditions));
}
