import type { Polygon } from '../convex/solid.js';
import type { MeshMaterial, MeshSurface, PieceMesh } from '../model.js';
import type { Point } from '../vectors.js';
/**
 * Cut faces take their colour from their vertices, so that all can share one material.
 * @returns {MeshMaterial}
 */
export declare const insideMaterial: () => MeshMaterial;
/**
 * The mean linear colour of surfaces, by area. Undefined if none can be seen.
 * @param {MeshSurface[]} surfaces
 */
export declare function meanColorOf(surfaces: MeshSurface[]): number[] | undefined;
/**
 * The mesh's own surfaces among some of its polygons.
 * @type {(polygons: Polygon[], source: PieceMesh, origin: Point) => MeshSurface[]}
 */
export declare function ownSurfacesOf(polygons: Polygon[], source: PieceMesh, origin: Point): MeshSurface[];
/**
 * @param {Polygon[]} polygons
 * @param {Point} origin
 * @param {{ source: PieceMesh, inside: MeshMaterial, coreColor: () => Point }} whole `coreColor` is for a piece from
 *   deep inside, which has none of the surface.
 * @returns {{ mesh: PieceMesh, tag: number }}
 */
export declare function lookOf(polygons: Polygon[], origin: Point, { source, inside, coreColor }: {
    source: PieceMesh;
    inside: MeshMaterial;
    coreColor: () => Point;
}): {
    mesh: PieceMesh;
    tag: number;
};
