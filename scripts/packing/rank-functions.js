// Usage: rank-functions.js IN PACKED OUT. Names the functions of a module that has no names, so that sorting them by name
// puts side by side those that are similar once packed. Gzip looks only 32 kB back for repeats, so that order makes the
// download smaller.
import { readFileSync, writeFileSync } from 'node:fs';
import { encoded, readCode, sized, WINDOW_BYTES } from './wasm-code.js';

const CUSTOM_SECTION = 0;
const FUNCTION_NAMES = 1;

/** @type {(body: Buffer) => Set<number>} Each run of four bytes. */
const phrasesOf = (body) => new Set(Array.from({ length: body.length - 3 }, (_, at) => body.readInt32LE(at)));

/**
 * Again and again, takes the function with the greatest share of its phrases in the window. Rare phrases count for more.
 * @param {Buffer[]} bodies
 * @returns {number[]} Their indices, in the new order.
 */
function orderBySimilarity(bodies) {
  /** @type {Map<number, { users: number[], inWindow: number }>} */
  const known = new Map();
  const phrases = bodies.map((body, index) =>
    Array.from(phrasesOf(body), (key) => {
      const phrase = known.get(key) ?? { users: [], inWindow: 0 };
      known.set(key, phrase);
      phrase.users.push(index);
      return phrase;
    }),
  );
  const shared = new Float64Array(bodies.length);
  let windowBytes = 0;
  /** @type {(index: number, change: 1 | -1) => void} */
  function changeWindow(index, change) {
    windowBytes += change * bodies[index].length;
    for (const phrase of phrases[index]) {
      const wasIn = phrase.inWindow > 0;
      phrase.inWindow += change;
      if (wasIn && phrase.inWindow > 0) continue;
      for (const user of phrase.users) shared[user] += change / Math.sqrt(phrase.users.length);
    }
  }
  const share = (/** @type {number} */ index) => shared[index] / (phrases[index].length + 1);

  const order = [];
  for (let oldest = 0, left = new Set(bodies.keys()); left.size > 0; ) {
    const next = [...left].reduce((best, index) => (share(index) > share(best) ? index : best));
    left.delete(next);
    order.push(next);
    changeWindow(next, 1);
    while (windowBytes > WINDOW_BYTES) changeWindow(order[oldest++], -1);
  }
  return order;
}

/** @type {(names: string[], firstIndex: number) => Buffer} */
function nameSection(names, firstIndex) {
  const entries = names.flatMap((name, i) => [...encoded(firstIndex + i), ...sized(Buffer.from(name))]);
  const content = [...sized(Buffer.from('name')), FUNCTION_NAMES, ...sized([...encoded(names.length), ...entries])];
  return Buffer.from([CUSTOM_SECTION, ...sized(content)]);
}

const [input, packed, output] = process.argv.slice(2);
const module = readFileSync(input);
const { bodies } = readCode(readFileSync(packed));
const order = orderBySimilarity(bodies);
const names = bodies.map((_, index) => `f${String(order.indexOf(index)).padStart(6, '0')}`);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === 'function');
writeFileSync(output, Buffer.concat([module, nameSection(names, imported.length)]));
