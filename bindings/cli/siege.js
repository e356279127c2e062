/** @import { Level } from '../formats/level.js' */
import { resolve } from 'node:path';
import { init, SiegeWorld } from '../index.js';
import { Recorder } from '../replay/index.js';
import { bombardment, createCastle } from '../scenes/index.js';
import { STRUCTURE_MODEL } from '../structure/abi.js';
import { choice, PATH, SWITCH, UserError, wholeNumber } from './arguments.js';
import { checkWritable, writeAtomically } from './files.js';
import { describeReading, readLevelFile, refuseModelOptions } from './level-file.js';
import { MODEL_OPTIONS } from './model-file.js';
import { count, counted, nounFor, print, withProgress } from './report.js';

const TICKS_BETWEEN_SHOTS = 25;
/** After the last shot, the siege ends when all is still, or after this many ticks. */
const MOST_TICKS_TO_SETTLE = 500;
const OPTIONS = {
  shots: wholeNumber(10_000, 20),
  seed: wholeNumber(2 ** 32 - 1, 1),
  model: choice([...STRUCTURE_MODEL.choices]),
  'join-loose': SWITCH,
  ...MODEL_OPTIONS,
  record: PATH,
  save: PATH,
  json: SWITCH,
};

/** @type {import('./arguments.js').Command} */
export const SIEGE = {
  summary: 'bombard a level, and report what is left',
  help: `Usage: mangonel siege [FILE] [options]

Throws boulders at a level, or at the built-in castle, and lets the rubble settle. FILE is a .vox, .qb, .gox, .schem,
.schematic, .litematic, .nbt, .mcstructure or Mangonel's JSON, or a .glb or .gltf model, which is built of pieces.
The same file and options always end on the same hash.

Options:
  --shots N      how many boulders (${OPTIONS.shots.default})
  --seed N       picks their targets (${OPTIONS.seed.default})
  --model M      flow or elastic (flow, or the file's own)
  --join-loose   hold up blocks that touch only along edges, at corners or through fittings
  --height M     scale a model to so many metres tall
  --blocks M     build a model of blocks, so many metres on a side
  --record FILE  write a replay of it
  --save FILE    write a save of how it ends
  --json         print one JSON object`,
  operands: ['[FILE]'],
  options: OPTIONS,
  async run([path], { shots, seed, model, 'join-loose': joinLoose, record, save, json, height, blocks }) {
    if (path === undefined) refuseModelOptions('the built-in castle', { height, blocks });
    /** @type {import('./level-file.js').OpenedLevel} */
    const level = path === undefined ? createCastle() : await readLevelFile(path, { height, blocks });
    for (const output of [record, save]) checkWritable(output, path);
    if (record !== undefined && save !== undefined && resolve(record) === resolve(save))
      throw new UserError(`--record and --save must be two files, but both are ${save}.`);
    await init();
    const siege = new SiegeWorld({
      blockSize: blocks,
      structure: { model: model ?? level.model, bondGap: level.bondGap },
    });
    const { pieces: _, ...loaded } = siege.loadLevel(level, { joinLoose });
    const gradeBefore = siege.structure.assess().grade;
    const recorder = record === undefined ? undefined : new Recorder(siege);

    const start = performance.now();
    withProgress('Besieging', (tell) => bombard(siege, level, { shots, seed }, tell));
    const ticks = siege.world.tick;
    const msPerTick = (performance.now() - start) / ticks;
    if (recorder) writeAtomically(record, recorder.stop());
    if (save !== undefined) writeAtomically(save, siege.save());

    const { standing, destroyed } = siege.stats();
    const [lost, grade, hash] = [loaded.blocks - standing, siege.structure.assess().grade, siege.hash()];
    const { size, blockCount, leftOut = [], unknown = [], skippedLayers, missingImages } = level;
    const pieceCount = level.pieces?.length;
    const noun = nounFor(blockCount, pieceCount);
    const facts = { shots, seed, ticks, lost, destroyed, gradeBefore, grade, msPerTick, hash };
    print(
      json,
      { level: { size, blockCount, pieceCount, leftOut, unknown, skippedLayers, missingImages }, loaded, ...facts },
      [
        ['Level', describeLevel(level)],
        ...describeReading(level),
        ...describeLoading(loaded, noun),
        ['Shots', `${count(shots)}, over ${counted(ticks, 'tick')}`],
        [
          `${noun[0].toUpperCase()}${noun.slice(1)}s lost`,
          `${count(lost)} (${count(destroyed)} destroyed, ${count(lost - destroyed)} fallen)`,
        ],
        ['Grade', `${grade} (${gradeBefore} before)`],
        ['Time per tick', `${msPerTick.toFixed(3)} ms`],
        ['Hash', hash],
      ],
    );
    siege.dispose();
  },
};

/** @param {Level} level */
function describeLevel({ blockCount, size, pieces }) {
  const blocks = blockCount > 0 && `${counted(blockCount, 'block')}, ${size.x} × ${size.y} × ${size.z}`;
  return [blocks, pieces && counted(pieces.length, 'piece')].filter(Boolean).join(', and ');
}

/** @type {(loaded: ReturnType<SiegeWorld['loadLevel']>, noun: string) => import('./report.js').Line[]} */
const describeLoading = ({ blocks, dropped, strengthened, unbalanced, weakJoins }, noun) => [
  ['Loaded', `${counted(blocks, noun)} (${count(dropped)} hung in the air, ${count(strengthened)} strengthened)`],
  ['Weak joins', weakJoins !== undefined && count(weakJoins)],
  ['Unbalanced', unbalanced > 0 && `${counted(unbalanced, noun)}, anchored until what holds them is harmed`],
];

/**
 * @param {SiegeWorld} siege
 * @param {Level} level
 * @param {{ shots: number, seed: number }} options
 * @param {(done: number, total: number) => void} tell
 */
function bombard(siege, level, { shots, seed }, tell) {
  const plan = bombardment(level, { seed });
  /** @param {{ x: number, y: number, z: number }} cell */
  const inMetres = ({ x, y, z }) => ({ x: x * siege.blockSize, y: y * siege.blockSize, z: z * siege.blockSize });
  const firing = shots * TICKS_BETWEEN_SHOTS;
  for (let tick = 0; tick < firing + MOST_TICKS_TO_SETTLE; tick++) {
    if (tick < firing && tick % TICKS_BETWEEN_SHOTS === 0) {
      const { from, target } = plan.next().value;
      siege.launchAt({ ...inMetres(from), y: from.y }, inMetres(target));
    }
    siege.step();
    if (tick >= firing && siege.world.awakeCount === 0) break;
    tell(tick, firing + MOST_TICKS_TO_SETTLE);
  }
}
