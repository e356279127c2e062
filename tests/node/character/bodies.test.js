// A character among bodies that move.
import assert from 'node:assert/strict';
import { sweep, turn } from '../../support/character/stage.js';
import { G, length, near } from '../../support/rigid.js';

const platform = (stage) => stage.world.addBody(stage.at([0, 0, -0.25]).boxCollider(8, 8, 0.25).isKinematic());
const placeOf = (stage, body) => stage.toStage(body.getPosition());

sweep('a platform carries it through sudden starts and stops, even from sleep', (stage, { signed }) => {
  const deck = platform(stage);
  stage.add([1, 2, 0]);
  stage.play(1);
  assert.ok(stage.player.body.isSleeping());
  for (let leg = 0; leg < 6; leg++) {
    const velocity = leg === 3 ? [0, 0, 0] : [8 * signed(), 8 * signed(), 5 * signed()];
    deck.setLinearVelocity(stage.toWorld(velocity));
    stage.play(0.5, () => {
      const [x, y, z] = placeOf(stage, deck);
      near(stage.position, [x + 1, y + 2, z + 0.25], 1e-3);
      near(stage.toStage(stage.player.getGround().velocity), velocity, 1e-9);
    });
  }
});

sweep('a turntable carries it round without creeping outwards', (stage, { between }) => {
  const [spin, arm] = [between(0.5, 3), between(1, 6)];
  const deck = platform(stage);
  stage.add([arm, 0, 0]);
  deck.setAngularVelocity(stage.toWorld([0, 0, spin]));
  stage.play(10, (time) => near(stage.position, [arm * Math.cos(spin * time), arm * Math.sin(spin * time), 0], 5e-3));
});

sweep('it keeps to a platform that tilts', (stage) => {
  const deck = platform(stage);
  stage.add([3, 0, 0]);
  for (const spin of [0.4, -0.4, -0.4, 0.4]) {
    deck.setAngularVelocity(stage.toWorld([0, spin, 0]));
    stage.play(1, () => assert.equal(stage.player.getGround()?.body, deck));
  }
  near(stage.position, [3, 0, 0], 0.02);
});

sweep('it walks against a platform, and a jump keeps the speed of both', (stage, { between }) => {
  const carry = between(-10, 10);
  const deck = platform(stage);
  stage.add([0, -3, 0]);
  deck.setLinearVelocity(stage.toWorld([carry, 0, 1]));
  stage.walk(0, 2);
  stage.play(0.5);
  near(stage.velocity, [carry, 2, 1], 1e-3);
  stage.player.jump(5);
  stage.play(1.5, () => near(stage.velocity.slice(0, 2), [carry, 2], 1e-3));
  near(stage.position[0], placeOf(stage, deck)[0], 1e-3);
  assert.ok(stage.player.isGrounded());
});

sweep('it rides a cart that rolls free', (stage, { mass, across }) => {
  stage.floor().setMaterial({ friction: 0, restitution: 0 });
  const cartMass = mass * across(0.3, 20);
  const cart = stage.crate([0, 0, 0.2], [3, 3, 0.2], cartMass);
  stage.add([0, 0, 0.4]);
  cart.getActuator().setForce(stage.toWorld([2 * (mass + cartMass), 0, 0]));
  stage.play(2);
  near(stage.velocity, [4, 0, 0], 0.1);
  near(stage.position[0], placeOf(stage, cart)[0], 0.03);
});

sweep('it pushes a crate with its strength, against the friction of the floor', (stage, { mass, between, scale }) => {
  stage.floor();
  const strength = mass * between(4, 10);
  const crateMass = (between(0.2, 0.7) * strength) / (0.5 * G);
  const half = 0.6 * scale;
  const crate = stage.crate([stage.config.radius + 2 * half, 0, half], [2 * half, 2 * half, half], crateMass);
  stage.add([0, 0, 0], { strength });
  stage.walk(10);
  stage.play(0.5);
  const acceleration = (strength - 0.5 * G * crateMass) / (mass + crateMass);
  near(stage.toStage(crate.getLinearVelocity())[0], 0.5 * acceleration, 0.05 * acceleration);
});

sweep('a crate that is too heavy for its strength stops it', (stage, { mass, across, scale, radius }) => {
  stage.floor();
  const half = 0.6 * scale;
  const crateMass = mass * across(1.5, 100);
  const crate = stage.crate([3 + 2 * half, 0, half], [2 * half, 2 * half, half], crateMass);
  stage.add();
  stage.walk(3);
  stage.play(4);
  const [rest] = placeOf(stage, crate);
  // They share its momentum, and friction takes their energy against its strength.
  const slide = (3 * mass) ** 2 / (2 * (mass + crateMass)) / (0.5 * G * crateMass - 6 * mass);
  near(rest - 3 - 2 * half, slide, 0.1 * slide + 0.005);
  stage.play(3);
  near(placeOf(stage, crate)[0], rest, 2e-3);
  near(stage.position, [rest - 2 * half - radius, 0, 0], 0.01);
});

sweep('it kicks a ball along, and does not step on it', (stage, { mass, radius, between }) => {
  stage.floor();
  const size = radius * between(0.3, 0.7);
  const ball = stage.world.addBody(
    stage
      .at([2, 0, size])
      .sphereCollider(size)
      .mass(mass / 150),
  );
  stage.add();
  stage.walk(4);
  stage.play(1, () => near(stage.position[2], 0, 0.01));
  assert.ok(placeOf(stage, ball)[0] > stage.position[0] && stage.position[0] > 3.5);
});

sweep('it steps on a light box that is jammed, and on up the step behind', (stage, { mass, stepHeight, scale }) => {
  stage.floor();
  stage.block([3, -5, 0], [50, 5, 1.6 * stepHeight]);
  stage.crate([3 - 0.5 * scale, 0, 0.4 * stepHeight], [0.5 * scale, scale, 0.4 * stepHeight], mass / 10);
  stage.add([-1, 0, 0]);
  stage.walk(3);
  stage.play(3);
  near(stage.position[2], 1.6 * stepHeight, 1e-3);
});

sweep('its weight bears on a plank where it stands', (stage, { mass, between, across }) => {
  const [plankMass, x] = [mass * across(0.25, 5), between(-1.5, 1.5)];
  const plank = stage.crate([0, 0, -0.1], [2, 0.5, 0.1], plankMass);
  const ropes = [-2, 2].flatMap((end) =>
    [-0.5, 0.5].map((side) =>
      stage.world.addJoint({
        type: 'rope',
        bodyB: plank,
        anchorA: stage.toWorld([end, 3 * side, 0.5 * 6]),
        anchorB: stage.toWorld([end, side, 0]),
      }),
    ),
  );
  stage.add([x, 0, 0]);
  stage.play(4);
  const lift = (pair) => pair.reduce((sum, rope) => sum + stage.toStage(rope.getForce())[2], 0);
  const shares = [lift(ropes.slice(0, 2)), lift(ropes.slice(2))];
  near(
    shares,
    [G * (plankMass / 2 + (mass * (2 - x)) / 4), G * (plankMass / 2 + (mass * (2 + x)) / 4)],
    0.02 * mass * G,
  );
});

sweep('it wakes a seesaw as it steps on it, and tips it past the pivot', (stage, { mass, scale }) => {
  stage.floor();
  const tilt = Math.asin(0.1);
  const builder = stage.at([0, 0, 0.35 * scale], turn([0, 1, 0], -tilt));
  const plank = stage.world.addBody(builder.boxCollider(3 * scale, scale, 0.05 * scale).mass(mass / 2));
  stage.world.addJoint({
    type: 'hinge',
    bodyB: plank,
    anchor: stage.toWorld([0.1 * scale, 0, 0.36 * scale]),
    axis: stage.toWorld([0, 1, 0]),
  });
  stage.add([-4 * scale, 0, 0]);
  stage.play(3);
  assert.ok(plank.isSleeping());
  stage.walk(2 * scale);
  stage.play(1.5);
  assert.ok(!plank.isSleeping() && stage.toStage(stage.player.getGround().normal)[0] < -0.09);
  stage.play(1.5);
  stage.walk(0);
  stage.play(3);
  assert.equal(stage.player.getGround().body, plank);
  assert.ok(stage.toStage(stage.player.getGround().normal)[0] > 0.08);
});

sweep(
  'it stands still on a body of down to a fortieth of its mass, and they sleep',
  (stage, { mass, across, scale }) => {
    stage.floor();
    stage.crate([0, 0, 0.1 * scale], [0.3 * scale, 0.3 * scale, 0.1 * scale], mass * across(0.025, 10));
    stage.add([0.1 * scale, 0, 0.5 * scale]);
    stage.play(4);
    near(stage.position, [0.1 * scale, 0, 0.2 * scale], 0.01 * scale);
    assert.equal(stage.world.awakeCount, 0);
  },
);

sweep('a moving wall pushes it along, but not through a fixed one', (stage, { between }) => {
  stage.floor();
  stage.block([5, -50, 0], [5.05, 50, 10]);
  const ram = stage.world.addBody(stage.at([-3, 0, 5]).boxCollider(1, 50, 5).isKinematic());
  stage.add();
  const speed = between(1, 10);
  ram.setLinearVelocity(stage.toWorld([speed, 0, 0]));
  stage.play(5 / speed);
  near(stage.velocity, [speed, 0, 0], 0.05 * speed);
  stage.play(5 / speed, () => assert.ok(stage.position[0] < 5));
  stage.world.removeBody(ram);
  stage.play(2);
  near(stage.position[2], 0, 1e-3);
  assert.ok(stage.position[0] < 5 - 0.99 * stage.config.radius);
});

sweep('two that walk at each other pass, and neither climbs on the other', (stage, { radius }) => {
  stage.floor();
  const other = stage.add([3, radius / 3, 0]);
  stage.walk(-3);
  stage.add([-3, 0, 0]);
  stage.walk(3);
  stage.play(3, () => {
    const theirs = stage.toStage(other.getPosition());
    assert.ok(length(theirs.map((each, axis) => each - stage.position[axis])) > 1.95 * radius);
    near([theirs[2], stage.position[2]], [0, 0], 1e-3);
  });
  assert.ok(stage.position[0] > 3);
});

sweep('it clambers over a mound of loose stones, twice a step high, without jumping', (stage, draw) => {
  const { across, between, mass, signed, stepHeight } = draw;
  const [size, stoneMass] = [stepHeight / 2, mass * across(0.05, 5)];
  stage.floor();
  // Each layer is shorter than the one under it, and is dropped askew.
  for (const [layer, columns] of [13, 9, 5, 1].entries()) {
    for (let i = 0; i < 5 * columns; i++) {
      const half = [size * between(0.8, 1.3), size * between(0.8, 1.3), size * between(0.35, 0.6)];
      const place = [
        2.8 * (Math.floor(i / 5) - columns / 2 + (layer % 2) / 2),
        2.8 * ((i % 5) - 2) + signed(),
        1 + 2 * layer,
      ];
      const pose = stage.at(
        place.map((each) => each * size),
        turn([signed(), signed(), 4], between(-1, 1)),
      );
      stage.world.addBody(pose.boxCollider(...half).mass(stoneMass));
    }
  }
  stage.play(1.5);
  stage.add([-24 * size, 0, 0]);
  let highest = 0;
  // It weaves, since two stones may have fallen so as to make a step that is too high.
  stage.play(8, (time) => {
    const [x, y, z] = stage.position;
    stage.walk(x < 24 * size ? 15 * size : 0, 6 * (3.5 * size * Math.sin(3 * time) - y));
    highest = Math.max(highest, z);
  });
  assert.ok(stage.position[0] > 24 * size, `It got only to ${stage.position}`);
  assert.ok(highest > stepHeight, `It rose only to ${highest}`);
});
