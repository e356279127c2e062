import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init } from 'mangonel';
import { readLevel } from 'mangonel/formats';
import { Ray, Vector3 } from 'three';
import { pointedAt } from '../../../web/siege/aim.js';
import { Game } from '../../../web/siege/rules/game.js';
import { isRecord, readRecord, writeRecord } from '../../../web/siege/rules/record.js';
import { settingOf } from '../../../web/siege/rules/scenes.js';
import { MOST_SAVED_BYTES } from '../../../web/siege/rules/timeline.js';
import { towerFile } from '../../support/formats/vox.js';
import { atCells, play, SOLUTIONS, shots } from '../../support/site/battles.js';

await init();
const TOWER = { name: 'tower', level: await readLevel(towerFile()), model: 'flow' };
const [THROW] = shots('boulder', [1, 50], [1, 5, 2]);
const stopped = () => 0;

function seek(game, tick) {
  game.seek(tick);
  game.advance(0, stopped);
  return game.siege.hash();
}

/** Every weapon in turn, on the town. Returns the hash after each tick. */
function useEverything(game) {
  const actions = [
    ...['firepot', 'trebuchet', 'keg', 'cannonball', 'boulder'].flatMap((type, i) =>
      shots(type, [20, 70], [8 * i + 4, 5, 26]),
    ),
    { ...shots('ram', [60, 40], [44, 1, 24])[0], heading: 2 },
    ...['pick', 'reinforce', 'repair'].flatMap((type) => atCells(type, [12, 2, 9])),
  ];
  const hashes = [];
  for (let tick = 0; tick < 260; tick++) {
    hashes.push(game.siege.hash());
    if (tick % 25 === 0 && actions.length > 0) game.timeline.act(actions.shift());
    game.timeline.step();
  }
  return [...hashes, game.siege.hash()];
}

test('the aim looks through shots in flight', () => {
  const game = new Game(TOWER);
  for (const z of [20, 30]) game.timeline.act(shots('boulder', [1, z], [1, 8, 2])[0]);
  assert.deepEqual(pointedAt(game.siege, new Ray(new Vector3(1, 8, 50), new Vector3(0, 0, -1))).cell, {
    x: 1,
    y: 8,
    z: 2,
  });
});

test('the clock waits while all is still, and heeds pause and slow motion', () => {
  const game = new Game(TOWER);
  const ticksIn = (frames) => {
    const before = game.battle.tick;
    for (let frame = 0; frame < frames; frame++) game.advance(0.0501, stopped);
    return game.battle.tick - before;
  };
  ticksIn(10);
  assert.equal(ticksIn(10), 0);
  game.act(THROW);
  assert.equal(ticksIn(10), 25);
  game.isSlow = true;
  assert.equal(ticksIn(10), 5);
  game.paused = true;
  assert.equal(ticksIn(10), 0);
});

test('a tab that comes back does not race, and dear ticks slow the siege and not the page', () => {
  const ticksAt = (tickMs) => {
    const game = new Game(TOWER);
    game.act(THROW);
    game.advance(600, () => tickMs * game.battle.tick);
    game.advance(0, stopped);
    return game.battle.tick;
  };
  assert.deepEqual(
    [0, 10, 500].map(ticksAt).map((ticks) => Math.min(ticks, 4)),
    [4, 2, 1],
  );
  assert.ok(ticksAt(0) <= 5);
});

test('a rewind gives back any tick, and plays on to the same end', () => {
  const game = new Game(settingOf('town'));
  const hashes = useEverything(game);
  for (const tick of [149, 0, 100, 101, 260, 51, 200]) assert.equal(seek(game, tick), hashes[tick], `at ${tick}`);
  play(game.timeline, 60);
  assert.equal(game.siege.hash(), hashes[260]);
});

test('acting after a rewind replaces what was to come', () => {
  const [rewound, direct] = [new Game(TOWER), new Game(TOWER)];
  const [other] = shots('keg', [40, 1], [2, 1, 1]);
  play(rewound.timeline, 30);
  rewound.act(THROW);
  play(rewound.timeline, 170);
  seek(rewound, 20);
  play(direct.timeline, 20);
  for (const game of [rewound, direct]) {
    game.act(other);
    play(game.timeline, 100);
  }
  assert.equal(rewound.timeline.endTick, 120);
  assert.equal(seek(rewound, 110), seek(direct, 110));
});

test('the saves for rewinding are capped, and the oldest go first', (context) => {
  const game = new Game(TOWER);
  const save = game.battle.save.bind(game.battle);
  context.mock.method(game.battle, 'save', () => ({ ...save(), bytes: new Uint8Array(MOST_SAVED_BYTES / 4) }));
  play(game.timeline, 500);
  assert.deepEqual([game.timeline.savedBytes, game.timeline.startTick], [MOST_SAVED_BYTES, 350]);
});

async function replayOf(bytes) {
  const { setting, past } = await readRecord(new Blob([bytes]));
  const game = new Game(setting, past);
  while (!game.timeline.isAtEnd) game.advance(0.1, stopped);
  return game;
}

test('a record plays to the same hash: of a scene, of a file, and of a build', async () => {
  const town = new Game(settingOf('town'));
  useEverything(town);
  const others = [
    TOWER,
    { ...TOWER, asBuilt: true, model: 'elastic' },
    { ...settingOf('bridge'), scene: undefined },
  ].map((setting) => new Game(setting));
  for (const game of others) {
    game.act(THROW);
    play(game.timeline, 123);
    game.act(THROW);
  }
  for (const game of [town, ...others]) {
    const replay = await replayOf(writeRecord(game.timeline));
    assert.equal(replay.siege.hash(), game.siege.hash());
    assert.deepEqual([replay.compareEnding(), replay.compareEnding()], [true, undefined]);
  }
});

test('a record has the whole siege, wherever the slider is, and however little of a shared one has been seen', async () => {
  const game = new Game(TOWER);
  for (const ticks of [70, 60]) {
    game.act(THROW);
    play(game.timeline, ticks);
  }
  const whole = writeRecord(game.timeline);
  for (const tick of [100, 0, 70, 129, 130]) {
    seek(game, tick);
    assert.deepEqual(writeRecord(game.timeline), whole, `at ${tick}`);
  }
  const { setting, past } = await readRecord(new Blob([whole]));
  const shared = new Game(setting, past);
  play(shared.timeline, 10);
  assert.equal((await replayOf(writeRecord(shared.timeline))).siege.hash(), game.siege.hash());
});

test("a shared challenge becomes the visitor's once none of the other's shots are left in it", async () => {
  const [miss] = shots('boulder', [0, 50], [-60, 0, 50]);
  for (const firstShotAt of [0, 20]) {
    const theirs = new Game(settingOf('towers', 'seven'));
    for (const ticks of [firstShotAt, 30]) {
      play(theirs.timeline, ticks);
      theirs.act(miss);
    }
    const game = await replayOf(writeRecord(theirs.timeline));
    const isSharedAfterShotAt = (tick) => {
      seek(game, tick);
      assert.ok(game.act(SOLUTIONS.seven[0]));
      play(game.timeline, 30);
      return game.isShared;
    };
    assert.deepEqual(
      [25, 15, 0, 15].map((tick) => isSharedAfterShotAt(firstShotAt + tick)),
      [true, true, false, false],
    );
  }
});

test('a record reads however it was saved, says if it ends otherwise, and is refused if damaged', async () => {
  const game = new Game(TOWER);
  game.act(THROW);
  play(game.timeline, 5);
  const record = JSON.parse(new TextDecoder().decode(writeRecord(game.timeline)));
  const text = JSON.stringify(Object.fromEntries(Object.entries(record).reverse()), null, '\t').replaceAll(
    '\n',
    '\r\n',
  );
  for (const encoding of ['utf8', 'utf16le']) {
    const bytes = Buffer.from(`\ufeff ${text}\n`, encoding);
    assert.ok(await isRecord(new Blob([bytes])));
    assert.equal((await replayOf(bytes)).compareEnding(), true);
  }
  assert.equal((await replayOf(JSON.stringify({ ...record, hash: '0' }))).compareEnding(), false);

  const [action] = record.actions;
  for (const [change, message] of [
    [{ version: 3 }, /newer version/],
    [{ ticks: 1e15 }, /ending/],
    [{ model: 'magic' }, /model/],
    [{ scene: 'constructor' }, /does not have/],
    [{ scene: 'town', challenge: 'spire' }, /does not have/],
    [{ level: { format: 'mangonel-level' } }, /version/],
    [{ actions: [null] }, /action 1/],
    [{ actions: [{ ...action, type: 'toString' }] }, /action 1/],
    [{ actions: [{ ...action, target: { x: 1e99, y: 0, z: 0 } }] }, /action 1/],
    [{ actions: [{ ...action, tick: 3 }, action] }, /action 2/],
  ]) {
    await assert.rejects(readRecord(new Blob([JSON.stringify({ ...record, ...change })])), message);
  }
  await assert.rejects(readRecord(new Blob([text.slice(0, 99)])), /cut short/);
});

test('no action that a record may hold stops the siege', () => {
  const far = [1e6, -1e6, 0];
  for (const type of ['boulder', 'cannonball', 'keg', 'firepot', 'trebuchet', 'ram']) {
    const game = new Game(TOWER);
    for (const y of far)
      for (const action of shots(type, [1, 1], [1, y, 1], [y, 0, y])) {
        game.timeline.act({ ...action, heading: 0 });
        play(game.timeline, 3);
      }
    assert.equal(game.battle.tick, 18);
  }
});
