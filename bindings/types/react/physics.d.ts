import type { ReactNode, Ref } from 'react';
import type { WorldOptions } from '../rigid/config.js';
import type { ProviderProps } from './provider.js';
import { SimWorld } from '../index.js';
export type PhysicsProps = ProviderProps & Omit<WorldOptions, 'gravity' | 'timestep'> & {
    ref?: Ref<SimWorld>;
};
/**
 * Owns a `SimWorld`, and steps it in each frame. It suspends until the module has loaded. y is up, and a tick is 1/60 s
 * by default. Any other prop is an option of the world. A change to one of those, or to `timeStep`, starts a new world.
 * @param {PhysicsProps} props
 * @returns {ReactNode}
 */
export declare function Physics({ ref, ...props }: PhysicsProps): ReactNode;
