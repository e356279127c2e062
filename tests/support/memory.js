import { functions } from '../../bindings/runtime/wasm.js';

/** Takes every free block of at least a size, but for so many bytes. Returns what gives them back. */
export function takeMemoryBut(spareBytes, leastBlock) {
  const { mg_wasm_alloc: take, mg_wasm_free: release } = functions();
  const spare = take(spareBytes);
  const taken = [];
  for (let size = 2 ** 28; size >= leastBlock; size /= 2) {
    for (let block = take(size); block !== 0; block = take(size)) taken.push(block);
  }
  release(spare);
  return () => taken.forEach((block) => void release(block));
}
