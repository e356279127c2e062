import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SimBodyBuilder, SimWorld, StructureEngine } from '../../../bindings/index.js';
import { diff, Recorder } from '../../../bindings/replay/index.js';
import { play, SCENES } from '../../goldens/scenes.js';
import { assertRefusal, forged, nextUp, sceneAt } from '../../support/saves.js';
import { cuboid, STONE } from '../../support/siege.js';

await init();

function record(name, ticks, meddle) {
  const engine = SCENES[name].setup();
  const recorder = new Recorder(engine);
  const update = (each, tick) => [SCENES[name].update(each, tick), meddle?.(each, tick)];
  play({ update }, engine, 0, ticks);
  return recorder.stop();
}

const withoutWords = ({ message, subject, ...facts }) => facts;

test('a change of one bit in an input is found and named', () => {
  const kick = (speed) => (world, tick) => tick === 137 && world.findBody('thing 120').setLinearVelocity(speed, 0, 0);
  const found = diff(record('rigid', 300, kick(0.3)), record('rigid', 300, kick(nextUp(0.3))));
  assert.deepEqual(found.input, { tick: 137, call: 'mg_body_set_linear_velocity', field: 'x', a: 0.3, b: nextUp(0.3) });
  assert.deepEqual([found.tick, found.name], [138, 'thing 120']);
  assert.match(found.field, /^(centerOfMass|linearVelocity)\.x$/);
  assert.ok(found.a !== found.b && Math.abs(found.a - found.b) < 1e-15);
  assert.match(
    found.message,
    /^At tick 138, body "thing 120" \(\d+\) has .*0\.3 in A, and 0\.30000000000000004 in B\.$/,
  );
});

test('so is one in a block, and an input that only one run had', () => {
  const chip = (amount) => (siege, tick) => tick === 77 && siege.structure.addDamage(-12, 2, 1, amount);
  const chipped = record('siege', 120, chip(0.25));
  assert.deepEqual(withoutWords(diff(chipped, record('siege', 120, chip(nextUp(0.25))))), {
    tick: 78,
    cell: { x: -12, y: 2, z: 1 },
    field: 'damage',
    a: 0.25,
    b: nextUp(0.25),
    input: { tick: 77, call: 'mg_structure_add_damage', field: 'amount', a: 0.25, b: nextUp(0.25) },
  });
  const found = diff(record('siege', 120), chipped);
  assert.deepEqual([found.a, found.b, found.input.field, found.input.b], [0, 0.25, 'given', true]);
});

test('a difference in the last tick of the shorter run is found', () => {
  const kick = (world, tick) => tick === 29 && world.findBody('thing 20').setLinearVelocity(1, 0, 0);
  const found = diff(record('rigid', 30, kick), record('rigid', 40));
  assert.deepEqual([found.tick, found.name, found.input.tick], [30, 'thing 20', 29]);
});

test('an input is not blamed for a difference that came before it', () => {
  const found = diff(record('rigid', 9), record('structure', 9));
  assert.deepEqual([found.tick, found.field, found.input], [0, 'kind', undefined]);
});

test('runs that are alike, that end apart, that differ to no effect, or that went otherwise where they were recorded', () => {
  const run = record('rigid', 110);
  assert.equal(diff(run, record('rigid', 110)), undefined);
  assert.deepEqual(withoutWords(diff(run, record('rigid', 105))), { tick: 105, field: 'endTick', a: 110, b: 105 });
  const idle = record('rigid', 110, (world, tick) => tick === 5 && world.findBody('floor').applyImpulse(1, 0, 0));
  assert.match(
    diff(run, idle).message,
    /At tick 5, the input mg_body_apply_impulse, which changed nothing, is in B alone/,
  );
  const elsewhere = forged(run, (valuesOf) => valuesOf('hashes', 'hash').fill(1, 2));
  assert.deepEqual([diff(run, elsewhere).tick, diff(run, elsewhere).field], [100, 'hash']);
});

test('two saves or engines are told apart by block, material, edge, body, name and option', () => {
  const tower = () => new StructureEngine({ groundY: -1 }).addBlocks(cuboid([0, 0, 0], [2, 3, 0]), STONE);
  const said = (a, b) => diff(a.save(), b).message;
  assert.equal(diff(tower(), tower()), undefined);
  assert.equal(said(tower(), tower().removeBlock(1, 2, 0)), 'Block (1, 2, 0) is in A alone.');
  assert.equal(said(tower(), tower().addBlock(0, 4, 0, STONE)), 'Block (0, 4, 0) is in B alone.');
  assert.equal(
    said(tower().setBlock(0, 0, 0, { ...STONE, mass: 2 }), tower()),
    'Block (0, 0, 0) has mass 2 in A, and 3 in B.',
  );
  assert.equal(said(tower(), tower().configure({ damageScale: 1 })), 'Structure has damageScale 0.5 in A, and 1 in B.');
  const braced = tower();
  braced.graph.connect([0, 0, 0], [2, 3, 0]);
  assert.match(said(tower(), braced), /Block \(2, 3, 0\).* in edges is in B alone/);

  const worldOf = (name, radius) => {
    const world = new SimWorld();
    world.addBody(new SimBodyBuilder(name).isStatic().sphereCollider(radius));
    return world;
  };
  assert.match(said(worldOf('a', 1), worldOf('b', 1)), /has name "a" in A, and "b" in B/);
  assert.match(
    said(worldOf('a', 1), worldOf('a', 2)),
    /body "a" \(\d+\), collider 0 in colliders has radius 1 in A, and 2/,
  );
  assert.match(said(tower(), worldOf('a', 1)), /has kind "structure" in A, and "world" in B/);
  assert.match(said(sceneAt('siege', 3), sceneAt('siege', 4)), /has tick 3 in A, and 4 in B/);
});

test('what cannot be compared is refused', () => {
  const save = sceneAt('rigid', 1).save();
  assertRefusal(() => diff(save, record('rigid', 1)), 'INVALID_ARGUMENT', /only with another replay/);
  assertRefusal(() => diff(save, save.subarray(0, 99)), 'CORRUPT_FILE', /cut short/);
  assertRefusal(() => diff(save, 'b.save'), 'INVALID_ARGUMENT', /Uint8Array/);
});
