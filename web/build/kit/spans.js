// What each tool that is dragged from one spot to another makes, fitted to what is already there.
/** @import { PieceOptions } from 'mangonel' */
/** @import { Rope } from '../../common/fittings.js' */
/** @import { Change } from '../design.js' */
/** @import { MaterialName } from '../palette.js' */
/** @import { GroundTool } from './ground.js' */
/** @import { Site, Spot } from './picking.js' */
import { Vector3 } from 'three';
import { FITTING_LIMITS, LEAST_FITTING, radiusOfLoad } from '../../common/fittings.js';
import { distinct, doorsOf } from './doorways.js';
import { reshaped } from './ground.js';
import * as parts from './parts.js';
import { distanceDown, PITCH, reach, UP } from './picking.js';
import { EMPTY_CLIP, keyOf, plain } from './selection.js';

/** @typedef {'beam' | 'post' | 'plank' | 'masonry' | 'arch' | 'roof' | 'strut'} PartTool */

/**
 * @typedef {object} Span
 * @property {PartTool | GroundTool | 'door' | 'rope'} tool
 * @property {Spot} from
 * @property {Spot} to
 * @property {number} height In metres: a height, a rise, a depth or a rope's drop.
 * @property {number} width In metres, or the tonnes that hang on a rope.
 */

const { SIZES } = parts;
/** How far a member runs past its last point, so as to cover what it rests on, and how far it is cut back to fit. */
const [BEARING, MOST_TRIM] = [0.25, 0.7];
/** How far a strut is sunk in what it braces. */
const TENON = 0.12;

/** @param {Spot} spot */
const isOnTop = ({ normal }) => normal.y > 0.7;
/** @type {(from: Vector3, to: Vector3) => Vector3} */
const levelSpan = (from, to) => to.clone().sub(from).setY(0);

/**
 * A line's ends, each run on by `BEARING`, or else stopped at what it meets there.
 * @type {(site: Site, from: Vector3, to: Vector3) => Vector3[]}
 */
function fitted(site, from, to) {
  const back = Math.min(MOST_TRIM, from.distanceTo(to) / 2);
  return [
    [from, to],
    [to, from],
  ].map(([end, other]) => {
    const outwards = end.clone().sub(other).normalize();
    const start = end.clone().addScaledVector(outwards, -back);
    return start.addScaledVector(outwards, reach(site, start, outwards, back + BEARING) ?? back + BEARING);
  });
}

/**
 * The axis of a beam or a plank. An end lies on a top, hangs under an underside, or butts against a side.
 * @param {Site} site
 * @param {Span} span
 * @param {number} depth
 * @param {number} sideLift Of the axis above a spot on a side.
 */
function axisOf(site, { from, to }, depth, sideLift) {
  const [start, end] = [from, to].map(({ point, normal }) =>
    point.clone().addScaledVector(UP, Math.abs(normal.y) > 0.7 ? (Math.sign(normal.y) * depth) / 2 : sideLift),
  );
  if (!(isOnTop(to) && to.isOnBuild) && Math.abs(end.y - start.y) <= PITCH) end.y = start.y;
  return fitted(site, start, end);
}

/** @type {(ends: Vector3[], depth: number, width: number, name: MaterialName) => PieceOptions[]} */
const memberBetween = ([from, to], depth, width, name) =>
  parts.placed(parts.member(from.distanceTo(to), depth, width), from, to.clone().sub(from), name);

/** @type {Record<PartTool, (site: Site, span: Span, name: MaterialName) => PieceOptions[] | string>} Or why not. */
const PARTS = {
  post(site, { from, height }, name) {
    const foot = from.point.clone();
    if (Math.abs(from.normal.y) <= 0.7) foot.addScaledVector(from.normal.clone().setY(0), SIZES.post / 2);
    if (from.normal.y < -0.7) foot.y -= Math.min(height, distanceDown(site, foot));
    const room = reach(site, foot.clone().addScaledVector(UP, 0.01), UP, height);
    return parts.placed(parts.post(room === undefined ? height : room + 0.01), foot, new Vector3(1, 0, 0), name);
  },
  beam: (site, span, name) => memberBetween(axisOf(site, span, SIZES.beam, 0), SIZES.beam, SIZES.beamWidth, name),
  // Against a side, its top is at the spot, so that a deck can be flush with a floor.
  plank: (site, span, name) =>
    memberBetween(axisOf(site, span, SIZES.plank, -SIZES.plank / 2), SIZES.plank, span.width, name),
  strut(_, { from, to }, name) {
    const tenon = to.point.clone().sub(from.point).setLength(TENON);
    return memberBetween([from.point.clone().sub(tenon), to.point.clone().add(tenon)], SIZES.strut, SIZES.strut, name);
  },
  masonry(site, { from, to, height }, name) {
    const y = from.point.y + SIZES.wall / 2;
    const ends = fitted(site, from.point.clone().setY(y), to.point.clone().setY(y));
    const [start, end] = ends.map((point) => point.setY(from.point.y));
    return parts.placed(parts.wall(start.distanceTo(end), height), start, end.sub(start), name);
  },
  arch(_, { from, to, height, width }, name) {
    const span = levelSpan(from.point, to.point);
    if (span.length() < 1.5) return 'An arch needs a span of 1.5 m.';
    return parts.placed(parts.arch(span.length(), height, width), from.point, span, name);
  },
  roof(_, { from, to, height }, name) {
    const { x, z } = levelSpan(from.point, to.point);
    if (Math.min(Math.abs(x), Math.abs(z)) < 1) return 'Drag a roof from one corner to the opposite one.';
    const [across, along] =
      Math.abs(x) > Math.abs(z)
        ? [
            [0, 0, z],
            [x, 0, 0],
          ]
        : [
            [x, 0, 0],
            [0, 0, z],
          ];
    const [span, ridge] = [new Vector3(...across), new Vector3(...along)];
    const eave = from.point.clone().addScaledVector(ridge, 0.5);
    return parts.placed(parts.roof(span.length(), height, ridge.length()), eave, span, name);
  },
};

/** @type {(site: Site, span: Span) => Rope | string} A click hangs a load. */
function ropeOf(site, { from, to, height, width }) {
  const length = from.point.distanceTo(to.point);
  if (length > FITTING_LIMITS.ropeLength) return `A rope can be ${FITTING_LIMITS.ropeLength} m long at most.`;
  if (length >= LEAST_FITTING) return { from: plain(from.point), to: plain(to.point) };
  const load = 1000 * width;
  const radius = radiusOfLoad(load);
  const top = from.point.clone().addScaledVector(from.normal.clone().setY(0), radius);
  const drop = Math.min(height, distanceDown(site, top) - radius - PITCH / 2);
  if (isOnTop(from) || drop < LEAST_FITTING)
    return 'Drag a rope from one thing to another, or click a side or an underside to hang a load there.';
  return { from: plain(from.point), to: plain(top.addScaledVector(UP, -drop)), load };
}

/** @type {(span: Span, axes: readonly ('x' | 'z')[]) => Span[]} It and its twins, but for any that would lie on another. */
function mirrored(span, axes) {
  /** @param {Span} each */
  const placeOf = ({ tool, from: { point: a }, to: { point: b } }) =>
    (tool === 'roof' ? [a.clone().min(b), a.clone().max(b)] : [a, b]).map(keyOf).sort().join();
  const spans = [span];
  for (const axis of axes) {
    const flip = new Vector3(1, 1, 1);
    flip[axis] = -1;
    for (const each of [...spans]) {
      const [from, to] = [each.from, each.to].map((spot) => ({
        ...spot,
        point: spot.point.clone().multiply(flip),
        normal: spot.normal.clone().multiply(flip),
      }));
      const twin = { ...each, from, to };
      if (!spans.some((other) => placeOf(other) === placeOf(twin))) spans.push(twin);
    }
  }
  return spans;
}

/** @type {(site: Site, spans: Span[], tool: GroundTool) => Change} */
function earthworks({ design }, spans, tool) {
  const { from, height } = spans[0];
  const y = Math.round(from.point.y + 0.5) - 0.5 + { raise: height, dig: -height, flatten: 0 }[tool];
  const ground = spans.reduce(
    (sofar, each) => reshaped(sofar, tool, [each.from.point, each.to.point], y),
    design.workableGround,
  );
  return { ground };
}

/** @type {(site: Site, span: Span, name: MaterialName) => Change} */
export function changeOfSpan(site, span, name) {
  const { tool, from, to } = span;
  const spans = mirrored(span, site.design.mirror);
  if (tool === 'raise' || tool === 'dig' || tool === 'flatten') return earthworks(site, spans, tool);
  /** @type {<T>(make: (span: Span) => T | T[] | string) => T[] | string} A twin that does not fit is left out. */
  const gather = (make) => {
    const made = spans.map(make);
    return typeof made[0] === 'string' ? made[0] : made.flatMap((each) => (typeof each === 'string' ? [] : each));
  };
  /** @type {(kind: string, made: unknown[] | string) => Change} */
  const adding = (kind, made) =>
    typeof made === 'string' ? { objection: made } : { add: { ...EMPTY_CLIP, [kind]: made } };
  if (tool === 'rope')
    return adding(
      'ropes',
      gather((each) => ropeOf(site, each)),
    );
  if (tool === 'door') {
    const doors = gather((each) => doorsOf(site, each, name));
    return adding('doors', typeof doors === 'string' ? doors : distinct(doors));
  }
  const length = tool === 'masonry' ? levelSpan(from.point, to.point).length() : from.point.distanceTo(to.point);
  if (tool !== 'post' && length < PITCH) return { objection: 'Drag from where it begins to where it ends.' };
  return adding(
    'pieces',
    gather((each) => PARTS[tool](site, each, name)),
  );
}
