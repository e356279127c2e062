import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, SiegeWorld, SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { ball, cube, DT, G, length, near, refuses, rotate, run } from '../../support/rigid.js';

const SENSOR = { sensor: true };
const box = (...half) => new SimBodyBuilder().boxCollider(half);
const tilt = (roll, pitch = 0) => ({ roll, pitch, yaw: 0 });
const uprightness = (body) => rotate(body.getRotation(), [0, 0, 1])[2];

/** Its surface is at z = 0. */
function atSea(water, options) {
  const world = new SimWorld(options);
  world.addBody(new SimBodyBuilder('sea').planeCollider(0, 0, 1, 0, SENSOR).water(water));
  return world;
}

function settle(world, seconds = 60) {
  for (let tick = 0; tick < seconds / DT && (tick === 0 || world.awakeCount > 0); tick++) world.step();
  assert.equal(world.awakeCount, 0);
}

test('a dropped slab floats at the draught that its density gives, however light, and sleeps', () => {
  for (const size of [0.03, 0.3, 3]) {
    for (const density of [0.01, 1, 30, 500, 900]) {
      const world = atSea();
      const slab = world.addBody(
        box(size, size, size / 4)
          .density(density)
          .position(0, 0, size)
          .rotation(tilt(0.3, 0.1)),
      );
      settle(world);
      near(slab.getPosition().z, (size / 2) * (0.5 - density / 1000), 0.01 * size);
      near(Math.abs(uprightness(slab)), 1, 1e-4);
    }
  }
});

test('a ball floats with a cap of its own weight under water', () => {
  for (const radius of [0.02, 0.2, 2]) {
    for (const depth of [0.02, 0.3, 1, 1.6]) {
      const world = atSea({ density: 1025 }, { sleeping: false });
      const body = world.addBody(
        ball(radius)
          .density((1025 * depth ** 2 * (3 - depth)) / 4)
          .position(0, 0, -3 * radius),
      );
      run(world, 2000);
      near(body.getPosition().z / radius, 1 - depth, 0.002);
    }
  }
});

test('a plank or a log that is stood on end falls flat, and a raft with a keel rights itself', () => {
  const world = atSea();
  const plank = world.addBody(box(1.5, 0.15, 0.03).density(500).rotation(tilt(1, 1.5)));
  const log = world.addBody(
    new SimBodyBuilder().capsuleCollider(0.2, 1).density(500).position(9, 0, 0).rotation(tilt(0.1)),
  );
  const raft = world.addBody(
    box(1, 0.5, 0.3).density(400).centerOfMass(0, 0, -0.6).position(-9, 0, 0).rotation(tilt(2.6)),
  );
  settle(world);
  near([Math.abs(uprightness(plank)), uprightness(log), uprightness(raft)], [1, 0, 1], 0.01);
  near(
    [plank, log, raft].map((body) => body.getPosition().z),
    [0, 0, 0.06],
    0.005,
  );
});

test('a square beam of half the density of water floats on its edge, and a light one on its face', () => {
  for (const [density, roll] of [
    [500, Math.PI / 4],
    [100, 0],
  ]) {
    const world = atSea({}, { sleeping: false });
    const beam = world.addBody(
      box(2, 0.2, 0.2)
        .density(density)
        .position(0, 0, 0.2 - 0.0004 * density)
        .rotation(tilt(0.2)),
    );
    run(world, 2000);
    near(beam.getRotation3d().roll, roll, 0.005);
  }
});

test('a raft sinks by the weight of its load, however light it is itself', () => {
  for (const mass of [0.5, 20, 400]) {
    const world = atSea();
    const raft = world.addBody(box(1, 1, 0.25).mass(mass).position(0, 0, 0.25));
    world.addBody(box(0.3, 0.3, 0.1).mass(300).position(0, 0, 0.6));
    settle(world);
    near(raft.getPosition().z, 0.25 - (mass + 300) / 4000, 0.005);
  }
});

test('a buoy pulls on its mooring with its buoyancy, less its weight', () => {
  for (const mass of [0.01, 1, 300]) {
    const world = atSea();
    const buoy = world.addBody(cube().mass(mass).position(0, 0, -3));
    const rope = world.addJoint({ type: 'rope', bodyB: buoy, anchorA: [0, 0, -6] });
    settle(world);
    near(rope.getForce().z / ((mass - 1000) * G), 1, 0.001);
  }
});

test('a body sinks or rises at the speed at which drag balances it', () => {
  for (const density of [1, 500, 2500, 8000]) {
    const excess = (density / 1000 - 1) * G;
    for (const [water, speed] of [
      [{ drag: 0.5, damping: 0 }, Math.sign(excess) * Math.sqrt((8 * 0.1 * Math.abs(excess)) / (3 * 0.5))],
      [{ drag: 0, damping: 9 }, excess / 9],
    ]) {
      const world = atSea(water);
      const body = world.addBody(ball(0.1).density(density).position(0, 0, -100));
      run(world, 500);
      near(body.getLinearVelocity().z / -speed, 1, 0.001);
    }
  }
});

test('without drag, a slab bobs with the period of a pendulum as long as its draught', () => {
  const world = atSea({ drag: 0, damping: 0 });
  const slab = world.addBody(box(3, 3, 1).density(500).position(0, 0, 0.3));
  const crossings = [];
  run(world, 400, (tick) => {
    if (slab.getPosition().z < 0 === (crossings.length % 2 === 0)) crossings.push(tick * DT);
  });
  near((crossings[6] - crossings[0]) / 3, 2 * Math.PI * Math.sqrt(1 / G), 0.02);
});

test('a current carries what floats in it, and a stone on the bed sleeps', () => {
  const world = atSea();
  world.addBody(new SimBodyBuilder().planeCollider(0, 0, 1, -3));
  const floaters = [1, 600].map((density, i) =>
    world.addBody(
      box(0.5, 0.5, 0.1)
        .density(density)
        .position(0, 3 * i, 0),
    ),
  );
  const stone = world.addBody(cube().density(2600).position(0, -5, -2.5));
  settle(world);
  world.findBody('sea').setWater({ current: [0.8, 0, 0] });
  run(world, 1000);
  for (const body of floaters) near(body.getLinearVelocity(), [0.8, 0, 0], 0.001);
  assert.ok(stone.isSleeping());
  near(stone.getContacts().reduce((total, { normalForce }) => total + normalForce, 0) / (1600 * G), 1, 0.01);
});

test('pools that meet or overlap are one water, with any axis up, and outside them a body falls', () => {
  const world = new SimWorld({ gravity: [0, -G, 0] });
  const pool = new SimBodyBuilder().isStatic().position(0, 5, 0).water();
  for (const x of [-2, 2, 3]) pool.boxCollider(2, 2, 2, { ...SENSOR, position: [x, 0, 0] });
  world.addBody(pool);
  const [onSeam, inOverlap, outside] = [0, 2.5, 9].map((x) =>
    world.addBody(box(0.5, 0.2, 0.5).density(250).position(x, 7.5, 0)),
  );
  assert.equal(run(world, 1000)[0].type, 'sensorBegin');
  near([onSeam.getPosition().y, inOverlap.getPosition().y], [7.1, 7.1], 0.005);
  near(outside.getLinearVelocity().y, -20 * G, 1e-9);
});

test('sleepers follow water that rises, moves or is drained, in a copy too', () => {
  const original = new SimWorld();
  original.addBody(new SimBodyBuilder('tide').isKinematic().position(0, 0, -5).boxCollider(9, 9, 5, SENSOR).water());
  original.addBody(new SimBodyBuilder('cork').boxCollider(0.5, 0.5, 0.2).density(500));
  settle(original);
  const hashes = [original, SimWorld.load(original.save())].map((world) => {
    const [tide, cork] = world.getBodies();
    tide.setLinearVelocity(0, 0, 0.1);
    run(world, 500);
    near(cork.getPosition().z, 1, 0.005);
    tide.setLinearVelocity(0, 0, 0);
    settle(world);
    tide.setType('static').setPosition(0, 0, -3);
    settle(world);
    near(cork.getPosition().z, 2, 0.005);
    assert.equal(tide.setWater(undefined).getWater(), undefined);
    run(world, 50);
    near(cork.getLinearVelocity().z, -G, 1e-9);
    return world.hash();
  });
  assert.equal(hashes[0], hashes[1]);
});

test("a siege's rubble floats or sinks by its density", () => {
  for (const share of [0.25, 2]) {
    const siege = new SiegeWorld();
    siege.structure.addBlock(0, 7, 0, BlockMaterials.TIMBER).settle();
    siege.step();
    const [block] = siege.world.getBodies();
    const moat = new SimBodyBuilder().isStatic().position(0, 2, 0).boxCollider(9, 3, 9, SENSOR);
    siege.world.addBody(moat.water({ density: block.getMass() / share }));
    run(siege, 1000);
    assert.ok(block.isSleeping());
    // A cube of this density floats tilted, so its height is only near that of a level one.
    near(block.getPosition().y, share < 1 ? 5.25 : 0, 0.05);
  }
});

test('water stops a spin, lifts no body without gravity, and needs a sensor', () => {
  const world = atSea();
  const body = world.addBody(box(0.5, 0.3, 0.1).density(5).noGravity().position(0, 0, -4).angularVelocity(30, 20, 10));
  run(world, 300);
  near([body.getPosition().z, length(body.getAngularVelocity())], [-4, 0], 0.01);
  refuses(() => world.addBody(cube().water()), 'INVALID_ARGUMENT', /sensor: true/);
});
