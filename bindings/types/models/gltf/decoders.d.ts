export declare const loadMeshopt: () => Promise<{
    supported: boolean;
    ready: Promise<void>;
    decodeVertexBuffer: (target: Uint8Array, count: number, size: number, source: Uint8Array, filter?: string) => void;
    decodeIndexBuffer: (target: Uint8Array, count: number, size: number, source: Uint8Array) => void;
    decodeIndexSequence: (target: Uint8Array, count: number, size: number, source: Uint8Array) => void;
    decodeGltfBuffer: (target: Uint8Array, count: number, size: number, source: Uint8Array, mode: string, filter?: string) => void;
    useWorkers: (count: number) => void;
    decodeGltfBufferAsync: (count: number, size: number, source: Uint8Array, mode: string, filter?: string) => Promise<Uint8Array>;
}>;
export declare const loadPng: () => Promise<typeof import("fast-png")>;
export declare const loadJpeg: () => Promise<typeof import("jpeg-js")>;
/** @type {() => Promise<{ decode: (bytes: Uint8Array) => ImageData | null }>} */
export declare const loadWebp: () => Promise<{
    decode: (bytes: Uint8Array) => ImageData | null;
}>;
export declare const loadDraco: () => Promise<any>;
