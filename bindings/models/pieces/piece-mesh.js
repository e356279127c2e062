// What is drawn for a piece: its share of the model's surfaces, and plain faces where it was cut.
/** @import { Polygon } from '../convex/solid.js' */
/** @import { MeshMaterial, MeshSurface, PieceMesh } from '../model.js' */
/** @import { Point } from '../vectors.js' */
import { groupsOf, once } from '../collections.js';
import { sampleColor, tagOf } from '../colors.js';
import { ATTRIBUTES } from '../convex/solid.js';
import { lengthOf, minus, normalOf, pointAt, times, unit } from '../vectors.js';

/** Points spread over a triangle, as the weights of its second and third corners. */
const SAMPLES = [
  [1 / 3, 1 / 3],
  [1 / 6, 1 / 6],
  [2 / 3, 1 / 6],
  [1 / 6, 2 / 3],
];

/**
 * Cut faces take their colour from their vertices, so that all can share one material.
 * @returns {MeshMaterial}
 */
export const insideMaterial = () => ({ name: 'inside', color: [1, 1, 1] });

/**
 * @param {Point[][]} outlines Convex, and of whole vertices.
 * @param {Partial<MeshSurface> & { material: MeshMaterial }} like It has the attributes that are wanted.
 * @param {Point} origin
 * @returns {MeshSurface}
 */
function surfaceOf(outlines, like, origin) {
  /** @type {Map<Point, number>} */
  const places = new Map();
  const indices = [];
  for (const outline of outlines) {
    const corners = outline.map((vertex) => once(places, vertex, () => places.size));
    for (let i = 2; i < corners.length; i++) indices.push(corners[0], corners[i - 1], corners[i]);
  }
  const vertices = [...places.keys()];
  /** @type {(name: keyof typeof ATTRIBUTES, adjust?: (numbers: Point) => Point) => Float32Array} */
  function gather(name, adjust) {
    const [start, width] = ATTRIBUTES[name];
    const numbers = new Float32Array(width * vertices.length);
    for (let place = 0; place < vertices.length; place++) {
      const vertex = vertices[place];
      const adjusted = adjust?.([vertex[start], vertex[start + 1], vertex[start + 2]]);
      for (let i = 0; i < width; i++) numbers[width * place + i] = adjusted ? adjusted[i] : vertex[start + i];
    }
    return numbers;
  }
  return {
    positions: gather('positions', (position) => minus(position, origin)),
    ...(like.normals && { normals: gather('normals', unit) }),
    ...(like.uvs && { uvs: gather('uvs') }),
    ...(like.colors && { colors: gather('colors') }),
    indices: Uint32Array.from(indices),
    material: like.material,
  };
}

/**
 * The mean linear colour of surfaces, by area. Undefined if none can be seen.
 * @param {MeshSurface[]} surfaces
 */
export function meanColorOf(surfaces) {
  const color = new Float64Array(3);
  const sum = [0, 0, 0];
  let whole = 0;
  for (const surface of surfaces) {
    const { positions, indices } = surface;
    for (let triangle = 0; 3 * triangle < indices.length; triangle++) {
      const a = pointAt(positions, indices[3 * triangle]);
      const b = pointAt(positions, indices[3 * triangle + 1]);
      const weight = lengthOf(normalOf(a, b, pointAt(positions, indices[3 * triangle + 2])));
      for (const { 0: s, 1: t } of SAMPLES) {
        if (!sampleColor(surface, triangle, s, t, color)) continue;
        for (let i = 0; i < 3; i++) sum[i] += weight * color[i];
        whole += weight;
      }
    }
  }
  return whole > 0 ? times(sum, 1 / whole) : undefined;
}

/**
 * The mesh's own surfaces among some of its polygons.
 * @type {(polygons: Polygon[], source: PieceMesh, origin: Point) => MeshSurface[]}
 */
export function ownSurfacesOf(polygons, source, origin) {
  return [...groupsOf(polygons, ({ surface }) => surface)].flatMap(([surface, some]) => {
    if (surface === undefined) return [];
    const outlines = some.map(({ points, isTurned }) => (isTurned ? [...points].reverse() : points));
    return [surfaceOf(outlines, source.surfaces[surface], origin)];
  });
}

/**
 * @param {Polygon[]} polygons
 * @param {Point} origin
 * @param {{ source: PieceMesh, inside: MeshMaterial, coreColor: () => Point }} whole `coreColor` is for a piece from
 *   deep inside, which has none of the surface.
 * @returns {{ mesh: PieceMesh, tag: number }}
 */
export function lookOf(polygons, origin, { source, inside, coreColor }) {
  const surfaces = ownSurfacesOf(polygons, source, origin);
  const color = meanColorOf(surfaces) ?? coreColor();
  const cuts = polygons
    .filter(({ kind }) => kind === 'cut')
    .map(({ points, normal }) => points.map((point) => point.concat(normal, 0, 0, color)));
  const wanted = new Float32Array(0);
  if (cuts.length > 0) surfaces.push(surfaceOf(cuts, { normals: wanted, colors: wanted, material: inside }, origin));
  return { mesh: { surfaces }, tag: tagOf(color[0], color[1], color[2]) };
}
