import type { MeshOptions } from './piece-meshes.js';
import { Native } from '../runtime/native.js';
import * as events from './events.js';
import { StructureGraph } from './graph.js';
import * as pieces from './pieces.js';
export type Vector = import('../runtime/checks.js').Vector;
export type VectorLike = import('../runtime/checks.js').VectorLike;
export type StructureOptions = import('./config.js').StructureOptions;
export type CascadeListener = import('./events.js').CascadeListener;
export type BlockMaterial = import('./material.js').BlockMaterial;
export type Patch = import('./patch.js').Patch;
export type AtCell<Rest extends unknown[] = []> = import('./cells.js').AtCell<Rest>;
/**
 * Blocks on a lattice, the load that each carries, and what falls when they fail. y is up. Edits never start a cascade,
 * and reads solve first if they must.
 *
 * A piece is a node with a shape of its own. Whatever takes or gives a block's cell does the same with a piece's name.
 *
 * No result depends on the order in which blocks were added. Lists are sorted by y, then x, then z, unless they say
 * otherwise.
 *
 * Memory grows with the number of nodes, not with their bounding box. Solid shapes take the least, because space is
 * indexed in cubes of 4 cells. Materials that no block has are forgotten.
 */
export declare class StructureEngine {
    #private;
    /**
     * Nodes and explicit edges.
     * @readonly
     */
    readonly graph: StructureGraph;
    /** @param {StructureOptions} [options] */
    constructor(options?: StructureOptions);
    /**
     * Every knob, as it is now. `configure` changes them.
     * @returns {Readonly<import('./config.js').StructureConfig>}
     */
    get config(): Readonly<import('./config.js').StructureConfig>;
    /**
     * The height at and below which every cell is ground, if there is one. Those cells hold no nodes, cannot be edited,
     * and do not join one structure to another.
     */
    get groundY(): number | undefined;
    /**
     * Changes the options given, and leaves the others. It cannot be called inside `edit`.
     * @param {StructureOptions} options
     */
    configure(options: StructureOptions): this;
    /**
     * Gives it uneven ground, beside any at `groundY`, in place of what it had; or with null takes that away. It bears
     * the blocks and pieces that touch it or are sunk in it. Nothing falls, and no patch has this change.
     * @param {import('./ground.js').GroundHeights | null} ground
     */
    setGround(ground: import('./ground.js').GroundHeights | null): this;
    /**
     * Adds a ground node, joined to the grid around it, unless the cell is taken.
     * @param {AtCell<[tag?: number]>} args
     */
    addGround(...args: AtCell<[tag?: number]>): this;
    /**
     * `addGround` for many cells, all or none.
     * @param {ArrayLike<number>} xyz Three numbers for each cell.
     * @param {ArrayLike<number>} [tags]
     */
    addGrounds(xyz: ArrayLike<number>, tags?: ArrayLike<number>): this;
    /**
     * Adds a block, joined to the grid around it, unless the cell is taken. A tag is a 32-bit number of the host's.
     * @param {AtCell<[material: BlockMaterial, tag?: number]>} args
     */
    addBlock(...args: AtCell<[material: BlockMaterial, tag?: number]>): this;
    /**
     * `addBlock` for many cells, all or none.
     * @param {ArrayLike<number>} xyz Three numbers for each cell.
     * @param {BlockMaterial} material
     * @param {ArrayLike<number>} [tags]
     */
    addBlocks(xyz: ArrayLike<number>, material: BlockMaterial, tags?: ArrayLike<number>): this;
    /**
     * Adds a block, or puts one as new in the place of the cell's node, whose edges it keeps.
     * @param {AtCell<[material: BlockMaterial, tag?: number]>} args
     */
    setBlock(...args: AtCell<[material: BlockMaterial, tag?: number]>): this;
    /**
     * `setBlock` for many cells, all or none.
     * @param {ArrayLike<number>} xyz Three numbers for each cell.
     * @param {ArrayLike<number>} materialIndices For each cell, an index into `materials`.
     * @param {readonly BlockMaterial[]} materials
     * @param {ArrayLike<number>} [tags]
     */
    setBlocks(xyz: ArrayLike<number>, materialIndices: ArrayLike<number>, materials: readonly BlockMaterial[], tags?: ArrayLike<number>): this;
    /**
     * Removes the cell's node, if it has one, ground too. Nothing falls.
     * @param {AtCell} args
     */
    removeBlock(...args: AtCell): this;
    /**
     * `removeBlock` for many cells, all or none.
     * @param {ArrayLike<number>} xyz Three numbers for each cell.
     */
    removeBlocks(xyz: ArrayLike<number>): this;
    /**
     * Adds a node with convex colliders of its own, and returns its name. It is bonded to the pieces, the blocks and the
     * ground that it overlaps or comes within `bondGap` of, by the area, centre and normal of each contact.
     * @param {import('./pieces.js').PieceOptions} piece In cells. The ground's surface is at `groundY` + 0.5.
     */
    addPiece(piece: import('./pieces.js').PieceOptions): import("../runtime/checks.js").Vector;
    /**
     * `addPiece` for many, all or none.
     * @param {readonly import('./pieces.js').PieceOptions[]} list
     */
    addPieces(list: readonly import('./pieces.js').PieceOptions[]): import("../runtime/checks.js").Vector[];
    /**
     * Undefined unless that names a piece which is there.
     * @param {AtCell} args
     */
    getPiece(...args: AtCell): pieces.StructurePiece | undefined;
    /** Every piece, in the order in which they were first added. */
    getPieces(): pieces.StructurePiece[];
    /** The meshes of its pieces. A save has only their places in this list, so give it to `load` to draw them again. */
    get meshes(): (object | undefined)[];
    /**
     * Sets the factor on a block's capacity. It replaces the last, and is never less than 1.
     * @param {AtCell<[factor: number]>} args
     */
    reinforce(...args: AtCell<[factor: number]>): this;
    /**
     * Adds to a block's damage, up to 1.
     * @param {AtCell<[amount: number]>} args
     */
    addDamage(...args: AtCell<[amount: number]>): this;
    /**
     * Takes all of a block's damage away, and mends its cracked joints.
     * @param {AtCell} args
     */
    repair(...args: AtCell): this;
    /**
     * Sets the share of its strength that heat leaves a block, as from `heatFactor`; it is kept between 1e-6 and 1.
     * @param {AtCell<[factor: number]>} args
     */
    setHeat(...args: AtCell<[factor: number]>): this;
    /**
     * Changes a node's tag. Unlike `setBlock`, this keeps its damage, reinforcement, heat and fire.
     * @param {AtCell<[tag: number]>} args
     */
    setTag(...args: AtCell<[tag: number]>): this;
    /**
     * Runs a function, and returns a patch of all that it changed, including what its breaks, impacts and blasts brought
     * down. If the function throws, all of that is undone. Edits can nest. A patch is plain data, and survives JSON.
     * @param {(engine: this) => unknown} makeChanges Not async.
     * @returns {Patch}
     */
    edit(makeChanges: (engine: this) => unknown): Patch;
    /**
     * Makes a patch's changes, all or none. Throws CONFLICT if what it changes is not as it was before the edit.
     * @param {Patch} patch
     */
    apply(patch: Patch): this;
    /**
     * Unmakes a patch's changes, all or none. Throws CONFLICT if what it changes is not as the edit left it.
     * @param {Patch} patch
     */
    revert(patch: Patch): this;
    /**
     * Removes all that is in a box, and returns it as bytes for `putRegion`. A piece is in the cell of its centre. What was
     * joined to it is held as by ground until it returns, so nothing falls. It cannot be called inside `edit`.
     * @param {VectorLike} min The least cell.
     * @param {VectorLike} max The greatest, which is included.
     */
    takeRegion(min: VectorLike, max: VectorLike): Uint8Array<ArrayBufferLike>;
    /**
     * Puts in a region that was taken from this engine or another, where it was, with the edges that it had across its
     * faces. Regions may return in any order. Throws CONFLICT, and changes nothing, if one of its cells is taken.
     * @param {import('../runtime/files.js').FileBytes} bytes
     * @param {MeshOptions} [options] `meshes`: those of the engine that it came from. Only
     *   bytes that were copied or stored need them, and only in an engine that does not have the same `meshes`.
     */
    putRegion(bytes: import('../runtime/files.js').FileBytes, options?: MeshOptions): this;
    /**
     * Removes a node, which is not listed, and lets fall what then must, up to `maxCascadeSteps`.
     * @param {AtCell<[listener?: CascadeListener]>} args
     */
    breakBlock(...args: AtCell<[listener?: CascadeListener]>): events.CascadeResult;
    /**
     * Runs a cascade in every structure, or continues one that was `truncated`. Floating blocks fall first. Then, round
     * by round, the overloaded blocks farthest from the ground fall, with whatever they held.
     *
     * It stops with `truncated` set after `maxCascadeSteps` blocks. That cap never stops the first fall of floating
     * blocks, and a different cap can leave a different ruin. With `debrisImpactScale` above 0, a falling block damages
     * the first block within 128 cells below it.
     *
     * Each round needs a solve, so in a structure that is overloaded throughout, the time grows with the square of its
     * size. To bound that, each round counts its overloaded blocks and their greatest distance from the ground. When the
     * counts reach 40 million, any cascade stops as `truncated`, even that of a blast or a preview. The elastic model
     * stops after `workPerEvent`, even in the middle of a solve. In a siege, both stop after `workPerTick`.
     *
     * The listener is called after the cascade is over, so it may read, edit or start another. If it throws, its
     * remaining calls are dropped, the error reaches the caller, and the cascade stands. The stress map is built only if
     * it has `onStressUpdated`.
     * @param {CascadeListener} [listener]
     */
    settle(listener?: CascadeListener): events.CascadeResult;
    /**
     * Destroys and damages the blocks around a cell, and then runs a cascade with no debris damage and no
     * `maxCascadeSteps`.
     *
     * The radius is `power` × `blastRadiusPerPower` cells, unless it is given. A block within it takes an intensity of `power` × falloff ×
     * shielding / (`blastResistance` × heat). From `destructionThreshold` up it is destroyed, and below that it is
     * damaged. Each metre of nodes in the way stops `occlusionAttenuation` of the blast. A block whose damage reaches 1 falls as
     * 'shattered'.
     * @param {import('./events.js').Blast} blast
     * @param {import('./events.js').BlastListener} [listener]
     */
    detonate(blast: import('./events.js').Blast, listener?: import('./events.js').BlastListener): events.BlastResult;
    /**
     * Spends energy on the blocks along a path, and then runs a cascade of up to `maxCascadeSteps`.
     *
     * Each block absorbs up to `blastResistance` × `impactPenetrationCost`, and is damaged in proportion. At damage 1 it
     * is penetrated. Ground stops the path.
     * @param {import('./events.js').Impact} impact
     * @param {CascadeListener} [listener]
     */
    impact(impact: import('./events.js').Impact, listener?: CascadeListener): events.ImpactResult;
    /**
     * The cascade that breaking these nodes together would start, past `maxCascadeSteps` too. Changes nothing. In a
     * siege it includes the parts that would topple.
     * @param {{ remove: readonly VectorLike[] }} options
     */
    preview(options: {
        remove: readonly VectorLike[];
    }): {
        collapsed: events.LostBlock[];
    } & events.Caveats;
    /**
     * Brings every stress up to date now, and not at the next read.
     *
     * In the flow model it solves only the blocks whose distance from the ground changed, and those under them. It solves
     * their whole structure after more than a sixteenth of all blocks are added, and after every change if there are moments and either
     * `beamMomentReduction` is below 1 or `bendingDepthEnabled` is set. Both ways give the same bits.
     */
    solve(): this;
    /**
     * A block's load over its capacity: 1 at capacity, and Infinity with none left, or if the elastic model's solve has not
     * converged. Undefined where there is no block.
     *
     * In the elastic model, each solve starts from the last, so the value can vary within `solveTolerance` with what was
     * read before. What falls never does: cascades and ticks keep their own solution, which adds up to 100 bytes a block
     * to a save before compression.
     *
     * A read cannot pause. So past about 100,000 blocks, or 20,000 in one thin line, it is allowed proportionally fewer
     * iterations than `maxSolveIterations`, and ends within seconds.
     * @param {AtCell} args
     */
    stressAt(...args: AtCell): number | undefined;
    /**
     * The forces at each of a block's joints, by ascending y, then x, then z of their far ends. It needs the elastic model.
     * @param {AtCell} args
     */
    jointsAt(...args: AtCell): import("./joints.js").BlockJoint[];
    /**
     * The blocks that are new, or whose stress has changed, since the last call. Removed blocks are not listed. In a
     * loaded or cloned engine, every block is new.
     */
    solveChanges(): import("./lists.js").StressMap;
    /**
     * Grades the whole world by its peak stress: S below 0.4, A below 0.6, B below 0.75, C below 0.9, and otherwise F.
     * Floating and exempt blocks count too.
     * @returns {import('./judging.js').Assessment}
     */
    assess(): import('./judging.js').Assessment;
    /**
     * The blocks with no path to ground, by ascending y, then x, then z.
     * @returns {import('./lists.js').ListedBlock[]}
     */
    unsupported(): import('./lists.js').ListedBlock[];
    /**
     * Whether all that is connected to a node, through ground nodes too, has its centre of mass outside its footprint.
     * @param {AtCell} args
     * @returns {import('./judging.js').Tipping}
     */
    wouldTip(...args: AtCell): import('./judging.js').Tipping;
    /** Every structure that stands on ground and would tip: its lowest block, and what `wouldTip` says of that. */
    tipping(): {
        tips: boolean;
        pivotEdgeMidpoint: import("../runtime/checks.js").Vector | null;
        dirX: number;
        dirZ: number;
        x: number;
        y: number;
        z: number;
    }[];
    /**
     * Of all that is connected to a node. Undefined for an empty cell, or where there is no mass.
     * @param {AtCell} args
     * @returns {Vector | undefined}
     */
    centerOfMass(...args: AtCell): Vector | undefined;
    /**
     * The corners, at y = 0, of the convex hull of the connected blocks that neighbour ground, turning from +x to +z.
     * @param {AtCell} args
     * @returns {Vector[]}
     */
    supportPolygon(...args: AtCell): Vector[];
    /**
     * How many other blocks would have no path to ground without this node, those with none already included.
     *
     * It ignores overload.
     * @param {AtCell} args
     */
    predictCollapse(...args: AtCell): number;
    /**
     * The blocks for which `predictCollapse` is greatest and above 0, greatest first.
     * @param {number} [most] 10 by default.
     * @returns {import('./judging.js').WeakPoint[]}
     */
    weakPoints(most?: number): import('./judging.js').WeakPoint[];
    /** The number of nodes, ground nodes and pieces included. */
    get size(): number;
    /**
     * The least box that holds every node, both corners included. Undefined if there is none.
     * @returns {{ min: Vector, max: Vector } | undefined}
     */
    bounds(): {
        min: Vector;
        max: Vector;
    } | undefined;
    /**
     * The nodes in a box, both corners included: ground nodes too, but no pieces. It solves only if asked for stress.
     * @param {AtCell<[max: VectorLike, options?: { stress?: boolean }]>} args The least corner comes first.
     */
    blocksIn(...args: AtCell<[max: VectorLike, options?: {
        stress?: boolean;
    }]>): import("./lists.js").BlockList;
    /** Every node but the pieces, as it is when the iteration starts. */
    [Symbol.iterator](): Generator<import("./lists.js").ListedBlock, void, undefined>;
    /** A number that grows whenever a node is added, removed or replaced, or its damage changes. It starts at 0. */
    get revision(): number;
    /**
     * The cubes of `size` cells in which that has happened after a revision. Any number of views can follow one engine.
     *
     * A region that has been emptied keeps a few hundred bytes, so that it can be reported. A clone leaves those out, and
     * `takeRegion` forgets the oldest. If some of those are missing, `partial` is set: look again at all that you show.
     * @param {number} [since] The `revision` of the last result; 0, the default, for all time.
     * @returns {{ revision: number, size: number, count: number, xyz: Int32Array, partial?: true }} `xyz` times `size` is each cube's
     *   least cell.
     */
    changedRegions(since?: number): {
        revision: number;
        size: number;
        count: number;
        xyz: Int32Array;
        partial?: true;
    };
    /**
     * How cracked a node should look: the highest of hairline, cracked and crumbling whose threshold its damage or stress
     * reaches. Undefined for an empty cell.
     * @param {AtCell} args
     * @returns {import('./judging.js').Crack | undefined}
     */
    crackAt(...args: AtCell): import('./judging.js').Crack | undefined;
    /**
     * The damage from burning: ticks × `fireDamagePerTick` / `fireResistance`. With `radiant`, for a block near a flame,
     * that is multiplied by `fireRadiantFactor`. It changes nothing.
     * @param {BlockMaterial} material
     * @param {number} ticks
     * @param {{ radiant?: boolean }} [options]
     */
    fireDamage(material: BlockMaterial, ticks: number, options?: {
        radiant?: boolean;
    }): number;
    /**
     * The chance that a fallen block survives as rubble: `rubbleBaseChance` × B / (B + height ×
     * `rubbleFallDamageFactor`), where B is its `blastResistance`, and at least `rubbleMinChance`. It is 0 unless
     * `rubbleEnabled` is set.
     * @param {BlockMaterial} material
     * @param {number} height In cells above the host's ground.
     */
    rubbleChance(material: BlockMaterial, height: number): number;
    /**
     * The fraction of its strength that a material keeps at a temperature, for `setHeat`. It falls from 1 to 0 over 400
     * to 1,200 °C for steel, 100 to 1,100 °C for masonry, and 100 to 300 °C for wood.
     * @param {BlockMaterial} material
     * @param {number} celsius
     */
    heatFactor(material: BlockMaterial, celsius: number): number;
    /**
     * The damage from cooling suddenly. It starts at `thermalShockOnsetC`, and grows over `thermalShockSpanC` to 1 for
     * masonry, 0.25 for wood and 0.15 for steel. It changes nothing.
     * @param {BlockMaterial} material
     * @param {number} cooling In °C.
     */
    thermalShock(material: BlockMaterial, cooling: number): number;
    /** A fingerprint of the configuration, the nodes and the edges. An edit that is undone restores it. */
    hash(): string;
    /**
     * An independent copy with the same hash, which accepts the same patches. To its `solveChanges` and `changedRegions`,
     * every block is new.
     * @returns {StructureEngine}
     */
    clone(): StructureEngine;
    /**
     * Its configuration, nodes and edges, for `StructureEngine.load`. It cannot be called inside `edit`.
     */
    save(): Uint8Array<ArrayBuffer>;
    /**
     * Its state, kept in memory for `restore`. In the flow model, snapshots share the blocks that they have in common, so
     * all but the first cost what has changed, and so does going back. It cannot be called inside `edit`.
     */
    snapshot(): import("../runtime/snapshots.js").Snapshot;
    /**
     * Goes back in place to a save, or to one of its snapshots. Its views redraw the regions that differ. If this throws,
     * nothing has changed. It cannot be called inside `edit`, or while a `Recorder` is attached.
     * @param {import('../runtime/files.js').FileBytes | import('../runtime/snapshots.js').Snapshot} target
     * @param {MeshOptions} [options] `meshes`: as for `load`. By default they are those
     *   that it had then or, for a save from elsewhere, those that it has.
     */
    restore(target: import('../runtime/files.js').FileBytes | import('../runtime/snapshots.js').Snapshot, options?: MeshOptions): this;
    /**
     * A new engine, as the one that was saved.
     * @param {import('../runtime/files.js').FileBytes} bytes
     * @param {MeshOptions} [options] `meshes`: as the engine that was saved had them.
     * @returns {StructureEngine}
     */
    static load(bytes: import('../runtime/files.js').FileBytes, options?: MeshOptions): StructureEngine;
    /** Frees the engine's memory now, and not when it is collected. */
    dispose(): void;
    [Symbol.dispose](): void;
}
/**
 * For other engines of this package: an mg_structure that one of them owns, as a StructureEngine.
 * @param {Native} native
 */
export declare const wrapStructure: (native: Native) => StructureEngine;
/**
 * For other engines of this package: the mg_structure behind what should be a StructureEngine.
 * @param {string} name The argument's, for the error if it is not one.
 * @param {unknown} engine
 */
export declare function structureNative(name: string, engine: unknown): Native;
