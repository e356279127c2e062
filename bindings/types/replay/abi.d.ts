export type Coding = 'integer' | 'float' | 'double' | 'byte';
/** @typedef {'integer' | 'float' | 'double' | 'byte'} Coding */
export declare const CODING: import("../runtime/layout.js").Layout<"byte" | "double" | "float" | "integer"> & {
    choices: readonly ("byte" | "double" | "float" | "integer")[];
};
export declare const COLUMN_KEY = 1;
export declare const COLUMN_CACHE = 2;
export declare const COLUMN: import("../runtime/layout.js").Struct<{
    table: number;
    name: number;
    rows: number;
    width: number;
    coding: "byte" | "double" | "float" | "integer";
    flags: number;
}>;
export declare const WASM_FILE_INFO: import("../runtime/layout.js").Struct<{
    kind: "" | "region" | "replay" | "siege" | "siegeRegion" | "structure" | "world";
    columns: number;
    isCurrent: boolean;
}>;
export declare const WASM_COLUMN: import("../runtime/layout.js").Struct<{
    table: number;
    name: number;
    rows: number;
    width: number;
    coding: "byte" | "double" | "float" | "integer";
    flags: number;
    values: number;
}>;
