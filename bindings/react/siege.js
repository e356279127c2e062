/** @import { ThreeEvent } from '@react-three/fiber' */
/** @import { ReactNode, Ref } from 'react' */
/** @import { Intersection, Object3D, Raycaster } from 'three' */
/** @import { SimBody } from '../index.js' */
/** @import { ViewOptions } from '../mesh/options.js' */
/** @import { SiegeOptions } from '../siege/options.js' */
/** @import { SiegeHit } from '../siege/siege-world.js' */
/** @import { ProviderProps } from './provider.js' */
import { createElement, useCallback, useEffect, useRef } from 'react';
import { SiegeWorld } from '../index.js';
import { checkObject } from '../runtime/checks.js';
import { SiegeView } from '../three/siege-view.js';
import { useProvided } from './context.js';
import { useLatest } from './lifetime.js';
import { checkHandlers } from './props.js';
import { Provider, splitProviderProps, View } from './provider.js';
import { Simulation } from './simulation.js';

/** @typedef {(event: ThreeEvent<MouseEvent> & Pick<SiegeHit, 'cell' | 'body' | 'block' | 'tag'>) => void} SiegePointerHandler */
/**
 * @typedef {ViewOptions & { bodyColorOf?: (body: SimBody) => number | null } & Partial<Record<'onClick' | 'onDoubleClick'
 *   | 'onContextMenu' | 'onPointerDown' | 'onPointerUp' | 'onPointerMove' | 'onPointerOver' | 'onPointerOut',
 *   SiegePointerHandler>>} SiegeViewProps
 */
/** @typedef {ProviderProps & SiegeOptions & SiegeViewProps & { ref?: Ref<SiegeWorld> }} SiegeProps */

const GRAVITY = [0, -9.80665, 0];
const BODY_COLOR = 0x5b5753;
const POINTER_EVENT = /^on(Click|DoubleClick|ContextMenu|Pointer(Down|Up|Move|Over|Out))$/;

/** @param {SiegeOptions} options */
function create(options) {
  const siege = new SiegeWorld(options);
  return new Simulation(siege.world, siege);
}

/**
 * Draws all of the siege but the bodies that components draw.
 * @param {SiegeViewProps} props
 */
function Drawing({ showStress = false, colorOf, patternOf, bodyColorOf, ...handlers }) {
  const { simulation } = useProvided('<Siege>');
  const view = useRef(/** @type {SiegeView | undefined} */ (undefined));
  const latest = useLatest({ showStress, colorOf, patternOf, bodyColorOf });
  checkHandlers({ ...handlers, colorOf, patternOf, bodyColorOf });
  const createView = useCallback(
    (/** @type {Simulation} */ { siege, followers }) => {
      const { bodyColorOf: ownColorOf = () => BODY_COLOR, ...options } = latest.current;
      view.current = new SiegeView(/** @type {SiegeWorld} */ (siege), {
        ...options,
        bodyColorOf: (body) => (followers.has(body) ? null : ownColorOf(body)),
      });
      return view.current;
    },
    [latest],
  );
  useEffect(() => {
    if (view.current && !simulation.isDisposed) view.current.showStress = showStress;
  }, [simulation, showStress]);

  const raycast = useCallback(
    /** @type {(this: Object3D, raycaster: Raycaster, hits: Intersection[]) => boolean} */
    function (raycaster, hits) {
      const hit = simulation.isDisposed ? undefined : view.current?.pick(raycaster);
      if (hit && hit.distance >= raycaster.near && hit.distance <= raycaster.far) hits.push({ ...hit, object: this });
      // The engine has answered for the view's meshes, so three need not test their triangles.
      return false;
    },
    [simulation],
  );
  return createElement(View, { ...handlers, simulation, create: createView, raycast });
}

/**
 * As `Physics`, for a `SiegeWorld`, with that engine's defaults. It draws the blocks, pieces and rubble, but no ground.
 * Any other prop is an option of the siege, and a change to one starts a new siege. `colorOf`, `patternOf` and
 * `bodyColorOf` are read once. A pointer event also has the `cell`, `body`, `block` and `tag` that `SiegeView.pick` gives.
 * @param {SiegeProps} props
 * @returns {ReactNode}
 */
export function Siege({ ref, showStress, colorOf, patternOf, bodyColorOf, world = {}, ...props }) {
  const { gravity: worldGravity = GRAVITY, ...worldOptions } = checkObject('world', world);
  const { own, gravity = worldGravity, timeStep = world.timestep, children, rest } = splitProviderProps(props);
  /** @param {boolean} isHandler */
  const pick = (isHandler) =>
    Object.fromEntries(Object.entries(rest).filter(([name]) => POINTER_EVENT.test(name) === isHandler));
  const options = { ...pick(false), world: { ...worldOptions, timestep: timeStep } };
  return createElement(
    Provider,
    { ...own, gravity, create: /** @type {any} */ (create), options, engineRef: ref },
    children,
    createElement(Drawing, { ...pick(true), showStress, colorOf, patternOf, bodyColorOf }),
  );
}
