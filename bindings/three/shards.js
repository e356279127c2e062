// Cuts a shard's share out of its piece's mesh, and closes it with plain faces. The mesh need not be closed or convex.
/** @import { Plane } from '../models/convex/cut.js' */
/** @import { Polygon } from '../models/convex/solid.js' */
/** @import { MeshMaterial, MeshSurface, PieceMesh } from '../models/model.js' */
/** @import { Point } from '../models/vectors.js' */
/** @import { Vector } from '../runtime/checks.js' */
/** @import { FallenShape } from '../siege/fallen-pieces.js' */
/** @import { PieceCollider } from '../structure/piece-shapes.js' */
import { Box3, Quaternion, Vector3 } from 'three';
import { ConvexHull } from 'three/addons/math/ConvexHull.js';
import { clip } from '../models/convex/cut.js';
import { cornersOf } from '../models/convex/solid.js';
import { ownSurfacesOf } from '../models/pieces/piece-mesh.js';
import {
  cross,
  dot,
  lengthOf,
  minus,
  normalOf,
  perpendicularTo,
  plus,
  pointAt,
  times,
  unit,
} from '../models/vectors.js';

/**
 * Stands for the faces at which a shard broke.
 * @type {MeshMaterial}
 */
export const INSIDE = { name: 'inside', color: [1, 1, 1] };

/** A mesh may stand out from its collider, so a shard keeps what is within this share of its own size. */
const OVERHANG = 0.15;
/** At another collider it keeps only this share, and its plain face lies as far in, behind any of the mesh's own. */
const SKIN = 0.001;
/** Lengths under this share of a shard's size are nothing. */
const TOLERANCE = 1e-5;
/** Planes whose normals have a greater dot product than this are one. */
const SAME_PLANE = 0.99999;
const SHELL = { isSolid: true };

/** @type {WeakMap<PieceMesh, Polygon[]>} */
const trianglesRead = new WeakMap();

/** @type {(mesh: PieceMesh) => Polygon[]} */
function trianglesOf(mesh) {
  const triangles =
    trianglesRead.get(mesh) ??
    mesh.surfaces.flatMap(({ positions, normals, uvs, colors, indices }, surface) => {
      const vertices = Array.from({ length: positions.length / 3 }, (_, i) => [
        ...pointAt(positions, i),
        ...(normals ? pointAt(normals, i) : [0, 0, 0]),
        ...(uvs?.subarray(2 * i, 2 * i + 2) ?? [0, 0]),
        ...(colors ? pointAt(colors, i) : [1, 1, 1]),
      ]);
      return Array.from({ length: indices.length / 3 }, (_, i) => {
        const [a, b, c] = [0, 1, 2].map((corner) => vertices[indices[3 * i + corner]]);
        return { ...faceOf([a, b, c], unit(normalOf(a, b, c))), surface };
      });
    });
  trianglesRead.set(mesh, triangles);
  return triangles;
}

/** @type {(points: Point[], normal: Point) => Polygon} */
const faceOf = (points, normal) => ({ points, normal, kind: 'face', shell: SHELL });

/**
 * By the generalised winding number, which a few missing faces change little.
 * @type {(point: Point, triangles: Polygon[]) => boolean}
 */
function isInside(point, triangles) {
  let halfAngles = 0;
  for (const { points } of triangles) {
    const a = minus(points[0], point);
    const b = minus(points[1], point);
    const c = minus(points[2], point);
    const toA = lengthOf(a);
    const toB = lengthOf(b);
    const toC = lengthOf(c);
    halfAngles += Math.atan2(
      dot(a, cross(b, c)),
      toA * toB * toC + dot(a, b) * toC + dot(b, c) * toA + dot(c, a) * toB,
    );
  }
  return Math.abs(halfAngles) > Math.PI;
}

/**
 * The planes of a hull's faces, other than some that are known.
 * @type {(corners: Vector3[], known: Plane[]) => Plane[]}
 */
function otherPlanesOf(corners, known) {
  const planes = [...known];
  for (const face of new ConvexHull().setFromPoints(corners).faces) {
    const normal = face.normal.toArray();
    if (planes.every((plane) => dot(plane.normal, normal) <= SAME_PLANE))
      planes.push({ normal, offset: face.constant });
  }
  return planes.slice(known.length);
}

/** @type {(polygons: Polygon[], planes: Plane[], margin: number) => Polygon[]} */
const behind = (polygons, planes, margin) => planes.reduce((left, plane) => clip(left, plane, margin)[0], polygons);

/**
 * The convex outline of points in a plane, anticlockwise round its normal.
 * @type {(points: Point[], normal: Point, margin: number) => Point[]}
 */
function outlineOf(points, normal, margin) {
  // Askew, so that the points along an edge of a box do not tie.
  const first = perpendicularTo(normal);
  const across = plus(first, cross(normal, first), Math.SQRT1_2);
  const sorted = [...points].sort((a, b) => dot(a, across) - dot(b, across));
  return [sorted, [...sorted].reverse()].flatMap((run) => {
    /** @type {Point[]} */
    const chain = [];
    /** @type {(a: Point, b: Point, c: Point) => boolean} */
    const turnsLeft = (a, b, c) => dot(normalOf(a, b, c), normal) > margin * lengthOf(minus(c, a));
    for (const point of run) {
      while (chain.length > 1 && !turnsLeft(chain[chain.length - 2], chain[chain.length - 1], point)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

/** @type {(faces: { points: Point[], normal: Point }[]) => MeshSurface} */
function insideOf(faces) {
  const indices = [];
  let first = 0;
  for (const { points } of faces) {
    for (let i = 2; i < points.length; i++) indices.push(first, first + i - 1, first + i);
    first += points.length;
  }
  return {
    positions: Float32Array.from(faces.flatMap(({ points }) => points.flatMap((point) => point.slice(0, 3)))),
    normals: Float32Array.from(faces.flatMap(({ points, normal }) => points.flatMap(() => normal))),
    indices: Uint32Array.from(indices),
    material: INSIDE,
  };
}

/**
 * What is behind all of some planes, and for each plane the outline that closes it. That spans the points at which the
 * mesh meets the plane, and the corners between planes that are in the mesh.
 * @param {Polygon[]} triangles
 * @param {Plane[]} planes
 * @param {{ centre: Point, size: number }} extent Of the shard.
 */
function cutOut(triangles, planes, { centre, size }) {
  const margin = TOLERANCE * size;
  const outside = behind(triangles, planes, margin);
  const vertices = [...new Set(cornersOf(outside))];
  const outlines = planes.map((plane) => {
    const { normal, offset } = plane;
    const middle = plus(centre, normal, offset - dot(centre, normal));
    const u = times(perpendicularTo(normal), 4 * size);
    const v = cross(normal, u);
    const square = faceOf([plus(middle, u), plus(middle, v), minus(middle, u), minus(middle, v)], normal);
    const others = planes.filter((other) => other !== plane);
    const buried = cornersOf(behind([square], others, margin)).filter((point) => isInside(point, triangles));
    const met = vertices.filter((vertex) => dot(vertex, normal) - offset >= -margin);
    return outlineOf([...met, ...buried], normal, margin);
  });
  return { outside, outlines };
}

/**
 * @param {PieceMesh} mesh
 * @param {Omit<PieceCollider, 'type'> & { points: Vector[] }} hull The shard's, in the mesh's frame.
 * @param {FallenShape['cuts']} cuts
 * @returns {PieceMesh}
 */
export function shardOf(mesh, { points, position, rotation }, cuts) {
  const turn = new Quaternion(rotation.x, rotation.y, rotation.z, rotation.w);
  const corners = points.map((point) => new Vector3().copy(point).applyQuaternion(turn).add(position));
  const box = new Box3().setFromPoints(corners);
  const extent = { centre: box.getCenter(new Vector3()).toArray(), size: box.min.distanceTo(box.max) };
  const broken = cuts.map(({ normal: { x, y, z }, offset }) => ({ normal: [x, y, z], offset }));
  const planes = [...broken, ...otherPlanesOf(corners, broken)];
  /** @param {number[]} shares Of the shard's size, by which each plane is moved out. */
  const cutAt = (shares) =>
    cutOut(
      trianglesOf(mesh),
      planes.map(({ normal, offset }, i) => ({ normal, offset: offset + shares[i] * extent.size })),
      extent,
    );

  const loose = planes.map((_, i) => (i < broken.length ? 0 : OVERHANG));
  const first = cutAt(loose);
  // Where the mesh goes on past any overhang, it is another collider's.
  const tight = loose.map((share, i) => (share > 0 && first.outlines[i].length > 0 ? SKIN : share));
  const { outside, outlines } = tight.includes(SKIN) ? cutAt(tight) : first;
  const faces = planes.map(({ normal }, i) => {
    const depth = tight[i] === SKIN ? 2 * SKIN * extent.size : 0;
    return { points: outlines[i].map((point) => plus(point, normal, -depth)), normal };
  });
  const inside = insideOf(faces.filter((face) => face.points.length > 2));
  return { surfaces: [...ownSurfacesOf(outside, mesh, [0, 0, 0]), inside] };
}
