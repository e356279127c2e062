import { Character } from './character.js';
import type { Registry } from '../rigid/registry.js';
/**
 * @param {Registry} registry
 * @param {import('./config.js').CharacterOptions} [options]
 */
export declare function addCharacter(registry: Registry, options?: import('./config.js').CharacterOptions): Character;
/** @param {Registry} registry */
export declare const getCharacters: (registry: Registry) => Character[];
