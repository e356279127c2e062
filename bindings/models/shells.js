// Decides what a mesh encloses. Real meshes are open, inside out and run through one another, so each connected shell is
// judged alone: as a solid that may lack some faces, or as a sheet that has no inside.
/** @import { PieceMesh } from './model.js' */
/** @import { Box, Point } from './vectors.js' */
import { groupsOf, once, Sets, sumOf } from './collections.js';
import { Topology } from './topology.js';
import { boxOf, cross, dot, lengthOf, minus, normalOf, plus, pointAt, times, unit } from './vectors.js';
import { spend } from './work.js';

/**
 * @typedef {object} Shell
 * @property {number[]} triangles Those of a solid face outwards, as the topology has them.
 * @property {Hole[]} holes What a solid lacks to be closed.
 * @property {boolean} isSolid
 */

/**
 * @typedef {object} Hole
 * @property {Point[][]} edges Each from one end to the other, as a face that filled the hole would run it.
 * @property {Point} centre
 * @property {Point} normal As long as its area.
 * @property {boolean} isFlat
 * @property {number} flush How nearly the triangles round it face the way that it does: 1 for a window in a sheet.
 * @property {boolean} isNotched Whether its rim turns a corner within one flat wall, as round a doorway in a sheet.
 */

/** @typedef {{ faces: Point[][], box: Box }} Surface A shell's triangles, with those that close it. */

/** Holes with less than this share of a shell's area are taken for faults, whatever their shape. */
const FAULT_AREA = 0.005;
/** How far a flat hole's rim may be from its plane, as a share of the root of its area. */
const FLATNESS = 0.05;
const MOST_FLUSH = 0.7;
/** A shell is a folded sheet, such as a roof, if holes that are not flat have this share of its area. */
const MOST_BENT = 0.4;
const COPLANAR = 0.9999;
/** A shell that is open at several ends is a column if they have less than this share of its area, and else a yard. */
const MOST_OPEN_ENDS = 0.5;
/** An open shell that faces inwards is a room, unless its holes have less than this share of its area. */
const MOST_OPEN_INSIDE_OUT = 0.05;
/** A shell encloses nothing if its volume is under this share of a cube with its area on one face. */
const LEAST_VOLUME = 1e-6;
/** A cavity is looked for in so many of the largest shells, and a ring's inner rim in so many of the largest holes. */
const MOST_HOSTS = 8;

/** @type {(mesh: PieceMesh) => { topology: Topology, shells: Shell[] }} */
export function shellsOf(mesh) {
  const topology = new Topology(mesh);
  const { joined, around, count } = topology;
  const whole = Array.from({ length: count }, (_, triangle) => triangle).filter(
    (triangle) => around[3 * triangle] >= 0,
  );
  const open = topology.openEdges();
  const groups = groupsOf(whole, (triangle) => joined.find(triangle));
  spend(2000 * groups.size + 300 * open.length);
  const rims = groupsOf(open, (corner) => joined.find(Math.floor(corner / 3)));
  const judged = Array.from(groups, ([name, triangles]) =>
    judge(topology, triangles, holesOf(topology, rims.get(name) ?? [])),
  );

  const hosts = judged.filter(({ isSolid }) => isSolid).sort((a, b) => Math.abs(b.volume) - Math.abs(a.volume));
  const shells = new Set(judged);
  const largest = hosts.slice(0, MOST_HOSTS);
  /** @type {Map<Shell, Surface>} */
  const surfaces = new Map();
  const surfaceOf = (/** @type {Shell} */ shell) =>
    once(surfaces, shell, () => {
      const faces = shell.triangles.map((each) => topology.pointsOf(each));
      return { faces: [...faces, ...lidsOf(shell)], box: boxOf(faces.flat()) };
    });
  for (const [rank, shell] of hosts.entries()) {
    const isHost = (/** @type {typeof shell} */ other) =>
      other.volume * shell.volume < 0 && shells.has(other) && encloses(surfaceOf(other), surfaceOf(shell));
    const host = shell.holes.length === 0 && largest.slice(0, rank).find(isHost);
    if (!host) continue;
    for (const triangle of shell.triangles) host.triangles.push(triangle);
    for (const face of surfaceOf(shell).faces) surfaceOf(host).faces.push(face);
    shells.delete(shell);
  }
  for (const shell of shells) if (shell.isSolid && shell.volume < 0) turnOver(topology, shell);
  return { topology, shells: [...shells] };
}

/** @type {(topology: Topology, triangles: number[], holes: Hole[]) => Shell & { volume: number }} */
function judge(topology, triangles, holes) {
  const [origin] = topology.pointsOf(triangles[0]);
  let [area, volume] = [0, 0];
  for (const triangle of triangles) {
    const [a, b, c] = topology.pointsOf(triangle);
    const normal = normalOf(a, b, c);
    area += lengthOf(normal) / 2;
    volume += dot(normal, minus(a, origin)) / 6;
  }
  volume += sumOf(holes, ({ normal, centre }) => dot(normal, minus(centre, origin)) / 3);
  const shareOf = (/** @type {Hole[]} */ some) => sumOf(some, ({ normal }) => lengthOf(normal)) / area;
  // One missing triangle is a fault, even in the middle of a wall.
  const ends = holes.filter(({ edges }) => edges.length > 3);
  const openings = ends.filter(({ isFlat, flush, isNotched }) => flush > MOST_FLUSH || (isNotched && !isFlat));
  const isSolid =
    Math.abs(volume) > LEAST_VOLUME * area * Math.sqrt(area) &&
    shareOf(openings) < FAULT_AREA &&
    shareOf(ends.filter(({ isFlat }) => !isFlat)) < MOST_BENT &&
    (ends.length < 2 || shareOf(ends) < MOST_OPEN_ENDS) &&
    (volume > 0 || shareOf(ends) < MOST_OPEN_INSIDE_OUT);
  return { triangles, holes: isSolid ? holes : [], isSolid, volume };
}

/**
 * The rims of a shell. Those in one plane that run opposite ways are one hole, as under a wall that has a thickness.
 * @type {(topology: Topology, corners: number[]) => Hole[]}
 */
function holesOf(topology, corners) {
  const rims = new Sets(corners.length);
  /** @type {Map<number, number>} */
  const edgeAt = new Map();
  for (const [edge, corner] of corners.entries()) {
    for (const vertex of topology.endsOf(corner)) {
      rims.unite(edge, edgeAt.get(vertex) ?? edge);
      edgeAt.set(vertex, edge);
    }
  }
  const loops = Array.from(groupsOf(corners, (_, edge) => rims.find(edge)).values(), (rim) => ({
    rim,
    ...holeOf(topology, rim),
  })).sort((a, b) => lengthOf(b.normal) - lengthOf(a.normal));
  const largest = loops.slice(0, MOST_HOSTS);
  /** @type {(outer: Hole, inner: Hole) => boolean} */
  const isRing = (outer, inner) =>
    outer.isFlat &&
    inner.isFlat &&
    dot(unit(outer.normal), unit(inner.normal)) < -0.99 &&
    Math.abs(dot(unit(outer.normal), minus(inner.centre, outer.centre))) < 1e-3 * Math.sqrt(lengthOf(outer.normal));
  const rings = groupsOf(loops, (loop, rank) => largest.slice(0, rank).find((outer) => isRing(outer, loop)) ?? loop);
  return Array.from(rings.values(), (ring) =>
    holeOf(
      topology,
      ring.flatMap(({ rim }) => rim),
    ),
  );
}

/** @type {(topology: Topology, rim: number[]) => Hole} */
function holeOf(topology, rim) {
  const edges = rim.map((corner) =>
    topology
      .endsOf(corner)
      .map((vertex) => pointAt(topology.points, vertex))
      .reverse(),
  );
  const centre = edges.reduce((sum, [from]) => plus(sum, from, 1 / edges.length), /** @type {Point} */ ([0, 0, 0]));
  const normal = edges.reduce(
    (sum, [from, to]) => plus(sum, normalOf(centre, from, to), 0.5),
    /** @type {Point} */ ([0, 0, 0]),
  );
  const [direction, margin] = [unit(normal), FLATNESS * Math.sqrt(lengthOf(normal))];
  const sides = rim.map((corner, i) => ({
    ends: topology.endsOf(corner),
    along: minus(edges[i][1], edges[i][0]),
    facing: unit(topology.normalOf(Math.floor(corner / 3))),
  }));
  const perimeter = sumOf(sides, ({ along }) => lengthOf(along));
  const flush = sumOf(sides, ({ along, facing }) => lengthOf(along) * dot(direction, facing)) / perimeter;
  const startingAt = new Map(sides.map((side) => [side.ends[1], side]));
  const isNotched = sides.some(({ ends, along, facing }) => {
    const next = startingAt.get(ends[0]);
    return next && dot(facing, next.facing) > COPLANAR && dot(cross(unit(along), unit(next.along)), facing) > 0.1;
  });
  const isFlat = edges.every(([from]) => Math.abs(dot(direction, minus(from, centre))) <= margin);
  return { edges, centre, normal, isFlat, flush, isNotched };
}

/** @type {(topology: Topology, shell: Shell) => void} */
function turnOver(topology, { triangles, holes }) {
  for (const triangle of triangles) topology.facing[triangle] *= -1;
  for (const hole of holes) {
    hole.normal = times(hole.normal, -1);
    for (const edge of hole.edges) edge.reverse();
  }
}

/**
 * The triangles that close a shell, as fans. Where a hole is not convex, some face backwards and cancel others.
 * @param {Pick<Shell, 'holes'>} shell
 */
export const lidsOf = ({ holes }) => holes.flatMap(({ centre, edges }) => edges.map((edge) => [centre, ...edge]));

/** No model's edges are likely to line up with this. */
const SKEW = [0.3713, 0.8179, 0.4391];

/**
 * Whether one shell's box is inside another's, and a ray from it leaves that one more often than it enters.
 * @type {(outer: Surface, inner: Surface) => boolean}
 */
function encloses({ faces, box }, { faces: innerFaces, box: innerBox }) {
  if (box.min.some((least, axis) => innerBox.min[axis] <= least || innerBox.max[axis] >= box.max[axis])) return false;
  const [[start]] = innerFaces;
  spend(20 * faces.length);
  const crossings = sumOf(faces, ({ 0: a, 1: b, 2: c }) => {
    const side = Math.sign(dot(normalOf(a, b, c), minus(a, start)));
    /** @type {(from: Point, to: Point) => boolean} */
    const isLeftOf = (from, to) => side * dot(normalOf(start, from, to), SKEW) > 0;
    return isLeftOf(a, b) && isLeftOf(b, c) && isLeftOf(c, a) ? side : 0;
  });
  return crossings !== 0;
}
