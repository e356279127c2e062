export type WasmSource = string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module;
/** @typedef {string | URL | ArrayBuffer | ArrayBufferView | WebAssembly.Module} WasmSource */
/**
 * One of Node's modules, or undefined elsewhere. A bundler would try to follow an import.
 * @type {typeof process.getBuiltinModule}
 */
export declare const builtIn: typeof process.getBuiltinModule;
/** @type {(source: WasmSource) => source is string | URL} */
export declare const isAddress: (source: WasmSource) => source is string | URL;
/**
 * Not by instanceof, which fails for a value from another frame or from a test runner's sandbox.
 * @param {unknown} value
 */
export declare const isSource: (value: unknown) => boolean;
/**
 * Where one of the package's modules is, even if a bundler has moved this script without it.
 * @param {string} name Of its file.
 * @param {URL} expected Written out by the caller, so that bundlers can follow it.
 */
export declare function ownAddress(name: string, expected: URL): string;
/** @param {WasmSource} source */
export declare function compile(source: WasmSource): Promise<WebAssembly.Module>;
