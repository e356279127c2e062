// Keeps a match's clock and its score, by the rules that a field or a team gives it.
import { SimWorld } from '../../rigid/world.js';
import { checkList } from '../../robot/plans.js';
import { checkChoice, checkNumber, checkObject, checkOptions, invalid } from '../../runtime/checks.js';
import { Field } from '../field.js';
import { climbingPoints } from './climbing.js';
import { ALLIANCES, checkRules, STAGES } from './rules.js';

/** @import { Alliance, Rules, Stage } from './rules.js' */
/**
 * @typedef {object} MatchStatus What a driver station and the field's lights would show.
 * @property {string} period Its name, or 'over'.
 * @property {Stage | 'disabled'} mode
 * @property {number} matchTime Seconds left of auto, or of teleop; -1 outside them.
 * @property {number} periodTime Seconds left of the period.
 * @property {'' | 'R' | 'B'} gameData Names the alliance that led in auto, from the start of teleop.
 * @property {Record<Alliance, boolean>} active Whether its goals score in this period.
 * @property {boolean} over
 */
/** @typedef {{ pieces: number, climbing: number, bonus: number }} StageScore In points. */
/** @typedef {Record<Stage, StageScore> & { total: number }} AllianceScore */
/**
 * @typedef {object} SavedMatch
 * @property {number} start On the world's clock.
 * @property {number} period The number of the one in which it was last updated.
 * @property {Alliance | null} leader
 * @property {number[]} counts Of each goal.
 * @property {Record<Alliance, Record<Stage, StageScore>>} scores
 */

/** Seconds that rounding may take from a sum of ticks. */
const INSTANT = 1e-9;

/** @type {<Key extends string, T>(keys: readonly Key[], valueOf: (key: Key) => T) => Record<Key, T>} */
const tableOf = (keys, make) => /** @type {any} */ (Object.fromEntries(keys.map((key) => [key, make(key)])));

/** @type {(pointsOf: (alliance: Alliance, stage: Stage, kind: keyof StageScore) => number) => SavedMatch['scores']} */
const scoresOf = (pointsOf) =>
  tableOf(ALLIANCES, (alliance) =>
    tableOf(STAGES, (stage) => tableOf(['pieces', 'climbing', 'bonus'], (kind) => pointsOf(alliance, stage, kind))),
  );

/** @type {(saved: SavedMatch, periods: number, goals: number) => SavedMatch} */
const checkSaved = ({ start, period, leader, counts, scores }, periods, goals) => ({
  start: checkNumber('saved.start', start),
  period: checkNumber('saved.period', period, { min: 0, max: periods, integer: true }),
  leader: leader === null ? null : checkChoice('saved.leader', leader, ALLIANCES),
  counts: Array.from(checkList('saved.counts', counts, goals, goals), (count) => checkNumber('saved.counts', count)),
  scores: scoresOf((alliance, stage, kind) =>
    checkNumber(`saved.scores.${alliance}.${stage}.${kind}`, scores?.[alliance]?.[stage]?.[kind]),
  ),
});

/** A match, which starts when this is made. It only watches: robots move whatever its mode. */
export class Referee {
  #world;
  #field;
  #rules;
  #seed;
  /** When each period ends, from the start of the match. */
  #ends;
  /** @type {SavedMatch} */
  #state;

  /**
   * @param {SimWorld} world
   * @param {Field} field
   * @param {{ rules?: Rules, seed?: number, saved?: SavedMatch }} [options] The rules are by default the field's. A tie
   *   in auto is led by red if the seed is odd, as it is by default. With `saved`, a match goes on from there.
   */
  constructor(world, field, options) {
    if (!(world instanceof SimWorld)) throw invalid('world', world, 'a SimWorld');
    if (!(field instanceof Field)) throw invalid('field', field, 'what addField returns');
    const { rules = field.data.rules, seed = 1, saved } = checkOptions('Referee', options, ['rules', 'seed', 'saved']);
    this.#world = world;
    this.#field = field;
    this.#rules = checkRules(rules);
    this.#seed = checkNumber('seed', seed, { min: 0, integer: true });
    const { periods } = this.#rules;
    this.#ends = periods.map((_, i) => periods.slice(0, i + 1).reduce((sum, { seconds }) => sum + seconds, 0));
    const counts = (field.data.goals ?? []).map(({ name }) => field.getGoal(name).score);
    this.#state =
      saved === undefined
        ? { start: world.time, period: 0, leader: null, counts, scores: scoresOf(() => 0) }
        : checkSaved(checkObject('saved', saved), periods.length, counts.length);
    this.#chooseLeader();
  }

  /** Counts what has been scored, and moves the clock on. Call it after each tick. */
  update() {
    const state = this.#state;
    const { periods } = this.#rules;
    for (const [i, { name, kind, alliance }] of (this.#field.data.goals ?? []).entries()) {
      const worth = kind === undefined ? undefined : this.#rules.points.get(kind);
      if (!worth || !alliance) continue;
      const { score } = this.#field.getGoal(name);
      const stage = score > state.counts[i] ? this.#countingStage(alliance) : undefined;
      if (stage) state.scores[alliance][stage].pieces += (score - state.counts[i]) * worth[stage];
      state.counts[i] = score;
    }
    while (this.#time + INSTANT >= this.#ends[state.period]) {
      const { mode } = periods[state.period];
      if (mode !== 'disabled' && mode !== periods[state.period + 1]?.mode)
        for (const alliance of ALLIANCES) Object.assign(state.scores[alliance][mode], this.#judge(alliance, mode));
      state.period++;
      this.#chooseLeader();
    }
    return this;
  }

  /**
   * The clock, and whose goals are active.
   * @returns {MatchStatus}
   */
  getStatus() {
    const { period, leader } = this.#state;
    const { periods } = this.#rules;
    const { name = 'over', mode = 'disabled' } = periods[period] ?? {};
    let last = period;
    while (periods[last + 1]?.mode === mode) last++;
    const over = period === periods.length;
    return {
      period: name,
      mode,
      matchTime: mode === 'disabled' ? -1 : Math.max(0, this.#ends[last] - this.#time),
      periodTime: over ? 0 : Math.max(0, this.#ends[period] - this.#time),
      gameData: leader === null ? '' : leader === 'red' ? 'R' : 'B',
      active: tableOf(ALLIANCES, (alliance) => this.#isActive(alliance, period)),
      over,
    };
  }

  /**
   * Each alliance's points. A stage that is under way has what its climbs would earn if it ended now.
   * @returns {Record<Alliance, AllianceScore>}
   */
  getScore() {
    const mode = this.#rules.periods[this.#state.period]?.mode;
    return tableOf(ALLIANCES, (alliance) => {
      const stages = tableOf(STAGES, (stage) => ({
        ...this.#state.scores[alliance][stage],
        ...(stage === mode && this.#judge(alliance, stage)),
      }));
      const total = Object.values(stages).reduce(
        (sum, { pieces, climbing, bonus }) => sum + pieces + climbing + bonus,
        0,
      );
      return { ...stages, total };
    });
  }

  /**
   * Plain data to keep beside a save of the world, for the option `saved`.
   * @returns {SavedMatch}
   */
  save() {
    return structuredClone(this.#state);
  }

  get #time() {
    return this.#world.time - this.#state.start;
  }

  #chooseLeader() {
    const { period, leader, scores } = this.#state;
    if (leader || this.#rules.periods[period]?.mode !== 'teleop') return;
    const lead = scores.red.autonomous.pieces - scores.blue.autonomous.pieces;
    this.#state.leader = (lead === 0 ? this.#seed % 2 === 1 : lead > 0) ? 'red' : 'blue';
  }

  /** @type {(alliance: Alliance, period: number) => boolean} */
  #isActive(alliance, period) {
    const { mode = 'disabled', inactive } = this.#rules.periods[period] ?? {};
    const { leader } = this.#state;
    return mode !== 'disabled' && !(leader && inactive === (alliance === leader ? 'leader' : 'trailer'));
  }

  /**
   * The stage in which a piece that has just entered one of an alliance's goals counts, if it does.
   * @param {Alliance} alliance
   */
  #countingStage(alliance) {
    const { periods, grace } = this.#rules;
    const { period } = this.#state;
    const found = periods.findLast(
      (_, i) =>
        i <= period && this.#isActive(alliance, i) && (i === period || this.#time <= this.#ends[i] + grace + INSTANT),
    );
    return /** @type {Stage | undefined} */ (found?.mode);
  }

  /** @type {(alliance: Alliance, mode: Stage) => Omit<StageScore, 'pieces'>} */
  #judge(alliance, mode) {
    const { climbing, bonus } = this.#rules;
    return {
      climbing: climbing ? climbingPoints(this.#world.getRobots(), climbing, alliance, mode) : 0,
      bonus: checkNumber('What rules.bonus returns', bonus?.({ world: this.#world, alliance, mode }) ?? 0),
    };
  }
}
