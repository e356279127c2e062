// What a body is to its component: an object that follows it, and handlers that hear its events.
/** @import { Object3D } from 'three' */
/** @import { SimBody } from '../index.js' */
/** @import { ColliderPair, SimEvent } from '../rigid/tick.js' */
/** @import { BodySettings, CollisionHandlers, CollisionTarget } from './props.js' */
/** @import { Simulation } from './simulation.js' */
import { Vector3 } from 'three';

/** @typedef {{ object: Object3D, handlers?: CollisionHandlers }} ColliderSource */

const HANDLER_OF = /** @type {const} */ ({
  contactBegin: 'onCollisionEnter',
  contactEnd: 'onCollisionExit',
  sensorBegin: 'onIntersectionEnter',
  sensorEnd: 'onIntersectionExit',
  contactForce: 'onContactForce',
});
/** The threshold, in newtons, that lets any force through. One of zero would turn the events off. */
const ANY_FORCE = 1e-9;

/** @type {(rigidBody: SimBody, collider: number, follower: Follower | undefined) => CollisionTarget} */
const targetOf = (rigidBody, collider, follower) => ({
  rigidBody,
  collider,
  rigidBodyObject: follower?.object,
  colliderObject: follower?.sources[collider]?.object,
});

export class Follower {
  /**
   * In the order of the body's colliders.
   * @type {readonly ColliderSource[]}
   */
  sources = [];
  /** How many ancestors its object has. */
  depth = 0;
  /** @type {BodySettings} */
  #handlers = {};
  #simulation;
  #asked = { contactEvents: false, threshold: 0 };
  #wasSleeping = false;
  /** @type {(() => void) | undefined} */
  #stopWatchingSleep;

  /**
   * @param {Simulation} simulation
   * @param {SimBody} body
   * @param {Object3D} object
   */
  constructor(simulation, body, object) {
    this.#simulation = simulation;
    this.body = body;
    this.object = object;
    object.traverseAncestors(() => this.depth++);
    simulation.followers.set(body, this);
  }

  /**
   * Asks the engine for just the events that someone handles.
   * @param {BodySettings} handlers
   * @param {readonly ColliderSource[]} sources
   */
  listen(handlers, sources) {
    this.#handlers = handlers;
    this.sources = sources;
    /** @param {keyof CollisionHandlers} name */
    const isHandled = (name) => Boolean(handlers[name]) || sources.some((source) => source.handlers?.[name]);
    const contactEvents = isHandled('onCollisionEnter') || isHandled('onCollisionExit');
    const { contactForceThreshold = 0 } = handlers;
    const threshold = contactForceThreshold === 0 && isHandled('onContactForce') ? ANY_FORCE : contactForceThreshold;
    if (contactEvents !== this.#asked.contactEvents) this.body.setFlags({ contactEvents });
    if (threshold !== this.#asked.threshold) this.body.setContactForceThreshold(threshold);
    this.#asked = { contactEvents, threshold };

    this.#stopWatchingSleep?.();
    if (!handlers.onSleep && !handlers.onWake) return;
    this.#wasSleeping = this.#stopWatchingSleep ? this.#wasSleeping : this.body.isSleeping();
    this.#stopWatchingSleep = this.#simulation.listen('afterTick', () => this.#tellOfSleep());
  }

  /**
   * @param {Extract<SimEvent, ColliderPair>} event
   * @param {'A' | 'B'} side Its own.
   * @param {Follower | undefined} other
   */
  hear(event, side, other) {
    const name = HANDLER_OF[event.type];
    const far = side === 'A' ? 'B' : 'A';
    const collider = event[`collider${side}`];
    const handlers = [this.sources[collider]?.handlers?.[name], this.#handlers[name]];
    if (!handlers.some(Boolean)) return;
    const payload = {
      target: targetOf(this.body, collider, this),
      other: targetOf(event[`body${far}`], event[`collider${far}`], other),
      ...('normal' in event && {
        point: event.point,
        normal: new Vector3().copy(event.normal).multiplyScalar(side === 'A' ? 1 : -1),
        impulse: event.impulse,
      }),
      ...('force' in event && { totalForceMagnitude: event.force }),
    };
    for (const handler of handlers) handler?.(/** @type {any} */ (payload));
  }

  /** Its handlers hear no more. Others may yet be told that they have stopped touching its object. */
  stop() {
    this.#stopWatchingSleep?.();
    this.#handlers = {};
    this.sources = this.sources.map(({ object }) => ({ object }));
  }

  #tellOfSleep() {
    if (this.body.isRemoved() || this.body.isSleeping() === this.#wasSleeping) return;
    this.#wasSleeping = !this.#wasSleeping;
    (this.#wasSleeping ? this.#handlers.onSleep : this.#handlers.onWake)?.();
  }
}
