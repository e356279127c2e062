import { noBlocks } from '../formats/faults.js';
import { readLevel } from '../formats/index.js';
import { LIMITS } from '../formats/limits.js';
import { openFile } from './files.js';

/** @param {string} path */
export const readLevelFile = (path) =>
  openFile(path, LIMITS.fileBytes.max, async (bytes) => {
    const level = await readLevel(bytes);
    // An editor may save an empty design.
    if (level.blockCount === 0) throw noBlocks();
    return level;
  });

const NAMES_SHOWN = 4;
const LONGEST_NAME = 40;

/** @param {import('../formats/level.js').Tally[]} tallies */
export function describeTallies(tallies) {
  const total = tallies.reduce((sum, { count }) => sum + count, 0);
  // A name can hold control characters, which a terminal would obey.
  const names = tallies.slice(0, NAMES_SHOWN).map(({ name }) => name.slice(0, LONGEST_NAME).replace(/\p{C}/gu, '?'));
  if (tallies.length > NAMES_SHOWN) names.push(`and ${tallies.length - NAMES_SHOWN} more`);
  return `${total.toLocaleString('en')} blocks (${names.join(', ')})`;
}
