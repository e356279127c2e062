import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SimBodyBuilder, SimWorld } from 'mangonel';
import { addFloor, FLOORS } from '../../support/grounds.js';
import { DEAD, DT, G, length, near, onFloor, rotate, run, seeded } from '../../support/rigid.js';

const GRIPPY = { friction: 1, restitution: 0 };
const onSlope = (angle) => new SimWorld({ gravity: [G * Math.sin(angle), 0, -G * Math.cos(angle)] });
const SLOPES = {
  'a plane': () => [{ type: 'plane', normal: [0, 0, 1], offset: 0 }],
  'a box': () => [{ type: 'box', halfExtents: [50, 50, 1], position: [0, 0, -1] }],
  ...FLOORS,
};

for (const [name, floorOf] of Object.entries(SLOPES)) {
  test(`a cylinder rolls down ${name} at ⅔ g sin θ, straight and with no hop`, () => {
    const floor = floorOf();
    for (const [radius, halfHeight, mass, degrees] of [
      [0.03, 0.1, 0.2, 5],
      [0.3, 0.05, 15, 15],
      [0.5, 0.5, 100, 30],
      [1.5, 1, 20000, 20],
    ]) {
      const angle = (degrees * Math.PI) / 180;
      const world = onSlope(angle);
      addFloor(world, floor, GRIPPY);
      const builder = new SimBodyBuilder().cylinderCollider(radius, halfHeight, { axis: 'y' }).material(GRIPPY);
      const body = world.addBody(builder.mass(mass).position(-2, 0.2, radius));
      run(world, 150, () => {
        near(body.getPosition().z, radius, 0.002);
        near(body.getLinearVelocity().z, 0, 0.02);
      });
      const { x } = body.getLinearVelocity();
      near(x / (150 * DT) / ((2 / 3) * G * Math.sin(angle)), 1, 0.02);
      near((body.getAngularVelocity().y * radius) / x, 1, 0.01);
      near(body.getPosition().y, 0.2, 0.02);
    }
  });
}

test('a cylinder and a cone have the mass, centre and inertia of the closed forms, along any axis', () => {
  const world = new SimWorld();
  const [r, h] = [0.3, 1.4];
  for (const [i, axis] of ['x', 'y', 'z'].entries()) {
    const on = (along, across) => [0, 1, 2].map((k) => (k === i ? along : across));
    const cylinder = world.addBody(new SimBodyBuilder().cylinderCollider(r, h / 2, { axis }).density(700));
    const m = 700 * Math.PI * r * r * h;
    near(cylinder.getMass(), m, 1e-9);
    near(cylinder.getInertia().moments, on((m * r * r) / 2, (m * (3 * r * r + h * h)) / 12), 1e-9);
    const cone = world.addBody(new SimBodyBuilder().coneCollider(r, h / 2, { axis }).density(2100));
    near(cone.getMass(), m, 1e-9);
    near(cone.getCenterOfMass(), on(-h / 4, 0), 1e-12);
    near(cone.getInertia().moments, on(0.3 * m * r * r, m * (0.15 * r * r + 0.0375 * h * h)), 1e-9);
    near(cone.getColliders()[0].position, [0, 0, 0], 1e-12);
  }
});

/** Whether a standing shape falls on a slope of this grade, which is reached over a number of ticks. */
function tips(floor, builder, grade, { heading = 0, yaw = 0, ticks = 0 } = {}) {
  const gravityAt = (angle) =>
    [Math.cos(heading), Math.sin(heading)].map((x) => x * G * Math.sin(angle)).concat(-G * Math.cos(angle));
  const world = new SimWorld({ gravity: gravityAt(ticks > 0 ? 0 : Math.atan(grade)) });
  addFloor(world, floor, GRIPPY);
  const body = world.addBody(builder.material(GRIPPY).rotation({ roll: 0, pitch: 0, yaw }));
  for (let tick = 1; tick <= ticks; tick++) {
    world.setGravity(gravityAt(Math.atan((grade * tick) / ticks)));
    world.step();
  }
  run(world, 200);
  const isUpright = rotate(body.getRotation(), [0, 0, 1])[2] > 0.999;
  world.dispose();
  return !isUpright;
}

const drum = (r, h, mass = 1) => new SimBodyBuilder().cylinderCollider(r, h).mass(mass).position(0, 0, h);
const TURNS = Array.from({ length: 24 }, (_, i) => ({ heading: 0.37 * i, yaw: 0.437 * i }));

test('a standing cylinder tips at tan θ = r / h, whichever way it and the slope are turned', () => {
  for (const name of ['a plane', 'a box', 'a coarse mesh']) {
    const floor = SLOPES[name]();
    for (const [r, h, mass] of [
      [0.2, 0.5, 1],
      [0.03, 0.06, 0.3],
      [1, 1.5, 5000],
    ]) {
      for (const turn of TURNS) {
        for (const share of [0.98, 1.03])
          assert.equal(
            tips(floor, drum(r, h, mass), (share * r) / h, turn),
            share > 1,
            `${name}, ${r}, ${turn.yaw}, ${share}`,
          );
      }
    }
  }
});

test('so does one whose slope steepens slowly, and so does a cone by the height of its centroid', () => {
  const floor = SLOPES['a box']();
  for (const turn of TURNS) {
    for (const share of [0.97, 1.03]) {
      const cone = new SimBodyBuilder().coneCollider(0.2, 1).position(0, 0, 1);
      assert.equal(
        tips(floor, drum(0.2, 0.5), share * 0.4, { ...turn, ticks: 300 }),
        share > 1,
        `${turn.yaw}, ${share}`,
      );
      assert.equal(tips(floor, cone, share * 0.4, turn), share > 1, `cone, ${turn.yaw}, ${share}`);
    }
  }
});

test('a cylinder that overhangs a table tips about the edge, and not about its rim', () => {
  for (const edge of [0.08, 0.15, 0.19]) {
    const table = [{ type: 'box', halfExtents: [1, 1, 1], position: [edge - 1, 0, -1] }];
    for (const { yaw } of TURNS)
      for (const share of [0.95, 1.05])
        assert.equal(
          tips(table, drum(0.2, 0.5), (share * edge) / 0.5, { yaw }),
          share > 1,
          `${edge}, ${yaw}, ${share}`,
        );
  }
});

test('a cylinder on a seam between colliders stands at 0.85 of the slope that tips it', () => {
  const floor = SLOPES['boxes side by side']();
  for (const turn of TURNS) assert.ok(!tips(floor, drum(0.2, 0.5), 0.85 * 0.4, turn));
});

test('drums stand in a stack, and logs lie in a pile between stakes, and both sleep', () => {
  const u = seeded(1);
  for (const r of [0.05, 0.3, 1.5]) {
    const world = onFloor();
    const drums = [0, 1, 2, 3, 4].map((i) => {
      const drum = new SimBodyBuilder().cylinderCollider(r, r).material(DEAD).density(800);
      return world.addBody(
        drum.rotation({ roll: 0, pitch: 0, yaw: u() }).position(0.1 * r * u(), -9 * r, r * (2 * i + 1)),
      );
    });
    for (const side of [-1, 1])
      world.addBody(
        new SimBodyBuilder()
          .isStatic()
          .boxCollider(r, 4 * r, r)
          .position(4 * r * side, 0, r),
      );
    const places = [0, 1, 2].flatMap((row) =>
      [0, 1, 2].slice(row).map((i) => [r * (2 * i - row - 2), 0, r * (1 + Math.sqrt(3) * row)]),
    );
    const log = new SimBodyBuilder()
      .cylinderCollider(r, 4 * r, { axis: 'y' })
      .material(DEAD)
      .density(800);
    const logs = places.map((place) => world.addBody(log.position(place)));
    run(world, 200);
    assert.equal(world.awakeCount, 0);
    for (const [i, drum] of drums.entries()) near(drum.getPosition().z / r, 2 * i + 1, 0.05);
    for (const [i, body] of logs.entries()) near(body.getPosition(), places[i], 0.05 * r);
  }
});

test('a cone on its side rolls round its tip', () => {
  for (const floor of ['a plane', 'a box', 'a coarse mesh']) {
    const world = new SimWorld({ sleeping: false });
    addFloor(world, SLOPES[floor](), GRIPPY);
    const [r, h] = [0.3, 1];
    const lean = Math.atan(r / h);
    const builder = new SimBodyBuilder()
      .coneCollider(r, h / 2)
      .material(GRIPPY)
      .rotation({ roll: 0, pitch: Math.PI / 2 + lean, yaw: 0 });
    const cone = world.addBody(builder.position(0, 0, (h / 2) * Math.sin(lean)));
    const tip = () => rotate(cone.getRotation(), [0, 0, h / 2]).map((x, i) => x + Object.values(cone.getPosition())[i]);
    const start = tip();
    cone.setAngularVelocity(-3, 0, 0).setLinearVelocity(0, 3 * 0.75 * h * Math.sin(lean), 0);
    let farthest = 0;
    run(world, 200, () => {
      near(tip(), start, 0.03);
      farthest = Math.max(farthest, length(cone.getPosition()));
    });
    assert.ok(farthest > 0.9);
  }
});

test('rolling resistance stops a cylinder in ¾ v² / (c g)', () => {
  const material = { ...GRIPPY, rollingResistance: 0.05 };
  const world = onFloor({}, material);
  const builder = new SimBodyBuilder().cylinderCollider(0.2, 0.3, { axis: 'y' }).material(material).position(0, 0, 0.2);
  const body = world.addBody(builder.linearVelocity(2, 0, 0).angularVelocity(0, 10, 0));
  run(world, 400);
  near(body.getPosition().x / (3 / 0.05 / G), 1, 0.02);
});
