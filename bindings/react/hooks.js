/** @import { SiegeWorld, SimWorld } from '../index.js' */
/** @import { Happening } from '../siege/siege-world.js' */
/** @import { Occasion } from './simulation.js' */
import { useThree } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import { checkChoice, invalid } from '../runtime/checks.js';
import { useProvided } from './context.js';
import { useLatest } from './lifetime.js';

/**
 * @typedef {object} PhysicsHandles
 * @property {SimWorld} world
 * @property {SiegeWorld | undefined} siege Inside a `Siege`.
 * @property {(seconds?: number) => void} step Runs the ticks of so many seconds, or one tick, even while paused.
 */

/** @type {Record<Happening['type'], 0>} */
const EVENTS = {
  ...{ contactBegin: 0, contactEnd: 0, contactForce: 0, sensorBegin: 0, sensorEnd: 0, jointBreak: 0 },
  ...{
    hit: 0,
    crack: 0,
    break: 0,
    strain: 0,
    ignite: 0,
    topple: 0,
    collapse: 0,
    shatter: 0,
    cut: 0,
    cull: 0,
    escape: 0,
  },
};
const EVENT_TYPES = /** @type {Happening['type'][]} */ (Object.keys(EVENTS));

/**
 * The engines of the nearest `Physics` or `Siege`. It is the same object for as long as they last.
 * @returns {PhysicsHandles}
 */
export function usePhysics() {
  const { simulation } = useProvided('usePhysics');
  const invalidate = useThree((state) => state.invalidate);
  return useMemo(() => {
    const { world, siege } = simulation;
    function step(seconds = world.config.timestep) {
      simulation.advance(seconds);
      simulation.draw(false);
      invalidate();
    }
    return { world, siege, step };
  }, [simulation, invalidate]);
}

/** @type {(user: string, occasion: Occasion, callback: (value: any) => void) => void} */
function useOccasion(user, occasion, callback) {
  const { simulation } = useProvided(user);
  if (typeof callback !== 'function') throw invalid(`The callback of ${user}`, callback, 'a function');
  const latest = useLatest(callback);
  useEffect(() => simulation.listen(occasion, (value) => latest.current(value)), [simulation, occasion, latest]);
}

/**
 * Calls back before each tick, of which a frame may have none or several. Apply forces and steer from here.
 * @param {(world: SimWorld) => void} callback
 */
export function useBeforePhysicsStep(callback) {
  useOccasion('useBeforePhysicsStep', 'beforeTick', callback);
}

/**
 * Calls back after each tick and its events.
 * @param {(world: SimWorld) => void} callback
 */
export function useAfterPhysicsStep(callback) {
  useOccasion('useAfterPhysicsStep', 'afterTick', callback);
}

/**
 * Calls back with each event of one type that the world or the siege raises, such as `'collapse'` or `'jointBreak'`.
 * @template {Happening['type']} Type
 * @param {Type} type
 * @param {(event: Happening & { type: Type }) => void} callback
 */
export function usePhysicsEvent(type, callback) {
  useOccasion('usePhysicsEvent', checkChoice('type', type, EVENT_TYPES), callback);
}
