/** @import { Level } from './level.js' */
import { invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { checkLimit, LIMITS } from './limits.js';
import { readVox } from './vox/read-vox.js';

/** @type {{ name: string, signature: string, read: (bytes: Uint8Array) => Level | Promise<Level> }[]} */
const FORMATS = [{ name: 'MagicaVoxel .vox', signature: 'VOX ', read: readVox }];

/** What people open by mistake, so that the message can say what they have. */
const MISTAKES = [
  { signature: '\x1f\x8b', name: 'gzip data, such as a Minecraft schematic' },
  { signature: 'PK\x03\x04', name: 'a zip archive' },
  { signature: 'version https://git-lfs', name: 'a Git LFS pointer' },
  { signature: '<', name: 'a web page' },
];

/**
 * Reads a level file, whose format is told by its content. Needs no `init()`.
 * @param {ArrayBuffer | ArrayBufferView | Blob} file Its bytes, or a File or Blob. Left unchanged.
 * @returns {Promise<Level>}
 * @throws {MangonelError} UNSUPPORTED_FORMAT, CORRUPT_FILE or LIMIT_EXCEEDED, with a message fit to show to a player.
 */
export async function readLevel(file) {
  const bytes = await bytesOf(file);
  if (bytes.length === 0) throw new MangonelError('CORRUPT_FILE', 'The file is empty.');

  const matches = (/** @type {{ signature: string }} */ { signature }) =>
    String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
  const format = FORMATS.find(matches);
  if (format) return format.read(bytes);

  const mistake = MISTAKES.find(matches);
  const what = mistake ? `The file is ${mistake.name}.` : 'The file is not a level.';
  const known = FORMATS.map(({ name }) => name).join(', ');
  throw new MangonelError('UNSUPPORTED_FORMAT', `${what} Mangonel reads ${known} files.`);
}

/** @param {ArrayBuffer | ArrayBufferView | Blob} file */
async function bytesOf(file) {
  if (file instanceof Blob) {
    checkLimit(LIMITS.fileBytes, file.size);
    return new Uint8Array(await file.arrayBuffer());
  }
  const isView = ArrayBuffer.isView(file);
  // Not instanceof, which fails for a buffer from another frame or from a test runner's sandbox.
  if (!isView && Object.prototype.toString.call(file) !== '[object ArrayBuffer]') {
    throw invalid('The argument of readLevel', file, "a file's content, as a Uint8Array, ArrayBuffer or Blob");
  }
  checkLimit(LIMITS.fileBytes, file.byteLength);
  return isView ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength) : new Uint8Array(file);
}
