// A structure's pieces, from the meshes among its children.
/** @import { Material } from 'three' */
/** @import { BlockMaterial, PieceOptions } from '../index.js' */
/** @import { FoundMesh } from './meshes.js' */
/** @import { AutoCollider } from './props.js' */
import { Matrix4, Mesh } from 'three';
import { checkChoice } from '../runtime/checks.js';
import { shapeOf } from './mesh-shapes.js';
import { placementOf } from './placement.js';

/**
 * @param {FoundMesh[]} meshes
 * @param {Matrix4} toCells From the structure's group.
 * @param {{ colliders: AutoCollider, material: BlockMaterial }} usual
 * @returns {PieceOptions[]}
 */
export function piecesOf(meshes, toCells, { colliders, material }) {
  /**
   * Pieces that look alike share a mesh, and so are stored once.
   * @type {Map<string, Pick<PieceOptions, 'colliders' | 'mesh'>>}
   */
  const shared = new Map();
  return meshes.flatMap(({ mesh, geometry, matrix, kind = colliders }) => {
    if (kind === false || matrix.determinant() === 0) return [];
    const convex = checkChoice("A <Structure>'s colliders", kind, ['cuboid', 'ball', 'hull']);
    const { position, rotation, scale } = placementOf(matrix.clone().premultiply(toCells));
    const paints = /** @type {(Material & { color?: import('three').Color })[]} */ ([mesh.material].flat());
    const key = [convex, geometry.id, paints.map(({ uuid }) => uuid), scale.toArray().map(Math.fround)].join();
    if (!shared.has(key)) {
      const drawn = new Mesh(geometry, mesh.material);
      drawn.scale.copy(scale);
      shared.set(key, { colliders: [shapeOf(convex, geometry, new Matrix4().scale(scale))], mesh: drawn });
    }
    const looks = /** @type {Pick<PieceOptions, 'colliders' | 'mesh'>} */ (shared.get(key));
    // The tag colours the faces at which it breaks.
    return [
      { ...looks, position, rotation, material: mesh.userData.material ?? material, tag: paints[0].color?.getHex() },
    ];
  });
}
