// One siege under the game's rules. Its course depends only on its setting and on the actions that it is given.
/** @import { Vector } from 'mangonel' */
/** @import { Level } from 'mangonel/formats' */
/** @import { Challenge } from './challenges.js' */
/** @import { Orders, Start } from './ram.js' */
/** @import { Burst, ShotName } from './shots.js' */
import { SiegeWorld } from 'mangonel';
import { engineFrom } from 'mangonel/formats';
import { allows, countStanding, judge, volleyAt } from './challenges.js';
import { reinforce, repair } from './masonry.js';
import { charge, pursue, steer } from './ram.js';
import { burst, SHOTS, shoot } from './shots.js';
import { letGo, stow, swing } from './trebuchet.js';
import { distance } from './vectors.js';

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {Level} level
 * @property {'flow' | 'elastic'} model
 * @property {string} [scene] Its id, if the level is one of the site's own.
 * @property {boolean} [asBuilt] Whether it stands or falls as it is, where other levels are made to stand.
 * @property {Challenge} [challenge]
 */

/**
 * `from` is where the engine stands, on the ground. 'ready' ends the player's part in a challenge.
 * @typedef {{ type: ShotName | 'trebuchet', from: Vector, target: Vector }
 *   | ({ type: 'ram', target: Vector } & Start)
 *   | ({ type: 'steer', speed: number, turn: number } & Start)
 *   | { type: 'pick' | 'reinforce' | 'repair', cell: Vector }
 *   | { type: 'ready' }} Action
 */

/** @typedef {Exclude<Action['type'], 'steer' | 'ready'>} Weapon */
/** @typedef {ReturnType<SiegeWorld['step']>[number] | Burst | { type: 'action', action: Action }} Happening */

/**
 * All that the rules know beyond the siege. It is never changed, only replaced.
 * @typedef {object} State
 * @property {number} blocks At the start.
 * @property {number} targets The blocks that a challenge counts, at the start.
 * @property {{ min: Vector, max: Vector }} bounds Of the blocks, at the start.
 * @property {number} used Shots or reinforcements.
 * @property {number} actedAt The tick of the last action.
 * @property {boolean} isAtRest
 * @property {Orders} ram
 * @property {{ from: Vector, target: Vector, releaseAt: number }} [trebuchet] While it swings.
 * @property {number} [readyAt]
 * @property {number} [progress] The share of a challenge's target that is down; or under a bombardment, that stands.
 * @property {number} [stars] Once a challenge has been judged; 0 if it was lost.
 */

const SWINGING_TICKS = 60;
/** A shot that is this many metres beyond the level is taken away, or it would roll for minutes. */
const STRAY_METRES = 200;
const TICKS_PER_SWEEP = 25;

/** @param {Setting} setting */
function raise({ level, model, asBuilt }) {
  const design = asBuilt ? engineFrom(level, { model }) : undefined;
  const siege = design ? SiegeWorld.from(design) : new SiegeWorld({ structure: { model, bondGap: level.bondGap } });
  design?.dispose();
  try {
    return { siege, report: asBuilt ? undefined : siege.loadLevel(level) };
  } catch (error) {
    siege.dispose();
    throw error;
  }
}

export class Battle {
  /** @type {State} */
  state;
  /** @type {Happening[]} */
  #untold = [];

  /** @param {Setting} setting */
  constructor(setting) {
    const { siege, report } = raise(setting);
    const origin = { x: 0, y: 0, z: 0 };
    this.setting = setting;
    /** `restore` replaces it. */
    this.siege = siege;
    /** What became of the level's blocks, unless it is as built. */
    this.report = report;
    this.state = {
      blocks: siege.stats().standing,
      targets: setting.challenge ? countStanding(setting.challenge, siege) : 0,
      bounds: siege.structure.bounds() ?? { min: origin, max: origin },
      used: 0,
      actedAt: 0,
      isAtRest: false,
      ram: { stillTicks: 0 },
    };
  }

  get tick() {
    return this.siege.world.tick;
  }

  /** @param {Action['type']} type */
  allows(type) {
    const { challenge } = this.setting;
    return challenge ? allows(challenge, this.state, type) : type !== 'ready';
  }

  /**
   * Does what the player asks, if the rules allow it.
   * @param {Action} action
   */
  act(action) {
    if (!this.allows(action.type)) return;
    if (action.type !== 'ready' && action.type !== 'steer') this.#note({ used: this.state.used + 1 });
    this.#carryOut(action);
  }

  /** Runs a tick, and returns all that has happened since the last. */
  step() {
    const { siege, tick, setting } = this;
    for (const action of setting.challenge ? volleyAt(setting.challenge, this.state, tick) : []) this.#carryOut(action);
    this.#workTrebuchet();
    this.#note({ ram: pursue(siege.world, this.state.ram) });
    if (tick % TICKS_PER_SWEEP === 0) this.#removeStrays();

    const events = siege.step();
    const bursts = events.flatMap((event) =>
      event.type === 'contactBegin'
        ? [event.bodyA, event.bodyB].flatMap((body) => burst(siege, body, event.point) ?? [])
        : [],
    );
    this.#note({ isAtRest: siege.isAtRest() });
    if (setting.challenge) this.#note(judge(setting.challenge, this.state, siege));
    return [...this.#untold.splice(0), ...events, ...bursts];
  }

  save() {
    return { bytes: this.siege.save(), state: this.state };
  }

  /** @param {ReturnType<Battle['save']>} saved */
  restore({ bytes, state }) {
    const siege = SiegeWorld.load(bytes);
    this.siege.dispose();
    [this.siege, this.state, this.#untold] = [siege, state, []];
  }

  /** @param {Partial<State>} changes */
  #note(changes) {
    this.state = { ...this.state, ...changes };
  }

  /** @param {Action} action */
  #carryOut(action) {
    this.#note({ ...this.#effectOf(action), isAtRest: false, actedAt: this.tick });
    this.#untold.push({ type: 'action', action });
  }

  /** @type {(action: Action) => Partial<State> | undefined} */
  #effectOf(action) {
    const { siege, tick } = this;
    switch (action.type) {
      case 'trebuchet':
        return { trebuchet: { ...action, releaseAt: tick + swing(siege.world, action.from, action.target) } };
      case 'ram':
        return { ram: charge(siege.world, action) };
      case 'steer':
        return { ram: steer(siege.world, action) };
      case 'ready':
        return { readyAt: tick };
      case 'pick':
        if (siege.structure.graph.getNode(action.cell)?.ground === false) siege.structure.breakBlock(action.cell);
        break;
      case 'reinforce':
        reinforce(siege, action.cell);
        break;
      case 'repair':
        repair(siege, action.cell);
        break;
      default:
        shoot(siege, action.type, action.from, action.target);
    }
    return undefined;
  }

  #workTrebuchet() {
    const sinceRelease = this.tick - (this.state.trebuchet?.releaseAt ?? Infinity);
    if (sinceRelease === 0) letGo(this.siege.world);
    if (sinceRelease < SWINGING_TICKS) return;
    stow(this.siege.world);
    this.#note({ trebuchet: undefined });
  }

  #removeStrays() {
    const { world } = this.siege;
    const { min, max } = this.state.bounds;
    const shots = world.getBodies().filter(({ name }) => name && Object.hasOwn(SHOTS, name));
    for (const shot of shots) {
      const [position, velocity] = [shot.getPosition(), shot.getLinearVelocity()];
      const isLeaving = velocity.x * (position.x - min.x) + velocity.z * (position.z - min.z) > 0;
      if (isLeaving && distance(position, min) > distance(min, max) + STRAY_METRES) world.removeBody(shot);
    }
  }
}
