// The rules of the siege page. Nothing here draws or touches the document, so it also runs in Node.
/** @import { Level } from 'mangonel/formats' */
import { SiegeWorld } from 'mangonel';

/** @typedef {{ x: number, y: number, z: number }} Vector */

/** A ball of granite, in metres and kilograms. */
const BOULDER = { radius: 1, mass: 11_000 };
/** A throw is as fast as it must be to land in about this time, within the speeds below. */
const FLIGHT_SECONDS = 1.4;
const SLOWEST = 40;
const FASTEST = 150;
const TICK_SECONDS = 0.02;
/** The most of a frame that ticks may take. Past it the siege runs slow, where catching up would freeze the page. */
const MOST_MS_PER_FRAME = 20;
/** How much of the shown tick time each new frame makes up. */
const SMOOTHING = 0.1;

/** One level under siege. */
export class Game {
  siege = new SiegeWorld({ world: { timestep: TICK_SECONDS } });
  paused = false;
  /** How far the clock is from the last tick to the next, from 0 to 1. */
  alpha = 1;
  /** The recent cost of a tick. */
  tickMs = 0;
  /** @type {Level} */
  level;
  #blocksAtStart = 0;

  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.restart();
  }

  /**
   * Replaces the level. If the new one is refused, the old one goes on.
   * @param {Level} level
   */
  load(level) {
    const loaded = this.siege.loadLevel(level);
    this.level = level;
    this.#blocksAtStart = loaded.blocks;
    return loaded;
  }

  restart() {
    this.load(this.level);
  }

  get score() {
    const { standing } = this.siege.stats();
    return { standing, lost: this.#blocksAtStart - standing, moving: this.siege.world.awakeCount };
  }

  /**
   * What a ray points at, looking through boulders, which would otherwise catch the aim as they fly along it.
   * @param {import('three').Ray} ray
   */
  aim(ray) {
    const rest = ray.clone();
    for (;;) {
      const hit = this.siege.raycast({ origin: rest.origin, direction: rest.direction });
      if (!hit?.body || this.siege.blocksOf(hit.body).length > 0) return hit;
      rest.recast(hit.distance + 2 * BOULDER.radius);
    }
  }

  /**
   * @param {Vector} from
   * @param {Vector} target
   */
  throwBoulder(from, target) {
    const distance = Math.hypot(target.x - from.x, target.y - from.y, target.z - from.z);
    const speed = Math.min(FASTEST, Math.max(SLOWEST, distance / FLIGHT_SECONDS));
    this.siege.launchAt(from, target, { ...BOULDER, speed });
  }

  /**
   * Lets time pass, unless the game is paused.
   * @param {number} seconds
   * @param {(point: Vector, tag: number) => void} [onBreak] For each block that is destroyed.
   * @returns {boolean} Whether anything may have moved.
   */
  advance(seconds, onBreak) {
    if (this.paused) return false;
    const wasMoving = this.siege.world.awakeCount > 0;
    const { revision } = this.siege.structure;
    const start = performance.now();
    const affordable = TICK_SECONDS * Math.max(1, MOST_MS_PER_FRAME / this.tickMs);
    const { ticks, alpha, events } = this.siege.advance(Math.min(seconds, affordable));
    if (ticks > 0) this.tickMs += SMOOTHING * ((performance.now() - start) / ticks - this.tickMs);
    this.alpha = alpha;
    for (const event of events) if (event.type === 'break') onBreak?.(event.point, event.tag);
    return wasMoving || this.siege.world.awakeCount > 0 || this.siege.structure.revision !== revision;
  }
}
