import { init, SimBodyBuilder, SimWorld } from 'mangonel';

await init();
const world = new SimWorld({ gravity: [0, -9.81, 0], timestep: 1 / 60 });
world.addBody(new SimBodyBuilder().planeCollider(0, 1, 0, 0));
const cube = new SimBodyBuilder().boxCollider(0.5, 0.5, 0.5).density(500);
for (let y = 0; y < 10; y++) {
  for (let x = y; x < 10; x++) {
    for (let z = y; z < 10; z++)
      world.addBody(
        cube.position(1.1 * (x - y / 2) - 5, y + 0.5, 1.1 * (z - y / 2) - 5),
      );
  }
}
const ball = world.addBody(
  new SimBodyBuilder().sphereCollider(1.2).density(7800).position(-8, 1.2, 9),
);

// The page asks for each frame, so the worker never gets ahead of it.
addEventListener('message', ({ data: { seconds, shot } }) => {
  if (shot) ball.setPosition(shot.position).setLinearVelocity(shot.velocity);
  const { alpha } = world.advance(seconds);
  const poses = new Float32Array(7 * world.getBodies().length);
  world.readPoses(poses, alpha);
  postMessage({ poses, awake: world.awakeCount }, { transfer: [poses.buffer] });
});
postMessage({ cubeCount: world.getBodies().length - 2 });
