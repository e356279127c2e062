import type { Model } from '../model.js';
import type { FileContent, GivenFiles } from './files.js';
export type ModelOptions = {
    /**
     * The .bin files and images that the model refers to: their content by name, or a list of
     * Files. A name that matches no whole path is matched by its last part, in any case.
     */
    files?: GivenFiles;
};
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
export declare function readModel(file: FileContent | string, options?: ModelOptions): Promise<Model>;
