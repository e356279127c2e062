export type Functions = Record<string, (...args: number[]) => number>;
/**
 * Views of the module's memory. They are replaced whenever it grows, so read them from here after every call, and
 * give users copies.
 */
export declare const heap: {
    data: DataView<ArrayBuffer>;
    bytes: Uint8Array<ArrayBuffer>;
    /** The address to pass for a small result, which lasts until the next call. */
    result: number;
    /** The address of a little room for the arguments of one query. */
    scratch: number;
};
/** What C calls back. */
export declare const host: {
    /** @type {(force: number) => boolean} */
    runForceGenerator: (force: number) => boolean;
};
/**
 * Makes an instance whose functions may be called, though no engine can be made until it is attached.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Memory} [sharedMemory] For the module that has threads, which imports its memory.
 */
export declare function instantiate(module: WebAssembly.Module, sharedMemory?: WebAssembly.Memory): Promise<Functions>;
/** @param {Functions} instance The last that was made. */
export declare function attach(instance: Functions): void;
export declare const isAttached: () => boolean;
/** The functions of the C ABI. */
export declare function functions(): Functions;
