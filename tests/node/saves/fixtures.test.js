// What release 1.1 stores, and the lesser kinds that release 1 did, opened from the files in tests/fixtures.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { BlockMaterials, init, SiegeWorld, SimWorld, StructureEngine } from 'mangonel';
import { engineFrom, readLevel } from 'mangonel/formats';
import { addField, Motors, Referee, readRobotFile } from 'mangonel/frc';
import { Replay } from 'mangonel/replay';
import { COMMANDS } from '../../../bindings/replay/commands.js';
import { GAVE_UP, RESUMED } from '../../../bindings/replay/inputs.js';
import { readTables } from '../../../bindings/replay/tables.js';
import { JOINT_TYPE, SHAPE_TYPE } from '../../../bindings/rigid/abi.js';
import { SHORT_MATCH } from '../../fixtures/additions.js';
import { post } from '../../fixtures/release-1.js';
import { fixture } from '../../support/frc/robots.js';
import { PROJECT } from '../../support/needs.js';
import { near } from '../../support/rigid.js';
import { point } from '../../support/site/battles.js';

await init();

const { STONE, TIMBER } = BlockMaterials;
const endOf = (name) => {
  const replay = Replay.load(fixture(name));
  return replay.seek(replay.endTick).engine;
};
const columnOf = (file, table, column) => [...readTables(file).tables.get(table).columns.get(column).values];

// ---- Nothing is left out

const FROZEN = readdirSync(join(PROJECT, 'tests/fixtures'))
  .filter((name) => /\.(save|replay|region)$/.test(name))
  .map((name) => readTables(fixture(name)));
const isFrozen = (table) => FROZEN.some(({ tables }) => tables.has(table));

/** The tables that the C sources name, but for those that hold only caches. */
function tablesInSources() {
  const sources = readdirSync(join(PROJECT, 'src'), { recursive: true }).filter((name) => name.endsWith('.c'));
  return sources.flatMap((name) => {
    const text = readFileSync(join(PROJECT, 'src', name), 'utf8');
    const holdsState = (list) => {
      const [, fields] = text.match(new RegExp(`mg_field ${list}\\[\\] = ([^;]*);`)) ?? [];
      return !fields || /MG_(FIELD|KEY|ADDED_FIELD|UNHASHED_FIELD)\b/.test(fields) || !/MG_\w*CACHE/.test(fields);
    };
    const declared = [...text.matchAll(/(?:MG_TABLE\(|mg_table \w+ =\s+\{)"(\w+)",[^;]*?(\w*FIELDS)\b/g)];
    const named = text.match(/(mg_write_vacancies|mg_solid_tables_named)\(.*"\w+"/g) ?? [];
    return [
      ...declared.filter(([, , list]) => holdsState(list)).map(([, table]) => table),
      ...named.flatMap((call) => call.match(/(?<=")\w+(?=")/g)),
    ];
  });
}

test('every table of a save is in a fixture, and in the docs', () => {
  const tables = tablesInSources();
  const docs = readFileSync(join(PROJECT, 'docs/save-format.md'), 'utf8');
  assert.deepEqual(
    tables.filter((table) => !isFrozen(table) || !docs.includes(`\`${table}\``)),
    [],
  );

  // The search of the sources must find all that the fixtures have.
  const stored = FROZEN.flatMap(({ kind, tables: each }) => (kind === 'replay' ? [] : [...each]));
  const missed = stored.filter(
    ([table, { columns }]) => !tables.includes(table) && [...columns.values()].some(({ isCache }) => !isCache),
  );
  assert.deepEqual(
    missed.map(([table]) => table),
    [],
  );
});

test('every command of a replay is in a fixture, and so is every kind of shape and joint', () => {
  assert.deepEqual(
    [...COMMANDS.keys(), GAVE_UP, RESUMED].filter((call) => !isFrozen(call)),
    [],
  );
  for (const [table, { choices }] of Object.entries({ colliders: SHAPE_TYPE, joints: JOINT_TYPE })) {
    const types = FROZEN.flatMap(({ tables }) => [...(tables.get(table)?.columns.get('type').values ?? [])]);
    assert.deepEqual(
      choices.filter((_, type) => !types.includes(type)),
      [],
    );
  }
});

// ---- Release 1.1

/** Two posts of 0.5 m³ under a wedge of 1 m³. */
function assertHasTheGate(structure) {
  const pieces = structure.getPieces().slice(0, 3);
  assert.deepEqual(
    pieces.map(({ colliders: [{ type }], position, tag, material }) => [type, position, tag, material.maxLoad]),
    [
      ['box', point([-0.75, 0.5, 0]), 11, STONE.maxLoad],
      ['box', point([1.25, 0.5, 0]), 11, STONE.maxLoad],
      ['hull', point([0.25, 1.5, 0]), 12, STONE.maxLoad],
    ],
  );
  near(
    pieces.map(({ volume }) => volume),
    [0.5, 0.5, 1],
    1e-6,
  );
  return pieces;
}

function assertHasTheBodies(world) {
  const [[ramp], [lawn], [drum, cone]] = ['ramp', 'lawn', 'top'].map((name) => world.findBody(name).getColliders());
  assert.deepEqual(
    [ramp.positions.length, [...ramp.indices], [...ramp.materialIndices], ramp.materials[1].friction],
    [12, [0, 2, 1, 1, 2, 3], [1, 0], 0.125],
  );
  assert.deepEqual(
    [[...lawn.heights], [...lawn.holes], lawn.spacing, lawn.axis],
    [[0, 0, 0, 0, 0.25, 0], [0, 1], [1, 2], 'y'],
  );
  assert.deepEqual(
    [drum.type, drum.radius, drum.collisionFilter, cone.type],
    ['cylinder', 0.5, { group: 5, mask: 9 }, 'cone'],
  );
  const top = world.findBody('top');
  assert.deepEqual(
    [top.getMass(), top.getGravityScale(), top.getUserValue(), top.getContactForceThreshold()],
    [6, 0.5, 42, 800],
  );
  assert.deepEqual([top.isEnabled(), top.getLocks().alongX, top.getLocks().alongY], [false, true, false]);
  assert.deepEqual(world.findBody('pool').getWater(), { density: 900, drag: 2, damping: 3, current: point([1, 0, 0]) });
  assert.deepEqual(
    ['gone', 'refused', 'ghost'].filter((name) => world.findBody(name)),
    [],
  );

  const [walker, ...others] = world.getCharacters();
  const { mass, height } = walker.getConfig();
  assert.deepEqual([walker.body.name, mass, height, walker.isCrouching(), others], ['walker', 60, 1.5, true, []]);

  // These were given before the end, and are still to be done.
  const lift = world.findBody('lift');
  world.step();
  near([lift.getPosition().y, walker.getVelocity().x], [0.125, 0.5], 1e-6);
  assert.equal(lift.setType('dynamic').getMass(), 30);
}

function assertHasTheJoints(siege) {
  const types = ['hinge', 'slider', 'ball', 'weld', 'rope', 'spring', 'wheel', 'weld'];
  assert.deepEqual(
    siege.world.getJoints().map(({ type }) => type),
    types,
  );
  const save = siege.save();
  for (const [column, values] of Object.entries({
    motorTarget: [0.25, 0, 0, 0, 0, 0, 0, 0],
    stiffness: [0, 900, 0, 0, 0, 900, 900, 0],
    rest: [0, 0.125, 0, 0, 0, 0.5, 0, 0],
    friction: [2, 0, 0, 0, 0, 0, 4, 0],
    steering: [0, 0, 0, 0, 0, 0, 0.375, 0],
    cone: [0, 0, 0.75, 0, 0, 0, 0, 0],
    twistLower: [0, 0, -0.25, 0, 0, 0, 0, 0],
    hasCellA: [0, 0, 0, 0, 0, 0, 0, 1],
  }))
    assert.deepEqual(columnOf(save, 'joints', column), values, column);
}

for (const [name, open] of Object.entries({
  'additions.save': (file) => SiegeWorld.load(fixture(file)),
  'additions.replay': endOf,
})) {
  test(`${name} has its pieces, foundation, meshes, water, joints and character`, () => {
    const siege = open(name);
    const { structure, world } = siege;
    assertHasTheGate(structure);
    assert.deepEqual(
      siege.getFoundations().map((body) => [body.name, body.getColliders()[0].heights[4]]),
      [['mound', 1]],
    );
    assert.deepEqual([structure.graph.getNode(10, 0, 0).tag, structure.graph.hasNode(13, 0, 0)], [77, false]);
    assert.deepEqual(siege.burning(), [point([12, 0, 0])]);
    assert.deepEqual(columnOf(siege.save(), 'seams', 'cell'), [12, 0, 0]);
    assertHasTheJoints(siege);
    assertHasTheBodies(world);
  });
}

/** The tag of each fallen piece and shard. */
const fallenIn = (siege) => siege.world.getBodies().flatMap((body) => siege.piecesOf(body).map(({ tag }) => tag));

test("a siege's save and its region have their shards, and a wedge that fell whole", () => {
  const [saved, streamed] = [
    SiegeWorld.load(fixture('additions.save')),
    new SiegeWorld().putRegion(fixture('additions.region')),
  ];
  assert.deepEqual(saved.stats(), { standing: 14, rubble: 2, destroyed: 1, removed: 0 });
  for (const [siege, count] of [
    [saved, 35],
    [streamed, 33],
  ]) {
    assert.deepEqual([fallenIn(siege).length, fallenIn(siege).filter((tag) => tag === 13).length], [count, 1]);
  }
  assert.deepEqual(new Set(streamed.world.getBodies().map((body) => body.getCollisionFilter().group)), new Set([8]));
});

test("a structure's save and its replay have uneven ground, and take back the region that is out", () => {
  for (const engine of [StructureEngine.load(fixture('gate.save')), endOf('gate.replay')]) {
    const [, second] = assertHasTheGate(engine);
    assert.deepEqual([engine.size, engine.config.bondGap], [4, 0.05]);
    assert.deepEqual(columnOf(engine.save(), 'groundHeights', 'height'), [0, 0, -1, 0, 0, -1]);
    engine.putRegion(fixture('gate.region'));
    assert.deepEqual([engine.size, engine.unsupported()], [5, []]);
    const neighbours = engine.graph.neighbors([2, 0, 0]).map(({ x, y, z }) => [x, y, z].join());
    for (const { x, y, z } of [second, point([2, 1, 1])]) assert.ok(neighbours.includes([x, y, z].join()));
    assert.deepEqual(columnOf(engine.save(), 'weakPairs', 'other'), [2, 1, 1]);
  }
});

test('version 3 of a JSON level, and a patch of pieces, have their bonds as they were made and cut', async () => {
  const [patched, patch] = [new StructureEngine({ groundY: -1 }), JSON.parse(fixture('patch-2.json'))];
  patched.apply(patch);
  const read = engineFrom(await readLevel(fixture('level-3.json')));
  assert.deepEqual([read.config.model, read.config.bondGap], ['elastic', 0.05]);
  for (const engine of [read, patched]) {
    const [[, , wedge], lamp] = [assertHasTheGate(engine), engine.getPieces()[3]];
    assert.deepEqual([lamp.colliders[0].radius, lamp.reinforcement, lamp.material.mass], [0.125, 2, TIMBER.mass]);
    assert.deepEqual(
      engine.graph.neighbors(lamp).map(({ x }) => x),
      [wedge.x],
    );
    assert.deepEqual([engine.size, engine.graph.neighbors([2, 0, 0])], [5, [point([2, -1, 0])]]);
  }
  patched.revert(patch);
  assert.equal(patched.size, 0);
});

test('version 1 of a robot file has its design, devices, cameras and actions', () => {
  const { name, config, devices, cameras, actions } = readRobotFile(fixture('mangonel.json'));
  assert.deepEqual([name, config.mass, config.motor, config.supplyLimit], ['Onager', 47, Motors.NEO, Infinity]);
  assert.deepEqual([config.battery.resistance, config.intake.capacity, config.shooter.yaw], [0.015, 6, 3]);
  assert.ok(config.turret && config.hood && config.climber);
  assert.deepEqual(
    devices.map(({ type }) => type),
    ['talonFX', 'pwm', 'encoder', 'dutyCycle', 'cancoder', 'gyro', 'pigeon2'],
  );
  assert.deepEqual([devices[0].sensorInverted, devices[4].offset, devices[5].axis], [true, 0.25, 'x']);
  assert.deepEqual([cameras[0].position, cameras[0].pitch, cameras[0].seed], [point([0.3, 0, 0.4]), 0.25, 7]);
  assert.deepEqual(actions, JSON.parse(fixture('mangonel.json')).actions);
});

test("a referee's save goes on in its period, with its score and its leader", () => {
  const world = new SimWorld();
  const referee = new Referee(world, addField(world, SHORT_MATCH), { saved: JSON.parse(fixture('match.json')) });
  const { period, gameData, active } = referee.getStatus();
  assert.deepEqual([period, gameData, active], ['shift', 'B', { red: true, blue: false }]);
  assert.deepEqual([referee.getScore().blue.autonomous.pieces, referee.getScore().red.total], [1, 0]);
});

for (const name of ['gave-up.replay', 'resumed.replay']) {
  test(`${name} goes on past its mishap`, () => {
    const world = endOf(name);
    assert.equal(world.tick, 2);
    near(world.findBody('ball').getPosition().x, 5 * world.config.timestep, 1e-6);
  });
}

// ---- Release 1

test("release 1's patch is made and unmade", () => {
  const [engine, patch] = [post(), JSON.parse(fixture('patch.json'))];
  engine.apply(patch);
  const nodeAt = (...cell) => engine.graph.getNode(cell);
  assert.deepEqual([nodeAt(5, 2, 7), nodeAt(5, 0, 7).reinforcement, nodeAt(5, 1, 7).damage], [undefined, 3, 0.25]);
  assert.deepEqual([nodeAt(6, 1, 7).heat, nodeAt(6, 1, 7).material.mass, nodeAt(9, 4, 7).tag], [0.5, 0.75, 8]);
  assert.deepEqual(
    engine.graph.neighbors([6, 1, 7]).map(({ x, y, z }) => [x, y, z]),
    [[9, 4, 7]],
  );
  engine.revert(patch);
  assert.equal(engine.hash(), post().hash());
});

test("release 1's .vox file has its blocks and their colours", async () => {
  const engine = engineFrom(await readLevel(fixture('level.vox')));
  assert.deepEqual(
    [...engine].map(({ x, y, z, tag }) => [x, y, z, tag].join()),
    ['0,0,0,1', '0,1,0,2', '0,2,0,3', `1,2,0,${0x804020}`, '2,2,0,0'],
  );
});
