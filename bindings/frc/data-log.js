// WPILib's data log format, version 1.0.
import { checkChoice, checkNumber } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { LOG_TYPES, payloadOf, utf8 } from './log-values.js';
import { schemasOf } from './structs.js';
import { checkString } from './values.js';

const HEADER = [...'WPILOG'].map((letter) => letter.charCodeAt(0)).concat(0, 1, 0, 0, 0, 0);
const CONTROL_ENTRY = 0;
const START = 0;
/** Microseconds. WPILib's writer takes zero to mean now, so its earliest is this. */
const FIRST_MOMENT = 1;
const MOST_BYTES = 2 ** 30;

/**
 * @param {number} number
 * @param {number} [width] By default, the fewest bytes that hold it.
 */
function littleEndian(number, width = 1) {
  const bytes = [];
  for (let rest = number; rest > 0 || bytes.length < width; rest = Math.floor(rest / 256)) bytes.push(rest % 256);
  return bytes;
}

/**
 * Writes a .wpilog file, which AdvantageScope and WPILib's tools open.
 *
 * Given the same values, it writes the same bytes as WPILib 2026's own writer.
 */
export class DataLog {
  #bytes = new Uint8Array(4096);
  #length = 0;
  /** @type {Map<string, { id: number, type: string }>} */
  #entries = new Map();

  constructor() {
    this.#write(HEADER);
  }

  /**
   * Starts an entry, with the schemas that its type needs.
   * @param {string} name
   * @param {string} type 'boolean', 'int64', 'float', 'double' or 'string', or a list of one, as in 'int64[]'; 'json',
   *   'raw', or a struct such as 'struct:Pose3d[]'.
   */
  start(name, type) {
    checkChoice('type', type, LOG_TYPES);
    if (this.#entries.has(checkString('name', name)))
      throw new MangonelError('CONFLICT', `This log already has an entry ${JSON.stringify(name)}.`);
    for (const schema of schemasOf(type))
      if (!this.#entries.has(schema.name))
        this.#record(this.#open(schema.name, 'structschema'), FIRST_MOMENT, schema.bytes);
    this.#open(name, type);
    return this;
  }

  /**
   * Adds a record.
   * @param {string} name Of an entry that was started.
   * @param {number} seconds
   * @param {unknown} value
   */
  append(name, seconds, value) {
    const entry = this.#entries.get(checkString('name', name));
    if (!entry) throw new MangonelError('NOT_FOUND', `This log has no entry ${JSON.stringify(name)}: start it first.`);
    const microseconds = Math.round(checkNumber('seconds', seconds, { min: 0, max: 1e9 }) * 1e6);
    this.#record(entry.id, microseconds, payloadOf(name, entry.type, value));
    return this;
  }

  /** The file so far. */
  toBytes() {
    return this.#bytes.slice(0, this.#length);
  }

  /**
   * @param {string} name
   * @param {string} type
   */
  #open(name, type) {
    const id = this.#entries.size + 1;
    const strings = [name, type, ''].map(utf8).flatMap((bytes) => [...littleEndian(bytes.length, 4), ...bytes]);
    this.#record(CONTROL_ENTRY, FIRST_MOMENT, [START, ...littleEndian(id, 4), ...strings]);
    this.#entries.set(name, { id, type });
    return id;
  }

  /**
   * @param {number} id
   * @param {number} microseconds
   * @param {ArrayLike<number>} payload
   */
  #record(id, microseconds, payload) {
    const fields = [id, payload.length, microseconds].map((field) => littleEndian(field));
    const widths = fields.reduce((bits, { length }, i) => bits | ((length - 1) << (2 * i)), 0);
    if (this.#length + payload.length > MOST_BYTES)
      throw new MangonelError('LIMIT_EXCEEDED', 'A log may have 1 GB: save this one, and start another.');
    this.#write([widths, ...fields.flat()]);
    this.#write(payload);
  }

  /** @param {ArrayLike<number>} bytes */
  #write(bytes) {
    const end = this.#length + bytes.length;
    if (end > this.#bytes.length) {
      const grown = new Uint8Array(Math.ceil(1.5 * end));
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#bytes.set(bytes, this.#length);
    this.#length = end;
  }
}
