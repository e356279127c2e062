// Prints the scenes' marks as JSON, in Node, Bun or SpiderMonkey's shell. The shell is given the module's path,
// and the others may be given a count of threads.
import { init, threadCount } from '../../bindings/index.js';
import { runScenes } from './scenes.js';

const { os, scriptArgs } = globalThis;
// That shell has none of the web's classes.
globalThis.URL ??= class {};
const threads = Number(globalThis.process?.argv[2] ?? 1);
await init(os?.file ? { wasm: os.file.readFile(scriptArgs[0], 'binary') } : { threads });
if (threadCount() !== threads) throw new Error(`Only ${threadCount()} of ${threads} threads started.`);
console.log(JSON.stringify(runScenes()));
