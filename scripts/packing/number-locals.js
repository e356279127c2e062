// Usage: number-locals.js IN OUT [ROUNDS]. Gives each value of a function the local that makes its code most like the code
// before it, which gzip then finds. A third of the compressed module is the numbers of locals, and an optimising runtime
// does not care which they are. With no rounds, each value takes the first local that is free.
/** @import { Web } from './webs.js' */
import { readFileSync, writeFileSync } from 'node:fs';
import { Phrases } from './phrases.js';
import { encoded, isLocalAccess, readCode, readFunction, readParameterTypes, WINDOW_BYTES } from './wasm-code.js';
import { websOf } from './webs.js';

/**
 * Each type of value (i32, i64, f32, f64 and v128) with the least number that a local of that type is given. The bytes 32
 * and 65 are the commonest opcodes, and so have the shortest codes.
 */
const FIRST_NUMBERS = [
  [0x7f, 0],
  [0x7e, 24],
  [0x7d, 28],
  [0x7c, 32],
  [0x7b, 65],
];
/** From here a number takes two bytes. */
const LONG_NUMBERS = 128;
/** Of each type, beyond those that a function needs, so that there is a choice. */
const SPARE_LOCALS = 12;

/** @type {(web: Web, choices: number[], numbers: Map<Web, number>) => number[]} */
function freeFor(web, choices, numbers) {
  const taken = new Set([...web.rivals].map((rival) => numbers.get(rival)));
  return choices.filter((number) => !taken.has(number));
}

/**
 * Gives each web the first local that is free, and says what else it might have.
 * @type {(webs: Web[], parameterTypes: number[], localTypes: number[]) => { numbers: Map<Web, number>, choices: Map<Web, number[]>, runs: number[][] }}
 */
function allocate(webs, parameterTypes, localTypes) {
  const types = [...parameterTypes, ...localTypes];
  const parameters = webs.filter(({ isLiveAtEntry, local }) => isLiveAtEntry && local < parameterTypes.length);
  const numbers = new Map(parameters.map((web) => [web, web.local]));
  const choices = new Map();
  const runs = [];
  let next = parameterTypes.length;
  for (const [index, [type, first]] of FIRST_NUMBERS.entries()) {
    const ofType = webs
      .filter((web) => types[web.local] === type && !numbers.has(web))
      .sort((a, b) => b.places.length - a.places.length);
    const reusable = [...parameterTypes.keys()].filter((local) => types[local] === type);
    /** @type {(web: Web, from: number, count: number) => number[]} */
    const choicesFor = (web, from, count) => [
      ...(web.isLiveAtEntry ? [] : reusable),
      ...Array.from({ length: count }, (_, i) => from + i),
    ];
    /** @type {(from: number) => number} Returns how many locals that took. */
    function fitFrom(from) {
      for (const web of ofType) numbers.delete(web);
      for (const web of ofType) numbers.set(web, freeFor(web, choicesFor(web, from, web.rivals.size + 1), numbers)[0]);
      return Math.max(from, ...ofType.map((web) => (numbers.get(web) ?? 0) + 1)) - from;
    }
    const needed = fitFrom(next);
    const from = needed > 0 && first + needed < LONG_NUMBERS ? Math.max(next, first) : next;
    const room = (FIRST_NUMBERS[index + 1]?.[1] ?? LONG_NUMBERS) - from;
    const count = needed > 0 ? Math.max(needed, Math.min(needed + SPARE_LOCALS, room)) : 0;
    fitFrom(from);
    for (const web of ofType) choices.set(web, choicesFor(web, from, count));
    if (count > 0) runs.push([...encoded(from + count - next), type]);
    next = from + count;
  }
  return { numbers, choices, runs };
}

/** @type {(body: Buffer, parameterTypes: number[], phrases: Phrases, rounds: number) => { body: Buffer, tokens: Int32Array }} */
function renumbered(body, parameterTypes, phrases, rounds) {
  const { localTypes, instructions } = readFunction(body);
  const webs = websOf(instructions);
  const { numbers, choices, runs } = allocate(webs, parameterTypes, localTypes);
  // The bytes of the code, but that a local's number is always one.
  /** @type {number[]} */
  const bytes = [];
  const ends = instructions.map(
    (each) => bytes.push(...(isLocalAccess(each.opcode) ? [each.opcode, 0] : each.bytes)) - 1,
  );
  const tokens = Int32Array.from(bytes);
  const placesOf = (/** @type {Web} */ web) => web.places.map((at) => ends[at]);
  /** @type {(web: Web, number: number) => void} */
  function give(web, number) {
    numbers.set(web, number);
    for (const at of web.places) tokens[ends[at]] = number;
  }
  for (const [web, number] of numbers) give(web, number);
  phrases.count(tokens, tokens.keys(), 1);
  for (let round = 0; round < rounds; round++) {
    for (const [web, all] of choices) {
      const places = placesOf(web);
      phrases.count(tokens, places, -1);
      const free = freeFor(web, all, numbers);
      const worths = free.map((number) => {
        give(web, number);
        return phrases.count(tokens, places, 0);
      });
      give(web, free[worths.indexOf(Math.max(...worths))]);
      phrases.count(tokens, places, 1);
    }
  }

  const code = instructions.map((each) => each.bytes);
  for (const [{ places }, number] of numbers)
    for (const at of places) code[at] = Buffer.from([instructions[at].opcode, ...encoded(number)]);
  return { body: Buffer.concat([Buffer.from([runs.length, ...runs.flat()]), ...code]), tokens };
}

const [input, output, rounds = 0] = process.argv.slice(2);
const module = readFileSync(input);
const { bodies, withBodies } = readCode(module);
const phrases = new Phrases();
/** @type {ReturnType<typeof renumbered>[]} */
const done = [];
let [oldest, windowBytes] = [0, 0];
for (const [index, parameterTypes] of readParameterTypes(module).entries()) {
  done.push(renumbered(bodies[index], parameterTypes, phrases, Number(rounds)));
  for (windowBytes += done[index].body.length; windowBytes > WINDOW_BYTES; oldest++) {
    phrases.count(done[oldest].tokens, done[oldest].tokens.keys(), -1);
    windowBytes -= done[oldest].body.length;
  }
}
writeFileSync(output, withBodies(done.map(({ body }) => body)));
