// How a mesh's triangles are joined, whatever its vertices and surfaces say.
/** @import { PieceMesh } from './model.js' */
import { CellIndex } from '../structure/cell-index.js';
import { Sets } from './collections.js';
import { boundsOf, trianglesIn } from './model.js';
import { IDENTITY, lengthOf, minus, normalOf, pointAt } from './vectors.js';

/** Vertices are welded on a grid of this share of the mesh's diagonal. */
const WELD = 1e-5;
/** Keeps round coordinates, which models favour, away from the lines of that grid. */
const GRID_OFFSET = 0.4142;

/** @param {number} corner */
const nextCorner = (corner) => (corner % 3 === 2 ? corner - 2 : corner + 1);

/** Triangles are numbered through all the surfaces. Triangle t has the corners 3t to 3t + 2, and each starts an edge. */
export class Topology {
  /** @param {PieceMesh} mesh */
  constructor(mesh) {
    const { points, corners } = weld(mesh);
    /** Three coordinates for each welded vertex. */
    this.points = points;
    /** The vertex at each corner, in the mesh's own order. */
    this.corners = corners;
    this.count = corners.length / 3;
    /** The triangles that are joined by edges. */
    this.joined = new Sets(this.count);
    /** For each corner, the next that starts the same edge, in a ring; -1 in a triangle that has collapsed. */
    this.around = this.#linkEdges();
    /** 1 for a triangle that faces as its neighbours do, and -1 for one that must be turned to. */
    this.facing = this.#orient();
  }

  /**
   * A triangle's vertices, anticlockwise from the side that it is to face.
   * @param {number} triangle
   */
  pointsOf(triangle) {
    const [at, turn] = [3 * triangle, Number(this.facing[triangle] < 0)];
    const { points, corners } = this;
    return [
      pointAt(points, corners[at]),
      pointAt(points, corners[at + 1 + turn]),
      pointAt(points, corners[at + 2 - turn]),
    ];
  }

  /**
   * As long as twice its area.
   * @param {number} triangle
   */
  normalOf(triangle) {
    const [a, b, c] = this.pointsOf(triangle);
    return normalOf(a, b, c);
  }

  /**
   * The vertices at which a corner's edge starts and ends, as its triangle is to face.
   * @param {number} corner
   */
  endsOf(corner) {
    const ends = [this.corners[corner], this.corners[nextCorner(corner)]];
    return this.facing[Math.floor(corner / 3)] < 0 ? ends.reverse() : ends;
  }

  /** The corners whose edges no triangle runs the other way. */
  openEdges() {
    const { around, corners, facing } = this;
    const open = [];
    for (let first = 0; first < around.length; first++) {
      // A ring runs downwards, except from its first corner.
      if (around[first] < first) continue;
      const wayOf = (/** @type {number} */ at) =>
        facing[Math.floor(at / 3)] * (corners[at] === corners[first] ? 1 : -1);
      let surplus = wayOf(first);
      for (let at = around[first]; at !== first; at = around[at]) surplus += wayOf(at);
      for (let at = first; surplus !== 0; at = around[at]) {
        if (wayOf(at) * surplus < 0) continue;
        open.push(at);
        surplus -= wayOf(at);
      }
    }
    return open;
  }

  #linkEdges() {
    const { corners } = this;
    const edges = new CellIndex(corners.length);
    const firstOn = new Int32Array(corners.length).fill(-1);
    const around = new Int32Array(corners.length).fill(-1);
    for (let at = 0; at < corners.length; at += 3) {
      if (corners[at] === corners[at + 1] || corners[at + 1] === corners[at + 2] || corners[at + 2] === corners[at])
        continue;
      for (let corner = at; corner < at + 3; corner++) {
        const to = corners[nextCorner(corner)];
        const edge = edges.add(Math.min(corners[corner], to), Math.max(corners[corner], to), 0);
        if (firstOn[edge] < 0) firstOn[edge] = around[corner] = corner;
        const first = firstOn[edge];
        around[corner] = around[first];
        around[first] = corner;
        this.joined.unite(at / 3, Math.floor(first / 3));
      }
    }
    return around;
  }

  /** Across each edge that has just two triangles, makes them face alike, in the way that most of their area does. */
  #orient() {
    const { around, corners, points } = this;
    const facing = new Int8Array(this.count);
    for (let seed = facing.indexOf(0); seed >= 0; seed = facing.indexOf(0, seed)) {
      const patch = [seed];
      facing[seed] = 1;
      for (const triangle of patch) {
        for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
          const other = around[corner];
          const neighbour = Math.floor(other / 3);
          if (other < 0 || around[other] !== corner || facing[neighbour]) continue;
          facing[neighbour] = corners[other] === corners[corner] ? -facing[triangle] : facing[triangle];
          patch.push(neighbour);
        }
      }
      if (patch.every((triangle) => facing[triangle] > 0)) continue;
      let vote = 0;
      for (const triangle of patch) {
        const [a, b, c] = [0, 1, 2].map((corner) => pointAt(points, corners[3 * triangle + corner]));
        vote += facing[triangle] * lengthOf(normalOf(a, b, c));
      }
      if (vote < 0) for (const triangle of patch) facing[triangle] *= -1;
    }
    return facing;
  }
}

/** @param {PieceMesh} mesh */
function weld(mesh) {
  const { min, max } = boundsOf([{ name: '', mesh, matrix: IDENTITY }]);
  const step = WELD * lengthOf(minus(max, min)) || 1;
  const corners = new Int32Array(3 * trianglesIn(mesh));
  const vertices = new CellIndex(corners.length);
  const points = new Float32Array(3 * corners.length);
  let corner = 0;
  for (const { positions, indices } of mesh.surfaces) {
    /** @type {(at: number, axis: number) => number} */
    const cellOf = (at, axis) => Math.floor((positions[at + axis] - min[axis]) / step + GRID_OFFSET);
    for (let i = 0; i < indices.length; i++) {
      const at = 3 * indices[i];
      const vertex = vertices.add(cellOf(at, 0), cellOf(at, 1), cellOf(at, 2));
      for (let axis = 0; axis < 3; axis++) points[3 * vertex + axis] = positions[at + axis];
      corners[corner++] = vertex;
    }
  }
  return { points: points.slice(0, 3 * vertices.count), corners };
}
