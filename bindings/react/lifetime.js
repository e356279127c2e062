// Ties what is in an engine to a component. All of it uses passive effects, which Suspense leaves alone when it hides
// a tree.
/** @import { DependencyList, Ref, RefObject } from 'react' */
/** @import { Simulation } from './simulation.js' */
import { useEffect, useInsertionEffect, useRef } from 'react';
import { invalid } from '../runtime/checks.js';

/** @typedef {{ remove(): void }} Resident Something that a component has put in an engine. */
/** @typedef {{ resident: Resident, simulation: Simulation, serial: number, firstTick: number }} Stay */

/**
 * Those whose effects were cleaned up while their components stayed. StrictMode runs such effects again at once.
 * @type {Set<Stay>}
 */
const suspended = new Set();
let serials = 0;

/** @param {Stay} stay */
const isFresh = ({ simulation, firstTick }) => !simulation.isDisposed && simulation.world.tick === firstTick;

/**
 * The newest goes first, so that the engine hands out the same slots again. Slots order the solver's work, and so
 * StrictMode would otherwise change the result.
 * @param {Stay[]} stays
 */
function end(stays) {
  for (const stay of stays.sort((a, b) => b.serial - a.serial)) {
    suspended.delete(stay);
    if (!stay.simulation.isDisposed) stay.resident.remove();
  }
}

/**
 * Keeps something in an engine until the component unmounts or the dependencies change.
 *
 * When StrictMode repeats the effects of a new component, it is made again, so that an impulse from a user's effect
 * counts once. When StrictMode repeats those of a tree that Suspense shows again, it is kept, with all its state.
 * @template {Resident} T
 * @param {Simulation} simulation
 * @param {() => T} create
 * @param {DependencyList} dependencies
 * @returns {RefObject<T | undefined>} Set for the component's later effects.
 */
export function useResident(simulation, create, dependencies) {
  const resident = useRef(/** @type {T | undefined} */ (undefined));
  const term = useRef(/** @type {{ isOver?: boolean, stay?: Stay }} */ ({}));
  // StrictMode does not repeat this kind of effect, so its clean-up marks a real end.
  useInsertionEffect(() => {
    /** @type {typeof term.current} */
    const own = {};
    term.current = own;
    return () => {
      own.isOver = true;
    };
  }, [simulation, ...dependencies]);

  useEffect(() => {
    if (simulation.isDisposed) return undefined;
    const own = term.current;
    if (!own.stay || isFresh(own.stay) || !suspended.delete(own.stay)) {
      end([...suspended].filter(isFresh));
      own.stay = { resident: create(), simulation, serial: serials++, firstTick: simulation.world.tick };
    }
    const { stay } = own;
    resident.current = /** @type {T} */ (stay.resident);
    return () => {
      resident.current = undefined;
      if (own.isOver) return end([stay]);
      suspended.add(stay);
      queueMicrotask(() => end([...suspended]));
    };
  }, [simulation, ...dependencies]);
  return resident;
}

/**
 * Gives a user's ref its value before the effects of the user's component run.
 * @template T
 * @param {Ref<T> | undefined} ref
 * @param {() => T | undefined} read
 * @param {DependencyList} dependencies
 */
export function useHandle(ref, read, dependencies) {
  useEffect(() => {
    const value = read();
    if (!ref || value === undefined) return undefined;
    if (typeof ref === 'function') {
      const cleanUp = ref(value);
      return typeof cleanUp === 'function' ? cleanUp : () => void ref(null);
    }
    if (typeof ref !== 'object') throw invalid('ref', ref, 'a ref or a function');
    ref.current = value;
    return () => {
      ref.current = null;
    };
  }, [ref, ...dependencies]);
}

/**
 * A ref to the value of the last render that was committed, for callbacks that outlive renders.
 * @type {<T>(value: T) => RefObject<T>}
 */
export function useLatest(value) {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}
