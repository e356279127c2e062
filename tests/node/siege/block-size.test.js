import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, SiegeWorld, SimBodyBuilder, StructureEngine } from '../../../bindings/index.js';
import { near, run } from '../../support/rigid.js';
import { cuboid, siegeInMetres, sweep } from '../../support/siege.js';

const { BRICK, STONE, TIMBER } = BlockMaterials;
const SIZES = [1, 0.5, 0.25, 0.1];

test('a wall has the stress of its height at its foot, in blocks of any size', () => {
  sweep(2, (structure, { whole, oneOf }) => {
    const [height, material] = [whole(2, 6), oneOf([BRICK, STONE, TIMBER])];
    for (const blockSize of [2, ...SIZES].filter((size) => height % size === 0 || size < 1)) {
      const siege = siegeInMetres({ structure, blockSize }, material, [
        [0, 0, 0],
        [Math.max(blockSize, 0.5), height, 2],
      ]);
      const stress = (height * material.mass) / material.maxLoad;
      near(siege.structure.stressAt(0, 0, 0), stress, 0.02 * stress);
      siege.dispose();
    }
  });
});

test('an editor that is told the size has the siege’s stresses, and hands the size on', () => {
  const engine = new StructureEngine({ groundY: -1, blockSize: 0.25 }).addBlocks(cuboid([0, 0, 0], [0, 11, 0]), BRICK);
  const siege = SiegeWorld.from(engine);
  near([engine.stressAt(0, 0, 0), siege.structure.stressAt(0, 0, 0), siege.blockSize], [0.1125, 0.1125, 0.25], 1e-12);
  near(engine.configure({ blockSize: 0.5 }).stressAt(0, 0, 0), 0.225, 1e-12);
});

test('a siege’s size overrides its structure’s, so one siege’s design or options serve another of any size', () => {
  const column = (siege) => siege.structure.addBlocks(cuboid([0, 0, 0], [0, 9, 0]), STONE);
  for (const [from, blockSize] of [
    [0.5, 1],
    [0.25, 2],
    [1, 0.1],
  ]) {
    const design = column(new SiegeWorld({ blockSize: from }));
    const [given, configured] = [
      new SiegeWorld({ blockSize, structure: design.config }),
      new SiegeWorld({ blockSize }),
    ];
    column(given);
    column(configured).configure({ ...design.config, maxCascadeSteps: 7 });
    assert.equal(configured.structure.config.maxCascadeSteps, 7);
    for (const siege of [SiegeWorld.from(design, { blockSize }), given, configured])
      near([siege.blockSize, siege.structure.stressAt(0, 0, 0)], [blockSize, 0.3 * blockSize], 1e-12);
  }
});

test('with strength that goes by volume, a block bears as many of its kind at any size', () => {
  const siege = siegeInMetres({ blockSize: 0.1, strengthScaling: 'volume' }, BRICK, [
    [0, 0, 0],
    [0.1, 2, 0.1],
  ]);
  for (const each of [siege, SiegeWorld.load(siege.save())]) near(each.structure.stressAt(0, 0, 0), 0.75, 1e-12);
});

test('a person neither harms a wall by running at it, nor a floor by standing on it', () => {
  sweep(3, (structure, { between, oneOf }) => {
    const [blockSize, speed, mass] = [oneOf([0.1, 0.125, 0.25]), between(3, 9), between(50, 110)];
    const siege = siegeInMetres(
      { structure, blockSize },
      STONE,
      [
        [3, 0, -1],
        [3.5, 2.5, 1],
      ],
      [
        [-1, 0, -1],
        [3, 0.25, 1],
      ],
    );
    const hash = siege.structure.hash();
    const shape = oneOf([(b) => b.boxCollider(0.25, 0.9, 0.25), (b) => b.capsuleCollider(0.3, 0.6, { axis: 'y' })]);
    const person = shape(new SimBodyBuilder()).position(0, 1.21, 0).mass(mass).fixedRotation();
    const body = siege.world.addBody(person.material({ friction: 0, restitution: 0 }));
    run(siege, 75, () => body.setLinearVelocity(speed, body.getLinearVelocity().y, 0));
    assert.ok(body.getPosition().x > 2.5);
    assert.equal(siege.structure.hash(), hash);
  });
});

test('a person of several parts leaves no mark, though a hand strikes first', () => {
  sweep(4, (structure, { between, oneOf }) => {
    for (const isJointed of [true, false]) {
      const siege = siegeInMetres({ structure, blockSize: oneOf([0.1, 0.125]) }, STONE, [
        [3, 0, -1],
        [3.5, 2.5, 1],
      ]);
      const [hash, speed, radius] = [siege.structure.hash(), between(5, 9), between(0.05, 0.1)];
      const moving = (x, mass) => new SimBodyBuilder().position(x, 1.5, 0).mass(mass).linearVelocity(speed, 0, 0);
      const trunk = moving(2, 76).boxCollider(0.15, 0.5, 0.2);
      const bodyA = siege.world.addBody(isJointed ? trunk : trunk.sphereCollider(radius, { position: [0.4, 0, 0] }));
      if (isJointed) {
        const bodyB = siege.world.addBody(moving(2.4, 4).sphereCollider(radius));
        siege.world.addJoint({ type: 'ball', bodyA, bodyB, anchor: [2.2, 1.5, 0] });
      }
      run(siege, 25);
      assert.ok(bodyA.getLinearVelocity().x < speed / 2);
      assert.equal(siege.structure.hash(), hash);
    }
  });
});

test('a hammer breaks small blocks, with far less energy than a person has', () => {
  const siege = siegeInMetres({ blockSize: 0.1 }, BRICK, [
    [0, 0, 0],
    [0.2, 1, 1],
  ]);
  siege.launch({ position: [-0.3, 0.55, 0.55], velocity: [12, 0, 0], radius: 0.05, mass: 6 });
  run(siege, 10);
  assert.ok(siege.stats().standing < 200);
});

test('a heavy ball rests on a floor of small blocks as it does on large ones', () => {
  sweep(1, (structure) => {
    for (const blockSize of SIZES) {
      const siege = siegeInMetres({ structure, blockSize }, STONE, [
        [0, 0, 0],
        [2, 1, 2],
      ]);
      const { standing } = siege.stats();
      siege.launch({ position: [1.05, 2, 1.05], velocity: [0, 0, 0], radius: 1, mass: 11_000 });
      run(siege, 40);
      assert.equal(siege.stats().standing, standing, `${blockSize} m`);
    }
  });
});

test('the same building, hit by the same boulder, stands or falls alike in blocks of any size', () => {
  const buildings = {
    column: [
      [
        [0, 0, 0],
        [1, 5, 1],
      ],
    ],
    wall: [
      [
        [0, 0, -2],
        [1, 3, 3],
      ],
    ],
  };
  const outcomes = [
    ['column', 5, true],
    ['column', 30, false],
    ['wall', 25, true],
  ];
  sweep(1, (structure) => {
    for (const [name, speed, stands] of outcomes) {
      for (const blockSize of SIZES) {
        const siege = siegeInMetres({ structure, blockSize }, STONE, ...buildings[name]);
        const { standing } = siege.stats();
        siege.launch({ position: [-1, 0.8, 0.5], velocity: [speed, 0, 0] });
        run(siege, 30);
        assert.equal(
          siege.stats().standing > 0.6 * standing,
          stands,
          `${name} at ${speed} m/s, in blocks of ${blockSize} m`,
        );
        siege.dispose();
      }
    }
  });
});

test('a boulder bursts through a thick wall of any blocks, and is not stopped by the sides of its own hole', () => {
  sweep(2, (structure, { between }) => {
    const [radius, y, z] = [between(0.8, 1.1), between(1.8, 2.2), between(-0.5, 0.5)];
    for (const blockSize of [1, 0.5, 0.25, 0.125]) {
      const siege = siegeInMetres({ structure, blockSize }, BRICK, [
        [0, 0, -2],
        [2, 4, 2],
      ]);
      const boulder = siege.launch({ position: [-2, y, z], velocity: [30, 0, 0], radius, mass: 11_000 });
      run(siege, 10);
      assert.ok(
        boulder.getLinearVelocity().x > 20,
        `${boulder.getLinearVelocity().x} m/s, in blocks of ${blockSize} m`,
      );
      siege.dispose();
    }
  });
});

test('a blast at a point in metres makes the same crater in blocks of any size', () => {
  const volumes = SIZES.map((blockSize) => {
    const siege = siegeInMetres({ blockSize }, { ...STONE, maxLoad: 1e6 }, [
      [0, 0, 0],
      [5, 5, 5],
    ]);
    const { destroyed } = siege.detonate({ point: [2.51, 2.51, 2.51], power: 3 });
    siege.dispose();
    return destroyed.length * blockSize ** 3;
  });
  near(volumes, Array(4).fill(volumes[0]), 0.5 * volumes[0]);
});
