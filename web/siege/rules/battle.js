// One siege under the game's rules. Its course depends only on its setting and on the actions that it is given.
/** @import { Vector } from 'mangonel' */
/** @import { Level } from 'mangonel/formats' */
/** @import { Challenge } from './challenges.js' */
/** @import { Orders, Start } from './ram.js' */
/** @import { Burst, ShotName } from './shots.js' */
/** @import { Blow, FootAction, Fuse } from './walker.js' */
import { SiegeWorld } from 'mangonel';
import { cellAt, inMetres } from '../../common/vectors.js';
import { allows, countStanding, judge, volleyAt } from './challenges.js';
import { brushOf, centerOf, reinforce, repair } from './masonry.js';
import { raise } from './raising.js';
import { charge, pursue, steer } from './ram.js';
import { rebuild } from './rebuilding.js';
import { burst, explode, shoot } from './shots.js';
import { removeStrays } from './strays.js';
import { letGo, stow, swing } from './trebuchet.js';
import { actOnFoot, HAND_KEG, STILL, TICKS_PER_SWING } from './walker.js';

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {Level} level
 * @property {'flow' | 'elastic'} model
 * @property {string} [scene] Its id, if the level is one of the site's own.
 * @property {boolean} [asBuilt] Whether it stands or falls as it is, where other levels are made to stand.
 * @property {import('../../common/fittings.js').Fittings} [fittings] Of a level that is as built.
 * @property {import('./lands.js').Land} [land] Without one, the ground is level.
 * @property {(siege: SiegeWorld) => void} [rig] Hangs bodies on the level.
 * @property {number} [blockSize] In metres; 1.
 * @property {number} [scale] Of the engines and the land; 1.
 * @property {{ save: Uint8Array, meshes: SiegeWorld['structure']['meshes'], report: Battle['report'] }} [raised] Its
 *   siege, if a worker has made that already.
 * @property {Challenge} [challenge]
 */

/**
 * `from` is where the engine stands, on the ground. 'ready' ends the player's part in a challenge.
 * @typedef {{ type: ShotName | 'trebuchet', from: Vector, target: Vector }
 *   | ({ type: 'ram', target: Vector } & Start)
 *   | ({ type: 'steer', speed: number, turn: number } & Start)
 *   | { type: 'pick' | 'reinforce' | 'repair', cell: Vector, rebuilds?: boolean }
 *   | FootAction
 *   | { type: 'ready' }} Action
 */

/** @typedef {Exclude<Action['type'], 'steer' | 'ready' | FootAction['type']>} Weapon */
/** @typedef {ReturnType<SiegeWorld['step']>[number] | Burst | Blow | { type: 'action', action: Action }} Happening */

/**
 * All that the rules know beyond the siege. It is never changed, only replaced.
 * @typedef {object} State
 * @property {number} blocks At the start.
 * @property {number} targets The blocks that a challenge counts, at the start.
 * @property {{ min: Vector, max: Vector }} bounds Of the blocks' centres at the start, in metres.
 * @property {number} used Shots or reinforcements.
 * @property {number} actedAt The tick of the last action.
 * @property {boolean} isAtRest
 * @property {Orders} ram
 * @property {Vector} stride The velocity that the walker seeks.
 * @property {number} swungAt The tick at which it last struck or threw.
 * @property {Fuse[]} fuses
 * @property {{ from: Vector, target: Vector, releaseAt: number }} [trebuchet] While it swings.
 * @property {number} [readyAt]
 * @property {number} [progress] The share of a challenge's target that is down; or under a bombardment, that stands.
 * @property {number} [calmSince] The tick from which a challenge has waited for nothing but a walker.
 * @property {number} [stars] Once a challenge has been judged; 0 if it was lost.
 */

const SWINGING_TICKS = 60;
const TICKS_PER_SWEEP = 25;

/** These would dwarf a small level, and have no smaller form. */
const GREAT_ENGINES = ['trebuchet', 'ram', 'steer'];
/** Any challenge allows these, and does not count them. */
const HARMLESS = ['arrive', 'leave', 'jump', 'walk'];

export class Battle {
  /** @type {State} */
  state;
  /** @type {Happening[]} */
  #untold = [];
  /** @type {SiegeWorld | undefined} The siege as it began, once a repair has needed it. */
  #original;

  /** @param {Setting} setting */
  constructor(setting) {
    const { siege, report } = raise(setting);
    const { min = STILL, max = STILL } = siege.structure.bounds() ?? {};
    this.setting = setting;
    this.scale = setting.scale ?? 1;
    /** `restore` replaces it. */
    this.siege = siege;
    /** What became of the level's blocks, unless it is as built. */
    this.report = report;
    this.state = {
      blocks: siege.stats().standing,
      targets: setting.challenge ? countStanding(setting.challenge, siege) : 0,
      bounds: { min: inMetres(min, siege.blockSize), max: inMetres(max, siege.blockSize) },
      used: 0,
      actedAt: 0,
      isAtRest: false,
      ram: { stillTicks: 0 },
      stride: STILL,
      swungAt: -Infinity,
      fuses: [],
    };
  }

  get tick() {
    return this.siege.world.tick;
  }

  get #isSwinging() {
    return this.tick < this.state.swungAt + TICKS_PER_SWING;
  }

  /** @param {Action['type']} type */
  allows(type) {
    const { challenge } = this.setting;
    if (HARMLESS.includes(type)) return true;
    if (this.scale !== 1 && GREAT_ENGINES.includes(type)) return false;
    if ((type === 'strike' || type === 'throw') && this.#isSwinging) return false;
    return challenge ? allows(challenge, this.state, type) : type !== 'ready';
  }

  /**
   * Does what the player asks, if the rules allow it.
   * @param {Action} action
   */
  act(action) {
    if (!this.allows(action.type)) return;
    if (!['ready', 'steer', ...HARMLESS].includes(action.type)) this.#note({ used: this.state.used + 1 });
    this.#carryOut(action);
  }

  /** Runs a tick, and returns all that has happened since the last. */
  step() {
    const { siege, tick, setting } = this;
    for (const action of setting.challenge ? volleyAt(setting.challenge, this.state, tick) : []) this.#carryOut(action);
    this.#workTrebuchet();
    this.#burnFuses();
    this.#note({ ram: pursue(siege.world, this.state.ram) });
    if (tick % TICKS_PER_SWEEP === 0) removeStrays(siege.world, this.state.bounds, setting.land);

    const events = siege.step();
    const bursts = events.flatMap((event) =>
      event.type === 'contactBegin'
        ? [event.bodyA, event.bodyB].flatMap((body) => burst(siege, body, event.point, this.scale) ?? [])
        : [],
    );
    this.#note({ isAtRest: siege.isAtRest() && this.state.fuses.length === 0 && !this.#isSwinging });
    if (setting.challenge) this.#note(judge(setting.challenge, this.state, siege));
    return [...this.#untold.splice(0), ...events, ...bursts];
  }

  save() {
    return { bytes: this.siege.save(), state: this.state };
  }

  /** @param {ReturnType<Battle['save']>} saved */
  restore({ bytes, state }) {
    const siege = SiegeWorld.load(bytes, { meshes: this.siege.structure.meshes });
    this.siege.dispose();
    [this.siege, this.state, this.#untold] = [siege, state, []];
  }

  dispose() {
    this.siege.dispose();
    this.#original?.dispose();
  }

  /** @param {Partial<State>} changes */
  #note(changes) {
    this.state = { ...this.state, ...changes };
  }

  /** @param {Action} action */
  #carryOut(action) {
    const actedAt = HARMLESS.includes(action.type) ? this.state.actedAt : this.tick;
    this.#note({ ...this.#effectOf(action), isAtRest: false, actedAt });
    this.#untold.push({ type: 'action', action });
  }

  /** @type {(action: Action) => Partial<State> | undefined} */
  #effectOf(action) {
    const { siege, tick } = this;
    switch (action.type) {
      case 'trebuchet':
        return {
          trebuchet: {
            ...action,
            releaseAt: tick + swing(siege.world, action.from, action.target, siege.getFoundations().length > 0),
          },
        };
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
        if (action.rebuilds) this.#rebuild(action.cell);
        break;
      case 'boulder':
      case 'cannonball':
      case 'keg':
      case 'firepot':
        shoot(siege, action.type, action.from, action.target, this.scale);
        break;
      default: {
        const { blow, ...changes } = actOnFoot(siege, action, this.state.fuses);
        if (blow) this.#untold.push(blow);
        return changes;
      }
    }
    return undefined;
  }

  /** @param {Vector} node */
  #rebuild(node) {
    const { siege } = this;
    this.#original ??= raise(this.setting).siege;
    rebuild(siege, this.#original, cellAt(centerOf(siege.structure, node)), brushOf(siege));
  }

  #burnFuses() {
    const { siege, state, tick } = this;
    const [fuse, ...others] = state.fuses;
    if (!fuse || fuse.burstsAt > tick) return;
    this.#note({ fuses: others });
    const keg = siege.world.findBody(fuse.name);
    if (!keg) return;
    const point = keg.getPosition();
    siege.world.removeBody(keg);
    this.#untold.push(explode(siege, point, HAND_KEG.power * Math.sqrt(this.scale)));
  }

  #workTrebuchet() {
    const sinceRelease = this.tick - (this.state.trebuchet?.releaseAt ?? Infinity);
    if (sinceRelease === 0) letGo(this.siege.world);
    if (sinceRelease < SWINGING_TICKS) return;
    stow(this.siege.world);
    this.#note({ trebuchet: undefined });
  }
}
