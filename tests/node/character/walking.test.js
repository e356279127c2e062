// A character on level ground, against walls, and in the air.
import assert from 'node:assert/strict';
import { sweep, turn } from '../../support/character/stage.js';
import { G, length, near } from '../../support/rigid.js';

sweep('it starts and stops at its acceleration, and holds the speed between', (stage, { between, dt }) => {
  stage.floor();
  const [speed, heading, acceleration] = [between(0.5, 10), between(0, 6), between(20, 80)];
  const along = (size) => [size * Math.cos(heading), size * Math.sin(heading), 0];
  assert.ok(stage.add([0, 0, 0], { acceleration }).isGrounded());
  stage.walk(...along(speed));
  let distance = 0;
  stage.play(1, (time) => {
    distance += Math.min(speed, acceleration * time) * dt;
    near(stage.velocity, along(Math.min(speed, acceleration * time)), 1e-3);
    near(stage.position, along(distance), 1e-4);
    assert.ok(stage.player.isGrounded());
  });
  stage.walk(0);
  stage.play(1, (time) => near(stage.velocity, along(Math.max(0, speed - acceleration * time)), 1e-3));
});

sweep('it crosses the seams of a tiled floor at full speed', (stage, { between, scale }) => {
  const [tile, speed] = [between(0.3, 1) * scale, between(1, 8)];
  for (let x = -2; x * tile < speed + 2; x++)
    for (const y of [-5, 0]) stage.block([x * tile, y, -1], [(x + 1) * tile, y + 5, 0]);
  stage.add([0, -0.1, 0], { acceleration: 1e4 });
  stage.walk(speed, 0.2);
  stage.play(1, (time) => near(stage.position, [speed * time, 0.2 * time - 0.1, 0], 1e-3));
});

sweep('it slides along a wall at the part of its speed that is along it', (stage, { between, radius }) => {
  stage.floor();
  stage.block([2, -100, 0], [3, 100, 10]);
  const [speed, angle] = [between(3, 10), between(-1.2, 1.2)];
  stage.add();
  stage.walk(speed * Math.cos(angle), speed * Math.sin(angle));
  stage.play(3, () => assert.ok(stage.position[0] < 2 - radius + 1e-3 && stage.player.isGrounded()));
  near(stage.velocity, [0, speed * Math.sin(angle), 0], 0.01);
  near(stage.position[0], 2 - radius, 2e-3);
});

sweep('it stands still in a sharp corner, and walks out of it', (stage, { between, radius }) => {
  stage.floor();
  const angle = between(0.15, 0.8);
  for (const side of [-1, 1]) {
    const middle = [5 + 0.1 * Math.sin(angle), side * 0.1 * Math.cos(angle), 0];
    stage.world.addBody(
      stage
        .at(middle, turn([0, 0, 1], -side * angle))
        .boxCollider(20, 0.1, 10)
        .isStatic(),
    );
  }
  stage.add([-4, 0.1, 0]);
  stage.walk(6);
  stage.play(2.5);
  stage.play(1, () => near(stage.position, [5 - radius / Math.sin(angle), 0, 0], 0.01));
  stage.walk(-6);
  stage.play(0.3);
  near(stage.velocity, [-6, 0, 0], 1e-3);
});

sweep('no speed takes it through a thin wall', (stage, { across, radius }) => {
  stage.floor();
  stage.block([8, -100, 0], [8.01, 100, 10]);
  stage.add([0, 0, 0], { acceleration: 1e5 });
  stage.walk(across(20, 300));
  stage.play(1, () => assert.ok(stage.position[0] < 8 - 0.9 * radius));
  near(stage.position, [8 - radius, 0, 0], 0.01);
});

sweep('a jump follows the parabola of its speed, and lands', (stage, { between, dt }) => {
  stage.floor();
  const [pace, speed] = [between(0, 6), between(2, 9)];
  stage.add();
  stage.walk(pace);
  stage.play(0.5);
  const [start] = stage.position;
  stage.player.jump(speed);
  const flight = (2 * speed) / G;
  stage.play(flight + 0.2, (time) => {
    near(stage.position, [start + pace * time, 0, Math.max(0, speed * time - (G * time * time) / 2)], 2e-3);
    if (Math.abs(time - flight) > dt) assert.equal(stage.player.isGrounded(), time > flight);
    // It cannot jump again in the air.
    if (time < flight - dt) stage.player.jump(speed);
  });
});

sweep('it steers in the air at its air acceleration, and flies on if it is not steered', (stage, { between }) => {
  const airAcceleration = between(2, 20);
  stage.add([0, 0, 0], { airAcceleration });
  stage.walk(3);
  stage.play(0.1, (time) => near(stage.velocity, [airAcceleration * time, 0, -G * time], 1e-6));
  const [speed] = stage.velocity;
  stage.walk(0);
  stage.play(0.5);
  near(stage.velocity[0], speed, 1e-6);
});

sweep('a ceiling ends a jump', (stage, { height }) => {
  stage.floor();
  stage.block([-5, -5, height + 0.2], [5, 5, height + 1]);
  stage.add().jump(8);
  stage.play(0.4, () => assert.ok(stage.position[2] < 0.201));
  assert.ok(stage.player.isGrounded());
});

sweep('a blow from below, or a pull of more than its weight, takes it off the ground', (stage, { mass, dt }) => {
  stage.floor();
  const { body } = stage.add();
  stage.play(1);
  body.applyImpulse(stage.toWorld([0, 0, 0.8 * mass]));
  stage.play(2 * dt);
  near(stage.velocity[2], 0.8 - 2 * G * dt, 1e-3);
  stage.play(1);
  body.getActuator().setForce(stage.toWorld([0, 0, 1.1 * mass * G]));
  stage.play(1);
  near(stage.velocity[2], 0.1 * G, 0.01);
});

sweep('it crouches under a beam, and stands up only once it is out', (stage, { height, radius, scale }) => {
  stage.floor();
  stage.block([2, -5, 0.7 * height], [4, 5, 10]);
  const player = stage.add();
  stage.walk(3);
  stage.play(1.5);
  assert.ok(stage.position[0] < 2);
  player.crouch();
  while (stage.position[0] < 2.5) stage.world.step();
  player.crouch(false);
  stage.walk(0);
  stage.play(1);
  assert.ok(player.isCrouching());
  near(player.getHeight(), 0.6 * height, 1e-12);
  stage.walk(3);
  stage.play(1.5, () => {
    const [x, , z] = stage.position;
    near(z, 0, 1e-4);
    if (x < 4 + 0.95 * radius) assert.ok(player.isCrouching());
  });
  const top = stage.world.raycast({
    origin: stage.toWorld([stage.position[0], 0, 9 * scale]),
    direction: stage.toWorld([0, 0, -1]),
  });
  assert.equal(top.body, player.body);
  near(stage.toStage(top.point)[2], height, 1e-4);
});

sweep('asleep under a beam, it stands up when the beam goes', (stage, { height, dt }) => {
  stage.floor();
  const player = stage.add().crouch();
  stage.play(0.1);
  const beam = stage.block([-1, -1, 0.7 * height], [1, 1, 10]);
  player.crouch(false);
  stage.play(1);
  assert.ok(player.isCrouching() && player.body.isSleeping());
  stage.world.removeBody(beam);
  stage.play(dt);
  assert.ok(!player.isCrouching());
});

sweep('it sleeps while idle, and wakes to walk, to jump, or when its floor goes', (stage, { dt }) => {
  const floor = stage.floor();
  const player = stage.add();
  for (const rouse of [() => stage.walk(1), () => player.jump(3), () => stage.world.removeBody(floor)]) {
    stage.walk(0);
    stage.play(1.5);
    assert.equal(stage.world.awakeCount, 0);
    assert.equal(player.getGround().body, floor);
    rouse();
    stage.play(dt);
    assert.ok(length(stage.velocity) > 0.9 * G * dt);
  }
  assert.ok(!player.isGrounded());
});

sweep('it is teleported through a wall, and knows its ground at once', (stage) => {
  stage.floor();
  const plinth = stage.block([5, -5, 0], [15, 5, 3]);
  const player = stage.add();
  stage.walk(-4);
  stage.play(0.5);
  stage.walk(0);
  player.teleport(stage.toWorld([10, 0, 3]));
  assert.equal(player.getGround().body, plinth);
  near(stage.toStage(player.getGround().normal), [0, 0, 1], 1e-9);
  stage.play(0.5, () => near(stage.position, [10, 0, 3], 1e-4));
  assert.ok(!player.teleport(stage.toWorld([10, 0, 4])).isGrounded());
});

sweep('when gravity turns, it stands on what was a wall', (stage, { height }) => {
  stage.floor();
  const wall = stage.block([6, -50, 0], [7, 50, 50]);
  const player = stage.add();
  stage.play(1);
  stage.world.setGravity(stage.toWorld([G, 0, 0]));
  stage.play(2);
  near(stage.toStage(player.getUp()), [-1, 0, 0], 1e-9);
  near(stage.position, [6, 0, height / 2], 1e-3);
  assert.equal(player.getGround().body, wall);
  player.walk(stage.toWorld([0, 0, 2]));
  stage.play(0.5);
  near(stage.velocity, [0, 0, 2], 1e-3);
});

sweep('it sets off a sensor that lies flat on the floor, once', (stage, { between }) => {
  stage.floor();
  const mat = stage.world.addBody(stage.at([2, 0, 0]).boxCollider(0.5, 0.5, 0.001, { sensor: true }).isStatic());
  const { body } = stage.add();
  stage.walk(between(2, 8));
  const events = stage.play(2).map(({ type, bodyA, bodyB }) => [type, bodyA === mat, bodyB === body]);
  assert.deepEqual(events, [
    ['sensorBegin', true, true],
    ['sensorEnd', true, true],
  ]);
});

sweep('events name its body as it lands, steps on a plate and meets a wall', (stage, { mass, dt, scale }) => {
  const floor = stage.floor();
  const plate = stage.block([1, -5, 0], [6, 5, 0.1 * scale]);
  const wall = stage.block([5, -5, 0], [6, 5, 9]);
  const { body } = stage.add([-1, 0, 1]);
  body.setFlags({ contactEvents: true });
  const events = stage.play(1);
  stage.walk(4);
  events.push(...stage.play(2));
  const begun = events.filter(({ type }) => type === 'contactBegin');
  assert.ok(begun.every(({ bodyB }) => bodyB === body));
  assert.deepEqual([...new Set(begun.map(({ bodyA }) => bodyA))], [floor, plate, wall]);
  near(begun[0].impulse, mass * Math.sqrt(2 * G), 1.5 * mass * G * dt);
});

sweep('a ray can ignore it, and it ignores what its filter does', (stage, { height }) => {
  stage.floor();
  const curtain = stage.block([2, -5, 0], [3, 5, 0.1]).setCollisionFilter({ group: 2 });
  const { body } = stage.add();
  const ray = { origin: stage.toWorld([0, 0, 2 * height]), direction: stage.toWorld([0, 0, -1]) };
  assert.equal(stage.world.raycast(ray).body, body);
  near(stage.world.raycast({ ...ray, ignore: body }).distance, 2 * height, 1e-9);
  body.setCollisionFilter({ mask: 1 });
  stage.walk(4);
  stage.play(1, () => assert.ok(stage.player.getGround().body !== curtain && stage.position[2] < 1e-4));
  assert.ok(stage.position[0] > 3);
});
