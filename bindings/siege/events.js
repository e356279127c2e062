// What happens in a siege, as plain data.
import { LIST } from '../runtime/abi.js';
import { readAll } from '../runtime/layout.js';
import { SIEGE_EVENT } from './abi.js';

/** @import { Vector } from '../runtime/checks.js' */
/** @import { SimBody } from '../rigid/body.js' */
/** @typedef {import('../structure/abi.js').Cause} Reason */
/** @typedef {{ point: Vector, cell: Vector, tag: number }} AtBlock */
/**
 * Points are in metres, and energies in joules. A block that has fallen has its `body`, and the `cell` in which it stood.
 * @typedef {{ type: 'hit', point: Vector, normal: Vector, cell: Vector, body: SimBody, energy: number, blocks: number }
 *   | (AtBlock & { type: 'crack', damage: number })
 *   | (AtBlock & { type: 'break', reason: Reason, body?: SimBody })
 *   | { type: 'collapse', point: Vector, body: SimBody, blocks: number, reason: Reason }
 *   | { type: 'topple', point: Vector, direction: Vector, blocks: number }
 *   | { type: 'shatter', point: Vector, body: SimBody, energy: number, pieces: number }
 *   | (AtBlock & { type: 'ignite', body?: SimBody })
 *   | (AtBlock & { type: 'strain', stress: number })
 *   | { type: 'cull' | 'escape', point: Vector, body: SimBody, blocks: number }
 *   | { type: 'cut', point: Vector, from: Vector, to: Vector, body: SimBody }} SiegeEvent
 */

/**
 * @param {ReturnType<typeof SIEGE_EVENT.read>} event
 * @param {(id: number) => SimBody} bodyOf
 * @returns {SiegeEvent}
 */
function describe({ type, point, direction, amount, cell, other, cause: reason, tag, body, count }, bodyOf) {
  switch (type) {
    case 'hit':
      return { type, point, normal: direction, cell, body: bodyOf(body), energy: amount, blocks: count };
    case 'crack':
      return { type, point, cell, tag, damage: amount };
    case 'break':
      return { type, point, cell, tag, reason, ...(body && { body: bodyOf(body) }) };
    case 'collapse':
      return { type, point, body: bodyOf(body), blocks: count, reason };
    case 'topple':
      return { type, point, direction, blocks: count };
    case 'shatter':
      return { type, point, body: bodyOf(body), energy: amount, pieces: count };
    case 'ignite':
      return { type, point, cell, tag, ...(body && { body: bodyOf(body) }) };
    case 'strain':
      return { type, point, cell, tag, stress: amount };
    case 'cull':
    case 'escape':
      return { type, point, body: bodyOf(body), blocks: count };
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
  readAll(SIEGE_EVENT, LIST.read(native.query('mg_siege_get_events'))).map((event) => describe(event, bodyOf));
