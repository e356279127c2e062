// Drives a robot over the bump and into the pile, with no renderer.
import { init, SimWorld } from 'mangonel';
import { addField, REBUILT_2026, swerveRobot } from 'mangonel/frc';

await init();
const world = new SimWorld();
addField(world, REBUILT_2026);
const robot = world.addRobot(swerveRobot({ pose: { x: 2, y: 2.5, heading: 0 }, intake: { capacity: 5 } }));
robot.drive({ vx: 2, vy: 0, omega: 0 });
for (let tick = 0; tick < 200; tick++) world.step();

const [truth, guess] = [robot.getPose2d().x, robot.getOdometry().x].map((x) => x.toFixed(2));
console.log(`It holds ${robot.intake?.count} balls at x = ${truth} m. Its odometry says ${guess} m.`);
