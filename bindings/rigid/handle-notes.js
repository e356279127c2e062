// Which handles a world had at some moment, and making them its handles again.
import { forceOf } from './forces.js';
import { jointOf } from './joint.js';
import { linkOf } from './registry.js';

/** @import { Registry } from './registry.js' */
/** @typedef {ReturnType<typeof noteHandles>} HandleNotes */
/** @typedef {import('./body.js').SimBody | import('./joint.js').SimJoint | import('./forces.js').ForceGenerator} Noted */

/** What a handle tells without asking C. */
const FIXED = ['name', 'robotId', 'type', 'body'];

/**
 * Everything gets its handle now, so that none that is made later is of a thing that is here.
 * @param {Registry} registry
 */
export const noteHandles = (registry) => ({
  bodies: registry.list('mg_wasm_all_bodies').map((id) => registry.body(id)),
  departed: new Map(registry.departed),
  joints: registry.world.getJoints(),
  forces: registry.world.getForces(),
  callbacks: new Map(registry.callbacks),
});

/**
 * Once C has gone back, makes every handle stale but those that were noted.
 * @param {Registry} registry
 * @param {HandleNotes} notes
 * @param {boolean} isKnown Whether they are of the state that it went to. If not, a handle is kept if its id is there,
 *   with the same name and type.
 */
export function reviveHandles(registry, notes, isKnown) {
  // A function that was attached since stays.
  const attached = notes.forces.map(
    (force) => registry.callbacks.get(linkOf(force).id) ?? notes.callbacks.get(force.id),
  );
  const era = ++registry.era;
  /** @type {<T extends Noted>(handles: T[], byId: Map<number, T>, find: (registry: Registry, id: number) => any) => void} */
  const revive = (handles, byId, find) => {
    byId.clear();
    for (const handle of handles) {
      const { life } = linkOf(handle);
      /** @param {string} key */
      const differs = (key) => find(registry, handle.id)[key] !== /** @type {any} */ (handle)[key];
      life.era = era;
      if (!isKnown && (handle.isRemoved() || FIXED.some(differs))) life.era = 0;
      else byId.set(handle.id, handle);
    }
  };
  registry.departed = new Map(isKnown ? notes.departed : []);
  registry.callbacks.clear();
  if (!isKnown) registry.strangeEra = era;
  revive(notes.bodies, registry.bodies, (_, id) => registry.body(id));
  revive(notes.joints, registry.joints, jointOf);
  revive(notes.forces, registry.forces, forceOf);
  registry.world.getJoints();
  registry.world.getForces();
  for (const [i, force] of notes.forces.entries())
    if (attached[i] && linkOf(force).id) force.attach(attached[i].generator);
}
