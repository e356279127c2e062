/** @import { Level } from '../formats/level.js' */
import { init, SiegeWorld } from '../index.js';
import { bombardment, createCastle } from '../scenes/index.js';
import { describeTallies, readLevelFile } from './level-file.js';

const TICKS_BETWEEN_SHOTS = 25;
/** After the last shot, the siege ends when all is still, or after this many ticks. */
const MOST_TICKS_TO_SETTLE = 500;
const OPTIONS = { shots: { default: 20, max: 10_000 }, seed: { default: 1, max: 2 ** 32 - 1 } };

/** @type {import('./arguments.js').Command} */
export const SIEGE = {
  summary: 'bombard a level, and report what is left',
  help: `Usage: mangonel siege [FILE] [options]

Throws boulders at a level, or at the built-in castle, and lets the rubble settle. FILE is a .vox, .schem, .schematic,
.litematic, .nbt or Mangonel .json. The same file and options always end on the same hash.

Options:
  --shots N   how many boulders (${OPTIONS.shots.default})
  --seed N    picks their targets (${OPTIONS.seed.default})`,
  mostOperands: 1,
  options: OPTIONS,
  async run([path], { shots, seed }) {
    const level = path === undefined ? createCastle() : await readLevelFile(path);
    await init();
    const siege = new SiegeWorld();
    const { blocks, dropped, strengthened, unbalanced } = siege.loadLevel(level);
    const gradeBefore = siege.structure.assess().grade;
    report('Level', `${count(level.blockCount)} blocks, ${level.size.x} × ${level.size.y} × ${level.size.z}`);
    if (level.leftOut?.length) report('Left out', describeTallies(level.leftOut));
    if (level.unknown?.length) report('Taken as stone', describeTallies(level.unknown));
    report(
      'Loaded',
      `${count(blocks)} blocks (${count(dropped)} hung in the air, ${count(strengthened)} strengthened)`,
    );

    if (unbalanced > 0) report('Unbalanced', `${count(unbalanced)} blocks, held until their structure is hit`);

    const start = performance.now();
    bombard(siege, level, shots, seed);
    const msPerTick = (performance.now() - start) / siege.world.tick;

    const { standing, destroyed } = siege.stats();
    const lost = blocks - standing;
    report('Shots', `${count(shots)}, over ${count(siege.world.tick)} ticks`);
    report('Blocks lost', `${count(lost)} (${count(destroyed)} destroyed, ${count(lost - destroyed)} fallen)`);
    report('Grade', `${siege.structure.assess().grade} (${gradeBefore} before)`);
    report('Time per tick', `${msPerTick.toFixed(3)} ms`);
    report('Hash', siege.hash());
    siege.dispose();
  },
};

/** @type {(siege: SiegeWorld, level: Level, shots: number, seed: number) => void} */
function bombard(siege, level, shots, seed) {
  const plan = bombardment(level, { seed });
  for (let shot = 0; shot < shots; shot++) {
    const { from, target } = plan.next().value;
    siege.launchAt(from, target);
    for (let tick = 0; tick < TICKS_BETWEEN_SHOTS; tick++) siege.step();
  }
  for (let tick = 0; tick < MOST_TICKS_TO_SETTLE; tick++) {
    siege.step();
    if (siege.world.awakeCount === 0) break;
  }
}

/** @param {number} number */
const count = (number) => number.toLocaleString('en');

/** @type {(label: string, text: string) => void} */
const report = (label, text) => console.log(label.padEnd(15) + text);
