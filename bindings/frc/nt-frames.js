// The frames of NetworkTables 4: JSON for control, and MessagePack for values.

import { decodeMulti, Encoder } from '@msgpack/msgpack';
import { concatenate } from '../runtime/bytes.js';
import { checkArrayLengths } from './nt-lengths.js';

/** @import { Value } from './values.js' */
/** @typedef {{ id: number, time: number, value: unknown }} Update The time is in microseconds of the server's. */

export const SUBPROTOCOLS = ['v4.1.networktables.first.wpi.edu', 'networktables.first.wpi.edu'];
/** The id of the messages that compare clocks. */
export const CLOCK = -1;

/** @type {Record<string, number>} */
const CODES = { boolean: 0, double: 1, int: 2, string: 4, 'double[]': 17 };
const BYTES_CODE = 5;
const ARRAY_OF_FOUR = 0x94;

/**
 * @param {number} id
 * @param {number} time
 * @param {string} type
 * @param {Value} value
 */
export function encodeUpdate(id, time, type, value) {
  const head = new Encoder().encode([id, time, CODES[type] ?? BYTES_CODE]);
  const tail = new Encoder({ forceIntegerToFloat: type.startsWith('double') }).encode(value);
  head[0] = ARRAY_OF_FOUR;
  return concatenate([head, tail]);
}

/**
 * Throws at the first message that is malformed.
 * @param {ArrayBuffer} frame
 * @returns {Update[]}
 */
export function decodeUpdates(frame) {
  checkArrayLengths(new Uint8Array(frame));
  return Array.from(decodeMulti(frame), (message) => {
    if (!Array.isArray(message) || message.length !== 4 || !message.slice(0, 3).every(Number.isInteger))
      throw new Error('a value is not [id, time, type, value]');
    return { id: message[0], time: message[1], value: message[3] };
  });
}

/**
 * Throws if the frame is malformed. Methods that a client has no use for are left out.
 * @param {string} frame
 * @returns {{ id: number, topic?: { name: string, type: string } }[]} With no topic, the id is withdrawn.
 */
export function decodeAnnouncements(frame) {
  let messages;
  try {
    messages = JSON.parse(frame);
  } catch (cause) {
    throw new Error('a text frame is not JSON', { cause });
  }
  if (!Array.isArray(messages)) throw new Error('a text frame is not an array');
  return messages
    .filter((message) => ['announce', 'unannounce'].includes(message?.method))
    .map(({ method, params }) => {
      const { id, name, type } = params ?? {};
      const isNamed = typeof name === 'string' && typeof type === 'string';
      if (!Number.isInteger(id) || (method === 'announce' && !isNamed)) throw new Error(`an ${method} is incomplete`);
      return method === 'announce' ? { id, topic: { name, type } } : { id };
    });
}
