// A car drives off, goes round a bend, and brakes. Units are SI, and z is up.
import { init, SimBodyBuilder, SimWorld } from 'mangonel';

await init();
const world = new SimWorld();
const material = { friction: 1, restitution: 0 };
world.addBody(new SimBodyBuilder('road').planeCollider(0, 0, 1, 0).material(material));
const chassis = world.addBody(new SimBodyBuilder('chassis').boxCollider(2, 0.7, 0.2).mass(1200).position(0, 0, 0.6));

const radius = 0.35;
const tyre = new SimBodyBuilder('wheel').sphereCollider(radius).mass(20).material(material);
/** @param {number} x Of an axle. */
const addAxle = (x) =>
  [0.8, -0.8].map((y) =>
    world.addJoint({
      type: 'wheel',
      bodyA: chassis,
      bodyB: world.addBody(tyre.position(x, y, radius)),
      axis: [0, 1, 0],
      spring: { stiffness: 30000, damping: 2500 },
      limits: { lower: -0.1, upper: 0.25 },
    }),
  );
const [front, rear] = [addAxle(1.3), addAxle(-1.3)];

for (const wheel of rear) wheel.setMotor({ speed: 20 / radius, maxTorque: 700 });
while (world.time < 8) world.step();

for (const wheel of rear) wheel.setMotor(undefined);
for (const wheel of front) wheel.setSteering(0.03);
while (world.time < 12) world.step();
const { x, y } = chassis.getLinearVelocity();
const speed = Math.hypot(x, y);
console.log(
  `At ${speed.toFixed(1)} m/s, it turns on a radius of ${(speed / chassis.getAngularVelocity().z).toFixed(0)} m.`,
);

for (const wheel of [...front, ...rear]) wheel.setSteering(0).setBrake(500);
while (!chassis.isSleeping()) world.step();
console.log(`It is at rest after ${world.time.toFixed(1)} s.`);
world.dispose();
