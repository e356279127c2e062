// A world's options.
import { checkBoolean, checkChoice, checkNumber, checkOptions, checkVector } from '../runtime/checks.js';
import { COMBINE_RULES, SPEED } from './abi.js';

/** @typedef {(typeof COMBINE_RULES)[number]} CombineRule */
/**
 * @typedef {object} WorldOptions
 * @property {number} [timestep] 0.02 s.
 * @property {import('../runtime/checks.js').VectorLike} [gravity] [0, 0, -9.80665].
 * @property {number} [solverIterations] 10: sweeps of the solver in a tick.
 * @property {number} [substeps] 1. More share those sweeps, each having at least one, and make stacks and heavy loads
 *   far steadier; 5 suits 10 iterations.
 * @property {boolean} [sleeping] True.
 * @property {number} [baumgarte] 0.2: the share of an overlap undone in a tick.
 * @property {number} [slop] 0.001 m of overlap that is left alone, with one substep.
 * @property {number} [bounceThreshold] 1 m/s: slower impacts do not bounce.
 * @property {CombineRule} [frictionCombine] 'geometricMean'.
 * @property {CombineRule} [restitutionCombine] 'min'.
 * @property {boolean} [contactEvents] False: whether every body reports its contacts, and not only those that ask.
 * @property {number} [maxCatchUp] 0.25 s: the most of one frame that `advance` simulates.
 */
/** @typedef {Required<Omit<WorldOptions, 'gravity'>> & { gravity: import('../runtime/checks.js').Vector }} WorldConfig */

/** @type {WorldConfig} */
const DEFAULTS = {
  timestep: 0.02,
  gravity: { x: 0, y: 0, z: -9.80665 },
  solverIterations: 10,
  substeps: 1,
  sleeping: true,
  baumgarte: 0.2,
  slop: 0.001,
  bounceThreshold: 1,
  frictionCombine: 'geometricMean',
  restitutionCombine: 'min',
  contactEvents: false,
  maxCatchUp: 0.25,
};

/**
 * @param {string} name
 * @param {WorldOptions | undefined} options
 * @param {Partial<WorldConfig>} [defaults] In place of the usual ones.
 * @returns {WorldConfig}
 */
export function checkWorldOptions(name, options, defaults) {
  const given = Object.entries(checkOptions(name, options, Object.keys(DEFAULTS)));
  const all = { ...DEFAULTS, ...defaults, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
  return {
    timestep: checkNumber('timestep', all.timestep, { min: 1e-5, max: 1 }),
    gravity: checkVector('gravity', all.gravity, SPEED),
    solverIterations: checkNumber('solverIterations', all.solverIterations, { min: 1, max: 1024, integer: true }),
    substeps: checkNumber('substeps', all.substeps, { min: 1, max: 64, integer: true }),
    sleeping: checkBoolean('sleeping', all.sleeping),
    baumgarte: checkNumber('baumgarte', all.baumgarte, { min: 0, max: 1 }),
    slop: checkNumber('slop', all.slop, { min: 0, max: 1 }),
    bounceThreshold: checkNumber('bounceThreshold', all.bounceThreshold, { ...SPEED, min: 0 }),
    frictionCombine: checkChoice('frictionCombine', all.frictionCombine, COMBINE_RULES),
    restitutionCombine: checkChoice('restitutionCombine', all.restitutionCombine, COMBINE_RULES),
    contactEvents: checkBoolean('contactEvents', all.contactEvents),
    maxCatchUp: checkNumber('maxCatchUp', all.maxCatchUp, { above: 0, max: 60 }),
  };
}
