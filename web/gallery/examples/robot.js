import { init, SimWorld } from 'mangonel';
import { addField, REBUILT_2026, swerveRobot } from 'mangonel/frc';
import { WorldView } from 'mangonel/three';
import { createStage } from './stage.js';
import { say } from './status.js';

await init();
const world = new SimWorld();
addField(world, REBUILT_2026);
const pose = { x: 2, y: 2.5, heading: 0 };
const robot = world.addRobot(swerveRobot({ pose, intake: { capacity: 60 } }));
let goal = { x: 8.3, y: 2.5 };

const stage = createStage({
  eye: [3, 7.5, 5.5],
  target: [5.6, 0, -3.4],
  groundY: -0.02,
  ground: 0x666b73,
});
const view = new WorldView(world, {
  colorOf(body) {
    if (body === robot.body) return 0x2563c9;
    if (body.getColliders().every(({ sensor }) => sensor)) return null;
    return body.isStatic() ? 0xb9bec6 : 0xf0c419;
  },
});
view.rotation.x = -Math.PI / 2; // z is up in the field, and y in three.js
stage.scene.add(view);

stage.onClick((ray) => {
  const hit = view.pick(ray);
  if (hit) goal = view.worldToLocal(hit.point);
});

stage.onFrame((seconds) => {
  const { x, y, heading } = robot.getPose2d();
  const [east, north] = [goal.x - x, goal.y - y];
  const distance = Math.hypot(east, north);
  // It turns its intake towards the goal. Its speeds are in its own frame.
  const bearing = Math.atan2(north, east) - heading;
  const speed = Math.min(2 * distance, 2.5);
  const omega =
    distance > 0.3 ? 4 * Math.atan2(Math.sin(bearing), Math.cos(bearing)) : 0;
  robot.drive({
    vx: speed * Math.cos(bearing),
    vy: speed * Math.sin(bearing),
    omega,
  });
  view.update(world.advance(seconds).alpha);
  say(`It holds ${robot.intake?.count} balls, at x = ${x.toFixed(1)} m`);
});
