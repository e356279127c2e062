// Scenes whose size is a parameter, for seeing how cost grows.
/** @import { World } from '../peers/lib/engine.js' */
/** @import { Scene } from '../peers/scenes.js' */
import { lcg, normalize, range } from '../peers/lib/math.js';
import { CUBE, floor, SCENES } from '../peers/scenes.js';

const PITCH = 1.8;
const ACROSS = 8;
const LAYERS = 10;

/**
 * Tilted cubes tumble into a trough. More cubes make it longer, and the pile no deeper.
 * @param {number} cubes A multiple of 80.
 * @param {{ steps: number, sleep: boolean }} running
 * @returns {Scene}
 */
export function trough(cubes, running) {
  const along = cubes / (ACROSS * LAYERS);
  const [hx, hy, hz] = [(PITCH * (along + 0.5)) / 2, (PITCH * (ACROSS + 0.5)) / 2, PITCH * LAYERS];
  /** @param {World} world */
  function build(world) {
    floor(world, { half: [Math.max(100, hx + 1), 100, 1] });
    for (const side of [-1, 1]) {
      world.add({ half: [0.5, hy + 1, hz], p: [side * (hx + 0.5), 0, hz] });
      world.add({ half: [hx + 1, 0.5, hz], p: [0, side * (hy + 0.5), hz] });
    }
    const u = lcg();
    for (const i of range(cubes)) {
      const layer = Math.floor(i / (ACROSS * along));
      // Alternate layers are offset, so that cubes land on edges and not in columns.
      const offset = layer % 2 ? 1 : 0.5;
      const x = PITCH * ((Math.floor(i / ACROSS) % along) + offset) - hx;
      const y = PITCH * ((i % ACROSS) + offset) - hy;
      world.add({ half: CUBE, p: [x, y, 1 + PITCH * layer], q: normalize([u(), u(), u(), 1]), mass: 1 });
    }
    return { quality: () => ({}) };
  }
  return { build, ...running };
}

/**
 * The small scene, with cubes lying on its floor outside the pen. They are asleep before the first timed step.
 * @param {number} cubes At most 10,000.
 * @returns {Scene}
 */
export function amongSleepers(cubes) {
  const STEPS_TO_SLEEP = 200;
  /** @param {World} world */
  function build(world) {
    const { drive } = SCENES.small.build(world);
    const sleepers = range(cubes).map((i) =>
      world.add({
        half: [0.2, 0.2, 0.2],
        p: [5 + 0.9 * (i % 100), 0.9 * Math.floor(i / 100) - 45, 0.2],
        mass: 1,
        e: 0.3,
      }),
    );
    for (let step = 0; step < STEPS_TO_SLEEP; step++) world.step();
    return { drive, quality: () => ({ asleep: sleepers.filter((body) => world.asleep(body)).length }) };
  }
  return { build, steps: 1000, sleep: true };
}
