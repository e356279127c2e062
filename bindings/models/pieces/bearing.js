/** @import { Polygon } from '../convex/solid.js' */
/** @import { Point } from '../vectors.js' */
import { clip } from '../convex/cut.js';
import { areaOf, polygonOf } from '../convex/solid.js';
import { boxOf, dot, lengthOf, minus, normalOf, unit } from '../vectors.js';
import { CONTACT } from './divide.js';

/** A few times the width under which an engine takes a contact for a mere edge. */
const LEAST_WIDTH = 0.004;
/** Faces whose normals are opposed by more than this cosine look at each other across a gap. */
const FACING = 0.9;
const SHELL = { isSolid: true };

/** @param {Point[]} face */
const outwardsOf = ([a, b, c]) => unit(normalOf(a, b, c));

/**
 * Whether some area of one hull's faces is inside another hull, or across a small gap from it.
 * @type {(faces: Point[][], others: Point[][]) => boolean}
 */
export function bearsOn(faces, others) {
  const planes = others.map((face) => ({ normal: outwardsOf(face), point: face[0] }));
  return faces.some((points) => {
    /** @type {Polygon | undefined} */
    let within = polygonOf(points, outwardsOf(points), { kind: 'hidden', shell: SHELL });
    for (const { normal, point } of planes) {
      /** @type {number} */
      const gap = dot(normal, within.normal) < -FACING ? CONTACT : 0;
      [[within]] = clip([within], { normal, offset: dot(normal, point) + gap }, 1e-9);
      if (!within) return false;
    }
    const { min, max } = boxOf(within.points);
    return areaOf(within) > LEAST_WIDTH * lengthOf(minus(max, min));
  });
}
