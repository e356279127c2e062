// A structure's options.
import { checkDefinition } from '../runtime/definitions.js';
import { encode } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { STRUCTURE_DEF } from './abi.js';
import { bounds } from './contents.js';

/** @typedef {import('./abi.js').StructureDef} StructureConfig */
/** @typedef {Partial<StructureConfig>} StructureOptions */

/**
 * Checks options, and encodes them as an mg_structure_def.
 * @param {string} owner What the user called, for errors.
 * @param {StructureOptions | undefined} options
 * @param {StructureOptions} [base] What stands where an option is left out, before the defaults.
 */
export const encodeConfig = (owner, options, base) =>
  encode(STRUCTURE_DEF, checkDefinition(owner, options, STRUCTURE_DEF, { base }));

/** @param {import('../runtime/native.js').Native} native */
export const readConfig = (native) => STRUCTURE_DEF.read(native.query('mg_structure_get_def'));

/** @type {(native: import('../runtime/native.js').Native, options: StructureOptions) => void} */
export function configure(native, options) {
  const config = encodeConfig('configure', options, readConfig(native));
  explained(() => native.command('mg_structure_configure', config), {
    CONFLICT() {
      const lowest = bounds(native)?.min.y ?? Infinity;
      if ((options?.groundY ?? -Infinity) < lowest) return 'configure cannot be called inside edit().';
      return `groundY must be below the lowest node, whose y is ${lowest}, but is ${options.groundY}.`;
    },
  });
}
