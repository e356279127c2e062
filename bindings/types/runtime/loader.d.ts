export type WasmSource = import('./module-source.js').WasmSource;
export type InitOptions = {
    /**
     * The module's address, bytes or compiled form, for hosts in which it cannot find itself.
     */
    wasm?: WasmSource;
    /**
     * How many threads may share a large tick or solve, with the calling one. Default 1. More
     * need Node or a cross-origin isolated page, and at most 32 are used.
     */
    threads?: number;
    /**
     * As `wasm`, for `mangonel-threads.wasm`, which threads load in its place.
     */
    threadsWasm?: WasmSource;
};
/**
 * Loads the WebAssembly module. Await it before making an engine. Further calls share the first one's result, unless
 * it failed.
 * @param {InitOptions} [options]
 * @returns {Promise<void>}
 */
export declare function init(options?: InitOptions): Promise<void>;
/** How many threads share the work: 1, unless `init` was asked for more and they could start. */
export declare function threadCount(): number;
