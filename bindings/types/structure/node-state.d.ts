/** mg_node_kind. */
export declare const NODE_KIND: import("../runtime/layout.js").Layout<"block" | "ground" | "none">;
/** By mg_stress_mode. */
export declare const STRESS_MODES: readonly ['compression', 'tension', 'shear'];
/** mg_node_state. */
export declare const NODE_STATE: import("../runtime/layout.js").Layout<{
    kind: "block" | "ground" | "none";
    onGrid: boolean;
    tag: number;
    material: import("./material.js").FullMaterial;
    condition: {
        damage: number;
        reinforcement: number;
        heat: number;
        fitting: number;
        cracks?: number;
    };
}>;
/** mg_node_report. */
export declare const NODE_REPORT: import("../runtime/layout.js").Layout<{
    state: {
        kind: "block" | "ground" | "none";
        onGrid: boolean;
        tag: number;
        material: import("./material.js").FullMaterial;
        condition: {
            damage: number;
            reinforcement: number;
            heat: number;
            fitting: number;
            cracks?: number;
        };
    };
    vertical: number;
    moment: number;
    capacity: number;
    stress: number;
    floating: boolean;
    overloaded: boolean;
    unconverged: boolean;
    governs: number;
}>;
