import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init } from 'mangonel';
import { distance } from '../../../web/common/vectors.js';
import { Battle } from '../../../web/siege/rules/battle.js';
import { settingOf } from '../../../web/siege/rules/scenes.js';
import { STONE, trebuchetFlight } from '../../../web/siege/rules/trebuchet.js';
import { cuboid, ofType, rubbleOf } from '../../support/siege.js';
import { atCells, play, point, shots } from '../../support/site/battles.js';
import { slowTest } from '../../support/tiers.js';

await init();

const battleOf = (xyz, material = BlockMaterials.STONE) =>
  new Battle({ level: { xyz, materials: [material] }, model: 'flow' });
const meadow = () => battleOf([0, 0, 0]);
const WALL = cuboid([0, 0, 0], [20, 7, 1]);

/** How near the path of the first body with a name comes to a point, between ticks too. */
function nearestPass(battle, name, target) {
  const body = battle.siege.world.findBody(name);
  let nearest = Infinity;
  for (let tick = 0; tick < 400 && !body.isRemoved(); tick++) {
    const [at, velocity] = [body.getPosition(), body.getLinearVelocity()];
    for (let t = 0; t < 0.02; t += 0.001) {
      const then = { x: at.x + t * velocity.x, y: at.y + t * velocity.y, z: at.z + t * velocity.z };
      nearest = Math.min(nearest, distance(then, target));
    }
    battle.step();
  }
  return nearest;
}

test('every shot passes through the point that it was aimed at', () => {
  for (const type of ['boulder', 'cannonball', 'keg', 'firepot']) {
    for (const action of shots(type, [50, 20], [80, 5, 20], [-90, 30, 140])) {
      const battle = meadow();
      battle.act(action);
      assert.ok(nearestPass(battle, type, action.target) < 0.2, type);
    }
  }
});

test('the trebuchet hits from any side, with a stone that starts at rest and gains only what its weight loses', () => {
  for (const action of shots('trebuchet', [50, 20], [80, 5, 20], [-10, 20, 20], [120, 4, -70])) {
    const battle = meadow();
    const { world } = battle.siege;
    const energy = () =>
      world.getBodies().reduce((sum, body) => {
        const speed = distance(body.getLinearVelocity(), point([0, 0, 0]));
        return sum + body.getMass() * (9.80665 * body.getPosition().y + (speed * speed) / 2);
      }, 0);
    battle.act(action);
    const stone = world.findBody('boulder');
    assert.deepEqual(stone.getLinearVelocity(), point([0, 0, 0]));
    const cocked = energy();
    play(battle, battle.state.trebuchet.releaseAt);
    assert.ok(energy() < cocked);
    assert.ok(distance(stone.getLinearVelocity(), trebuchetFlight(action.from, action.target).velocity) < 1);
    assert.ok(nearestPass(battle, 'boulder', action.target) < STONE.radius / 2);
    assert.deepEqual(world.getJoints(), []);
  }
});

test('a boulder makes a wide hole, and a cannonball a narrow one through five walls', () => {
  const brokenBy = (type) => {
    const battle = battleOf([0, 4, 8, 12, 16].flatMap((z) => cuboid([0, 0, z], [20, 7, z + 1])));
    battle.act(shots(type, [10, 50], [10, 3, 17])[0]);
    const cellsOf = ({ type, reason, cell, body }) =>
      reason !== 'impact' ? [] : type === 'break' ? cell : battle.siege.blocksOf(body);
    const broken = Array.from({ length: 100 }, () => battle.step().flatMap(cellsOf)).flat();
    return {
      width: new Set(broken.filter(({ z }) => z === 17).map(({ x }) => x)).size,
      depth: Math.min(...broken.map(({ z }) => z)),
    };
  };
  const [boulder, cannonball] = ['boulder', 'cannonball'].map(brokenBy);
  assert.ok(
    boulder.width >= 3 && cannonball.width <= 3 && cannonball.depth === 0,
    JSON.stringify([boulder, cannonball]),
  );
});

test('a keg blows up once, and a pot lights timber but not stone', () => {
  const outcome = (type, material) => {
    const battle = battleOf(WALL, material);
    battle.act(shots(type, [10, 40], [10, 3, 1])[0]);
    const happenings = play(battle, 90);
    assert.equal(battle.siege.world.findBody(type), undefined);
    return [ofType('blast', happenings).length, battle.siege.stats().standing < 300, battle.siege.burning().length > 0];
  };
  assert.deepEqual(outcome('keg'), [1, true, false]);
  assert.deepEqual(outcome('firepot'), [0, false, false]);
  assert.deepEqual(outcome('firepot', BlockMaterials.TIMBER), [0, false, true]);
});

test('a pot lights the fallen timber within its splash, and no more', () => {
  const battle = meadow();
  const { siege } = battle;
  siege.structure.addBlocks(cuboid([10, 1, 10], [30, 1, 10]), BlockMaterials.TIMBER);
  play(battle, 100);
  battle.act(shots('firepot', [20, 50], [20, 0, 10])[0]);
  let splash;
  for (let tick = 0; tick < 200 && !splash; tick++) [splash] = ofType('splash', battle.step());
  const near = Array.from({ length: 21 }, (_, i) => 10 + i).filter(
    (x) => distance(point([x, 0, 10]), splash.point) <= 3.5,
  );
  assert.ok(near.length >= 5);
  assert.deepEqual(
    siege.flames().map(({ cell, body }) => [cell.x, Boolean(body)]),
    near.map((x) => [x, true]),
  );
});

test('the ram turns to its goal, breaches a wall, and is withdrawn', () => {
  const battle = battleOf(WALL);
  battle.act({ ...shots('ram', [30, 60], [10, 1, 1])[0], heading: 0 });
  play(battle, 1500);
  assert.equal(battle.siege.structure.graph.hasNode(10, 1, 1), false);
  assert.ok(battle.state.isAtRest);
});

test('by hand, the ram goes forward and turns to its left', () => {
  const battle = meadow();
  battle.act({ type: 'steer', from: point([20, -0.5, 20]), heading: 0, speed: 1, turn: 0.5 });
  play(battle, 100);
  const { x, z } = battle.siege.world.getRobots()[0].body.getPosition();
  assert.ok(x > 25 && z < 19, `${x} ${z}`);
});

test('the pick takes one block, cladding stops a boulder, and repair mends and douses', () => {
  const battle = battleOf(WALL, BlockMaterials.TIMBER);
  const { siege } = battle;
  for (const action of [...atCells('pick', [0, 7, 0], [0, 30, 0]), ...atCells('reinforce', [10, 2, 1])])
    battle.act(action);
  assert.equal(siege.stats().standing, WALL.length / 3 - 1);
  battle.act(shots('boulder', [10, 40], [10, 2, 1])[0]);
  play(battle, 100);
  assert.ok(siege.structure.graph.getNode(10, 2, 1).damage > 0);
  siege.ignite(10, 3, 0);
  battle.act(atCells('repair', [10, 2, 1])[0]);
  assert.deepEqual([siege.structure.graph.getNode(10, 2, 1).damage, siege.burning()], [0, []]);
});

slowTest('a first boulder at a tower in front nearly always brings two hundred blocks down', () => {
  const fallen = shots('boulder', [14, 60], [4, 4, 37], [43, 4, 37], [43, 9, 37], [18, 5, 36], [28, 4, 36]).map(
    (shot) => {
      const battle = new Battle(settingOf('castle'));
      battle.act(shot);
      play(battle, 300);
      return (
        battle.siege.stats().destroyed + rubbleOf(battle.siege).filter(({ y, position }) => y - position[1] > 2).length
      );
    },
  );
  assert.ok(fallen.filter((count) => count > 200).length >= 4, `${fallen}`);
});
