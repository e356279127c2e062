/** @import { MeshOptions } from './piece-meshes.js' */
import { checkBoolean, checkNumber, checkOptions, invalid } from '../runtime/checks.js';
import { F64, I32 } from '../runtime/layout.js';
import { Native } from '../runtime/native.js';
import { Timeline } from '../runtime/snapshots.js';
import { ASSESSMENT, CRACK, MAX_QUANTITY, NODE_LIST, NODE_REPORT } from './abi.js';
import { callAt, leadingCell, namesPiece, packCell, queryAt, TAG } from './cells.js';
import { configure, encodeConfig, readConfig } from './config.js';
import * as contents from './contents.js';
import * as events from './events.js';
import { StructureGraph } from './graph.js';
import { setGround } from './ground.js';
import { jointsAt } from './joints.js';
import * as judging from './judging.js';
import { copyStressMap, eachBlock } from './lists.js';
import { encodeMaterial } from './material.js';
import { applyPatch, recordEdit } from './patch.js';
import { meshesOf, setMeshes } from './piece-meshes.js';
import * as pieces from './pieces.js';
import * as placing from './placing.js';
import { putRegion, takeRegion } from './regions.js';

/** @typedef {import('../runtime/checks.js').Vector} Vector */
/** @typedef {import('../runtime/checks.js').VectorLike} VectorLike */
/** @typedef {import('./config.js').StructureOptions} StructureOptions */
/** @typedef {import('./events.js').CascadeListener} CascadeListener */
/** @typedef {import('./material.js').BlockMaterial} BlockMaterial */
/** @typedef {import('./patch.js').Patch} Patch */
/**
 * @template {unknown[]} [Rest=[]]
 * @typedef {import('./cells.js').AtCell<Rest>} AtCell
 */

/** @type {(engine: StructureEngine) => Native} */
let nativeIn;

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
export class StructureEngine {
  #native;
  #timeline;

  static {
    nativeIn = (engine) => engine.#native;
  }

  /** @param {StructureOptions} [options] */
  constructor(options) {
    this.#native =
      options instanceof Native ? options : Native.create('mg_structure', encodeConfig('StructureEngine', options));
    this.#timeline = new Timeline(this.#native, () => meshesOf(this.#native));
    /**
     * Nodes and explicit edges.
     * @readonly
     */
    this.graph = new StructureGraph(this.#native);
  }

  // ---- Configuration

  /**
   * Every knob, as it is now. `configure` changes them.
   * @returns {Readonly<import('./config.js').StructureConfig>}
   */
  get config() {
    return Object.freeze(readConfig(this.#native));
  }

  /**
   * The height at and below which every cell is ground, if there is one. Those cells hold no nodes, cannot be edited,
   * and do not join one structure to another.
   */
  get groundY() {
    return this.config.groundY ?? undefined;
  }

  /**
   * Changes the options given, and leaves the others. It cannot be called inside `edit`.
   * @param {StructureOptions} options
   */
  configure(options) {
    configure(this.#native, options);
    return this;
  }

  /**
   * Gives it uneven ground, beside any at `groundY`, in place of what it had; or with null takes that away. It bears
   * the blocks and pieces that touch it or are sunk in it. Nothing falls, and no patch has this change.
   * @param {import('./ground.js').GroundHeights | null} ground
   */
  setGround(ground) {
    setGround(this.#native, ground);
    return this;
  }

  // ---- Building

  /**
   * Adds a ground node, joined to the grid around it, unless the cell is taken.
   * @param {AtCell<[tag?: number]>} args
   */
  addGround(...args) {
    placing.placeGround(this.#native, placing.ON_GRID, args);
    return this;
  }

  /**
   * `addGround` for many cells, all or none.
   * @param {ArrayLike<number>} xyz Three numbers for each cell.
   * @param {ArrayLike<number>} [tags]
   */
  addGrounds(xyz, tags) {
    placing.addGrounds(this.#native, xyz, tags);
    return this;
  }

  /**
   * Adds a block, joined to the grid around it, unless the cell is taken. A tag is a 32-bit number of the host's.
   * @param {AtCell<[material: BlockMaterial, tag?: number]>} args
   */
  addBlock(...args) {
    placing.placeBlock(this.#native, placing.ON_GRID, args);
    return this;
  }

  /**
   * `addBlock` for many cells, all or none.
   * @param {ArrayLike<number>} xyz Three numbers for each cell.
   * @param {BlockMaterial} material
   * @param {ArrayLike<number>} [tags]
   */
  addBlocks(xyz, material, tags) {
    placing.addBlocks(this.#native, xyz, material, tags);
    return this;
  }

  /**
   * Adds a block, or puts one as new in the place of the cell's node, whose edges it keeps.
   * @param {AtCell<[material: BlockMaterial, tag?: number]>} args
   */
  setBlock(...args) {
    placing.placeBlock(this.#native, placing.OVER, args);
    return this;
  }

  /**
   * `setBlock` for many cells, all or none.
   * @param {ArrayLike<number>} xyz Three numbers for each cell.
   * @param {ArrayLike<number>} materialIndices For each cell, an index into `materials`.
   * @param {readonly BlockMaterial[]} materials
   * @param {ArrayLike<number>} [tags]
   */
  setBlocks(xyz, materialIndices, materials, tags) {
    placing.setBlocks(this.#native, xyz, materialIndices, materials, tags);
    return this;
  }

  /**
   * Removes the cell's node, if it has one, ground too. Nothing falls.
   * @param {AtCell} args
   */
  removeBlock(...args) {
    placing.removeBlocks(this.#native, packCell(leadingCell(args)[0]));
    return this;
  }

  /**
   * `removeBlock` for many cells, all or none.
   * @param {ArrayLike<number>} xyz Three numbers for each cell.
   */
  removeBlocks(xyz) {
    placing.removeBlocks(this.#native, xyz);
    return this;
  }

  // ---- Pieces

  /**
   * Adds a node with convex colliders of its own, and returns its name. It is bonded to the pieces, the blocks and the
   * ground that it overlaps or comes within `bondGap` of, by the area, centre and normal of each contact.
   * @param {import('./pieces.js').PieceOptions} piece In cells. The ground's surface is at `groundY` + 0.5.
   */
  addPiece(piece) {
    return pieces.addPieces(this.#native, [pieces.checkPiece('piece', piece)])[0];
  }

  /**
   * `addPiece` for many, all or none.
   * @param {readonly import('./pieces.js').PieceOptions[]} list
   */
  addPieces(list) {
    return pieces.addPieces(this.#native, pieces.checkPieces(list));
  }

  /**
   * Undefined unless that names a piece which is there.
   * @param {AtCell} args
   */
  getPiece(...args) {
    const [name] = leadingCell(args);
    return namesPiece(name) && this.graph.hasNode(name) ? pieces.readPiece(this.#native, name.x) : undefined;
  }

  /** Every piece, in the order in which they were first added. */
  getPieces() {
    return pieces.listSerials(this.#native).map((serial) => pieces.readPiece(this.#native, serial));
  }

  /** The meshes of its pieces. A save has only their places in this list, so give it to `load` to draw them again. */
  get meshes() {
    return [...meshesOf(this.#native)];
  }

  // ---- A block's condition. Each of these throws NOT_FOUND for an empty cell, and leaves ground as it is.

  /**
   * Sets the factor on a block's capacity. It replaces the last, and is never less than 1.
   * @param {AtCell<[factor: number]>} args
   */
  reinforce(...args) {
    const [cell, factor] = leadingCell(args);
    return this.#alter('mg_structure_reinforce', cell, checkNumber('factor', factor, { max: MAX_QUANTITY }));
  }

  /**
   * Adds to a block's damage, up to 1.
   * @param {AtCell<[amount: number]>} args
   */
  addDamage(...args) {
    const [cell, amount] = leadingCell(args);
    return this.#alter('mg_structure_add_damage', cell, checkNumber('amount', amount, { min: 0 }));
  }

  /**
   * Takes all of a block's damage away, and mends its cracked joints.
   * @param {AtCell} args
   */
  repair(...args) {
    return this.#alter('mg_structure_repair', leadingCell(args)[0]);
  }

  /**
   * Sets the share of its strength that heat leaves a block, as from `heatFactor`; it is kept between 1e-6 and 1.
   * @param {AtCell<[factor: number]>} args
   */
  setHeat(...args) {
    const [cell, factor] = leadingCell(args);
    return this.#alter('mg_structure_set_heat', cell, checkNumber('factor', factor));
  }

  /**
   * Changes a node's tag. Unlike `setBlock`, this keeps its damage, reinforcement, heat and fire.
   * @param {AtCell<[tag: number]>} args
   */
  setTag(...args) {
    const [cell, tag] = leadingCell(args);
    return this.#alter('mg_structure_set_tag', cell, checkNumber('tag', tag, TAG));
  }

  // ---- Undo and redo

  /**
   * Runs a function, and returns a patch of all that it changed, including what its breaks, impacts and blasts brought
   * down. If the function throws, all of that is undone. Edits can nest. A patch is plain data, and survives JSON.
   * @param {(engine: this) => unknown} makeChanges Not async.
   * @returns {Patch}
   */
  edit(makeChanges) {
    return recordEdit(this.#native, this, makeChanges);
  }

  /**
   * Makes a patch's changes, all or none. Throws CONFLICT if what it changes is not as it was before the edit.
   * @param {Patch} patch
   */
  apply(patch) {
    applyPatch(this.#native, patch, false);
    return this;
  }

  /**
   * Unmakes a patch's changes, all or none. Throws CONFLICT if what it changes is not as the edit left it.
   * @param {Patch} patch
   */
  revert(patch) {
    applyPatch(this.#native, patch, true);
    return this;
  }

  // ---- Streaming

  /**
   * Removes all that is in a box, and returns it as bytes for `putRegion`. A piece is in the cell of its centre. What was
   * joined to it is held as by ground until it returns, so nothing falls. It cannot be called inside `edit`.
   * @param {VectorLike} min The least cell.
   * @param {VectorLike} max The greatest, which is included.
   */
  takeRegion(min, max) {
    return takeRegion(this.#native, this.#native, 'mg_structure_take_region', min, max);
  }

  /**
   * Puts in a region that was taken from this engine or another, where it was, with the edges that it had across its
   * faces. Regions may return in any order. Throws CONFLICT, and changes nothing, if one of its cells is taken.
   * @param {import('../runtime/files.js').FileBytes} bytes
   * @param {MeshOptions} [options] `meshes`: those of the engine that it came from. Only
   *   bytes that were copied or stored need them, and only in an engine that does not have the same `meshes`.
   */
  putRegion(bytes, options) {
    putRegion(this.#native, this.#native, 'mg_structure_put_region', bytes, options);
    return this;
  }

  // ---- Events. Each fells blocks only in the structures that it touches.

  /**
   * Removes a node, which is not listed, and lets fall what then must, up to `maxCascadeSteps`.
   * @param {AtCell<[listener?: CascadeListener]>} args
   */
  breakBlock(...args) {
    const [cell, listener] = leadingCell(args);
    return events.breakBlock(this.#native, cell, listener);
  }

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
  settle(listener) {
    return events.settle(this.#native, listener);
  }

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
  detonate(blast, listener) {
    return events.detonate(this.#native, blast, listener);
  }

  /**
   * Spends energy on the blocks along a path, and then runs a cascade of up to `maxCascadeSteps`.
   *
   * Each block absorbs up to `blastResistance` × `impactPenetrationCost`, and is damaged in proportion. At damage 1 it
   * is penetrated. Ground stops the path.
   * @param {import('./events.js').Impact} impact
   * @param {CascadeListener} [listener]
   */
  impact(impact, listener) {
    return events.impact(this.#native, impact, listener);
  }

  /**
   * The cascade that breaking these nodes together would start, past `maxCascadeSteps` too. Changes nothing. In a
   * siege it includes the parts that would topple.
   * @param {{ remove: readonly VectorLike[] }} options
   */
  preview(options) {
    return events.preview(this.#native, options);
  }

  // ---- Stress

  /**
   * Brings every stress up to date now, and not at the next read.
   *
   * In the flow model it solves only the blocks whose distance from the ground changed, and those under them. It solves
   * their whole structure after more than a sixteenth of all blocks are added, and after every change if there are moments and either
   * `beamMomentReduction` is below 1 or `bendingDepthEnabled` is set. Both ways give the same bits.
   */
  solve() {
    this.#native.query('mg_structure_solve');
    return this;
  }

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
  stressAt(...args) {
    const { state, stress } = NODE_REPORT.read(queryAt(this.#native, 'mg_structure_get_node', args));
    return state.kind === 'block' ? stress : undefined;
  }

  /**
   * The forces at each of a block's joints, by ascending y, then x, then z of their far ends. It needs the elastic model.
   * @param {AtCell} args
   */
  jointsAt(...args) {
    return jointsAt(this.#native, leadingCell(args)[0]);
  }

  /**
   * The blocks that are new, or whose stress has changed, since the last call. Removed blocks are not listed. In a
   * loaded or cloned engine, every block is new.
   */
  solveChanges() {
    return copyStressMap(NODE_LIST.read(this.#native.query('mg_structure_solve_changes')));
  }

  /**
   * Grades the whole world by its peak stress: S below 0.4, A below 0.6, B below 0.75, C below 0.9, and otherwise F.
   * Floating and exempt blocks count too.
   * @returns {import('./judging.js').Assessment}
   */
  assess() {
    return ASSESSMENT.read(this.#native.query('mg_structure_assess'));
  }

  // ---- Judging a design. None of these changes anything.

  /**
   * The blocks with no path to ground, by ascending y, then x, then z.
   * @returns {import('./lists.js').ListedBlock[]}
   */
  unsupported() {
    return judging.listBlocks(this.#native, 'mg_structure_unsupported');
  }

  /**
   * Whether all that is connected to a node, through ground nodes too, has its centre of mass outside its footprint.
   * @param {AtCell} args
   * @returns {import('./judging.js').Tipping}
   */
  wouldTip(...args) {
    return judging.wouldTip(this.#native, args);
  }

  /** Every structure that stands on ground and would tip: its lowest block, and what `wouldTip` says of that. */
  tipping() {
    const blocks = judging.listBlocks(this.#native, 'mg_structure_tipping');
    return blocks.map(({ x, y, z }) => ({ x, y, z, ...this.wouldTip(x, y, z) }));
  }

  /**
   * Of all that is connected to a node. Undefined for an empty cell, or where there is no mass.
   * @param {AtCell} args
   * @returns {Vector | undefined}
   */
  centerOfMass(...args) {
    return judging.centerOfMass(this.#native, args);
  }

  /**
   * The corners, at y = 0, of the convex hull of the connected blocks that neighbour ground, turning from +x to +z.
   * @param {AtCell} args
   * @returns {Vector[]}
   */
  supportPolygon(...args) {
    return judging.supportPolygon(this.#native, args);
  }

  /**
   * How many other blocks would have no path to ground without this node, those with none already included.
   *
   * It ignores overload.
   * @param {AtCell} args
   */
  predictCollapse(...args) {
    return I32.read(queryAt(this.#native, 'mg_structure_predict_collapse', args));
  }

  /**
   * The blocks for which `predictCollapse` is greatest and above 0, greatest first.
   * @param {number} [most] 10 by default.
   * @returns {import('./judging.js').WeakPoint[]}
   */
  weakPoints(most = 10) {
    return judging.weakPoints(this.#native, most);
  }

  // ---- Contents

  /** The number of nodes, ground nodes and pieces included. */
  get size() {
    return I32.read(this.#native.query('mg_structure_size'));
  }

  /**
   * The least box that holds every node, both corners included. Undefined if there is none.
   * @returns {{ min: Vector, max: Vector } | undefined}
   */
  bounds() {
    return contents.bounds(this.#native);
  }

  /**
   * The nodes in a box, both corners included: ground nodes too, but no pieces. It solves only if asked for stress.
   * @param {AtCell<[max: VectorLike, options?: { stress?: boolean }]>} args The least corner comes first.
   */
  blocksIn(...args) {
    return contents.blocksIn(this.#native, args);
  }

  /** Every node but the pieces, as it is when the iteration starts. */
  [Symbol.iterator]() {
    return eachBlock(contents.blocksIn(this.#native, contents.EVERYWHERE));
  }

  /** A number that grows whenever a node is added, removed or replaced, or its damage changes. It starts at 0. */
  get revision() {
    return contents.revision(this.#native);
  }

  /**
   * The cubes of `size` cells in which that has happened after a revision. Any number of views can follow one engine.
   *
   * A region that has been emptied keeps a few hundred bytes, so that it can be reported. A clone leaves those out, and
   * `takeRegion` forgets the oldest. If some of those are missing, `partial` is set: look again at all that you show.
   * @param {number} [since] The `revision` of the last result; 0, the default, for all time.
   * @returns {{ revision: number, size: number, count: number, xyz: Int32Array, partial?: true }} `xyz` times `size` is each cube's
   *   least cell.
   */
  changedRegions(since = 0) {
    return contents.changedRegions(this.#native, since);
  }

  // ---- Numbers for hosts, from the configuration

  /**
   * How cracked a node should look: the highest of hairline, cracked and crumbling whose threshold its damage or stress
   * reaches. Undefined for an empty cell.
   * @param {AtCell} args
   * @returns {import('./judging.js').Crack | undefined}
   */
  crackAt(...args) {
    return this.graph.hasNode(...args) ? CRACK.read(queryAt(this.#native, 'mg_structure_crack_at', args)) : undefined;
  }

  /**
   * The damage from burning: ticks × `fireDamagePerTick` / `fireResistance`. With `radiant`, for a block near a flame,
   * that is multiplied by `fireRadiantFactor`. It changes nothing.
   * @param {BlockMaterial} material
   * @param {number} ticks
   * @param {{ radiant?: boolean }} [options]
   */
  fireDamage(material, ticks, options) {
    const { radiant = false } = checkOptions('fireDamage', options, ['radiant']);
    checkNumber('ticks', ticks, { min: 0, max: MAX_QUANTITY });
    return this.#figure('mg_structure_fire_damage', material, ticks, Number(checkBoolean('radiant', radiant)));
  }

  /**
   * The chance that a fallen block survives as rubble: `rubbleBaseChance` × B / (B + height ×
   * `rubbleFallDamageFactor`), where B is its `blastResistance`, and at least `rubbleMinChance`. It is 0 unless
   * `rubbleEnabled` is set.
   * @param {BlockMaterial} material
   * @param {number} height In cells above the host's ground.
   */
  rubbleChance(material, height) {
    return this.#figure('mg_structure_rubble_chance', material, checkNumber('height', height));
  }

  /**
   * The fraction of its strength that a material keeps at a temperature, for `setHeat`. It falls from 1 to 0 over 400
   * to 1,200 °C for steel, 100 to 1,100 °C for masonry, and 100 to 300 °C for wood.
   * @param {BlockMaterial} material
   * @param {number} celsius
   */
  heatFactor(material, celsius) {
    return this.#figure('mg_structure_heat_factor', material, checkNumber('celsius', celsius));
  }

  /**
   * The damage from cooling suddenly. It starts at `thermalShockOnsetC`, and grows over `thermalShockSpanC` to 1 for
   * masonry, 0.25 for wood and 0.15 for steel. It changes nothing.
   * @param {BlockMaterial} material
   * @param {number} cooling In °C.
   */
  thermalShock(material, cooling) {
    return this.#figure('mg_structure_thermal_shock', material, checkNumber('cooling', cooling));
  }

  // ---- Life

  /** A fingerprint of the configuration, the nodes and the edges. An edit that is undone restores it. */
  hash() {
    return this.#native.hash();
  }

  /**
   * An independent copy with the same hash, which accepts the same patches. To its `solveChanges` and `changedRegions`,
   * every block is new.
   * @returns {StructureEngine}
   */
  clone() {
    const copy = this.#native.clone();
    setMeshes(copy, meshesOf(this.#native));
    return wrapStructure(copy);
  }

  /**
   * Its configuration, nodes and edges, for `StructureEngine.load`. It cannot be called inside `edit`.
   */
  save() {
    return this.#timeline.save();
  }

  /**
   * Its state, kept in memory for `restore`. In the flow model, snapshots share the blocks that they have in common, so
   * all but the first cost what has changed, and so does going back. It cannot be called inside `edit`.
   */
  snapshot() {
    return this.#timeline.snapshot();
  }

  /**
   * Goes back in place to a save, or to one of its snapshots. Its views redraw the regions that differ. If this throws,
   * nothing has changed. It cannot be called inside `edit`, or while a `Recorder` is attached.
   * @param {import('../runtime/files.js').FileBytes | import('../runtime/snapshots.js').Snapshot} target
   * @param {MeshOptions} [options] `meshes`: as for `load`. By default they are those
   *   that it had then or, for a save from elsewhere, those that it has.
   */
  restore(target, options) {
    this.#timeline.restore(target, pieces.meshesToRestore(this.#native, options));
    return this;
  }

  /**
   * A new engine, as the one that was saved.
   * @param {import('../runtime/files.js').FileBytes} bytes
   * @param {MeshOptions} [options] `meshes`: as the engine that was saved had them.
   * @returns {StructureEngine}
   */
  static load(bytes, options) {
    const meshes = pieces.meshesToLoad(options);
    const native = Native.load('mg_structure', bytes);
    pieces.restoreMeshes(native, meshes);
    const engine = wrapStructure(native);
    engine.#timeline.note(bytes);
    return engine;
  }

  /** Frees the engine's memory now, and not when it is collected. */
  dispose() {
    this.#native.dispose();
  }

  [Symbol.dispose]() {
    this.dispose();
  }

  /**
   * @param {string} name
   * @param {Vector} cell
   * @param {...number} values
   */
  #alter(name, cell, ...values) {
    callAt(this.#native, 'command', name, cell, ...values);
    return this;
  }

  /**
   * @param {string} name
   * @param {BlockMaterial} material
   * @param {...number} values
   */
  #figure(name, material, ...values) {
    return F64.read(this.#native.query(name, encodeMaterial(material), ...values));
  }
}

/**
 * For other engines of this package: an mg_structure that one of them owns, as a StructureEngine.
 * @param {Native} native
 */
export const wrapStructure = (native) => new StructureEngine(/** @type {StructureOptions} */ (native));

/**
 * For other engines of this package: the mg_structure behind what should be a StructureEngine.
 * @param {string} name The argument's, for the error if it is not one.
 * @param {unknown} engine
 */
export function structureNative(name, engine) {
  if (engine instanceof StructureEngine) return nativeIn(engine);
  throw invalid(name, engine, 'a StructureEngine');
}
