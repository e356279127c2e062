// Usage: child.js MODULE EXPORT ARGUMENTS. The result goes to descriptor 3 as JSON, apart from what an engine prints.
import { writeSync } from 'node:fs';

const [module, name, args] = process.argv.slice(2);
const result = await (await import(module))[name](...JSON.parse(args));

/** @type {(key: string, value: unknown) => unknown} */
const spellNonFinite = (_, value) => (typeof value === 'number' && !Number.isFinite(value) ? String(value) : value);
writeSync(3, JSON.stringify(result, spellNonFinite));
