// A character in water displaces its mass over its density, spread over its capsule.
import assert from 'node:assert/strict';
import { sweep } from '../../support/character/stage.js';
import { G, near } from '../../support/rigid.js';

/** Its surface is at z = 0. */
function flood(stage, density) {
  const pool = stage.at([0, 0, -20]).boxCollider(300, 300, 20, { sensor: true }).isStatic();
  stage.world.addBody(pool.water({ density }));
}

/** The share of an upright capsule's volume that is below a depth, summed over slices. */
function wetShare({ radius, height }, depth) {
  const slices = 2000;
  let [wet, whole] = [0, 0];
  for (let i = 0; i < slices; i++) {
    const z = ((i + 0.5) * height) / slices;
    const area = radius ** 2 - Math.max(radius - z, z - height + radius, 0) ** 2;
    whole += area;
    if (z < depth) wet += area;
  }
  return wet / whole;
}

const borne = (body) => body.getContacts().reduce((sum, { normalForce }) => sum + normalForce, 0);

sweep('it wades from its knees to its chest, lighter by the water that it displaces', (stage, draw) => {
  const depth = draw.height * draw.between(0.25, 0.75);
  const floor = stage.floor(-depth);
  flood(stage, 1000);
  const player = stage.add([0, 0, -depth]);
  stage.walk(1);
  stage.play(3, () => assert.equal(player.getGround()?.body, floor));
  near(stage.position[2], -depth, 1e-3);
  near(stage.position[0], 3, 0.3);
  stage.walk(0);
  stage.play(2);
  near(borne(floor) / (draw.mass * G), 1 - (1000 / 950) * wetShare(draw, depth), 0.01);
});

sweep('it floats with the share under water that the densities give, crouching too, and steers', (stage, draw) => {
  const [density, ofWater] = draw.scale === 1 ? [950, 1000] : [draw.between(300, 950), draw.between(1000, 1240)];
  flood(stage, ofWater);
  const player = stage.add([0, 0, -draw.height], draw.scale === 1 ? {} : { density });
  stage.walk(1);
  for (const crouches of [false, true]) {
    player.crouch(crouches);
    stage.play(20);
    near(wetShare({ ...draw, height: player.getHeight() }, -stage.position[2]), density / ofWater, 0.005);
  }
  assert.ok(!player.isGrounded());
  near(stage.position[0], 40, 4);
});

sweep('one that is denser than the water sinks, and walks on the bottom', (stage, { mass, height, between }) => {
  const density = between(1200, 4000);
  const floor = stage.floor(-2 * height);
  flood(stage, 1000);
  const player = stage.add([0, 0, 0], { density });
  stage.play(10);
  near(borne(floor) / (mass * G), 1 - 1000 / density, 0.01);
  stage.walk(0.5);
  stage.play(2, () => assert.ok(player.isGrounded()));
  near(stage.position[0], 1, 0.1);
});

sweep('it walks down a beach until it floats, and swims back and walks out', (stage, { height }) => {
  const angle = 0.3;
  const run = (3 * height) / Math.tan(angle);
  stage.ramp([-run, -3 * height], angle, 200);
  flood(stage, 1000);
  const player = stage.add([1, 0, 1]);
  stage.walk(-1);
  stage.play(0.8 * run + 1);
  assert.ok(!player.isGrounded());
  assert.ok(stage.position[2] > -1.2 * height);
  stage.walk(1);
  stage.play(run + 3);
  assert.ok(player.isGrounded() && stage.position[2] > 0);
});
