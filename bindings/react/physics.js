/** @import { ReactNode, Ref } from 'react' */
/** @import { WorldOptions } from '../rigid/config.js' */
/** @import { ProviderProps } from './provider.js' */
import { createElement } from 'react';
import { SimWorld } from '../index.js';
import { Provider, splitProviderProps } from './provider.js';
import { Simulation } from './simulation.js';

/** @typedef {ProviderProps & Omit<WorldOptions, 'gravity' | 'timestep'> & { ref?: Ref<SimWorld> }} PhysicsProps */

const GRAVITY = [0, -9.81, 0];

/** @param {WorldOptions} options */
const create = (options) => new Simulation(new SimWorld(options));

/**
 * Owns a `SimWorld`, and steps it in each frame. It suspends until the module has loaded. y is up, and a tick is 1/60 s
 * by default. Any other prop is an option of the world. A change to one of those, or to `timeStep`, starts a new world.
 * @param {PhysicsProps} props
 * @returns {ReactNode}
 */
export function Physics({ ref, ...props }) {
  const { own, gravity = GRAVITY, timeStep = 1 / 60, children, rest } = splitProviderProps(props);
  const options = { timestep: timeStep, ...rest };
  return createElement(
    Provider,
    { ...own, gravity, create: /** @type {any} */ (create), options, engineRef: ref },
    children,
  );
}
