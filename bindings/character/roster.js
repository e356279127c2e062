// Adding characters to a world, and the one handle for each.
import { encodeName, writeLabel } from '../rigid/labels.js';
import { POSITION, ZERO } from '../rigid/ranges.js';
import { VEC3 } from '../runtime/abi.js';
import { checkOptions, checkVector } from '../runtime/checks.js';
import { encode, U32 } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import { CHARACTER_DEF, MAX_CHARACTERS } from './abi.js';
import { Character } from './character.js';
import { checkCharacterConfig } from './config.js';

/** @import { Registry } from '../rigid/registry.js' */

/** @type {WeakMap<import('../rigid/body.js').SimBody, Character>} */
const characterOfBody = new WeakMap();

/**
 * @param {Registry} registry
 * @param {number} id
 */
function characterOf(registry, id) {
  const character = characterOfBody.get(registry.body(id)) ?? new Character(registry, id);
  characterOfBody.set(character.body, character);
  return character;
}

/**
 * @param {Registry} registry
 * @param {import('./config.js').CharacterOptions} [options]
 */
export function addCharacter(registry, options) {
  const known = ['position', 'name', ...CHARACTER_DEF.names];
  const { position = ZERO, name, ...config } = checkOptions('addCharacter', options, known);
  if (name !== undefined) encodeName(name);
  const def = encode(CHARACTER_DEF, checkCharacterConfig('addCharacter', config));
  const feet = encode(VEC3, checkVector('position', position, POSITION));
  explained(() => registry.native.command('mg_world_add_character', def, feet, heap.result), {
    LIMIT_EXCEEDED: `A world holds at most ${MAX_CHARACTERS} characters, each of which is a body.`,
  });
  const id = U32.read(heap.result);
  try {
    writeLabel(registry.native, id, { name });
  } catch (error) {
    registry.native.command('mg_world_remove_character', id);
    throw error;
  }
  return characterOf(registry, id);
}

/** @param {Registry} registry */
export const getCharacters = (registry) =>
  registry.list('mg_world_get_characters').map((id) => characterOf(registry, id));
