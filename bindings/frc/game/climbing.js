// Which robots are off the floor, and what that earns.
/** @import { Robot } from '../../robot/robot.js' */
/** @import { Vector } from '../../runtime/checks.js' */
/** @import { Alliance, checkRules, Stage } from './rules.js' */

/** Metres that every wheel and corner must clear. The floor is at zero. */
const OFF_THE_FLOOR = 0.005;

/**
 * The height of the lowest corner of a robot's bumpers, if all of it is off the floor.
 * @param {Robot} robot
 */
function hangingHeight(robot) {
  const { length, width, height, clearance, bumperOffset, wheelRadius } = robot.getConfig();
  const { translation, rotation: q } = robot.body.getPose();
  /** @param {Vector} point In the robot's frame. */
  const heightOf = ({ x, y, z }) =>
    translation.z +
    2 * (q.x * q.z - q.w * q.y) * x +
    2 * (q.y * q.z + q.w * q.x) * y +
    (1 - 2 * (q.x * q.x + q.y * q.y)) * z;
  const corners = [bumperOffset - length / 2, bumperOffset + length / 2].flatMap((x) =>
    [-width / 2, width / 2].flatMap((y) => [clearance, height].map((z) => heightOf({ x, y, z }))),
  );
  const treads = robot.getWheels().map(({ position, touching }) => (touching ? 0 : heightOf(position) - wheelRadius));
  return Math.min(...corners, ...treads) > OFF_THE_FLOOR ? Math.min(...corners) : undefined;
}

/**
 * What an alliance's robots would earn if a stage ended now.
 * @param {readonly Robot[]} robots
 * @param {NonNullable<ReturnType<typeof checkRules>['climbing']>} climbing With its best levels first.
 * @param {Alliance} alliance
 * @param {Stage} stage
 */
export function climbingPoints(robots, { zones, levels }, alliance, stage) {
  const { low, high } = zones[alliance];
  /** @param {Vector} point */
  const isInZone = ({ x, y, z }) => x >= low.x && x <= high.x && y >= low.y && y <= high.y && z >= low.z && z <= high.z;
  const heights = robots
    .filter(({ body }) => body.robotId?.alliance === alliance && isInZone(body.getPosition()))
    .flatMap((robot) => hangingHeight(robot) ?? [])
    .sort((a, b) => b - a);
  let total = 0;
  for (const { points, above, maxRobots } of levels.filter(({ mode }) => mode === stage)) {
    const reaching = heights.filter((height) => height > above).length;
    total += points * heights.splice(0, Math.min(reaching, maxRobots)).length;
  }
  return total;
}
