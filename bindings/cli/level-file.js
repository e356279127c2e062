/** @import { ModelOptions } from './model-file.js' */
import { noBlocks } from '../formats/faults.js';
import { readLevel } from '../formats/index.js';
import { LIMITS } from '../formats/limits.js';
import { UserError } from './arguments.js';
import { openFile } from './files.js';
import { isModel, levelOfModel } from './model-file.js';

/** @typedef {import('../formats/level.js').Level & { missingImages?: string[] }} OpenedLevel */

/** @type {(path: string, options: ModelOptions) => void} */
export function refuseModelOptions(path, { height, blocks }) {
  if (height === undefined && blocks === undefined) return;
  throw new UserError(
    `--${height === undefined ? 'blocks' : 'height'} is for a .glb or a .gltf, which ${path} is not.`,
  );
}

/**
 * The level in a level file, or that of a model.
 * @type {(path: string, bytes: Buffer, options: ModelOptions) => Promise<OpenedLevel>}
 */
export function levelIn(path, bytes, options) {
  if (isModel(path, bytes)) return levelOfModel(path, bytes, options);
  refuseModelOptions(path, options);
  return readLevel(bytes);
}

/** @type {(path: string, options: ModelOptions) => Promise<OpenedLevel>} */
export const readLevelFile = (path, options) =>
  openFile(path, LIMITS.fileBytes.max, async (bytes) => {
    const level = await levelIn(path, bytes, options);
    // An editor may save an empty design.
    if (level.blockCount === 0 && !level.pieces) throw noBlocks();
    return level;
  });

const NAMES_SHOWN = 4;
const LONGEST_NAME = 40;

/** @param {string[]} all */
function describeNames(all) {
  // A name can hold control characters, which a terminal would obey.
  const names = all.slice(0, NAMES_SHOWN).map((name) => name.slice(0, LONGEST_NAME).replace(/\p{C}/gu, '?'));
  if (all.length > NAMES_SHOWN) names.push(`and ${all.length - NAMES_SHOWN} more`);
  return names.join(', ');
}

/** @param {import('../formats/level.js').Tally[]} tallies */
function describeTallies(tallies) {
  const total = tallies.reduce((sum, { count }) => sum + count, 0);
  return `${total.toLocaleString('en')} blocks (${describeNames(tallies.map(({ name }) => name))})`;
}

/**
 * The lines of a report that say what a reader did not take as it was.
 * @type {(level: Partial<OpenedLevel>) => import('./report.js').Line[]}
 */
export const describeReading = ({ leftOut = [], unknown = [], skippedLayers = [], missingImages = [] }) => [
  ['Left out', leftOut.length > 0 && describeTallies(leftOut)],
  ['Taken as stone', unknown.length > 0 && describeTallies(unknown)],
  ['Layers skipped', skippedLayers.length > 0 && describeNames(skippedLayers)],
  ['Images missing', missingImages.length > 0 && describeNames(missingImages)],
];
