import { init, SimBodyBuilder, SimWorld } from 'mangonel';
import { WorldView } from 'mangonel/three';
import { Vector3 } from 'three';
import { createStage } from './stage.js';
import { say } from './status.js';

await init();
const world = new SimWorld({ gravity: [0, -9.81, 0] });
world.addBody(new SimBodyBuilder().planeCollider(0, 1, 0, 0));

const SIDE = 41;
/** @type {(x: number, z: number) => number} */
const hill = (x, z) => Math.exp(-(x * x + z * z) / 12);
const heights = Array.from({ length: SIDE * SIDE }, (_, i) => {
  const [x, z] = [(i % SIDE) / 2 - 10, Math.floor(i / SIDE) / 2 - 10];
  return 4.5 * hill(x + 3, z + 4) + 2.2 * hill(x - 4, z + 1) - 0.15;
});
const field = { heights, columns: SIDE, rows: SIDE, spacing: 0.5 };
const hills = new SimBodyBuilder('hills').isStatic().position(-10, 0, -10);
world.addBody(hills.heightFieldCollider({ ...field, axis: 'y' }));

const crate = new SimBodyBuilder('crate').boxCollider(0.35, 0.35, 0.35).mass(8);
for (let i = 0; i < 9; i++)
  world.addBody(
    crate.position(0.75 * (i % 3) - 0.75, 0.4 + 0.7 * Math.floor(i / 3), 4),
  );

const walker = world.addCharacter({ name: 'walker', position: [-3, 0, 8] });
const goal = new Vector3(4, 0, -1);

const stage = createStage({ eye: [4, 8, 17], target: [0, 1, 1], groundY: 0 });
/** @type {Record<string, number>} */
const colors = { hills: 0x93a963, crate: 0xb08850, walker: 0xc2412a };
const view = new WorldView(world, {
  colorOf: ({ name = '' }) => colors[name] ?? null,
});
stage.scene.add(view);

stage.onClick((ray) => goal.copy(view.pick(ray)?.point ?? goal));

stage.onFrame((seconds) => {
  const feet = walker.getPosition();
  const way = goal.clone().sub(feet).setY(0);
  walker.walk(
    way.length() > 0.2 ? way.multiplyScalar(3).clampLength(0, 3) : [0, 0, 0],
  );
  view.update(world.advance(seconds).alpha);
  const where = walker.isGrounded() ? 'On its feet' : 'Sliding or falling';
  say(`${where}, ${Math.abs(feet.y).toFixed(1)} m up`);
});
