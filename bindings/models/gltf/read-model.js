/** @import { Model } from '../model.js' */
/** @import { FileContent, GivenFiles } from './files.js' */
import { damaged } from '../../formats/faults.js';
import { checkOptions } from '../../runtime/checks.js';
import { MangonelError } from '../../runtime/errors.js';
import { modelOf } from '../model.js';
import { unpack } from './container.js';
import { bytesOf, checkFiles } from './files.js';

/**
 * @typedef {object} ModelOptions
 * @property {GivenFiles} [files] The .bin files and images that the model refers to: their content by name, or a list of
 *   Files. A name that matches no whole path is matched by its last part, in any case.
 */

/**
 * Reads the default scene of a glTF 2 file, .glb or .gltf. It opens no file or address that the model names, but looks
 * for them among `files`. Needs no `init()`.
 *
 * - Meshopt and Draco compression, quantisation, sparse accessors, strips, fans and GPU instancing are read.
 * - Of a material's textures, only that of its colour is read: a PNG, JPEG or WebP.
 * - Points, lines, hidden nodes, morph targets and animation are left out. A skinned mesh is in the pose of its binding.
 * @param {FileContent | string} file Its bytes, a File or Blob, or the text of a .gltf. Left unchanged.
 * @param {ModelOptions} [options]
 * @returns {Promise<Model>}
 * @throws {MangonelError} UNSUPPORTED_FORMAT, CORRUPT_FILE or LIMIT_EXCEEDED, or NOT_FOUND for a .bin that is not among
 *   `files`, with a message fit to show to a player.
 */
export async function readModel(file, options) {
  const { files } = checkOptions('readModel', options, ['files']);
  const findFile = checkFiles(files);
  const isText = typeof file === 'string' && /^\s*\{/.test(file);
  const content = unpack(await bytesOf('The argument of readModel', isText ? new TextEncoder().encode(file) : file));
  // Not until now, so that a program with only `modelFrom` loads no part of glTF-Transform.
  const { readParts } = await import('./parts.js');
  const { parts, missingImages } = await readParts(content, findFile).catch((cause) => {
    if (cause instanceof MangonelError) throw cause;
    // glTF-Transform and the decoders trust a file, so a reference to nothing ends in an error of any kind.
    throw new MangonelError('CORRUPT_FILE', `The file is damaged: it is not valid glTF (${cause}).`, { cause });
  });
  if (parts.length === 0) throw new MangonelError('CORRUPT_FILE', 'The file holds no visible triangles.');
  const model = modelOf(parts, missingImages);
  if (!model) throw damaged('a position or a transform is not a finite number');
  return model;
}
