/** @import { Context } from 'react' */
/** @import { AutoCollider } from './props.js' */
/** @import { Simulation } from './simulation.js' */
import { createContext, useContext } from 'react';
import { MangonelError } from '../runtime/errors.js';

/**
 * @typedef {object} Provided
 * @property {Simulation} simulation
 * @property {AutoCollider} colliders For bodies that name none.
 */

/** @type {Context<Provided | undefined>} */
export const PhysicsContext = createContext(/** @type {Provided | undefined} */ (undefined));

/** @param {string} user The component or hook that needs it. */
export function useProvided(user) {
  const provided = useContext(PhysicsContext);
  if (!provided) throw new MangonelError('NOT_FOUND', `${user} must be used inside <Physics> or <Siege>.`);
  return provided;
}
