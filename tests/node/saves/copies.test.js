// A copy goes on bit for bit like its original.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { diff } from '../../../bindings/replay/index.js';
import { createCastle } from '../../../bindings/scenes/index.js';
import { pick, play, SCENES } from '../../goldens/scenes.js';
import { plainEvents, sceneAt, testOfScene } from '../../support/saves.js';
import { cuboid, STONE, siegeOf } from '../../support/siege.js';
import { seedCount, slowTest } from '../../support/tiers.js';

await init();

const reload = (engine) => engine.constructor.load(engine.save());
const assertSame = (copy, original) => {
  assert.equal(diff(original, copy)?.message, undefined);
  assert.equal(copy.hash(), original.hash());
  assert.deepEqual(copy.save(), original.save());
};

slowTest('copies from each of 60 ticks in mid-collapse match 600 ticks on', () => {
  const [first, copies, later] = [320, 60, 600];
  const original = sceneAt('siege', first);
  const saves = Array.from({ length: copies }, (_, i) => {
    const save = original.save();
    assert.ok(original.world.awakeCount > 2);
    play(SCENES.siege, original, first + i, first + i + 1);
    return save;
  });
  assert.ok(original.stats().rubble > 100 && original.burning().length > 0);
  play(SCENES.siege, original, first + copies, first + later);
  for (const [i, save] of saves.entries()) {
    const copy = SiegeWorld.load(save);
    play(SCENES.siege, copy, first + i, first + i + later);
    assert.equal(copy.hash(), original.hash(), `from tick ${first + i}`);
    copy.dispose();
    play(SCENES.siege, original, first + later + i, first + later + i + 1);
  }
});

for (const [name, scene] of Object.entries(SCENES)) {
  testOfScene(name)(
    `the ${name} scene, loaded or cloned after every edit and every tick, has the same bytes and events`,
    () => {
      const original = scene.setup();
      let copy = scene.setup();
      let renewals = 0;
      const renew = () => {
        const old = copy;
        copy = renewals++ % 3 === 0 ? old.clone() : reload(old);
        old.dispose();
      };
      for (let tick = 0; tick < 1600; tick++) {
        for (const engine of [original, copy]) scene.update(engine, tick);
        if (tick % 10 === 0) renew();
        assert.deepEqual(plainEvents(copy.step?.() ?? []), plainEvents(original.step?.() ?? []), `tick ${tick}`);
        renew();
        if (tick % 100 === 99) assertSame(copy, original);
      }
    },
  );
}

const EDITS = [
  (siege, at) => siege.structure.breakBlock(at),
  (siege, at) => siege.structure.setBlock(at, BlockMaterials.TIMBER),
  (siege, at) => siege.structure.addBlocks(cuboid(at, [at[0] + 4, at[1] + 1, at[2] + 1]), STONE),
  (siege, at) => siege.structure.removeBlocks(cuboid(at, [at[0] + 1, at[1] + 1, at[2] + 3])),
  (siege, at) => siege.structure.detonate({ center: at, power: 2 }),
  (siege, at) => siege.structure.revert(siege.structure.edit((e) => e.breakBlock(at))),
  (siege, at) => siege.ignite(at) || siege.douse(at),
  (siege, at) => siege.launchAt([20, 4, 3], at, { speed: 25 }),
  (siege, [x, y, z]) =>
    siege.world.addBody(
      new SimBodyBuilder()
        .position(x, y + 9, z)
        .boxCollider(1, 0.3, 1)
        .mass(5000),
    ),
  ({ world }, [x]) => world.getBodies().length > x && world.removeBody(world.getBodies()[x]),
  ({ world }, [x]) => world.getBodies()[x]?.setLinearVelocity(0, 3, 1).applyForce(900, 0, 0),
  ({ structure }, [x, y, z]) => {
    const far = [x + 2, y + 1, z];
    if (structure.graph.hasNode(x, y, z) && structure.graph.hasNode(far)) structure.graph.connect([x, y, z], far);
  },
];

test('so do sieges under random edits, which use node numbers and slots again', () => {
  for (let seed = 0; seed < seedCount(1, 8); seed++) {
    const options = { structure: { maxCascadeSteps: 3 }, world: { contactEvents: true, substeps: 1 + (seed % 3) } };
    const original = siegeOf(cuboid([0, 0, 0], [6, 7, 3]), options);
    let copy = original.clone();
    for (let tick = 0; tick < 250; tick++) {
      const at = [pick(8, seed, tick, 1), pick(8, seed, tick, 2), pick(4, seed, tick, 3)];
      for (const siege of [original, copy]) EDITS[pick(3 * EDITS.length, seed, tick)]?.(siege, at);
      if (pick(4, seed, tick, 4) === 0) copy = reload(copy);
      assert.deepEqual(plainEvents(copy.step()), plainEvents(original.step()), `seed ${seed}, tick ${tick}`);
    }
    assertSame(copy, original);
  }
});

test('a castle that was fitted, and is under fire, goes on alike', () => {
  const siege = new SiegeWorld();
  siege.loadLevel(createCastle());
  for (const x of [3, 20, 38]) siege.structure.detonate({ center: [x, 2, 3], power: 6 });
  for (let tick = 0; tick < 60; tick++) siege.step();
  const copy = siege.clone();
  for (let tick = 0; tick < 120; tick++) for (const each of [siege, copy]) each.step();
  assert.ok(siege.stats().rubble > 200);
  assertSame(copy, siege);
});

test('a half-finished cascade ends alike', () => {
  const engine = siegeOf(cuboid([0, 0, 0], [1, 40, 0]), { structure: { maxCascadeSteps: 1 } }).structure.clone();
  assert.ok(engine.settle().truncated);
  const copy = reload(engine);
  assert.deepEqual(copy.settle(), engine.settle());
  assertSame(copy, engine);
});

test('hulls of few and of very many points come back to the bit', () => {
  const world = new SimWorld();
  world.addBody(new SimBodyBuilder().planeCollider(0.1, 0, 1, 0));
  for (const count of [5, 60, 128, 900]) {
    const points = Array.from({ length: count }, (_, i) => [1, 2, 3].map((axis) => pick(1000, count, i, axis) / 1700));
    world.addBody(new SimBodyBuilder().position(0, 0, count / 100).hullCollider(points));
  }
  const copy = world.clone();
  for (let tick = 0; tick < 200; tick++) for (const each of [world, copy]) each.step();
  assertSame(copy, world);
});

test('bodies at the limits of size, mass and speed can be saved', () => {
  const world = new SimWorld();
  world.addBody(new SimBodyBuilder().planeCollider(0, 0, 1, -1e9));
  for (const [size, mass] of [
    [1e-4, 1e12],
    [1e6, 1e-6],
    [1e6, 1e12],
    [1e-4, 1e-6],
  ]) {
    const builder = new SimBodyBuilder().position(1e9, 0, 0).boxCollider(size, size, 1e-4).mass(mass);
    const body = world.addBody(builder.linearVelocity(1e4, 0, 0).angularVelocity(1e4, 1e4, 0));
    world.addJoint({ type: 'ball', bodyA: world.getBodies().at(-2), bodyB: body, collide: true });
    body.getActuator().setForceAtPoint([1e18, 0, 0], [-1e9, -1e9, -1e9]);
  }
  for (let tick = 0; tick < 30; tick++) {
    world.getBodies()[1].applyForce([0, 1e18, 0], [-1e9, 0, 1e9]);
    assert.equal(reload(world).hash(), world.hash());
    world.step();
  }
});
