// The format as it is documented, and files from before.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { init, SiegeWorld, SimBodyBuilder, SimWorld, StructureEngine } from '../../../bindings/index.js';
import { COMMANDS } from '../../../bindings/replay/commands.js';
import { diff, Replay } from '../../../bindings/replay/index.js';
import { readTables } from '../../../bindings/replay/tables.js';
import { FIXTURES } from '../../fixtures/make.js';
import { play, SCENES } from '../../goldens/scenes.js';
import { PROJECT } from '../../support/needs.js';
import { forged, fromOtherPhysics, sceneAt } from '../../support/saves.js';

await init();

const fixture = (name) => Uint8Array.from(readFileSync(join(PROJECT, 'tests/fixtures', name)));

/** A reader that follows docs/save-format.md, and shares nothing with the engine's. */
function readAsDocumented(bytes) {
  const file = Buffer.from(bytes);
  let at = 20;
  function take(count) {
    at += count;
    return file.subarray(at - count, at);
  }
  const name = () =>
    take(file.indexOf(0, at) + 1 - at)
      .toString('ascii')
      .slice(0, -1);
  const varint = () => (file[at] < 128 ? BigInt(take(1)[0]) : BigInt(take(1)[0] - 128) + 128n * varint());
  function* integers() {
    for (let last = 0n; ; ) {
      const token = varint();
      const zigzag = token >> 1n;
      for (let times = token & 1n ? take(1)[0] : 0; times >= 0; times--) {
        last += zigzag & 1n ? -(zigzag + 1n) / 2n : zigzag / 2n;
        yield Number(last);
      }
    }
  }
  function* reals(size) {
    const slots = [];
    for (let last = 0; ; ) {
      const [code] = take(1);
      for (let times = code < 128 ? 1 : (code % 64) + 1; times > 0; times--) {
        if (code < 128) last = slots[code] ?? 0;
        else if (code < 192) {
          const word = Buffer.concat([take(size)], 8);
          last = size === 4 ? word.readFloatLE() : word.readDoubleLE();
          slots[BigInt.asUintN(64, word.readBigUInt64LE() * 0x9e3779b97f4a7c15n) >> 57n] = last;
        }
        yield last;
      }
    }
  }
  function* plain() {
    for (;;) yield take(1)[0];
  }
  const columns = new Map();
  for (let table, rows; at < file.length; ) {
    const next = name();
    if (next) [table, rows] = [next, Number(varint())];
    const [column, [flags, width]] = [name(), take(6)];
    const values = new Float64Array(rows * width);
    for (let part = 0; part < width; part++) {
      const source = [integers(), reals(4), reals(8), plain()][flags % 4];
      for (let row = 0; row < rows; row++) values[row * width + part] = source.next().value;
    }
    columns.set(`${table}.${column}`, values);
  }
  return columns;
}

test('a save is as the docs describe it', () => {
  const save = sceneAt('siege', 400).save();
  const head = Buffer.from(save);
  assert.deepEqual(
    [
      head.toString('ascii', 0, 4),
      head.readUInt32LE(4),
      head.readUInt32LE(8),
      head.readUInt16LE(12),
      head.readUInt16LE(14),
    ],
    ['MNGL', save.length, crc32(save.subarray(12)), 1, 3],
  );
  const columns = [...readTables(save).tables].flatMap(([table, each]) =>
    [...each.columns].map(([name, { values }]) => [`${table}.${name}`, values]),
  );
  assert.deepEqual(readAsDocumented(save), new Map(columns));

  const world = new SimWorld();
  world.addBody(new SimBodyBuilder('é').position(1.5, -2, 1e-7));
  const read = readAsDocumented(world.save());
  assert.deepEqual(
    [[...read.get('bodies.centerOfMass')], [...read.get('names.text')]],
    [
      [1.5, -2, 1e-7],
      [0xc3, 0xa9],
    ],
  );
});

test('the docs name every table and column that is no cache', () => {
  const docs = readFileSync(join(PROJECT, 'docs/save-format.md'), 'utf8');
  for (const [name, make] of Object.entries(FIXTURES)) {
    for (const [table, { columns }] of name.endsWith('.save') ? readTables(make()).tables : []) {
      const row = docs.split('\n').find((line) => line.split('|')[1]?.includes(`\`${table}\``)) ?? '';
      const names = /by its name|those of/.test(row) ? [] : [...columns].filter(([, { isCache }]) => !isCache);
      // A group, such as pose.x and pose.y, is named once.
      for (const [column] of names)
        assert.match(row, new RegExp(`\\b${column.split('.')[0]}\\b`), `${table}.${column}`);
    }
  }
});

const TYPES = { structure: StructureEngine, world: SimWorld, siege: SiegeWorld };

test('the saves that are kept open whole', () => {
  for (const name of Object.keys(FIXTURES).filter((each) => each.endsWith('.save'))) {
    const engine = TYPES[readTables(fixture(name)).kind].load(fixture(name));
    assert.equal(diff(fixture(name), engine)?.message, undefined, name);
    play({}, engine, 0, 50);
  }
  const world = SimWorld.load(fixture('world.save'));
  assert.deepEqual([world.tick, world.findBody('paddle').getMass(), world.getJoints()[0].type], [121, 20, 'hinge']);
  assert.equal(StructureEngine.load(fixture('structure.save')).config.debrisImpactScale, 0.4);
  assert.ok(SiegeWorld.load(fixture('siege.save')).burning().length > 0);
});

test('the replays that are kept play', () => {
  for (const name of Object.keys(FIXTURES).filter((each) => each.endsWith('.replay'))) {
    const replay = Replay.load(fixture(name));
    const start = replay.engine.hash();
    assert.notEqual(replay.seek(replay.endTick).engine.hash(), start, name);
    assert.equal(replay.mismatch, undefined, name);
  }
});

test('a replay that is kept has all 59 calls of release 1, and a save all its 43 tables', () => {
  const calls = [...readTables(fixture('everything.replay')).tables.keys()].filter((name) => COMMANDS.has(name));
  assert.deepEqual([calls.length, readTables(fixture('everything.save')).tables.size], [59, 43]);
  const replay = Replay.load(fixture('everything.replay'));
  for (const { world, structure } of [
    replay.seek(replay.endTick).engine,
    SiegeWorld.load(fixture('everything.save')),
  ]) {
    const [crate, [driver, player]] = [world.findBody('crate'), world.getRobots()];
    assert.deepEqual([world.tick, world.config.gravity.y, structure.config.debrisImpactScale], [40, -9.5, 0.25]);
    assert.deepEqual([crate.getMass(), crate.getCollisionFilter()], [7, { group: 3, mask: 7 }]);
    assert.deepEqual([driver.getConfig().mass, driver.control, player.control], [50, 'trajectory', 'routine']);
    assert.deepEqual([world.findBody('spare'), world.findBody('rock').getColliders()[0].type], [undefined, 'hull']);
  }
});

for (const [name, ticks] of [
  ['rigid', 1250],
  ['siege', 345],
  ['siege', 2000],
  ['yard', 320],
]) {
  test(`another version of the physics opens the ${name} scene at tick ${ticks} whole, and goes on with it`, () => {
    const original = sceneAt(name, ticks);
    const withOtherCaches = forged(original.save(), (_, tables) => {
      for (const { columns } of tables.values())
        for (const each of columns.values()) if (each.isCache) each.values.fill(-7);
      tables.set('newCache', {
        rows: 1,
        columns: new Map([['x', { values: [1], width: 1, coding: 'float', isCache: true }]]),
      });
    });
    const other = fromOtherPhysics(withOtherCaches);
    const copy = original.constructor.load(other);
    assert.equal(copy.hash(), original.hash());
    assert.equal(diff(other, copy)?.message, undefined);
    for (const engine of [original, copy]) play(SCENES[name], engine, ticks, ticks + 3);
    const bodiesOf = (engine) => (engine.world ?? engine).getBodies();
    for (const [i, body] of bodiesOf(original).slice(0, 12).entries()) {
      const [here, there] = [body.getPosition(), bodiesOf(copy)[i].getPosition()];
      assert.ok(Math.hypot(here.x - there.x, here.y - there.y, here.z - there.z) < 0.05);
    }
  });
}

test('without its caches, a sleeper still falls when its floor goes, and a contact does not begin twice', () => {
  const world = new SimWorld({ contactEvents: true });
  world.addBody(new SimBodyBuilder('floor').isStatic().boxCollider(1, 1, 0.5));
  world.addBody(new SimBodyBuilder('box').position(0, 0, 1).boxCollider(0.5, 0.5, 0.5));
  play({}, world, 0, 100);
  const [left, undermined] = [0, 1].map(() => SimWorld.load(fromOtherPhysics(world.save())));
  assert.deepEqual([play({}, left, 0, 5), left.awakeCount], [[], 0]);
  undermined.removeBody(undermined.findBody('floor'));
  assert.deepEqual(
    play({}, undermined, 0, 5).map(({ type }) => type),
    ['contactEnd'],
  );
  assert.ok(undermined.findBody('box').getLinearVelocity().z < -0.9);
});
