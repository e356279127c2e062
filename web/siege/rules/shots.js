// What is thrown, how it leaves its engine, and what it does on landing.
/** @import { SiegeWorld, SimBody, Vector } from 'mangonel' */
import { SimBodyBuilder } from 'mangonel';
import { add, ahead, bearing, cellAt, distance, inMetres } from '../../common/vectors.js';
import { dent } from './ground.js';
import { blocksNear, fallenBlocksAt } from './masonry.js';

/** @typedef {keyof typeof SHOTS} ShotName */
/** @typedef {{ position: Vector, velocity: Vector }} Flight */
/** @typedef {{ type: 'blast' | 'splash', point: Vector, size: number }} Burst Its size is 1 for a full keg or pot. */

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
const CRATER_METRES = 5.5;
const MOST_BLAST_CELLS = 40;
const SPLASH_RADIUS = 3.5;
const SURFACE = { friction: 0.7, restitution: 0.1, rollingResistance: 0.4 };

/**
 * `from` is on the ground. A smaller engine throws more slowly, so that its arcs have the same shape.
 * @type {(name: ShotName, from: Vector, target: Vector, scale?: number) => Flight}
 */
export function flightOf(name, from, target, scale = 1) {
  const [{ engine }, speed] = [SHOTS[name], SHOTS[name].speed * Math.sqrt(scale)];
  const position = ahead(
    from,
    bearing(from, target).forward,
    scale * MUZZLES[engine].along,
    scale * MUZZLES[engine].up,
  );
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

/** @type {(siege: SiegeWorld, name: ShotName, from: Vector, target: Vector, scale?: number) => void} */
export function shoot(siege, name, from, target, scale = 1) {
  const { position, velocity } = flightOf(name, from, target, scale);
  // A smaller shot is denser, to make up for its speed: its energy then goes with its volume, as what it must break does.
  const { radius, mass } = SHOTS[name];
  const { forward } = bearing(from, target);
  const ball = ballOf(name, { radius: scale * radius, mass: scale * scale * mass }, position).linearVelocity(velocity);
  ball.angularVelocity(2 * forward.z, 0, -2 * forward.x);
  siege.world.addBody(name === 'keg' || name === 'firepot' ? ball.contactEvents() : ball);
}

/** @type {(siege: SiegeWorld, point: Vector, power: number) => Burst} */
export function explode(siege, point, power) {
  // Records aim a blast among 1 m blocks at a cell.
  if (siege.blockSize === 1) siege.structure.detonate({ center: cellAt(point), power });
  else
    siege.structure.detonate({
      center: cellAt(point, siege.blockSize),
      power: KEG_POWER,
      radius: Math.min(MOST_BLAST_CELLS, (0.7 * power) / siege.blockSize),
    });
  dent(siege, point, CRATER_METRES * (power / KEG_POWER));
  return { type: 'blast', point, size: power / KEG_POWER };
}

/**
 * Sets off a keg or a pot that has touched something.
 * @type {(siege: SiegeWorld, body: SimBody, point: Vector, scale?: number) => Burst | undefined}
 */
export function burst(siege, body, point, scale = 1) {
  if (body.isRemoved() || (body.name !== 'keg' && body.name !== 'firepot')) return undefined;
  siege.world.removeBody(body);
  if (body.name === 'keg') return explode(siege, point, scale * KEG_POWER);
  const [radius, { blockSize }] = [scale * SPLASH_RADIUS, siege];
  for (const cell of blocksNear(siege, cellAt(point, blockSize), radius / blockSize)) siege.ignite(cell);
  for (const piece of siege.structure.getPieces())
    if (distance(inMetres(piece.center, blockSize), point) <= radius) siege.ignite(piece);
  for (const center of fallenBlocksAt(siege, { type: 'sphere', position: point, radius }))
    if (distance(center, point) <= radius) siege.igniteAt(center);
  return { type: 'splash', point, size: scale };
}
