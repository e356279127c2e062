import { checkBoolean, checkChoice, checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { BOOL, encode, encodeAll, enumeration, F64, struct } from '../runtime/layout.js';
import { MOST_QUANTITY } from './config.js';

/**
 * @typedef {object} BlockMaterial Masses and loads are in one unit, of the host's choosing.
 * @property {number} mass
 * @property {number} maxLoad The load at which a block as new is at capacity.
 * @property {number} [blastResistance] Against impacts too; 1 by default.
 * @property {number} [fireResistance] 1 by default.
 * @property {'inert' | 'steel' | 'masonry' | 'wood'} [thermalClass] How heat weakens it; 'inert' by default.
 * @property {boolean} [exempt] It carries load, but is never overloaded, damaged or destroyed. It still falls when
 *   nothing holds it.
 */

const THERMAL_CLASSES = /** @type {const} */ (['inert', 'steel', 'masonry', 'wood']);
const FIELDS = {
  mass: F64,
  maxLoad: F64,
  blastResistance: F64,
  fireResistance: F64,
  thermalClass: enumeration(THERMAL_CLASSES),
  exempt: BOOL,
};
const NAMES = Object.keys(FIELDS);
const POSITIVE = { above: 0 };

/**
 * mg_material.
 * @type {import('../runtime/layout.js').Layout<Required<BlockMaterial>>}
 */
export const MATERIAL = struct(FIELDS);

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Required<BlockMaterial>}
 */
export function checkMaterial(name, value) {
  if (typeof value !== 'object' || value === null) throw invalid(name, value, 'an object with mass and maxLoad');
  const given = checkOptions(name, /** @type {BlockMaterial} */ (value), NAMES);
  const { mass, maxLoad, blastResistance = 1, fireResistance = 1, thermalClass = 'inert', exempt = false } = given;
  return {
    mass: checkNumber(`${name}.mass`, mass, { min: 0, max: MOST_QUANTITY }),
    maxLoad: checkNumber(`${name}.maxLoad`, maxLoad, POSITIVE),
    blastResistance: checkNumber(`${name}.blastResistance`, blastResistance, POSITIVE),
    fireResistance: checkNumber(`${name}.fireResistance`, fireResistance, POSITIVE),
    thermalClass: checkChoice(`${name}.thermalClass`, thermalClass, THERMAL_CLASSES),
    exempt: checkBoolean(`${name}.exempt`, exempt),
  };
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
