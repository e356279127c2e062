// node tests/fuzz/run.js TARGET SECONDS [FIRST_SEED] fuzzes one parser for so much processor time, and
// names the seed of each finding.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { drawsFrom } from './mutate.js';
import { TARGETS } from './targets.js';

/** Of the processor's time for one input, and of the whole process's memory. */
const [MOST_MS, MOST_MB] = [5000, 1500];
/** After one large input, V8 lets hundreds of megabytes of garbage gather, which would be taken for a leak. */
const INPUTS_BETWEEN_COLLECTIONS = 2000;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const [name, seconds, firstSeed = 0] = process.argv.slice(2);
if (!Object.hasOwn(TARGETS, name) || !(seconds > 0)) {
  console.error(`Usage: node tests/fuzz/run.js ${Object.keys(TARGETS).join('|')} SECONDS [FIRST_SEED]`);
  process.exit(2);
}

const processorMs = () => Object.values(process.cpuUsage()).reduce((user, system) => user + system) / 1000;
const counts = { accepted: 0, refused: 0, findings: 0 };
for (let seed = Number(firstSeed); processorMs() < 1000 * seconds; seed++) {
  if (seed % INPUTS_BETWEEN_COLLECTIONS === 0) collectGarbage();
  const [start, peakKB] = [processorMs(), process.resourceUsage().maxRSS];
  try {
    counts[await TARGETS[name](drawsFrom(seed))]++;
    const [ms, { maxRSS }] = [processorMs() - start, process.resourceUsage()];
    if (ms > MOST_MS || maxRSS > Math.max(peakKB, 1000 * MOST_MB))
      throw new Error(`It took ${Math.round(ms)} ms and ${maxRSS >> 10} MB.`);
  } catch (error) {
    counts.findings++;
    console.error(`Seed ${seed}: ${error.stack.split('\n').slice(0, 3).join('\n')}`);
    // The module's memory can no longer be trusted.
    if (error.stack.includes('RuntimeError')) break;
  }
}
console.log(name, counts);
process.exitCode = Number(counts.findings > 0);
