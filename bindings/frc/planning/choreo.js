// Choreo's .traj files.
import { MAX_SAMPLES } from '../../robot/abi.js';
import { checkList, checkSamples } from '../../robot/plans.js';
import { checkChoice, checkNumber } from '../../runtime/checks.js';
import { MangonelError } from '../../runtime/errors.js';
import { readJsonFile } from '../json-file.js';
import { Motors } from '../motors.js';
import { tankRobot } from '../presets.js';
import { spanOf } from '../trajectory.js';
import { checkString } from '../values.js';
import { markerCommand } from './commands.js';
import { wrapped } from './plane.js';
import { chassisOf } from './planned-robot.js';

/** @import { Sample } from '../../robot/plans.js' */
/** @import { RobotOverrides } from '../presets.js' */
/** @import { Trajectory } from '../trajectory.js' */

const NEWEST_VERSION = 3;
const MOST_MARKERS = 10_000;
const MOST_SPLITS = 1000;

/** @type {(name: string, record: any) => (key: string) => number} */
const numbersIn = (name, record) => (key) => checkNumber(`${name}.${key}`, record?.[key]);

/** @type {(raw: unknown[]) => Sample[]} */
const swerveSamples = (raw) =>
  raw.map((sample, i) => {
    const keys = ['t', 'x', 'y', 'heading', 'vx', 'vy', 'omega', 'ax', 'ay', 'alpha'];
    const [time, x, y, heading, vx, vy, omega, ax, ay, alpha] = keys.map(numbersIn(`samples[${i}]`, sample));
    return { time, x, y, heading, vx, vy, omega, ax, ay, alpha };
  });

/**
 * Version 0 gives no omega. It is the difference of the sides' speeds over the track, which the headings show.
 * @type {(rows: { time: number, heading: number, difference: number }[]) => number[]}
 */
function turnRates(rows) {
  let [fit, square] = [0, 0];
  for (const [i, next] of rows.slice(1).entries()) {
    const lead = ((rows[i].difference + next.difference) / 2) * (next.time - rows[i].time);
    fit += lead * wrapped(next.heading - rows[i].heading);
    square += lead * lead;
  }
  return rows.map(({ difference }) => (square > 1e-12 ? (difference * fit) / square : 0));
}

/**
 * Older files have no alpha, and some newer ones a wrong one, so it is taken from the change in omega.
 * @type {(raw: any[]) => Sample[]}
 */
function differentialSamples(raw) {
  const rows = raw.map((sample, i) => {
    const keys = ['t', 'x', 'y', 'heading', 'vl', 'vr', 'al', 'ar'];
    const [time, x, y, heading, vl, vr, al, ar] = keys.map(numbersIn(`samples[${i}]`, sample));
    return { time, x, y, heading, vx: (vl + vr) / 2, ax: (al + ar) / 2, difference: vr - vl };
  });
  const omegas = raw.some((sample) => 'omega' in sample)
    ? raw.map((sample, i) => numbersIn(`samples[${i}]`, sample)('omega'))
    : turnRates(rows);
  return rows.map(({ difference, ...row }, i) => {
    const span = (rows[i + 1] ?? row).time - row.time;
    return { ...row, vy: 0, omega: omegas[i], ay: 0, alpha: span > 1e-3 ? (omegas[i + 1] - omegas[i]) / span : 0 };
  });
}

/**
 * The file names no motor. It gets Krakens, sped up if it plans for more, with the current that gives its torque.
 * @param {any} config
 * @param {Trajectory['type']} type
 * @returns {RobotOverrides}
 */
function plannedRobot(config, type) {
  const keys = ['mass', 'inertia', 'gearing', 'radius', 'cof', 'vmax', 'tmax'];
  const [mass, yawInertia, gearing, wheelRadius, friction, vmax, tmax] = keys.map(numbersIn('config', config));
  const [front, side, back] = ['front', 'side', 'back'].map(numbersIn('config.bumper', config.bumper));
  const [frontX, frontY] = ['x', 'y'].map(numbersIn('config.frontLeft', config.frontLeft));
  const [backX, backY] = ['x', 'y'].map(numbersIn('config.backLeft', config.backLeft));
  const motor = { ...Motors.KRAKEN_X60, freeSpeed: Math.max(Motors.KRAKEN_X60.freeSpeed, vmax) };
  // A side of a tank has tmax in all.
  const motorCount = type === 'swerve' ? 1 : tankRobot().motorCount;
  return {
    mass,
    yawInertia,
    gearing,
    wheelRadius,
    friction,
    motor,
    statorLimit: (tmax * motor.stallCurrent) / (motorCount * motor.stallTorque) + motor.freeCurrent,
    ...chassisOf(type === 'swerve' ? 'swerve' : 'tank', front + back, 2 * side),
    bumperOffset: (front - back) / 2,
    ...(type === 'swerve'
      ? { wheelbase: frontX - backX, track: frontY + backY, wheelOffset: (frontX + backX) / 2 }
      : { track: numbersIn('config', config)('differentialTrackWidth') }),
  };
}

/**
 * As in ChoreoLib, a marker never fires if it has no name, is tied to no waypoint, or comes before the start.
 * @type {(events: unknown) => Trajectory['events']}
 */
function eventsOf(events) {
  const timed = checkList('events', events, MOST_MARKERS, 0).flatMap((event, i) => {
    const { targetTimestamp, offset } = event?.from ?? {};
    if (targetTimestamp === null || targetTimestamp === undefined) return [];
    const start = checkNumber(`events[${i}].from.targetTimestamp`, targetTimestamp);
    const time = start + checkNumber(`events[${i}].from.offset.val`, offset?.val);
    const name = checkString(`events[${i}].name`, event.name ?? '');
    return name === '' || time < 0 ? [] : [{ name, time, ...markerCommand(`events[${i}].event`, event.event) }];
  });
  return timed.sort((a, b) => a.time - b.time);
}

/**
 * A split runs to the first sample of the next, and its clock starts from zero.
 * @type {(whole: Trajectory, splits: unknown) => Trajectory[]}
 */
function splitsOf(whole, splits) {
  const last = whole.samples.length - 1;
  let least = 0;
  const starts = checkList('splits', splits, MOST_SPLITS, 0).map((start, i) => {
    least = checkNumber(`splits[${i}]`, start, { min: least, max: last, integer: true });
    return least;
  });
  if (starts[0] !== 0) starts.unshift(0);
  return starts.map((start, i) => {
    const samples = whole.samples.slice(start, (starts[i + 1] ?? last) + 1);
    const [from, to] = [samples[0].time, samples[samples.length - 1].time];
    /** @type {<T extends { time: number }>(timed: T) => T} */
    const fromZero = (timed) => ({ ...timed, time: timed.time - from });
    const events = whole.events.filter(({ time }) => from <= time && time <= to).map(fromZero);
    return { ...whole, name: `${whole.name}.${i}`, ...spanOf(samples.map(fromZero)), events };
  });
}

/**
 * @param {any} file
 * @returns {Trajectory}
 */
function interpret({ name, version, trajectory, events }) {
  if (typeof version === 'number' && version > NEWEST_VERSION) {
    const message = `This .traj file is of version ${version}, and only those up to ${NEWEST_VERSION} can be read.`;
    throw new MangonelError('UNSUPPORTED_FORMAT', message);
  }
  if (trajectory.samples?.length === 0)
    throw new MangonelError('CORRUPT_FILE', 'This .traj file has no samples: generate the path in Choreo first.');
  const raw = checkList('trajectory.samples', trajectory.samples, MAX_SAMPLES);
  const guess = raw[0]?.vl === undefined ? 'Swerve' : 'Differential';
  const isSwerve = checkChoice('sampleType', trajectory.sampleType ?? guess, ['Swerve', 'Differential']) === 'Swerve';
  const type = isSwerve ? 'swerve' : 'differential';
  /** @type {Trajectory} */
  const whole = {
    name: typeof name === 'string' || typeof name === 'number' ? String(name) : '',
    type,
    ...spanOf(checkSamples('samples', isSwerve ? swerveSamples(raw) : differentialSamples(raw))),
    events: eventsOf(events ?? []),
    robot: trajectory.config ? plannedRobot(trajectory.config, type) : {},
  };
  return { ...whole, splits: splitsOf(whole, trajectory.splits ?? []) };
}

/**
 * Reads a Choreo trajectory, of version 3 or earlier.
 * @param {string | Uint8Array | ArrayBuffer} file Its text or its bytes.
 * @returns {Trajectory}
 */
export function readTrajectory(file) {
  return readJsonFile(file, 'trajectory', interpret);
}
