import { getPieces } from '../field.js';

/** @import { SimBody } from '../../rigid/body.js' */
/** @import { SimWorld } from '../../rigid/world.js' */
/** @import { Robot } from '../../robot/robot.js' */
/** @typedef {{ time: number, with: string | undefined, impulse: number }} Collision The impulse is its first tick's. */

/** Seconds within which meeting the same thing again is the same collision. */
const SAME_COLLISION = 0.5;
/** A contact whose normal is more upright than this is the belly on a ridge, and no collision. */
const SCRAPE = 0.7;

/** Lists what a robot's chassis, arm and elevator strike, other than game pieces. */
export class CollisionWatch {
  /** @type {Collision[]} */
  collisions = [];
  #world;
  #robot;
  /** @type {Set<SimBody>} */
  #pieces = new Set();
  /** @type {Map<SimBody, number>} */
  #lastMet = new Map();

  /**
   * @param {SimWorld} world
   * @param {Robot} robot
   */
  constructor(world, robot) {
    this.#world = world;
    this.#robot = robot;
  }

  /** @param {number} time Of the tick that has just run. */
  look(time) {
    const { body, arm, elevator, climber } = this.#robot;
    const parts = [body, arm?.body, elevator?.body];
    /** @type {Map<SimBody, number>} */
    const forces = new Map();
    for (const { other, normal, normalForce } of parts.flatMap((part) => part?.getContacts() ?? [])) {
      const isOwn = parts.includes(other) || other === climber?.body;
      if (normalForce > 0 && Math.abs(normal.z) <= SCRAPE && !isOwn && !this.#isPiece(other))
        forces.set(other, (forces.get(other) ?? 0) + normalForce);
    }
    for (const [other, force] of forces) {
      if (time - (this.#lastMet.get(other) ?? -Infinity) > SAME_COLLISION)
        this.collisions.push({
          time,
          with: other.name ?? other.robotId?.name,
          impulse: force * this.#world.config.timestep,
        });
      this.#lastMet.set(other, time);
    }
  }

  /** @param {SimBody} other */
  #isPiece(other) {
    if (!this.#pieces.has(other) && !this.#lastMet.has(other))
      this.#pieces = new Set(getPieces(this.#world).map(({ body }) => body));
    return this.#pieces.has(other);
  }
}
