import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bundledSize, MOST_CORE_KB } from '../../../bench/editor/size.js';

test('the core import is within its budget, and brings neither three nor the file readers', async () => {
  const { scriptKB, wasmKB, modules } = await bundledSize('bindings/index.js');
  assert.ok(scriptKB > 10 && wasmKB > 100, 'the whole package should have been bundled');
  assert.ok(scriptKB + wasmKB <= MOST_CORE_KB, `${scriptKB} kB of script and ${wasmKB} kB of wasm`);
  assert.deepEqual(
    modules.filter((path) => /node_modules|bindings\/(formats|mesh|models|react|three)/.test(path)),
    [],
  );
});

test('mesh data comes without three', async () => {
  const { modules } = await bundledSize('bindings/mesh/index.js');
  assert.deepEqual(
    modules.filter((path) => /node_modules|bindings\/three/.test(path)),
    [],
  );
});
