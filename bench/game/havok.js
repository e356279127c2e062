// Loads Havok's module, for the benchmarks that call it without an adapter.
import { readFileSync } from 'node:fs';
import initHavok from '@babylonjs/havok';

export function loadHavok() {
  const wasm = new URL('HavokPhysics.wasm', import.meta.resolve('@babylonjs/havok'));
  return initHavok({ wasmBinary: new Uint8Array(readFileSync(wasm)).buffer });
}
