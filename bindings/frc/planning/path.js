// Makes a trajectory of a PathPlanner path.
import { SPEED } from '../../rigid/ranges.js';
import { checkRobotConfig } from '../../robot/config.js';
import { checkSamples } from '../../robot/plans.js';
import { checkObject, invalid } from '../../runtime/checks.js';
import { readJsonFile } from '../json-file.js';
import { spanOf } from '../trajectory.js';
import { pathOf } from './path-file.js';
import { pointsOn } from './path-points.js';
import { speedsAlong } from './path-speeds.js';
import { angleOf, dot, offset, scaled, wrapped } from './plane.js';

/** @import { Arrival, RobotConfig } from '../../robot/config-types.js' */
/** @import { Sample } from '../../robot/plans.js' */
/** @import { JsonContent } from '../json-file.js' */
/** @import { Trajectory } from '../trajectory.js' */
/** @import { Path } from './path-file.js' */
/** @import { PathPoint } from './path-points.js' */
/** @typedef {{ speed: number, heading: number }} PathStart */

/** m/s above which a robot that must reverse at once is left well behind its path. */
const BRISK = 0.5;

/** @param {number} rate At a cusp, a tank's may be beyond what a follower takes, as it is beyond any robot. */
const followable = (rate) => Math.min(Math.max(rate, SPEED.min), SPEED.max);

/** @type {(points: PathPoint[], speeds: number[]) => number[]} */
function timesOf(points, speeds) {
  const times = [0];
  for (let i = 1; i < points.length; i++) {
    const mean = (speeds[i - 1] + speeds[i]) / 2;
    if (!(mean > 0)) throw invalid(`The speed that its limits allow at ${points[i].place.toFixed(2)}`, mean, 'above 0');
    times.push(times[i - 1] + (points[i].along - points[i - 1].along) / mean);
  }
  return times;
}

/**
 * Each sample's accelerations bring it to the next one's pose.
 * @type {(points: PathPoint[], speeds: number[], times: number[], tankSign: number | undefined) => Sample[]}
 */
function samplesOf(points, speeds, times, tankSign) {
  const headings = points.map(({ heading, direction }) => (tankSign ? angleOf(scaled(direction, tankSign)) : heading));
  const velocities = points.map(({ direction }, i) => scaled(tankSign ? { x: tankSign, y: 0 } : direction, speeds[i]));
  return points.map(({ x, y }, i) => {
    const [before, after] = [Math.max(i - 1, 0), Math.min(i + 1, points.length - 1)];
    const [turned, toTurn] = [wrapped(headings[i] - headings[before]), wrapped(headings[after] - headings[i])];
    const omega = followable((speeds[i] * (turned + toTurn)) / (points[after].along - points[before].along || 1));
    const seconds = times[after] - times[i];
    const rate = seconds > 1e-4 ? 1 / seconds : 0;
    /** @type {(move: number, speed: number) => number} */
    const toMake = (move, speed) => followable(2 * (move * rate - speed) * rate);
    const now = velocities[i];
    const move = tankSign
      ? { x: tankSign * (points[after].along - points[i].along), y: 0 }
      : offset(points[i], points[after]);
    const accelerations = { ax: toMake(move.x, now.x), ay: toMake(move.y, now.y), alpha: toMake(toTurn, omega) };
    return { time: times[i], x, y, heading: wrapped(headings[i]), vx: now.x, vy: now.y, omega, ...accelerations };
  });
}

/** @type {(path: Path, points: PathPoint[], times: number[]) => Trajectory['events']} */
function eventsOf({ markers }, points, times) {
  /** @param {number} place */
  const timeNearest = (place) => {
    const misses = points.map((point) => Math.abs(point.place - place));
    return times[misses.indexOf(Math.min(...misses))];
  };
  const events = markers.map(({ from, to, ...marker }) => ({
    ...marker,
    time: timeNearest(from),
    ...(to === undefined ? {} : { endTime: timeNearest(to) }),
  }));
  return events.sort((a, b) => a.time - b.time);
}

/**
 * Where a path doubles back at speed. Only a bend's radius slows a robot, and points in a line have none.
 * @type {(points: PathPoint[], speeds: number[]) => PathPoint | undefined}
 */
const reversalOf = (points, speeds) =>
  points.find(
    (point, i) =>
      points[i - 1] &&
      points[i + 1] &&
      speeds[i] > BRISK &&
      dot(offset(points[i - 1], point), offset(point, points[i + 1])) < 0,
  );

/**
 * @param {Path} path
 * @param {RobotConfig} config
 * @param {PathStart} start
 */
function plan(path, config, start) {
  const { drivetrain, ...robot } = config;
  const isSwerve = drivetrain === 'swerve';
  const points = pointsOn(path, isSwerve ? start.heading : undefined);
  const { speeds, isAllLost } = speedsAlong(points, config, { start: start.speed, end: path.end.speed });
  const times = timesOf(points, speeds);
  const samples = samplesOf(points, speeds, times, isSwerve ? undefined : path.reversed ? -1 : 1);
  /** @type {Trajectory} */
  const trajectory = {
    name: '',
    type: isSwerve ? 'swerve' : 'differential',
    ...spanOf(checkSamples('its samples', samples)),
    events: eventsOf(path, points, times),
    robot,
  };
  return { trajectory, isAllLost, reversal: reversalOf(points, speeds) };
}

/**
 * A path's trajectory, and a way to time it again for a robot that does not start as planned.
 * @param {JsonContent} file
 * @param {RobotConfig & Arrival} description
 */
export function readPlannedPath(file, description) {
  const { pose, name, robotId, ...rest } = checkObject('config', description);
  const config = checkRobotConfig(rest);
  return readJsonFile(file, 'path', (json) => {
    const path = pathOf(json);
    return {
      ...plan(path, config, path.start),
      replan: (/** @type {PathStart} */ start) => plan(path, config, start).trajectory,
    };
  });
}

/**
 * Reads PathPlanner's .path file, and times it for a robot as PathPlannerLib does.
 * @param {JsonContent} file
 * @param {RobotConfig & Arrival} config As from `readRobotSettings`, `swerveRobot` or `tankRobot`.
 * @returns {Trajectory}
 */
export const readPath = (file, config) => readPlannedPath(file, config).trajectory;
