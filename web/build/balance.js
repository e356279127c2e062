// What would tip. An engine judges only whole structures over their footprints, and a siege also topples their parts.
/** @import { StructureEngine, Vector } from 'mangonel' */

import { SiegeWorld } from 'mangonel';
import { distance } from '../common/vectors.js';

/** @typedef {{ center: Vector, direction: Vector }} Tipping */

/** A siege judges the balance of so many blocks in a tick. */
const BLOCKS_PER_TICK = 5000;
/** A larger build takes too long to copy after each edit. */
const MOST_BLOCKS_REHEARSED = 10_000;

/** @type {(engine: StructureEngine) => Tipping[]} */
export const findTipping = (engine) =>
  engine.size > MOST_BLOCKS_REHEARSED ? wholeStructures(engine) : rehearse(engine);

/** @type {typeof findTipping} */
const wholeStructures = (engine) =>
  engine.tipping().map((each) => ({
    center: engine.centerOfMass(each) ?? each,
    direction: { x: each.dirX, y: 0, z: each.dirZ },
  }));

/**
 * Runs the first ticks of a siege of a copy. It keeps its model, on which the fall of a great overhang depends.
 * @type {typeof findTipping}
 */
function rehearse(engine) {
  const siege = SiegeWorld.from(engine);
  try {
    const events = Array.from({ length: Math.ceil(engine.size / BLOCKS_PER_TICK) }, () => siege.step()).flat();
    const falls = events.filter((event) => event.type === 'collapse');
    return events.flatMap((event) => {
      if (event.type !== 'topple') return [];
      const [fall] = falls
        .filter(({ reason, blocks }) => reason === 'toppled' && blocks === event.blocks)
        .sort((a, b) => distance(a.point, event.point) - distance(b.point, event.point));
      return { center: (fall ?? event).point, direction: event.direction };
    });
  } finally {
    siege.dispose();
  }
}
