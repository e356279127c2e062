// Taking regions out of a structure or a siege, and putting them in.
/** @import { Native } from '../runtime/native.js' */
/** @import { FileBytes } from '../runtime/files.js' */
/** @import { Meshes, MeshOptions } from './piece-meshes.js' */
import { FAULT, LIST } from '../runtime/abi.js';
import { checkOptions, invalid } from '../runtime/checks.js';
import { checkFile, explainFault } from '../runtime/files.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import { checkCell, packCell } from './cells.js';
import { checkMeshes, joinMeshes, meshesOf, setMeshes } from './piece-meshes.js';

const CONFLICT =
  'A region cannot go in or out inside edit() or through siege.structure, nor go where there is a node or ground, nor reuse piece names.';

/**
 * The meshes of the engine from which each region was taken.
 * @type {WeakMap<object, Readonly<Meshes>>}
 */
const origins = new WeakMap();

/** @type {(native: Native, structure: Native, call: string, min: unknown, max: unknown) => Uint8Array} */
export function takeRegion(native, structure, call, min, max) {
  const corners = [checkCell('min', min), checkCell('max', max)].map(packCell);
  explained(() => native.command(call, ...corners, heap.result), {
    CONFLICT,
    INVALID_ARGUMENT: () => invalid('max', max, 'at least min on each axis'),
  });
  const { items, count } = LIST.read(heap.result);
  const region = heap.bytes.slice(items, items + count);
  origins.set(region, meshesOf(structure));
  return region;
}

/** @type {(native: Native, structure: Native, call: string, file: FileBytes, options?: MeshOptions) => void} */
export function putRegion(native, structure, call, file, options) {
  const bytes = checkFile(file);
  const { meshes: given = origins.get(file) } = checkOptions('putRegion', options, ['meshes']);
  const { offset, meshes } = joinMeshes(checkMeshes(given), meshesOf(structure));
  explained(() => native.command(call, bytes, bytes.length, offset, heap.result), {
    CONFLICT,
    CORRUPT_FILE: () => explainFault(FAULT.read(heap.result), bytes),
  });
  setMeshes(structure, meshes);
}
