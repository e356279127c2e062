import { registryOf } from '../rigid/world.js';
import { checkNumber, checkOptions } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { heap } from '../runtime/wasm.js';
import { STEPS } from './commands.js';
import { EDIT_DEPTHS, nativesOf, worldOf } from './engines.js';
import { halvesOf } from './hashes.js';
import { captureArguments, GAVE_UP } from './inputs.js';
import { MOST_TICKS, writeRecording } from './recording.js';

/**
 * Takes down an engine's state, and then every input that it is given, by whatever call. That includes what your own
 * force generators apply, so a replay needs none of your code. A StructureEngine has no time, so there each input
 * counts as a tick, and so does a whole `edit`.
 */
export class Recorder {
  #native;
  #registry;
  #hashEvery;
  /** @type {import('./recording.js').Recording} */
  #recording;
  /** @type {{ ticks: number[], halves: number[] }} */
  #hashes = { ticks: [], halves: [] };
  #isRecording = true;
  #openEdits = 0;

  /**
   * @param {import('./engines.js').Engine} engine
   * @param {{ hashEvery?: number }} [options] `hashEvery`: how many ticks there are between hashes; 50.
   */
  constructor(engine, options) {
    const { hashEvery = 50 } = checkOptions('Recorder', options, ['hashEvery']);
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
    native.recorder = (call, args, run) => (STEPS.includes(call) ? this.#step(run) : this.#input(call, args, run));
  }

  /** The tick that the recording has reached. */
  get tick() {
    return this.#recording.endTick;
  }

  /** The replay so far, for `Replay.load`. Recording goes on. */
  save() {
    if (this.#isRecording) {
      if (this.#openEdits > 0 || this.#registry?.isStepping)
        throw new MangonelError('CONFLICT', 'A recording cannot end inside edit(), or in a force generator.');
      this.#recording.endHash = this.#native.hash();
    }
    return writeRecording(this.#recording);
  }

  /** Ends the recording, and returns the replay. Call it before disposing of the engine. */
  stop() {
    const replay = this.save();
    if (this.#isRecording) this.#native.recorder = undefined;
    this.#isRecording = false;
    return replay;
  }

  /** @param {() => void} run */
  #step(run) {
    const { inputs, endTick: tick } = this.#recording;
    const before = inputs.length;
    try {
      run();
    } catch (error) {
      // What the generators did before one threw stays done.
      const generator = this.#registry?.calling;
      if (generator) inputs.push({ tick, generator, call: GAVE_UP, args: [] });
      else inputs.length = before;
      throw error;
    }
    this.#endTick();
  }

  /** @type {(call: string, args: import('../runtime/native.js').Argument[], run: () => void) => void} */
  #input(call, args, run) {
    // A refused call changes nothing, so it is left out.
    run();
    const { inputs, endTick: tick } = this.#recording;
    inputs.push({ tick, generator: this.#registry?.calling ?? 0, call, args: captureArguments(call, args) });
    this.#openEdits += EDIT_DEPTHS.get(call) ?? 0;
    if (!this.#registry && this.#openEdits === 0) this.#endTick();
  }

  #endTick() {
    const tick = ++this.#recording.endTick;
    if (tick % this.#hashEvery !== 0) return;
    // A hash is written where the call's own result is still waiting to be read.
    const result = heap.bytes.slice(heap.result, heap.result + 8);
    this.#hashes.halves.push(...halvesOf(this.#native.hash()));
    this.#hashes.ticks.push(tick);
    heap.bytes.set(result, heap.result);
  }
}
