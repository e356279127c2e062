import type { Topology } from '../topology.js';
import type { Polygon } from './solid.js';
/**
 * A prism round each triangle. At a smooth vertex they share their corners, and between two such they need no wall.
 * @param {Topology} topology
 * @param {Map<number, Polygon>} faces By their triangles.
 * @param {boolean} mirrored
 * @param {number} thickness
 * @returns {Pick<Polygon, 'points' | 'kind'>[]}
 */
export declare function slabRound({ around, corners }: Topology, faces: Map<number, Polygon>, mirrored: boolean, thickness: number): Pick<Polygon, 'points' | 'kind'>[];
