// Usage: number-locals.js IN OUT. Renumbers each function's locals so that the same numbers have the same types in all,
// and the most used come first. Code that does the same then has the same bytes more often, which gzip finds.
import { readFileSync, writeFileSync } from 'node:fs';
import { encoded, isLocalAccess, readCode, readFunction } from './wasm-code.js';

/**
 * Each type of value (i32, i64, f32, f64 and v128) with the least number that a local of that type is given. The bytes 32
 * and 65 are the commonest opcodes, and so have the shortest codes.
 */
const FIRST_NUMBERS = [
  [0x7f, 0],
  [0x7e, 11],
  [0x7d, 16],
  [0x7c, 32],
  [0x7b, 65],
];
/** From here a number takes two bytes. */
const LONG_NUMBERS = 128;

/** @type {(body: Buffer) => Buffer} `wasm-opt` has left no local unused, so the highest in use is the last. */
function renumbered(body) {
  const { localTypes, instructions } = readFunction(body);
  /** @type {Map<number, number>} */
  const uses = new Map();
  for (const { opcode, index } of instructions) if (isLocalAccess(opcode)) uses.set(index, (uses.get(index) ?? 0) + 1);
  const parameterCount = Math.max(-1, ...uses.keys()) + 1 - localTypes.length;
  const mostUsedFirst = [...uses].sort((a, b) => b[1] - a[1]).map(([index]) => index);

  const numbers = new Map();
  const runs = [];
  let next = parameterCount;
  for (const [type, first] of FIRST_NUMBERS) {
    const locals = mostUsedFirst.filter((index) => localTypes[index - parameterCount] === type);
    if (locals.length === 0) continue;
    const start = next;
    if (first + locals.length < LONG_NUMBERS) next = Math.max(next, first);
    for (const index of locals) numbers.set(index, next++);
    runs.push([...encoded(next - start), type]);
  }
  if (numbers.size !== localTypes.length)
    throw new Error('A function has a local that is unused, or of an unknown type.');
  const code = instructions.map(({ opcode, index, bytes }) =>
    isLocalAccess(opcode) ? Buffer.from([opcode, ...encoded(numbers.get(index) ?? index)]) : bytes,
  );
  return Buffer.concat([Buffer.from([runs.length, ...runs.flat()]), ...code]);
}

const [input, output] = process.argv.slice(2);
const { bodies, withBodies } = readCode(readFileSync(input));
writeFileSync(output, withBodies(bodies.map(renumbered)));
