import { init, SimBodyBuilder, SimWorld } from 'mangonel';
import { WorldView } from 'mangonel/three';
import { Color, Quaternion, Vector3 } from 'three';
import { createStage } from './stage.js';
import { say } from './status.js';

await init();
const world = new SimWorld({ gravity: [0, -9.81, 0] });
world.addBody(new SimBodyBuilder().planeCollider(0, 1, 0, 0));
const domino = new SimBodyBuilder().boxCollider(0.25, 0.5, 0.06).density(600);
for (let i = 0, angle = 0; i < 70; i++) {
  const radius = 4.2 - angle / 5;
  const turn = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), angle);
  domino
    .position(new Vector3(radius, 0.5, 0).applyQuaternion(turn))
    .rotation(turn);
  domino.angularVelocity(i === 0 ? -4 : 0, 0, 0);
  world.addBody(
    domino.userValue(new Color().setHSL(i / 90, 0.7, 0.35).getHex()),
  );
  angle += 0.55 / radius;
}

const stage = createStage({ eye: [0, 9, 10], target: [0, 0, 0], groundY: 0 });
const view = new WorldView(world, { colorOf: (body) => body.getUserValue() });
stage.scene.add(view);

const [EVERY, LAST] = [10, 800];
const snapshots = [world.snapshot()];
const hashes = [world.hash()];
let repeated = 0;

const slider = document.body.appendChild(document.createElement('input'));
Object.assign(slider, {
  type: 'range',
  max: LAST,
  step: EVERY,
  ariaLabel: 'Tick',
});
slider.addEventListener('input', () => {
  world.restore(
    snapshots[Math.min(slider.valueAsNumber / EVERY, snapshots.length - 1)],
  );
});

let owed = 0;
stage.onFrame((seconds) => {
  const isHeld = slider.matches(':active');
  for (
    owed += Math.min(seconds, 0.1);
    owed > 0;
    owed -= world.config.timestep
  ) {
    if (isHeld || world.tick === LAST) continue;
    world.step();
    if (world.tick === snapshots.length * EVERY)
      snapshots.push(world.snapshot());
    if (world.tick === hashes.length) hashes.push(world.hash());
    else if (world.hash() === hashes[world.tick]) repeated++;
    else throw new Error(`Tick ${world.tick} came out differently.`);
  }
  if (!isHeld) slider.valueAsNumber = world.tick;
  view.update();
  say(
    `Tick ${world.tick}: ${hashes[world.tick]}. ${repeated} repeated exactly`,
  );
});
