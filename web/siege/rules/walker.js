// The player on foot, with a sledgehammer and kegs.
/** @import { SiegeWorld, SimWorld, Vector } from 'mangonel' */
import { SimBodyBuilder } from 'mangonel';
import { add, distance } from '../../common/vectors.js';
import { namesPiece } from './masonry.js';

/**
 * `gaze` is a direction, of any length. `velocity` is in m/s.
 * @typedef {{ type: 'arrive', at: Vector } | { type: 'leave' | 'jump' } | { type: 'walk', velocity: Vector }
 *   | { type: 'strike' | 'throw', gaze: Vector }} FootAction
 */
/** @typedef {{ type: 'blow', point: Vector, tag?: number }} Blow A sledgehammer's, on whatever it met. */
/** @typedef {{ name: string, burstsAt: number }} Fuse Of a keg that was thrown by hand. */

export const STILL = { x: 0, y: 0, z: 0 };
export const WALKER = 'walker';
/** Its body's name starts with this. */
export const HAND_KEG = { name: 'hand keg', radius: 0.22, mass: 20, speed: 8, fuseTicks: 150, power: 5 };
export const TICKS_PER_SWING = 22;
/** In m/s. */
export const FASTEST_WALK = 10;

const BUILD = { radius: 0.28, height: 1.75, stepHeight: 0.55, maxSlope: 0.87 };
const [EYE_HEIGHT, JUMP_SPEED] = [1.65, 5.5];
/** Metres that the hammer reaches, and the radius of what it knocks out of small blocks. */
const [REACH, HEAD_RADIUS] = [3.2, 0.32];
/** As `impact` counts energy: two blows for a block of stone. And in N·s, on what is loose. */
const [BLOW, SHOVE] = [2.1, 500];

/** @param {SimWorld} world */
export const walkerOf = (world) => world.getCharacters().at(0);

/**
 * Whether there is a walker, and nothing is awake but it and what it keeps so, such as a raft or a bridge of ropes.
 * @param {SimWorld} world
 */
export function onlyWalkerMoves(world) {
  const walker = walkerOf(world);
  if (!walker) return false;
  const joined = world.getJoints().map(({ bodyA, bodyB }) => [bodyA, bodyB]);
  /** @type {Set<import('mangonel').SimBody>} */
  const moving = new Set();
  /** @param {import('mangonel').SimBody | null | undefined} body */
  const include = (body) => body && !body.isStatic() && !body.isSleeping() && moving.add(body);
  [walker.body, walker.getGround()?.body].forEach(include);
  for (const body of moving) {
    for (const { other } of body.getContacts()) include(other);
    for (const ends of joined) if (ends.includes(body)) ends.forEach(include);
  }
  return moving.size >= world.awakeCount;
}

/** @type {(world: SimWorld, at: Vector) => void} */
function arrive(world, at) {
  const walker = walkerOf(world) ?? world.addCharacter({ name: WALKER, position: at, ...BUILD });
  walker.teleport(at).walk(0, 0, 0);
}

/** @param {SimWorld} world In water it kicks upwards, so that it can get out. */
function jump(world) {
  const walker = walkerOf(world);
  if (!walker) return;
  walker.jump(JUMP_SPEED);
  const chest = add(walker.getPosition(), { x: 0, y: 0.5, z: 0 });
  const swims = world.nearest(chest, {
    maxDistance: 0,
    sensors: true,
    filter: (body) => body.getWater() !== undefined,
  });
  if (swims && !walker.isGrounded() && walker.body.getLinearVelocity().y < 1)
    walker.body.applyImpulse(0, 1.3 * JUMP_SPEED * walker.body.getMass(), 0);
}

/** @type {(world: SimWorld, gaze: Vector) => { eyes: Vector, way: Vector, ignore: import('mangonel').SimBody } | undefined} */
function sightOf(world, gaze) {
  const [walker, length] = [walkerOf(world), distance(STILL, gaze)];
  if (!walker || length < 1e-6) return undefined;
  return {
    eyes: add(walker.getPosition(), { x: 0, y: EYE_HEIGHT, z: 0 }),
    way: add(STILL, gaze, 1 / length),
    ignore: walker.body,
  };
}

/** @type {(siege: SiegeWorld, gaze: Vector) => Blow | undefined} */
function strike(siege, gaze) {
  const sight = sightOf(siege.world, gaze);
  const hit =
    sight && siege.raycast({ origin: sight.eyes, direction: sight.way, maxDistance: REACH, ignore: sight.ignore });
  if (!hit) return undefined;
  const { structure, blockSize } = siege;
  const { cell, body, point, tag } = hit;
  if (cell && blockSize < HEAD_RADIUS && !namesPiece(cell)) {
    structure.detonate({ center: cell, radius: HEAD_RADIUS / blockSize, power: 8 });
  } else if (cell) {
    structure.impact({ origin: cell, energy: BLOW });
  } else if (body?.getType() === 'dynamic') {
    const impulse = Math.min(SHOVE, 8 * body.getMass());
    body.applyImpulse(add(STILL, sight.way, impulse), point);
  }
  return { type: 'blow', point, tag };
}

/** @type {(world: SimWorld, gaze: Vector) => Fuse | undefined} */
function throwKeg(world, gaze) {
  const sight = sightOf(world, gaze);
  if (!sight) return undefined;
  const { eyes, way, ignore } = sight;
  const { radius, mass, speed, fuseTicks } = HAND_KEG;
  const name = `${HAND_KEG.name} ${world.tick}`;
  // Against a wall it leaves from nearer, and not from the far side.
  const room = world.castShape(
    { type: 'sphere', radius, position: eyes },
    { direction: way, maxDistance: 0.8, ignore },
  );
  world.addBody(
    new SimBodyBuilder(name)
      .cylinderCollider(radius, 1.2 * radius, { axis: 'y' })
      .mass(mass)
      .material({ friction: 0.9, restitution: 0.1, rollingResistance: 0.5 })
      .position(add(eyes, way, room?.distance ?? 0.8))
      .linearVelocity(add(add(ignore.getLinearVelocity(), way, speed), { x: 0, y: 1.5, z: 0 })),
  );
  return { name, burstsAt: world.tick + fuseTicks };
}

/**
 * Returns what changes in the battle's state, and any blow that fell.
 * @type {(siege: SiegeWorld, action: FootAction, fuses: Fuse[]) => { stride?: Vector, swungAt?: number, fuses?: Fuse[], blow?: Blow }}
 */
export function actOnFoot(siege, action, fuses) {
  const { world } = siege;
  const walker = walkerOf(world);
  switch (action.type) {
    case 'arrive':
      arrive(world, action.at);
      return { stride: STILL };
    case 'leave':
      if (walker) world.removeCharacter(walker);
      return { stride: STILL };
    case 'walk':
      walker?.walk(action.velocity);
      return { stride: action.velocity };
    case 'jump':
      jump(world);
      return {};
    case 'strike':
      return { swungAt: world.tick, blow: strike(siege, action.gaze) };
    case 'throw':
      return { swungAt: world.tick, fuses: fuses.concat(throwKeg(world, action.gaze) ?? []) };
  }
}
