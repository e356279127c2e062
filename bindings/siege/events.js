// What happens in a siege, as plain data.
import { CELL, enumeration, F64, I32, LIST, readAll, struct, U32, VEC3 } from '../runtime/layout.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { SimBody } from '../rigid/body.js' */
/** @typedef {(typeof REASONS)[number]} Reason */
/** @typedef {{ point: Vector, cell: Vector, tag: number }} AtBlock */
/**
 * Points are in metres, and energies in joules.
 * @typedef {{ type: 'hit', point: Vector, normal: Vector, cell: Vector, body: SimBody, energy: number, blocks: number }
 *   | (AtBlock & { type: 'crack', damage: number })
 *   | (AtBlock & { type: 'break', reason: Reason })
 *   | { type: 'collapse', point: Vector, body: SimBody, blocks: number, reason: Reason }
 *   | { type: 'topple', point: Vector, direction: Vector, blocks: number }
 *   | { type: 'shatter', point: Vector, body: SimBody, energy: number, pieces: number }
 *   | (AtBlock & { type: 'ignite' })
 *   | (AtBlock & { type: 'strain', stress: number })
 *   | { type: 'cut', point: Vector, from: Vector, to: Vector, body: SimBody }} SiegeEvent
 */

const TYPES = /** @type {const} */ ([
  'hit',
  'crack',
  'break',
  'collapse',
  'topple',
  'shatter',
  'ignite',
  'strain',
  'cut',
]);
const REASONS = /** @type {const} */ ([
  'floating',
  'overloaded',
  'shattered',
  'blast',
  'impact',
  'break',
  'edit',
  'toppled',
  'burnt',
]);

const EVENT = struct({
  point: VEC3,
  direction: VEC3,
  amount: F64,
  cell: CELL,
  other: CELL,
  type: enumeration(TYPES),
  reason: enumeration(REASONS),
  tag: U32,
  body: U32,
  count: I32,
});

/**
 * @param {ReturnType<typeof EVENT.read>} event
 * @param {(id: number) => SimBody} bodyOf
 * @returns {SiegeEvent}
 */
function describe({ type, point, direction, amount, cell, other, reason, tag, body, count }, bodyOf) {
  switch (type) {
    case 'hit':
      return { type, point, normal: direction, cell, body: bodyOf(body), energy: amount, blocks: count };
    case 'crack':
      return { type, point, cell, tag, damage: amount };
    case 'break':
      return { type, point, cell, tag, reason };
    case 'collapse':
      return { type, point, body: bodyOf(body), blocks: count, reason };
    case 'topple':
      return { type, point, direction, blocks: count };
    case 'shatter':
      return { type, point, body: bodyOf(body), energy: amount, pieces: count };
    case 'ignite':
      return { type, point, cell, tag };
    case 'strain':
      return { type, point, cell, tag, stress: amount };
    case 'cut':
      return { type, point, from: cell, to: other, body: bodyOf(body) };
  }
}

/**
 * Those of the last tick.
 * @param {import('../runtime/native.js').Native} native
 * @param {(id: number) => SimBody} bodyOf
 */
export const readEvents = (native, bodyOf) =>
  readAll(EVENT, LIST.read(native.query('mg_siege_get_events'))).map((event) => describe(event, bodyOf));
