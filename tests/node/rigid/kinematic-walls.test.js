// Nothing passes through a kinematic body, whichever of the two is the fast one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld } from 'mangonel';
import { boxMesh, fixed, gridField, gridMesh, RIDERS } from '../../support/grounds.js';
import { ball, DEAD, DT, inSpace, length, list, near, rotate, run, seeded } from '../../support/rigid.js';
import { seedCount } from '../../support/tiers.js';

const RUNS = seedCount(40, 120);
const SHAPES = Object.values(RIDERS);
const kinematic = () => new SimBodyBuilder().isKinematic();
const hills = (x, y) => 1.5 * Math.sin(0.9 * x) * Math.cos(0.7 * y);
const GRID = [[-20, -20], [40, 40], 1, hills];

function anyBody(seed, u) {
  return SHAPES[seed % SHAPES.length](0.17 + 0.13 * u())
    .mass(10 ** (1 + 2 * u()))
    .material({ friction: 0.5 + 0.5 * u(), restitution: 0.4 + 0.4 * u() })
    .rotation([u(), u(), u(), u()]);
}

/** Where a body's centre of mass is in the frame of another. */
function placeIn(frame, body) {
  const [origin, turn] = [list(frame.getPosition()), frame.getRotation()];
  const arm = rotate(body.getRotation(), body.getCenterOfMass());
  const offset = list(body.getPosition()).map((part, i) => part + arm[i] - origin[i]);
  return rotate({ ...turn, w: -turn.w }, offset);
}

const MOTIONS = {
  'stands still': { speed: 300, velocity: [0, 0, 0], spin: [0, 0, 0] },
  'stands still, at 60 m/s': { speed: 60, velocity: [0, 0, 0], spin: [0, 0, 0] },
  'rises and tilts': { speed: 300, velocity: [10, -5, 20], spin: [0.5, -0.3, 1] },
  'is the fast one, and turns': { speed: 0, velocity: [20, 10, 300], spin: [2, -3, 4] },
};
const GROUNDS = {
  mesh: { type: 'mesh', ...gridMesh(...GRID) },
  'height field': { type: 'heightField', ...gridField(...GRID) },
};

for (const [motion, { speed, velocity, spin }] of Object.entries(MOTIONS)) {
  for (const [name, collider] of Object.entries(GROUNDS)) {
    test(`nothing passes a hilly ${name} that ${motion}`, () => {
      const gauge = new SimWorld();
      gauge.addBody(fixed().collider(collider));
      const isUnder = ([x, y, z]) => z < gauge.raycast({ origin: [x, y, 9], direction: [0, 0, -1] })?.point.z;
      const u = seeded(7);
      const passed = Array.from({ length: RUNS }, (_, seed) => seed).filter((seed) => {
        const world = new SimWorld();
        const ground = world.addBody(kinematic().collider(collider).linearVelocity(velocity).angularVelocity(spin));
        const heading = [u(), u(), -1];
        const start = anyBody(seed, u).position(3 * u(), 3 * u(), 5 + 2 * u());
        const body = world.addBody(start.linearVelocity(heading.map((part) => (part * speed) / length(heading))));
        let place = placeIn(ground, body);
        const isOver = () => Math.max(Math.abs(place[0]), Math.abs(place[1])) < 13;
        for (let tick = 0; tick < 15 && isOver() && !isUnder(place); tick++) {
          world.step();
          place = placeIn(ground, body);
        }
        world.dispose();
        return isUnder(place);
      });
      assert.equal(passed.length, 0, `seeds ${passed}`);
    });
  }

  const slab = (axis, side) => ({
    type: 'box',
    halfExtents: [0, 1, 2].map((i) => (i === axis ? 0.02 : 3.2)),
    position: [0, 1, 2].map((i) => (i === axis ? 3.02 * side : 0)),
  });
  const ROOMS = {
    'one mesh': [{ type: 'mesh', ...boxMesh([-3, -3, -3], [3, 3, 3]) }],
    'thin boxes': [0, 1, 2].flatMap((axis) => [slab(axis, -1), slab(axis, 1)]),
  };
  for (const [name, walls] of Object.entries(ROOMS)) {
    test(`nothing leaves a room of ${name} that ${motion}`, () => {
      const u = seeded(8);
      const escaped = Array.from({ length: RUNS }, (_, seed) => seed).filter((seed) => {
        const world = new SimWorld();
        const builder = walls.reduce((so, wall) => so.collider(wall), kinematic());
        const room = world.addBody(builder.linearVelocity(velocity).angularVelocity(spin));
        const heading = [u(), u(), u()];
        const start = anyBody(seed, u).position(2 * u(), 2 * u(), 2 * u());
        const body = world.addBody(start.linearVelocity(heading.map((part) => (part * speed) / length(heading))));
        let farthest = 0;
        run(world, 20, () => {
          farthest = Math.max(farthest, ...placeIn(room, body).map(Math.abs));
        });
        world.dispose();
        return farthest >= 3;
      });
      assert.equal(escaped.length, 0, `seeds ${escaped}`);
    });
  }
}

test('a mesh that is told where to be takes along what is in its way, asleep or not', () => {
  const u = seeded(9);
  for (let seed = 0; seed < RUNS / 4; seed++) {
    const world = inSpace({ sleeping: seed % 2 === 0 });
    const sheet = world.addBody(kinematic().meshCollider(gridMesh([-10, -10], [4, 4], 5)));
    const body = world.addBody(anyBody(seed, u).position(3 * u(), 3 * u(), 2 + u()));
    run(world, 40);
    sheet.moveTo([u(), u(), 6], { roll: 0.4 * u(), pitch: 0.4 * u(), yaw: u() });
    world.step();
    assert.ok(placeIn(sheet, body)[2] > 0, `seed ${seed}`);
  }
});

test('a body that a piston crushes stays above a floor that stands still, of either type', () => {
  for (const floor of [fixed, kinematic]) {
    for (const speed of [1, 10, 100]) {
      const world = new SimWorld();
      world.addBody(floor().meshCollider(gridMesh([-50, -50], [1, 1], 100)));
      const piston = kinematic().meshCollider(gridMesh([-50, -50], [1, 1], 100));
      world.addBody(piston.position(0, 0, 0.6).linearVelocity(0, 0, -speed));
      const body = world.addBody(RIDERS.box(0.2).position(1, 2, 0.2));
      run(world, 50, () => assert.ok(body.getPosition().z > 0, `at ${speed} m/s`));
    }
  }
});

test('a smooth roller does not throw a ball that lies on it, however fast it turns', () => {
  for (const turnInTick of [0.3, 1, 3, 6, 40]) {
    const world = new SimWorld();
    const ice = { ...DEAD, friction: 0 };
    const roller = kinematic().cylinderCollider(1, 1, { axis: 'y' }).material(ice);
    world.addBody(roller.angularVelocity(0, turnInTick / DT, 0));
    const body = world.addBody(ball(0.05).material(ice).position(0, 0, 1.05));
    run(world, 20);
    near(body.getPosition(), [0, 0, 1.05], 0.005);
  }
});
