import { MangonelError } from '../runtime/errors.js';
import { checkLimit, LIMITS } from './limits.js';

/** A browser unpacks all that it is fed at once, and deflate can grow a thousandfold. */
const FEED_BYTES = 16_384;
/** Output past this is measured before any of it is kept. */
const TRUSTED_BYTES = 32_000_000;

/**
 * @param {Uint8Array} packed
 * @returns {Promise<Uint8Array>}
 */
export async function gunzip(packed) {
  /** @type {Uint8Array[]} */
  const pieces = [];
  let size = 0;
  for await (const piece of unpack(packed)) {
    size += piece.length;
    checkLimit(LIMITS.unpackedBytes, size);
    if (size <= TRUSTED_BYTES) pieces.push(piece);
  }
  const whole = new Uint8Array(size);
  let at = 0;
  for await (const piece of size <= TRUSTED_BYTES ? pieces : unpack(packed)) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/**
 * @param {Uint8Array} packed
 * @returns {AsyncGenerator<Uint8Array>}
 */
async function* unpack(packed) {
  const { readable, writable } = new DecompressionStream('gzip');
  const reader = readable.getReader();
  // A fault reaches the reader too, and is reported from there.
  feed(writable.getWriter(), packed).catch(() => {});
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (cause) {
    const message = 'The file is cut short or damaged: its gzip data does not unpack.';
    throw new MangonelError('CORRUPT_FILE', message, { cause });
  } finally {
    reader.cancel().catch(() => {});
  }
}

/**
 * @param {WritableStreamDefaultWriter<BufferSource>} writer
 * @param {Uint8Array} packed
 */
async function feed(writer, packed) {
  for (let at = 0; at < packed.length; at += FEED_BYTES) await writer.write(packed.slice(at, at + FEED_BYTES));
  await writer.close();
}
