// How a press and a drag become the two ends of a span.
/** @import { Ray } from 'three' */
/** @import { Site, Spot } from './picking.js' */
import { onLattice, PITCH, pick, pointOnLevel, spotOf, UP } from './picking.js';

/** Tools that may end on any surface, and those that may end on the build but not on lower ground. Others stay level. */
const [ENDS_ANYWHERE, ENDS_ON_BUILD] = [
  ['strut', 'rope'],
  ['beam', 'plank'],
];
/** These go by whole cells. */
const OF_GROUND = ['raise', 'dig', 'flatten'];

/** @type {(site: Site, tool: string, ray: Ray) => Spot | undefined} */
export function firstSpot(site, tool, ray) {
  const hit = pick(site, ray);
  if (!hit || !site.design.isOverPlot(hit.point)) return undefined;
  if (!OF_GROUND.includes(tool)) return spotOf(site, hit);
  const point = onLattice(hit.point, 1);
  return { point: point.setY(site.design.groundAt(point.x, point.z)), normal: UP };
}

/** @type {(site: Site, tool: string, from: Spot, ray: Ray) => Spot | undefined} */
export function lastSpot(site, tool, from, ray) {
  const hit = pick(site, ray);
  const spot = hit && site.design.isOverPlot(hit.point) ? spotOf(site, hit) : undefined;
  if (ENDS_ANYWHERE.includes(tool)) return spot;
  const rise = spot ? spot.point.y - from.point.y : -Infinity;
  if (ENDS_ON_BUILD.includes(tool) && (spot?.isOnBuild || rise > 0)) return spot;
  const isOfGround = OF_GROUND.includes(tool);
  const isLevel = hit && (isOfGround ? !hit.cell : spot?.isOnBuild && Math.abs(rise) <= PITCH);
  if (isLevel && !isOfGround) return spot;
  const met = isLevel ? hit.point : pointOnLevel(ray, from.point.y);
  if (!met) return undefined;
  const { max } = site.design.plot;
  const point = onLattice(met, isOfGround ? 1 : PITCH).clampScalar(-max.x, max.x);
  return { point: point.setY(from.point.y), normal: UP };
}
