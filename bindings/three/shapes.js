// The geometry that stands for each kind of collider.
/** @import { BufferGeometry } from 'three' */
/** @import { SimWorld } from '../index.js' */
/** @import { PieceCollider } from '../structure/piece-shapes.js' */
import {
  BoxGeometry,
  CapsuleGeometry,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  Matrix4,
  PlaneGeometry,
  Quaternion,
  Vector3,
} from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { CRACK_LEVELS } from '../mesh/region.js';
import { fingerprintOf } from '../rigid/collider-edits.js';
import { meshGeometry } from './mesh-geometry.js';

/** @typedef {ReturnType<SimWorld['addBody']>} SimBody */
/** @typedef {ReturnType<SimBody['getColliders']>[number]} Collider */

/**
 * @typedef {object} Shape
 * @property {string} key Equal for shapes that can share a geometry.
 * @property {() => BufferGeometry} createGeometry
 * @property {'sheet' | 'water'} [finish] A sheet is seen from both sides, and water is seen through.
 */

/** @typedef {{ shape: Shape, placement: Matrix4, color: number, pattern?: number }} Part Of a body, placed in its frame. */

/** @param {BufferGeometry} geometry Its faces are to show the first tile of the blocks' texture. */
function uncracked(geometry) {
  const { uv } = geometry.attributes;
  for (let i = 0; i < uv.count; i++) uv.setX(i, uv.getX(i) / CRACK_LEVELS);
  return geometry;
}

/** @type {Shape} */
export const BLOCK = { key: 'block', createGeometry: () => uncracked(new BoxGeometry()) };
/** @type {Shape} The side of a block that faces +z. */
export const BLOCK_FACE = { key: 'face', createGeometry: () => uncracked(new PlaneGeometry().translate(0, 0, 0.5)) };

/** @type {Shape} */
const BOX = { key: 'box', createGeometry: () => new BoxGeometry(2, 2, 2) };
/** @type {Shape} */
const SPHERE = { key: 'sphere', createGeometry: () => new IcosahedronGeometry(1, 2) };

const ROUND_SIDES = 24;
/** @type {Record<string, Shape>} */
const RIMMED = {
  cylinder: { key: 'cylinder', createGeometry: () => new CylinderGeometry(1, 1, 2, ROUND_SIDES).rotateX(Math.PI / 2) },
  cone: { key: 'cone', createGeometry: () => new ConeGeometry(1, 2, ROUND_SIDES).rotateX(Math.PI / 2) },
};
const WATER_COLOR = 0x3f86c6;

/**
 * @param {Collider | PieceCollider} collider
 * @param {() => bigint} [fingerprint] Of its data, if it has triangles.
 * @returns {{ shape: Shape, scale: Vector3 } | undefined} Nothing for a plane, which has no edge to draw to.
 */
function shapeOf(collider, fingerprint) {
  const scale = new Vector3(1, 1, 1);
  switch (collider.type) {
    case 'sphere':
      return { shape: SPHERE, scale: scale.setScalar(collider.radius) };
    case 'box':
      return { shape: BOX, scale: scale.copy(collider.halfExtents) };
    case 'capsule': {
      const { radius, halfHeight } = collider;
      const createGeometry = () => new CapsuleGeometry(radius, 2 * halfHeight, 4, 12).rotateX(Math.PI / 2);
      return { shape: { key: `capsule ${radius} ${halfHeight}`, createGeometry }, scale };
    }
    case 'hull': {
      const createGeometry = () => new ConvexGeometry(collider.points.map((point) => new Vector3().copy(point)));
      return { shape: { key: `hull ${JSON.stringify(collider.points)}`, createGeometry }, scale };
    }
    case 'cylinder':
    case 'cone':
      return { shape: RIMMED[collider.type], scale: scale.set(collider.radius, collider.radius, collider.halfHeight) };
    case 'mesh':
    case 'heightField':
      return {
        shape: { key: `mesh ${fingerprint?.()}`, createGeometry: () => meshGeometry(collider), finish: 'sheet' },
        scale,
      };
    default:
      return undefined;
  }
}

/** @param {Pick<Collider, 'position' | 'rotation'>} pose */
export const matrixOf = ({ position: at, rotation: { x, y, z, w } }) =>
  new Matrix4().makeRotationFromQuaternion(new Quaternion(x, y, z, w)).setPosition(at.x, at.y, at.z);

/**
 * @param {Collider | PieceCollider} collider
 * @param {() => bigint} [fingerprint] Of its data, if it has triangles.
 */
export function placedShapeOf(collider, fingerprint) {
  const drawn = shapeOf(collider, fingerprint);
  return drawn && { shape: drawn.shape, placement: matrixOf(collider).scale(drawn.scale) };
}

/**
 * @param {SimBody} body
 * @param {number} color
 * @returns {Part[]}
 */
export function colliderParts(body, color) {
  const holdsWater = body.getWater() !== undefined;
  return body.getColliders().flatMap((collider, index) => {
    const drawn = placedShapeOf(collider, () => fingerprintOf(body, index));
    if (!drawn) return [];
    const { placement } = drawn;
    if (!holdsWater || !collider.sensor) return [{ shape: drawn.shape, placement, color }];
    return [
      { shape: { ...drawn.shape, key: `water ${drawn.shape.key}`, finish: 'water' }, placement, color: WATER_COLOR },
    ];
  });
}
