import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, SimWorld, StructureEngine } from '../../../bindings/index.js';
import { Recorder, Replay } from '../../../bindings/replay/index.js';
import { readTables } from '../../../bindings/replay/tables.js';
import { pick, play, SCENES } from '../../goldens/scenes.js';
import { assertRefusal, forged, resealed, sceneAt } from '../../support/saves.js';
import { slowTest } from '../../support/tiers.js';

await init();

function replayOf(name, from, to) {
  const engine = sceneAt(name, from);
  const recorder = new Recorder(engine);
  play(SCENES[name], engine, from, to);
  return recorder.stop();
}

const [STRUCTURE, WORLD, SIEGE] = [
  ['structure', 225],
  ['rigid', 300],
  ['siege', 400],
].map((at) => sceneAt(...at).save());
const REPLAY = replayOf('rigid', 0, 61);
const FILES = new Map([
  [StructureEngine, STRUCTURE],
  [SimWorld, WORLD],
  [SiegeWorld, SIEGE],
  [Replay, REPLAY],
]);

test('a file that is cut short anywhere says so', () => {
  for (const [type, file] of FILES) {
    assertRefusal(() => type.load(new Uint8Array()), 'CORRUPT_FILE', /is empty/);
    for (let length = 1; length < file.length; length += length < 30 ? 1 : 997)
      assertRefusal(
        () => type.load(file.subarray(0, length)),
        'CORRUPT_FILE',
        new RegExp(`cut short: it has ${length} `),
      );
    assertRefusal(() => type.load(Uint8Array.of(...file, 0)), 'CORRUPT_FILE', /altered/);
  }
});

test('a change of any one bit is refused', () => {
  for (const [type, file] of FILES) {
    for (let bit = 0; bit < 8 * file.length; bit += bit < 300 ? 1 : 211) {
      const bytes = file.slice();
      bytes[bit >> 3] ^= 1 << (bit % 8);
      if (bit < 32) assertRefusal(() => type.load(bytes), 'UNSUPPORTED_FORMAT', /no save or replay/);
      else assertRefusal(() => type.load(bytes), 'CORRUPT_FILE', /altered/);
    }
  }
});

test('a file of the wrong kind says what opens it, and a newer one says to update', () => {
  for (const [type, file] of FILES) {
    for (const other of FILES.keys())
      if (other !== type) assertRefusal(() => other.load(file), 'UNSUPPORTED_FORMAT', new RegExp(`${type.name}.load`));
    const newer = resealed(file, (data) => data.setUint16(12, 2, true));
    assertRefusal(() => type.load(newer), 'UNSUPPORTED_FORMAT', /newer format, version 2/);
    for (const value of [undefined, 'a.save', [1, 2]])
      assertRefusal(() => type.load(value), 'INVALID_ARGUMENT', /Uint8Array/);
  }
});

const LIES = [
  [STRUCTURE, 'nodes', 'material', 0, 99],
  [STRUCTURE, 'nodes', 'cell', 1, -1],
  [STRUCTURE, 'conditions', 'cell', 1, 500],
  [STRUCTURE, 'conditions', 'damage', 0, Number.NaN],
  [WORLD, 'bodies', 'centerOfMass', 4, Number.POSITIVE_INFINITY],
  [WORLD, 'bodies', 'rotation', 3, 0.5],
  [WORLD, 'bodies', 'body', 1, 2 ** 20],
  [WORLD, 'bodies', 'mass', 3, 0],
  [WORLD, 'bodies', 'sleepsWith', 0, 2 ** 20],
  [WORLD, 'bodies', 'nameLength', 0, 4000],
  [WORLD, 'colliders', 'type', 3, 5],
  [WORLD, 'colliders', 'slot', 0, 1],
  [WORLD, 'joints', 'bodyB', 0, 2 ** 21 + 500],
  [WORLD, 'pairs', 'slotB', 0, 9999],
  [WORLD, 'manifolds', 'points', 0, 5],
  [SIEGE, 'siege', 'blocksBody', 0, 2 ** 20],
  [SIEGE, 'pieces', 'blocks', 0, 1e6],
  [SIEGE, 'fire', 'celsius', 0, -300],
];

test('contents are checked even when the checksum is right, and the place is named', () => {
  for (const [file, table, column, index, value] of LIES) {
    const type = [...FILES].find(([, each]) => each === file)[0];
    const bytes = forged(file, (valuesOf) => valuesOf(table, column).fill(value, index, index + 1));
    assertRefusal(() => type.load(bytes), 'CORRUPT_FILE', new RegExp(`row \\d+ of ${table}.${column}`));
  }
  const short = forged(WORLD, (_, tables) => tables.get('bodies').columns.delete('mass'));
  assertRefusal(() => SimWorld.load(short), 'CORRUPT_FILE', /malformed at bodies.mass/);
});

test('a table or a column that is not known is refused as too new, by its name', () => {
  const refuse = (type, name, change) =>
    assertRefusal(
      () => type.load(forged(FILES.get(type), change)),
      'UNSUPPORTED_FORMAT',
      new RegExp(`newer.*${name}\\.`),
    );
  for (const [type, file] of FILES) {
    for (const [tableName, { columns }] of readTables(file).tables) {
      const column = [...columns.values()].find(({ isCache }) => !isCache);
      if (column) refuse(type, 'haunted', (_, tables) => tables.get(tableName).columns.set('haunted', column));
    }
    if (type !== Replay) refuse(type, 'ghosts', (_, tables) => tables.set('ghosts', [...tables.values()][0]));
  }
  refuse(Replay, 'add_body.ghosts', (_, tables) => tables.set('mg_world_add_body.ghosts', tables.get('replay')));
  // A new kind of shape may come with a column of its own.
  refuse(SimWorld, 'axis', (valuesOf, tables) => {
    valuesOf('colliders', 'type').fill(99);
    tables.get('colliders').columns.set('axis', tables.get('colliders').columns.get('sensor'));
  });
});

test('a small file that claims many rows takes no memory for them', () => {
  const bytes = Buffer.from(
    'MNGL________\x01\0\x02\0\x01\0\0\0bodies\0\xff\xff\x3fbody\0\x04\x01\x02\0\0\0\x01\xff',
    'latin1',
  );
  const file = resealed(Uint8Array.from(bytes), (data) => data.setUint32(4, bytes.length, true));
  assertRefusal(() => SimWorld.load(file), 'CORRUPT_FILE', /malformed/);
});

test("a replay's calls are checked", () => {
  const refuse = (message, change) => assertRefusal(() => Replay.load(forged(REPLAY, change)), 'CORRUPT_FILE', message);
  refuse(/add_body.colliders/, (valuesOf) => valuesOf('mg_world_add_body', 'colliders').fill(1000));
  refuse(/add_body.points/, (valuesOf) => valuesOf('mg_world_add_body', 'points').fill(-1));
  refuse(/order/, (valuesOf) => valuesOf('mg_world_add_body', 'order').fill(0));
  refuse(/tick/, (valuesOf) => valuesOf('mg_world_add_body', 'tick').reverse());
  refuse(/another tick/, (valuesOf) => valuesOf('replay', 'startTick').fill(-5));
  const rename = (name) => (_, tables) => tables.set(name, tables.get('mg_body_set_label')).delete('mg_body_set_label');
  assertRefusal(
    () => Replay.load(forged(REPLAY, rename('mg_wasm_free'))),
    'UNSUPPORTED_FORMAT',
    /cannot hold the call/,
  );
  const endless = forged(REPLAY, (valuesOf) => valuesOf('replay', 'endTick').fill(2 ** 40));
  assertRefusal(() => Replay.load(endless), 'LIMIT_EXCEEDED', /ticks/);
});

slowTest('a replay with any value forged is refused or plays, and harms no other engine', () => {
  const bystander = sceneAt('siege', 40);
  const before = bystander.save();
  const VALUES = [0, -1, 1, 2, 7, 255, 2 ** 20 + 1, 2 ** 31, -(2 ** 31), Number.NaN, 1e300];
  let played = 0;
  for (const file of [REPLAY, replayOf('structure', 0, 30), replayOf('siege', 0, 31)]) {
    const places = [...readTables(file).tables].flatMap(([table, { columns }]) =>
      table.startsWith('mg_') ? [...columns.keys()].map((column) => [table, column]) : [],
    );
    for (const [seed, place] of [...places, ...places].entries()) {
      const bytes = forged(file, (valuesOf) => valuesOf(...place).fill(VALUES[pick(VALUES.length, seed)], 0, 1));
      try {
        const replay = Replay.load(bytes);
        replay.seek(replay.endTick).dispose();
        played++;
      } catch (error) {
        // A type that this version does not know may be a later one's.
        const isNewer = error.code === 'UNSUPPORTED_FORMAT' && error.message.includes(place.join('.'));
        assert.ok(isNewer || error.code === 'CORRUPT_FILE', `${place}: ${error.stack}`);
      }
    }
  }
  assert.ok(played > 100);
  assert.deepEqual(bystander.save(), before);
});

test("a save that lacks a table of its pieces' shapes, or holds NaN for a piece, bond or foundation, is refused", () => {
  const TABLES = [
    [10, ['structurePieces', 'pieceColliders', 'piecePoints', 'standingParts']],
    [100, ['fallenShapes', 'fallenColliders', 'fallenPoints']],
  ];
  for (const [tick, names] of TABLES) {
    const save = sceneAt('hamlet', tick).save();
    for (const name of names) {
      const without = forged(save, (_, tables) => assert.ok(tables.delete(name), name));
      assertRefusal(() => SiegeWorld.load(without), 'CORRUPT_FILE', /./);
    }
  }
  const save = sceneAt('hamlet', 10).save();
  for (const [table, column] of [
    ['bonds', 'area'],
    ['structurePieces', 'position'],
    ['piecePoints', 'point'],
    ['foundations', 'low'],
  ]) {
    const lie = forged(save, (_, tables) => tables.get(table).columns.get(column).values.fill(NaN));
    assertRefusal(() => SiegeWorld.load(lie), 'CORRUPT_FILE', new RegExp(table));
  }
});

test('a fallen piece that lies past the limit is refused, and freed once', () => {
  const siege = new SiegeWorld();
  siege.structure.addPiece({
    colliders: [{ type: 'box', halfExtents: [1, 0.2, 0.2] }],
    position: [0, 5, 0],
    material: BlockMaterials.STONE,
  });
  siege.step();
  const far = forged(siege.save(), (valuesOf) => valuesOf('fallenShapes', 'position').fill(2 ** 27));
  for (let i = 0; i < 50; i++) assertRefusal(() => SiegeWorld.load(far), 'CORRUPT_FILE', /fallenShapes/);
  assert.equal(SiegeWorld.load(siege.save()).hash(), siege.hash());
});
