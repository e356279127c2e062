import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { middleOf, standOf } from '../../../web/siege/aim.js';
import { Terrain } from '../../../web/siege/drawing/terrain.js';
import { Battle } from '../../../web/siege/rules/battle.js';
import { dent, groundAt, NEAR_REACH } from '../../../web/siege/rules/ground.js';
import { SCENES, settingOf } from '../../../web/siege/rules/scenes.js';
import { near, seeded } from '../../support/rigid.js';
import { ofType } from '../../support/siege.js';
import { atCells, play, point } from '../../support/site/battles.js';
import { slowTest } from '../../support/tiers.js';

await init();

const rubbleOf = ({ siege }) => siege.world.getBodies().filter((body) => siege.blocksOf(body).length > 0);
const shot = (type, from, target) => ({ type, from: point(from), target: point(target) });

for (const { id, land, scale = 1 } of SCENES) {
  test(`${id} stands whole and comes to rest, on ground with no seam, and its engine is on dry land from every side`, (context) => {
    for (const name of ['random', 'sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'log', 'hypot', 'cbrt'])
      context.mock.method(Math, name, () => assert.fail(`Math.${name} was called`));
    const battle = new Battle(settingOf(id));
    const { siege, report } = battle;
    const joints = siege.world.getJoints().length;
    while (!battle.state.isAtRest && battle.tick < 600) battle.step();
    context.mock.restoreAll();
    assert.deepEqual(
      [battle.state.isAtRest, report.dropped, siege.stats().standing, siege.world.getJoints().length],
      [true, 0, report.blocks, joints],
    );

    for (let along = -0.99; along < 1; along += 0.07) {
      const [inner, outer] = [1 - 1e-6, 1 + 1e-6].map((out) =>
        groundAt(siege, land.middle.x + scale * NEAR_REACH * out, land.middle.z + scale * NEAR_REACH * along),
      );
      near(inner, outer, 0.01);
    }
    const camera = new PerspectiveCamera();
    for (let bearing = 0; bearing < 6.2; bearing += 0.5) {
      camera.position.setFromSphericalCoords(100 * scale, 1.35, bearing).add(middleOf(battle));
      camera.lookAt(middleOf(battle));
      const { x, y, z } = standOf(camera, battle);
      const ground = groundAt(siege, x, z);
      assert.ok(y > ground - 0.3 && y < ground + 3 * scale, `${y} over ${ground}`);
      assert.ok(!land.water || land.water.basin || ground > land.water.level, `${[x, z]} is under water`);
    }
    battle.dispose();
  });
}

test('a crater has the shape of a bowl, is drawn as it is, and is undone by a rewind', () => {
  const battle = new Battle(settingOf('meadow-towers'));
  const [saved, terrain] = [battle.save(), new Terrain()];
  terrain.lay(battle.siege, battle.setting.land, 1);
  const drawnAt = (x, z) =>
    new Raycaster(new Vector3(x, 99, z), new Vector3(0, -1, 0)).intersectObject(terrain.children[0])[0].point.y;
  assert.equal(dent(battle.siege, point([84, 30, 2]), 6), false);
  assert.equal(dent(battle.siege, point([84, -0.5, 2]), 6), true);
  for (const out of [0, 2, 4]) near(groundAt(battle.siege, 84 + out, 2), -0.5 - 0.38 * 6 * (1 - (out / 6) ** 2), 1e-5);
  const random = seeded(3);
  for (const change of [() => {}, () => battle.restore(saved)]) {
    change();
    terrain.follow(battle.siege);
    for (let i = 0; i < 20; i++) {
      const [x, z] = [84 + 9 * random(), 2 + 9 * random()];
      near(drawnAt(x, z), groundAt(battle.siege, x, z), 1e-4);
    }
  }
  near(groundAt(battle.siege, 84, 2), -0.5, 1e-6);
});

test('a keg dents the ground where it lands', () => {
  const battle = new Battle(settingOf('meadow-towers'));
  battle.act(shot('keg', [84, 0, 50], [84, -0.5, 2]));
  const [{ point: at }] = ofType('blast', play(battle, 150));
  assert.ok(groundAt(battle.siege, at.x, at.z) < battle.setting.land.heightAt(at.x, at.z) - 1.5);
});

slowTest('the lighthouse falls off its cliff, and most of what falls sinks in the sea', () => {
  const falls = [-2, -1, 0, 1, 2].map((across) => {
    const battle = new Battle(settingOf('cliff-lighthouse'));
    battle.act(shot('boulder', [-24, 0, 48], [15.5 + across, 5, 11 + across / 2]));
    play(battle, 800);
    const blocksIn = (bodies) => bodies.reduce((sum, body) => sum + battle.siege.blocksOf(body).length, 0);
    const under = rubbleOf(battle).filter((body) => body.getPosition().y < battle.setting.land.water.level);
    return { fallen: blocksIn(rubbleOf(battle)), sunk: blocksIn(under) };
  });
  // How much stays on the cliff in any one fall is chaotic.
  const total = (key) => falls.reduce((sum, fall) => sum + fall[key], 0);
  assert.ok(Math.min(...falls.map(({ fallen }) => fallen)) > 800, JSON.stringify(falls));
  assert.ok(total('sunk') > total('fallen') / 2, JSON.stringify(falls));
});

test("the bridge's timber floats off with the current and is taken away, while its iron sinks", () => {
  const battle = new Battle(settingOf('river-bridge'));
  const { siege, setting } = battle;
  battle.act(shot('boulder', [40, 0, 50], [34, 11, 2]));
  battle.act(shot('cannonball', [30, 0, 50], [34, 17, 4]));
  play(battle, 1000);
  const density = (body) => body.getMass() / siege.blocksOf(body).length;
  const adrift = rubbleOf(battle).filter((body) => density(body) < 700 && body.getPosition().z < -12);
  const iron = rubbleOf(battle).filter((body) => density(body) > 7000 && Math.abs(body.getPosition().x - 34) < 8);
  assert.ok(adrift.length > 0 && iron.length > 0);
  for (const body of adrift) near(body.getPosition().y, setting.land.water.level, 0.6);
  for (const body of iron) assert.ok(body.getPosition().y < setting.land.water.level - 1);
  play(battle, 3000);
  assert.ok(adrift.some((body) => body.isRemoved()));
});

test('the drawbridge hangs on its ropes, and drops on the bank when their blocks go', () => {
  const battle = new Battle(settingOf('hill-castle'));
  play(battle, 20);
  const ropes = battle.siege.world.getJoints().filter(({ type }) => type === 'rope');
  const [{ bodyB: deck }, { anchorA, anchorB }] = [ropes[0], ropes[0].getAnchors()];
  const [hinge, height] = [35.6, deck.getPosition().y];
  // Moments about the hinge.
  const lift = ropes.reduce((sum, rope) => sum + rope.getForce().y * (anchorB.z - hinge), 0);
  near(lift / (deck.getMass() * 9.80665 * (deck.getPosition().z - hinge)), 1, 0.05);
  for (const action of atCells('pick', [21, anchorA.y, 35], [25, anchorA.y, 35])) battle.act(action);
  play(battle, 50);
  assert.ok(ropes.every((rope) => rope.isRemoved()) && deck.getPosition().y < height - 0.04);
});

slowTest('a vault falls when its flying buttresses are cut, and stands without its pinnacles', () => {
  const vaultWithout = (y, z) => {
    const battle = new Battle(settingOf('cathedral'));
    const vault = () => battle.siege.structure.blocksIn([5, 21, 11], [39, 25, 23]).count;
    const whole = vault();
    for (const action of atCells('pick', ...[10, 16, 22, 28, 34].map((x) => [x, y, z]))) battle.act(action);
    play(battle, 200);
    assert.ok(battle.siege.stats().standing < battle.state.blocks);
    return vault() / whole;
  };
  assert.deepEqual([vaultWithout(15, 29) < 0.3, vaultWithout(15, 5) < 0.3, vaultWithout(19, 31)], [true, true, 1]);
});

test('the trebuchet throws as well from a slope, among other ropes, and the ram drives on the land', () => {
  const battle = new Battle(settingOf('hill-castle'));
  const from = point([20, battle.setting.land.heightAt(20, 72) + 1.5, 80]);
  battle.act({ type: 'trebuchet', from, target: point([23, 14, 21]) });
  const [hit] = ofType('hit', play(battle, 300));
  near(hit.point.x, 22.5, 4);
  assert.ok(hit.point.y > 8);
  assert.equal(battle.siege.world.getJoints().filter(({ type }) => type === 'rope').length <= 2, true);

  const town = new Battle(settingOf('meadow-town'));
  town.act({ type: 'ram', from: point([12, 0, 70]), heading: Math.PI / 2, target: point([12, 1, 26]) });
  assert.ok(ofType('hit', play(town, 300)).length > 0);
});
