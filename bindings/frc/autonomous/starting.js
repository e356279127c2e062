// How a robot comes to a path: set down on the move, or with the path timed anew for how it does move.
import { DEGREE, distance, dot, lengthOf, offset, turned, unit, wrapped } from '../planning/plane.js';

/** @import { Sample } from '../../robot/plans.js' */
/** @import { Robot } from '../../robot/robot.js' */
/** @import { Trajectory } from '../trajectory.js' */

/** How far a robot may be from a path's starting state, in m/s and radians, before PathPlannerLib times it anew. */
const NEAR_START = { speed: 0.25, heading: 30 * DEGREE };
/** m/s below which a path starts at rest. */
const AT_REST = 0.05;
/** m/s of sideways slip below which a module has turned to the way that it rolls. */
const ROLLING = 0.05;

/** @type {(trajectory: Trajectory, sample: Sample) => { x: number, y: number }} On the floor. */
const velocityAt = ({ type }, { vx, vy, heading }) => turned({ x: vx, y: vy }, type === 'swerve' ? 0 : heading);

/** @param {Trajectory} trajectory */
export const startsOnTheMove = (trajectory) =>
  lengthOf(velocityAt(trajectory, trajectory.samples[0])) + Math.abs(trajectory.samples[0].omega) > AT_REST;

/**
 * Gives a robot the speed that its path has at a time, as if it had been driving.
 * @type {(robot: Robot, trajectory: Trajectory, seconds: number) => void}
 */
export function carry(robot, trajectory, seconds) {
  const time = trajectory.samples[0].time + seconds;
  const from = trajectory.samples.findLast((sample) => sample.time <= time) ?? trajectory.samples[0];
  const since = Math.min(seconds, trajectory.duration) - (from.time - trajectory.samples[0].time);
  const { x, y } = velocityAt(trajectory, { ...from, vx: from.vx + from.ax * since, vy: from.vy + from.ay * since });
  const omega = from.omega + from.alpha * since;
  const pose = robot.getPose2d();
  for (const part of [robot, robot.arm, robot.elevator, robot.climber]) {
    if (!part) continue;
    const arm = offset(pose, part.body.getPosition());
    part.body.setLinearVelocity(x - omega * arm.y, y + omega * arm.x, 0).setAngularVelocity(0, 0, omega);
  }
  robot.resetOdometry(pose);
}

/** @param {Robot} robot */
export const isRolling = (robot) => robot.getWheels().every(({ slip }) => slip < ROLLING);

/**
 * The speed along a path with which a robot comes to it, unless it is as the path expects.
 * @type {(robot: Robot, trajectory: Trajectory) => number | undefined}
 */
export function unplannedSpeed(robot, trajectory) {
  const [first, second = first] = trajectory.samples;
  const { heading } = robot.getOdometry();
  const { vx, vy } = robot.getSpeeds();
  const velocity = turned({ x: vx, y: vy }, heading);
  const isTurned = trajectory.type === 'swerve' && Math.abs(wrapped(heading - first.heading)) > NEAR_START.heading;
  if (!isTurned && distance(velocity, velocityAt(trajectory, first)) <= NEAR_START.speed) return undefined;
  return Math.max(0, dot(velocity, unit(offset(first, second))));
}
