// Saves and replays as they cross the boundary, and the words for what can be wrong with one.
import { FAULT, FILE_KIND, LIST, MAX_FILE_BYTES } from './abi.js';
import { invalid } from './checks.js';
import { MangonelError } from './errors.js';
import { readName } from './text.js';
import { functions, heap } from './wasm.js';

/** @typedef {ArrayBuffer | ArrayBufferView} FileBytes */

/** What each kind of file is, and how it is opened. */
const KINDS = {
  structure: ['the save of a StructureEngine', 'StructureEngine.load'],
  world: ['the save of a SimWorld', 'SimWorld.load'],
  siege: ['the save of a SiegeWorld', 'SiegeWorld.load'],
  replay: ['a replay', 'Replay.load, from mangonel/replay,'],
  region: ['a region', 'putRegion'],
  siegeRegion: ['a region of a SiegeWorld', "a SiegeWorld's putRegion"],
};

/** @param {unknown} file */
export function checkFile(file) {
  const isView = ArrayBuffer.isView(file);
  // Not instanceof, which fails for a buffer from another frame or from a test runner's sandbox.
  if (!isView && Object.prototype.toString.call(file) !== '[object ArrayBuffer]')
    throw invalid('bytes', file, "a file's content, as a Uint8Array or an ArrayBuffer");
  const bytes = isView
    ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
    : new Uint8Array(/** @type {ArrayBuffer} */ (file));
  if (bytes.length <= MAX_FILE_BYTES) return bytes;
  throw new MangonelError('LIMIT_EXCEEDED', `The file has ${bytes.length} bytes, and may have ${MAX_FILE_BYTES}.`);
}

/** @param {string} fault Completes "The file". */
export const corrupt = (fault) => new MangonelError('CORRUPT_FILE', `The file ${fault}.`);

/** @param {string} name Of a table or a column. */
export const tooNew = (name) =>
  new MangonelError(
    'UNSUPPORTED_FORMAT',
    `The file is of a newer version: it has ${name}. Update Mangonel to open it.`,
  );

/** @param {import('./abi.js').FileKind} kind */
export function wrongKind(kind) {
  const [what, opener] = KINDS[/** @type {keyof typeof KINDS} */ (kind)];
  return new MangonelError('UNSUPPORTED_FORMAT', `The file is ${what}, which ${opener} opens.`);
}

/**
 * @param {ReturnType<typeof FAULT.read>} fault
 * @param {Uint8Array} file
 */
export function explainFault({ kind, detail, table, column }, file) {
  const size = file.length;
  const place = [table, column].map(readName).filter(Boolean).join('.');
  if (kind === 'wrongKind') return wrongKind(FILE_KIND.choices[detail]);
  if (kind === 'foreign') return new MangonelError('UNSUPPORTED_FORMAT', 'The file is no save or replay of Mangonel.');
  if (kind === 'newer') {
    const message = `The file is of a newer format, version ${detail}. Update Mangonel to open it.`;
    return new MangonelError('UNSUPPORTED_FORMAT', message);
  }
  if (kind === 'unknownName') return tooNew(String.fromCharCode(...file.subarray(detail, file.indexOf(0, detail))));
  if (size === 0) return corrupt('is empty');
  if (kind === 'cutShort') return corrupt(`is cut short: it has ${size} ${detail ? `of its ${detail} ` : ''}bytes`);
  if (kind === 'altered') return corrupt('has been altered: it does not match its checksum');
  if (kind === 'malformed') return corrupt(`is malformed${place && ` at ${place}`}, though its checksum is right`);
  return corrupt(`holds what no simulation can, in row ${detail} of ${place}`);
}

/**
 * Copies out an mg_bytes, and frees it.
 * @param {number} at
 */
export function takeBytes(at) {
  const { items, count } = LIST.read(at);
  try {
    return heap.bytes.slice(items, items + count);
  } finally {
    functions().mg_bytes_free(at);
  }
}
