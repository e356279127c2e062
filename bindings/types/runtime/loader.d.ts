export type WasmSource = string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module;
/**
 * Loads the WebAssembly module. Await it before making an engine. Further calls share the first one's result, unless
 * it failed.
 * @param {{ wasm?: WasmSource }} [options] `wasm`: the module's address, bytes or compiled form, for hosts in which
 *   it cannot find itself.
 * @returns {Promise<void>}
 */
export declare function init(options?: {
    wasm?: WasmSource;
}): Promise<void>;
