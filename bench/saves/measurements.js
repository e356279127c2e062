// Each export measures saves or replays of the bombarded castle, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
/** @import { StructureEngine } from '../../bindings/index.js' */
import { BlockMaterials, init, SiegeWorld } from '../../bindings/index.js';
import { Recorder } from '../../bindings/replay/index.js';
import { bombardment, createCastle } from '../../bindings/scenes/index.js';
import { median, timed } from '../lib/timing.js';
import { BOULDER, LARGE_CASTLE, TICKS_BETWEEN_SHOTS } from '../siege/measurements.js';
import { createHouse, HOUSE_BLAST, HOUSE_BLOCK_SIZE } from '../worlds/house.js';

const TICKS_IN_A_MINUTE = 3000;
const REPEATS = 5;

/** @param {'flow' | 'elastic'} model */
function besiege(level = createCastle(LARGE_CASTLE), model = 'flow') {
  const siege = new SiegeWorld({ structure: { model } });
  const { blocks } = siege.loadLevel(level);
  const shots = bombardment(level);
  function step() {
    if (siege.world.tick % TICKS_BETWEEN_SHOTS === 0) {
      const { from, target } = shots.next().value;
      siege.launchAt(from, target, BOULDER);
    }
    siege.step();
  }
  return { siege, blocks, step };
}

/** @param {() => SiegeWorld | unknown} action */
function cost(action) {
  const times = Array.from({ length: REPEATS }, () => {
    /** @type {unknown} */
    let made;
    const ms = timed(() => {
      made = action();
    });
    if (made instanceof SiegeWorld) made.dispose();
    return ms;
  });
  return median(times);
}

/**
 * Every second until half the castle is down, but only while at least 100 bodies are awake.
 * @returns {Promise<Figures>} Each figure as 'median NAME' and 'worst NAME'.
 */
export async function copies() {
  await init();
  const { siege, blocks, step } = besiege();
  /** @type {Record<string, number>[]} */
  const samples = [];
  while (siege.stats().standing > blocks / 2) {
    for (let tick = 0; tick < 2 * TICKS_BETWEEN_SHOTS; tick++) step();
    if (siege.world.awakeCount < 100) continue;
    const save = siege.save();
    samples.push({
      saveMs: cost(() => siege.save()),
      loadMs: cost(() => SiegeWorld.load(save)),
      cloneMs: cost(() => siege.clone()),
      hashMs: cost(() => siege.hash()),
      kB: save.length / 1000,
      bodies: siege.world.getBodies().length,
    });
  }
  const summaries = Object.keys(samples[0]).flatMap((name) => {
    const values = samples.map((each) => each[name]);
    return [
      [`median ${name}`, median(values)],
      [`worst ${name}`, Math.max(...values)],
    ];
  });
  return Object.fromEntries(summaries);
}

/**
 * A minute of the bombardment, in two sieges that take turns, of which one is recorded.
 * @returns {Promise<Figures>}
 */
export async function recording() {
  await init();
  const runs = [besiege(), besiege()];
  const recorder = new Recorder(runs[1].siege);
  const emptyBytes = recorder.save().length;
  const ms = [0, 0];
  for (let tick = 0; tick < TICKS_IN_A_MINUTE; tick++)
    for (const index of tick % 2 ? [0, 1] : [1, 0]) ms[index] += timed(runs[index].step);
  return {
    plainMs: ms[0] / TICKS_IN_A_MINUTE,
    recordedMs: ms[1] / TICKS_IN_A_MINUTE,
    costPercent: 100 * (ms[1] / ms[0] - 1),
    startKB: emptyBytes / 1000,
    addedKB: (recorder.stop().length - emptyBytes) / 1000,
  };
}

/**
 * As rollback does it: a snapshot, some changes, going back, and those changes again. Only the first and third are timed.
 * @param {SiegeWorld | StructureEngine} engine
 * @param {() => unknown} change
 * @param {number} rounds
 */
function rollBack(engine, change, rounds) {
  let last = engine.snapshot();
  const samples = Array.from({ length: rounds }, () => {
    change();
    const before = last;
    const snapshotMs = timed(() => {
      last = engine.snapshot();
    });
    before.dispose();
    change();
    return { snapshotMs, restoreMs: timed(() => engine.restore(last)) };
  });
  return summarize(engine, samples);
}

/**
 * @param {SiegeWorld | StructureEngine} engine
 * @param {{ snapshotMs: number, restoreMs: number }[]} samples
 * @returns {Figures} Medians.
 */
function summarize(engine, samples) {
  return {
    snapshotMs: median(samples.map(({ snapshotMs }) => snapshotMs)),
    restoreMs: median(samples.map(({ restoreMs }) => restoreMs)),
    bothMs: median(samples.map(({ snapshotMs, restoreMs }) => snapshotMs + restoreMs)),
    throughBytesMs: median(Array.from({ length: REPEATS }, () => timed(() => engine.restore(engine.save())))),
    bodies: engine instanceof SiegeWorld ? engine.world.getBodies().length : 0,
  };
}

/**
 * The default castle, from when 100 bodies are awake, going back by five ticks.
 * @param {'flow' | 'elastic'} model
 * @returns {Promise<Figures>}
 */
export async function castleGoingBack(model) {
  await init();
  const { siege, step } = besiege(createCastle(), model);
  while (siege.world.awakeCount < 100) step();
  return rollBack(siege, () => Array.from({ length: 5 }, step), 60);
}

/**
 * The house, from the tick after its blast, going back by two ticks.
 * @returns {Promise<Figures>}
 */
export async function houseGoingBack() {
  await init();
  const siege = new SiegeWorld({ blockSize: HOUSE_BLOCK_SIZE });
  siege.loadLevel(createHouse());
  siege.detonate(HOUSE_BLAST);
  return rollBack(siege, () => Array.from({ length: 2 }, () => siege.step()), 15);
}

/**
 * The house's structure alone, going back over its blast to a snapshot, and taking one after it.
 * @param {number} houses How many stand in a row.
 * @returns {Promise<Figures>}
 */
export async function blastGoingBack(houses) {
  await init();
  const siege = new SiegeWorld({ blockSize: HOUSE_BLOCK_SIZE });
  const level = createHouse();
  siege.loadLevel(level);
  const engine = siege.structure.clone();
  for (let house = 1; house < houses; house++) {
    const xyz = level.xyz.map((value, i) => (i % 3 === 0 ? value + house * 2 * level.size.x : value));
    engine.addBlocks(xyz, { ...BlockMaterials.BRICK, exempt: true }, level.tags);
  }
  const center = HOUSE_BLAST.point.map((metres) => Math.round(metres / HOUSE_BLOCK_SIZE));
  const whole = engine.snapshot();
  const radius = (HOUSE_BLAST.power * engine.config.blastRadiusPerPower) / HOUSE_BLOCK_SIZE;
  const samples = Array.from({ length: 11 }, () => {
    engine.detonate({ center, power: HOUSE_BLAST.power, radius });
    return { snapshotMs: timed(() => engine.snapshot().dispose()), restoreMs: timed(() => engine.restore(whole)) };
  });
  return summarize(engine, samples);
}
