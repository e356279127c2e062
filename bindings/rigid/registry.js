// What a world and its handles share: the engine in C, and the JavaScript objects that stand for its ids.
import { LIST } from '../runtime/abi.js';
import { invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { BOOL, readAll, U32 } from '../runtime/layout.js';
import { BODY_INFO, WORLD_INFO } from './abi.js';

/** @import { Native } from '../runtime/native.js' */
/** @import { SimBody } from './body.js' */
/** @import { SimJoint } from './joint.js' */

/** What a handle stands for. */
class Link {
  #id;

  /**
   * @param {Registry} registry
   * @param {number} id
   * @param {string} kind
   */
  constructor(registry, id, kind) {
    this.registry = registry;
    this.#id = id;
    this.kind = kind;
    /**
     * The era in which its id holds. A robot, its parts and a character have their body's id, and so its life.
     * @type {{ era: number }}
     */
    this.life = kind === 'robot' || kind === 'character' ? linkOf(registry.body(id)).life : { era: registry.era };
  }

  /** Zero, which names nothing, while the world has gone back to where the id may be another's. */
  get id() {
    return this.life.era === this.registry.era ? this.#id : 0;
  }
}

/** @type {(handle: Handle) => Link} */
export let linkOf;

/** Something that lives in a world. */
export class Handle {
  #link;

  static {
    linkOf = (handle) => handle.#link;
  }

  /**
   * @param {Registry} registry
   * @param {number} id
   * @param {string} kind What it is called in a message.
   * @internal
   */
  constructor(registry, id, kind) {
    if (!(registry instanceof Registry))
      throw new MangonelError('INVALID_ARGUMENT', `Only a world can make a ${kind}.`);
    this.#link = new Link(registry, id, kind);
  }
}

/**
 * Makes a call about a handle, as `name(world, id, ...args)`, and names the handle if it turns out to be stale.
 * @param {Handle} handle
 * @param {'command' | 'query'} manner
 * @param {string} name
 * @param {...import('../runtime/native.js').Argument} args
 * @returns {number} The address of a query's result.
 */
export function callOn(handle, manner, name, ...args) {
  const { registry, id, kind } = linkOf(handle);
  try {
    return registry.native[manner](name, id, ...args) ?? 0;
  } catch (error) {
    if (!isStale(error)) throw error;
    throw new MangonelError('STALE_HANDLE', `This ${kind} is no longer in its world, and cannot be used.`);
  }
}

/** @param {SimBody} body */
export const infoOf = (body) => BODY_INFO.read(callOn(body, 'query', 'mg_body_get_info'));

/** @param {unknown} error */
export const isStale = (error) => error instanceof MangonelError && error.code === 'STALE_HANDLE';

/**
 * Whether a handle still names something.
 * @param {Handle} handle
 * @param {string} query Any query about it.
 */
export function exists(handle, query) {
  const { registry, id } = linkOf(handle);
  if (registry.native.disposed) return false;
  try {
    registry.native.query(query, id);
    return true;
  } catch (error) {
    if (isStale(error)) return false;
    throw error;
  }
}

export class Registry {
  /** @type {Map<number, SimBody>} */
  bodies = new Map();
  /** @type {readonly SimBody[]} */
  #roster = Object.freeze([]);
  #rosterVersion = 0;
  #makeBody;
  /**
   * Bodies that are gone, kept until the next tick's events have named them.
   * @type {Map<number, SimBody>}
   */
  departed = new Map();
  /** @type {Map<number, SimJoint>} */
  joints = new Map();
  /** @type {Map<number, import('./forces.js').ForceGenerator>} */
  forces = new Map();
  /** @type {Map<number, { run: () => void, generator: any }>} */
  callbacks = new Map();
  /**
   * In a replay, what runs in the place of every callback.
   * @type {((force: number) => void) | undefined}
   */
  standIn;
  /** The callback that is running, or that threw in the tick just given up; otherwise zero. */
  calling = 0;
  /** @type {Set<() => void>} */
  afterTick = new Set();
  isStepping = false;
  /** Each restore begins a new one. */
  era = 1;
  /** The last that began with a save which this world did not know, and in which any body may be another. */
  strangeEra = 0;

  /**
   * @param {import('./world.js').SimWorld} world
   * @param {Native} native
   * @param {(registry: Registry, id: number) => SimBody} makeBody For bodies that the engine added by itself.
   */
  constructor(world, native, makeBody) {
    this.world = world;
    this.native = native;
    this.#makeBody = makeBody;
  }

  info() {
    return WORLD_INFO.read(this.native.query('mg_world_get_info'));
  }

  checkDisposable() {
    if (this.isStepping) throw new MangonelError('BUSY', 'A force generator cannot dispose of its world.');
  }

  /**
   * The one handle for an id.
   * @param {number} id
   */
  body(id) {
    return this.bodies.get(id) ?? this.departed.get(id) ?? this.adopt(this.#makeBody(this, id));
  }

  /** @param {SimBody} body */
  adopt(body) {
    this.bodies.set(linkOf(body).id, body);
    return body;
  }

  /** @param {number} id Of a body that is gone. */
  forget(id) {
    const body = this.bodies.get(id);
    if (body) this.departed.set(id, body);
    this.bodies.delete(id);
  }

  /** @param {number} id */
  listed(id) {
    return BOOL.read(this.native.query('mg_world_has_body', id)) ? this.body(id) : undefined;
  }

  /** @param {string} query One that gives an mg_id_list. */
  list(query) {
    return readAll(U32, LIST.read(this.native.query(query)));
  }

  /** @param {number} id Of a force generator that is gone. */
  forgetForce(id) {
    this.forces.delete(id);
    this.callbacks.delete(id);
  }

  /** The same array until a body is added or removed. */
  roster() {
    const { roster } = this.info();
    if (roster === this.#rosterVersion) return this.#roster;
    const ids = this.list('mg_world_get_bodies');
    this.#roster = Object.freeze(ids.map((id) => this.body(id)));
    this.#rosterVersion = roster;
    if (this.bodies.size > ids.length) {
      // A siege's hidden bodies are not listed, and keep their handles.
      const living = new Set(this.list('mg_wasm_all_bodies'));
      for (const id of this.bodies.keys()) if (!living.has(id)) this.forget(id);
    }
    return this.#roster;
  }

  /** Lets go of what stood for removed things, once that is most of what is held. */
  tidy() {
    if (this.bodies.size > 2 * this.#roster.length + 64) this.roster();
    if (this.departed.size === 0) return;
    for (const [id, { body }] of this.forces) if (body && this.departed.has(body.id)) this.forgetForce(id);
    this.departed.clear();
    if (this.joints.size === this.info().joints) return;
    for (const [id, joint] of this.joints) if (joint.isRemoved()) this.joints.delete(id);
  }

  /**
   * The id of a handle that a user passed.
   * @param {string} name
   * @param {unknown} handle
   * @param {Function} type
   * @param {string} typeName
   */
  idOf(name, handle, type, typeName) {
    if (!(handle instanceof type && handle instanceof Handle)) throw invalid(name, handle, `a ${typeName}`);
    const { registry, id } = linkOf(handle);
    if (registry === this) return id;
    throw new MangonelError('INVALID_ARGUMENT', `${name} must be a ${typeName} of this world, but is of another.`);
  }
}
