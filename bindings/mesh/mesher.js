/** @import { Vector } from '../runtime/checks.js' */
/** @import { StructureEngine } from '../structure/engine.js' */
/** @import { ViewOptions } from './options.js' */
/** @import { Region } from './region.js' */
/** @import { MeshData, Squares } from './region-mesh.js' */
import { LIST } from '../runtime/abi.js';
import { checkNumber } from '../runtime/checks.js';
import { F64 } from '../runtime/layout.js';
import { REGION_SIZE } from '../structure/abi.js';
import { COORDINATE } from '../structure/cells.js';
import { structureNative } from '../structure/engine.js';
import { copyCells } from '../structure/lists.js';
import { checkShowStress, checkViewOptions } from './options.js';
import { cornerOf, hasSameShape, IN_RIM, keyOf, neighborsAffected, readRegion } from './region.js';
import { meshRegion, repaint } from './region-mesh.js';
import { StressWatch } from './stress-watch.js';

/**
 * The triangles of one region of 16³ cells. `key` names it for as long as it has blocks, and `corner`, its lowest
 * cell, is where to put it.
 * @typedef {MeshData & { key: string, corner: Vector }} RegionMesh
 */

/**
 * @typedef {object} MeshChanges
 * @property {RegionMesh[]} rebuilt New meshes. Each takes the place of any with the same key.
 * @property {RegionMesh[]} repainted Meshes that were given before, whose `colors`, `uvs` and `patterns` have changed in place.
 * @property {string[]} removed The keys of regions that are now empty.
 * @property {Int32Array} [struts] If they have changed, every edge between cells that share no face: six numbers each,
 *   the cells at its two ends.
 */

/**
 * Follows a structure, and meshes its blocks as unit cubes centred on their coordinates, without the faces that other
 * blocks hide. It never changes the engine, and holds nothing that needs disposing of.
 */
export class StructureMesher {
  #engine;
  #native;
  #coloring;
  #stress;
  /** @type {Map<string, { region: Region, mesh: RegionMesh, squares: Squares }>} */
  #meshed = new Map();
  /** @type {Map<string, Vector>} */
  #stale = new Map();
  /** The engine's revision that is meshed. */
  #revision = 0;
  /** What else the meshes were made from, which bears on every region. */
  #setting = '';
  #strutsStamp = 0;
  #maxY = Infinity;
  /** The `maxY` that is meshed. */
  #meshedMaxY = Infinity;

  /**
   * @param {StructureEngine} engine
   * @param {ViewOptions} [options]
   */
  constructor(engine, options) {
    this.#native = structureNative('engine', engine);
    this.#engine = engine;
    this.#stress = new StressWatch(this.#native);
    this.#coloring = checkViewOptions('StructureMesher', options);
  }

  /** Whether blocks take the colour of their stress, or with 'tension' of its kind too, from the next `update` on. */
  get showStress() {
    return this.#coloring.showStress;
  }

  set showStress(show) {
    this.#coloring.showStress = checkShowStress(show);
  }

  /** Blocks above this layer are left out, from the next `update` on, so that one can see inside; Infinity. */
  get maxY() {
    return this.#maxY;
  }

  set maxY(y) {
    this.#maxY = y === Infinity ? y : checkNumber('maxY', y, COORDINATE);
  }

  /**
   * What looks different since the last call; at the first, everything. It costs microseconds while nothing changes.
   * @returns {MeshChanges}
   */
  update() {
    const { groundY, revision } = this.#engine;
    const setting = `${groundY} ${this.showStress}`;
    if (revision !== this.#revision) for (const corner of this.#regionsEditedSince(this.#revision)) this.#mark(corner);
    if (setting !== this.#setting) for (const { region } of this.#meshed.values()) this.#mark(region.corner);
    if (this.#maxY !== this.#meshedMaxY) for (const corner of this.#recutRegions()) this.#mark(corner);
    if (this.showStress) for (const corner of this.#stress.shiftedRegions(revision)) this.#mark(corner);

    /** @type {MeshChanges} */
    const changes = { rebuilt: [], repainted: [], removed: [] };
    // All is read before any mesh changes, so that a `colorOf` that throws loses nothing.
    for (const region of this.#readStale(groundY)) this.#refresh(keyOf(region.corner), region, changes);
    this.#stale.clear();
    this.#revision = revision;
    this.#setting = setting;
    this.#meshedMaxY = this.#maxY;
    const struts = this.#changedStruts();
    return struts ? { ...changes, struts } : changes;
  }

  /** @param {Vector} corner */
  #mark(corner) {
    this.#stale.set(keyOf(corner), corner);
  }

  /**
   * Reads the stale regions, and those whose faces or shading they bear on.
   * @param {number | undefined} groundY
   */
  #readStale(groundY) {
    const regions = [];
    // The loop goes on to the keys that are added during it.
    for (const [key, corner] of this.#stale) {
      const region = readRegion(this.#engine, corner, { groundY, maxY: this.#maxY }, this.#coloring);
      const before = this.#meshed.get(key)?.region;
      regions.push(region);
      if (this.#meshed.size === 0 || (before && hasSameShape(before, region))) continue;
      for (const neighbor of neighborsAffected(before, region))
        if (this.#meshed.has(keyOf(neighbor))) this.#mark(neighbor);
    }
    return regions;
  }

  /** Those that reach, with their rims, between the old cut and the new. */
  #recutRegions() {
    const [low, high] = [Math.min(this.#maxY, this.#meshedMaxY), Math.max(this.#maxY, this.#meshedMaxY)];
    return this.#regionsEditedSince(0).filter(({ y }) => y + REGION_SIZE > low && y - 1 <= high);
  }

  /** @param {number} revision */
  #regionsEditedSince(revision) {
    const { count, xyz, partial } = this.#engine.changedRegions(revision);
    if (partial) for (const { region } of this.#meshed.values()) this.#mark(region.corner);
    return Array.from({ length: count }, (_, i) => cornerOf({ x: xyz[3 * i], y: xyz[3 * i + 1], z: xyz[3 * i + 2] }));
  }

  /**
   * @param {string} key
   * @param {Region} region
   * @param {MeshChanges} changes
   */
  #refresh(key, region, changes) {
    const before = this.#meshed.get(key);
    if (before && hasSameShape(before.region, region)) {
      if (repaint(before.mesh, before.squares, before.region.looks, region.looks)) changes.repainted.push(before.mesh);
      before.region = region;
    } else if (region.looks.some((look) => look !== IN_RIM)) {
      const { data, squares } = meshRegion(region);
      const mesh = { key, corner: { ...region.corner }, ...data };
      this.#meshed.set(key, { region, mesh, squares });
      changes.rebuilt.push(mesh);
    } else if (this.#meshed.delete(key)) changes.removed.push(key);
  }

  #changedStruts() {
    const stamp = F64.read(this.#native.query('mg_structure_struts_stamp'));
    if (stamp === this.#strutsStamp) return undefined;
    const { items, count } = LIST.read(this.#native.query('mg_structure_struts'));
    this.#strutsStamp = stamp;
    return copyCells(items, 2 * count);
  }
}
