// What would tip. An engine judges only whole structures over their footprints, and a siege also topples their parts.
/** @import { StructureEngine, Vector } from 'mangonel' */
import { SiegeWorld } from 'mangonel';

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
 * Runs the first ticks of a siege of a copy.
 * @type {typeof findTipping}
 */
function rehearse(engine) {
  const siege = SiegeWorld.from(engine);
  try {
    // Balance is the same under either model, and this is the quicker.
    siege.structure.configure({ model: 'flow' });
    const events = Array.from({ length: Math.ceil(engine.size / BLOCKS_PER_TICK) }, () => siege.step()).flat();
    return events.flatMap((event, i) => {
      if (event.type !== 'topple') return [];
      const body = events.slice(i).find((later) => later.type === 'collapse')?.body;
      return { center: body && !body.isRemoved() ? body.getPosition() : event.point, direction: event.direction };
    });
  } finally {
    siege.dispose();
  }
}
