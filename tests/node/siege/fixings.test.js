import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, SiegeWorld, SimBodyBuilder } from '../../../bindings/index.js';
import { G, length, list, near, refuses, run } from '../../support/rigid.js';
import { cuboid, ofType, rubbleOf, siegeInMetres, siegeOf, sweep } from '../../support/siege.js';

const { STEEL, STONE, TIMBER } = BlockMaterials;
const box = (x, y, z) => new SimBodyBuilder().boxCollider(x, y, z);
const distance = (a, b) => length(list(a).map((part, axis) => part - list(b)[axis]));

test('a door that is hinged to standing blocks stays on its block as that falls and its chunk breaks', () => {
  sweep(4, (structure, { whole }) => {
    const height = whole(5, 14);
    const siege = siegeOf(cuboid([0, 0, 0], [0, height + 1, 3]), { structure }, STONE);
    const bodyA = siege.world.raycast({ origin: [-3, 1, 1], direction: [1, 0, 0] }).body;
    const door = siege.world.addBody(box(0.05, 0.4, 0.5).position(0, height, 4.1).mass(30));
    const joint = siege.world.addJoint({
      type: 'hinge',
      bodyA,
      bodyB: door,
      anchor: [0, height, 3.55],
      axis: [0, 1, 0],
    });
    run(siege, 25);
    near(door.getPosition().y, height, 0.01);
    siege.structure.removeBlocks(cuboid([0, 0, 0], [0, height - 2, 3]));
    const copy = SiegeWorld.load(siege.save());
    assert.ok(ofType('shatter', run(siege, 200)).length > 0);
    run(copy, 200);
    const block = rubbleOf(siege).find(({ y, z }) => y === height && z === 3);
    assert.ok(joint.bodyA === block.body && door.getPosition().y < 4);
    assert.ok(distance(door.getPosition(), block.position) < 1.15);
    assert.equal(copy.hash(), siege.hash());
  });
});

test('a joint ends with an event when its block does, and outlasts a change of its tag or material', () => {
  const ends = {
    broken: ({ structure }) => structure.breakBlock([0, 3, 0]),
    removed: ({ structure }) => structure.removeBlock([0, 3, 0]),
    burnt: (siege) => siege.structure.addDamage([0, 3, 0], 0.89) && siege.ignite([0, 3, 0]),
    replaced: (siege) => siege.loadLevel({ xyz: cuboid([0, 0, 0], [0, 3, 0]) }),
  };
  for (const [name, end] of Object.entries(ends)) {
    const siege = siegeOf(cuboid([0, 0, 0], [0, 3, 0]), {}, STONE);
    const bodyB = siege.world.addBody(box(0.1, 0.1, 0.1).position(1, 3, 0));
    const joint = siege.addJoint({ type: 'weld', cell: [0, 3, 0], bodyB });
    siege.structure.setTag([0, 3, 0], 5).setBlock([0, 3, 0], TIMBER);
    assert.deepEqual(ofType('jointBreak', run(siege, 5)), []);
    end(siege);
    const breaks = ofType('jointBreak', run(siege, 100));
    assert.ok(breaks.length === 1 && breaks[0].joint === joint && bodyB.getPosition().y < 1, name);
  }
});

test('a joint with no block near its anchor stays where it is', () => {
  const siege = siegeOf([0, 0, 0], {}, STONE);
  const bodyA = siege.world.raycast({ origin: [-3, 0, 0], direction: [1, 0, 0] }).body;
  const bodyB = siege.world.addBody(box(0.1, 0.1, 0.1).position(0, 1.1, 0));
  siege.world.addJoint({ type: 'ball', bodyA, bodyB });
  siege.structure.breakBlock([0, 0, 0]);
  run(siege, 50);
  near(bodyB.getPosition().y, 1.1, 0.01);
  refuses(() => siege.addJoint({ type: 'ball', cell: [0, 0, 0], bodyB }), 'NOT_FOUND', /\(0, 0, 0\)/);
});

test('a sign that is anchored at its centre, or a little off the wall, falls with that wall in blocks of any size', () => {
  sweep(2, (structure, { between }) => {
    for (const blockSize of [0.1, 0.25, 1]) {
      for (const anchor of [undefined, [1 + between(0.1, 0.4), 2.5, 0.5]]) {
        const siege = siegeInMetres({ structure, blockSize }, STEEL, [
          [0, 0, 0],
          [1, 3, 1],
        ]);
        const bodyA = siege.world.raycast({ origin: [-3, 1.55, 0.55], direction: [1, 0, 0] }).body;
        const half = between(0.6, 1.2);
        const bodyB = siege.world.addBody(
          box(half, 0.3, 0.03)
            .position(1.1 + half, 2.5, 0.5)
            .mass(20),
        );
        siege.world.addJoint({ type: 'weld', bodyA, bodyB, anchor });
        run(siege, 20);
        near(bodyB.getPosition().y, 2.5, 0.01);
        siege.structure.removeBlocks(
          cuboid(
            [0, 0, 0],
            [1, 3, 1].map((metres) => Math.round(metres / blockSize) - 1),
          ),
        );
        assert.equal(ofType('jointBreak', siege.step()).length, 1);
        run(siege, 50);
        assert.ok(bodyB.getPosition().y < 0.5);
      }
    }
  });
});

test('a bell weighs on its tower, and one that is too heavy tears its block out and falls with it', () => {
  sweep(3, (structure, { between }) => {
    const weak = { mass: 1, maxLoad: 1000, tensile: between(2, 20) };
    const hang = (units) => {
      const gate = cuboid([-2, 0, 0], [2, 8, 0], (x, y) => Math.abs(x) === 2 || y === 8);
      const siege = siegeOf(gate, { structure }, STEEL);
      siege.structure.addBlock([0, 7, 0], weak);
      const feet = () => [-2, 2].reduce((sum, x) => sum + siege.structure.graph.getNode([x, 0, 0]).verticalStress, 0);
      const before = feet();
      const bell = siege.world.addBody(
        box(0.4, 0.4, 0.4)
          .position(0, 5, 0)
          .mass(800 * units),
      );
      const joint = siege.addJoint({ type: 'rope', cell: [0, 7, 0], bodyB: bell });
      run(siege, 100);
      return { siege, bell, joint, added: feet() - before };
    };
    const light = hang(0.45 * weak.tensile);
    near(light.bell.getPosition().y, 5, 0.01);
    if (structure.model === 'flow') near(light.added, 0.45 * weak.tensile, 0.05);
    assert.ok(light.added > 0.4 * weak.tensile);
    const { siege, bell, joint } = hang(1.1 * weak.tensile);
    assert.ok(bell.getPosition().y < 1);
    assert.deepEqual(
      siege.blocksOf(joint.bodyA).map(({ y }) => y),
      [7],
    );
  });
});

/** Planks between the tops of two towers, which are `span` apart and `side` wide. */
function ropeBridge(structure, { span, height, side, mass }) {
  const tower = (x) => cuboid([x, 0, 0], [x + side - 1, height, side - 1]);
  const siege = siegeOf([...tower(1 - side), ...tower(span)], { structure }, { ...STONE, tensile: 300, shear: 500 });
  const sagAt = (x) => height - (2 * x * (span - x)) / span ** 2;
  const planks = Array.from({ length: span - 1 }, (_, i) =>
    siege.world.addBody(
      box(0.3, 0.05, 0.4)
        .position(i + 1, sagAt(i + 1), 0)
        .mass(mass),
    ),
  );
  for (const [i, bodyB] of planks.slice(1).entries()) siege.world.addJoint({ type: 'rope', bodyA: planks[i], bodyB });
  const ends = [
    [0, planks[0]],
    [span, planks.at(-1)],
  ].map(([x, bodyB]) => siege.addJoint({ type: 'rope', cell: [x, height, 0], bodyB }));
  return { siege, planks, ends };
}

test('a rope bridge pulls on both its towers, and falls with either', () => {
  sweep(2, (structure, { whole, between }) => {
    const size = { span: whole(6, 10), height: whole(7, 9), side: 2, mass: between(30, 100) };
    for (const foot of [-1, size.span]) {
      const { siege, planks, ends } = ropeBridge(structure, size);
      const stresses = () => [0, size.span].map((x) => siege.structure.stressAt(x, 0, 0));
      const before = stresses();
      run(siege, 150);
      assert.ok(stresses().every((stress, i) => stress > before[i]));
      assert.ok(ends[0].getForce().x < 0 && ends[1].getForce().x > 0);
      near(
        ends[0].getForce().y + ends[1].getForce().y,
        planks.length * size.mass * G,
        0.1 * planks.length * size.mass * G,
      );
      siege.structure.removeBlocks(cuboid([foot, 0, 0], [foot + 1, size.height - 1, 1]));
      run(siege, 200);
      assert.ok(planks.at(foot < 0 ? 0 : -1).getPosition().y < size.height - 3);
    }
  });
});

test('a rope that pulls sideways overturns a tower at the moment that its weight holds', () => {
  sweep(3, (structure, { whole }) => {
    const height = whole(4, 8);
    const holding = (4 * height * STEEL.mass * 800 * G * 1) / (height - 0.5);
    const topples = [0.9, 1.1].map((share) => {
      const siege = siegeOf(cuboid([0, 0, 0], [1, height - 1, 1]), { structure }, STEEL);
      const bodyB = siege.world.addBody(
        box(0.2, 0.2, 0.2)
          .position(5, height - 1, 0.5)
          .mass(1000)
          .gravityScale(0),
      );
      siege.addJoint({ type: 'rope', cell: [1, height - 1, 0], anchorA: [1, height - 1, 0.5], bodyB });
      return ofType(
        'topple',
        run(siege, 40, () => bodyB.applyForce(share * holding, 0, 0)),
      ).map(({ blocks }) => blocks);
    });
    assert.deepEqual(topples, [[], [4 * height]]);
  });
});

test('a drawbridge hangs by its chain, is lowered on it, and drops when the chain’s block goes', () => {
  sweep(1, (structure) => {
    const siege = siegeOf(cuboid([-2, 0, -1], [0, 9, 1]), { structure }, STONE);
    const deck = siege.world.addBody(box(2.5, 0.1, 1).position(3.1, 4, 0).mass(600));
    siege.addJoint({ type: 'hinge', cell: [0, 4, 0], bodyB: deck, anchor: [0.6, 4, 0], axis: [0, 0, 1] });
    const chain = siege.addJoint({
      type: 'rope',
      cell: [0, 9, 0],
      anchorA: [0.6, 9, 0],
      bodyB: deck,
      anchorB: [5.6, 4, 0],
    });
    run(siege, 75);
    near(deck.getPosition().y, 4, 0.02);
    near(length(chain.getForce()), 300 * G * Math.SQRT2, 50);
    chain.setLength(7.5);
    run(siege, 100);
    near(deck.getPosition().y, 4 - (2.5 * (7.5 ** 2 - 50)) / 50, 0.05);
    siege.structure.breakBlock([0, 9, 0]);
    let lowest = 4;
    run(siege, 75, () => {
      lowest = Math.min(lowest, deck.getPosition().y);
    });
    assert.ok(lowest < 2.2);
  });
});

test('what is jointed strikes as one: a truck on light wheels goes through what its chassis does', () => {
  sweep(3, (structure, { between }) => {
    const [wheelMass, mass, speed] = [between(10, 200), between(8000, 20_000), between(13, 20)];
    const siege = new SiegeWorld({ structure, blockSize: 0.25, origin: 'corner' });
    siege.structure.addBlocks(cuboid([16, 0, -12], [16, 11, 11]), BlockMaterials.BRICK);
    const bodyA = siege.world.addBody(box(2, 0.4, 0.9).position(0, 0.8, 0).mass(mass).linearVelocity(speed, 0, 0));
    for (const [x, z] of [-1.3, 1.3].flatMap((along) => [
      [along, -0.9],
      [along, 0.9],
    ])) {
      const wheel = new SimBodyBuilder().sphereCollider(0.35).position(x, 0.35, z).mass(wheelMass);
      const bodyB = siege.world.addBody(wheel.linearVelocity(speed, 0, 0).angularVelocity(0, 0, -speed / 0.35));
      siege.world.addJoint({ type: 'hinge', bodyA, bodyB, axis: [0, 0, 1] });
    }
    run(siege, 50);
    assert.ok(bodyA.getPosition().x > 7 && bodyA.getLinearVelocity().x > 0, String(bodyA.getPosition().x));
  });
});
