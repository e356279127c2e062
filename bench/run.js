// The benchmarks' command line. `npm run bench -- --help` describes it.
/** @import { Suite } from './lib/session.js' */
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { EDITOR } from './editor/index.js';
import { ELASTIC } from './elastic/index.js';
import { Session } from './lib/session.js';
import { ACCURACY } from './rigid/accuracy.js';
import { SCALING } from './rigid/scaling.js';
import { SPEED } from './rigid/speed.js';
import { ROBOTS } from './robot/index.js';
import { SAVES } from './saves/index.js';
import { SIEGE } from './siege/index.js';

const ENGINES = ['mangonel', 'havok', 'rapier-simd'];

/** @type {Record<string, Suite>} */
const SUITES = {
  rigid: SPEED,
  probes: ACCURACY,
  scaling: SCALING,
  siege: SIEGE,
  elastic: ELASTIC,
  saves: SAVES,
  robots: ROBOTS,
  editor: EDITOR,
  structure: {
    async structure(session) {
      const { run } = await import('./structure/index.js');
      await run({ scale: session.scale(), rounds: session.rounds });
    },
  },
};

const USAGE = `Usage: npm run bench -- [options] [SUITE | BENCHMARK]...

Runs everything unless told what. The suites, and their benchmarks:
${Object.entries(SUITES)
  .map(([name, suite]) => `  ${name.padEnd(11)}${Object.keys(suite).join(' ')}`)
  .join('\n')}

Options:
  --rounds N      take the median of N rounds (3)
  --engines A,B   the rigid-body engines to compare (${ENGINES.join()})
  --substeps N    Mangonel's substeps in the rigid-body scenes and probes (5)`;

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
      substeps: { type: 'string', default: '5' },
      help: { type: 'boolean' },
    },
  });
  const engines = values.engines.split(',');
  const stranger = engines.find((engine) => !ENGINES.includes(engine));
  if (stranger !== undefined) throw new Error(`There is no engine "${stranger}".`);
  return {
    help: values.help,
    benchmarks: (positionals.length > 0 ? positionals : Object.keys(SUITES)).flatMap(benchmarksNamed),
    options: { engines, rounds: count('rounds', values.rounds), substeps: count('substeps', values.substeps) },
  };
}

/** @param {ReturnType<typeof readArguments>} request */
async function main({ help, benchmarks, options }) {
  if (help) return console.log(USAGE);
  const project = new URL('..', import.meta.url);
  const installed = spawnSync(process.execPath, ['scripts/install.js', 'bench'], { cwd: project, stdio: 'inherit' });
  if (installed.status !== 0) process.exit(1);

  const { rounds, substeps } = options;
  console.log(`${cpus()[0]?.model}, Node ${process.versions.node}. Rounds: ${rounds}. Substeps: ${substeps}.`);
  const session = new Session(options);
  for (const benchmark of benchmarks) await benchmark(session);
}

let request;
try {
  request = readArguments();
} catch (error) {
  console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  process.exit(1);
}
await main(request);
