// A copy of a build in a siege of its own, which is put through an earthquake, a gale or a cart.
/** @import { SiegeWorld } from 'mangonel' */
/** @import { Design } from '../design.js' */
import { levelFrom } from 'mangonel/formats';
import { Vector3 } from 'three';
import { raiseBuild } from '../../common/fittings.js';
import { nounsOf } from '../verdict.js';
import { cart } from './cart.js';
import { earthquake } from './earthquake.js';
import { gale } from './gale.js';

/**
 * @typedef {object} Load
 * @property {string} name
 * @property {(tick: number) => { isOver: boolean, force: number }} act Before each tick. `force` is a share of its most.
 * @property {() => string} [remark]
 */
/** @typedef {(siege: SiegeWorld, course: { from: Vector3, direction: Vector3, length: number, strength: number }) => Load} Ordeal */
/** @typedef {keyof typeof ORDEALS} TrialName */

const ORDEALS = { earthquake, gale, cart };
/** Ticks: that the build has to stand by itself first, that it has to come to rest, and between readings of stress. */
const [LEAD_IN, MOST_SETTLING, READING] = [15, 150, 5];
/** A reading solves the whole build, so a larger one is not read. */
const MOST_NODES_READ = 5000;
/** Enough to solve a build of some thousands of blocks between two changes of load. */
const WORK_PER_TICK = 1e6;
/** Metres before and beyond the build that a course runs by default. */
const RUN_UP = 4;

/** @type {(design: Design, model?: 'flow' | 'elastic') => SiegeWorld} */
export const raiseDesign = ({ engine, fittings }, model = engine.config.model) =>
  raiseBuild({ level: levelFrom(engine), model, fittings });

/**
 * The first place on the ground, from a point outwards, that has no pit within a cart's length along that line.
 * @type {(design: Design, point: Vector3, outwards: Vector3) => Vector3}
 */
export function clearOfPits(design, point, outwards) {
  const [place, plain] = [point.clone(), design.fittings.ground?.level ?? -Infinity];
  /** @param {number} metres */
  const isDug = (metres) => design.groundAt(place.x + metres * outwards.x, place.z + metres * outwards.z) < plain - 0.1;
  while ([-2, -1, 0, 1, 2].some(isDug)) place.add(outwards);
  return place.setY(design.groundAt(place.x, place.z));
}

/**
 * A line over the middle of the plot, or else of the build, along the axis that is nearest to a direction.
 * @type {(design: Design, towards: Vector3) => Vector3[]}
 */
export function courseThrough(design, towards) {
  const { min, max } = design.engine.bounds() ?? { min: new Vector3(), max: new Vector3() };
  const [along, across] = /** @type {('x' | 'z')[]} */ (
    Math.abs(towards.x) > Math.abs(towards.z) ? ['x', 'z'] : ['z', 'x']
  );
  const offset = min[across] <= 0 && max[across] >= 0 ? 0 : (min[across] + max[across]) / 2;
  const ends = [min[along] - RUN_UP, max[along] + RUN_UP].map((far) => {
    const end = Object.assign(new Vector3(), { [along]: far, [across]: offset });
    return clearOfPits(design, end, Object.assign(new Vector3(), { [along]: far < min[along] ? -1 : 1 }));
  });
  return towards[along] < 0 ? ends.reverse() : ends;
}

export class Trial {
  /** The share of its full strength that the load has now. An earthquake's swings from -1 to 1. */
  force = 0;
  /** Set once the load is over and the build has settled. */
  isDecided = false;
  /** @type {number | undefined} The highest stress that was read, in per cent. */
  peak;
  #load;
  #tick = -LEAD_IN;
  #settling = 0;
  #nodes;
  #nouns;
  #fellAlone = 0;
  #fastenings;

  /**
   * It is always on the elastic model, since the flow model knows no level force.
   * @param {Design} design Left as it is.
   * @param {TrialName} name
   * @param {Vector3[]} course Two points, apart.
   * @param {number} strength
   */
  constructor(design, name, [from, to], strength) {
    const span = to.clone().sub(from).setY(0);
    this.name = name;
    this.strength = strength;
    this.direction = span.clone().normalize();
    this.siege = raiseDesign(design, 'elastic');
    this.siege.structure.configure({ workPerTick: WORK_PER_TICK });
    this.#nodes = this.siege.stats().standing;
    this.#nouns = nounsOf(design.engine.size, design.pieces.length);
    this.#fastenings = this.siege.world.getJoints();
    this.#load = ORDEALS[name](this.siege, { from, direction: this.direction, length: span.length(), strength });
  }

  get fallen() {
    return this.#nodes - this.siege.stats().standing;
  }

  /** Whether nothing has fallen, and no door or rope has come loose. */
  get holds() {
    return this.fallen === 0 && !this.#fastenings.some((joint) => joint.isRemoved());
  }

  step() {
    const { isOver, force } = this.#tick < 0 ? { isOver: false, force: 0 } : this.#load.act(this.#tick);
    this.force = force;
    this.siege.step();
    if (++this.#tick === 0) this.#fellAlone = this.fallen;
    if (!isOver && this.#tick % READING === 1 && this.#nodes <= MOST_NODES_READ && this.holds)
      this.peak = Math.max(this.peak ?? 0, this.siege.structure.assess().peakPercent);
    this.isDecided ||= isOver && (this.siege.isAtRest() || ++this.#settling > MOST_SETTLING);
  }

  /** How it is going, or how it went. */
  get report() {
    const { name, remark } = this.#load;
    const [count, whole] = [this.fallen, this.#nodes].map((each) => each.toLocaleString('en'));
    const losses = this.fallen > 0 ? `${count} of ${whole} ${this.#nouns[1]} fell` : 'a door or a rope came loose';
    if (!this.isDecided) return `Testing it with ${name}${this.holds ? '…' : `: ${losses}.`}`;
    const margin = this.peak === undefined ? '' : `, at a peak stress of ${this.peak}%`;
    const outcome = this.holds ? `It withstood ${name}${margin}.` : `It failed under ${name}: ${losses}.`;
    return [outcome, this.#fellAlone > 0 && 'It was falling before the test began.', remark?.()]
      .filter(Boolean)
      .join(' ');
  }
}
