export type CharacterConfig = import('./abi.js').CharacterDef;
export type CharacterOptions = Partial<CharacterConfig> & {
    position?: import('../runtime/checks.js').VectorLike;
    name?: string;
};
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
export declare function checkCharacterConfig(call: string, options: unknown, base?: CharacterConfig): CharacterConfig;
