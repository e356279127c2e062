/** @import { Material, Ray } from 'three' */
/** @import { RegionMesh } from '../mesh/mesher.js' */
/** @import { ViewOptions } from '../mesh/options.js' */
/** @import { Vector } from '../runtime/checks.js' */
/** @import { StructureEngine } from '../structure/engine.js' */
/** @import { Hit, Pointing } from './picking.js' */
import { BufferAttribute, BufferGeometry, Mesh, Object3D, Plane, Raycaster, Sphere, Triangle, Vector3 } from 'three';
import { StructureMesher } from '../mesh/mesher.js';
import { checkViewOptions } from '../mesh/options.js';
import { REGION_SIZE } from '../structure/abi.js';
import { createBlockMaterial, disposeMaterial } from './block-material.js';
import { pickIn } from './picking.js';
import { StandingPieces } from './standing-pieces.js';
import { Struts } from './struts.js';

/**
 * @typedef {object} PickedCells
 * @property {Vector} [cell] The block or ground node that was hit, or the name of the piece, unless it was the ground at `groundY`.
 * @property {Vector} adjacent The cell before the face that was hit: where a new block would go.
 */

/**
 * Draws a structure's blocks as unit cubes, each centred on its coordinate, and its long edges as struts. There is a
 * mesh for each region of 16³ cells, without the faces that other blocks hide.
 *
 * Corners are shaded by the blocks around them. A damaged block shows cracks, which spread at each third of its damage.
 * A change of colour or of cracks rewrites those vertices in place, and rebuilds no mesh.
 *
 * A piece is drawn as its mesh, or else as its colliders, and darkens with damage.
 */
export class StructureView extends Object3D {
  #engine;
  #mesher;
  #coloring;
  #pieces;
  #material;
  /** @type {Map<string, Mesh>} */
  #meshes = new Map();
  /** @type {Struts | undefined} */
  #struts;

  /**
   * @param {StructureEngine} engine
   * @param {ViewOptions} [options]
   */
  constructor(engine, options) {
    super();
    this.#engine = engine;
    this.#coloring = checkViewOptions('StructureView', options);
    const { hasPatterns } = this.#coloring;
    this.#mesher = new StructureMesher(engine, options);
    this.#material = createBlockMaterial({ vertexColors: true, hasPatterns });
    this.#pieces = new StandingPieces(this, engine, hasPatterns);
    this.update();
  }

  /** Whether blocks and pieces take the colour of their stress, from the next `update` on. */
  get showStress() {
    return this.#mesher.showStress;
  }

  set showStress(show) {
    this.#mesher.showStress = show;
  }

  /**
   * Blocks above this layer are neither drawn nor picked, from the next `update` on; Infinity.
   *
   * A piece goes by its centre, and struts are not cut.
   */
  get maxY() {
    return this.#mesher.maxY;
  }

  set maxY(y) {
    this.#mesher.maxY = y;
  }

  /** Catches up with the engine, rebuilding only the meshes that would look different. Call it before each frame. */
  update() {
    const { rebuilt, repainted, removed, struts } = this.#mesher.update();
    for (const key of removed) this.#erase(key);
    for (const region of rebuilt) {
      this.#erase(region.key);
      const mesh = createMesh(region, this.#material);
      this.#meshes.set(region.key, mesh);
      this.add(mesh);
    }
    for (const { key } of repainted) {
      const { color, uv, pattern } = this.#meshes.get(key)?.geometry.attributes ?? {};
      for (const attribute of [color, uv, pattern]) if (attribute) attribute.needsUpdate = true;
    }
    if (struts) {
      this.#struts ??= new Struts(this);
      this.#struts.draw(struts);
    }
    this.#pieces.update({ ...this.#coloring, showStress: this.showStress, maxY: this.maxY });
  }

  /**
   * The nearest face that a ray meets, of a block or a piece as last drawn, or of the ground. It passes through struts.
   * @param {Pointing} ray A THREE.Raycaster or a THREE.Ray.
   * @returns {(Hit & PickedCells) | undefined}
   */
  pick(ray) {
    return pickIn(this, ray, (inView) => this.#castAtNodes(inView) ?? this.#castAtGround(inView));
  }

  /**
   * Frees the view's GPU memory, and takes it out of its scene. The engine is left as it is.
   * @override
   */
  dispose() {
    for (const key of this.#meshes.keys()) this.#erase(key);
    this.#struts?.dispose();
    this.#pieces.dispose();
    disposeMaterial(this.#material);
    this.removeFromParent();
    super.dispose?.();
  }

  /** @param {Ray} ray */
  #castAtNodes(ray) {
    const raycaster = new Raycaster();
    raycaster.ray.copy(ray).applyMatrix4(this.matrixWorld);
    const piece = this.#pieces.cast(raycaster);
    raycaster.far = piece?.distance ?? Infinity;
    const block = this.#castAtBlocks(raycaster);
    if (block || !piece) return block;
    const { cell, normal } = piece;
    // A sheet may be met from behind.
    if (normal.dot(ray.direction) > 0) normal.negate();
    const point = this.worldToLocal(piece.point);
    return { point, normal, cell, adjacent: cellAt(point.clone().addScaledVector(normal, 0.5)) };
  }

  /** @param {Raycaster} raycaster In the scene's frame. */
  #castAtBlocks(raycaster) {
    const meshes = [...this.#meshes.values()];
    for (const mesh of meshes) mesh.updateMatrixWorld();
    const [hit] = raycaster.intersectObjects(meshes);
    if (!hit?.face) return undefined;
    const { geometry, position } = /** @type {Mesh} */ (hit.object);
    const { a, b, c, normal } = hit.face;
    // The point itself may be on the very edge of its face.
    const inFace = new Triangle()
      .setFromAttributeAndIndices(geometry.attributes.position, a, b, c)
      .getMidpoint(new Vector3())
      .add(position);
    const [cell, adjacent] = [-0.5, 0.5].map((step) => cellAt(inFace.clone().addScaledVector(normal, step)));
    return { point: this.worldToLocal(hit.point), normal, cell, adjacent };
  }

  /** @param {Ray} ray */
  #castAtGround(ray) {
    const { groundY } = this.#engine;
    if (groundY === undefined || ray.direction.y >= 0) return undefined;
    const normal = new Vector3(0, 1, 0);
    const point = ray.intersectPlane(new Plane(normal, -groundY - 0.5), new Vector3());
    return point ? { point, normal, adjacent: { ...cellAt(point), y: groundY + 1 } } : undefined;
  }

  /** @param {string} key */
  #erase(key) {
    this.#meshes.get(key)?.removeFromParent().geometry.dispose();
    this.#meshes.delete(key);
  }
}

/** @type {(point: Vector) => Vector} */
const cellAt = ({ x, y, z }) => ({ x: Math.floor(x + 0.5), y: Math.floor(y + 0.5), z: Math.floor(z + 0.5) });

/** @type {(region: RegionMesh, material: Material) => Mesh} */
function createMesh({ corner, positions, normals, colors, uvs, patterns, indices }, material) {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setAttribute('color', new BufferAttribute(colors, 3))
    .setAttribute('uv', new BufferAttribute(uvs, 2))
    .setAttribute('pattern', new BufferAttribute(patterns, 1))
    .setIndex(new BufferAttribute(indices, 1));
  // Saves three from going through every vertex.
  geometry.boundingSphere = new Sphere(
    new Vector3().setScalar((REGION_SIZE - 1) / 2),
    (Math.sqrt(3) * REGION_SIZE) / 2,
  );
  const mesh = new Mesh(geometry, material);
  mesh.position.copy(corner);
  mesh.visible = indices.length > 0;
  mesh.castShadow = true;
  mesh.receiveShadow = true;
  return mesh;
}
