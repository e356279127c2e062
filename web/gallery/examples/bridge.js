import { init, SimBodyBuilder, SimWorld } from 'mangonel';
import { WorldView } from 'mangonel/three';
import { createStage } from './stage.js';
import { say } from './status.js';

await init();
const world = new SimWorld({ gravity: [0, -9.81, 0] });
world.addBody(new SimBodyBuilder().planeCollider(0, 1, 0, 0));
const pier = new SimBodyBuilder('pier').boxCollider(1, 2.1, 1.6).isStatic();
const left = world.addBody(pier.position(-6.8, 2.1, 0));
const right = world.addBody(pier.position(6.8, 2.1, 0));

// The planks hang along a parabola, with a hinge at each end.
const PLANKS = 16;
const ends = Array.from({ length: PLANKS + 1 }, (_, i) => {
  const along = (2 * i) / PLANKS - 1;
  return [5.8 * along, 3 + 1.1 * along * along, 0];
});
const plank = new SimBodyBuilder('plank').boxCollider(0.34, 0.06, 1.3).mass(60);
const planks = ends.slice(1).map(([x, y], i) => {
  const [lastX, lastY] = ends[i];
  plank.position((x + lastX) / 2, (y + lastY) / 2, 0);
  const yaw = Math.atan2(y - lastY, x - lastX);
  return world.addBody(plank.rotation({ roll: 0, pitch: 0, yaw }));
});
const chain = [left, ...planks, right];
for (const [i, anchor] of ends.entries()) {
  const [bodyA, bodyB] =
    i < PLANKS ? [chain[i], chain[i + 1]] : [right, chain[i]];
  const hinge = { anchor, axis: [0, 0, 1], breakForce: 90_000 };
  world.addJoint({ type: 'hinge', bodyA, bodyB, ...hinge });
}

const barrel = new SimBodyBuilder('barrel')
  .cylinderCollider(0.45, 0.6)
  .mass(300);
world.addBody(barrel.position(-4, 4.3, 0));

const stage = createStage({
  eye: [7, 8, 17],
  target: [0.5, 2.5, 0],
  groundY: 0,
});
/** @type {Record<string, number>} */
const colors = { pier: 0xb3ac9d, plank: 0xb08850, barrel: 0xc2412a };
const view = new WorldView(world, {
  colorOf: ({ name = '' }) => colors[name] ?? null,
});
stage.scene.add(view);

stage.onClick(({ origin, direction }) => {
  const x = origin.x - (direction.x * origin.z) / direction.z;
  if (Math.abs(x) < 20) world.addBody(barrel.position(x, 6, 0));
});

stage.onFrame((seconds) => {
  view.update(world.advance(seconds).alpha);
  const joints = world.getJoints();
  const forces = joints.map((joint) =>
    Math.hypot(...Object.values(joint.getForce())),
  );
  const most = Math.max(0, ...forces) / 1000;
  say(
    `${joints.length} hinges bear up to ${most.toFixed(0)} kN, and break at 90`,
  );
});
