import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ALL_SCORED, LONGEST_RUN, NO_BALLS, runRoutine } from '../frc/autonomous/run-routine.js';
import { MOST_FILE_BYTES, naming } from '../frc/json-file.js';
import { designFromJson, readRobotFile, robotOfDesign } from '../frc/robot-file.js';
import { init, MangonelError } from '../index.js';
import { withChanges } from '../robot/config.js';
import { choice, PATH, SWITCH, UserError, wholeNumber } from './arguments.js';
import { junitOf, linesOf, tableOf } from './auto-report.js';
import { openDeploy } from './deploy-files.js';
import { isFieldFile, openField } from './field-file.js';
import { checkWritable, inPlainWords, openFile, writeAtomically } from './files.js';
import { counted, print } from './report.js';

/** @import { AutoRoutine, DeployFolder } from '../frc/planning/deploy-folder.js' */
/** @import { Design } from '../frc/robot-file.js' */
/** @import { Option } from './arguments.js' */
/** @import { Ran, Result } from './auto-report.js' */
/** @typedef {Record<string, any>} Options */

const LIMITS = ['max-error', 'max-collisions', 'max-time', 'min-score'];
const DECIMAL = /^\d*\.?\d+$/;

/** @type {Option} */
const METRES = { read: (value) => (DECIMAL.test(value) ? Number(value) : undefined), allowed: 'metres, such as 0.1' };
/** @type {Option} */
const SECONDS = {
  read: (value) =>
    DECIMAL.test(value) && Number(value) > 0 && Number(value) <= LONGEST_RUN ? Number(value) : undefined,
  allowed: `seconds, above 0 and at most ${LONGEST_RUN}`,
};
/** @type {Option} */
const SETTING = {
  read(text) {
    const [, name, value] = /^(\w+(?:\.\w+){0,3})=(.+)$/s.exec(text) ?? [];
    if (name === undefined) return undefined;
    const change = name.split('.').reduceRight((inner, key) => ({ [key]: inner }), jsonOrWord(value));
    return { text, change };
  },
  allowed: 'NAME=VALUE, such as mass=55 or battery.resistance=0.015',
  repeats: true,
  default: [],
};

/** @type {(text: string) => unknown} */
function jsonOrWord(text) {
  if (!Number.isNaN(Number(text))) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @type {import('./arguments.js').Command} */
export const AUTO = {
  summary: "run a robot's autonomous routines, and report how they went",
  help: `Usage: mangonel auto PATH [options]

Runs a Choreo .traj, a PathPlanner .path or .auto, or every routine of a deploy folder. The robot is a guess from the
planner's files, under whatever a robot file and --set say.

Options:
  --robot FILE          a robot file; by default the folder's mangonel.json
  --set NAME=VALUE      change the robot, as in mass=55 or motor=NEO; may be repeated
  --field NAME          empty, 2026, 2026-andymark, or a glTF or JSON file; 2026, or empty for one path
  --alliance NAME       blue (the default), or red, which turns the paths half round
  --mirror              exchange left and right
  --feedback NAME       cameras (the default, if the robot file has any), odometry, or truth
  --preload N           pieces that a robot with an intake starts with (8)
  --seconds N           cut a routine off after this long; by default, when auto ends
  --seed N              of its sensors' noise (1)
  --max-error METRES    fail if the robot is ever further than this from where it should be
  --max-collisions N    fail if it meets the field more often than this
  --max-time SECONDS    fail if it takes longer, or is cut off
  --min-score N         fail if it scores less
  --require-actions     fail if it meets a named command that has no action
  --log FILE            write a .wpilog, which AdvantageScope opens; for a folder, a folder of them
  --junit FILE          write the results as JUnit's XML
  --json                print one JSON object`,
  operands: ['PATH'],
  options: {
    robot: PATH,
    set: SETTING,
    field: { ...PATH, allowed: "a field's name or file" },
    alliance: { ...choice(['blue', 'red']), default: 'blue' },
    mirror: SWITCH,
    feedback: { ...choice(['cameras', 'odometry', 'truth']), default: 'cameras' },
    preload: wholeNumber(1000, 8),
    seconds: SECONDS,
    seed: wholeNumber(2 ** 32 - 1),
    'max-error': METRES,
    'max-collisions': wholeNumber(1e6),
    'max-time': SECONDS,
    'min-score': wholeNumber(1e6),
    'require-actions': SWITCH,
    log: PATH,
    junit: PATH,
    json: SWITCH,
  },
  async run([path], options) {
    const { folder, routines, isFolder, inputs } = await openDeploy(path);
    for (const output of [options.junit, isFolder ? undefined : options.log])
      for (const input of [...inputs, options.robot, isFieldFile(options.field) ? options.field : undefined])
        checkWritable(output, input);
    const team = await teamsRobot(folder, options);
    const isPath = !isFolder && folder.read(routines[0], team.design).kind === 'path';
    const fieldData = await openField(options.field ?? (isPath ? 'empty' : '2026'));
    if (options['min-score'] !== undefined && !fieldData?.rules)
      throw new UserError('--min-score needs a field that has rules, such as --field 2026.');
    const logs = isFolder ? logsIn(options.log, routines) : [options.log];
    await init();
    /** @param {number} i */
    const runAt = (i) => judge(folder, routines[i], { ...options, team, fieldData, log: logs[i] });
    const results = isFolder ? namedApart(routines.map((file, i) => orFault(file, () => runAt(i)))) : [runAt(0)];
    if (options.junit) writeAtomically(options.junit, new TextEncoder().encode(junitOf(results)));
    const passed = results.every((result) => result.passed);
    if (!isFolder) print(options.json, results[0], linesOf(/** @type {Ran} */ (results[0]), !isPath));
    else printAll(options, results, passed);
    return passed;
  },
};

/** @type {(options: Options, results: Result[], passed: boolean) => void} */
function printAll(options, results, passed) {
  const { text, lines } = tableOf(results);
  if (!options['require-actions'] && LIMITS.every((limit) => options[limit] === undefined))
    lines.push(['', 'No limit was set, so any routine that runs is ok. Try --max-error 0.15 --max-collisions 0.']);
  if (!options.json) console.log(text);
  print(options.json, { routines: results, passed }, lines);
  const errors = results.flatMap((result) => ('error' in result ? [result.error] : []));
  if (errors.length > 0) throw new UserError(`${counted(errors.length, 'routine')} could not be run. ${errors[0]}`);
}

/**
 * What the team has said of its robot, and where.
 * @param {DeployFolder} folder
 * @param {Options} options
 */
async function teamsRobot(folder, { robot: path, set, seed }) {
  const file =
    path === undefined ? folder.readRobot() : { file: path, ...(await openFile(path, MOST_FILE_BYTES, readRobotFile)) };
  /** @type {Design} */
  let design = file?.design ?? {};
  for (const { text, change } of set)
    design = withChanges(
      design,
      naming(`--set ${text}`, () => designFromJson(change)),
    );
  naming('--set', () => robotOfDesign(design));
  const sources = [
    ...(file ? [file.name ? `${file.name}, from ${file.file}` : file.file] : []),
    ...set.map((/** @type {{ text: string }} */ { text }) => `--set ${text}`),
  ];
  return {
    design: seed === undefined ? design : withChanges(design, { noise: { seed } }),
    actions: file?.actions ?? {},
    cameras: file?.cameras ?? [],
    sources,
  };
}

/** @type {(routine: AutoRoutine, drivetrain: string, sources: string[]) => string} */
function sourceOf({ planned, plannedIn }, drivetrain, sources) {
  const base =
    plannedIn && planned.drivetrain === drivetrain ? `a guess from ${plannedIn}` : `the reference ${drivetrain}`;
  return sources.length > 0 ? `${sources.join(', ')}; otherwise ${base}` : base;
}

/** @type {(folder: string | undefined, routines: string[]) => string[]} A file for each routine. */
function logsIn(folder, routines) {
  if (folder === undefined) return [];
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw inPlainWords('write', folder, error);
  }
  const names = routines.map((file) => basename(file).replace(/\.\w+$/, ''));
  /** @param {string} name */
  const isShared = (name) => names.filter((each) => each.toLowerCase() === name.toLowerCase()).length > 1;
  return names.map((name, i) => join(folder, `${isShared(name) ? routines[i].replaceAll('/', '-') : name}.wpilog`));
}

/** @param {string} warning */
function withRemedy(warning) {
  if (warning === NO_BALLS) return `${warning} Try --field 2026.`;
  const [, period] = warning.endsWith(ALL_SCORED) ? (/ (\S+) s, [^,]*$/.exec(warning) ?? []) : [];
  return period ? `${warning} --seconds ${period} cuts it off.` : warning;
}

/** @type {(folder: DeployFolder, file: string, options: Options) => Ran} */
function judge(folder, file, { team, fieldData, log: logPath, mirror, ...options }) {
  const { sources, ...robotFile } = team;
  const { alliance, feedback, preload, seconds } = options;
  const {
    name,
    log,
    robot: ran,
    ...facts
  } = runRoutine(folder, file, {
    field: fieldData ?? null,
    robot: robotFile,
    alliance,
    mirrored: mirror,
    feedback,
    preload,
    seconds,
    log: logPath !== undefined,
  });
  facts.warnings = facts.warnings.map(withRemedy);
  if (log) writeAtomically(logPath, log);
  const isLate =
    options['max-time'] !== undefined && (facts.outcome === 'cutOff' || facts.seconds > options['max-time'] + 1e-9);
  const failures = [
    facts.worstError > options['max-error'] && `the error passed ${options['max-error']} m`,
    facts.collisions.length > options['max-collisions'] && `it had over ${options['max-collisions']} collisions`,
    isLate && `it did not end within ${Math.min(options['max-time'], facts.seconds)} s`,
    (facts.score?.total ?? 0) < options['min-score'] && `it scored under ${options['min-score']}`,
    options['require-actions'] && facts.unmapped.length > 0 && `it has no action for ${facts.unmapped.join(', ')}`,
  ].filter((failure) => typeof failure === 'string');
  const robot = { source: sourceOf(folder.read(file, team.design), ran.config.drivetrain, sources), ...ran };
  return { name, file, ...facts, robot, log: logPath, failures, passed: failures.length === 0 };
}

/** @type {(file: string, run: () => Ran) => Result} One bad file leaves the other routines to run. */
function orFault(file, run) {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof MangonelError)) throw error;
    return { name: basename(file).replace(/\.\w+$/, ''), file, error: error.message, passed: false };
  }
}

/** @type {(results: Result[]) => Result[]} Routines that share a name go by their files. */
function namedApart(results) {
  return results.map((result) =>
    results.some((other) => other !== result && other.name === result.name) ? { ...result, name: result.file } : result,
  );
}
