import { checkBoolean, checkOptions } from '../runtime/checks.js';

/**
 * @typedef {object} SceneOptions
 * @property {boolean} [insides] Whether it has open doors, floors and stairs to walk on; false. The stairs are pieces.
 */

/** @type {(name: string, options: SceneOptions | undefined) => boolean} */
export const wantsInsides = (name, options) =>
  checkBoolean('insides', checkOptions(name, options, ['insides']).insides ?? false);
