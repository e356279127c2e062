export type StructureConfig = import('./abi.js').StructureDef;
export type StructureOptions = Partial<StructureConfig>;
/** @typedef {import('./abi.js').StructureDef} StructureConfig */
/** @typedef {Partial<StructureConfig>} StructureOptions */
/**
 * Checks options, and encodes them as an mg_structure_def.
 * @param {string} owner What the user called, for errors.
 * @param {StructureOptions | undefined} options
 * @param {StructureOptions} [base] What stands where an option is left out, before the defaults.
 */
export declare const encodeConfig: (owner: string, options: StructureOptions | undefined, base?: StructureOptions) => DataView<ArrayBuffer>;
/** @param {import('../runtime/native.js').Native} native */
export declare const readConfig: (native: import('../runtime/native.js').Native) => import("./abi.js").StructureDef;
/** @type {(native: import('../runtime/native.js').Native, options: StructureOptions) => void} */
export declare function configure(native: import("../runtime/native.js").Native, options: Partial<import("./abi.js").StructureDef>): void;
