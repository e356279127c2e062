/** @import { Vector } from '../runtime/checks.js' */
/** @import { ViewOptions } from './options.js' */
/** @import { Region } from './region.js' */
import { BufferAttribute, BufferGeometry, Mesh, Object3D } from 'three';
import { StructureEngine } from '../index.js';
import { checkBoolean, invalid } from '../runtime/checks.js';
import { createBlockMaterial, disposeMaterial } from './block-material.js';
import { checkViewOptions } from './options.js';
import { IN_RIM, looksTheSame, neighborsAffected, readRegion } from './region.js';
import { meshRegion } from './region-mesh.js';

/** @param {Vector} corner */
const keyOf = ({ x, y, z }) => `${x},${y},${z}`;

/**
 * Draws a structure's blocks as unit cubes, each centred on its coordinate. There is a mesh for each region of 16³
 * cells, without the faces that other blocks hide.
 */
export class StructureView extends Object3D {
  #engine;
  #coloring;
  #material = createBlockMaterial({ vertexColors: true });
  /** @type {Map<string, { region: Region, mesh: Mesh }>} */
  #drawn = new Map();
  /** The engine's revision that is drawn. */
  #revision = 0;
  /** What else the picture was drawn from, which bears on every region. */
  #setting = '';

  /**
   * @param {StructureEngine} engine
   * @param {ViewOptions} [options]
   */
  constructor(engine, options) {
    super();
    if (!(engine instanceof StructureEngine)) throw invalid('engine', engine, 'a StructureEngine');
    this.#engine = engine;
    this.#coloring = { ...checkViewOptions('StructureView', options), showStress: false };
    this.update();
  }

  /** Whether blocks take the colour of their stress, from the next `update` on. */
  get showStress() {
    return this.#coloring.showStress;
  }

  set showStress(show) {
    this.#coloring.showStress = checkBoolean('showStress', show);
  }

  /** Catches up with the engine, rebuilding only the meshes that would look different. Call it before each frame. */
  update() {
    // Any change at all can move stress anywhere, and some, such as reinforcement, make no new revision.
    const setting = this.showStress ? this.#engine.hash() : `ground at ${this.#engine.groundY}`;
    if (this.#engine.revision === this.#revision && setting === this.#setting) return;
    const { revision, size, count, xyz } = this.#engine.changedRegions(this.#revision);
    /** @type {Map<string, Vector>} */
    const stale = new Map();
    for (let i = 0; i < 3 * count; i += 3) {
      const corner = { x: size * xyz[i], y: size * xyz[i + 1], z: size * xyz[i + 2] };
      stale.set(keyOf(corner), corner);
    }
    if (setting !== this.#setting) {
      for (const [key, { region }] of this.#drawn) stale.set(key, region.corner);
    }
    // The loop goes on to the keys that are added during it.
    for (const [key, corner] of stale) {
      for (const neighbor of this.#refresh(key, corner)) {
        if (this.#drawn.has(keyOf(neighbor))) stale.set(keyOf(neighbor), neighbor);
      }
    }
    this.#revision = revision;
    this.#setting = setting;
  }

  /**
   * Frees the view's GPU memory, and takes it out of its scene. The engine is left as it is.
   * @override
   */
  dispose() {
    for (const key of this.#drawn.keys()) this.#erase(key);
    disposeMaterial(this.#material);
    this.removeFromParent();
    super.dispose?.();
  }

  /**
   * @param {string} key
   * @param {Vector} corner
   * @returns {Vector[]} The corners of other regions that this one's change may show in.
   */
  #refresh(key, corner) {
    const before = this.#drawn.get(key)?.region;
    const region = readRegion(this.#engine, corner, this.#coloring);
    if (before && looksTheSame(before, region)) return [];
    this.#erase(key);
    if (region.looks.some((look) => look !== IN_RIM)) this.#draw(key, region);
    return neighborsAffected(before, region);
  }

  /**
   * @param {string} key
   * @param {Region} region
   */
  #draw(key, region) {
    const { positions, normals, colors, uvs, indices } = meshRegion(region);
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('normal', new BufferAttribute(normals, 3))
      .setAttribute('color', new BufferAttribute(colors, 3))
      .setAttribute('uv', new BufferAttribute(uvs, 2))
      .setIndex(new BufferAttribute(indices, 1));
    const mesh = new Mesh(geometry, this.#material);
    mesh.position.copy(region.corner);
    mesh.visible = indices.length > 0;
    mesh.castShadow = true;
    mesh.receiveShadow = true;
    this.add(mesh);
    this.#drawn.set(key, { region, mesh });
  }

  /** @param {string} key */
  #erase(key) {
    this.#drawn.get(key)?.mesh.removeFromParent().geometry.dispose();
    this.#drawn.delete(key);
  }
}
