// What <Physics> and <Siege> share: loading the module, owning an engine, and stepping it in each frame.
/** @import { ReactNode, Ref } from 'react' */
/** @import { Object3D } from 'three' */
/** @import { VectorLike } from '../runtime/checks.js' */
/** @import { AutoCollider } from './props.js' */
/** @import { Simulation } from './simulation.js' */
import { useFrame, useThree } from '@react-three/fiber';
import * as React from 'react';
import { createElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { init } from '../index.js';
import { checkBoolean, checkNumber, checkVector } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { DebugView } from '../three/debug-view.js';
import { PhysicsContext } from './context.js';
import { useHandle } from './lifetime.js';
import { checkAutoCollider } from './mesh-shapes.js';
import { sameValue, useStable } from './same-value.js';

/**
 * @typedef {object} ProviderProps
 * @property {VectorLike} [gravity] In m/s².
 * @property {number} [timeStep] Seconds in a tick.
 * @property {boolean} [paused] Stops the clock. `usePhysics().step` still runs ticks.
 * @property {boolean} [interpolate] Whether objects are drawn between the last two ticks; true.
 * @property {boolean} [debug] Draws colliders, contacts and joints over the scene.
 * @property {AutoCollider} [colliders] What bodies make of their meshes, unless they say otherwise; 'cuboid'.
 * @property {number} [updatePriority] That of its `useFrame`. The default of -1 steps before your own callbacks.
 * @property {ReactNode} [children]
 */

// package.json cannot say so: npm would then refuse the whole package to a program that has an older React.
if (Number.parseInt(React.version, 10) < 19)
  throw new MangonelError(
    'UNSUPPORTED_PLATFORM',
    `mangonel/react needs React 19 and React Three Fiber 9, but React is ${React.version}.`,
  );

/**
 * It resolves even to a failure, which an effect then throws and forgets, so that the next mount tries again.
 * @type {Promise<{ error?: unknown }> | undefined}
 */
let loading;

function useModule() {
  loading ??= init().then(
    () => ({}),
    (error) => ({ error }),
  );
  const { error } = React.use(loading);
  useEffect(() => {
    if (!error) return;
    loading = undefined;
    throw error;
  }, [error]);
  return !error;
}

/**
 * An engine that lasts until the options change. It is made in an effect, so a render that is thrown away leaks none.
 * @template Options
 * @param {(options: Options) => Simulation} create
 * @param {Options} options
 * @param {VectorLike} gravity
 * @param {Ref<any> | undefined} ref
 */
function useEngine(create, options, gravity, ref) {
  /** @typedef {{ options: Options, simulation: Simulation, isWanted: boolean, key: number }} Held */
  const isLoaded = useModule();
  const held = useRef(/** @type {Held | undefined} */ (undefined));
  const [shown, show] = useState(held.current);
  useEffect(() => {
    if (!isLoaded) return undefined;
    const last = held.current;
    const isKept = last?.options === options && !last.simulation.isDisposed;
    const own = isKept ? last : { options, simulation: create(options), isWanted: true, key: (last?.key ?? 0) + 1 };
    own.isWanted = true;
    held.current = own;
    show(own);
    return () => {
      own.isWanted = false;
      // By then the children have cleaned up, and StrictMode has run this effect again if it is going to.
      queueMicrotask(() => own.isWanted || own.simulation.dispose());
    };
  }, [create, options, isLoaded]);
  useEffect(() => {
    const world = held.current?.simulation.world;
    if (world && !sameValue(world.config.gravity, gravity)) world.setGravity(gravity);
  }, [options, gravity]);
  useHandle(ref, () => held.current?.simulation.engine, [options]);
  return shown?.options === options ? shown : undefined;
}

/**
 * A group that holds a view of the engine in the scene's own frame, whatever it is nested in.
 * @param {{ simulation: Simulation, create: (simulation: Simulation) => Object3D & { update(alpha: number): void,
 *   dispose(): void } } & Record<string, unknown>} props The others are the group's.
 */
export function View({ simulation, create, ...groupProps }) {
  const group = useRef(/** @type {Object3D | null} */ (null));
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => {
    if (simulation.isDisposed) return undefined;
    const view = create(simulation);
    group.current?.add(view);
    invalidate();
    const stop = simulation.listen('afterDraw', (alpha) => view.update(alpha));
    return () => {
      stop();
      view.dispose();
    };
  }, [simulation, create, invalidate]);
  return createElement('group', { ...groupProps, ref: group, matrixWorldAutoUpdate: false });
}

/** @param {Simulation} simulation */
const createDebugView = ({ world }) => new DebugView(world);

/**
 * @template Options
 * @param {Omit<ProviderProps, 'timeStep'> & { gravity: VectorLike, create: (options: Options) => Simulation,
 *   options: Options, engineRef?: Ref<any> }} props
 */
export function Provider({ create, options, engineRef, gravity, children, ...settings }) {
  const { paused = false, interpolate = true, debug = false, colliders = 'cuboid', updatePriority = -1 } = settings;
  for (const [name, value] of Object.entries({ paused, interpolate, debug })) checkBoolean(name, value);
  checkAutoCollider('colliders', colliders);
  const pull = useStable(checkVector('gravity', gravity));
  const invalidate = useThree((state) => state.invalidate);
  const held = useEngine(create, useStable(options), pull, engineRef);
  const simulation = held?.simulation;

  // Suspense cleans up layout effects while it shows a fallback, and so the clock waits for what is loading.
  const isShown = useRef(false);
  useLayoutEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);
  useFrame(
    (_, seconds) => {
      if (!simulation || simulation.isDisposed || !isShown.current) return;
      if (!paused) simulation.advance(Math.max(seconds, 0), simulation.world.config.maxCatchUp);
      const isStill = paused || simulation.isAtRest();
      simulation.draw(interpolate && !isStill);
      if (!isStill) invalidate();
    },
    checkNumber('updatePriority', updatePriority),
  );
  useEffect(() => invalidate());

  const value = useMemo(() => simulation && { simulation, colliders }, [simulation, colliders]);
  if (!simulation) return null;
  return createElement(
    PhysicsContext,
    { value, key: held.key },
    children,
    debug && createElement(View, { simulation, create: createDebugView }),
  );
}

/**
 * Parts a provider's own props from the options of its engine.
 * @template {ProviderProps} Props
 * @param {Props} props
 */
export function splitProviderProps(props) {
  const { gravity, timeStep, paused, interpolate, debug, colliders, updatePriority, children, ...rest } = props;
  if (timeStep !== undefined) checkNumber('timeStep', timeStep, { above: 0 });
  return { own: { paused, interpolate, debug, colliders, updatePriority }, gravity, timeStep, children, rest };
}
