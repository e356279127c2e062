// What is thrown, how it leaves its engine, and what it does on landing.
/** @import { SiegeWorld, SimBody, Vector } from 'mangonel' */
import { SimBodyBuilder } from 'mangonel';
import { blocksNear, fallenBlocksAt } from './masonry.js';
import { add, ahead, bearing, cellAt, distance } from './vectors.js';

/** @typedef {keyof typeof SHOTS} ShotName */
/** @typedef {{ position: Vector, velocity: Vector }} Flight */
/** @typedef {{ type: 'blast' | 'splash', point: Vector }} Burst */

export const GRAVITY = 9.80665;

/** Metres forward and up from an engine's place on the ground to where its shot leaves it. */
export const MUZZLES = { mangonel: { along: 0, up: 8.2 }, cannon: { along: 4, up: 2.6 } };

/** In metres and kilograms. `speed` is the least, in m/s along the line to the target. */
export const SHOTS = /** @type {const} */ ({
  boulder: { engine: 'mangonel', radius: 1.8, mass: 65_000, speed: 32 },
  cannonball: { engine: 'cannon', radius: 0.55, mass: 5500, speed: 130 },
  keg: { engine: 'mangonel', radius: 1.1, mass: 150, speed: 28 },
  firepot: { engine: 'mangonel', radius: 1, mass: 40, speed: 28 },
});

/** A longer throw is made faster. */
const LONGEST_FLIGHT_SECONDS = 2.4;
const SHORTEST_FLIGHT_SECONDS = 0.05;
/** In m/s, well inside the engine's limit. */
const FASTEST = 5000;
const KEG_POWER = 9;
const SPLASH_RADIUS = 3.5;
const SURFACE = { friction: 0.7, restitution: 0.1, rollingResistance: 0.4 };

/**
 * @type {(name: ShotName, from: Vector, target: Vector) => Flight} `from` is on the ground.
 */
export function flightOf(name, from, target) {
  const { engine, speed } = SHOTS[name];
  const position = ahead(from, bearing(from, target).forward, MUZZLES[engine].along, MUZZLES[engine].up);
  const metres = distance(position, target);
  const seconds = Math.max(SHORTEST_FLIGHT_SECONDS, metres / FASTEST, Math.min(LONGEST_FLIGHT_SECONDS, metres / speed));
  return {
    position,
    velocity: add({ x: 0, y: (GRAVITY * seconds) / 2, z: 0 }, add(target, position, -1), 1 / seconds),
  };
}

/** @type {(name: string, ball: { radius: number, mass: number }, position: Vector) => SimBodyBuilder} */
export const ballOf = (name, { radius, mass }, position) =>
  new SimBodyBuilder(name).sphereCollider(radius).mass(mass).material(SURFACE).position(position);

/** @type {(siege: SiegeWorld, name: ShotName, from: Vector, target: Vector) => void} */
export function shoot(siege, name, from, target) {
  const { position, velocity } = flightOf(name, from, target);
  const { forward } = bearing(from, target);
  const ball = ballOf(name, SHOTS[name], position).linearVelocity(velocity);
  ball.angularVelocity(2 * forward.z, 0, -2 * forward.x);
  siege.world.addBody(name === 'keg' || name === 'firepot' ? ball.contactEvents() : ball);
}

/**
 * Sets off a keg or a pot that has touched something.
 * @type {(siege: SiegeWorld, body: SimBody, point: Vector) => Burst | undefined}
 */
export function burst(siege, body, point) {
  if (body.isRemoved() || (body.name !== 'keg' && body.name !== 'firepot')) return undefined;
  siege.world.removeBody(body);
  if (body.name === 'keg') {
    siege.structure.detonate({ center: cellAt(point), power: KEG_POWER });
    return { type: 'blast', point };
  }
  for (const cell of blocksNear(siege, cellAt(point), SPLASH_RADIUS)) siege.ignite(cell);
  for (const piece of siege.structure.getPieces())
    if (distance(piece.center, point) <= SPLASH_RADIUS) siege.ignite(piece);
  for (const center of fallenBlocksAt(siege, { type: 'sphere', position: point, radius: SPLASH_RADIUS }))
    if (distance(center, point) <= SPLASH_RADIUS) siege.igniteAt(center);
  return { type: 'splash', point };
}
