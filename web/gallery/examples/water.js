import { init, SimBodyBuilder, SimWorld } from 'mangonel';
import { WorldView } from 'mangonel/three';
import { createStage } from './stage.js';
import { say } from './status.js';

await init();
const world = new SimWorld({ gravity: [0, -9.81, 0] });
/** @param {number} color It is kept as the body's user value. */
const body = (color) => new SimBodyBuilder().userValue(color);

const tank = body(0xd9d4c7).isStatic().boxCollider(4.3, 0.1, 4.3);
for (const at of [-4.15, 4.15]) {
  tank.boxCollider(0.15, 1.1, 4.3, { position: [at, 1.1, 0] });
  tank.boxCollider(4, 1.1, 0.15, { position: [0, 1.1, at] });
}
world.addBody(tank);
world.addBody(
  body(0)
    .isStatic()
    .position(0, 1, 0)
    .boxCollider(4, 1, 4, { sensor: true })
    .water(),
);

const raft = world.addBody(
  body(0xb08850).boxCollider(1.5, 0.25, 1.2).density(400).position(0, 3, 0),
);
for (let i = 0; i < 8; i++) {
  const thing = body([0xc2412a, 0xf0bd4f][i % 2]).density(100 + 100 * i);
  if (i % 2) thing.sphereCollider(0.45);
  else thing.boxCollider(0.4, 0.4, 0.4).angularVelocity(1, 0, 2);
  const angle = (i * Math.PI) / 4;
  world.addBody(
    thing.position(2.9 * Math.cos(angle), 3 + i / 3, 2.9 * Math.sin(angle)),
  );
}

const stage = createStage({ eye: [7, 11, 11], target: [0, 1, 0], groundY: 0 });
const view = new WorldView(world, { colorOf: (each) => each.getUserValue() });
stage.scene.add(view);

const stone = body(0x6d6a66).boxCollider(0.3, 0.25, 0.3).density(2400);
stage.onClick((ray) => {
  const hit = view.pick(ray);
  if (hit) world.addBody(stone.position(hit.point.x, 4, hit.point.z));
});

stage.onFrame((seconds) => {
  view.update(world.advance(seconds).alpha);
  const draught = 2 - (raft.getPosition().y - 0.25);
  say(`The raft draws ${Math.max(100 * draught, 0).toFixed(0)} cm`);
});
