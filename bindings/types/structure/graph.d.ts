export type Vector = import('../runtime/checks.js').Vector;
export type VectorLike = import('../runtime/checks.js').VectorLike;
export type BlockMaterial = import('./material.js').BlockMaterial;
export type AtCell<Rest extends unknown[] = []> = import('./cells.js').AtCell<Rest>;
export type StructureNode = {
    x: number;
    y: number;
    z: number;
    ground: boolean;
    tag: number;
    /**
     * Undefined for ground.
     */
    material: import('./material.js').FullMaterial | undefined;
    /**
     * Its own weight and all that it carries. In the elastic model, the push that would
     * stress it as much as its worst joint does.
     */
    verticalStress: number;
    /**
     * The load from what hangs off its sides; 0 in the elastic model.
     */
    momentStress: number;
    /**
     * Their sum.
     */
    stressValue: number;
    /**
     * That over `effectiveMaxLoad`: 1, not 100, at capacity.
     */
    stressPercent: number;
    /**
     * From 0 to 1.
     */
    damage: number;
    /**
     * At least 1.
     */
    reinforcement: number;
    /**
     * The share of its strength that heat has left it.
     */
    heat: number;
    /**
     * The factor by which `SiegeWorld.loadLevel` strengthened it, so that its level stands.
     * Otherwise 1.
     */
    fitting: number;
    /**
     * maxLoad × reinforcement × heat × (1 − damage) × fitting.
     */
    effectiveMaxLoad: number;
    /**
     * It has no path to ground.
     */
    floating: boolean;
    overloaded: boolean;
    /**
     * In the elastic model, what sets a block's stress.
     */
    governs?: 'compression' | 'tension' | 'shear';
    /**
     * A bit for each face at which it has cracked: -x, +x, -z, +z, -y, +y.
     */
    cracks?: number;
    /**
     * Present if its structure could not be solved. Its stress is then Infinity.
     */
    unconverged?: boolean;
};
export type Bond = {
    /**
     * Its far end.
     */
    other: Vector | 'ground';
    area: number;
    center: Vector;
    /**
     * Towards the far end.
     */
    normal: Vector;
    /**
     * In the elastic model: it bears, and holds no tension.
     */
    cracked: boolean;
};
/** @typedef {import('../runtime/checks.js').Vector} Vector */
/** @typedef {import('../runtime/checks.js').VectorLike} VectorLike */
/** @typedef {import('./material.js').BlockMaterial} BlockMaterial */
/**
 * @template {unknown[]} [Rest=[]]
 * @typedef {import('./cells.js').AtCell<Rest>} AtCell
 */
/**
 * @typedef {object} StructureNode A node as it was when read. Loads are in the units of its material.
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {boolean} ground
 * @property {number} tag
 * @property {import('./material.js').FullMaterial | undefined} material Undefined for ground.
 * @property {number} verticalStress Its own weight and all that it carries. In the elastic model, the push that would
 *   stress it as much as its worst joint does.
 * @property {number} momentStress The load from what hangs off its sides; 0 in the elastic model.
 * @property {number} stressValue Their sum.
 * @property {number} stressPercent That over `effectiveMaxLoad`: 1, not 100, at capacity.
 * @property {number} damage From 0 to 1.
 * @property {number} reinforcement At least 1.
 * @property {number} heat The share of its strength that heat has left it.
 * @property {number} fitting The factor by which `SiegeWorld.loadLevel` strengthened it, so that its level stands.
 *   Otherwise 1.
 * @property {number} effectiveMaxLoad maxLoad × reinforcement × heat × (1 − damage) × fitting.
 * @property {boolean} floating It has no path to ground.
 * @property {boolean} overloaded
 * @property {'compression' | 'tension' | 'shear'} [governs] In the elastic model, what sets a block's stress.
 * @property {number} [cracks] A bit for each face at which it has cracked: -x, +x, -z, +z, -y, +y.
 * @property {boolean} [unconverged] Present if its structure could not be solved. Its stress is then Infinity.
 */
/**
 * @typedef {object} Bond In cells.
 * @property {Vector | 'ground'} other Its far end.
 * @property {number} area
 * @property {Vector} center
 * @property {Vector} normal Towards the far end.
 * @property {boolean} cracked In the elastic model: it bears, and holds no tension.
 */
/** An engine's nodes and edges, for structures off the grid. A node added here is joined only by `connect`. */
export declare class StructureGraph {
    #private;
    /**
     * Adds a block that is joined to nothing, unless the cell is taken.
     * @param {AtCell<[material: BlockMaterial, tag?: number]>} args
     */
    addNode(...args: AtCell<[material: BlockMaterial, tag?: number]>): this;
    /**
     * Adds a ground node that is joined to nothing, unless the cell is taken.
     * @param {AtCell<[tag?: number]>} args
     */
    addGroundNode(...args: AtCell<[tag?: number]>): this;
    /**
     * Joins any two nodes, or a node and the cell at `groundY` directly under it.
     *
     * An edge to a piece, or to 'ground', is a bond. Between ends that do not touch, it is a square as wide as the thinner
     * is thick. One to the ground lasts until the ground there changes.
     * @param {AtCell<[to: VectorLike | 'ground']>} args
     */
    connect(...args: AtCell<[to: VectorLike | 'ground']>): this;
    /**
     * Cuts the edge between two nodes, if there is one. Edges of the grid and bonds can be cut too.
     * @param {AtCell<[to: VectorLike | 'ground']>} args
     */
    disconnect(...args: AtCell<[to: VectorLike | 'ground']>): this;
    /**
     * Whether a cell holds a node. Unlike `getNode`, it never solves.
     * @param {AtCell} args
     */
    hasNode(...args: AtCell): boolean;
    /**
     * A node's material, loads and condition. Undefined for an empty cell.
     * @param {AtCell} args
     * @returns {StructureNode | undefined}
     */
    getNode(...args: AtCell): StructureNode | undefined;
    /**
     * The cells to which a node is joined, by ascending y, then x, then z.
     * @param {AtCell} args
     * @returns {Vector[]}
     */
    neighbors(...args: AtCell): Vector[];
    /**
     * A node's bonds: its edges to pieces and to uneven ground, or for a piece, all its edges.
     * @param {AtCell} args
     * @returns {Bond[]}
     */
    bondsOf(...args: AtCell): Bond[];
}
