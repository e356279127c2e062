// Breaks, blasts and impacts. C finishes an event before any listener hears of it, so a listener may do anything.
import { checkChoice, checkNumber, checkOptions, checkVector, invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';
import { encode, readAll } from '../runtime/layout.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import {
  BLAST,
  CAUSE,
  DAMAGED_BLOCK,
  FALLOFF,
  IMPACT,
  LOST_BLOCK,
  MATERIAL,
  MAX_BLAST_RADIUS,
  OCCLUSION,
  OUTCOME,
} from './abi.js';
import { checkNode } from './cells.js';
import { readConfig } from './config.js';
import { copyStressMap } from './lists.js';

/** @typedef {import('../runtime/native.js').Native} Native */
/** @typedef {import('../runtime/checks.js').VectorLike} VectorLike */
/** @typedef {Readonly<import('./material.js').FullMaterial>} FullMaterial */

/**
 * Why a block was lost: it fell with no path to ground, under its load, or with its damage at 1 after a blast; or a
 * blast destroyed it, or an impact went through it.
 * @typedef {'floating' | 'overloaded' | 'shattered' | 'blast' | 'impact' | 'toppled' | 'burnt'} LossReason
 */
/** @typedef {{ x: number, y: number, z: number, tag: number, material: FullMaterial, reason: LossReason }} LostBlock */
/** @typedef {{ x: number, y: number, z: number, tag: number, damage: number }} DamagedBlock Its damage in all. */

/**
 * @typedef {object} CascadeResult
 * @property {LostBlock[]} collapsed In the order of their fall.
 * @property {boolean} truncated `maxCascadeSteps`, or a budget of work, left blocks that may yet
 *   fall; `settle()` goes on.
 * @property {boolean} [unconverged] Present if a structure could not be solved, so that nothing in it was overloaded.
 */
/** @typedef {{ truncated?: boolean, unconverged?: boolean }} Caveats As in a `CascadeResult`, each present only if true. */
/** @typedef {{ destroyed: LostBlock[], collapsed: LostBlock[], damaged: DamagedBlock[] } & Caveats} BlastResult Disjoint. */
/** @typedef {CascadeResult & { penetrated: LostBlock[], damaged: DamagedBlock[] }} ImpactResult */

/**
 * @typedef {object} CascadeListener Called in this order, once the event is over.
 * @property {(node: LostBlock, step: number, reason: LossReason) => void} [onCascadeStep] Steps count from 1.
 * @property {(stress: import('./lists.js').StressMap) => void} [onStressUpdated] What is left of the structures touched.
 * @property {(all: LostBlock[]) => void} [onCascadeComplete]
 */

/**
 * @typedef {object} BlastCalls
 * @property {(node: LostBlock) => void} [onBlockDestroyed] Called before the cascade's calls.
 * @property {(node: DamagedBlock) => void} [onBlockDamaged] Likewise, for cracked blocks that still stand.
 * @property {(result: BlastResult) => void} [onBlastComplete] Called last.
 */
/** @typedef {CascadeListener & BlastCalls} BlastListener */

/**
 * @typedef {object} Blast
 * @property {VectorLike} center A cell.
 * @property {number} power Times `blastRadiusPerPower`, it is the radius, of at most 128 cells.
 * @property {number} [radius] In cells, in the place of the one that the power gives.
 * @property {VectorLike} [offset] From the centre to where pieces and bodies feel it go off. At most half a cell each way.
 * @property {import('./abi.js').Falloff} [falloff] 'quadratic' by default.
 * @property {import('./abi.js').Occlusion} [occlusion] Whether nodes shield those behind them; 'raycast' by default.
 */

/**
 * @typedef {object} Impact
 * @property {VectorLike} origin A cell.
 * @property {VectorLike} [direction] Of any length. Without one, only the origin is struck.
 * @property {number} energy In the units of `impactPenetrationCost`.
 */

const CASCADE_CALLS = ['onCascadeStep', 'onStressUpdated', 'onCascadeComplete'];
const BLAST_CALLS = ['onBlockDestroyed', 'onBlockDamaged', ...CASCADE_CALLS, 'onBlastComplete'];

const LOST_BLOCK_WORDS = LOST_BLOCK.size / 4;
const [TAG_WORD, MATERIAL_WORD, CAUSE_WORD] = /** @type {const} */ (['tag', 'material', 'cause']).map(
  (name) => LOST_BLOCK.fields[name].offset / 4,
);

/**
 * A listener may be an object with state of its own, so only names that look like a listener's must be known.
 * @param {unknown} listener
 * @param {string[]} calls
 * @returns {BlastListener}
 */
function checkListener(listener, calls) {
  if (listener === undefined) return {};
  if (typeof listener !== 'object' || listener === null) {
    throw invalid('listener', listener, `an object with any of ${calls.join(', ')}`);
  }
  checkOptions('listener', Object.fromEntries(Object.entries(listener).filter(([key]) => /^on[A-Z]/.test(key))), calls);
  for (const name of calls) {
    const call = /** @type {Record<string, unknown>} */ (listener)[name];
    if (call !== undefined && typeof call !== 'function') throw invalid(`listener.${name}`, call, 'a function');
  }
  return listener;
}

/**
 * Reads mg_lost_block by hand, since a collapse may hold a hundred thousand.
 * @param {Native} native
 * @param {number} at
 * @param {number} count
 */
function readLost(native, at, count) {
  const words = new Int32Array(heap.bytes.buffer, at, LOST_BLOCK_WORDS * count);
  /** @type {Map<number, FullMaterial>} */
  const materials = new Map();
  /** @type {LostBlock[]} */
  const blocks = new Array(count);
  for (let i = 0, word = 0; i < count; i++, word += LOST_BLOCK_WORDS) {
    const id = words[word + MATERIAL_WORD];
    let material = materials.get(id);
    if (!material) {
      material = Object.freeze(MATERIAL.read(native.query('mg_structure_material', id)));
      materials.set(id, material);
    }
    const reason = /** @type {LossReason} */ (CAUSE.choices[words[word + CAUSE_WORD]]);
    blocks[i] = {
      x: words[word],
      y: words[word + 1],
      z: words[word + 2],
      tag: words[word + TAG_WORD] >>> 0,
      material,
      reason,
    };
  }
  return blocks;
}

/**
 * @param {Native} native
 * @param {ReturnType<typeof OUTCOME.read>} outcome
 */
const readCollapsed = (native, { lost, destroyedCount, collapsedCount }) =>
  readLost(native, lost + LOST_BLOCK.size * destroyedCount, collapsedCount);

/** @type {(outcome: ReturnType<typeof OUTCOME.read>) => Caveats} */
const caveatsOf = ({ truncated, unconverged }) => ({
  ...(truncated && { truncated }),
  ...(unconverged && { unconverged }),
});

/**
 * @param {Native} native
 * @param {CascadeListener} listener
 * @param {string} name
 * @param {...import('../runtime/native.js').Argument} args
 */
function run(native, listener, name, ...args) {
  const mapsStress = listener.onStressUpdated !== undefined;
  native.command(name, ...args, Number(mapsStress), heap.result);
  const outcome = OUTCOME.read(heap.result);
  return {
    stress: mapsStress ? copyStressMap(outcome.standing) : undefined,
    destroyed: readLost(native, outcome.lost, outcome.destroyedCount),
    collapsed: readCollapsed(native, outcome),
    damaged: readAll(DAMAGED_BLOCK, { items: outcome.damaged, count: outcome.damagedCount }),
    truncated: outcome.truncated,
    caveats: caveatsOf(outcome),
  };
}

/**
 * @param {CascadeListener} listener
 * @param {ReturnType<typeof run>} event
 */
function tellOfCascade(listener, { collapsed, stress }) {
  if (listener.onCascadeStep) {
    for (const [i, block] of collapsed.entries()) listener.onCascadeStep(block, i + 1, block.reason);
  }
  if (stress) listener.onStressUpdated?.(stress);
  listener.onCascadeComplete?.(collapsed);
}

/**
 * @param {Native} native
 * @param {unknown} given The listener.
 * @param {string} name
 * @param {...import('../runtime/native.js').Argument} args
 */
function runCascade(native, given, name, ...args) {
  const listener = checkListener(given, CASCADE_CALLS);
  const event = run(native, listener, name, ...args);
  tellOfCascade(listener, event);
  return event;
}

/** @type {(native: Native, cell: import('../runtime/checks.js').Vector, listener: unknown) => CascadeResult} */
export function breakBlock(native, { x, y, z }, listener) {
  const { collapsed, truncated, caveats } = runCascade(native, listener, 'mg_structure_break', x, y, z);
  return { collapsed, truncated, ...caveats };
}

/** @type {(native: Native, listener: unknown) => CascadeResult} */
export function settle(native, listener) {
  const { collapsed, truncated, caveats } = runCascade(native, listener, 'mg_structure_settle');
  return { collapsed, truncated, ...caveats };
}

/** @type {(native: Native, options: Impact, listener: unknown) => ImpactResult} */
export function impact(native, options, listener) {
  const { origin, direction = [0, 0, 0], energy } = checkOptions('impact', options, ['origin', 'direction', 'energy']);
  const encoded = encode(IMPACT, {
    origin: checkNode('origin', origin),
    direction: checkVector('direction', direction),
    energy: checkNumber('energy', energy, { min: 0 }),
  });
  const { destroyed, collapsed, damaged, truncated, caveats } = runCascade(
    native,
    listener,
    'mg_structure_impact',
    encoded,
  );
  return { penetrated: destroyed, collapsed, damaged, truncated, ...caveats };
}

/** @type {(native: Native, power: number) => MangonelError} */
function tooPowerful(native, power) {
  const most = MAX_BLAST_RADIUS / readConfig(native).blastRadiusPerPower;
  const message = `power must be at most ${most}, for a blast radius of ${MAX_BLAST_RADIUS} cells, but is ${power}.`;
  return new MangonelError('LIMIT_EXCEEDED', message);
}

/** @type {(native: Native, options: Blast, listener: unknown) => BlastResult} */
export function detonate(native, options, given) {
  const known = ['center', 'power', 'radius', 'offset', 'falloff', 'occlusion'];
  const {
    center,
    power,
    radius,
    offset = [0, 0, 0],
    falloff = 'quadratic',
    occlusion = 'raycast',
  } = checkOptions('detonate', options, known);
  const blast = {
    center: checkNode('center', center),
    power: checkNumber('power', power, { min: 0 }),
    radius: radius === undefined ? 0 : checkNumber('radius', radius, { above: 0, max: MAX_BLAST_RADIUS }),
    offset: checkVector('offset', offset, { min: -0.5, max: 0.5 }),
    falloff: checkChoice('falloff', falloff, FALLOFF.choices),
    occlusion: checkChoice('occlusion', occlusion, OCCLUSION.choices),
  };
  const listener = checkListener(given, BLAST_CALLS);
  const event = explained(() => run(native, listener, 'mg_structure_detonate', encode(BLAST, blast)), {
    LIMIT_EXCEEDED: () => tooPowerful(native, blast.power),
  });
  const result = { destroyed: event.destroyed, collapsed: event.collapsed, damaged: event.damaged, ...event.caveats };
  for (const block of result.destroyed) listener.onBlockDestroyed?.(block);
  for (const block of result.damaged) listener.onBlockDamaged?.(block);
  tellOfCascade(listener, event);
  listener.onBlastComplete?.(result);
  return result;
}

/** @type {(native: Native, options: { remove: readonly VectorLike[] }) => { collapsed: LostBlock[] } & Caveats} */
export function preview(native, options) {
  const { remove } = checkOptions('preview', options, ['remove']);
  if (!Array.isArray(remove)) throw invalid('remove', remove, 'an array of positions');
  const cells = new Int32Array(3 * remove.length);
  for (const [i, pos] of remove.entries()) cells.set(Object.values(checkNode(`remove[${i}]`, pos)), 3 * i);
  const outcome = OUTCOME.read(native.query('mg_structure_preview', cells, remove.length));
  return { collapsed: readCollapsed(native, outcome), ...caveatsOf(outcome) };
}
