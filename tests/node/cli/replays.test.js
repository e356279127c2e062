import assert from 'node:assert/strict';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { init, SimBodyBuilder, SimWorld } from '../../../bindings/index.js';
import { Recorder } from '../../../bindings/replay/index.js';
import { assertRefused, fileOf, MANGONEL, mangonel, reported, run, statusAndOutput } from '../../support/commands.js';
import { towerFile } from '../../support/formats/vox.js';
import { findProgram, needs } from '../../support/needs.js';
import { forged, fromOtherPhysics, nextUp } from '../../support/saves.js';
import { slowTest } from '../../support/tiers.js';

await init();

function recordTower(context, ...options) {
  const level = fileOf(context, 'tower.vox', towerFile());
  const path = join(dirname(level), 'tower.replay');
  const facts = JSON.parse(mangonel('siege', level, '--shots=3', '--record', path, '--json', ...options));
  return { level, path, facts, bytes: Uint8Array.from(readFileSync(path)) };
}

test('a recorded siege replays to its hash, and to any tick', (context) => {
  const { path, facts, level } = recordTower(context);
  assert.deepEqual([facts.loaded.blocks, facts.shots], [108, 3]);
  assert.equal(reported(mangonel('siege', level, '--shots=3'), 'Hash'), facts.hash);
  assert.match(mangonel('replay', path), new RegExp(`as recorded\nHash +${facts.hash}`));
  const [early, late] = ['early', 'late'].map((name) => join(dirname(path), name));
  const stop = JSON.parse(mangonel('replay', path, '--to', '30', '--save', early, '--json'));
  assert.deepEqual([stop.tick, stop.endTick, stop.mismatch], [30, facts.ticks, null]);
  mangonel('replay', path, '--to=31', '--save', late);
  assert.deepEqual(statusAndOutput('diff', early, early), [0, 'They are the same.\n']);
  assert.match(statusAndOutput('diff', early, late).join(), /^1,.*tick 30 in A, and 31 in B/);
  assert.deepEqual(readdirSync(dirname(path)).sort(), ['early', 'late', 'tower.replay', 'tower.vox']);
  assertRefused(['replay', path, '--to', '9999'], /--to must be from 0 to/);
});

slowTest('a small replay of very many inputs and hashes is played in little memory', (context) => {
  const MANY = 300_000;
  const world = new SimWorld();
  const ball = world.addBody(new SimBodyBuilder());
  const recorder = new Recorder(world, { hashEvery: 1 });
  ball.setLinearVelocity(1, 0, 0);
  world.step();
  const bytes = forged(recorder.stop(), (_, tables) => {
    for (const [name, rows, counter] of [
      ['mg_body_set_linear_velocity', MANY, 'order'],
      ['hashes', 10 * MANY, 'tick'],
    ]) {
      tables.get(name).rows = rows;
      for (const [key, column] of tables.get(name).columns) {
        const { values, width } = column;
        column.values = new Float64Array(rows * width).map((_, i) => (key === counter ? i : values[i % width]));
      }
    }
  });
  const args = ['--max-old-space-size=100', MANGONEL, 'replay', fileOf(context, 'many', bytes)];
  const { status, stdout } = run(process.execPath, args);
  assert.deepEqual([status, reported(stdout, 'Hash')], [0, world.hash()]);
});

test('a save is not written over the recording', (context) => {
  const level = fileOf(context, 'tower.vox', towerFile());
  const folder = dirname(level);
  assertRefused(['siege', level, '--record', `${folder}/out`, '--save', `${folder}/./out`], /must be two files/);
  assert.deepEqual(readdirSync(folder), ['tower.vox']);
});

test('a replay that goes otherwise gives status 1, and diff names the bit', (context) => {
  const { path, bytes } = recordTower(context);
  const other = fileOf(
    context,
    'other',
    forged(bytes, (valuesOf) => valuesOf('mg_siege_launch', 'shot.mass').fill(nextUp(2000), 2)),
  );
  assert.match(statusAndOutput('replay', other).join(), /^1,[\s\S]*after tick 50, and at tick 100/);
  const [status, json] = statusAndOutput('diff', path, other, '--json');
  const { tick, field, a, b, input } = JSON.parse(json).divergence;
  assert.deepEqual([status, tick, a === b, typeof field, input.field], [1, 51, false, 'string', 'shot.mass']);
  const foreign = fileOf(context, 'foreign', fromOtherPhysics(bytes));
  assert.match(mangonel('replay', foreign), /cannot be compared/);
});

slowTest('bad files and arguments give status 2, and name the file', (context) => {
  const { path, bytes, level } = recordTower(context);
  const cut = fileOf(context, 'cut.replay', bytes.subarray(0, 500));
  assertRefused(['replay', cut], /cut\.replay: The file is cut short/);
  assertRefused(['diff', path, cut], /cut\.replay: The file is cut short/);
  assertRefused(['replay', level], /no save or replay/);
  assertRefused(['assess', path], /is a replay/);
  assertRefused(['diff', path], /diff needs B/);
  assertRefused(['replay', path, '--json=yes'], /takes no value/);
  assertRefused(['siege', '--record', '--json'], /--record must be a file's path/);
  assertRefused(['siege', '--record', join(dirname(path), 'none/x')], /Cannot write .*no such file/);
  assertRefused(['siege', '--record', dirname(path)], /not a plain file/);
  assertRefused(['siege', level, '--record', level], /being read/);
  for (const name of ['replay', 'diff', 'assess']) assert.match(mangonel(name, '--help'), /--json/);
});

slowTest('a file is replaced whole or not at all, through a link too', (context) => {
  const { path, level, bytes } = recordTower(context);
  // No file may grow past one block, so the write fails part of the way.
  const script = 'trap "" XFSZ; ulimit -f 1; exec "$@"';
  const { status, stderr } = run('sh', [
    '-c',
    script,
    'sh',
    process.execPath,
    MANGONEL,
    'siege',
    level,
    '--record',
    path,
  ]);
  assert.deepEqual([status, Uint8Array.from(readFileSync(path))], [2, bytes], stderr);
  assert.equal(readdirSync(dirname(path)).length, 2);
  symlinkSync(path, `${path}.link`);
  mangonel('siege', level, '--shots=0', '--record', `${path}.link`);
  assert.notDeepEqual(Uint8Array.from(readFileSync(path)), bytes);
});

const SCRIPT = process.platform === 'linux' && findProgram('script');
slowTest(
  'long work shows progress on a terminal, and nowhere else',
  needs(SCRIPT, 'install script (apt install bsdutils)'),
  () => {
    const env = { ...process.env, TERM: 'xterm', NODE: process.execPath, MANGONEL };
    const command = '"$NODE" "$MANGONEL" siege --shots 60';
    assert.match(run(SCRIPT, ['-qec', command, '/dev/null'], { env }).stdout, /Besieging █*░+ \d+%.*Level/s);
    assert.equal(run('sh', ['-c', command], { env }).stderr, '');
  },
);
