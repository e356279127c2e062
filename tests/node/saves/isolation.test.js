// Nothing but its inputs decides a run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, SiegeWorld } from '../../../bindings/index.js';
import { Recorder, Replay } from '../../../bindings/replay/index.js';
import { bombardment, createCastle } from '../../../bindings/scenes/index.js';
import { markOf, pick, play, SCENES } from '../../goldens/scenes.js';
import { plainEvents, testOfScene } from '../../support/saves.js';
import { slowTest } from '../../support/tiers.js';

await init();

const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow cbrt hypot random';

function runEverything() {
  const castle = createCastle({ minBlocks: 9000 });
  const siege = new SiegeWorld();
  siege.loadLevel(castle);
  const { from, target } = bombardment(castle).next().value;
  siege.launchAt(from, target);
  const runs = [[{}, siege], ...Object.values(SCENES).map((scene) => [scene, scene.setup()])];
  return runs.map(([scene, engine]) => {
    const recorder = new Recorder(engine);
    play(scene, engine, 0, 400);
    const replay = Replay.load(recorder.stop());
    return replay.seek(replay.endTick).engine.hash();
  });
}

slowTest("scenes and replays run without JavaScript's inexact functions, or its clocks", (context) => {
  const expected = runEverything();
  for (const [owner, name] of [...INEXACT.split(' ').map((each) => [Math, each]), [Date, 'now'], [performance, 'now']])
    context.mock.method(owner, name, () => assert.fail(`${name} was called`));
  const hashes = runEverything();
  context.mock.restoreAll();
  assert.deepEqual(hashes, expected);
});

function readStructure(engine, at) {
  for (const read of ['stressAt', 'wouldTip', 'centerOfMass', 'predictCollapse', 'crackAt']) engine[read](at);
  for (const read of ['assess', 'solveChanges', 'unsupported', 'weakPoints', 'tipping', 'changedRegions'])
    engine[read]();
  engine.preview({ remove: [at] });
  engine.clone().dispose();
}

function readWorld(world) {
  for (const body of world.getBodies()) for (const read of ['getPose', 'isSleeping', 'getMass']) body[read]();
  for (const joint of world.getJoints()) joint.getTravel();
  world.getForces();
  world.readPoses(new Float32Array(7 * world.getBodies().length), 0.5);
  world.raycast({ origin: [0, 9, 9], direction: [0.1, -1, -1] });
  world.overlap({ type: 'sphere', radius: 4 });
  world.debugLines();
}

function readAll(engine, tick) {
  engine.hash();
  engine.save();
  const [structure, world] = engine.graph ? [engine] : [engine.structure, engine.world ?? engine];
  if (structure) readStructure(structure, [pick(5, tick), pick(3, tick, 1), 0]);
  if (world) readWorld(world);
  if (!engine.burning) return;
  engine.raycast({ origin: [2, 30, 2], direction: [0, -1, 0] });
  engine.burning();
  engine.stats();
  for (const body of world.getBodies()) engine.blocksOf(body);
  for (const body of world.getBodies()) engine.strutsOf(body);
}

for (const [name, scene] of Object.entries(SCENES)) {
  testOfScene(name)(`reading the ${name} scene, and stepping another beside it, changes nothing`, () => {
    const [alone, watched, other] = [scene.setup(), scene.setup(), SCENES.siege.setup()];
    for (let tick = 0; tick < 1300; tick++) {
      const events = play(scene, alone, tick, tick + 1);
      scene.update(watched, tick);
      if (tick % 3 === 0) readAll(watched, tick);
      if (tick < 400) play(SCENES.siege, other, tick, tick + 1);
      assert.deepEqual(plainEvents(watched.step?.() ?? []), plainEvents(events));
      assert.equal(watched.hash(), alone.hash(), `tick ${tick}`);
    }
    assert.equal(markOf(watched), markOf(alone));
  });
}

test('a ray cast at a siege whose ground has moved wakes nothing', () => {
  const siege = new SiegeWorld();
  siege.launch({ position: [0, 0.1, 0], velocity: [0, 0, 0] });
  play({}, siege, 0, 100);
  siege.structure.configure({ groundY: -3 });
  const before = markOf(siege);
  siege.raycast({ origin: [5, 5, 5], direction: [0, -1, 0] });
  assert.equal(markOf(siege), before);
});
