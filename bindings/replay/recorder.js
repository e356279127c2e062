import { registryOf } from '../rigid/world.js';
import { checkNumber, checkOptions } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { heap } from '../runtime/wasm.js';
import { STEPS } from './commands.js';
import { EDIT_DEPTHS, nativesOf, worldOf } from './engines.js';
import { halvesOf } from './hashes.js';
import { captureArguments, GAVE_UP, isOutOfMemory, isOverLimit, RESUMED } from './inputs.js';
import { MOST_INPUTS, MOST_TICKS, numbersAround, numbersOf, writeRecording } from './recording.js';
import { checkValueCount, MOST_VALUES } from './tables.js';

/** The most of a full recording that is given up, so that it ends with a whole tick whose hash is known. */
const SHARE_BETWEEN_ENDINGS = 0.001;

/**
 * Takes down an engine's state, and then every input that it is given, by whatever call. That includes what your own
 * force generators apply, so a replay needs none of your code. A StructureEngine has no time, so there each input
 * counts as a tick, and so does a whole `edit`.
 */
export class Recorder {
  #native;
  #registry;
  #hashEvery;
  #maxInputs;
  /** @type {import('./recording.js').Recording} */
  #recording;
  /** @type {{ ticks: number[], halves: number[] }} */
  #hashes = { ticks: [], halves: [] };
  #isRecording = true;
  #isFull = false;
  #openEdits = 0;
  /** A call has run out of memory, so the state no longer follows from the inputs. */
  #isAstray = false;
  /** In the file, for its inputs. */
  #numbers = 0;
  /** The last place at which it could end. */
  #ending;

  /**
   * @param {import('./engines.js').Engine} engine
   * @param {{ hashEvery?: number, maxInputs?: number }} [options] `hashEvery`: how many ticks there are between hashes;
   *   50. `maxInputs`: how many fill it; 4 million, which is the most.
   */
  constructor(engine, options) {
    const { hashEvery = 50, maxInputs = MOST_INPUTS } = checkOptions('Recorder', options, ['hashEvery', 'maxInputs']);
    this.#maxInputs = checkNumber('maxInputs', maxInputs, { min: 1, max: MOST_INPUTS, integer: true });
    this.#hashEvery = checkNumber('hashEvery', hashEvery, { min: 1, max: MOST_TICKS, integer: true });
    const native = nativesOf('engine', engine).whole;
    if (native.isPart) throw new MangonelError('CONFLICT', 'This is part of a SiegeWorld: record that instead.');
    if (native.recorder) throw new MangonelError('CONFLICT', 'This engine is being recorded already.');
    const world = worldOf(engine);
    const startTick = world?.tick ?? 0;
    this.#native = native;
    this.#registry = world && registryOf(world);
    this.#recording = {
      start: engine.save(),
      startTick,
      endTick: startTick,
      inputs: [],
      hashes: this.#hashes,
      endHash: '',
    };
    checkValueCount(numbersAround(this.#recording));
    this.#ending = this.#endingHere();
    native.recorder = (call, args, run) => this.#record(call, args, run);
  }

  /** The tick that the recording has reached. */
  get tick() {
    return this.#recording.endTick;
  }

  /**
   * Whether it has stopped by itself, at a limit of a replay's. What it took until then can still be saved.
   *
   * On reaching a limit or `maxInputs`, it warns on the console, and the engine goes on. `save()` then gives the replay
   * up to a tick just short of the limit.
   */
  isFull() {
    return this.#isFull;
  }

  /** The replay so far, for `Replay.load`. Recording goes on. */
  save() {
    if (this.#isRecording) {
      if (this.#openEdits > 0 || this.#registry?.isStepping)
        throw new MangonelError('CONFLICT', 'A recording cannot end inside edit(), or in a force generator.');
      this.#resume();
    }
    if (this.#isRecording) this.#recording.endHash = this.#native.hash();
    return writeRecording(this.#recording);
  }

  /** Ends the recording, and returns the replay. Call it before disposing of the engine. */
  stop() {
    const replay = this.save();
    this.#detach();
    return replay;
  }

  #detach() {
    if (this.#isRecording) this.#native.recorder = undefined;
    this.#isRecording = false;
  }

  /** @type {(call: string, args: import('../runtime/native.js').Argument[], run: () => void) => void} */
  #record(call, args, run) {
    try {
      this.#resume();
      if (!this.#isRecording) run();
      else if (STEPS.includes(call)) this.#step(run);
      else this.#input(call, args, run);
    } catch (error) {
      this.#isAstray ||= isOutOfMemory(error);
      throw error;
    }
  }

  /** Takes down the state, if that has gone astray and can be saved now. */
  #resume() {
    if (!this.#isAstray || this.#openEdits > 0 || this.#registry?.calling) return;
    const input = { tick: this.#recording.endTick, generator: 0, call: RESUMED, args: [this.#native.save()] };
    this.#recording.inputs.push(input);
    this.#numbers += numbersOf(input);
    this.#isAstray = false;
    this.#stopIfFull();
  }

  /** @param {() => void} run */
  #step(run) {
    const { inputs, endTick: tick } = this.#recording;
    const before = inputs.length;
    try {
      run();
    } catch (error) {
      // What the tick did before it was given up stays done, so a replay must get as far.
      const generator = this.#registry?.calling ?? 0;
      if (generator || isOverLimit(error)) inputs.push({ tick, generator, call: GAVE_UP, args: [] });
      else inputs.length = before;
      this.#stopIfFull();
      throw error;
    }
    this.#endTick();
  }

  /** @type {(call: string, args: import('../runtime/native.js').Argument[], run: () => void) => void} */
  #input(call, args, run) {
    // A refused call changes nothing, so it is left out.
    run();
    const { inputs, endTick: tick } = this.#recording;
    const input = { tick, generator: this.#registry?.calling ?? 0, call, args: captureArguments(call, args) };
    inputs.push(input);
    this.#numbers += numbersOf(input);
    this.#openEdits += EDIT_DEPTHS.get(call) ?? 0;
    if (!this.#registry && this.#openEdits === 0) this.#endTick();
    else if (!this.#registry?.isStepping) this.#stopIfFull();
  }

  #endTick() {
    const tick = ++this.#recording.endTick;
    const isHashDue = tick % this.#hashEvery === 0;
    if (this.#stopIfFull() || !(isHashDue || this.#fullness() > this.#ending.fullness + SHARE_BETWEEN_ENDINGS)) return;
    // A hash is written where the call's own result is still waiting to be read.
    const result = heap.bytes.slice(heap.result, heap.result + 8);
    this.#ending = this.#endingHere();
    heap.bytes.set(result, heap.result);
    if (!isHashDue) return;
    this.#hashes.halves.push(...halvesOf(this.#ending.hash));
    this.#hashes.ticks.push(tick);
  }

  #endingHere() {
    const { endTick: tick, inputs } = this.#recording;
    return { tick, inputs: inputs.length, hash: this.#native.hash(), fullness: this.#fullness() };
  }

  /** The share that it has used of whichever limit is nearest. */
  #fullness() {
    const { startTick, endTick, inputs } = this.#recording;
    const numbers = this.#numbers + numbersAround(this.#recording);
    return Math.max((endTick - startTick) / MOST_TICKS, inputs.length / this.#maxInputs, numbers / MOST_VALUES);
  }

  #stopIfFull() {
    if (this.#fullness() <= 1) return false;
    const { tick, inputs, hash } = this.#ending;
    this.#recording.endTick = tick;
    this.#recording.endHash = hash;
    this.#recording.inputs.length = inputs;
    this.#isFull = true;
    this.#detach();
    console.warn(`A Recorder is full, and has stopped. Its replay ends at tick ${tick}.`);
    return true;
  }
}
