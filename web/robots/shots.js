// Where the visitor's next shot would go, and whether it would score.
/** @import { Robot, SimWorld, Vector } from 'mangonel' */
import { FUEL } from 'mangonel/frc';

/** @typedef {{ arc: Vector[], scores: boolean, obstacle?: string }} Shot `obstacle` names what ends it first. */

/** Metres from the middle of the hub's mouth within which a ball drops in. */
const MOUTH = 0.42;
/** A little more than a ball's, since a shot leaves within 1% of its speed and not exactly at it. */
const RADIUS = /** @type {{ radius: number }} */ (FUEL.collider).radius + 0.01;

/**
 * A robot's prediction follows the ball's centre. This sweeps the whole ball along that, since its edge may clip the net.
 * @param {SimWorld} world
 * @param {Robot} robot
 * @param {number[]} hub The middle of its mouth.
 * @returns {Shot}
 */
export function nextShot(world, robot, [x, y, z]) {
  const arc = (robot.intake?.count && robot.shooter?.predict()) || [];
  for (let tick = 1; tick < arc.length; tick++) {
    const [from, to] = [arc[tick - 1], arc[tick]];
    const direction = [to.x - from.x, to.y - from.y, to.z - from.z];
    const maxDistance = Math.hypot(...direction);
    if (maxDistance === 0) continue;
    const ball = /** @type {const} */ ({ type: 'sphere', radius: RADIUS, position: from });
    const hit = world.castShape(ball, { direction, maxDistance, types: ['static'] });
    const reached = hit ? hit.distance / maxDistance : 1;
    const share = from.z > z && to.z <= z ? (from.z - z) / (from.z - to.z) : Infinity;
    const isInMouth = Math.hypot(from.x + share * direction[0] - x, from.y + share * direction[1] - y) < MOUTH;
    if (share <= reached && isInMouth) return { arc: arc.slice(0, tick + 1), scores: true };
    if (hit) return { arc: arc.slice(0, tick), scores: false, obstacle: hit.body.name };
  }
  return { arc, scores: false };
}
