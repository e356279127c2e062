// What the player's clicks do while an engine is busy, or the clock is paused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { distance } from '../../../web/common/vectors.js';
import { Game } from '../../../web/siege/rules/game.js';
import { atCells, play, shots } from '../../support/site/battles.js';

await init();

const MEADOW = { level: { xyz: [0, 0, 0] }, model: 'flow' };
const THROWN = ['boulder', 'cannonball', 'keg', 'firepot', 'trebuchet'];
const shotOf = (type) => ({ ...shots(type, [50, 20], [170, 5, 20])[0], heading: 0 });
const steering = (speed) => ({ ...shotOf('steer'), speed, turn: 0 });

for (const first of THROWN) {
  test(`however soon a second click comes, a ${first} leaves as it would have, and only shots that leave are spent`, () => {
    const flightWith = (second) => {
      const game = new Game(MEADOW);
      game.act(shotOf(first));
      const shot = game.siege.world.findBody(first === 'trebuchet' ? 'boulder' : first);
      const ticks = (game.battle.state.trebuchet?.releaseAt ?? 0) + 20;
      for (let tick = 0; tick < ticks; tick++) {
        if (second && game.battle.state.used === 1) game.act(shotOf(second));
        game.timeline.step();
      }
      const outcome = { position: shot.getPosition(), used: game.battle.state.used };
      game.dispose();
      return outcome;
    };
    const alone = flightWith();
    for (const second of [...THROWN, 'ram']) {
      const { position, used } = flightWith(second);
      assert.ok(distance(position, alone.position) < 0.01, second);
      assert.equal(used, 2, second);
    }
  });
}

test('tools, and a ram that is out, do not wait for the trebuchet', () => {
  const game = new Game(MEADOW);
  game.act({ ...shots('ram', [-50, 20], [-170, 0, 20])[0], heading: 3 });
  const actions = [shotOf('trebuchet'), shotOf('ram'), steering(1), ...atCells('pick', [0, 0, 0]), shotOf('keg')];
  assert.deepEqual(
    actions.map((action) => game.act(action)),
    [true, true, true, true, false],
  );
});

test('a record in which the trebuchet was fired twice in one swing is played as it was made', () => {
  const entries = [0, 5].map((tick) => ({ ...shotOf('trebuchet'), tick }));
  const game = new Game(MEADOW, { entries, endTick: 10, hash: '' });
  play(game.timeline, 10);
  assert.equal(game.siege.world.getBodies().filter(({ name }) => name === 'boulder').length, 2);
});

test('what shows only in time starts a paused clock, and work on blocks leaves it paused', () => {
  const staysPaused = (action) => {
    const game = Object.assign(new Game(MEADOW), { paused: true });
    assert.ok(game.act(action));
    return game.paused;
  };
  for (const action of [...THROWN.map(shotOf), shotOf('ram'), steering(1)])
    assert.equal(staysPaused(action), false, action.type);
  for (const action of [...['pick', 'reinforce', 'repair'].flatMap((type) => atCells(type, [0, 0, 0])), steering(0)])
    assert.equal(staysPaused(action), true, action.type);
});
