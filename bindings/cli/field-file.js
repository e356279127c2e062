// The fields on which `auto` can run a routine.
import { checkField } from '../frc/field.js';
import { fieldFromMesh } from '../frc/game/mesh-field.js';
import { checkRules } from '../frc/game/rules.js';
import { parseJson } from '../frc/json-file.js';
import { REBUILT_2026, REBUILT_2026_ANDYMARK } from '../frc/rebuilt-2026.js';
import { UserError } from './arguments.js';
import { openFile } from './files.js';
import { isModel, modelOfFile } from './model-file.js';

/** @import { FieldData } from '../frc/field.js' */

const MOST_BYTES = 2 ** 29;
/** @type {Record<string, FieldData | undefined>} */
const BUILT_IN = { empty: undefined, 2026: REBUILT_2026, '2026-andymark': REBUILT_2026_ANDYMARK };

export const isFieldFile = (name = '') => /[./\\]/.test(name);

/**
 * Nothing, for bare carpet.
 * @param {string} name Of a field that is built in, or of a glTF or JSON file.
 * @returns {Promise<FieldData | undefined>}
 */
export async function openField(name) {
  if (Object.hasOwn(BUILT_IN, name.toLowerCase())) return BUILT_IN[name.toLowerCase()];
  if (!isFieldFile(name))
    throw new UserError(`--field must be one of ${Object.keys(BUILT_IN).join(', ')}, or a file, but is "${name}".`);
  return openFile(name, MOST_BYTES, async (bytes) => {
    if (isModel(name, bytes)) {
      const { meshOf } = await import('../models/index.js');
      return fieldFromMesh(meshOf(await modelOfFile(name, bytes)));
    }
    const data = parseJson(bytes, 'field');
    checkField(data);
    if (data.rules !== undefined) checkRules(data.rules);
    return data;
  });
}
