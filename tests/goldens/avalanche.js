// Enough pairs that the tick sorts them by place and rebuilds its tree. With no kinematic body, its small islands, which
// take different counts of substeps, are solved side by side when there are threads.
import { SimBodyBuilder, SimWorld } from '../../bindings/index.js';

const SIDE = 12;
/** From this tick it is small, so that slow builds get through the rest. */
const CLEARING_TICK = 36;

function addCart(world, y) {
  const bodyA = world.addBody(new SimBodyBuilder().boxCollider(0.6, 0.3, 0.1).mass(20).position(-9, y, 0.3));
  for (const corner of [0, 1, 2, 3]) {
    const anchor = [-9.5 + (corner & 1), y - 0.5 + (corner >> 1), 0.2];
    const bodyB = world.addBody(new SimBodyBuilder().sphereCollider(0.2).position(...anchor));
    const drive = corner < 2 ? { motor: { speed: -3, maxTorque: 2 } } : { limits: { lower: -20, upper: 1 } };
    world.addJoint({ type: 'hinge', bodyA, bodyB, anchor, axis: [0, 1, 0], ...drive });
  }
}

export const avalanche = {
  setup() {
    const world = new SimWorld();
    world.addBody(new SimBodyBuilder().planeCollider(0, 0, 1, 0));
    addCart(world, 0);
    for (const half of [0.01, 0.05]) {
      for (const level of [1, 3, 5])
        world.addBody(new SimBodyBuilder().boxCollider(half, half, half).position(-5, 100 * half, level * half));
    }
    for (let i = 0; i < SIDE ** 3; i++) {
      const [x, y, z] = [i % SIDE, Math.floor(i / SIDE) % SIDE, Math.floor(i / SIDE / SIDE)];
      const builder = new SimBodyBuilder().boxCollider(0.48, 0.48, 0.48).position(x, y, z + 0.5);
      world.addBody(builder.linearVelocity(z / 2, 0, 0));
    }
    return world;
  },
  update(world, tick) {
    if (tick === CLEARING_TICK) for (const body of world.getBodies().slice(20)) world.removeBody(body);
  },
};
