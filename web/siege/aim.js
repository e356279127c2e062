// Turns the pointer into the action that the weapon in hand would take.
/** @import { SiegeWorld, Vector } from 'mangonel' */
/** @import { Camera } from 'three' */
/** @import { Action, Battle, Weapon } from './rules/battle.js' */
import { MathUtils, Plane, Ray, Vector3 } from 'three';
import { cellAt } from '../common/vectors.js';
import { groundAt } from './rules/ground.js';
import { WOODWORK } from './rules/rigs.js';

/** The way from the camera to where the engine stands, in the camera's own frame. */
const TOWARDS_STAND = new Vector3(-0.31, -0.245, -1);
const UP = new Vector3(0, 1, 0);
/** The least and the most metres between the engine and the level's box. */
const [NEAREST, FARTHEST] = [18, 90];
/** Metres from its place that hold any engine at rest, whichever way it faces. */
const [ENGINE_RADIUS, ENGINE_HEIGHT] = [7.5, 12];
const RIM_POINTS = 8;
/** Metres, by which the ground under an engine may vary, and that it keeps above water. */
const [MOST_UNEVEN, FREEBOARD] = [2.5, 0.4];
/** The spots that are tried for it, nearest first: so many radians round the level, and so many metres further out. */
const DETOURS = Array.from({ length: 81 * 13 }, (_, i) => ({
  turn: 0.06 * ((i % 81) - 40),
  further: 3 * Math.floor(i / 81) - 9,
})).sort((a, b) => Math.hypot(60 * a.turn, a.further) - Math.hypot(60 * b.turn, b.further));
/** Metres past the middle of the level, for each metre of its diagonal, at which a shot at the sky is aimed. */
const SKY_DEPTH = 0.25;
/** The named bodies that are part of a level, and so can be aimed at. */
const FIXTURES = [WOODWORK, 'door', 'load'];
/** Wider than any shot. */
const SHOT_METRES = 4.5;

/** To a centimetre, which keeps a link short. */
export const rounded = (/** @type {Vector} */ { x, y, z }) => ({
  x: +x.toFixed(2) + 0,
  y: +y.toFixed(2) + 0,
  z: +z.toFixed(2) + 0,
});

/** @param {Battle} battle About the height on which the engines stand. */
export const floorOf = ({ siege, setting: { land, fittings } }) =>
  land?.plain ?? fittings?.ground?.level ?? ((siege.structure.groundY ?? -1) + 0.5) * siege.blockSize;

/** @param {Battle} battle */
export const middleOf = ({ state: { bounds } }) => new Vector3().copy(bounds.min).lerp(bounds.max, 0.5);

/**
 * What a ray points at, looking through shots, which would otherwise catch the aim as they fly along it.
 * @type {(siege: SiegeWorld, ray: Ray) => ReturnType<SiegeWorld['raycast']>}
 */
export function pointedAt(siege, ray) {
  const rest = ray.clone();
  for (;;) {
    const hit = siege.raycast({ origin: rest.origin, direction: rest.direction });
    if (!hit?.body?.name || hit.body.isStatic() || FIXTURES.includes(hit.body.name)) return hit;
    rest.recast(hit.distance + SHOT_METRES);
  }
}

/**
 * The engine follows the camera round the level, so that one can attack from any side.
 * @type {(camera: Camera, battle: Battle) => Vector}
 */
export function standOf(camera, battle) {
  const { min, max } = battle.state.bounds;
  const middle = middleOf(battle).setY(floorOf(battle));
  const ray = new Ray(camera.position.clone(), TOWARDS_STAND.clone().applyQuaternion(camera.quaternion).normalize());
  const out = (ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -middle.y), new Vector3()) ?? ray.origin)
    .sub(middle)
    .setY(0);
  const towardsEye = camera.position.clone().sub(middle).setY(0);
  // Close to the level, that spot is inside it or behind it.
  if (out.dot(towardsEye) <= 0) out.copy(towardsEye);
  /** @type {(turn: number, further: number) => Vector3} */
  function spotAt(turn, further) {
    const way = out.clone().normalize().applyAxisAngle(UP, turn);
    const edge = Math.min((max.x - min.x + 1) / 2 / Math.abs(way.x), (max.z - min.z + 1) / 2 / Math.abs(way.z));
    const [nearest, farthest] = [NEAREST, FARTHEST].map((metres) => edge + battle.scale * metres);
    return way
      .multiplyScalar(Math.max(nearest, MathUtils.clamp(out.length(), nearest, farthest) + battle.scale * further))
      .add(middle);
  }
  if (battle.siege.getFoundations().length === 0) return rounded(spotAt(0, 0));
  for (const { turn, further } of DETOURS) {
    const spot = spotAt(turn, further);
    const { y, isFirm } = footingAt(battle, spot);
    if (isFirm) return rounded(spot.setY(y));
  }
  return rounded(spotAt(0, 0).setY(footingAt(battle, spotAt(0, 0)).y));
}

/**
 * The highest ground under an engine, craters aside, and whether all of it is dry and near enough level.
 * @type {(battle: Battle, spot: Vector3) => { y: number, isFirm: boolean }}
 */
function footingAt({ siege, setting: { land }, scale }, spot) {
  const heightAt = land?.heightAt ?? ((x, z) => groundAt(siege, x, z));
  const heights = [spot, ...ringAround(spot, 1.1 * scale * ENGINE_RADIUS, 0)].map(({ x, z }) => heightAt(x, z));
  const [lowest, y] = [Math.min(...heights), Math.max(...heights)];
  const isDry = !land?.water || land.water.basin !== undefined || lowest > land.water.level + FREEBOARD;
  return { y, isFirm: isDry && y - lowest < scale * MOST_UNEVEN };
}

/** @type {(middle: Vector, radius: number, height: number) => Vector3[]} */
const ringAround = (middle, radius, height) =>
  Array.from({ length: RIM_POINTS }, (_, i) =>
    new Vector3().setFromCylindricalCoords(radius, (2 * Math.PI * i) / RIM_POINTS, height).add(middle),
  );

/** @type {(stand: Vector, scale: number) => Vector[]} Points that enclose an engine. */
export const roomAround = (stand, scale) =>
  [0, ENGINE_HEIGHT].flatMap((height) => ringAround(stand, scale * ENGINE_RADIUS, scale * height));

/**
 * Where a shot along a ray should go. One that meets nothing near is aimed just behind the level.
 * @type {(battle: Battle, ray: Ray, hit: ReturnType<typeof pointedAt>) => Vector}
 */
export function targetOf(battle, ray, hit) {
  const { min, max } = battle.state.bounds;
  const diagonal = new Vector3().copy(min).distanceTo(max);
  const reach = ray.origin.distanceTo(middleOf(battle)) + SKY_DEPTH * diagonal;
  const isNear = hit && ray.origin.distanceTo(hit.point) < reach + diagonal;
  return rounded(isNear ? hit.point : ray.at(reach, new Vector3()));
}

/** @type {(from: Vector, target: Vector) => number} As a robot's, on the floor of a world whose y is up. */
export const headingOf = (from, target) => +Math.atan2(from.z - target.z, target.x - from.x).toFixed(3) + 0;

/**
 * Repair needs no block to point at, since those that it is for may all be gone.
 * @type {(type: Weapon, from: Vector, target: Vector, cell: Vector | undefined, blockSize?: number) => Action | undefined}
 */
export function actionOf(type, from, target, cell, blockSize = 1) {
  if (type === 'repair') return { type, cell: cell ?? cellAt(target, blockSize), rebuilds: true };
  if (type === 'pick' || type === 'reinforce') return cell && { type, cell };
  return type === 'ram' ? { type, from, target, heading: headingOf(from, target) } : { type, from, target };
}
