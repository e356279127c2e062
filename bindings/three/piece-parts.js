// What is drawn for a piece: the surfaces of its mesh, or else its colliders.
/** @import { BufferGeometry, Object3D } from 'three' */
/** @import { MeshMaterial, MeshSurface, PieceMesh } from '../models/model.js' */
/** @import { FallenShape } from '../siege/fallen-pieces.js' */
/** @import { PieceCollider } from '../structure/piece-shapes.js' */
/** @import { Source } from './mesh-batch.js' */
import { BufferAttribute, Matrix3, Matrix4 } from 'three';
import { invalid } from '../runtime/checks.js';
import { partsUnder } from './model-from.js';
import { geometryOf } from './model-mesh.js';
import { placedShapeOf } from './shapes.js';
import { INSIDE, shardOf } from './shards.js';

/**
 * Without a material it is plain, in the colour of its piece's tag. Its placement is in the piece's frame.
 * @typedef {Source & { material?: MeshMaterial, placement?: Matrix4 }} PiecePart
 */

/** @type {WeakMap<Object3D, PieceMesh>} */
const meshesRead = new WeakMap();

/**
 * Gives a geometry the index and the attributes that all in a batch must have.
 * @param {BufferGeometry} geometry
 */
function completed(geometry) {
  const { count } = geometry.attributes.position;
  const filled = (/** @type {number} */ width, /** @type {number} */ value) =>
    new BufferAttribute(new Float32Array(width * count).fill(value), width);
  if (!geometry.hasAttribute('color')) geometry.setAttribute('color', filled(3, 1));
  if (!geometry.hasAttribute('uv')) geometry.setAttribute('uv', filled(2, 0));
  geometry.setAttribute('uv1', geometry.attributes.uv);
  return geometry.index ? geometry : geometry.setIndex(Array.from({ length: count }, (_, vertex) => vertex));
}

/** @type {(surface: MeshSurface, matrix: Matrix4) => MeshSurface} */
function moved(surface, matrix) {
  const { positions, normals, indices } = surface;
  const [newPositions, newNormals] = [positions.slice(), normals?.slice()];
  new BufferAttribute(newPositions, 3).applyMatrix4(matrix);
  if (newNormals) new BufferAttribute(newNormals, 3).applyNormalMatrix(new Matrix3().getNormalMatrix(matrix));
  const isMirrored = matrix.determinant() < 0;
  return {
    ...surface,
    positions: newPositions,
    normals: newNormals,
    indices: isMirrored ? indices.slice().reverse() : indices,
  };
}

/**
 * A piece's pose takes the place of the object's position and rotation, but its scale counts.
 * @type {(object: Object3D) => PieceMesh}
 */
function readObject(object) {
  const parts = partsUnder(object);
  const toPiece = object.matrixWorld.clone().invert().premultiply(new Matrix4().scale(object.scale));
  const surfaces = parts.flatMap(({ mesh, matrix }) =>
    mesh.surfaces.map((surface) => moved(surface, new Matrix4().fromArray(matrix).premultiply(toPiece))),
  );
  return { surfaces };
}

/** @type {(mesh: any) => PieceMesh} */
function plainMeshOf(mesh) {
  if (Array.isArray(mesh.surfaces)) return mesh;
  if (mesh.isObject3D !== true) throw invalid("A piece's mesh", mesh, 'a three.js Mesh or Group, or from piecesOf');
  const read = meshesRead.get(mesh) ?? readObject(mesh);
  meshesRead.set(mesh, read);
  return read;
}

/** @type {(mesh: PieceMesh) => PiecePart[]} */
const surfaceParts = ({ surfaces }) =>
  surfaces
    .filter(({ indices }) => indices.length > 0)
    .map((surface) => ({
      key: surface,
      createGeometry: () => completed(geometryOf(surface)),
      material: surface.material === INSIDE ? undefined : surface.material,
    }));

/** @type {(colliders: PieceCollider[]) => PiecePart[]} */
const colliderParts = (colliders) =>
  colliders.flatMap((collider) => {
    const { shape, placement } = placedShapeOf(collider) ?? {};
    return shape ? [{ key: shape.key, createGeometry: () => completed(shape.createGeometry()), placement }] : [];
  });

/**
 * @param {{ mesh?: object, shard?: boolean }} piece
 * @param {() => Pick<FallenShape, 'colliders'> & Partial<FallenShape>} readShape
 * @returns {PiecePart[]}
 */
export function pieceParts({ mesh, shard }, readShape) {
  if (mesh && !shard && Reflect.get(mesh, 'surfaces')?.length !== 0) return surfaceParts(plainMeshOf(mesh));
  const { colliders, cuts = [] } = readShape();
  const [hull] = colliders;
  const parts = mesh && hull.type === 'hull' ? surfaceParts(shardOf(plainMeshOf(mesh), hull, cuts)) : [];
  // A shard may come from a part of its piece that the mesh does not reach.
  return parts.length > 0 ? parts : colliderParts(colliders);
}
