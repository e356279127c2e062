// Reads and rewrites the code and the globals of a WebAssembly module. The encoding is that of the core specification, release 2.

const HEADER_BYTES = 8;
const [TYPE_SECTION, FUNCTION_SECTION, GLOBAL_SECTION, CODE_SECTION] = [1, 3, 6, 10];
const BULK = 0xfc;
/** Gzip finds repeats in about this much of the code before a function. */
export const WINDOW_BYTES = 31_000;
export const SIMD = 0xfd;
/** `local.get`, `local.set` and `local.tee`. */
export const isLocalAccess = (/** @type {number} */ opcode) => opcode >= 0x20 && opcode <= 0x22;

/** @type {(value: number) => number[]} In LEB128. */
export const encoded = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...encoded(value >> 7)]);

/** @type {(bytes: number[] | Buffer) => Buffer} */
export const sized = (bytes) => Buffer.concat([Buffer.from(encoded(bytes.length)), Buffer.from(bytes)]);

class Reader {
  at = 0;
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }
  byte = () => this.bytes.readUInt8(this.at++);
  number() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.byte();
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }
  sized() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }
}

/**
 * How many numbers follow an opcode, and then how many plain bytes.
 * @type {(opcode: number, reader: Reader) => number[]}
 */
function immediatesOf(opcode, reader) {
  const code = opcode === BULK || opcode === SIMD ? reader.number() : opcode;
  /** @type {(...ends: number[]) => boolean} Each pair is a range. */
  const isIn = (...ends) => ends.some((end, i) => i % 2 === 0 && code >= end && code <= ends[i + 1]);
  if (opcode === BULK) return [isIn(0, 7) ? 0 : [8, 10, 12, 14].includes(code) ? 2 : 1, 0];
  if (opcode === SIMD) return [isIn(0, 11, 84, 93) ? 2 : 0, isIn(12, 13) ? 16 : isIn(21, 34, 84, 91) ? 1 : 0];
  if (code === 0x0e) return [reader.number() + 1, 0];
  if (code === 0x1c) return [reader.number(), 0];
  if (isIn(0x43, 0x44)) return [0, code === 0x43 ? 4 : 8];
  if (isIn(0x11, 0x11, 0x28, 0x3e)) return [2, 0];
  return [isIn(0x02, 0x04, 0x0c, 0x0d, 0x10, 0x10, 0x20, 0x26, 0x3f, 0x42) ? 1 : 0, 0];
}

/**
 * @typedef {{ opcode: number, bytes: Buffer, operands: number[] }} Instruction The operands are its local, or its labels.
 * @type {(body: Buffer) => { declarations: Buffer, localTypes: number[], instructions: Instruction[] }} The locals are
 *   without the parameters.
 */
export function readFunction(body) {
  const reader = new Reader(body);
  const runs = Array.from({ length: reader.number() }, () => new Array(reader.number()).fill(reader.byte()));
  const declarations = body.subarray(0, reader.at);
  const instructions = [];
  while (reader.at < body.length) {
    const start = reader.at;
    const opcode = reader.byte();
    const [numbers, bytes] = immediatesOf(opcode, reader);
    const operands = Array.from({ length: numbers }, () => reader.number());
    reader.at += bytes;
    instructions.push({ opcode, operands, bytes: body.subarray(start, reader.at) });
  }
  return { declarations, localTypes: runs.flat(), instructions };
}

/**
 * A section is a count of entries, and then those.
 * @type {(module: Buffer, id: number) => { count: number, entries: Reader, replace: (count: number, entries: Buffer[]) => Buffer }}
 */
function readSection(module, id) {
  const reader = new Reader(module);
  reader.at = HEADER_BYTES;
  while (reader.byte() !== id) reader.sized();
  const before = module.subarray(0, reader.at);
  const entries = new Reader(reader.sized());
  const after = module.subarray(reader.at);
  return {
    count: entries.number(),
    entries,
    replace: (count, parts) =>
      Buffer.concat([before, sized(Buffer.concat([Buffer.from(encoded(count)), ...parts])), after]),
  };
}

/** @type {(module: Buffer) => { bodies: Buffer[], withBodies: (bodies: Buffer[]) => Buffer }} */
export function readCode(module) {
  const { count, entries, replace } = readSection(module, CODE_SECTION);
  return {
    bodies: Array.from({ length: count }, () => entries.sized()),
    withBodies: (bodies) => replace(bodies.length, bodies.map(sized)),
  };
}

/** @type {(module: Buffer) => number[][]} For each body. */
export function readParameterTypes(module) {
  const [types, functions] = [TYPE_SECTION, FUNCTION_SECTION].map((id) => readSection(module, id));
  const parameters = Array.from({ length: types.count }, () => {
    const [, ofParameters] = [types.entries.byte(), types.entries.sized(), types.entries.sized()];
    return [...ofParameters];
  });
  return Array.from({ length: functions.count }, () => parameters[functions.entries.number()]);
}

/** @type {(module: Buffer) => { count: number, withMore: (globals: Buffer[]) => Buffer }} */
export function readGlobals(module) {
  const { count, entries, replace } = readSection(module, GLOBAL_SECTION);
  return {
    count,
    withMore: (globals) => replace(count + globals.length, [entries.bytes.subarray(entries.at), ...globals]),
  };
}
