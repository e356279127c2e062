// A character on steps, stairs and slopes.
import assert from 'node:assert/strict';
import { sweep, turn } from '../../support/character/stage.js';
import { G, near } from '../../support/rigid.js';

/** How high its feet are over the point of a slope that is under its middle. */
const hover = (radius, angle) => radius * (1 / Math.cos(angle) - 1);
const staysGrounded = (stage) => assert.ok(stage.player.isGrounded(), `It is in the air at ${stage.position}`);

sweep('it takes a step of its step height, at any speed and angle, and loses no speed', (stage, draw) => {
  const { across, between, stepHeight, radius } = draw;
  const [speed, angle] = [across(0.2, 10), between(-1.3, 1.3)];
  const velocity = [speed * Math.cos(angle), speed * Math.sin(angle), 0];
  stage.floor();
  const step = stage.block([0, -200, 0], [200, 200, stepHeight]);
  stage.add([-1.2 * radius, 0, 0], { acceleration: 1e4 });
  stage.walk(...velocity);
  stage.play((1.2 * radius) / velocity[0] + 0.1, () => {
    staysGrounded(stage);
    near(stage.velocity, velocity, 0.01 * speed);
  });
  near(stage.position[2], stepHeight, 1e-4);
  assert.equal(stage.player.getGround().body, step);
});

sweep('it takes no step that is 2% higher, even one so low that its capsule would roll over', (stage, draw) => {
  const { across, between, radius } = draw;
  const [speed, angle, stepHeight] = [across(0.5, 12), between(-1.3, 1.3), radius * across(0.2, 2)];
  stage.floor();
  stage.block([0, -200, 0], [200, 200, 1.02 * stepHeight]);
  stage.add([-1.2 * radius, 0, 0], { stepHeight });
  stage.walk(speed * Math.cos(angle), speed * Math.sin(angle));
  stage.play(3, () => {
    staysGrounded(stage);
    near(stage.position[2], 0, 2e-3);
  });
  near(stage.velocity, [0, speed * Math.sin(angle), 0], 0.02);
});

sweep('it steps over a thin rail, but not on to a skirting board', (stage, { between, stepHeight, radius }) => {
  stage.floor();
  stage.block([2, -5, 0], [2.01, 5, 0.9 * stepHeight]);
  stage.block([5 - radius / 10, -5, 0], [5, 5, 0.9 * stepHeight]);
  stage.block([5, -5, 0], [6, 5, 9]);
  stage.add();
  stage.walk(between(2, 8));
  stage.play(3);
  assert.ok(stage.position[0] > 5 - 1.11 * radius);
  stage.play(0.5, () => near(stage.position[2], 0, 1e-3));
});

sweep('it takes a threshold under a lintel, but no step that leaves its head no room', (stage, draw) => {
  const { between, height, stepHeight } = draw;
  stage.floor();
  stage.block([2, -5, 0], [2.2, 5, stepHeight / 3]);
  stage.block([2, -5, height + stepHeight / 2], [2.2, 5, 10]);
  stage.block([6, -5, 0], [9, 5, stepHeight]);
  stage.block([4, -5, height + stepHeight / 2], [9, 5, 10]);
  stage.add();
  stage.walk(between(3, 6));
  stage.play(3, () => assert.ok(stage.position[2] < stepHeight / 2 + 0.005));
  assert.ok(stage.position[0] > 4.8 && stage.position[0] < 6);
});

sweep('it comes to rest where a ramp runs under a ceiling, and can back out', (stage, draw) => {
  const { between, height, maxSlope, radius } = draw;
  const angle = maxSlope * between(0.2, 1);
  stage.floor();
  stage.ramp([0, 0], angle, 20);
  stage.block([-9, -5, height + 0.5], [50, 5, 20]);
  stage.add([-1, 0, 0]);
  stage.walk(between(3, 8));
  stage.play(2.5);
  stage.play(1, () => near(stage.position, [(0.5 - hover(radius, angle)) / Math.tan(angle), 0, 0.5], 0.005));
  stage.walk(-3);
  stage.play(0.1);
  near(stage.velocity[0], -3, 1e-3);
});

sweep('nor does a valley between two ramps press it into a ceiling', (stage, { between, height, maxSlope }) => {
  const grade = Math.tan(maxSlope * between(0.3, 1));
  const [across, along] = [grade * between(0.2, 0.7), grade * 0.7];
  stage.floor();
  for (const side of [-1, 1])
    stage.world.addBody(
      stage
        .at([0, 0, 0])
        .planeCollider(-along, side * across, 1, 0)
        .isStatic(),
    );
  stage.block([-9, -9, height + 0.5], [50, 9, 20]);
  stage.add([-1, 0, 0]);
  stage.walk(between(3, 9), between(-0.3, 0.3));
  stage.play(6, (time) => {
    if (time > 3) stage.player.jump(2);
    assert.ok(stage.position[2] < 0.505, `It is at ${stage.position}`);
  });
  assert.ok(stage.position[2] > 0.45);
});

for (const speed of [1.5, 6]) {
  sweep(`it keeps to stairs, and to its speed, up and over and down at ${speed} m/s`, (stage, draw) => {
    const { between, stepHeight, scale } = draw;
    const [rise, tread, count] = [stepHeight * between(0.3, 1), scale * between(0.25, 0.5), 8];
    stage.floor();
    stage.stairs(count, rise, tread);
    stage.add([-1.5, 0, 0], { acceleration: 1e4 });
    const sideways = between(-1, 1);
    for (const [sign, end] of [
      [1, count * rise],
      [-1, 0],
    ]) {
      stage.walk(sign * speed, sideways);
      stage.play((count * tread + 3) / speed, () => {
        staysGrounded(stage);
        near(stage.velocity, [sign * speed, sideways, 0], 0.02 * speed);
        assert.ok(stage.position[2] < count * rise + 1e-3);
      });
      near(stage.position[2], end, 1e-4);
    }
  });
}

sweep('it climbs stairs while it leans on their wall', (stage, { between, stepHeight, scale, radius }) => {
  const [rise, tread] = [stepHeight * 0.7, scale * 0.3];
  stage.floor();
  stage.stairs(8, rise, tread);
  // It may lean a little either way.
  const wall = stage.at([0, radius + 0.5 + 0.2 * scale, 0], turn([1, 0, 0], between(-0.05, 0.05)));
  stage.world.addBody(wall.boxCollider(50, 0.5, 50).isStatic());
  stage.add([-2, 0, 0]);
  stage.walk(3, between(1, 5));
  stage.play(0.3);
  stage.play((8 * tread + 2) / 3, () => near(stage.velocity[0], 3, 0.1));
  near(stage.position[2], 8 * rise, 1e-4);
  stage.walk(-3, 2);
  stage.play((8 * tread + 3) / 3, () => staysGrounded(stage));
  near(stage.position[2], 0, 1e-4);
});

sweep('it stays where it stops on the edge of a stair, and sleeps', (stage, { between, stepHeight, radius }) => {
  stage.floor();
  stage.stairs(1, stepHeight, 1);
  stage.add([-1.5 * radius, 0, 0]);
  stage.walk(0.3);
  const goal = -radius * between(0.1, 0.9);
  while (stage.position[0] < goal) stage.world.step();
  stage.walk(0);
  stage.play(0.1);
  const rest = stage.position;
  stage.play(2, () => near(stage.position, rest, 1e-4));
  assert.ok(stage.player.isGrounded() && stage.player.body.isSleeping());
});

sweep('it falls off a ledge that is well over a step high', (stage, { between, stepHeight, scale }) => {
  const drop = stepHeight + scale * between(0.6, 1);
  stage.floor(-drop);
  stage.block([-9, -5, -drop], [0, 5, 0]);
  stage.add([-1, 0, 0]);
  stage.walk(between(1, 4));
  let airTime = 0;
  stage.play(3, () => (airTime += stage.player.isGrounded() ? 0 : stage.dt));
  assert.ok(airTime > 0.2 * Math.sqrt(scale) && airTime < Math.sqrt((2 * drop) / G) + stage.dt);
  near(stage.position[2], -drop, 1e-4);
});

sweep('it neither slides on a walkable slope nor as it lands there', (stage, { between, maxSlope, radius }) => {
  const angle = maxSlope * Math.min(1, between(0.3, 1.3));
  stage.ramp([-20 * Math.cos(angle), -20 * Math.sin(angle)], angle, 40);
  stage.add([0, 0, between(1, 4)]);
  stage.play(3, () => near(stage.position.slice(0, 2), [0, 0], 2e-3));
  near(stage.position[2], hover(radius, angle), 2e-3);
  near(stage.toStage(stage.player.getGround().normal), [-Math.sin(angle), 0, Math.cos(angle)], 1e-6);
  assert.ok(stage.player.body.isSleeping());
});

sweep('it keeps to a ramp, up and over and down, at its level speed', (stage, { between, maxSlope, radius, scale }) => {
  const [angle, speed, length] = [maxSlope * Math.min(1, between(0.3, 1.3)), between(2, 8), 4 * scale];
  const [run, top] = [length * Math.cos(angle), length * Math.sin(angle)];
  stage.floor();
  stage.ramp([0, 0], angle, length);
  stage.block([run, -100, 0], [100, 100, top]);
  stage.add([-2, 0, 0], { acceleration: 1e4 });
  for (const sign of [1, -1]) {
    stage.walk(sign * speed, 1);
    stage.play((run + 4) / speed, () => {
      const [x, , z] = stage.position;
      staysGrounded(stage);
      near(stage.velocity.slice(0, 2), [sign * speed, 1], 0.02 * speed);
      assert.ok(z < top + 1e-3);
      if (x > 0 && x < run - radius) near(z, x * Math.tan(angle) + hover(radius, angle), 1e-3);
    });
  }
  near(stage.position[2], 0, 1e-4);
});

sweep('the end of a ramp in the air does not throw it', (stage, { maxSlope, scale }) => {
  const angle = 0.9 * maxSlope;
  stage.floor();
  stage.ramp([0, 0], angle, 4 * scale);
  stage.add([-2, 0, 0]);
  stage.walk(8);
  stage.play(2, () => assert.ok(stage.position[2] < 4 * scale * Math.sin(angle) + 0.02));
  assert.ok(stage.position[0] > 12);
});

sweep('a sensor flat on a ramp is set off once on the way down', (stage, { between, maxSlope, radius }) => {
  const angle = 0.8 * maxSlope;
  stage.ramp([-20 * Math.cos(angle), -20 * Math.sin(angle)], angle, 40);
  stage.world.addBody(
    stage
      .at([0, 0, 0], turn([0, 1, 0], -angle))
      .boxCollider(1, 1, 0.002, { sensor: true })
      .isStatic(),
  );
  stage.add([2, 0, 2 * Math.tan(angle) + hover(radius, angle)]);
  stage.walk(-between(3, 7));
  assert.deepEqual(
    stage.play(1.5).map(({ type }) => type),
    ['sensorBegin', 'sensorEnd'],
  );
});

sweep('it does not walk up a slope that is a degree too steep', (stage, { between, maxSlope, oneOf }) => {
  const [speed, heading] = [between(1, 10), between(-1.2, 1.2)];
  stage.floor();
  stage.ramp([0, 0], maxSlope + oneOf([0.017, 0.017, 0.2, 0.5]), 30);
  stage.add([-1.5, 0, 0]);
  stage.walk(speed * Math.cos(heading), speed * Math.sin(heading));
  stage.play(5, () => {
    staysGrounded(stage);
    near(stage.position[2], 0, 2e-3);
  });
  near(stage.velocity, [0, speed * Math.sin(heading), 0], 0.02);
});

sweep('nor does it get higher up one than a single jump takes it', (stage, { between, maxSlope, oneOf }) => {
  const leap = between(3, 6);
  stage.floor();
  stage.ramp([0, 0], maxSlope + oneOf([0.017, 0.1, 0.3, 0.5]), 30);
  stage.add([-4, 0, 0], { airAcceleration: oneOf([10, 100]) });
  stage.walk(between(2, 10), between(-2, 2));
  let jumps = 0;
  stage.play(10, () => {
    jumps += stage.player.isGrounded();
    stage.player.jump(leap);
    assert.ok(stage.position[2] < leap ** 2 / (2 * G) + 0.02, `It is at ${stage.position}`);
  });
  assert.ok(jumps >= 5);
});

sweep('it slides down a steep slope as on ice, however it steers against that', (stage, { maxSlope, radius }) => {
  const angle = maxSlope + 0.1;
  stage.ramp([-20 * Math.cos(angle), -20 * Math.sin(angle)], angle, 40);
  stage.add([0, 0, hover(radius, angle)]);
  stage.walk(5);
  stage.play(1, () => assert.ok(!stage.player.isGrounded()));
  near(stage.velocity, [-G * Math.sin(angle) * Math.cos(angle), 0, -G * Math.sin(angle) ** 2], 0.15);
});

sweep('it stands in a cleft between steep faces, walks along it and jumps from it', (stage, { between, maxSlope }) => {
  stage.ramp([0, 0], between(maxSlope + 0.1, 1.35), 20);
  stage.world.addBody(
    stage
      .at([0, 0, 0], turn([0, 1, 0], between(maxSlope + 0.1, 1.35)))
      .boxCollider(20, 50, 0.01)
      .isStatic(),
  );
  const player = stage.add([0, 0, 6]);
  stage.play(3);
  staysGrounded(stage);
  const [, , bottom] = stage.position;
  stage.walk(0, 3);
  stage.play(1, () => staysGrounded(stage));
  near(stage.velocity, [0, 3, 0], 0.01);
  player.jump(4);
  stage.play(0.4);
  near(stage.position[2] - bottom, 4 * 0.4 - (G * 0.16) / 2, 0.03);
});

sweep('it stands where a steep face wedges it against a ledge at its side, and jumps from there', (stage, draw) => {
  const { between, maxSlope, radius, height } = draw;
  const angle = between(maxSlope + 0.1, 1.35);
  stage.ramp([0, 0], angle, 20);
  // With its side on the ledge, its lower end is centred here.
  const [x, z] = [1 - radius * Math.sin(angle), Math.tan(angle) + radius * Math.cos(angle)];
  const ledge = z + (height - 2 * radius) * between(0.3, 0.7);
  stage.block([x - 9, -9, ledge], [x - radius, 9, ledge + 0.1 * radius]);
  const player = stage.add([x + 0.01 * radius, 0, z - 0.9 * radius]);
  stage.play(1);
  staysGrounded(stage);
  // What is within a thirtieth of its radius touches it.
  near(stage.position, [x, 0, z - radius], radius / 30 / Math.cos(angle));
  const [, , bottom] = stage.position;
  player.jump(4);
  stage.play(0.4);
  near(stage.position[2] - bottom, 4 * 0.4 - (G * 0.16) / 2, 0.03);
});

sweep('it keeps to hills of small triangles, and to its speed', (stage, { between, maxSlope, scale }) => {
  const [spacing, speed] = [scale * between(0.1, 0.6), between(2, 8)];
  const wave = spacing * between(2, 6);
  // No triangle of these is steeper than √2 times the steepest slope along an axis.
  const size = (Math.tan(maxSlope) * wave) / Math.SQRT2;
  stage.terrain(spacing, (x, y) => size * Math.sin(x / wave) * Math.cos(y / wave));
  stage.add([-50 * spacing, -10 * spacing, size], { acceleration: 1e4 });
  stage.play(1.5);
  stage.walk(speed, speed / 4);
  const [x, y] = stage.position;
  stage.play((100 * spacing) / speed, (time) => {
    staysGrounded(stage);
    near(stage.position.slice(0, 2), [x + speed * time, y + (speed * time) / 4], 0.002 * speed * time + 0.01);
  });
});

sweep('the edges of its triangles give it no foothold on a steep hill', (stage, { between, maxSlope, scale }) => {
  const [spacing, grade] = [scale * between(0.2, 0.6), Math.tan(maxSlope + between(0.05, 0.4))];
  // A round hill, so that the edges between its triangles are real ones.
  stage.terrain(spacing, (x, y) => grade * Math.max(0, 25 * spacing - Math.hypot(x, y)));
  stage.add([-28 * spacing, spacing * between(-3, 3), 0]);
  stage.play(6, (time) => {
    const [x, y, z] = stage.position;
    stage.walk((-5 * x) / Math.hypot(x, y), (-5 * y) / Math.hypot(x, y) + Math.sin(2 * time));
    stage.player.jump(4);
    // The triangles at its foot are cut short by the plain, and may be walkable.
    assert.ok(z < 16 / (2 * G) + 2 * spacing * grade, `It is at ${stage.position}`);
  });
});
