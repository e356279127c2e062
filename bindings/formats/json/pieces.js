// The pieces of a JSON level, the shapes that they share, and their bonds.
/** @import { CheckedCollider } from '../../rigid/colliders.js' */
/** @import { Quaternion } from '../../rigid/geometry.js' */
/** @import { Vector } from '../../runtime/checks.js' */
/** @import { BondEnd, CheckedLevel } from '../../structure/level.js' */
/** @import { BlockMaterial } from '../../structure/material.js' */
import { checkNumber, checkObject, checkOptions } from '../../runtime/checks.js';
import { checkBonds } from '../../structure/level.js';
import { checkShape } from '../../structure/piece-shapes.js';
import { checkPiece } from '../../structure/pieces.js';
import { checkLimit, LIMITS } from '../limits.js';

const PIECE_FIELDS = ['shape', 'material', 'position', 'rotation', 'tag', 'reinforcement'];
const BOND_FIELDS = ['from', 'to', 'joined'];

/** @param {Vector} vector */
const listOf = ({ x, y, z }) => [x, y, z];

/**
 * What has its default is undefined, so that it is not written.
 * @type {(position: number[], rotation: Quaternion) => { position?: number[], rotation?: number[] }}
 */
const poseOf = (position, { x, y, z, w }) => ({
  position: position.some(Boolean) ? position : undefined,
  rotation: x || y || z || w !== 1 ? [x, y, z, w] : undefined,
});

/** @param {{ colliders: CheckedCollider[] }} shape */
const cornersIn = ({ colliders }) => colliders.reduce((sum, { pointCount }) => sum + (pointCount || 1), 0);

/** @param {CheckedCollider} collider */
function plainCollider(collider) {
  const { type, halfExtents, radius, halfHeight, points, maxCorners, position, rotation } = collider;
  return {
    type,
    ...(radius > 0 && { radius }),
    ...(radius > 0 && type !== 'sphere' && { halfHeight }),
    ...(type === 'box' && { halfExtents: listOf(halfExtents) }),
    ...(type === 'hull' && { points: points.flatMap(listOf), maxCorners: maxCorners || undefined }),
    ...poseOf(listOf(position), rotation),
  };
}

/**
 * The place of an item in a list that has each distinct one once.
 * @type {(items: unknown[]) => (item: unknown) => number}
 */
function numbering(items) {
  const places = new Map(items.map((item, place) => [JSON.stringify(item), place]));
  return (item) => {
    const text = JSON.stringify(item);
    const place = places.get(text) ?? items.push(item) - 1;
    places.set(text, place);
    return place;
  };
}

/**
 * @param {CheckedLevel} level
 * @returns {Record<'shapes' | 'pieces' | 'bonds', object[]> & Pick<CheckedLevel, 'materials'>} The materials are the
 *   blocks', and then any others.
 */
export function writePieces({ count, materials: ofBlocks, pieces, bonds, origin }) {
  checkLimit(
    LIMITS.corners,
    pieces.reduce((sum, piece) => sum + cornersIn(piece), 0),
  );
  const materials = count > 0 || pieces.length === 0 ? [...ofBlocks] : [];
  /** @type {object[]} */
  const shapes = [];
  const [shapeNumber, materialNumber] = [numbering(shapes), numbering(materials)];
  /** @param {Vector} place */
  const inEngine = ({ x, y, z }) => [x + origin.x, y + origin.y, z + origin.z];
  /** @param {BondEnd} end */
  const endOf = (end) => (typeof end === 'object' ? inEngine(end) : end);
  return {
    materials,
    shapes,
    pieces: pieces.map(({ colliders, material, position, rotation, tag, reinforcement }) => ({
      shape: shapeNumber(colliders.map(plainCollider)),
      material: materialNumber(material),
      ...poseOf(inEngine(position), rotation),
      tag: tag || undefined,
      reinforcement: reinforcement === 1 ? undefined : reinforcement,
    })),
    bonds: bonds.map(({ from, to, joined }) => ({ from: endOf(from), to: endOf(to), ...(!joined && { joined }) })),
  };
}

/**
 * @param {Record<'shapes' | 'pieces' | 'bonds', any[]>} file
 * @param {BlockMaterial[]} materials
 */
export function readPieces({ shapes, pieces, bonds }, materials) {
  checkLimit(LIMITS.pieces, pieces.length);
  const corners = shapes.map((colliders, i) => cornersIn(checkShape(`shapes[${i}]`, { colliders })));
  /** @type {(name: string, place: unknown, list: unknown[]) => number} */
  const placeIn = (name, place, list) => checkNumber(name, place, { integer: true, min: 0, max: list.length - 1 });
  for (const [i, bond] of bonds.entries()) checkOptions(`bonds[${i}]`, bond, BOND_FIELDS);
  const places = pieces.map((piece, i) =>
    placeIn(`pieces[${i}].shape`, checkObject(`pieces[${i}]`, piece).shape, shapes),
  );
  // A small file can use a large shape many times.
  checkLimit(
    LIMITS.corners,
    places.reduce((sum, place) => sum + corners[place], 0),
  );
  return {
    pieces: places.map((place, i) => {
      const name = `pieces[${i}]`;
      const { shape: _, material, ...rest } = checkOptions(name, pieces[i], PIECE_FIELDS);
      const whole = {
        ...rest,
        colliders: shapes[place],
        material: materials[placeIn(`${name}.material`, material, materials)],
      };
      const { position, rotation, tag, reinforcement } = checkPiece(name, whole);
      return { colliders: whole.colliders, material: whole.material, position, rotation, tag, reinforcement };
    }),
    bonds: checkBonds(bonds, pieces.length),
  };
}
