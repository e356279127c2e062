// Fills outlines in a plane with convex polygons, by a sweep. It asks only that the edges wind round an area: they may
// come in any order, meet in T-junctions, overlap and enclose holes, as those of a cut through a real model do.
/** @import { Point } from '../vectors.js' */
import { mainAxis } from '../vectors.js';
import { spend } from '../work.js';

/**
 * @typedef {{ low: Point, high: Point, opens: boolean, at: number }} Edge `opens` if the area is on its right, and the
 *   sweep meets it `at` some x.
 */
/** @typedef {{ left: Point[], right: Point[], sign: number }} Strip Its sides, from the bottom. */

/**
 * @param {Point[][]} outlines Edges, each from one end to the other, anticlockwise round the normal.
 * @param {Point} normal
 * @param {number} margin Lengths under this are nothing.
 * @returns {{ points: Point[], sign: number }[]} Where the edges wind twice there are two polygons, and where they wind
 *   backwards so does the polygon, whose `sign` is -1.
 */
export function fillOutlines(outlines, normal, margin) {
  const axis = mainAxis(normal);
  const [x, y] = normal[axis] > 0 ? [(axis + 1) % 3, (axis + 2) % 3] : [(axis + 2) % 3, (axis + 1) % 3];
  const waiting = outlines
    .map(([from, to]) =>
      from[y] > to[y] ? { low: to, high: from, opens: true, at: 0 } : { low: from, high: to, opens: false, at: 0 },
    )
    .sort((a, b) => b.low[y] - a.low[y]);
  const heights = new Float64Array(2 * waiting.length);
  for (let i = 0; i < heights.length; i++) heights[i] = outlines[i >> 1][i & 1][y];
  heights.sort();
  spend(300 + 80 * waiting.length);

  /** @type {(edge: Edge, height: number) => Point} */
  function pointOn({ low, high }, height) {
    const share = Math.max(0, Math.min(1, (height - low[y]) / (high[y] - low[y])));
    return [
      low[0] + (high[0] - low[0]) * share,
      low[1] + (high[1] - low[1]) * share,
      low[2] + (high[2] - low[2]) * share,
    ];
  }

  /**
   * How far a side's last point is to the right of the line from the one before it to the next.
   * @type {(side: Point[], next: Point) => number}
   */
  function bulge(side, next) {
    const a = side[side.length - 2];
    const b = side[side.length - 1];
    return b[x] - a[x] - ((next[x] - a[x]) * (b[y] - a[y])) / (next[y] - a[y]);
  }

  /** @type {(strip: Strip, above: Strip) => boolean} */
  const continues = ({ left, right, sign }, above) =>
    sign === above.sign &&
    Math.abs(left[left.length - 1][x] - above.left[0][x]) <= margin &&
    Math.abs(right[right.length - 1][x] - above.right[0][x]) <= margin &&
    bulge(left, above.left[1]) <= margin &&
    bulge(right, above.right[1]) >= -margin;

  /** @type {(side: Point[], next: Point) => void} */
  function extend(side, next) {
    if (Math.abs(bulge(side, next)) <= margin / 8) side.pop();
    side.push(next);
  }

  /** @type {(active: Edge[], bottom: number, top: number) => Strip[]} */
  function trapezoidsOf(active, bottom, top) {
    // Where one area ends and the next begins, the beginning comes first, which makes them one.
    for (const edge of active) edge.at = pointOn(edge, (bottom + top) / 2)[x] - (edge.opens ? margin : 0);
    // They are nearly in order already, and few, so insertion is the fastest sort.
    for (let i = 1; i < active.length; i++) {
      const edge = active[i];
      let to = i;
      for (; to > 0 && active[to - 1].at > edge.at; to--) active[to] = active[to - 1];
      active[to] = edge;
      spend(50 + i - to);
    }
    /** @type {Edge[]} */
    const unmatched = [];
    const trapezoids = [];
    for (const edge of active) {
      if (unmatched.length === 0 || unmatched[0].opens === edge.opens) {
        unmatched.push(edge);
        continue;
      }
      const start = /** @type {Edge} */ (unmatched.pop());
      const left = [pointOn(start, bottom), pointOn(start, top)];
      const right = [pointOn(edge, bottom), pointOn(edge, top)];
      const width = Math.max(right[0][x] - left[0][x], right[1][x] - left[1][x]);
      if (width > margin) trapezoids.push({ left, right, sign: edge.opens ? -1 : 1 });
    }
    return trapezoids;
  }

  /** @type {Strip[]} */
  const strips = [];
  /** @type {Strip[]} */
  let growing = [];
  /** @type {Edge[]} */
  let active = [];
  for (let i = 1; i < heights.length; i++) {
    const bottom = heights[i - 1];
    const top = heights[i];
    if (top - bottom <= margin / 8) continue;
    while (waiting.length > 0 && waiting[waiting.length - 1].low[y] <= bottom)
      active.push(/** @type {Edge} */ (waiting.pop()));
    active = active.filter(({ high }) => high[y] >= top);
    const below = growing;
    growing = trapezoidsOf(active, bottom, top).map((trapezoid) => {
      const at = below.findIndex((strip) => continues(strip, trapezoid));
      spend(at < 0 ? 200 + 2 * below.length : 2 * at + below.length / 8);
      if (at < 0) return strips[strips.push(trapezoid) - 1];
      const strip = below.splice(at, 1)[0];
      extend(strip.left, trapezoid.left[1]);
      extend(strip.right, trapezoid.right[1]);
      return strip;
    });
  }
  return strips.map(({ left, right, sign }) => {
    const points = [...right, ...left.reverse()];
    return { points: sign > 0 ? points : points.reverse(), sign };
  });
}
