import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init } from 'mangonel';
import { Battle } from '../../../web/siege/rules/battle.js';
import { Game } from '../../../web/siege/rules/game.js';
import { readRecord, writeRecord } from '../../../web/siege/rules/record.js';
import { settingOf } from '../../../web/siege/rules/scenes.js';
import { HAND_KEG, TICKS_PER_SWING, walkerOf } from '../../../web/siege/rules/walker.js';
import { near } from '../../support/rigid.js';
import { cuboid, ofType } from '../../support/siege.js';
import { play, point, walkTo } from '../../support/site/battles.js';
import { slowTest } from '../../support/tiers.js';

await init();

const NORTH = point([0, 0, -1]);

function onFoot(setting, at) {
  const battle = new Battle(setting);
  battle.act({ type: 'arrive', at: point(at) });
  return battle;
}

/** The landings of a spiral stair round a newel. */
const landings = (x, z, count) =>
  Array.from({ length: count }, (_, i) => [x + (i % 4 < 2 ? 1 : -1), z + ((i + 1) % 4 < 2 ? 1 : -1)]);

slowTest(
  'one walks over the drawbridge, through the gate, up the stairs and all round the wall, and breaks nothing',
  () => {
    const battle = onFoot(settingOf('hill-castle'), [23, 0, 51]);
    near(walkTo(battle, [23, 42]).y, -0.15, 0.05);
    near(walkTo(battle, [23, 30.5], [29, 30.5], [37, 30.5]).y, 5.5, 0.01);
    near(walkTo(battle, [37, 32.5], [40.5, 32.5], [40.5, 5.5], [5.5, 5.5], [5.5, 32.5], [37, 32.5]).y, 5.5, 0.01);
    assert.deepEqual([battle.siege.stats().standing, battle.siege.world.getJoints().length], [battle.state.blocks, 4]);
  },
);

for (const [scene, at, way, top] of [
  ['hill-castle', [23, 0, 25], [[23, 19], [25, 17], [25, 16], ...landings(26, 15, 17), [27, 18]], 16.5],
  ['cliff-lighthouse', [15, 0, 20], [[17, 19], [17, 10], [16, 10], [16, 9], ...landings(17, 8, 33), [18, 11]], 34.5],
  ['rope-bridge', [3, 0, 15], [[3, 5], ...landings(4, 4, 13), [5, 7], [7, 7], [7, 4], [23, 4], [39, 4]], 12.5],
  ['meadow-town', [20, 0, 12], [[20, 6], [18, 5], [18, 4], ...landings(19, 3, 9), [21, 6]], 8.5],
  ['cottage', [3.75, 0, 9], [[3.75, 3.8]], 0.05],
  [
    'village',
    [20, 0, 22],
    [
      [20.6, 14],
      [20.6, 7],
    ],
    -0.5,
  ],
  ['cathedral', [-10, 0, 17], [[25, 17]], -0.5],
]) {
  test(`one gets inside the ${scene}, and to the top of its stairs`, () => {
    const battle = onFoot(settingOf(scene), at);
    near(walkTo(battle, ...way).y, top, 0.02);
    assert.equal(battle.siege.stats().standing, battle.state.blocks);
  });
}

test('a sledgehammer takes a block of stone in two blows and timber in one, within its reach and at its pace', () => {
  const lostAfter = (material, from, blows, ticks = TICKS_PER_SWING) => {
    const battle = onFoot({ level: { xyz: cuboid([0, 0, 0], [4, 1, 0]), materials: [material] }, model: 'flow' }, [
      2,
      -0.5,
      from,
    ]);
    for (let blow = 0; blow < blows; blow++) {
      battle.act({ type: 'strike', gaze: NORTH });
      play(battle, ticks);
    }
    return 10 - battle.siege.stats().standing;
  };
  const { STONE, TIMBER } = BlockMaterials;
  assert.deepEqual([lostAfter(STONE, 2, 1), lostAfter(STONE, 2, 2), lostAfter(TIMBER, 2, 1)], [0, 1, 1]);
  assert.deepEqual([lostAfter(TIMBER, 4, 1), lostAfter(STONE, 2, 2, 5)], [0, 0]);
});

test('among small blocks it makes a hole of its own size', () => {
  for (const blockSize of [0.05, 0.1, 0.2]) {
    const side = 3 / blockSize;
    const battle = onFoot(
      { level: { xyz: cuboid([0, 0, 0], [side, side, 0]) }, model: 'flow', blockSize },
      [1.5, 0, 1],
    );
    battle.act({ type: 'strike', gaze: NORTH });
    play(battle, 5);
    const area = (battle.state.blocks - battle.siege.stats().standing) * blockSize ** 2;
    assert.ok(area > 0.03 && area < 0.5, `${area} m² in blocks of ${blockSize} m`);
  }
});

test('the bell arch falls when one of its pillars is knocked out', () => {
  const battle = onFoot(settingOf('hill-castle'), [13, -0.4, 27]);
  const gable = () => battle.siege.structure.blocksIn([9, 8, 25], [13, 15, 25]).count;
  assert.ok(gable() > 15);
  for (let blow = 0; blow < 2; blow++) {
    battle.act({ type: 'strike', gaze: NORTH });
    play(battle, 30);
  }
  assert.equal(gable(), 0);
});

test('a thrown keg bursts when its fuse ends, however still it lies, and never leaves through a wall', () => {
  const game = new Game({ level: { xyz: cuboid([0, 0, 0], [8, 3, 0]) }, model: 'flow' });
  game.act({ type: 'arrive', at: point([4, -0.5, 0.8]) });
  game.act({ type: 'throw', gaze: NORTH });
  const blasts = [];
  while (!game.isIdle && blasts.length === 0) blasts.push(...ofType('blast', game.timeline.step()));
  assert.equal(game.battle.tick, HAND_KEG.fuseTicks + 1);
  assert.ok(blasts[0].point.z > 0.5 && game.siege.stats().standing < 36);
});

test('a swimmer can kick out of the moat', () => {
  const battle = onFoot(settingOf('hill-castle'), [10, -1, 42]);
  play(battle, 150);
  const walker = walkerOf(battle.siege.world);
  assert.ok(walker.getPosition().y < -2.5 && !walker.isGrounded());
  battle.act({ type: 'walk', velocity: point([0, 0, 4]) });
  for (let kick = 0; kick < 8 && walker.getPosition().z < 48; kick++) {
    battle.act({ type: 'jump' });
    play(battle, 30);
  }
  assert.ok(walker.getPosition().z >= 48);
});

test('a challenge lets one walk for nothing, and not strike', () => {
  const battle = onFoot(settingOf('cathedral', 'thrust'), [10, -0.5, 36]);
  walkTo(battle, [10, 35.5]);
  assert.deepEqual([battle.state.used, battle.allows('strike'), battle.allows('throw')], [0, false, false]);
});

slowTest('a siege on foot rewinds, and is shared, to the same hash', async () => {
  const game = new Game(settingOf('hill-castle'));
  const { timeline } = game;
  timeline.act({ type: 'arrive', at: point([23, 0, 33]) });
  walkTo(timeline, [23, 28], [13, 27]);
  for (const action of [
    { type: 'strike', gaze: NORTH },
    { type: 'throw', gaze: point([-1, 0, -3]) },
    { type: 'jump' },
  ]) {
    assert.ok(timeline.act(action));
    play(timeline, 60);
  }
  timeline.act({ type: 'leave' });
  assert.equal(ofType('blast', play(timeline, 60)).length, 1);
  const [hash, { endTick }] = [game.siege.hash(), timeline];

  const { setting, past } = await readRecord(new Blob([writeRecord(timeline)]));
  const shared = new Game(setting, past);
  play(shared.timeline, endTick);
  timeline.approach(endTick - 110);
  play(timeline, endTick - game.battle.tick);
  assert.deepEqual([shared.siege.hash(), game.siege.hash()], [hash, hash]);
});

function runClock(game, ticks) {
  for (let tick = 0; tick < ticks; tick++) game.advance(0.02, () => 0);
}

for (const [who, start] of Object.entries({
  walker: [
    { type: 'arrive', at: point([0, -0.5, 20]) },
    { type: 'walk', velocity: point([0, 0, 4]) },
  ],
  ram: [{ type: 'steer', from: point([0, -0.5, 20]), heading: -1.57, speed: 0.3, turn: 0 }],
})) {
  test(`a ${who} that a rewind or a link leaves on the move goes on only in the player's hands`, async () => {
    const [held, rewound] = [0, 1].map(() => new Game(settingOf('towers')));
    for (const game of [held, rewound]) {
      for (const action of start) game.act(action);
      runClock(game, 100);
    }
    const { setting, past } = await readRecord(new Blob([writeRecord(held.timeline)]));
    const shared = new Game(setting, past);
    rewound.holds = shared.holds = { walker: false, ram: false };
    runClock(shared, 110);
    assert.equal(shared.compareEnding(), true);
    rewound.seek(60);
    runClock(rewound, 1);
    rewound.act({ type: 'pick', cell: point([0, 99, 0]) });

    for (const game of [held, rewound, shared]) runClock(game, 600);
    assert.deepEqual([held.isIdle, rewound.isIdle, shared.isIdle], [false, true, true]);
    const again = await readRecord(new Blob([writeRecord(rewound.timeline)]));
    const replay = new Game(again.setting, again.past);
    play(replay.timeline, again.past.endTick);
    assert.equal(replay.compareEnding(), true);
  });
}
