// The files in which a build is stored, linked and exported. One that is all in its engine is a save or a level. One
// with fittings is a build file: JSON that holds them beside the save or the level.
/** @import { Level } from 'mangonel/formats' */
/** @import { Build, Fittings } from './fittings.js' */
import { StructureEngine } from 'mangonel';
import { engineFrom, levelFrom, readLevel, writeJson } from 'mangonel/formats';
import { fromBase64, toBase64 } from './base64.js';
import { checkFittings, hasFittings, layGround, NO_FITTINGS } from './fittings.js';
import { describeLoad } from './loading.js';

/** @typedef {{ engine: StructureEngine, fittings: Fittings }} Works A build, as it is edited. */

const SAVE_SIGNATURE = 'MNGL';
const [FORMAT, VERSION] = ['mangonel-build', 1];
const NAMES_FORMAT = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);
const MOST_BYTES = 256 * 2 ** 20;
const SNIFFED_BYTES = 4096;

/** @param {Blob} file */
const isSave = async (file) => (await file.slice(0, SAVE_SIGNATURE.length).text()) === SAVE_SIGNATURE;

/**
 * It follows a byte-order mark that says UTF-16, which Windows tools write.
 * @param {Blob} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 65534: 'utf-16le', 65279: 'utf-16be' }[256 * bytes[0] + bytes[1]] ?? 'utf-8').decode(bytes);
}

/** @param {Blob} file */
async function isBuildFile(file) {
  if (file.size > MOST_BYTES || !/^\s*\{/.test(await textOf(file.slice(0, SNIFFED_BYTES)))) return false;
  return NAMES_FORMAT.test(await textOf(file));
}

/**
 * Whether it is a save or a build file, which a siege takes as it is. A plain level is neither, though `buildOf` reads one.
 * @param {Blob} file
 */
export const isBuild = async (file) => (await isSave(file)) || isBuildFile(file);

/**
 * What a siege needs of whatever the builder stores, links or exports.
 * @type {(file: Blob) => Promise<Build>}
 */
export async function buildOf(file) {
  const { engine, fittings } = await openDesign(file);
  try {
    return { level: levelFrom(engine), model: engine.config.model, fittings };
  } finally {
    engine.dispose();
  }
}

/** @type {(fittings: Fittings, field: string) => Uint8Array} */
const buildFile = (fittings, field) =>
  new TextEncoder().encode(
    `{\n"format": "${FORMAT}",\n"version": ${VERSION},\n"fittings": ${JSON.stringify(fittings)},\n${field}}\n`,
  );

/**
 * For the shelf. Only a save keeps the names of pieces, by which the history knows them.
 * @type {(works: Works) => Uint8Array}
 */
export function storedForm({ engine, fittings }) {
  const save = engine.save();
  return hasFittings(fittings) ? buildFile(fittings, `"save": "${toBase64(save)}"\n`) : save;
}

/** @type {(works: Works) => Uint8Array} JSON. */
export function exportedForm({ engine, fittings }) {
  const level = writeJson(levelFrom(engine));
  return hasFittings(fittings) ? buildFile(fittings, `"level": ${level}`) : new TextEncoder().encode(level);
}

/**
 * For a link, in which a level of pieces is shorter than their save.
 * @type {(works: Works) => Uint8Array}
 */
export function linkedForm({ engine, fittings }) {
  if (!hasFittings(fittings) && engine.getPieces().length === 0) return engine.save();
  return buildFile(fittings, `"level": ${writeJson(levelFrom(engine))}`);
}

/** @type {(file: Blob) => Promise<Works>} */
async function readBuildFile(file) {
  const text = await textOf(file);
  const { version, save, level, fittings: given } = decoded(() => JSON.parse(text));
  if (version > VERSION)
    throw new Error(`It is a build of version ${version}, which needs a later Mangonel than this.`);
  if (version !== VERSION || (typeof save !== 'string' && typeof level?.format !== 'string'))
    throw new Error('The build is damaged: it lacks its version, or its blocks.');
  const fittings = checkFittings(given);
  const engine =
    typeof save === 'string'
      ? StructureEngine.load(decoded(() => fromBase64(save)))
      : engineFrom(await readLevel(JSON.stringify(level)));
  if (fittings.ground) layGround(engine, fittings.ground);
  return { engine, fittings };
}

/** @type {<T>(decode: () => T) => T} */
function decoded(decode) {
  try {
    return decode();
  } catch (cause) {
    throw new Error('The build is damaged, or was cut short.', { cause });
  }
}

/**
 * A build from the shelf or from a link.
 * @type {(bytes: Uint8Array | ArrayBuffer) => Promise<Works>}
 */
export async function loadDesign(bytes) {
  const file = new Blob([/** @type {BlobPart} */ (bytes)]);
  return (await isBuildFile(file))
    ? readBuildFile(file)
    : { engine: StructureEngine.load(bytes), fittings: NO_FITTINGS };
}

/** @type {(engine: StructureEngine, level?: Partial<Level>, weakJoins?: number) => string} */
function summaryOf(engine, level = {}, weakJoins = 0) {
  /** @type {[one: string, many: string]} */
  const outcome =
    engine.getPieces().length > 0
      ? ['piece was opened', 'blocks and pieces were opened']
      : ['block was opened', 'blocks were opened'];
  return describeLoad(level, { blocks: engine.size, weakJoins }, outcome);
}

/**
 * A level file, a save or a build file, to edit, and a summary of what became of it. A level from another program is
 * centred, and its loose parts are joined. One of ours has a place of its own, and is left just as it was.
 * @type {(file: Blob) => Promise<Works & { summary: string }>}
 */
export async function openDesign(file) {
  if (await isBuild(file)) {
    const works = await loadDesign(await file.arrayBuffer());
    return { ...works, summary: summaryOf(works.engine) };
  }
  const level = await readLevel(file);
  if (level.tags.length === 0 && !level.pieces) throw new Error('The file holds no blocks.');
  const middle = { x: -Math.floor(level.size.x / 2), y: 0, z: -Math.floor(level.size.z / 2) };
  const engine = engineFrom({ origin: middle, ...level }, { joinLoose: !level.origin });
  return { engine, fittings: NO_FITTINGS, summary: summaryOf(engine, level, levelFrom(engine).weakJoins?.length) };
}
