// A yard with stairs and a ramp up to a terrace, a ferry from there to a tower, a turntable, a low arch and crates.
import { SimBodyBuilder } from 'mangonel';

/** @import { SimWorld } from 'mangonel' */

const TERRACE = 2.4;
const STAIRS = 12;
/** The ferry goes to and fro along x, between the terrace and the tower. */
const FERRY = { middle: 8.5, reach: 3, radiansPerSecond: 0.6 };

/** By the names of bodies. @type {Record<string, number>} */
const COLORS = {
  lawn: 0x86a565,
  wall: 0xcfc6b4,
  terrace: 0xb9ab94,
  tower: 0xb9ab94,
  stairs: 0xd9cdb8,
  ramp: 0x9a8f80,
  arch: 0xa8604a,
  ferry: 0x3f7fc4,
  turntable: 0x3f7fc4,
  crate: 0xd09a52,
  safe: 0x4d535c,
  ball: 0xd8483a,
};

/**
 * Every other stair and crate is darker, to tell them apart. What is not of the level has no colour.
 * @param {import('mangonel').SimBody} body
 */
export function colorOf({ name = '', id }) {
  if (!(name in COLORS)) return null;
  return COLORS[name] - (['stairs', 'crate'].includes(name) && id % 2 ? 0x181818 : 0);
}

/**
 * A box between two corners.
 * @type {(name: string, low: number[], high: number[]) => SimBodyBuilder}
 */
const box = (name, low, high) =>
  new SimBodyBuilder(name)
    .boxCollider(low.map((each, axis) => (high[axis] - each) / 2))
    .position(low.map((each, axis) => (high[axis] + each) / 2));

/** @param {SimWorld} world */
function addBuildings(world) {
  const wedge = [-7, -4].flatMap((x) => [
    [x, 0, -3],
    [x, 0, -8],
    [x, TERRACE, -8],
  ]);
  const stairs = Array.from({ length: STAIRS }, (_, i) =>
    box('stairs', [-1.5, 0, -8], [1.5, (TERRACE * (i + 1)) / STAIRS, -8 + 0.35 * (STAIRS - i)]),
  );
  const parts = [
    box('lawn', [-18, -1, -18], [18, 0, 18]),
    ...[-18, 17.5].flatMap((at) => [
      box('wall', [at, 0, -18], [at + 0.5, 2, 18]),
      box('wall', [-18, 0, at], [18, 2, at + 0.5]),
    ]),
    box('terrace', [-8, 0, -13], [4, TERRACE, -8]),
    box('tower', [13, 0, -13], [17, TERRACE, -8]),
    ...stairs,
    new SimBodyBuilder('ramp').hullCollider(wedge),
    box('arch', [-9, 1.3, -1], [-6, 1.8, 1]),
    ...[-9, -6.4].map((x) => box('arch', [x, 0, -1], [x + 0.4, 1.3, 1])),
  ];
  for (const part of parts) world.addBody(part.isStatic());
}

/** @param {SimWorld} world */
function addLooseThings(world) {
  for (let row = 0; row < 3; row++) {
    for (let x = 2 + 0.35 * row; x < 4 - 0.35 * row; x += 0.7)
      world.addBody(box('crate', [x, 0.6 * row, 1], [x + 0.6, 0.6 * (row + 1), 1.6]).mass(12));
  }
  world.addBody(box('safe', [-3.6, 0, 1], [-2.6, 1.2, 2]).mass(900));
  const leather = { friction: 0.6, restitution: 0.6, rollingResistance: 0.05 };
  world.addBody(new SimBodyBuilder('ball').sphereCollider(0.2).position(-1, 0.2, 3).mass(0.5).material(leather));
}

/**
 * Returns what is to be called before each frame.
 * @param {SimWorld} world In which y is up.
 */
export function buildLevel(world) {
  addBuildings(world);
  addLooseThings(world);
  world.addBody(box('turntable', [5.5, 0, -4], [9.5, 0.2, 0]).angularVelocity(0, 0.6, 0).isKinematic());
  const { middle, reach, radiansPerSecond } = FERRY;
  const ferry = world.addBody(
    box('ferry', [middle - 1.5, TERRACE - 0.3, -12], [middle + 1.5, TERRACE, -9]).isKinematic(),
  );
  return () => {
    const goal = middle + reach * Math.sin(radiansPerSecond * world.time);
    ferry.setLinearVelocity(3 * (goal - ferry.getPosition().x), 0, 0);
  };
}
