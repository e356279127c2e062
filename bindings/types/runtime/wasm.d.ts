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
export declare const IMPORTS: {
    env: {
        emscripten_notify_memory_growth: typeof refreshViews;
        run_force_generator: (/** @type {number} */ force: number) => number;
    };
};
declare function refreshViews(): void;
/** @type {(instance: WebAssembly.Instance, itsMemory: WebAssembly.Memory) => void} */
export declare function attach(instance: WebAssembly.Instance, itsMemory: WebAssembly.Memory): void;
export declare const isAttached: () => boolean;
/** The functions of the C ABI. */
export declare function functions(): Functions;
export {};
