// What a build has that a level cannot hold: uneven ground, doors and ropes. All is plain JSON, in metres. A build is
// raised with arithmetic and square roots alone, so that its siege is the same on every runtime.
/** @import { SimBody, StructureEngine, Vector } from 'mangonel' */
/** @import { Level } from 'mangonel/formats' */

import { SiegeWorld, SimBodyBuilder } from 'mangonel';
import { engineFrom } from 'mangonel/formats';
import { distance } from './vectors.js';

/**
 * @typedef {object} Ground A square of uneven ground in a level plain. A build that has one has no `groundY`.
 * @property {number} half It lies under the cells from -half to half, along x and along z.
 * @property {number} level The y of the plain.
 * @property {number[]} heights Above the plain, at the corners of those cells, row by row. Rows run along x.
 */

/**
 * @typedef {object} Door It hangs on whatever stands beside its hinge, and swings both ways.
 * @property {Vector} from The foot of its doorway on the hinge's side.
 * @property {Vector} to The foot of the other side. Its y does not count.
 * @property {number} height
 * @property {number} color
 */

/**
 * @typedef {object} Rope Each end is tied to whatever stands there.
 * @property {Vector} from
 * @property {Vector} to
 * @property {number} [load] Kilograms that hang at `to`, which is then tied to nothing else.
 */

/** @typedef {{ ground?: Ground, doors: Door[], ropes: Rope[] }} Fittings */
/** @typedef {{ level: Level, model: 'flow' | 'elastic', fittings: Fittings }} Build */

/** @type {Fittings} */
export const NO_FITTINGS = { doors: [], ropes: [] };

export const FITTING_LIMITS = { count: 200, half: 128, relief: 32, doorSide: 12, ropeLength: 200, load: 50_000 };
/** The least width and height of a doorway, and the least length of a rope. */
export const LEAST_FITTING = 0.5;
const FARTHEST = 1e6;

/** A leaf is smaller than its doorway by the gap on each side, which lets it turn. */
const DOOR = { thickness: 0.1, gap: 0.07, density: 200 };
/** Radians to either side, and for each kg·m² of the leaf, the N·m a radian and the N·m·s a radian that close it. */
const [DOOR_SWING, DOOR_STIFFNESS, DOOR_DAMPING] = [1.55, 1.5, 2];
/** A rope between two holds is two rope joints and a knot, since all that stands is one body. */
const KNOT = { radius: 0.07, mass: 40 };
/** The share of its span by which the middle of such a rope hangs low. */
const ROPE_SAG = 0.04;
/** What a knot or a load loses to creaking, in 1/s, and to the ground. Without them it would never come to rest. */
const [ROPE_DAMPING, ROLLING_RESISTANCE] = [0.3, 0.2];
/** Newtons. */
const ROPE_STRENGTH = 600_000;
/** Of iron, in kg/m³. */
const LOAD_DENSITY = 7800;
/** How far a hinge or a rope's end may be from what holds it. */
const REACH = 0.25;
/** The plain is four slabs. They lie a little low, so that a page's own level land hides them. */
const PLAIN = { width: 2000, depth: FITTING_LIMITS.relief + 8, drop: 0.03 };

/** @param {Fittings} fittings */
export const hasFittings = ({ ground, doors, ropes }) => ground !== undefined || doors.length + ropes.length > 0;

/** @type {(name: string, wanted: string) => Error} */
const wrong = (name, wanted) => new Error(`The build's ${name} must be ${wanted}.`);

/** @type {(name: string, value: unknown, min: number, max: number, isWhole?: boolean) => void} */
function checkNumber(name, value, min, max, isWhole = false) {
  if (typeof value !== 'number' || !(value >= min && value <= max) || (isWhole && !Number.isInteger(value)))
    throw wrong(name, `a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}`);
}

/** @type {(name: string, value: unknown, keys: string[]) => Record<string, any>} */
function checkObject(name, value, keys) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw wrong(name, 'an object');
  if (Object.keys(value).some((key) => !keys.includes(key))) throw wrong(name, `an object of only ${keys.join(', ')}`);
  return value;
}

/** @type {(name: string, value: unknown, others: string[]) => Record<string, any>} */
function checkSpan(name, value, others) {
  const span = checkObject(name, value, ['from', 'to', ...others]);
  for (const end of ['from', 'to']) {
    const point = checkObject(`${name}.${end}`, span[end], ['x', 'y', 'z']);
    for (const axis of 'xyz') checkNumber(`${name}.${end}.${axis}`, point[axis], -FARTHEST, FARTHEST);
  }
  return span;
}

/** @param {unknown} value */
function checkGround(value) {
  const { half, level, heights } = checkObject('ground', value, ['half', 'level', 'heights']);
  checkNumber('ground.half', half, 1, FITTING_LIMITS.half, true);
  checkNumber('ground.level', level, -FARTHEST, FARTHEST);
  const count = sideOf({ half }) * sideOf({ half });
  if (!Array.isArray(heights) || heights.length !== count) throw wrong('ground.heights', `a list of ${count} numbers`);
  for (const [i, height] of heights.entries())
    checkNumber(`ground.heights[${i}]`, height, -FITTING_LIMITS.relief, FITTING_LIMITS.relief);
}

/**
 * Returns untrusted JSON as it is, or throws an Error that names what is wrong with it.
 * @param {unknown} value
 * @returns {Fittings}
 */
export function checkFittings(value) {
  const { ground, doors, ropes } = checkObject('fittings', value, ['ground', 'doors', 'ropes']);
  if (ground !== undefined) checkGround(ground);
  for (const [name, list] of Object.entries({ doors, ropes }))
    if (!Array.isArray(list) || list.length > FITTING_LIMITS.count)
      throw wrong(name, `a list of at most ${FITTING_LIMITS.count}`);
  for (const [i, door] of doors.entries()) {
    const { height, color } = checkSpan(`doors[${i}]`, door, ['height', 'color']);
    checkNumber(`doors[${i}]'s width`, widthOf(door), LEAST_FITTING / 2, 2 * FITTING_LIMITS.doorSide);
    checkNumber(`doors[${i}].height`, height, LEAST_FITTING / 2, 2 * FITTING_LIMITS.doorSide);
    checkNumber(`doors[${i}].color`, color, 0, 0xffffff, true);
  }
  for (const [i, rope] of ropes.entries()) {
    const { from, to, load } = checkSpan(`ropes[${i}]`, rope, ['load']);
    checkNumber(`ropes[${i}]'s length`, distance(from, to), LEAST_FITTING / 2, 2 * FITTING_LIMITS.ropeLength);
    if (load !== undefined) checkNumber(`ropes[${i}].load`, load, 1, FITTING_LIMITS.load);
  }
  return /** @type {Fittings} */ (value);
}

/** @type {(ground: Pick<Ground, 'half'>) => number} How many heights are in a row. */
export const sideOf = ({ half }) => 2 * half + 2;

/** @type {(door: Door) => number} Of its doorway. */
const widthOf = ({ from, to }) => distance(from, { ...to, y: from.y });

/**
 * A door's leaf when it is shut, as a box whose x leads away from the hinge, and the middle of its hinge.
 * @param {Door} door
 */
export function leafOf(door) {
  const { from, to, height } = door;
  const width = widthOf(door);
  const [x, z] = [(to.x - from.x) / width, (to.z - from.z) / width];
  const y = from.y + height / 2;
  // The half-angle formulas, for the turn about y that takes x to the door's direction.
  const [sine, cosine] = [1 - x, 1 + x].map((twice) => Math.sqrt(Math.max(0, twice) / 2));
  return {
    position: { x: (from.x + to.x) / 2, y, z: (from.z + to.z) / 2 },
    rotation: { x: 0, y: z > 0 ? -sine : sine, z: 0, w: cosine },
    halfExtents: { x: width / 2 - DOOR.gap, y: height / 2 - DOOR.gap, z: DOOR.thickness / 2 },
    hinge: { x: from.x + DOOR.gap * x, y, z: from.z + DOOR.gap * z },
  };
}

/** @type {(rope: Rope) => Vector} The middle of a rope that is tied at both ends. */
export const knotOf = ({ from, to }) => ({
  x: (from.x + to.x) / 2,
  y: (from.y + to.y) / 2 - ROPE_SAG * distance(from, { ...to, y: from.y }),
  z: (from.z + to.z) / 2,
});

/** @type {(load: number) => number} That of an iron ball, to the next centimetre. */
export function radiusOfLoad(load) {
  let centimetres = 10;
  while ((4 / 3) * Math.PI * centimetres * centimetres * centimetres * 1e-6 * LOAD_DENSITY < load) centimetres++;
  return centimetres / 100;
}

/**
 * Gives an engine uneven ground, in place of its level ground.
 * @type {(engine: StructureEngine, ground: Ground) => void}
 */
export function layGround(engine, ground) {
  const { half, level, heights } = ground;
  const [side, edge] = [sideOf(ground), -half - 0.5];
  engine.setGround({ heights, columns: side, rows: side, spacing: 1, position: [edge, level, edge] });
  engine.configure({ groundY: null });
}

/**
 * A siege of a build as it is, with nothing strengthened. Its uneven ground is its first foundation, a height field,
 * and round that lies a foundation named 'plain', which need not be drawn. Each door is a body named 'door', whose user
 * value is its colour. Ropes are rope joints, to bodies named 'knot' and 'load'.
 * @param {Omit<Build, 'fittings'> & { fittings?: Fittings }} build
 */
export function raiseBuild({ level, model, fittings = NO_FITTINGS }) {
  const engine = engineFrom(level, { model });
  try {
    if (fittings.ground) layGround(engine, fittings.ground);
    const siege = SiegeWorld.from(engine);
    if (fittings.ground) siege.addFoundation(plainAround(fittings.ground));
    for (const door of fittings.doors) hangDoor(siege, door);
    for (const rope of fittings.ropes) tieRope(siege, rope);
    return siege;
  } finally {
    engine.dispose();
  }
}

/** @param {Ground} ground */
function plainAround({ half, level }) {
  const plain = new SimBodyBuilder('plain').position(0, level - PLAIN.drop - PLAIN.depth / 2, 0).isStatic();
  const [edge, reach] = [half + 0.5, PLAIN.width / 2];
  for (const way of [-1, 1]) {
    plain.boxCollider(reach, PLAIN.depth / 2, edge + PLAIN.width, { position: [way * (edge + reach), 0, 0] });
    plain.boxCollider(edge, PLAIN.depth / 2, reach, { position: [0, 0, way * (edge + reach)] });
  }
  return plain;
}

/** @type {(siege: SiegeWorld, point: Vector) => SimBody | undefined} The standing blocks, or the ground. */
const holdAt = ({ world }, point) =>
  world.nearestAll(point, { maxDistance: REACH }).find(({ body }) => body.isStatic())?.body;

/** @type {(siege: SiegeWorld, door: Door) => void} */
function hangDoor(siege, door) {
  const { position, rotation, halfExtents, hinge } = leafOf(door);
  const jamb = holdAt(siege, hinge);
  const leaf = siege.world.addBody(
    new SimBodyBuilder('door')
      .boxCollider(halfExtents)
      .position(position)
      .rotation(rotation)
      .density(DOOR.density)
      .userValue(door.color),
  );
  if (!jamb) return;
  const inertia = (4 / 3) * leaf.getMass() * halfExtents.x * halfExtents.x;
  siege.world.addJoint({
    type: 'hinge',
    bodyA: jamb,
    bodyB: leaf,
    anchor: hinge,
    axis: [0, 1, 0],
    limits: { lower: -DOOR_SWING, upper: DOOR_SWING },
    spring: { stiffness: DOOR_STIFFNESS * inertia, damping: DOOR_DAMPING * inertia },
    collide: true,
  });
}

/** @type {(siege: SiegeWorld, rope: Rope) => void} */
function tieRope(siege, rope) {
  const { from, to, load } = rope;
  const [name, place, ends] = load ? ['load', to, [from]] : ['knot', knotOf(rope), [from, to]];
  const { radius, mass } = load ? { radius: radiusOfLoad(load), mass: load } : KNOT;
  const ball = new SimBodyBuilder(name).sphereCollider(radius).mass(mass).position(place);
  const body = siege.world.addBody(ball.material({ rollingResistance: ROLLING_RESISTANCE }));
  siege.world.addDragForce(body, ROPE_DAMPING * mass, ROPE_DAMPING * 0.4 * mass * radius * radius);
  for (const end of ends) {
    const hold = holdAt(siege, end);
    if (hold)
      siege.world.addJoint({
        type: 'rope',
        bodyA: hold,
        bodyB: body,
        anchorA: end,
        anchorB: place,
        breakForce: ROPE_STRENGTH,
      });
  }
}
