import { StructureEngine } from 'mangonel';
import { engineFrom, levelFrom, readLevel } from 'mangonel/formats';
import { describeLoad } from './loading.js';

const SAVE_SIGNATURE = 'MNGL';
/** @type {[one: string, many: string]} */
const OUTCOME = ['block was opened', 'blocks were opened'];

/** @param {Blob} file */
export const isSave = async (file) => (await file.slice(0, SAVE_SIGNATURE.length).text()) === SAVE_SIGNATURE;

const NO_PIECES = 'It has pieces, and the builder edits only blocks. The siege page can open it.';

/**
 * The engine in a save, to edit.
 * @param {ArrayBuffer | Uint8Array} save
 */
export function loadDesign(save) {
  const engine = StructureEngine.load(save);
  if (engine.getPieces().length === 0) return engine;
  engine.dispose();
  throw new Error(NO_PIECES);
}

/**
 * The blocks of a level file or a save, to edit, and a summary of what became of them. A level from another program is
 * centred, and its loose parts are joined. One of ours has a place of its own, and is left just as it was.
 * @type {(file: Blob) => Promise<{ engine: StructureEngine, summary: string }>}
 */
export async function openDesign(file) {
  if (await isSave(file)) {
    const engine = loadDesign(await file.arrayBuffer());
    return { engine, summary: describeLoad({}, { blocks: engine.size }, OUTCOME) };
  }
  const level = await readLevel(file);
  if (level.pieces) throw new Error(NO_PIECES);
  if (level.tags.length === 0) throw new Error('The file holds no blocks.');
  const middle = { x: -Math.floor(level.size.x / 2), y: 0, z: -Math.floor(level.size.z / 2) };
  const engine = engineFrom({ origin: middle, ...level }, { joinLoose: !level.origin });
  const weakJoins = levelFrom(engine).weakJoins?.length;
  return { engine, summary: describeLoad(level, { blocks: engine.size, weakJoins }, OUTCOME) };
}
