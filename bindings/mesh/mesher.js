/** @import { Vector } from '../runtime/checks.js' */
/** @import { StructureEngine } from '../structure/engine.js' */
/** @import { ViewOptions } from './options.js' */
/** @import { Region } from './region.js' */
/** @import { MeshData, Squares } from './region-mesh.js' */
import { checkBoolean } from '../runtime/checks.js';
import { F64, LIST } from '../runtime/layout.js';
import { structureNative } from '../structure/engine.js';
import { copyCells } from '../structure/lists.js';
import { checkViewOptions } from './options.js';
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
 * @property {RegionMesh[]} repainted Meshes that were given before, whose `colors` and `uvs` have changed in place.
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
  /** The engine's revision that is meshed. */
  #revision = 0;
  /** What else the meshes were made from, which bears on every region. */
  #setting = '';
  #strutsStamp = 0;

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

  /** Whether blocks take the colour of their stress, from the next `update` on. */
  get showStress() {
    return this.#coloring.showStress;
  }

  set showStress(show) {
    this.#coloring.showStress = checkBoolean('showStress', show);
  }

  /**
   * What looks different since the last call; at the first, everything. It costs microseconds while nothing changes.
   * @returns {MeshChanges}
   */
  update() {
    /** @type {MeshChanges} */
    const changes = { rebuilt: [], repainted: [], removed: [] };
    const { groundY, revision } = this.#engine;
    const setting = `${groundY} ${this.showStress}`;
    /** @type {Map<string, Vector>} */
    const stale = new Map();
    const mark = (/** @type {Vector} */ corner) => stale.set(keyOf(corner), corner);
    if (revision !== this.#revision) this.#editedRegions().forEach(mark);
    if (setting !== this.#setting) for (const { region } of this.#meshed.values()) mark(region.corner);
    if (this.showStress) this.#stress.shiftedRegions(revision).forEach(mark);
    // The loop goes on to the keys that are added during it.
    for (const [key, corner] of stale) {
      const before = this.#meshed.get(key)?.region;
      const region = readRegion(this.#engine, corner, groundY, this.#coloring);
      const isReshaped = this.#refresh(key, region, changes);
      // At the first update, every region is stale already.
      if (!isReshaped || this.#revision === 0) continue;
      for (const neighbor of neighborsAffected(before, region)) if (this.#meshed.has(keyOf(neighbor))) mark(neighbor);
    }
    this.#revision = revision;
    this.#setting = setting;
    const struts = this.#changedStruts();
    return struts ? { ...changes, struts } : changes;
  }

  #editedRegions() {
    const { count, xyz } = this.#engine.changedRegions(this.#revision);
    return Array.from({ length: count }, (_, i) => cornerOf({ x: xyz[3 * i], y: xyz[3 * i + 1], z: xyz[3 * i + 2] }));
  }

  /**
   * @param {string} key
   * @param {Region} region
   * @param {MeshChanges} changes
   * @returns {boolean} Whether blocks have come or gone.
   */
  #refresh(key, region, changes) {
    const before = this.#meshed.get(key);
    if (before && hasSameShape(before.region, region)) {
      if (repaint(before.mesh, before.squares, before.region.looks, region.looks)) changes.repainted.push(before.mesh);
      before.region = region;
      return false;
    }
    if (region.looks.some((look) => look !== IN_RIM)) {
      const { data, squares } = meshRegion(region);
      const mesh = { key, corner: { ...region.corner }, ...data };
      this.#meshed.set(key, { region, mesh, squares });
      changes.rebuilt.push(mesh);
    } else if (this.#meshed.delete(key)) changes.removed.push(key);
    return true;
  }

  #changedStruts() {
    const stamp = F64.read(this.#native.query('mg_structure_struts_stamp'));
    if (stamp === this.#strutsStamp) return undefined;
    const { items, count } = LIST.read(this.#native.query('mg_structure_struts'));
    this.#strutsStamp = stamp;
    return copyCells(items, 2 * count);
  }
}
