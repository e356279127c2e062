// Links that carry a file. It is in the fragment, as `#KIND=BYTES`, gzipped and in base64, so no server ever sees it.
import { fromBase64, toBase64 } from './base64.js';

/** Characters. Longer links are cut short by chat programs. */
const LONGEST_LINK = 8000;
/** Far more than so long a link holds of any real file. */
const MOST_BYTES = 8 * 2 ** 20;

/** @type {(bytes: Uint8Array, stream: CompressionStream | DecompressionStream) => Promise<Uint8Array>} */
async function through(bytes, stream) {
  const reader = new Blob([/** @type {BlobPart} */ (bytes)]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_BYTES) throw new RangeError('It holds too much.');
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * @param {string | URL} page
 * @param {string} kind
 * @param {Uint8Array} bytes
 * @param {number} [longest]
 * @returns {Promise<string | undefined>} Nothing if it would be too long.
 */
export async function linkTo(page, kind, bytes, longest = LONGEST_LINK) {
  if (bytes.length > MOST_BYTES) return undefined;
  const link = new URL(page);
  link.hash = `${kind}=${toBase64(await through(bytes, new CompressionStream('gzip')))}`;
  return link.href.length <= longest ? link.href : undefined;
}

/**
 * @param {string} fragment With its #.
 * @returns {Promise<{ kind: string, bytes: Uint8Array } | undefined>} Nothing if it carries no file.
 */
export async function readLink(fragment) {
  const [, kind, text] = fragment.match(/^#(\w+)=(.*)$/s) ?? [];
  if (!kind) return undefined;
  try {
    return { kind, bytes: await through(fromBase64(text), new DecompressionStream('gzip')) };
  } catch (cause) {
    throw new Error(cause instanceof RangeError ? cause.message : 'It is damaged, or was cut short.', { cause });
  }
}
