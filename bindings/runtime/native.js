// Calls into C, and the lifetime of what C owns.
import { FAULT, FILE_KIND } from './abi.js';
import { MangonelError } from './errors.js';
import { checkFile, explainFault, takeBytes } from './files.js';
import { explained } from './refusals.js';
import { functions, heap } from './wasm.js';

/**
 * A number goes as it is. A typed array is copied into the module for the length of the call, and goes as its address.
 * @typedef {number | ArrayBufferView} Argument
 */

/**
 * What each failing mg_status means, from 1 up.
 * @type {[import('./errors.js').ErrorCode, string][]}
 */
const FAILURES = [
  ['INVALID_ARGUMENT', 'An argument is outside its range'],
  ['OUT_OF_MEMORY', 'WebAssembly memory has run out; dispose of engines that are no longer needed'],
  ['STALE_HANDLE', 'This handle names something that was removed'],
  ['NOT_FOUND', 'There is no node at that position'],
  ['LIMIT_EXCEEDED', "That would pass one of the engine's limits"],
  ['BUSY', 'A force generator may read its world and add forces, but not change or step it'],
  ['CONFLICT', "The engine's state does not allow that"],
  ['CORRUPT_FILE', 'The file is malformed, though its checksum is right'],
];
const OUT_OF_MEMORY = 2;

/**
 * Calls a function of the ABI that returns a status, and throws unless it succeeds.
 * @param {string} name
 * @param {Argument[]} args Consumed.
 */
export function call(name, args) {
  const abi = functions();
  const status = args.some(ArrayBuffer.isView)
    ? callWithCopies(name, args)
    : abi[name](.../** @type {number[]} */ (args));
  if (status === 0) return;
  const [code, message] = FAILURES[status - 1];
  throw new MangonelError(code, `${message} (${name}).`);
}

/**
 * @param {string} name
 * @param {Argument[]} args
 */
function callWithCopies(name, args) {
  const abi = functions();
  const padded = (/** @type {Argument} */ arg) => (typeof arg === 'number' ? 0 : Math.ceil(arg.byteLength / 8) * 8);
  const size = args.reduce((/** @type {number} */ sum, arg) => sum + padded(arg), 0);
  const block = size < 2 ** 31 ? abi.mg_wasm_alloc(size) : 0;
  if (block === 0) return OUT_OF_MEMORY;
  try {
    let next = block;
    const numbers = args.map((arg) => {
      if (typeof arg === 'number') return arg;
      const address = next;
      heap.bytes.set(new Uint8Array(arg.buffer, arg.byteOffset, arg.byteLength), address);
      next += padded(arg);
      return address;
    });
    return abi[name](...numbers);
  } finally {
    abi.mg_wasm_free(block);
  }
}

/**
 * Lends the module a copy of some bytes, for a call that takes their address inside a struct.
 * @template T
 * @param {DataView} data
 * @param {(address: number) => T} use
 */
export function borrowing({ buffer, byteOffset, byteLength }, use) {
  const address = functions().mg_wasm_alloc(byteLength);
  if (address === 0) throw new MangonelError(FAILURES[OUT_OF_MEMORY - 1][0], `${FAILURES[OUT_OF_MEMORY - 1][1]}.`);
  try {
    heap.bytes.set(new Uint8Array(buffer, byteOffset, byteLength), address);
    return use(address);
  } finally {
    functions().mg_wasm_free(address);
  }
}

/**
 * Makes a call of mg_wasm_read, and explains any fault in the save.
 * @template T
 * @param {string} type
 * @param {[engine: number, snapshot: number, save: Uint8Array]} args Zero for no engine, or for no snapshot.
 * @param {(name: string, args: Argument[]) => T} read It adds the last argument.
 */
function reading(type, args, read) {
  functions();
  const [fault, bytes] = [heap.result + 8, args[2]];
  const kind = FILE_KIND.choices.indexOf(/** @type {never} */ (type.slice('mg_'.length)));
  return explained(() => read('mg_wasm_read', [kind, ...args, bytes.length, fault]), {
    CORRUPT_FILE: () => explainFault(FAULT.read(fault), bytes),
  });
}

/** @type {FinalizationRegistry<{ type: string, address: number }> | undefined} */
let forgotten;

/** @param {{ type: string, address: number }} object */
const destroy = ({ type, address }) => functions()[`${type}_destroy`](address);

/**
 * An engine in C. Its JavaScript class and all its handles hold this, so it is collected only after the last of them.
 */
export class Native {
  #type;
  #address;
  #owner;
  /**
   * If there is one, it makes every command on this engine and on its parts.
   * @type {((name: string, args: Argument[], run: () => void) => void) | undefined}
   */
  recorder;

  /**
   * Calls `${type}_create(...args, &object)`.
   * @param {string} type The C type, such as 'mg_world'.
   * @param {...Argument} args
   */
  static create(type, ...args) {
    return Native.#make(type, `${type}_create`, args);
  }

  /**
   * Opens a save.
   * @param {string} type
   * @param {unknown} file
   */
  static load(type, file) {
    return reading(type, [0, 0, checkFile(file)], (name, args) => Native.#make(type, name, args));
  }

  /** @type {(type: string, name: string, args: Argument[]) => Native} */
  static #make(type, name, args) {
    functions();
    call(name, [...args, heap.result]);
    const address = heap.data.getUint32(heap.result, true);
    const native = new Native(type, address);
    forgotten ??= new FinalizationRegistry(destroy);
    forgotten.register(native, { type, address }, native);
    return native;
  }

  /**
   * @param {string} type
   * @param {number} address
   * @param {Native} [owner] The engine that this is a part of, and with which it ends.
   */
  constructor(type, address, owner) {
    this.#type = type;
    this.#address = address;
    this.#owner = owner;
  }

  /** Whether it is a part of another engine. */
  get isPart() {
    return this.#owner !== undefined;
  }

  /** @returns {boolean} */
  get disposed() {
    return this.#address === 0 || (this.#owner?.disposed ?? false);
  }

  /**
   * Calls `${type}_${part}(object, &part)` for an engine that this one owns.
   * @param {string} part 'structure' or 'world'.
   */
  part(part) {
    const at = this.query(`${this.#type}_${part}`);
    return new Native(`mg_${part}`, heap.data.getUint32(at, true), this);
  }

  /**
   * Makes a call that changes the simulation: `name(object, ...args)`. Every input passes through here, as numbers and
   * bytes. A call that also has a result takes `heap.result` among its arguments.
   * @param {string} name
   * @param {...Argument} args
   */
  command(name, ...args) {
    const { recorder } = this.#owner ?? this;
    if (recorder) recorder(name, args, () => call(name, [this.address, ...args]));
    else call(name, [this.address, ...args]);
  }

  /**
   * Makes a call that changes nothing that can be seen: `name(object, ...args, &result)`.
   * @param {string} name
   * @param {...Argument} args
   * @returns {number} The result's address.
   */
  query(name, ...args) {
    call(name, [this.address, ...args, heap.result]);
    return heap.result;
  }

  /** The fingerprint from `${type}_hash`, as 16 hexadecimal digits. */
  hash() {
    const at = this.query(`${this.#type}_hash`);
    return heap.data.getBigUint64(at, true).toString(16).padStart(16, '0');
  }

  /** A copy by `${type}_clone`. */
  clone() {
    return this.#copying(() => Native.#make(this.#type, `${this.#type}_clone`, [this.address]));
  }

  /** The bytes from `${type}_save`. */
  save() {
    return takeBytes(this.#copying(() => this.query(`${this.#type}_save`)));
  }

  /** An mg_snapshot, from `${type}_snapshot`. */
  snapshot() {
    return this.#copying(() => Native.#make('mg_snapshot', `${this.#type}_snapshot`, [this.address]), this.isPart);
  }

  /**
   * Goes back in place to a snapshot or, without one, to a save.
   * @param {Native | undefined} snapshot
   * @param {Uint8Array} bytes
   */
  restore(snapshot, bytes) {
    if (this.recorder) throw new MangonelError('CONFLICT', 'A replay cannot go back: stop the Recorder first.');
    this.#copying(
      () =>
        reading(this.#type, [this.address, snapshot?.address ?? 0, bytes], (name, args) => call(name, [...args, 0])),
      this.isPart,
    );
  }

  /**
   * @template T
   * @param {() => T} copy
   * @param {boolean} [isPart] Whether it would be refused for being part of a siege.
   */
  #copying(copy, isPart = this.isPart && this.#type === 'mg_world') {
    const conflict = isPart
      ? 'This is part of a SiegeWorld: save, clone or restore that instead.'
      : 'This cannot be done inside edit().';
    return explained(copy, {
      BUSY: 'A force generator cannot save, clone or restore its world, which is in mid-tick.',
      CONFLICT: conflict,
      LIMIT_EXCEEDED: 'This engine is too large to save or clone.',
    });
  }

  dispose() {
    if (this.disposed) return;
    if (this.#owner) throw new MangonelError('CONFLICT', 'This is part of a SiegeWorld: dispose of that instead.');
    forgotten?.unregister(this);
    destroy({ type: this.#type, address: this.#address });
    this.#address = 0;
  }

  /** For a call that takes this engine as an argument. */
  get address() {
    if (this.disposed) throw new MangonelError('DISPOSED', 'This engine was disposed of, and cannot be used again.');
    return this.#address;
  }
}
