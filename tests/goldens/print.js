// Prints the scenes' marks as JSON, in Node, Bun or SpiderMonkey's shell. The shell is given the module's path.
import { init } from '../../bindings/index.js';
import { runScenes } from './scenes.js';

const { os, scriptArgs } = globalThis;
// That shell has none of the web's classes.
globalThis.URL ??= class {};
await init(os?.file ? { wasm: os.file.readFile(scriptArgs[0], 'binary') } : undefined);
console.log(JSON.stringify(runScenes()));
