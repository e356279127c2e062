import { invalid } from '../runtime/checks.js';
import { checkDefinition } from '../runtime/definitions.js';
import { encode, encodeAll } from '../runtime/layout.js';
import { MATERIAL } from './abi.js';

/**
 * A material with its defaults filled in, but for those that follow `maxLoad`.
 * @typedef {import('./abi.js').Material} FullMaterial
 */
/**
 * Masses and loads are in one unit, of the host's choosing.
 * @typedef {Pick<FullMaterial, 'mass' | 'maxLoad'> & Partial<FullMaterial>} BlockMaterial
 */

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {FullMaterial}
 */
export function checkMaterial(name, value) {
  if (typeof value !== 'object' || value === null) throw invalid(name, value, 'an object with mass and maxLoad');
  return checkDefinition(name, value, MATERIAL, { prefix: `${name}.` });
}

/**
 * Checks a material, and encodes it as an mg_material.
 * @param {unknown} material
 */
export const encodeMaterial = (material) => encode(MATERIAL, checkMaterial('material', material));

/**
 * Checks materials, and encodes them as an array of mg_material.
 * @param {string} name
 * @param {unknown} materials
 */
export function encodeMaterials(name, materials) {
  if (!Array.isArray(materials)) throw invalid(name, materials, 'an array of materials');
  return encodeAll(
    MATERIAL,
    Array.from(materials, (material, i) => checkMaterial(`${name}[${i}]`, material)),
  );
}

/** What stands where there is no block. */
export const NO_MATERIAL = /** @type {const} */ ({
  mass: 0,
  maxLoad: 0,
  blastResistance: 0,
  fireResistance: 0,
  thermalClass: 'inert',
  exempt: false,
});
