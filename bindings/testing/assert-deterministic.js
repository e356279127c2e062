import { AssertionError } from 'node:assert';
import { compareInputs } from '../replay/compare-inputs.js';
import { compareSaves } from '../replay/compare-saves.js';
import { divergence } from '../replay/diff.js';
import { isEngine, loadEngine, worldOf } from '../replay/engines.js';
import { Recorder } from '../replay/recorder.js';
import { MOST_TICKS, readRecording } from '../replay/recording.js';
import { Replay, recordingOf } from '../replay/replay.js';
import { shareFunctions } from '../rigid/world.js';
import { checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { init } from '../runtime/loader.js';
import { checkGolden } from './golden.js';

/** @import { Divergence } from '../replay/diff.js' */
/** @import { Engine } from '../replay/engines.js' */
/**
 * @template {Engine} T
 * @typedef {object} Scene
 * @property {() => T | Promise<T>} setup Builds it afresh.
 * @property {(engine: T, tick: number) => void} [update] Gives the inputs that come before each tick, counted from 0. It
 *   must not step. Find bodies through `engine`, as by name, since that may be a loaded copy.
 * @property {(engine: T) => void} [restore] Is given the loaded copy, which has the same force functions attached. Here
 *   a scene that keeps handles finds them again.
 * @property {number} [ticks] 500.
 * @property {number} [saveAt] The tick at which the third run goes on in a loaded copy; half-way by default.
 * @property {string | URL} [golden] A file that holds the run as it should go. It is written if it is missing, unless
 *   the variable CI is set, and afresh under MANGONEL_UPDATE_GOLDENS=1.
 */

/** @type {(message: string, found?: Divergence) => AssertionError} */
const failure = (message, found) =>
  Object.assign(new AssertionError({ message, stackStartFn: assertDeterministic }), { divergence: found });

/** @type {<T extends Engine>(scene: Scene<T>) => Promise<T>} */
async function setUp({ setup }) {
  const engine = await setup();
  if (isEngine(engine)) return engine;
  throw invalid('What setup returns', engine, 'a StructureEngine, SimWorld or SiegeWorld');
}

/** @type {<T extends Engine>(scene: Scene<T>, engine: T, tick: number) => void} */
function runTick({ update }, engine, tick) {
  const world = worldOf(engine);
  const before = world?.tick;
  const result = /** @type {unknown} */ (update?.(engine, tick));
  if (result instanceof Promise) throw invalid('What update returns', result, 'nothing: it is not awaited');
  if (world?.tick !== before) throw new MangonelError('CONFLICT', 'update must not step: that is done after it.');
  world?.step();
}

/** @type {<T extends Engine>(scene: Scene<T>, ticks: number) => Promise<Reference>} */
async function runFirst(scene, ticks) {
  const engine = await setUp(scene);
  try {
    const recorder = new Recorder(engine, { hashEvery: 1 });
    const marks = [{ tick: recorder.tick, hash: engine.hash() }];
    for (let tick = 0; tick < ticks; tick++) {
      runTick(scene, engine, tick);
      if (recorder.isFull())
        throw new MangonelError('LIMIT_EXCEEDED', 'The scene has more inputs than a replay holds.');
      marks.push({ tick: recorder.tick, hash: engine.hash() });
    }
    return { replay: recorder.stop(), marks };
  } finally {
    engine.dispose();
  }
}

/**
 * The first run. For its start and each tick of the scene, `marks` has the replay's tick and the hash.
 * @typedef {{ replay: Uint8Array, marks: { tick: number, hash: string }[] }} Reference
 */

/**
 * Says how a later run, which has been recorded since tick `from` of the scene, has come to differ from the first.
 * @type {(reference: Reference, engine: Engine, recorder: Recorder, from: number, tick: number) => Divergence | undefined}
 */
function explain({ replay: bytes, marks }, engine, recorder, from, tick) {
  const replay = Replay.load(bytes);
  try {
    const [first, last] = [marks[from].tick, marks[tick].tick];
    const { inputs, startTick } = readRecording(recorder.save());
    const expected = recordingOf(replay).inputs.filter((each) => each.tick >= first && each.tick < last);
    const input = compareInputs(
      expected,
      inputs.map(({ tick, generator, call, args }) => ({ tick: tick - startTick + first, generator, call, args })),
    );
    // A structure's recording counts its inputs, and not the scene's ticks.
    if (input && !worldOf(engine)) input.tick = marks.slice(0, tick).findLastIndex((mark) => mark.tick <= input.tick);
    const { difference } = compareSaves(replay.seek(last).engine.save(), engine.save());
    return difference && divergence(worldOf(engine)?.tick ?? tick, difference, input);
  } finally {
    replay.dispose();
  }
}

/** @type {<T extends Engine>(scene: Scene<T>, reference: Reference, saveAt?: number) => Promise<void>} */
async function runAgain(scene, reference, saveAt) {
  let engine = await setUp(scene);
  let from = 0;
  let what = 'A second run (B) is not as the first (A).';
  try {
    let recorder = new Recorder(engine, { hashEvery: MOST_TICKS });
    for (const [tick, { hash }] of reference.marks.entries()) {
      if (tick > 0) runTick(scene, engine, tick - 1);
      if (tick === saveAt) {
        const original = engine;
        engine = /** @type {typeof engine} */ (loadEngine(original.save()));
        const [world, copy] = [worldOf(original), worldOf(engine)];
        if (world && copy) shareFunctions(world, copy);
        original.dispose();
        scene.restore?.(engine);
        [recorder, from] = [new Recorder(engine, { hashEvery: MOST_TICKS }), tick];
        what = `A copy loaded at tick ${worldOf(engine)?.tick ?? tick} (B) does not go on as its original (A).`;
      }
      if (engine.hash() === hash) continue;
      const found = explain(reference, engine, recorder, from, tick);
      throw failure(`${what} ${found?.message ?? ''}`, found);
    }
  } catch (error) {
    if (!(error instanceof MangonelError && error.code === 'DISPOSED' && saveAt !== undefined)) throw error;
    const message = 'The scene used a handle from before the load. Find bodies through the engine that you are given.';
    throw new MangonelError('DISPOSED', message, { cause: error });
  } finally {
    engine.dispose();
  }
}

/**
 * Runs a scene twice, and a third time through a save and a load, and checks that every tick has the same hash in all
 * three. Otherwise it throws an AssertionError, whose message and `divergence` name the first tick, the body or block,
 * the field and both values.
 * @template {Engine} T
 * @param {Scene<T>} scene
 * @returns {Promise<string>} The last hash.
 */
export async function assertDeterministic(scene) {
  const given = checkOptions('assertDeterministic', scene, ['setup', 'update', 'restore', 'ticks', 'saveAt', 'golden']);
  for (const name of /** @type {const} */ (['setup', 'update', 'restore'])) {
    const isLeftOut = name !== 'setup' && given[name] === undefined;
    if (!isLeftOut && typeof given[name] !== 'function') throw invalid(name, given[name], 'a function');
  }
  const ticks = checkNumber('ticks', given.ticks ?? 500, { min: 1, max: MOST_TICKS, integer: true });
  const saveAt = checkNumber('saveAt', given.saveAt ?? Math.floor(ticks / 2), { min: 0, max: ticks, integer: true });
  const { golden } = given;
  if (golden !== undefined && typeof golden !== 'string' && !(golden instanceof URL))
    throw invalid('golden', golden, "a file's path or URL");

  await init();
  const reference = await runFirst(scene, ticks);
  await runAgain(scene, reference);
  await runAgain(scene, reference, saveAt);
  const fault = golden === undefined ? undefined : checkGolden(golden, reference.replay);
  if (fault) throw failure(fault.message, fault.divergence);
  return reference.marks[ticks].hash;
}
