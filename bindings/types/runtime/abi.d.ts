export type Status = 'ok' | 'invalidArgument' | 'outOfMemory' | 'staleHandle' | 'notFound' | 'limitExceeded' | 'busy' | 'conflict' | 'badFile';
/** @typedef {'ok' | 'invalidArgument' | 'outOfMemory' | 'staleHandle' | 'notFound' | 'limitExceeded' | 'busy' | 'conflict' | 'badFile'} Status */
export declare const STATUS: import("../runtime/layout.js").Layout<"badFile" | "busy" | "conflict" | "invalidArgument" | "limitExceeded" | "notFound" | "ok" | "outOfMemory" | "staleHandle"> & {
    choices: readonly ("badFile" | "busy" | "conflict" | "invalidArgument" | "limitExceeded" | "notFound" | "ok" | "outOfMemory" | "staleHandle")[];
};
export declare const MAX_THREADS = 32;
export declare const VEC3: import("../runtime/layout.js").Struct<{
    x: number;
    y: number;
    z: number;
}>;
export declare const QUAT: import("../runtime/layout.js").Struct<{
    x: number;
    y: number;
    z: number;
    w: number;
}>;
export declare const CELL: import("../runtime/layout.js").Struct<{
    x: number;
    y: number;
    z: number;
}>;
export declare const FORMAT_VERSION = 1;
export declare const PHYSICS_VERSION = 23;
export declare const MAX_FILE_BYTES = 536870912;
export declare const LIST: import("../runtime/layout.js").Struct<{
    items: number;
    count: number;
}>;
export type FileKind = '' | 'structure' | 'world' | 'siege' | 'replay' | 'region' | 'siegeRegion';
/** @typedef {'' | 'structure' | 'world' | 'siege' | 'replay' | 'region' | 'siegeRegion'} FileKind */
export declare const FILE_KIND: import("../runtime/layout.js").Layout<"" | "region" | "replay" | "siege" | "siegeRegion" | "structure" | "world"> & {
    choices: readonly ("" | "region" | "replay" | "siege" | "siegeRegion" | "structure" | "world")[];
};
export type FaultKind = 'none' | 'foreign' | 'cutShort' | 'altered' | 'newer' | 'wrongKind' | 'malformed' | 'impossible' | 'unknownName';
/** @typedef {'none' | 'foreign' | 'cutShort' | 'altered' | 'newer' | 'wrongKind' | 'malformed' | 'impossible' | 'unknownName'} FaultKind */
export declare const FAULT_KIND: import("../runtime/layout.js").Layout<"altered" | "cutShort" | "foreign" | "impossible" | "malformed" | "newer" | "none" | "unknownName" | "wrongKind"> & {
    choices: readonly ("altered" | "cutShort" | "foreign" | "impossible" | "malformed" | "newer" | "none" | "unknownName" | "wrongKind")[];
};
export declare const FAULT: import("../runtime/layout.js").Struct<{
    kind: "altered" | "cutShort" | "foreign" | "impossible" | "malformed" | "newer" | "none" | "unknownName" | "wrongKind";
    detail: number;
    table: number;
    column: number;
}>;
export declare const MOMENT: import("../runtime/layout.js").Struct<{
    snapshot: number;
    save: number;
    size: number;
}>;
