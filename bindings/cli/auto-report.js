// What `auto` says of a run: to people, and to a CI service.
import { Motors } from '../frc/motors.js';
import { count, counted, plain } from './report.js';

/** @import { RobotConfig } from '../robot/config-types.js' */
/** @import { Line } from './report.js' */
/** @typedef {Omit<import('../frc/autonomous/run-routine.js').RoutineResult, 'robot' | 'log'>} Facts */
/** @typedef {{ name: string, file: string, passed: boolean }} Verdict */
/** @typedef {Verdict & Facts & { robot: { source: string, feedback: string, config: RobotConfig }, failures: string[], log?: string }} Ran */
/** @typedef {Ran | (Verdict & { error: string })} Result */

const COLLISIONS_SHOWN = 4;

/** @param {RobotConfig} config */
function buildOf(config) {
  const { drivetrain, mass, length, width, height, motor, gearing, statorLimit, supplyLimit, friction } = config;
  const motorName = Object.entries(Motors).find(([, each]) => each.stallTorque === motor.stallTorque)?.[0] ?? 'motors';
  /** @param {number} amps */
  const limit = (amps) => (amps === Infinity ? 'no limit' : `${amps.toFixed(0)} A`);
  return [
    `${drivetrain}, ${mass.toFixed(1)} kg, ${[length, width, height].map((side) => side.toFixed(2)).join(' × ')} m`,
    `${motorName} at ${gearing.toFixed(2)}:1, stator ${limit(statorLimit)}, supply ${limit(supplyLimit)}`,
    `grip ${friction.toFixed(2)}`,
  ].join(', ');
}

/** @param {Facts} facts */
function collisionsOf({ collisions }) {
  const first = collisions.slice(0, COLLISIONS_SHOWN).map((each) => `${each.with} at ${each.time.toFixed(2)} s`);
  if (collisions.length > COLLISIONS_SHOWN) first.push('and more');
  return count(collisions.length) + (first.length > 0 ? ` (${first.join(', ')})` : '');
}

/** @param {Facts} facts */
const timeOf = ({ seconds, outcome }) => `${seconds.toFixed(2)} s${outcome === 'cutOff' ? ', cut off' : ''}`;

/** @type {(label: string, texts: string[]) => Line[]} */
const listed = (label, texts) => texts.map((text, i) => [i === 0 ? label : '', text]);

/** @type {(result: Ran, isAuto: boolean) => Line[]} */
export function linesOf(result, isAuto) {
  const { name, robot, worstError, endError, headingError, score, shots, lowestVoltage, brownedOut, steps } = result;
  const degrees = Math.abs((headingError * 180) / Math.PI).toFixed(1);
  const stepTexts = steps.map(({ type, name: step, start, end, worstError: error }) => {
    const off = error === undefined ? '' : `, within ${error.toFixed(3)} m`;
    return `${start.toFixed(2).padStart(5)} to ${end.toFixed(2).padStart(5)} s  ${type === 'named' ? 'command' : type} ${step}${off}`;
  });
  return [
    [isAuto ? 'Routine' : 'Path', [name, timeOf(result)].filter(Boolean).join(', ')],
    ...listed('Robot', [robot.source, buildOf(robot.config)]),
    ['Steers by', robot.feedback],
    ...listed('Steps', isAuto ? stepTexts : []),
    ['Worst error', `${worstError.toFixed(3)} m`],
    ['End error', `${endError.toFixed(3)} m, ${degrees}°`],
    ['Collisions', collisionsOf(result)],
    [
      'Score',
      score &&
        `${count(score.total)} (${count(score.pieces)} from ${counted(shots, 'shot')}, ${count(score.climbing)} from climbing)`,
    ],
    ['Lowest voltage', `${lowestVoltage.toFixed(2)} V${brownedOut ? ', with a brownout' : ''}`],
    ['No action for', result.unmapped.join(', ')],
    ...listed('Warning', result.warnings),
    ['Hash', result.hash],
    ['Log', result.log],
    ['Failed', result.failures.join(', and ')],
  ];
}

/** @type {(result: Result) => string} */
const faultOf = (result) => ('error' in result ? result.error : result.failures.join(', and '));

/**
 * A row for each routine, and then what they share.
 * @param {Result[]} results
 */
export function tableOf(results) {
  const ran = results.flatMap((result) => ('error' in result ? [] : [result]));
  /** @param {(result: Ran) => string[]} textsOf */
  const distinct = (textsOf) => [...new Set(ran.flatMap(textsOf))];
  const builds = distinct(({ robot }) => [buildOf(robot.config)]);
  const rows = results.map((result) => {
    const verdict = result.passed ? 'ok' : `${'error' in result ? 'ERROR' : 'FAILED'}: ${faultOf(result)}`;
    if ('error' in result) return [plain(result.name), '', '', '', '', '', '', verdict];
    const { name, worstError, endError, collisions, score, robot } = result;
    const figures = [
      worstError.toFixed(3),
      endError.toFixed(3),
      count(collisions.length),
      score ? count(score.total) : '',
    ];
    return [plain(name), timeOf(result), ...figures, `${builds.indexOf(buildOf(robot.config)) + 1}`, verdict];
  });
  rows.unshift(['Routine', 'Time', 'Worst, m', 'End, m', 'Collisions', 'Score', 'Robot', 'Result']);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const text = rows.map((row) =>
    plain(
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    ),
  );
  const sourceOf = (/** @type {string} */ build) =>
    ran.find(({ robot }) => buildOf(robot.config) === build)?.robot.source ?? '';
  /** @type {Line[]} */
  const lines = [
    ...builds.flatMap((build, i) => listed(`Robot ${i + 1}`, [sourceOf(build), build])),
    ...listed(
      'Collisions',
      distinct((each) => (each.collisions.length > 0 ? [`${each.name}: ${collisionsOf(each)}`] : [])),
    ),
    ['Steers by', distinct(({ robot }) => [robot.feedback]).join(', ')],
    ['Brownouts', distinct(({ name, brownedOut }) => (brownedOut ? [name] : [])).join(', ')],
    ['No action for', distinct(({ unmapped }) => unmapped).join(', ')],
    ...listed(
      'Warning',
      distinct(({ warnings }) => warnings),
    ),
    ['Passed', `${results.filter(({ passed }) => passed).length} of ${results.length}`],
  ];
  return { text: `${text.join('\n')}\n`, lines };
}

/** @param {string} text */
const escaped = (text) =>
  plain(text)
    .replace(/[\uFFFE\uFFFF]/g, '?')
    .replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * JUnit's XML, which CI services show as a list of tests.
 * @param {Result[]} results
 */
export function junitOf(results) {
  const cases = results.map((result) => {
    const isError = 'error' in result;
    const fault = result.passed ? '' : `<${isError ? 'error' : 'failure'} message="${escaped(faultOf(result))}"/>`;
    const facts = isError
      ? []
      : linesOf(result, true).flatMap(([label, text]) => (text ? [escaped(label.padEnd(15) + text)] : []));
    const names = `name="${escaped(result.name)}" classname="${escaped(result.file)}"`;
    return `  <testcase ${names} time="${isError ? 0 : result.seconds.toFixed(2)}">${fault}<system-out>${facts.join('\n')}</system-out></testcase>`;
  });
  const errors = results.filter((result) => 'error' in result).length;
  const failures = results.filter(({ passed }) => !passed).length - errors;
  const suite = `<testsuite name="mangonel auto" tests="${results.length}" failures="${failures}" errors="${errors}">`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', suite, ...cases, '</testsuite>', ''].join('\n');
}
