// What a provider owns: an engine, its clock, and those who listen to it.
/** @import { SiegeWorld, SimBody, SimWorld } from '../index.js' */
/** @import { Happening } from '../siege/siege-world.js' */
/** @import { Follower } from './follower.js' */
import { checkNumber } from '../runtime/checks.js';
import { Frames } from './placement.js';

/** Frames that add up to a tick, but for rounding, are a tick. */
const TICK_TOLERANCE = 1e-9;
const POSE_LENGTH = 7;

/** @typedef {'beforeTick' | 'afterTick' | 'afterDraw' | Happening['type']} Occasion */

export class Simulation {
  isDisposed = false;
  /** @type {WeakMap<SimBody, Follower>} */
  followers = new WeakMap();
  /** The share of a tick by which the clock is ahead of the engine. */
  #owed = 0;
  /** @type {Map<Occasion, Set<(value: any) => void>>} */
  #listeners = new Map();
  #poses = new Float32Array(0);
  /** @type {readonly SimBody[]} */
  #roster = [];
  /** @type {{ follower: Follower, at: number }[]} */
  #drawn = [];

  /**
   * @param {SimWorld} world
   * @param {SiegeWorld} [siege] That of which it is the world.
   */
  constructor(world, siege) {
    this.world = world;
    this.siege = siege;
    this.engine = siege ?? world;
  }

  /**
   * @param {Occasion} occasion
   * @param {(value: any) => void} listener
   * @returns {() => void} Stops listening.
   */
  listen(occasion, listener) {
    const listeners = this.#listeners.get(occasion) ?? new Set();
    this.#listeners.set(occasion, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /**
   * As the engine's own `advance`, but with listeners called round each tick.
   * @param {number} seconds
   * @param {number} [most] The seconds beyond which time is dropped.
   */
  advance(seconds, most = Infinity) {
    const { timestep } = this.world.config;
    const due = this.#owed + Math.min(checkNumber('seconds', seconds, { min: 0 }), Math.max(most, timestep)) / timestep;
    const ticks = Math.floor(due + TICK_TOLERANCE);
    this.#owed = Math.max(due - ticks, 0);
    for (let tick = 0; tick < ticks; tick++) this.#tick();
  }

  /**
   * Moves each object to its body.
   * @param {boolean} interpolates
   */
  draw(interpolates) {
    const alpha = interpolates ? this.#owed : 1;
    this.#followRoster();
    if (this.#drawn.length > 0) this.world.readPoses(this.#poses, alpha);
    const frames = new Frames();
    for (const { follower, at } of this.#drawn) frames.place(follower.object, this.#poses, at);
    this.#tell('afterDraw', alpha);
  }

  isAtRest() {
    return this.world.awakeCount === 0 && (this.siege?.isAtRest() ?? true);
  }

  dispose() {
    this.isDisposed = true;
    this.engine.dispose();
  }

  #tick() {
    this.#tell('beforeTick', this.world);
    for (const event of this.engine.step()) {
      if ('bodyA' in event) {
        const [a, b] = [this.followers.get(event.bodyA), this.followers.get(event.bodyB)];
        a?.hear(event, 'A', b);
        b?.hear(event, 'B', a);
      }
      this.#tell(event.type, event);
    }
    this.#tell('afterTick', this.world);
  }

  /** @type {(occasion: Occasion, value: unknown) => void} */
  #tell(occasion, value) {
    for (const listener of this.#listeners.get(occasion) ?? []) listener(value);
  }

  #followRoster() {
    const roster = this.world.getBodies();
    if (roster === this.#roster) return;
    this.#roster = roster;
    if (this.#poses.length < POSE_LENGTH * roster.length)
      this.#poses = new Float32Array(2 * POSE_LENGTH * roster.length);
    this.#drawn = roster.flatMap((body, i) => {
      const follower = this.followers.get(body);
      return follower ? [{ follower, at: POSE_LENGTH * i }] : [];
    });
    // An object inside another body's is placed in that one's frame, and so after it.
    this.#drawn.sort((a, b) => a.follower.depth - b.follower.depth);
  }
}
