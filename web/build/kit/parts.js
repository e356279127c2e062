// The pieces of which each part is made, in metres. A part's x runs along it from 0, and its y is up. All its pieces
// share one pose, and that is all that makes them a part, so parts survive every kind of file.
/** @import { ColliderLike, PieceOptions, Vector } from 'mangonel' */
/** @import { MaterialName } from '../palette.js' */
import { Box3, Euler, Quaternion, Vector3 } from 'three';
import { pieceMaterialOf, shadeOf } from '../palette.js';

/** @typedef {{ min: number[], max: number[] } | { points: number[][] }} Solid A box, or a hull. */

export const SIZES = { beam: 0.5, beamWidth: 0.4, post: 0.5, plank: 0.25, wall: 0.5, ring: 0.5, strut: 0.25 };
/** A piece does not bend, so a long member is several, and shows how its stress varies along it. */
const LONGEST_PIECE = 2;
const [COURSE, BOARD, VOUSSOIR] = [1, 1, 0.9];
/** Of a roof: how far its eaves reach outside and inside the line that was drawn, and its depth at the ridge. */
const [OVERHANG, SEAT, RIDGE, GABLE] = [0.5, 0.25, 0.25, 0.4];

/** @type {(from: number, to: number, longest: number) => number[][]} Equal stretches. */
function divided(from, to, longest) {
  const count = Math.max(1, Math.ceil((to - from) / longest - 1e-6));
  return Array.from({ length: count }, (_, i) => [i, i + 1].map((step) => from + ((to - from) * step) / count));
}

/**
 * A beam, a plank or a strut, about its axis.
 * @type {(length: number, depth: number, width: number) => Solid[]}
 */
export const member = (length, depth, width) =>
  divided(0, length, LONGEST_PIECE).flatMap(([start, end]) =>
    divided(-width / 2, width / 2, BOARD).map(([near, far]) => ({
      min: [start, -depth / 2, near],
      max: [end, depth / 2, far],
    })),
  );

/** @type {(height: number) => Solid[]} */
export function post(height) {
  const half = SIZES.post / 2;
  return divided(0, height, LONGEST_PIECE).map(([low, high]) => ({
    min: [-half, low, -half],
    max: [half, high, half],
  }));
}

/**
 * In a running bond: the joints of each course are over the middles of the stones below.
 * @type {(length: number, height: number) => Solid[]}
 */
export function wall(length, height) {
  const stones = divided(0, length, LONGEST_PIECE);
  const joints = [0, ...stones.map(([start, end]) => (start + end) / 2), length];
  const staggered = stones.length > 1 ? joints.slice(1).map((end, i) => [joints[i], end]) : stones;
  return divided(0, height, COURSE).flatMap(([low, high], course) =>
    (course % 2 ? staggered : stones).map(([start, end]) => ({
      min: [start, low, -SIZES.wall / 2],
      max: [end, high, SIZES.wall / 2],
    })),
  );
}

/** @type {(outline: number[][], near: number, far: number) => Solid} An outline in x and y, drawn out along z. */
const prism = (outline, near, far) => ({ points: [near, far].flatMap((z) => outline.map(([x, y]) => [x, y, z])) });

/**
 * A ring of voussoirs about half an ellipse, so that both its feet are level. Their number is odd, for a keystone.
 * @type {(span: number, rise: number, width: number) => Solid[]}
 */
export function arch(span, rise, width) {
  const count = 2 * Math.max(2, Math.round((Math.PI * (span / 2 + rise)) / 4 / VOUSSOIR)) + 1;
  /** @param {number} step */
  const joint = (step) =>
    [-SIZES.ring / 2, SIZES.ring / 2].map((out) => [
      span / 2 - (span / 2 + out) * Math.cos((Math.PI * step) / count),
      (rise + out) * Math.sin((Math.PI * step) / count),
    ]);
  return Array.from({ length: count }, (_, i) => prism([...joint(i), ...joint(i + 1)], -width / 2, width / 2));
}

/**
 * Two slopes that sit on the long sides of a rectangle, and a gable on each short side. Here x is across the ridge.
 * @type {(span: number, rise: number, length: number) => Solid[]}
 */
export function roof(span, rise, length) {
  const ridge = [
    [span / 2, rise - RIDGE],
    [span / 2, rise],
  ];
  const slopes = [
    [[-OVERHANG, 0], [SEAT, 0], ...ridge],
    [[span + OVERHANG, 0], [span - SEAT, 0], ...ridge],
  ];
  const gable = [[SEAT, 0], [span - SEAT, 0], ridge[0]];
  const bays = divided(-length / 2 - OVERHANG, length / 2 + OVERHANG, LONGEST_PIECE);
  return [
    ...slopes.flatMap((outline) => bays.map(([near, far]) => prism(outline, near, far))),
    ...[-length / 2, length / 2].map((end) => prism(gable, end - GABLE / 2, end + GABLE / 2)),
  ];
}

/** @type {(direction: Vector) => Quaternion} Takes x to a direction, and keeps z level. */
export const turnTowards = ({ x, y, z }) =>
  new Quaternion().setFromEuler(new Euler(0, Math.atan2(-z, x), Math.atan2(y, Math.hypot(x, z)), 'YZX'));

/** @param {Solid} solid */
const cornersOf = (solid) =>
  ('points' in solid ? solid.points : [solid.min, solid.max]).map((point) => new Vector3().fromArray(point));

/** To a micrometre, which keeps files and links short. */
const tidy = (/** @type {Vector3} */ point) => point.toArray().map((each) => Math.round(1e6 * each) / 1e6 + 0);

/**
 * A part in its place. Its pose is at its middle, where no other part is likely to have its own.
 * @type {(solids: Solid[], origin: Vector, direction: Vector, name: MaterialName) => PieceOptions[]}
 */
export function placed(solids, origin, direction, name) {
  const turn = turnTowards(direction);
  const middle = new Box3().setFromPoints(solids.flatMap(cornersOf)).getCenter(new Vector3());
  const [x, y, z] = tidy(middle.clone().applyQuaternion(turn).add(origin));
  const pose = { position: { x, y, z }, rotation: { x: turn.x, y: turn.y, z: turn.z, w: turn.w } };
  return solids.map((solid, index) => {
    const corners = cornersOf(solid).map((corner) => corner.sub(middle));
    const [low, high] = corners;
    /** @type {ColliderLike} */
    const collider =
      'points' in solid
        ? { type: 'hull', points: corners.map(tidy) }
        : {
            type: 'box',
            halfExtents: tidy(high.clone().sub(low).divideScalar(2)),
            position: tidy(high.clone().add(low).divideScalar(2)),
          };
    return { ...pose, colliders: [collider], material: pieceMaterialOf(name), tag: shadeOf(name, index) };
  });
}
