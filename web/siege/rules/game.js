// The clock of the siege page. Nothing in this folder draws or touches the document, so it all runs in Node too.
/** @import { Action, Happening, Setting } from './battle.js' */
/** @import { Past } from './record.js' */
import { Battle } from './battle.js';
import { delayOf } from './crew.js';
import { Timeline } from './timeline.js';
import { walkerOf } from './walker.js';

export const TICK_SECONDS = 0.02;
const SLOW_MOTION = 0.2;
/** The most of a frame that ticks may take. Past it the siege runs slow, where catching up would freeze the page. */
const MOST_MS_PER_FRAME = 20;
/** A longer frame, as after a spell in the background, counts as this long. */
const LONGEST_FRAME_SECONDS = 0.1;
/** How much of the shown tick time each new tick makes up. */
const SMOOTHING = 0.1;

/**
 * Whether an action shows only as the clock runs. Work on blocks shows at once, and stopping starts nothing.
 * @param {Action} action
 */
function takesTime(action) {
  if (action.type === 'walk') return action.velocity.x !== 0 || action.velocity.z !== 0;
  if (action.type === 'steer') return action.speed !== 0 || action.turn !== 0;
  return !('cell' in action) && action.type !== 'leave';
}

export class Game {
  paused = false;
  isSlow = false;
  /** Whether the player has the controls of each. */
  holds = { walker: true, ram: true };
  /** The recent cost of a tick. */
  tickMs = 0;
  /** @type {number | undefined} The tick that is being sought. */
  goal;
  /** Seconds that have passed and not yet been simulated. */
  #owed = 0;
  /** Of a shared siege, until it has been compared or the player steps in. */
  #past;
  /** How many of the timeline's first entries came with a shared siege. */
  #sharedEntries;

  /**
   * @param {Setting} setting
   * @param {Past} [past] Of a shared siege, which is played from its start.
   */
  constructor(setting, past) {
    this.battle = new Battle(setting);
    this.timeline = new Timeline(this.battle, past);
    this.#past = past;
    this.#sharedEntries = past?.entries.length ?? 0;
  }

  /** Whether any of its actions are another's, so that its stars are not the visitor's. */
  get isShared() {
    return this.#sharedEntries > 0;
  }

  /** Whether a shared siege has a walker who is still to arrive. */
  get awaitsWalker() {
    const { entries, done } = this.timeline;
    return entries.slice(done.length, this.#sharedEntries).some(({ type }) => type === 'arrive');
  }

  get siege() {
    return this.battle.siege;
  }

  /** While all is still the clock waits, so that the timeline holds only what is worth seeing again. */
  get isIdle() {
    const { isAtRest, readyAt, stars } = this.battle.state;
    return this.timeline.isAtEnd && isAtRest && (readyAt === undefined || stars !== undefined);
  }

  /** How far the clock is from the last tick to the next, from 0 to 1. */
  get alpha() {
    return this.isIdle ? 1 : this.#owed / TICK_SECONDS;
  }

  /**
   * Does what the player asks. False if the rules do not allow it, or it must wait.
   * @param {Action} action
   */
  act(action) {
    // After a rewind, one acts in order to see what comes of it.
    const resumes = !this.timeline.isAtEnd || takesTime(action);
    if (delayOf(this.timeline, action) || !this.timeline.act(action)) return false;
    if (resumes) this.paused = false;
    this.#sharedEntries = Math.min(this.#sharedEntries, this.timeline.entries.length - 1);
    this.goal = this.#past = undefined;
    return true;
  }

  /**
   * Pauses, and has `advance` go to a tick.
   * @param {number} tick
   */
  seek(tick) {
    const { timeline } = this;
    this.paused = true;
    this.goal = Math.min(timeline.endTick, Math.max(timeline.startTick, tick));
    timeline.approach(this.goal);
  }

  /**
   * Lets a frame's time pass.
   * @param {number} seconds
   * @param {() => number} [now] In milliseconds.
   * @returns {{ seconds: number, happenings: Happening[] }} How much of the siege's time passed, and what happened.
   */
  advance(seconds, now = () => performance.now()) {
    const deadline = now() + MOST_MS_PER_FRAME;
    while (this.goal !== undefined && now() < deadline) {
      if (this.battle.tick < this.goal) this.timeline.step();
      else this.goal = undefined;
    }
    /** @type {Happening[]} */
    const happenings = [];
    if (this.paused || this.goal !== undefined) return { seconds: 0, happenings };

    const passed = Math.min(seconds, LONGEST_FRAME_SECONDS) * (this.isSlow ? SLOW_MOTION : 1);
    for (this.#owed += passed; this.#owed >= TICK_SECONDS; this.#owed -= TICK_SECONDS) {
      const start = now();
      if (this.isIdle || start >= deadline || (this.#past && this.timeline.isAtEnd)) continue;
      if (this.timeline.isAtEnd) this.#endWhatIsLetGo();
      for (const happening of this.timeline.step()) happenings.push(happening);
      this.tickMs += SMOOTHING * (now() - start - this.tickMs);
    }
    return { seconds: passed, happenings };
  }

  /** Whether a shared siege has ended with the hash that it was shared with. It says so once, at that end. */
  compareEnding() {
    const past = this.#past;
    if (!past || !this.timeline.isAtEnd) return undefined;
    this.#past = undefined;
    return past.hash === this.siege.hash();
  }

  dispose() {
    this.battle.dispose();
  }

  /** A rewind or a shared siege can stop short of the action that ended a walk or a drive, which would go on for ever. */
  #endWhatIsLetGo() {
    const { timeline, holds } = this;
    if (!holds.walker && walkerOf(this.siege.world)) timeline.act({ type: 'leave' });
    const last =
      !holds.ram && this.battle.state.ram.isSteered && timeline.done.findLast(({ type }) => type === 'steer');
    if (last && last.type === 'steer') timeline.act({ ...last, speed: 0, turn: 0 });
  }
}
