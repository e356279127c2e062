// Enough at once that each loop of a tick is divided among threads: contacts of several shapes, which bounce and fall
// asleep in part, a kinematic sweeper, and many chains of balls and of hinges.
import { SimBodyBuilder, SimWorld } from '../../bindings/index.js';

const [SIDE, LAYERS, CHAINS, LINKS] = [17, 4, 96, 5];
/** From this tick it is small, so that slow builds get through the rest. */
const CLEARING_TICK = 120;

const SHAPES = [
  (builder) => builder.boxCollider(0.45, 0.45, 0.45),
  (builder) => builder.sphereCollider(0.45).material({ restitution: 0.5 }),
  (builder) => builder.boxCollider(0.48, 0.4, 0.45),
  (builder) => builder.cylinderCollider(0.45, 0.45),
  (builder) => builder.boxCollider(0.49, 0.49, 0.45),
];

function addChain(world, chain) {
  const joint = chain % 8 === 7 ? { type: 'hinge', axis: [0, 1, 0] } : { type: 'ball' };
  for (let link = 0, bodyA; link < LINKS; link++) {
    // With a heavy bob on some, the chains are swept both ways.
    const mass = link === LINKS - 1 && chain % 5 === 2 ? 8 : 1;
    const builder = new SimBodyBuilder().boxCollider(0.2, 0.05, 0.05).mass(mass);
    const bodyB = world.addBody(builder.position(-9.75 + link / 2, chain / 2, 2));
    world.addJoint({ ...joint, bodyA, bodyB, anchor: [-10 + link / 2, chain / 2, 2] });
    bodyA = bodyB;
  }
}

export const throng = {
  setup() {
    const world = new SimWorld();
    world.addBody(new SimBodyBuilder().planeCollider(0, 0, 1, 0));
    const sweeper = new SimBodyBuilder('sweeper').boxCollider(0.5, 2, 0.4).isKinematic();
    world.addBody(sweeper.position(-2, 2, 0.5).linearVelocity(1, 0, 0));
    for (let i = 0; i < SIDE * SIDE * LAYERS; i++) {
      const [x, y, z] = [i % SIDE, Math.floor(i / SIDE) % SIDE, Math.floor(i / SIDE / SIDE)];
      const shape = SHAPES[y < SIDE / 2 ? i % SHAPES.length : SHAPES.length - 1];
      world.addBody(
        shape(new SimBodyBuilder())
          .mass(1 + (i % 3))
          .position(x + (z % 2) / 2, y + (z % 2) / 4, 0.45 + 0.95 * z),
      );
    }
    for (let chain = 0; chain < CHAINS; chain++) addChain(world, chain);
    return world;
  },
  update(world, tick) {
    if (tick === CLEARING_TICK) for (const body of world.getBodies().slice(20)) world.removeBody(body);
  },
};
