// What a file may ask for. Each is checked before the memory or time that it stands for is spent.
import { MangonelError } from '../runtime/errors.js';
import { MAX_PIECES } from '../structure/abi.js';

/** @typedef {{ max: number, of: string, cure?: string }} Limit `cure` is a sentence of advice. */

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

/** @type {(subject: string) => (limit: Limit, amount: number) => void} */
export const limitCheckFor =
  (subject) =>
  ({ max, of, cure }, amount) => {
    if (amount <= max) return;
    const fault = `The ${subject} is too large: it has over ${max.toLocaleString('en')} ${of}.`;
    throw new MangonelError('LIMIT_EXCEEDED', cure ? `${fault} ${cure}` : fault);
  };

export const checkLimit = limitCheckFor('level');
