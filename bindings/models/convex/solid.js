// A mesh as closed shells of convex polygons, which can be cut by planes. Shells may overlap: a point is solid where they
// wind round it more than 0 times.
/** @import { MeshSurface, PieceMesh } from '../model.js' */
/** @import { Shell } from '../shells.js' */
/** @import { Point } from '../vectors.js' */
import { once, sumOf } from '../collections.js';
import { lidsOf, shellsOf } from '../shells.js';
import {
  columnsOf,
  cross,
  dot,
  emptyBox,
  growBox,
  isMirrored,
  lengthOf,
  matrixOf,
  minus,
  normalOf,
  plus,
  pointAt,
  times,
  transformed,
  unit,
} from '../vectors.js';
import { spend } from '../work.js';
import { fillOutlines } from './section.js';
import { slabRound } from './slab.js';

/**
 * @typedef {object} Polygon
 * @property {Point[]} points Anticlockwise from outside. In a `face` or a `sheet`, each is a vertex: its position, and
 *   then its normal, texture coordinates and colour.
 * @property {Point} normal Outwards, and of unit length.
 * @property {'face' | 'cut' | 'sheet' | 'hidden'} kind A face is the mesh's own, and a cut is drawn plain. A sheet is the
 *   mesh's own too, but bounds nothing: hidden polygons round it give it a thickness.
 * @property {{ isSolid: boolean }} shell One for each shell.
 * @property {number} [surface] Of a face or a sheet, its place in the mesh.
 * @property {boolean} [isTurned] Whether the mesh has its points in the other order.
 */

/** Where each attribute starts in a vertex, and how many numbers it has. */
export const ATTRIBUTES = /** @type {const} */ ({ positions: [0, 3], normals: [3, 3], uvs: [6, 2], colors: [8, 3] });

/**
 * Every polygon is made here, since objects of one layout are read several times as fast.
 * @type {(points: Point[], normal: Point, like: Omit<Polygon, 'points' | 'normal'>) => Polygon}
 */
export const polygonOf = (points, normal, { kind, shell, surface, isTurned }) => ({
  points,
  normal,
  kind,
  shell,
  surface,
  isTurned,
});

/**
 * As long as twice its area.
 * @param {{ points: Point[] }} polygon
 */
function areaVectorOf({ points }) {
  let sum = normalOf(points[0], points[1], points[2]);
  for (let i = 3; i < points.length; i++) sum = plus(sum, normalOf(points[0], points[i - 1], points[i]));
  return sum;
}

/** @param {{ points: Point[] }} polygon */
export const areaOf = (polygon) => lengthOf(areaVectorOf(polygon)) / 2;

/** @param {Polygon[]} polygons */
export const boundaryOf = (polygons) => polygons.filter(({ kind }) => kind !== 'sheet');

/**
 * Those that polygons share are listed for each.
 * @param {Polygon[]} polygons
 */
export function cornersOf(polygons) {
  // Many times as fast as flatMap.
  const corners = [];
  for (const { points } of polygons) for (const point of points) corners.push(point);
  return corners;
}

/** @param {Polygon[]} polygons */
export function boxRound(polygons) {
  const box = emptyBox();
  for (const { points } of polygons) for (let i = 0; i < points.length; i++) growBox(box, points[i]);
  return box;
}

/**
 * Where shells overlap, it counts each.
 * @param {Polygon[]} polygons
 */
export const volumeOf = (polygons) =>
  sumOf(boundaryOf(polygons), (each) => dot(areaVectorOf(each), minus(each.points[0], polygons[0].points[0]))) / 6;

/** A mesh's shells, ready to be placed at any scale. */
export class Solids {
  #mesh;
  #topology;
  #shells;
  /** For each of the topology's triangles, its surface and its place there. */
  #sources;

  /** @param {PieceMesh} mesh */
  constructor(mesh) {
    const { topology, shells } = shellsOf(mesh);
    this.#mesh = mesh;
    this.#topology = topology;
    this.#shells = shells;
    this.#sources = mesh.surfaces.flatMap(({ indices }, surface) =>
      Array.from({ length: indices.length / 3 }, (_, triangle) => ({ surface, triangle })),
    );
  }

  /**
   * The polygons of each shell.
   * @param {number[]} matrix
   * @param {{ thickness: number, margin: number }} options `thickness` is what sheets are given.
   */
  placed(matrix, { thickness, margin }) {
    const [x, y, z] = columnsOf(matrix);
    const mirrored = isMirrored(matrix);
    const forNormals = matrixOf([
      ...[cross(y, z), cross(z, x), cross(x, y)].map((each) => times(each, mirrored ? -1 : 1)),
      [0, 0, 0],
    ]);
    /** @type {Map<number, Point>[]} */
    const vertices = this.#mesh.surfaces.map(() => new Map());
    const topology = this.#topology;
    spend(300 * topology.count);

    /** @type {(triangle: number, shell: Polygon['shell']) => Polygon} */
    const faceOf = (triangle, shell) => {
      const source = this.#sources[triangle];
      const surface = this.#mesh.surfaces[source.surface];
      const isTurned = topology.facing[triangle] < 0;
      const points = (isTurned === mirrored ? [0, 1, 2] : [0, 2, 1]).map((corner) => {
        const index = surface.indices[3 * source.triangle + corner];
        const position = () => transformed(matrix, pointAt(topology.points, topology.corners[3 * triangle + corner]));
        return once(vertices[source.surface], index, () => vertexOf(surface, index, position(), forNormals));
      });
      const normal = unit(normalOf(points[0], points[1], points[2]));
      return polygonOf(points, normal, {
        kind: shell.isSolid ? 'face' : 'sheet',
        shell,
        surface: source.surface,
        isTurned,
      });
    };

    return this.#shells.map((given) => {
      const shell = { isSolid: given.isSolid };
      const faces = new Map(given.triangles.map((triangle) => [triangle, faceOf(triangle, shell)]));
      const closing = shell.isSolid ? lidsFor(given, matrix, margin) : slabRound(topology, faces, mirrored, thickness);
      spend(300 * closing.length);
      return [
        ...faces.values(),
        ...closing.map(({ points, kind }) => polygonOf(points, unit(areaVectorOf({ points })), { kind, shell })),
      ];
    });
  }
}

/** @type {(surface: MeshSurface, index: number, position: Point, forNormals: number[]) => Point} */
function vertexOf({ normals, uvs, colors }, index, position, forNormals) {
  const normal = normals ? unit(transformed(forNormals, pointAt(normals, index))) : [0, 0, 0];
  const color = colors ? pointAt(colors, index) : [1, 1, 1];
  const u = uvs ? uvs[2 * index] : 0;
  const v = uvs ? uvs[2 * index + 1] : 0;
  return [position[0], position[1], position[2], normal[0], normal[1], normal[2], u, v, color[0], color[1], color[2]];
}

/** @type {(shell: Shell, matrix: number[], margin: number) => Pick<Polygon, 'points' | 'kind'>[]} */
function lidsFor({ holes }, matrix, margin) {
  /** @type {(points: Point[]) => Point[]} */
  const place = (points) =>
    (isMirrored(matrix) ? [...points].reverse() : points).map((each) => transformed(matrix, each));
  return holes.flatMap((hole) => {
    const fan = lidsOf({ holes: [hole] }).map(place);
    if (!hole.isFlat)
      return fan.map((points) => /** @type {Pick<Polygon, 'points' | 'kind'>} */ ({ points, kind: 'hidden' }));
    const normal = fan.reduce((sum, points) => plus(sum, areaVectorOf({ points })), /** @type {Point} */ ([0, 0, 0]));
    return fillOutlines(hole.edges.map(place), normal, margin).map(({ points, sign }) => ({
      points,
      kind: sign > 0 ? 'cut' : 'hidden',
    }));
  });
}
