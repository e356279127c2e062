// The benchmarks' command line. `npm run bench -- --help` describes it.
/** @import { Suite } from './lib/session.js' */
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { EDITOR } from './editor/index.js';
import { ELASTIC } from './elastic/index.js';
import { GAME } from './game/index.js';
import { writeSection } from './lib/page.js';
import { takeTables } from './lib/report.js';
import { Session } from './lib/session.js';
import { MODELS } from './models/index.js';
import { PIECES } from './pieces/index.js';
import { ACCURACY } from './rigid/accuracy.js';
import { NATIVE } from './rigid/native.js';
import { SCALING } from './rigid/scaling.js';
import { SPEED } from './rigid/speed.js';
import { WIDE } from './rigid/wide.js';
import { ROBOTS } from './robot/index.js';
import { SAVES } from './saves/index.js';
import { SIEGE } from './siege/index.js';
import { SITE } from './site/index.js';
import { STRUCTURE } from './structure/index.js';
import { THREADS } from './threads/index.js';
import { WORLDS } from './worlds/index.js';

const ENGINES = ['mangonel', 'havok', 'rapier-simd'];

/** @type {Record<string, Suite>} */
const SUITES = {
  rigid: SPEED,
  wide: WIDE,
  game: GAME,
  threads: THREADS,
  probes: ACCURACY,
  scaling: SCALING,
  native: NATIVE,
  siege: SIEGE,
  elastic: ELASTIC,
  pieces: PIECES,
  worlds: WORLDS,
  saves: SAVES,
  robots: ROBOTS,
  editor: EDITOR,
  models: MODELS,
  site: SITE,
  structure: STRUCTURE,
};

const USAGE = `Usage: npm run bench -- [options] [SUITE | BENCHMARK]...

Runs everything unless told what. The suites, and their benchmarks:
${Object.entries(SUITES)
  .map(([name, suite]) => `  ${name.padEnd(11)}${Object.keys(suite).join(' ')}`)
  .join('\n')}

Options:
  --write         rewrite each suite's section of bench/results.md, and the summary in docs/performance.md
  --rounds N      take the median of N rounds (3)
  --engines A,B   the rigid-body engines to compare (${ENGINES.join()})`;

/** @type {(name: string, text: string) => number} */
function count(name, text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new Error(`--${name} must be a whole number above 0, but is "${text}".`);
}

/** @param {string} name */
function benchmarksNamed(name) {
  if (Object.hasOwn(SUITES, name)) return Object.values(SUITES[name]);
  const suite = Object.values(SUITES).find((each) => Object.hasOwn(each, name));
  if (suite) return [suite[name]];
  throw new Error(`There is no suite or benchmark "${name}".`);
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: 'string', default: '3' },
      engines: { type: 'string', default: ENGINES.join() },
      write: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  const engines = values.engines.split(',');
  const stranger = engines.find((engine) => !ENGINES.includes(engine));
  if (stranger !== undefined) throw new Error(`There is no engine "${stranger}".`);
  const names = positionals.length > 0 ? positionals : Object.keys(SUITES);
  const jobs = names.map((name) => ({ name, benchmarks: benchmarksNamed(name) }));
  const part = names.find((name) => !Object.hasOwn(SUITES, name));
  if (values.write && part) throw new Error(`--write takes whole suites, but "${part}" is one benchmark.`);
  if (values.write && engines.length < ENGINES.length) throw new Error('--write needs every engine.');
  return {
    help: values.help,
    write: values.write,
    jobs,
    options: { engines, rounds: count('rounds', values.rounds) },
  };
}

/** @param {ReturnType<typeof readArguments>} request */
async function main({ help, write, jobs, options }) {
  if (help) return console.log(USAGE);
  const project = new URL('..', import.meta.url);
  const installed = spawnSync(process.execPath, ['scripts/install.js', 'bench'], { cwd: project, stdio: 'inherit' });
  if (installed.status !== 0) process.exit(1);

  const { rounds } = options;
  console.log(`${cpus()[0]?.model}, Node ${process.versions.node}. Rounds: ${rounds}.`);
  const session = new Session(options);
  for (const { name, benchmarks } of jobs) {
    const start = performance.now();
    if (Object.hasOwn(SUITES, name)) session.forgetScale();
    for (const benchmark of benchmarks) await benchmark(session);
    console.log(`\n${name} took ${Math.round((performance.now() - start) / 1000)} s.`);
    const tables = takeTables();
    if (write) writeSection(name, tables, session);
  }
}

let request;
try {
  request = readArguments();
} catch (error) {
  console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  process.exit(1);
}
await main(request);
