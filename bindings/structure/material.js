import { checkBoolean, checkChoice, checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { BOOL, encode, encodeAll, enumeration, F64, sparseStruct } from '../runtime/layout.js';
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
 * @property {number} [tensile] The elastic model's strength in tension; `maxLoad` by default. For masonry, about ten
 *   times `mass`.
 * @property {number} [shear] Its strength in shear, to which friction adds; half of `maxLoad` by default.
 * @property {number} [stiffness] Of blocks that share a load, the stiffer takes more; `maxLoad` by default.
 */

/**
 * A material with its defaults filled in, but for those that follow `maxLoad`.
 * @typedef {BlockMaterial & Required<Omit<BlockMaterial, 'tensile' | 'shear' | 'stiffness'>>} FullMaterial
 */

const THERMAL_CLASSES = /** @type {const} */ (['inert', 'steel', 'masonry', 'wood']);
const FIELDS = {
  mass: F64,
  maxLoad: F64,
  blastResistance: F64,
  fireResistance: F64,
  thermalClass: enumeration(THERMAL_CLASSES),
  exempt: BOOL,
  tensile: F64,
  shear: F64,
  stiffness: F64,
};
/** @type {('tensile' | 'shear' | 'stiffness')[]} */
const ELASTIC_NAMES = ['tensile', 'shear', 'stiffness'];
const NAMES = Object.keys(FIELDS);
const POSITIVE = { above: 0 };

/**
 * mg_material.
 * @type {import('../runtime/layout.js').Layout<FullMaterial>}
 */
export const MATERIAL = sparseStruct(FIELDS, ELASTIC_NAMES);

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {FullMaterial}
 */
export function checkMaterial(name, value) {
  if (typeof value !== 'object' || value === null) throw invalid(name, value, 'an object with mass and maxLoad');
  const given = checkOptions(name, /** @type {BlockMaterial} */ (value), NAMES);
  const { mass, maxLoad, blastResistance = 1, fireResistance = 1, thermalClass = 'inert', exempt = false } = given;
  /** @type {FullMaterial} */
  const material = {
    mass: checkNumber(`${name}.mass`, mass, { min: 0, max: MOST_QUANTITY }),
    maxLoad: checkNumber(`${name}.maxLoad`, maxLoad, POSITIVE),
    blastResistance: checkNumber(`${name}.blastResistance`, blastResistance, POSITIVE),
    fireResistance: checkNumber(`${name}.fireResistance`, fireResistance, POSITIVE),
    thermalClass: checkChoice(`${name}.thermalClass`, thermalClass, THERMAL_CLASSES),
    exempt: checkBoolean(`${name}.exempt`, exempt),
  };
  for (const key of ELASTIC_NAMES) {
    if (given[key] !== undefined) material[key] = checkNumber(`${name}.${key}`, given[key], POSITIVE);
  }
  return material;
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
