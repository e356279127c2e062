// The ground's acceleration, felt as a level force on everything in proportion to its weight.
/** @import { Ordeal } from './trial.js' */

/** Ticks: one swing to and fro, the whole earthquake, and between changes of the force, each of which needs a solve. */
const [PERIOD, DURATION, HOLD] = [60, 360, 5];

/** @type {Ordeal} Its strength is the peak acceleration, in g. */
export function earthquake(siege, { direction, strength }) {
  const { y: gravity } = siege.world.config.gravity;
  return {
    name: `an earthquake of ${strength} g`,
    act(tick) {
      const swell = Math.max(0, Math.min(1, tick / (2 * PERIOD), (DURATION - tick) / PERIOD));
      const share = swell * Math.sin((2 * Math.PI * tick) / PERIOD);
      if (tick % HOLD === 0 && tick <= DURATION) {
        const [x, z] = [direction.x, direction.z].map((part) => strength * share * part);
        siege.structure.configure({ sidewaysLoadX: x, sidewaysLoadZ: z });
        siege.world.setGravity(-gravity * x, gravity, -gravity * z);
      }
      return { isOver: tick >= DURATION, force: share };
    },
  };
}
