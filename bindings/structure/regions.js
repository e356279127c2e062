// Taking regions out of a structure or a siege, and putting them in.
/** @import { Native } from '../runtime/native.js' */
import { FAULT, LIST } from '../runtime/abi.js';
import { invalid } from '../runtime/checks.js';
import { checkFile, explainFault } from '../runtime/files.js';
import { explained } from '../runtime/refusals.js';
import { heap } from '../runtime/wasm.js';
import { checkCell, packCell } from './cells.js';

const CONFLICT =
  'A region cannot go in or out inside edit() or through siege.structure, nor go where there is a node or ground.';

/** @type {(native: Native, call: string, min: unknown, max: unknown) => Uint8Array} */
export function takeRegion(native, call, min, max) {
  const corners = [checkCell('min', min), checkCell('max', max)].map(packCell);
  explained(() => native.command(call, ...corners, heap.result), {
    CONFLICT,
    INVALID_ARGUMENT: () => invalid('max', max, 'at least min on each axis'),
  });
  const { items, count } = LIST.read(heap.result);
  return heap.bytes.slice(items, items + count);
}

/** @type {(native: Native, call: string, file: unknown) => void} */
export function putRegion(native, call, file) {
  const bytes = checkFile(file);
  explained(() => native.command(call, bytes, bytes.length, heap.result), {
    CONFLICT,
    CORRUPT_FILE: () => explainFault(FAULT.read(heap.result), bytes),
  });
}
