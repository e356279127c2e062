// Finds the meshes among a component's children, and notices when they come and go.
/** @import { BufferGeometry, InstancedMesh, Mesh, Object3D } from 'three' */
/** @import { AutoCollider } from './props.js' */
import { useFrame } from '@react-three/fiber';
import { useReducer, useState } from 'react';
import { Matrix4 } from 'three';

/**
 * A mesh, or one instance of it. `kind` is what it or an ancestor asks to be made of it, and `matrix` places it in the
 * component's group.
 * @typedef {{ key: string, mesh: Mesh, geometry: BufferGeometry, kind?: AutoCollider, matrix: Matrix4 }} FoundMesh
 */

/**
 * The groups of bodies, characters and structures. What is inside one is no part of another around it.
 * @type {WeakSet<Object3D>}
 */
const roots = new WeakSet();

/**
 * @param {Object3D} object
 * @param {Object3D} root An ancestor.
 */
export function matrixIn(object, root) {
  const matrix = new Matrix4();
  for (let at = /** @type {Object3D | null} */ (object); at && at !== root; at = at.parent) {
    if (at.matrixAutoUpdate) at.updateMatrix();
    matrix.premultiply(at.matrix);
  }
  return matrix;
}

class MeshWatch {
  /** @type {Object3D | null} */
  root = null;
  /**
   * One that has been found stays found while it is hidden, as it is when Suspense shows a fallback.
   * @type {WeakSet<Object3D>}
   */
  #known = new WeakSet();
  /** @type {{ mesh: Mesh, geometry: BufferGeometry, kind?: AutoCollider }[] | undefined} */
  #last;
  #includesInvisible = false;

  /**
   * The ref for the component's group.
   * @param {Object3D | null} group
   */
  attach = (group) => {
    // Suspense detaches refs while it hides a tree, whose bodies go on.
    if (!group) return;
    this.root = group;
    roots.add(group);
  };

  /** The meshes as they are now, which `hasChanged` then compares with. */
  list(includesInvisible = false) {
    this.#includesInvisible = includesInvisible;
    this.#last = this.#find();
    for (const { mesh } of this.#last) this.#known.add(mesh);
    return this.#last;
  }

  /**
   * The same with their places, and with each instance apart.
   * @returns {FoundMesh[]}
   */
  read(includesInvisible = false) {
    return this.list(includesInvisible).flatMap((found) => {
      const matrix = matrixIn(found.mesh, /** @type {Object3D} */ (this.root));
      const instanced = /** @type {InstancedMesh} */ (found.mesh);
      if (!instanced.isInstancedMesh) return [{ ...found, key: `${found.mesh.id}`, matrix }];
      return Array.from({ length: instanced.count }, (_, i) => ({
        ...found,
        key: `${found.mesh.id}/${i}`,
        matrix: new Matrix4().fromArray(instanced.instanceMatrix.array, 16 * i).premultiply(matrix),
      }));
    });
  }

  hasChanged() {
    const last = this.#last;
    if (!last) return false;
    const now = this.#find();
    const isSame = (/** @type {(typeof now)[0]} */ { mesh, geometry, kind }, /** @type {number} */ i) =>
      mesh === last[i].mesh && geometry === last[i].geometry && kind === last[i].kind;
    return now.length !== last.length || !now.every(isSame);
  }

  #find() {
    /** @type {{ mesh: Mesh, geometry: BufferGeometry, kind?: AutoCollider }[]} */
    const found = [];
    /** @type {(parent: Object3D, inherited: AutoCollider | undefined, isShown: boolean) => void} */
    const visit = (parent, inherited, isShown) => {
      for (const child of parent.children) {
        if (roots.has(child)) continue;
        const mesh = /** @type {Mesh} */ (child);
        const [kind, isVisible] = [child.userData.colliders ?? inherited, isShown && child.visible];
        const counts = isVisible || this.#includesInvisible || this.#known.has(child);
        if (mesh.isMesh && counts && mesh.geometry.attributes.position?.count > 0)
          found.push({ mesh, geometry: mesh.geometry, kind });
        visit(child, kind, isVisible);
      }
    };
    if (this.root) visit(this.root, undefined, true);
    return found;
  }
}

/**
 * Renders the component again when its meshes have changed without it, as when a child has finished loading.
 * @returns {[watch: MeshWatch, renderAgain: () => void]}
 */
export function useMeshes() {
  const [watch] = useState(() => new MeshWatch());
  const [, renderAgain] = useReducer((count) => count + 1, 0);
  useFrame(() => watch.hasChanged() && renderAgain());
  return [watch, renderAgain];
}
