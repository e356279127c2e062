// Takes away what has left the field for good, and would keep the clock running for minutes.
/** @import { SimWorld } from 'mangonel' */
/** @import { State } from './battle.js' */
/** @import { Land } from './lands.js' */

import { distance } from '../../common/vectors.js';
import { outside } from './lands.js';
import { SHOTS } from './shots.js';
import { WALKER } from './walker.js';

/** Metres beyond the level: for a shot that rolls away, and for what a current carries off. */
const [STRAY_METRES, DRIFT_METRES] = [200, 70];

/** @type {(world: SimWorld, bounds: State['bounds'], land?: Land) => void} */
export function removeStrays(world, { min, max }, land) {
  const shots = world.getBodies().filter(({ name }) => name && Object.hasOwn(SHOTS, name));
  for (const shot of shots) {
    const [position, velocity] = [shot.getPosition(), shot.getLinearVelocity()];
    const isLeaving = velocity.x * (position.x - min.x) + velocity.z * (position.z - min.z) > 0;
    if (isLeaving && distance(position, min) > distance(min, max) + STRAY_METRES) world.removeBody(shot);
  }
  if (!land?.water?.current) return;
  const [bodies, surface] = [world.getBodies(), land.water.level];
  const poses = new Float32Array(7 * bodies.length);
  world.readPoses(poses);
  const driftwood = bodies.filter((body, i) => {
    const [x, y, z] = poses.subarray(7 * i);
    return y < surface + 1 && outside({ min, max }, x, z) > DRIFT_METRES && body.name !== WALKER && !body.isStatic();
  });
  for (const body of driftwood) world.removeBody(body);
}
