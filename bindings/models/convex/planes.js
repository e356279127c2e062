// Chooses where to cut a part in two. The planes tried first are those of its own recessed faces, so a building comes
// apart exactly along its walls, sills and jambs.
/** @import { Plane } from './cut.js' */
/** @import { ConvexPart } from './decompose.js' */
/** @import { Polygon } from './solid.js' */
import { bestOf, once, sumOf } from '../collections.js';
import { AXES, boxOf, dot } from '../vectors.js';
import { spend } from '../work.js';
import { Cloud } from './cloud.js';
import { hullVolumeOf } from './hull.js';
import { areaOf, boundaryOf, cornersOf } from './solid.js';

const FACE_PLANES = 8;
/** After the first few, a plane is tried only if it has this share of the recessed area. A facet of a curve has less. */
const FEW_PLANES = 2;
const LEAST_AREA = 1 / 20;
/** A plane is judged on at most so many of the largest polygons, and as many of the others. */
const SAMPLE = 80;
/** And on hulls of at most so many corners. */
const ROUGH_CORNERS = 20;
/**
 * The first cut through a ring frees nothing. So a plane is also credited with up to this share of the slack, for the
 * recessed faces that lie in it.
 */
const FACE_CREDIT = 0.25;
/** Its multiples spread evenly, and in step with no mesh's rows. */
const GOLDEN = 0.618_033_988_75;

const [behind, before] = [new Cloud(), new Cloud()];

/** @type {(polygons: Polygon[]) => Polygon[]} */
function sampleOf(polygons) {
  const { length } = polygons;
  if (length <= 2 * SAMPLE) return polygons;
  const areas = new Float64Array(length);
  for (let i = 0; i < length; i++) areas[i] = areaOf(polygons[i]);
  const least = areas.slice().sort()[length - SAMPLE - 1];
  const sample = new Set(polygons.filter((_, i) => areas[i] > least));
  for (let i = 0; sample.size < 2 * SAMPLE && i < length; i++)
    sample.add(polygons[Math.floor(length * ((i * GOLDEN) % 1))]);
  spend(20 * length);
  return [...sample];
}

/**
 * Gives a function that sums the rough hulls of what `clip` would leave on the two sides of a plane.
 * @type {(polygons: Polygon[], margin: number) => (plane: Plane) => number}
 */
function judgeOf(polygons, margin) {
  /** @type {Map<object, number>} */
  const places = new Map();
  const corners = cornersOf(polygons).map((point) => once(places, point, () => places.size));
  const { exact: xyz } = Cloud.of(/** @type {number[][]} */ ([...places.keys()]));
  const heights = new Float64Array(places.size);
  /** For each point, 1 if it is behind, 2 if it is before, and 3 if it is both. */
  const sides = new Uint8Array(places.size);

  /** @type {(from: number, to: number) => void} */
  function addCrossing(from, to) {
    const share = heights[from] / (heights[from] - heights[to]);
    const x = xyz[3 * from] + share * (xyz[3 * to] - xyz[3 * from]);
    const y = xyz[3 * from + 1] + share * (xyz[3 * to + 1] - xyz[3 * from + 1]);
    const z = xyz[3 * from + 2] + share * (xyz[3 * to + 2] - xyz[3 * from + 2]);
    behind.add(x, y, z);
    before.add(x, y, z);
  }

  return ({ normal, offset }) => {
    behind.count = before.count = 0;
    const { 0: x, 1: y, 2: z } = normal;
    for (let at = 0; at < heights.length; at++) {
      heights[at] = x * xyz[3 * at] + y * xyz[3 * at + 1] + z * xyz[3 * at + 2] - offset;
      sides[at] = heights[at] < -margin ? 1 : heights[at] > margin ? 2 : 0;
    }
    let first = 0;
    for (const polygon of polygons) {
      const end = first + polygon.points.length;
      let reached = 0;
      for (let i = first; i < end; i++) if (Math.abs(heights[corners[i]]) > margin) reached |= sides[corners[i]];
      reached ||= dot(polygon.normal, normal) < 0 ? 2 : 1;
      for (let i = first, from = corners[end - 1]; i < end; from = corners[i++]) {
        const to = corners[i];
        if (Math.abs(heights[to]) <= margin) sides[to] |= reached;
        else if (heights[to] > margin && heights[from] < -margin) addCrossing(from, to);
        else if (heights[from] > margin && heights[to] < -margin) addCrossing(to, from);
      }
      first = end;
    }
    for (let at = 0; at < sides.length; at++) {
      if (sides[at] & 1) behind.add(xyz[3 * at], xyz[3 * at + 1], xyz[3 * at + 2]);
      if (sides[at] & 2) before.add(xyz[3 * at], xyz[3 * at + 1], xyz[3 * at + 2]);
    }
    spend(4 * corners.length);
    return hullVolumeOf(behind, ROUGH_CORNERS) + hullVolumeOf(before, ROUGH_CORNERS);
  };
}

/** @type {(part: ConvexPart, margin: number) => Plane | undefined} */
export function choosePlane({ polygons, hull, slack, opening }, margin) {
  const sample = sampleOf(boundaryOf(polygons));
  /** @param {Plane} plane */
  function divides({ normal, offset }) {
    let [isBehind, isBefore] = [false, false];
    for (const point of hull.points) {
      const height = dot(point, normal) - offset;
      isBehind ||= height < -4 * margin;
      isBefore ||= height > 4 * margin;
      if (isBehind && isBefore) return true;
    }
    return false;
  }
  /** @type {Map<string, Plane & { area: number }>} */
  const faces = new Map();
  for (const polygon of sample) {
    const { normal, points } = polygon;
    const plane = { normal, offset: dot(normal, points[0]), area: 0 };
    if (!divides(plane)) continue;
    const place = (plane.offset - dot(normal, hull.points[0])) / (8 * margin);
    const way = Math.round(200 * normal[0]) + 512 * (Math.round(200 * normal[1]) + 512 * Math.round(200 * normal[2]));
    once(faces, `${way} ${Math.round(place)}`, () => plane).area += areaOf(polygon);
  }
  spend(sample.length * (100 + hull.points.length));
  // An opening is freed by cutting along its jambs, sill and lintel.
  const jambs = [...faces.values()].filter(({ normal }) => opening && Math.abs(dot(normal, opening)) < 0.1);
  const recessed = (jambs.length > 0 ? jambs : [...faces.values()]).sort((a, b) => b.area - a.area);
  const { min, max } = boxOf(hull.points);
  const middles = AXES.map((normal, axis) => ({ normal, offset: (min[axis] + max[axis]) / 2, area: 0 }));
  const recessedArea = sumOf(recessed, ({ area }) => area) || 1;
  const volumeLeftBy = judgeOf(sample, margin);
  const likely = recessed.filter(({ area }, rank) => rank < FEW_PLANES || area >= LEAST_AREA * recessedArea);
  return bestOf(
    [...likely.slice(0, FACE_PLANES), ...middles.filter(divides)],
    (plane) => (FACE_CREDIT * slack * plane.area) / recessedArea - volumeLeftBy(plane),
  );
}
