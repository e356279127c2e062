// Finds the doorway that is pointed at, and fits doors to it.
/** @import { Door } from '../../common/fittings.js' */
/** @import { MaterialName } from '../palette.js' */
/** @import { Site } from './picking.js' */
/** @import { Span } from './spans.js' */
import { Vector3 } from 'three';
import { FITTING_LIMITS, LEAST_FITTING } from '../../common/fittings.js';
import { PALETTE } from '../palette.js';
import { distanceDown, onLattice, PITCH, reach, UP } from './picking.js';
import { plain } from './selection.js';

/** @typedef {{ hinge: Vector3, latch: Vector3, hasTwoJambs: boolean }} Doorway Its sides, at `SIGHT` above its floor. */

/** In metres: the height at which jambs are looked for, the least that one reaches to each side of its door, and how far beyond a drag one may be. */
const [SIGHT, REVEAL, SLACK] = [0.25, 0.1, 0.7];
/** A wider doorway gets a pair of doors. */
const WIDEST_LEAF = 2.5;

/** @type {(site: Site, middle: Vector3, way: Vector3, most: number) => Vector3 | undefined} */
function jambFrom(site, middle, way, most) {
  const aside = way.clone().cross(UP);
  const [distance, ...others] = [0, -REVEAL, REVEAL].map((offset) =>
    reach(site, middle.clone().addScaledVector(aside, offset), way, most),
  );
  return distance === undefined || others.includes(undefined)
    ? undefined
    : middle.clone().addScaledVector(way, distance);
}

/**
 * A drag gives its line, and a click finds the narrowest that is round it. Either may be a step to one side.
 * @type {(site: Site, span: Span) => Doorway | undefined}
 */
function doorwayOf(site, { from, to }) {
  const start = from.point.clone().addScaledVector(from.normal, SIGHT);
  start.y += SIGHT - distanceDown(site, start);
  if (!Number.isFinite(start.y)) return undefined;
  const span = to.point.clone().sub(from.point).setY(0);
  const isDragged = span.length() >= LEAST_FITTING;
  const centre = isDragged ? from.point.clone().lerp(to.point, 0.5).setY(start.y) : start;
  const most = isDragged ? span.length() / 2 + SLACK : FITTING_LIMITS.doorSide / 2;
  const axes = [new Vector3(1, 0, 0), new Vector3(0, 0, 1)];
  const ways = isDragged ? [span] : Math.abs(from.normal.y) > 0.7 ? axes : [from.normal.clone().setY(0)];
  /** @param {Doorway} doorway */
  const widthOf = ({ hinge, latch }) => (isDragged ? 0 : Math.round(100 * hinge.distanceTo(latch)));
  return ways
    .map((way) => way.clone().normalize())
    .flatMap((way) =>
      [0, -PITCH, PITCH].flatMap((offset) => {
        const middle = centre.clone().addScaledVector(way.clone().cross(UP), offset);
        const [hinge, jamb] = [way.clone().negate(), way].map((side) => jambFrom(site, middle, side, most));
        const latch = jamb ?? (isDragged && middle.addScaledVector(span, 0.5));
        return hinge && latch ? { hinge, latch, hasTwoJambs: jamb !== undefined } : [];
      }),
    )
    .sort((a, b) => widthOf(a) - widthOf(b))[0];
}

/** @type {(a: Door, b: Door) => boolean} */
const clash = (a, b) => new Vector3().add(a.from).add(a.to).sub(b.from).sub(b.to).length() < LEAST_FITTING;

/** @param {Door[]} doors */
export const distinct = (doors) => doors.filter((door, i) => !doors.slice(0, i).some((other) => clash(door, other)));

/** @type {(site: Site, span: Span, name: MaterialName) => Door[] | string} Or why there can be none. */
export function doorsOf(site, span, name) {
  const doorway = doorwayOf(site, span);
  if (!doorway) return 'A door needs something to hang on. Click in a doorway, or drag from the hinge’s side.';
  const { hinge, latch, hasTwoJambs } = doorway;
  const width = hinge.distanceTo(latch);
  const headroom = [0.05 / width, 0.5, 1 - 0.05 / width].map(
    (share) => (reach(site, hinge.clone().lerp(latch, share), UP, span.height) ?? Infinity) + SIGHT,
  );
  const height = Math.min(span.height, ...headroom);
  if (!(Math.min(width, height) >= LEAST_FITTING)) return 'That doorway is too small for a door.';
  if (width > FITTING_LIMITS.doorSide) return `A doorway can be ${FITTING_LIMITS.doorSide} m wide at most.`;
  /** @param {Vector3} point */
  const onFloor = (point) => plain(onLattice(point.clone().addScaledVector(UP, -SIGHT), 2 ** -12));
  /** @type {(from: Vector3, to: Vector3) => Door} */
  const leaf = (from, to) => ({ from: onFloor(from), to: onFloor(to), height, color: PALETTE[name].color });
  const middle = hinge.clone().lerp(latch, 0.5);
  const doors = hasTwoJambs && width > WIDEST_LEAF ? [leaf(hinge, middle), leaf(latch, middle)] : [leaf(hinge, latch)];
  const free = doors.filter((door) => !site.design.fittings.doors.some((other) => clash(door, other)));
  return free.length > 0 ? free : 'It has a door already.';
}
