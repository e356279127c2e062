// What a file may ask for. Each is checked before the memory or time that it stands for is spent.
import { MangonelError } from '../runtime/errors.js';
import { MAX_PIECES } from '../structure/abi.js';

/** @typedef {{ max: number, of: string }} Limit */

/** @satisfies {Record<string, Limit>} */
export const LIMITS = {
  fileBytes: { max: 128_000_000, of: 'bytes' },
  unpackedBytes: { max: 256_000_000, of: 'bytes when unpacked' },
  volume: { max: 128_000_000, of: 'cells in its box' },
  kinds: { max: 65_536, of: 'kinds of block' },
  blocks: { max: 8_000_000, of: 'blocks' },
  reach: { max: 1_000_000, of: 'cells between a model and the origin' },
  edges: { max: 1_000_000, of: 'explicit edges' },
  pieces: { max: MAX_PIECES, of: 'pieces' },
  corners: { max: 4_000_000, of: 'points and colliders in its pieces' },
  parts: { max: 500_000, of: 'parts' },
  nesting: { max: 256, of: 'levels of nesting' },
};

/**
 * @param {Limit} limit
 * @param {number} amount
 */
export function checkLimit({ max, of }, amount) {
  if (amount <= max) return;
  throw new MangonelError('LIMIT_EXCEEDED', `The level is too large: it has over ${max.toLocaleString('en')} ${of}.`);
}
