// Opens a glTF file as a level, with the files beside it that it names.
/** @import { Option } from './arguments.js' */
import { openAsBlob, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { MangonelError } from '../runtime/errors.js';
import { metres } from './arguments.js';

/** @typedef {{ height?: number, blocks?: number }} ModelOptions */

/** @type {Record<keyof ModelOptions, Option>} */
export const MODEL_OPTIONS = { height: metres(0.01, 10_000), blocks: metres(0.01, 100) };

/**
 * Its name counts too, so that a damaged one is refused as a model.
 * @type {(path: string, bytes: Buffer) => boolean}
 */
export const isModel = (path, bytes) =>
  bytes.toString('latin1', 0, 4) === 'glTF' ||
  (/^\s*\{/.test(bytes.toString('utf8', 0, 256)) ? bytes.includes('"asset"') : /\.(glb|gltf)$/i.test(path));

/**
 * The plain file that a relative path leads to, unless that is outside the folder, by `..` or by a link.
 * @type {(folder: string, name: string) => string | undefined}
 */
function fileWithin(folder, name) {
  /** @param {string} path */
  const isWithin = (path) => !isAbsolute(relative(folder, path)) && relative(folder, path).split(sep)[0] !== '..';
  const steps = name.split(/[/\\]/);
  if (steps[0] === '' || steps[0].includes(':') || !isWithin(join(folder, ...steps))) return undefined;
  try {
    const path = realpathSync(join(folder, ...steps));
    return isWithin(path) && statSync(path).isFile() ? path : undefined;
  } catch {
    // The model's reader says what is missing.
    return undefined;
  }
}

/**
 * @param {string} path
 * @param {Buffer} bytes
 */
async function filesBeside(path, bytes) {
  const [{ unpack }, { nameOf }] = await Promise.all([
    import('../models/gltf/container.js'),
    import('../models/gltf/buffers.js'),
  ]);
  const { buffers, images } = unpack(bytes).json;
  const named = [buffers, images].flat().filter((each) => typeof each?.uri === 'string');
  const folder = realpathSync(dirname(path));
  /** @type {Map<string, Blob>} */
  const files = new Map();
  for (const name of new Set(named.map((each) => nameOf({ uri: each?.uri }, '')))) {
    const file = fileWithin(folder, name);
    // A blob is read only if the model turns out to need it.
    if (file) files.set(name, await openAsBlob(file));
  }
  return files;
}

/**
 * @param {string} path
 * @param {Buffer} bytes
 */
export async function modelOfFile(path, bytes) {
  const { readModel } = await import('../models/index.js');
  return readModel(bytes, { files: await filesBeside(path, bytes) }).catch((error) => {
    if (error.code !== 'NOT_FOUND') throw error;
    throw new MangonelError('NOT_FOUND', `${error.message} It must be in the model's folder, or one within that.`);
  });
}

/**
 * @param {string} path
 * @param {Buffer} bytes
 * @param {ModelOptions} options
 */
export async function levelOfModel(path, bytes, { height, blocks }) {
  const { piecesOf, voxelize } = await import('../models/index.js');
  const model = await modelOfFile(path, bytes);
  const { missingImages } = model;
  if (blocks) return { ...(await voxelize(model, { height, blockSize: blocks })), missingImages };
  const noBlocks = { size: { x: 0, y: 0, z: 0 }, blockCount: 0, tags: new Uint32Array(0) };
  return { ...noBlocks, ...(await piecesOf(model, { height })), missingImages };
}
