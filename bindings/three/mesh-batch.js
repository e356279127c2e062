/** @import { BufferGeometry, Material, Object3D } from 'three' */
import { BatchedMesh, Color, Matrix4, Sphere } from 'three';

/**
 * @typedef {object} Source
 * @property {object | string} key Equal for copies that can share a geometry.
 * @property {() => BufferGeometry} createGeometry It has an index, and the same attributes as all others.
 */

/** @typedef {{ geometry: BufferGeometry, id: number }} Stored */
/** @typedef {{ stored: Stored, id: number, matrix: Matrix4, color: Color, owner: unknown }} Copy */
/** @typedef {{ copies: number, vertices: number, indices: number }} Room */

/** The id of what is not yet in the mesh. */
const WAITING = -1;
/** A batch that outgrows its mesh is likely to grow again, so the next mesh has this many times the room. */
const GROWTH = 2;

/** @type {(stored: Set<Stored>, copies: number) => Room} */
function roomFor(stored, copies) {
  const room = { copies, vertices: 0, indices: 0 };
  for (const { geometry } of stored) {
    room.vertices += geometry.attributes.position.count;
    room.indices += geometry.index?.count ?? 0;
  }
  return room;
}

/**
 * Copies of any geometries that have one material, in one draw call. A geometry stays after its last copy has gone,
 * until its room is needed, since a piece that leaves one body is likely to come back in another.
 */
export class MeshBatch {
  #parent;
  #material;
  /** @type {BatchedMesh | undefined} */
  #mesh;
  /** @type {Map<Source['key'], Stored>} */
  #stored = new Map();
  /** @type {Set<Copy>} */
  #copies = new Set();
  /** @type {Set<Copy>} */
  #waiting = new Set();

  /**
   * @param {Object3D} parent
   * @param {Material} material
   */
  constructor(parent, material) {
    this.#parent = parent;
    this.#material = material;
  }

  get isEmpty() {
    return this.#copies.size === 0;
  }

  /** @param {Material} material */
  setMaterial(material) {
    this.#material = material;
    if (!this.#mesh) return;
    this.#mesh.material = material;
    this.#mesh.castShadow = !material.transparent;
    this.#mesh.sortObjects = material.transparent;
  }

  /**
   * It is drawn from the next `commit` on.
   * @type {(source: Source, owner: unknown) => Copy}
   */
  add({ key, createGeometry }, owner) {
    const stored = this.#stored.get(key) ?? { geometry: createGeometry(), id: WAITING };
    const copy = { stored, id: WAITING, matrix: new Matrix4(), color: new Color(), owner };
    this.#stored.set(key, stored);
    this.#copies.add(copy);
    this.#waiting.add(copy);
    return copy;
  }

  /** @param {Copy} copy */
  remove(copy) {
    this.#copies.delete(copy);
    if (this.#waiting.delete(copy) || !this.#mesh) return;
    this.#mesh.deleteInstance(copy.id);
    this.#mesh.boundingBox = null;
  }

  /**
   * Follows a change to a copy's matrix.
   * @param {Copy} copy
   */
  move({ id, matrix }) {
    if (id === WAITING || !this.#mesh) return;
    this.#mesh.setMatrixAt(id, matrix);
    // Whoever asks for it has three work it out again.
    this.#mesh.boundingBox = null;
  }

  /**
   * Follows a change to a copy's colour.
   * @param {Copy} copy
   */
  paint({ id, color }) {
    if (id !== WAITING) this.#mesh?.setColorAt(id, color);
  }

  commit() {
    if (this.#waiting.size === 0) return;
    const mesh = this.#meshWithRoom() ?? this.#rebuild();
    for (const copy of this.#waiting) {
      const { stored } = copy;
      if (stored.id === WAITING) stored.id = mesh.addGeometry(stored.geometry);
      copy.id = mesh.addInstance(stored.id);
      this.move(copy);
      this.paint(copy);
    }
    this.#waiting.clear();
  }

  /**
   * Where a ray in the scene's frame first meets a copy, and the normal there in the parent's frame.
   * @param {import('three').Raycaster} raycaster
   */
  cast(raycaster) {
    if (!this.#mesh) return undefined;
    this.#mesh.updateMatrixWorld();
    const [hit] = raycaster.intersectObject(this.#mesh);
    const copy = hit && [...this.#copies].find(({ id }) => id === hit.batchId);
    if (!copy || !hit.face) return undefined;
    const normal = hit.face.normal.clone().transformDirection(copy.matrix.clone().invert().transpose());
    return { owner: copy.owner, point: hit.point, normal, distance: hit.distance };
  }

  dispose() {
    this.#mesh?.removeFromParent().dispose();
    this.#mesh = undefined;
  }

  #meshWithRoom() {
    const mesh = this.#mesh;
    const fresh = Array.from(this.#waiting, ({ stored }) => stored).filter(({ id }) => id === WAITING);
    const { copies, vertices, indices } = roomFor(new Set(fresh), this.#copies.size);
    const fits =
      mesh && copies <= mesh.maxInstanceCount && vertices <= mesh.unusedVertexCount && indices <= mesh.unusedIndexCount;
    return fits ? mesh : undefined;
  }

  /** Makes an empty mesh, for which every copy then waits. */
  #rebuild() {
    const used = new Set(Array.from(this.#copies, ({ stored }) => stored));
    for (const [key, stored] of this.#stored) {
      stored.id = WAITING;
      if (!used.has(stored)) this.#stored.delete(key);
    }
    this.#waiting = new Set(this.#copies);
    const { copies, vertices, indices } = roomFor(used, this.#copies.size);
    const spare = this.#mesh ? GROWTH : 1;
    this.dispose();
    const mesh = new BatchedMesh(spare * copies, spare * vertices, spare * indices, this.#material);
    // Bounding the copies each frame would cost more than drawing them.
    mesh.boundingSphere = new Sphere(undefined, Infinity);
    mesh.frustumCulled = false;
    mesh.perObjectFrustumCulled = false;
    mesh.receiveShadow = true;
    this.#mesh = mesh;
    this.setMaterial(this.#material);
    this.#parent.add(mesh);
    return mesh;
  }
}
