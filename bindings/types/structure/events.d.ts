export type Native = import('../runtime/native.js').Native;
export type VectorLike = import('../runtime/checks.js').VectorLike;
export type FullMaterial = Readonly<import('./material.js').FullMaterial>;
export type LossReason = 'floating' | 'overloaded' | 'shattered' | 'blast' | 'impact' | 'toppled' | 'burnt';
export type LostBlock = {
    x: number;
    y: number;
    z: number;
    tag: number;
    material: FullMaterial;
    reason: LossReason;
};
export type DamagedBlock = {
    x: number;
    y: number;
    z: number;
    tag: number;
    damage: number;
};
export type CascadeResult = {
    /**
     * In the order of their fall.
     */
    collapsed: LostBlock[];
    /**
     * `maxCascadeSteps`, or a budget of work, left blocks that may yet
     * fall; `settle()` goes on.
     */
    truncated: boolean;
    /**
     * Present if a structure could not be solved, so that nothing in it was overloaded.
     */
    unconverged?: boolean;
};
export type Caveats = {
    truncated?: boolean;
    unconverged?: boolean;
};
export type BlastResult = {
    destroyed: LostBlock[];
    collapsed: LostBlock[];
    damaged: DamagedBlock[];
} & Caveats;
export type ImpactResult = CascadeResult & {
    penetrated: LostBlock[];
    damaged: DamagedBlock[];
};
export type CascadeListener = {
    /**
     * Steps count from 1.
     */
    onCascadeStep?: (node: LostBlock, step: number, reason: LossReason) => void;
    /**
     * What is left of the structures touched.
     */
    onStressUpdated?: (stress: import('./lists.js').StressMap) => void;
    onCascadeComplete?: (all: LostBlock[]) => void;
};
export type BlastCalls = {
    /**
     * Called before the cascade's calls.
     */
    onBlockDestroyed?: (node: LostBlock) => void;
    /**
     * Likewise, for cracked blocks that still stand.
     */
    onBlockDamaged?: (node: DamagedBlock) => void;
    /**
     * Called last.
     */
    onBlastComplete?: (result: BlastResult) => void;
};
export type BlastListener = CascadeListener & BlastCalls;
export type Blast = {
    /**
     * A cell.
     */
    center: VectorLike;
    /**
     * Times `blastRadiusPerPower`, it is the radius, of at most 128 cells.
     */
    power: number;
    /**
     * In cells, in the place of the one that the power gives.
     */
    radius?: number;
    /**
     * From the centre to where pieces and bodies feel it go off. At most half a cell each way.
     */
    offset?: VectorLike;
    /**
     * 'quadratic' by default.
     */
    falloff?: import('./abi.js').Falloff;
    /**
     * Whether nodes shield those behind them; 'raycast' by default.
     */
    occlusion?: import('./abi.js').Occlusion;
};
export type Impact = {
    /**
     * A cell.
     */
    origin: VectorLike;
    /**
     * Of any length. Without one, only the origin is struck.
     */
    direction?: VectorLike;
    /**
     * In the units of `impactPenetrationCost`.
     */
    energy: number;
};
/** @type {(native: Native, cell: import('../runtime/checks.js').Vector, listener: unknown) => CascadeResult} */
export declare function breakBlock(native: import("../runtime/native.js").Native, { x, y, z }: import("../runtime/checks.js").Vector, listener: unknown): CascadeResult;
/** @type {(native: Native, listener: unknown) => CascadeResult} */
export declare function settle(native: import("../runtime/native.js").Native, listener: unknown): CascadeResult;
/** @type {(native: Native, options: Impact, listener: unknown) => ImpactResult} */
export declare function impact(native: import("../runtime/native.js").Native, options: Impact, listener: unknown): ImpactResult;
/** @type {(native: Native, options: Blast, listener: unknown) => BlastResult} */
export declare function detonate(native: import("../runtime/native.js").Native, options: Blast, given: unknown): BlastResult;
/** @type {(native: Native, options: { remove: readonly VectorLike[] }) => { collapsed: LostBlock[] } & Caveats} */
export declare function preview(native: import("../runtime/native.js").Native, options: {
    remove: readonly VectorLike[];
}): {
    collapsed: LostBlock[];
} & Caveats;
