export type SiegeOptions = {
    /**
     * Its `groundY` is -1 by default.
     */
    structure?: import('../structure/config.js').StructureOptions;
    /**
     * By default gravity is along -y, with 5 substeps.
     */
    world?: import('../rigid/config.js').WorldOptions;
    /**
     * 1 m.
     */
    blockSize?: number;
    /**
     * Which point of a block is at its coordinate, times `blockSize`; 'center'.
     */
    origin?: 'center' | 'corner';
    /**
     * 800: of a material's mass, for a block of 1 m.
     */
    kilogramsPerUnit?: number;
    /**
     * 25,000: of an impact's energy, for a block of 1 m.
     */
    joulesPerUnit?: number;
    /**
     * 2,000 bodies. Past that, the smallest and oldest settled ones are removed.
     */
    maxRubble?: number;
};
export declare const SIEGE_DEF: import("../runtime/layout.js").Layout<{
    blockSize: number;
    kilogramsPerUnit: number;
    joulesPerUnit: number;
    maxRubble: number;
    origin: "center" | "corner";
}>;
export declare const LEVEL_REPORT: import("../runtime/layout.js").Layout<{
    blocks: number;
    dropped: number;
    strengthened: number;
    unbalanced: number;
}>;
export declare const SHOT: import("../runtime/layout.js").Layout<{
    position: {
        x: number;
        y: number;
        z: number;
    };
    velocity: {
        x: number;
        y: number;
        z: number;
    };
    radius: number;
    mass: number;
}>;
export declare const HIT: import("../runtime/layout.js").Layout<{
    ray: {
        point: {
            x: number;
            y: number;
            z: number;
        };
        normal: {
            x: number;
            y: number;
            z: number;
        };
        distance: number;
        body: number;
        collider: number;
        found: boolean;
    };
    cell: {
        x: number;
        y: number;
        z: number;
    };
    target: string;
}>;
export declare const RUBBLE_BLOCK: import("../runtime/layout.js").Layout<{
    offset: {
        x: number;
        y: number;
        z: number;
    };
    cell: {
        x: number;
        y: number;
        z: number;
    };
    tag: number;
}>;
export declare const STRUT: import("../runtime/layout.js").Layout<{
    from: {
        x: number;
        y: number;
        z: number;
    };
    to: {
        x: number;
        y: number;
        z: number;
    };
}>;
export declare const STATS: import("../runtime/layout.js").Layout<{
    standing: number;
    rubble: number;
    destroyed: number;
    removed: number;
}>;
/**
 * @param {string} name
 * @param {SiegeOptions | undefined} options
 */
export declare function checkSiegeOptions(name: string, options: SiegeOptions | undefined): {
    def: {
        blockSize: number;
        origin: "center" | "corner";
        kilogramsPerUnit: number;
        joulesPerUnit: number;
        maxRubble: number;
    };
    world: import("../rigid/config.js").WorldConfig;
    structure: Partial<import("../structure/config.js").StructureConfig> | undefined;
};
