/** mg_node_kind. */
export declare const NODE_KIND: import("../runtime/layout.js").Layout<"block" | "ground" | "none">;
/** mg_node_state. */
export declare const NODE_STATE: import("../runtime/layout.js").Layout<{
    kind: "block" | "ground" | "none";
    onGrid: boolean;
    tag: number;
    material: Required<import("./material.js").BlockMaterial>;
    condition: {
        damage: number;
        reinforcement: number;
        heat: number;
        fitting: number;
    };
}>;
/** mg_node_report. */
export declare const NODE_REPORT: import("../runtime/layout.js").Layout<{
    state: {
        kind: "block" | "ground" | "none";
        onGrid: boolean;
        tag: number;
        material: Required<import("./material.js").BlockMaterial>;
        condition: {
            damage: number;
            reinforcement: number;
            heat: number;
            fitting: number;
        };
    };
    vertical: number;
    moment: number;
    capacity: number;
    stress: number;
    floating: boolean;
    overloaded: boolean;
}>;
