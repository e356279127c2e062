// A character's options.
import { invalid } from '../runtime/checks.js';
import { checkDefinition } from '../runtime/definitions.js';
import { CHARACTER_DEF } from './abi.js';

/** @typedef {import('./abi.js').CharacterDef} CharacterConfig */
/**
 * `position` is that of its feet, and `name` that of its body.
 * @typedef {Partial<CharacterConfig> & { position?: import('../runtime/checks.js').VectorLike, name?: string }} CharacterOptions
 */

/**
 * @param {string} call
 * @param {unknown} options
 * @param {CharacterConfig} [base] What stands where an option is left out.
 * @returns {CharacterConfig}
 */
export function checkCharacterConfig(call, options, base) {
  const config = checkDefinition(call, options, CHARACTER_DEF, { base });
  const { radius, height, crouchHeight, stepHeight } = config;
  if (height < 2 * radius) throw invalid('height', height, `at least twice the radius of ${radius}`);
  if (stepHeight > height) throw invalid('stepHeight', stepHeight, `at most the height of ${height}`);
  if (crouchHeight !== undefined && (crouchHeight < 2 * radius || crouchHeight > height))
    throw invalid('crouchHeight', crouchHeight, `from twice the radius of ${radius} to the height of ${height}`);
  return config;
}
