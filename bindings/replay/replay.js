/** @import { MeshOptions } from '../structure/piece-meshes.js' */
import { jointOf } from '../rigid/joint.js';
import { registryOf } from '../rigid/world.js';
import { checkNumber } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { corrupt } from '../runtime/files.js';
import { heap } from '../runtime/wasm.js';
import { meshesToLoad } from '../structure/pieces.js';
import { COMMANDS } from './commands.js';
import { EDIT_DEPTHS, loadEngine, nativesOf, worldOf } from './engines.js';
import { hashAt } from './hashes.js';
import { Ids } from './ids.js';
import { buildArguments, GAVE_UP, isOverLimit, parametersOf, RESUMED } from './inputs.js';
import { Keyframes } from './keyframes.js';
import { readRecording } from './recording.js';

/** @import { Input } from './inputs.js' */
/**
 * The first recorded hash that playing did not give. The run went another way after tick `since`, and by `tick`.
 * @typedef {{ tick: number, since: number, recorded: string, actual: string }} Mismatch
 */

const GIVING_UP = Symbol('giving up');

/** @type {(replay: Replay) => import('./recording.js').Recording} */
export let recordingOf;

/**
 * Refuses now what would otherwise fail in mid-play.
 * @type {(recording: import('./recording.js').Recording, engine: import('./engines.js').Engine) => void}
 */
function checkFit({ inputs, startTick }, engine) {
  if ((worldOf(engine)?.tick ?? 0) !== startTick) throw corrupt('starts from another tick');
  const natives = nativesOf('engine', engine);
  for (const { call, args } of inputs) {
    if (call === RESUMED) {
      const resumed = loadEngine(Uint8Array.from(args[0] ?? []));
      resumed.dispose();
      if (resumed.constructor !== engine.constructor) throw corrupt('goes on from a save of another kind of engine');
    } else if (!natives[COMMANDS.get(call)?.part ?? 'world']) {
      throw corrupt(`calls ${call} on an engine that has no such call`);
    }
  }
}

/** Plays a recording, forwards or to any tick, and checks its hashes on the way. */
export class Replay {
  #recording;
  #options;
  #keyframes;
  #engine;
  #tick;
  /** The next input. */
  #next = 0;
  #openEdits = 0;
  #ids = new Ids();
  /** @type {Mismatch | undefined} */
  #mismatch;
  #lastMatch;

  static {
    recordingOf = (replay) => replay.#recording;
  }

  /**
   * @param {import('../runtime/files.js').FileBytes} bytes What a `Recorder` gave.
   * @param {MeshOptions} [options] `meshes`: those of the pieces, as the recorded
   *   structure had them at the end.
   */
  static load(bytes, options) {
    return new Replay(bytes, options);
  }

  /**
   * @private
   * @param {unknown} bytes
   * @param {MeshOptions} [options]
   */
  constructor(bytes, options) {
    this.#options = { meshes: meshesToLoad(options) };
    const recording = readRecording(bytes);
    this.#recording = recording;
    this.#engine = loadEngine(recording.start, this.#options);
    this.#tick = recording.startTick;
    this.#lastMatch = recording.startTick;
    this.#keyframes = new Keyframes({ tick: this.#tick, save: recording.start, next: 0 });
    try {
      checkFit(recording, this.#engine);
    } catch (error) {
      this.#engine.dispose();
      throw error;
    }
    this.#arrive();
  }

  /**
   * As it is at `tick`. Read it, and leave it unchanged; to go another way from here, clone it. A seek may dispose of
   * it, and put another in its place.
   */
  get engine() {
    return this.#engine;
  }

  /** The tick that it has reached. */
  get tick() {
    return this.#tick;
  }

  /** The world's tick when recording began. */
  get startTick() {
    return this.#recording.startTick;
  }

  /** The last tick that was recorded. */
  get endTick() {
    return this.#recording.endTick;
  }

  /** False if another version of the physics recorded it. It still plays, but its hashes cannot be compared. */
  isComparable() {
    return this.#recording.isComparable;
  }

  /** Undefined while all that has been played has gone as it was recorded. */
  get mismatch() {
    return this.#mismatch;
  }

  /**
   * Plays one tick, and returns its events. At the end, it does nothing.
   * @returns {readonly import('../siege/siege-world.js').Happening[]}
   */
  step() {
    if (this.#tick === this.endTick) return [];
    const events = this.#runTick(this.#giveInputs());
    this.#tick++;
    this.#check(hashAt(this.#recording.hashes, this.#tick));
    if (this.#openEdits === 0 && this.#tick < this.endTick && this.#keyframes.wants(this.#tick))
      this.#keyframes.add({ tick: this.#tick, save: this.#engine.save(), next: this.#next });
    this.#arrive();
    return events;
  }

  /**
   * Goes forwards or backwards to a tick. It starts from the nearest of the saves that it keeps as it plays: one every
   * 50 ticks, and fewer once they reach 32 MB.
   * @param {number} tick
   */
  seek(tick) {
    checkNumber('tick', tick, { min: this.startTick, max: this.endTick, integer: true });
    const keyframe = this.#keyframes.before(tick);
    if (tick < this.#tick || keyframe.tick > this.#tick) {
      const engine = loadEngine(keyframe.save, this.#options);
      this.#engine.dispose();
      [this.#engine, this.#tick, this.#next] = [engine, keyframe.tick, keyframe.next];
      this.#openEdits = 0;
    }
    while (this.#tick < tick) this.step();
    return this;
  }

  /** Frees its memory now, and not when it is collected. */
  dispose() {
    this.#engine.dispose();
  }

  [Symbol.dispose]() {
    this.dispose();
  }

  /** The inputs that followed the last tick are a part of the end. */
  #arrive() {
    if (this.#tick < this.endTick) return;
    this.#giveInputs();
    this.#check(this.#recording.endHash);
  }

  /** Gives the inputs that come before the next tick, and returns those that generators give during it. */
  #giveInputs() {
    const { inputs } = this.#recording;
    /** @type {Input[]} */
    let during = [];
    while (inputs[this.#next]?.tick === this.#tick) {
      const input = inputs[this.#next++];
      if (input.generator !== 0) during.push(input);
      else if (input.call === RESUMED) this.#resume(input);
      else if (input.call !== GAVE_UP) this.#give(input);
      if (input.call !== GAVE_UP) continue;
      this.#giveUpTick(during);
      during = [];
    }
    return during;
  }

  /** @param {Input} input Its save has the recording's own ids. */
  #resume({ args }) {
    this.#engine.restore(Uint8Array.from(args[0] ?? []));
    this.#ids = new Ids();
  }

  /** @param {Input[]} during */
  #giveUpTick(during) {
    try {
      this.#runTick(during);
    } catch (error) {
      if (error !== GIVING_UP && !isOverLimit(error)) throw error;
    }
  }

  /** @param {Input[]} during */
  #runTick(during) {
    const world = worldOf(this.#engine);
    if (!world) return [];
    const registry = registryOf(world);
    let next = 0;
    registry.standIn = (force) => {
      for (; next < during.length && this.#ids.now('force', during[next].generator) === force; next++) {
        if (during[next].call === GAVE_UP) throw GIVING_UP;
        this.#give(during[next]);
      }
    };
    try {
      return world.step();
    } finally {
      registry.standIn = undefined;
    }
  }

  /** @param {Input} input */
  #give(input) {
    const native = nativesOf('engine', this.#engine)[COMMANDS.get(input.call)?.part ?? ''];
    try {
      native?.command(input.call, ...buildArguments(input, (pool, id) => this.#ids.now(pool, id)));
    } catch (error) {
      // A run that has gone another way may be given an input for a body that it lacks. Its hashes tell of that.
      if (!(error instanceof MangonelError) || ['OUT_OF_MEMORY', 'DISPOSED'].includes(error.code)) throw error;
      this.#noteWhatWasMade(input, false);
      return;
    }
    this.#openEdits += EDIT_DEPTHS.get(input.call) ?? 0;
    this.#noteWhatWasMade(input, true);
  }

  /** @type {(input: Input, wasTaken: boolean) => void} */
  #noteWhatWasMade(input, wasTaken) {
    const made = parametersOf(input.call).at(-1);
    if (made?.kind !== 'result' || !made.layout?.pool) return;
    const id = wasTaken ? made.layout.read(heap.result) : undefined;
    this.#ids.note(made.layout.pool, input.args.at(-1)?.[0] ?? 0, id);
    const world = worldOf(this.#engine);
    if (world && id && made.layout.pool === 'joint') jointOf(registryOf(world), id);
  }

  /** @param {string | undefined} recorded */
  #check(recorded) {
    if (recorded === undefined || !this.isComparable() || this.#mismatch) return;
    const actual = this.#engine.hash();
    if (actual === recorded) this.#lastMatch = Math.max(this.#lastMatch, this.#tick);
    else this.#mismatch = { tick: this.#tick, since: this.#lastMatch, recorded, actual };
  }
}
