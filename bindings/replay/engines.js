// The three engines, treated alike.
/** @import { MeshOptions } from '../structure/piece-meshes.js' */
import { registryOf, SimWorld } from '../rigid/world.js';
import { invalid } from '../runtime/checks.js';
import { corrupt, wrongKind } from '../runtime/files.js';
import { SiegeWorld, siegeNative } from '../siege/siege-world.js';
import { StructureEngine, structureNative } from '../structure/engine.js';
import { readInfo } from './tables.js';

/** @import { Native } from '../runtime/native.js' */
/** @typedef {StructureEngine | SimWorld | SiegeWorld} Engine */

const CLASSES = { structure: StructureEngine, world: SimWorld, siege: SiegeWorld };

/**
 * @param {unknown} value
 * @returns {value is Engine}
 */
export const isEngine = (value) => Object.values(CLASSES).some((type) => value instanceof type);

/** @param {Engine} engine */
export const worldOf = (engine) =>
  engine instanceof SiegeWorld ? engine.world : engine instanceof SimWorld ? engine : undefined;

/**
 * What it is in C, as `whole`, and by the names of its parts.
 * @param {string} name
 * @param {unknown} engine
 * @returns {{ whole: Native } & Record<string, Native | undefined>}
 */
export function nativesOf(name, engine) {
  if (engine instanceof SiegeWorld) {
    const siege = siegeNative(engine);
    return { ...nativesOf(name, engine.structure), ...nativesOf(name, engine.world), siege, whole: siege };
  }
  if (engine instanceof SimWorld) return { world: registryOf(engine).native, whole: registryOf(engine).native };
  if (!(engine instanceof StructureEngine)) throw invalid(name, engine, 'a StructureEngine, SimWorld or SiegeWorld');
  return { structure: structureNative(name, engine), whole: structureNative(name, engine) };
}

/**
 * Opens a save of any kind.
 * @param {Uint8Array} save
 * @param {MeshOptions} [options] For an engine that can have pieces.
 * @returns {Engine}
 */
export function loadEngine(save, options) {
  const { kind } = readInfo(save);
  if (kind === '' || kind === 'replay') throw corrupt('starts from another replay, and not from a save');
  if (kind === 'region' || kind === 'siegeRegion') throw wrongKind(kind);
  return CLASSES[kind].load(save, options);
}

/** How each call changes the count of open edits. */
export const EDIT_DEPTHS = new Map([
  ['mg_structure_begin_edit', 1],
  ['mg_structure_commit_edit', -1],
  ['mg_structure_cancel_edit', -1],
]);
