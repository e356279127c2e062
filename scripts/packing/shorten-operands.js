// Usage: shorten-operands.js IN OUT. Puts each long constant that is used often in an immutable global, which takes two
// bytes to read, and gives every load and store the same hint of alignment, which no runtime needs.
/** @import { Instruction } from './wasm-code.js' */
import { readFileSync, writeFileSync } from 'node:fs';
import { encoded, readCode, readFunction, readGlobals, SIMD } from './wasm-code.js';

const [GLOBAL_GET, END, IMMUTABLE, V128_CONST] = [0x23, 0x0b, 0, 12];
/** The type of value that each opcode for a constant gives. A 32-bit integer fits in a machine's instruction, so stays. */
const TYPES = new Map([
  [0x42, 0x7e],
  [0x43, 0x7d],
  [0x44, 0x7c],
  [SIMD, 0x7b],
]);
const [LEAST_BYTES, LEAST_USES] = [7, 2];

/** @type {(instruction: Instruction) => boolean} */
const isLongConstant = ({ opcode, bytes }) =>
  TYPES.has(opcode) && bytes.length >= LEAST_BYTES && (opcode !== SIMD || bytes[1] === V128_CONST);

/** @type {(functions: { instructions: Instruction[] }[]) => string[]} In hexadecimal, the most used first. */
function constantsToShare(functions) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const { bytes } of functions.flatMap(({ instructions }) => instructions.filter(isLongConstant)))
    uses.set(bytes.toString('hex'), (uses.get(bytes.toString('hex')) ?? 0) + 1);
  return [...uses]
    .filter(([, count]) => count >= LEAST_USES)
    .sort((a, b) => b[1] - a[1])
    .map(([constant]) => constant);
}

/** @type {(instruction: Instruction) => Uint8Array} */
function unaligned({ opcode, bytes }) {
  if (opcode === SIMD) return bytes[1] <= 11 || (bytes[1] >= 84 && bytes[1] <= 93) ? bytes.with(2, 0) : bytes;
  return opcode >= 0x28 && opcode <= 0x3e ? bytes.with(1, 0) : bytes;
}

const [input, output] = process.argv.slice(2);
const module = readFileSync(input);
const functions = readCode(module).bodies.map(readFunction);
const globals = readGlobals(module);
const shared = constantsToShare(functions);
const reads = new Map(
  shared.map((constant, i) => [constant, Buffer.from([GLOBAL_GET, ...encoded(globals.count + i)])]),
);
const definitions = shared
  .map((constant) => Buffer.from(constant, 'hex'))
  .map((constant) => Buffer.from([TYPES.get(constant[0]) ?? 0, IMMUTABLE, ...constant, END]));
const bodies = functions.map(({ declarations, instructions }) =>
  Buffer.concat([
    declarations,
    ...instructions.map((each) => reads.get(each.bytes.toString('hex')) ?? unaligned(each)),
  ]),
);
writeFileSync(output, readCode(globals.withMore(definitions)).withBodies(bodies));
