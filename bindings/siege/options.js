// A siege's options, and the types of mangonel/siege.h.
import { RAY_HIT } from '../rigid/abi.js';
import { checkWorldOptions } from '../rigid/config.js';
import { checkChoice, checkNumber, checkOptions } from '../runtime/checks.js';
import { CELL, enumeration, F64, I32, struct, U32, VEC3 } from '../runtime/layout.js';

/**
 * @typedef {object} SiegeOptions
 * @property {import('../structure/config.js').StructureOptions} [structure] Its `groundY` is -1 by default.
 * @property {import('../rigid/config.js').WorldOptions} [world] By default gravity is along -y, with 5 substeps.
 * @property {number} [blockSize] 1 m.
 * @property {'center' | 'corner'} [origin] Which point of a block is at its coordinate, times `blockSize`; 'center'.
 * @property {number} [kilogramsPerUnit] 800: of a material's mass, for a block of 1 m.
 * @property {number} [joulesPerUnit] 25,000: of an impact's energy, for a block of 1 m.
 * @property {number} [maxRubble] 2,000 bodies. Past that, the smallest and oldest settled ones are removed.
 */

const ORIGINS = /** @type {const} */ (['center', 'corner']);

export const SIEGE_DEF = struct({
  blockSize: F64,
  kilogramsPerUnit: F64,
  joulesPerUnit: F64,
  maxRubble: I32,
  origin: enumeration(ORIGINS),
});
export const LEVEL_REPORT = struct({ blocks: I32, dropped: I32, strengthened: I32, unbalanced: I32 });
export const SHOT = struct({ position: VEC3, velocity: VEC3, radius: F64, mass: F64 });
export const HIT = struct({
  ray: RAY_HIT,
  cell: CELL,
  target: enumeration(['none', 'body', 'block', 'ground', 'strut']),
});
export const RUBBLE_BLOCK = struct({ offset: VEC3, cell: CELL, tag: U32 });
export const STRUT = struct({ from: CELL, to: CELL });
export const STATS = struct({ standing: F64, rubble: F64, destroyed: F64, removed: F64 });

const NAMES = ['structure', 'world', 'blockSize', 'origin', 'kilogramsPerUnit', 'joulesPerUnit', 'maxRubble'];

/**
 * @param {string} name
 * @param {SiegeOptions | undefined} options
 */
export function checkSiegeOptions(name, options) {
  const given = checkOptions(name, options, NAMES);
  const { blockSize = 1, origin = 'center', kilogramsPerUnit = 800, joulesPerUnit = 25_000, maxRubble = 2000 } = given;
  return {
    def: {
      blockSize: checkNumber('blockSize', blockSize, { min: 0.01, max: 100 }),
      origin: checkChoice('origin', origin, ORIGINS),
      kilogramsPerUnit: checkNumber('kilogramsPerUnit', kilogramsPerUnit, { min: 1e-6, max: 1e9 }),
      joulesPerUnit: checkNumber('joulesPerUnit', joulesPerUnit, { min: 1e-6, max: 1e12 }),
      maxRubble: checkNumber('maxRubble', maxRubble, { min: 0, max: 100_000, integer: true }),
    },
    world: checkWorldOptions('world', given.world, { gravity: { x: 0, y: -9.80665, z: 0 }, substeps: 5 }),
    structure: given.structure,
  };
}
