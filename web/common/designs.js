import { StructureEngine } from 'mangonel';
import { engineFrom, readLevel } from 'mangonel/formats';

const SAVE_SIGNATURE = 'MNGL';

/** @param {Blob} file */
export const isSave = async (file) => (await file.slice(0, SAVE_SIGNATURE.length).text()) === SAVE_SIGNATURE;

/**
 * The blocks of a level file or a save, just as they are. A level with no place of its own is centred.
 * @param {Blob} file
 */
export async function openDesign(file) {
  if (await isSave(file)) return StructureEngine.load(await file.arrayBuffer());
  const level = await readLevel(file);
  if (level.tags.length === 0) throw new Error('The file holds no blocks.');
  const { x, z } = level.size;
  return engineFrom({ origin: { x: -Math.floor(x / 2), y: 0, z: -Math.floor(z / 2) }, ...level });
}
