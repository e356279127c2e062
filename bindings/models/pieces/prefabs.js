// The pieces of one mesh at one scale, which all its instances share.
/** @import { BlockMaterial } from '../../structure/material.js' */
/** @import { ConvexCollider } from '../convex/colliders.js' */
/** @import { Decomposition } from '../convex/decompose.js' */
/** @import { Hull } from '../convex/hull.js' */
/** @import { Polygon, Solids } from '../convex/solid.js' */
/** @import { MadePart } from '../materials.js' */
/** @import { MeshMaterial, PieceMesh } from '../model.js' */
/** @import { Point } from '../vectors.js' */
import { bestOf, groupsOf, sumOf } from '../collections.js';
import { colliderOf, sturdy } from '../convex/colliders.js';
import { marginFor } from '../convex/decompose.js';
import { areaOf, boundaryOf, volumeOf } from '../convex/solid.js';
import { checkLimit, LIMITS } from '../limits.js';
import { boundsOf } from '../model.js';
import { minus, plus, times } from '../vectors.js';
import { spend } from '../work.js';
import { divide, LONGEST } from './divide.js';
import { lookOf, meanColorOf, ownSurfacesOf } from './piece-mesh.js';

/**
 * A piece in its mesh's frame. Its `hulls` are in that frame too, and its `colliders` and `mesh` are about its `centre`.
 * @typedef {{ centre: Point, hulls: Hull[], colliders: ConvexCollider[], material: BlockMaterial, tag: number,
 *   mesh: PieceMesh }} Prefab
 */

/** A little more than an engine asks of a piece's colliders. */
export const THINNEST = 0.011;

/**
 * The material with the most area among the mesh's own polygons, if there are any.
 * @type {(polygons: Polygon[], materials: BlockMaterial[]) => BlockMaterial | undefined}
 */
function mainMaterialOf(polygons, materials) {
  const own = polygons.filter(({ surface }) => surface !== undefined);
  return bestOf([...groupsOf(own, ({ surface = 0 }) => materials[surface])], ([, some]) => sumOf(some, areaOf))?.[0];
}

/**
 * How many pieces a solid needs if they are all of the longest: as cubes for its volume, or as slabs for its area.
 * @type {(polygons: Polygon[], size: number) => number}
 */
function fewestPieces(polygons, size) {
  const side = LONGEST * size;
  return Math.max(volumeOf(polygons) / side, sumOf(boundaryOf(polygons), areaOf) / 2) / (side * side);
}

/**
 * @param {MadePart} part Its matrix only stretches.
 * @param {Solids} solids Of its mesh.
 * @param {{ size: number, thickness: number, inside: MeshMaterial, instances: number,
 *   count: (pieces: number) => void }} options
 * @returns {{ cells: Decomposition[], prefabs: () => Prefab[] }[]} For each material. `prefabs` is for once the cells
 *   are fitted.
 */
export function planPrefabs(part, solids, { size, thickness, inside, instances, count }) {
  const { mesh: source, matrix, materials } = part;
  const { min, max } = boundsOf([part]);
  const margin = marginFor(Math.max(...minus(max, min)));
  // Shells of different materials are divided apart, so that a pane of glass is not a part of its wall.
  const byMaterial = groupsOf(solids.placed(matrix, { thickness, margin }), (shell) =>
    mainMaterialOf(shell, materials),
  );
  return [...byMaterial].map(([main = materials[0], shells]) => {
    const whole = shells.flat();
    checkLimit(LIMITS.pieces, instances * fewestPieces(whole, size));
    /** @type {Point | undefined} */
    let mean;
    const coreColor = () => {
      mean ??= meanColorOf(ownSurfacesOf(whole, source, min)) ?? source.surfaces[0].material.color;
      return mean;
    };
    const { cells, lumps } = divide(whole, { size, margin, count });
    const prefabs = () =>
      lumps().map(({ polygons, box, ...lump }) => {
        spend(2000 + 200 * polygons.length);
        const centre = times(plus(box.min, box.max), 0.5);
        const hulls = sturdy(lump.hulls, THINNEST);
        return {
          centre,
          hulls,
          colliders: hulls.map((hull) => colliderOf(hull, centre)),
          material: mainMaterialOf(polygons, materials) ?? main,
          ...lookOf(polygons, centre, { source, inside, coreColor }),
        };
      });
    return { cells, prefabs };
  });
}
