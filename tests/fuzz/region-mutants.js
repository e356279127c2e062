// Regions with a column forged, or with bytes changed under a right checksum.
import { BlockMaterials, init, SiegeWorld } from 'mangonel';
import { forged, resealed } from '../support/saves.js';
import { jumble } from '../support/streaming.js';
import { pick } from './mutate.js';

await init();

const VALUES = [0, 1, -1, 2, 5, 0.5, 1e-9, 2 ** 20, 2 ** 27];
const ENVELOPE_BYTES = 20;

const siege = SiegeWorld.from(jumble(0, 'flow'));
siege.structure.addBlocks([1, 6, 1, 1, 6, 3, 2, 6, 3], BlockMaterials.TIMBER);
do siege.step();
while (!siege.isAtRest());
const REGION = siege.takeRegion([-9, 0, -9], [3, 9, 4]);

function forgeValue(draw, tables) {
  const { values } = pick(draw, [...pick(draw, [...tables.values()]).columns.values()]);
  values[draw(values.length)] = pick(draw, VALUES);
}

const mutated = (draw) =>
  draw(2)
    ? forged(REGION, (_, tables) => forgeValue(draw, tables))
    : resealed(REGION, (data) => data.setUint8(ENVELOPE_BYTES + draw(REGION.length - ENVELOPE_BYTES), draw(256)));

/** If it is refused, nothing may have changed. If not, the siege must go on, and be saved and loaded. */
export function putMutatedRegion(draw) {
  const copy = siege.clone();
  try {
    copy.putRegion(mutated(draw));
  } catch (error) {
    const hasChanged = copy.hash() !== siege.hash();
    copy.dispose();
    throw hasChanged ? new Error('A refused region changed the siege.') : error;
  }
  try {
    copy.step();
    SiegeWorld.load(copy.save()).dispose();
  } catch (cause) {
    throw new Error('A region that was accepted broke the siege.', { cause });
  } finally {
    copy.dispose();
  }
}
