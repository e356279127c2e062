// The forces of a character's legs, as its contacts and their events report them.
import assert from 'node:assert/strict';
import { SimWorld } from '../../../bindings/index.js';
import { sweep } from '../../support/character/stage.js';
import { G, list, near } from '../../support/rigid.js';

const between = (body, other) => body.getContacts().filter((each) => each.other === other);
const plain = (body) => body.getContacts().map((contact) => ({ ...contact, other: contact.other.id }));
const add = (a, b) => a.map((part, i) => part + b[i]);

/** Checks the force on the character from a body, and that the body has the opposite one. */
function feels(stage, other, expected, tolerance) {
  const sum = (contacts) => contacts.map(({ force }) => stage.toStage(force)).reduce(add, [0, 0, 0]);
  near(sum(between(stage.player.body, other)), expected, tolerance);
  near(add(sum(between(other, stage.player.body)), expected), [0, 0, 0], tolerance);
}

sweep('its weight is one contact at its feet, awake, asleep and in a copy', (stage, { mass, radius }) => {
  const floor = stage.floor();
  const { body } = stage.add([1, 2, 0]);
  stage.play(0.1);
  stage.play(1.5, () => {
    feels(stage, floor, [0, 0, mass * G], 0.005 * mass * G);
    const [{ point, normal, normalForce }, ...others] = floor.getContacts();
    assert.equal(others.length, 0);
    near(stage.toStage(point), [1, 2, 0], 0.01 * radius);
    near([...stage.toStage(normal), normalForce / (mass * G)], [0, 0, -1, 1], 0.005);
  });
  assert.ok(body.isSleeping());
  assert.deepEqual(plain(SimWorld.load(stage.world.save()).getBody(body.id)), plain(body));
  stage.player.jump(4);
  stage.play(0.2);
  assert.deepEqual([body.getContacts(), floor.getContacts()], [[], []]);
});

sweep('a pressure plate raises an event for as long as it is walked on', (stage, { mass, scale, dt }) => {
  stage.block([-50, -50, -1], [0, 50, 0]);
  stage.block([4 * scale, -50, -1], [50, 50, 0]);
  const plate = stage.block([0, -50, -1], [4 * scale, 50, 0]);
  const { body } = stage.add([-2 * scale, 0, 0]);
  stage.walk(2 * scale);
  plate.setContactForceThreshold(0.9 * mass * G);
  const events = stage.play(4);
  near(events.length * dt, 2, 0.1);
  assert.ok(events.every(({ force }) => force < 1.1 * mass * G));
  for (const { type, bodyA, bodyB, force, normal } of events.slice(2, -2)) {
    assert.deepEqual([type, bodyA, bodyB], ['contactForce', plate, body]);
    near([force / (mass * G), ...stage.toStage(normal)], [1, 0, 0, 1], 0.02);
  }
  plate.setContactForceThreshold(1.1 * mass * G);
  stage.player.teleport(stage.toWorld([scale, 0, 0]));
  assert.deepEqual(stage.play(1), []);
});

sweep('on a slope it presses straight down, and along the normal by the cosine', (stage, draw) => {
  const angle = draw.between(0.1, draw.maxSlope);
  const ramp = stage.ramp([0, 0], angle, 20);
  const weight = draw.mass * G;
  stage.add([5, 0, 5 * Math.tan(angle) + draw.radius * (1 / Math.cos(angle) - 1)]);
  stage.player.body.setContactForceThreshold(0);
  near(stage.play(0.3).at(-1).force / weight, Math.cos(angle), 0.01);
  feels(stage, ramp, [0, 0, weight], 0.01 * weight);
});

sweep('a crate feels its weight, and passes that on to the floor', (stage, { mass, scale, across }) => {
  const floor = stage.floor();
  const crateMass = mass * across(0.3, 5);
  const crate = stage.crate([0, 0, scale / 2], [scale, scale, scale / 2], crateMass);
  stage.add([0.2 * scale, 0, scale]);
  stage.play(2);
  feels(stage, crate, [0, 0, mass * G], 0.01 * mass * G);
  const borne = between(crate, floor).reduce((sum, { normalForce }) => sum + normalForce, 0);
  near(borne / ((mass + crateMass) * G), 1, 0.01);
});

sweep('a steep slope feels its strength, and the floor the reaction', (stage, { mass, scale, maxSlope }) => {
  const floor = stage.floor();
  const slope = stage.ramp([scale, 0], maxSlope + 0.3, 10);
  const strength = 4 * mass;
  stage.add([0, 0, 0], { strength });
  stage.walk(3);
  stage.play(2);
  // How the two share its weight is not determined.
  const share = between(stage.player.body, slope).reduce((sum, { force }) => sum + stage.toStage(force)[2], 0);
  feels(stage, slope, [-strength, 0, share], 0.02 * strength);
  feels(stage, floor, [strength, 0, mass * G - share], 0.02 * strength);
});

sweep('its contacts account for the momentum of a landing on a slope', (stage, { mass, dt, ...draw }) => {
  const angle = draw.between(0.1, draw.maxSlope);
  stage.ramp([0, 0], angle, 20);
  const { body } = stage.add([5, 0, 5 * Math.tan(angle) + draw.between(1, 3)]);
  let impulse = 0;
  stage.play(1.5, () => {
    for (const { force } of body.getContacts()) impulse += stage.toStage(force)[2] * dt;
  });
  near(list(body.getLinearVelocity()), [0, 0, 0], 1e-3);
  near(impulse / (mass * G * 1.5), 1, 0.02);
});

sweep('its weight counts once in the tick in which a blow wakes it', (stage, { mass, scale, height }) => {
  const floor = stage.floor();
  const { body } = stage.add();
  stage.play(1.5);
  assert.ok(body.isSleeping());
  const pebble = stage.at([-2 * scale, 0, height / 2]).sphereCollider(0.05 * scale);
  stage.world.addBody(pebble.mass(mass / 1e4).linearVelocity(stage.toWorld([20 * scale, 0, 0])));
  stage.play(0.2, () => {
    const borne = between(body, floor).reduce((sum, { normalForce }) => sum + normalForce, 0);
    assert.ok(borne < 1.3 * mass * G, `${borne / (mass * G)} of its weight`);
  });
  assert.ok(!body.isSleeping());
});

sweep('its weight stays on a collider whose index changes under it', (stage, { mass }) => {
  const ground = stage.floor();
  ground.addCollider(ground.getColliders()[0]);
  ground.setCollider(0, { collisionFilter: { mask: 0 } });
  stage.add();
  stage.play(1.5);
  ground.removeCollider(0);
  stage.play(0.1, () => feels(stage, ground, [0, 0, mass * G], 0.02 * mass * G));
});
