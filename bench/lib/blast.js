// NVIDIA Blast's runtime.

// The build that Node would pick cannot find its own wasm, but the one beside it can.
/** @type {typeof import('blast-stress-solver')} */
const { loadStressSolver } = await import(new URL('index.js', import.meta.resolve('blast-stress-solver')).href);
export const blast = await loadStressSolver();
