// A golden scene of characters, in the form of those in scenes.js.
import { SimBodyBuilder, SimWorld } from '../../bindings/index.js';

const WALKERS = 6;

/** From -1 to 1, in steps that are exact on every runtime. */
const signed = (seed, tick) => ((Math.imul(seed * 7919 + tick, 0x9e3779b1) >>> 20) % 33) / 16 - 1;
const fixed = (half, position) =>
  new SimBodyBuilder()
    .boxCollider(...half)
    .position(position)
    .isStatic();
const wedge = (run, rise) =>
  [-2, 2].flatMap((y) => [
    [0, y, 0],
    [run, y, 0],
    [run, y, rise],
  ]);

/** A walled yard with stairs, a ramp, a steep slope, a beam, a turntable, a pool, drums, crates and balls. */
export const walking = {
  setup() {
    const world = new SimWorld({ contactEvents: true });
    world.addBody(new SimBodyBuilder().planeCollider(0, 0, 1, 0));
    for (const side of [-8, 8]) {
      world.addBody(fixed([1, 9, 9], [side, 0, 0]));
      world.addBody(fixed([9, 1, 9], [0, side, 0]));
    }
    for (let i = 0; i < 6; i++) world.addBody(fixed([2, 2, 0.125], [5 + 0.375 * i, 5, 0.125 + 0.25 * i]));
    world.addBody(new SimBodyBuilder().hullCollider(wedge(4, 2)).position(3, 0, 0).isStatic());
    world.addBody(new SimBodyBuilder().hullCollider(wedge(2, 3)).position(5, -5, 0).isStatic());
    world.addBody(fixed([0.5, 2, 0.25], [-1, 5, 1.5]));
    world.addBody(
      new SimBodyBuilder().boxCollider(2, 2, 0.125).position(-4, -4, 0.125).angularVelocity(0, 0, 0.5).isKinematic(),
    );
    world.addBody(
      new SimBodyBuilder().boxCollider(2, 3, 0.625, { sensor: true }).position(-5, 4, 0.625).isStatic().water(),
    );
    world.addBody(new SimBodyBuilder().cylinderCollider(0.25, 0.25).position(-0.5625, 5, 2));
    world.addBody(
      new SimBodyBuilder().cylinderCollider(0.5, 0.25).density(500).position(0, -4, 0.25).contactForceThreshold(400),
    );
    for (let i = 0; i < WALKERS; i++) {
      const half = 0.125 + i / 16;
      world.addBody(
        new SimBodyBuilder()
          .boxCollider(half, half, half)
          .density(100)
          .position(i - 5, 2, half),
      );
      world.addBody(new SimBodyBuilder().sphereCollider(0.125).position(i - 5, 1, 0.125));
      world.addCharacter({
        position: [i - 4, -0.5, i / 8],
        radius: 0.25 + i / 32,
        mass: 50 + 10 * i,
        density: 500 + 150 * i,
      });
    }
    return world;
  },
  update(world, tick) {
    if (tick % 10 !== 0) return;
    const index = (tick / 10) % WALKERS;
    const walker = world.getCharacters()[index];
    const whim = signed(3, tick);
    // The last is idle for long enough to sleep.
    const speed = index === WALKERS - 1 && tick % 600 < 300 ? 0 : 6;
    walker.walk(speed * signed(1, tick * 31), speed * signed(2, tick * 17), 0).crouch(whim < -0.5);
    if (whim > 0.5 && speed > 0) walker.jump(5);
    if (tick === 700) walker.teleport(-4, -4, 1);
    if (tick === 900) walker.configure({ height: 1.5, strength: 900 });
    if (tick === 1200) {
      world.removeCharacter(walker);
      world.addCharacter({ position: [0, 0, 3] });
    }
  },
};
