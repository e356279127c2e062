// The parsers that are written in JavaScript. Each target makes one mutated input and gives it to its parser, and what
// that accepts to whatever would use it next. It throws if anything does worse than refuse it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { init, SiegeWorld, StructureEngine } from 'mangonel';
import { readLevel, writeJson, writeVox } from 'mangonel/formats';
import {
  AutoRun,
  DeployFolder,
  HalSimLink,
  mirrorTrajectory,
  NetworkTablesClient,
  RobotLink,
  readTrajectory,
  robotForRoutine,
  robotForTrajectory,
  swerveRobot,
} from 'mangonel/frc';
import { Replay } from 'mangonel/replay';
import { linkTo, readLink } from '../../web/common/links.js';
import { Game } from '../../web/siege/rules/game.js';
import { readRecord, writeRecord } from '../../web/siege/rules/record.js';
import { bedrock, LITTLE, legacy, litematic, nbtFile, region, sponge, vanilla } from '../support/formats/minecraft.js';
import { group, layer, model, packedModel, palette, shape, solid, transform, voxFile } from '../support/formats/vox.js';
import { goxFile, goxLayer, goxTile, qbFile } from '../support/formats/voxel-editors.js';
import { alone, fixture, straightPath } from '../support/frc/robots.js';
import { DEPLOY } from '../support/frc/routines.js';
import { atCells, play, point, shots } from '../support/site/battles.js';
import { buildMutatedModel } from './model-mutants.js';
import { mutateBytes, mutateJson, mutateValue, pick } from './mutate.js';
import { afterwards, MOST_BLOCKS_BESIEGED, refusable } from './outcomes.js';
import { putMutatedRegion } from './region-mutants.js';
import { mutatedReplay } from './replay-mutants.js';
import { isSiteRefusal, openMutatedBuild, playMutatedRecord } from './site-mutants.js';
import { runMutatedPlan, runMutatedRobot, runOnMutatedField } from './team-mutants.js';

await init();

const BUILD = {
  size: [3, 4, 2],
  stateAt: (x, y) => `minecraft:${['stone', 'oak_planks', 'air', 'glass', 'water'][(x * y) % 5]}`,
};
const SCHEMATICS = await Promise.all(
  [
    sponge(BUILD, 2),
    sponge(BUILD, 3),
    litematic(region(BUILD), region(BUILD, { backwards: true })),
    vanilla(BUILD),
    legacy({ ...BUILD, stateAt: (x, y) => [x + y, x] }),
  ].map((root) => nbtFile(root, { compression: null })),
);
const VOX = voxFile(
  model([2, 2, 3], solid([2, 2, 3])),
  transform(0, 1),
  group(1, [2, 4]),
  transform(2, 3, { _t: '4 0 1', _r: '17' }, { layer: 0 }),
  shape(3, 0),
  transform(4, 3),
  layer(0, {}),
  palette([0x3366cc]),
);
const LEVEL = {
  xyz: [0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 5, 0],
  tags: [1, 2, 2, 3],
  ground: [1, 0, 0, 0],
  offGrid: [0, 0, 0, 1],
  reinforcement: [1, 1, 2, 1],
  edges: [{ from: point([0, 2, 0]), to: point([0, 5, 0]), joined: true }],
  weakJoins: [{ from: point([0, 1, 0]), to: point([0, 5, 0]) }],
  model: 'flow',
};
const LEVEL_JSON = writeJson(LEVEL);

/** A target that reads what one of these makes, and besieges it. */
const levelsFrom =
  (...makers) =>
  (draw) =>
    refusable(async () => {
      const level = await readLevel(pick(draw, makers)(draw));
      if (level.tags.length > MOST_BLOCKS_BESIEGED) return;
      const siege = new SiegeWorld();
      try {
        siege.loadLevel(level, { joinLoose: draw(2) === 1 });
        siege.step();
      } finally {
        siege.dispose();
      }
    });
const mutantOf =
  (...files) =>
  (draw) =>
    mutateBytes(draw, pick(draw, files));

const levels = levelsFrom(
  mutantOf(VOX, writeVox({ ...LEVEL, origin: point([1, 2, 3]), materials: [{ mass: 1, maxLoad: 9 }] })),
  (draw) => gzipSync(mutantOf(...SCHEMATICS)(draw)),
  mutantOf(Buffer.concat([gzipSync(SCHEMATICS[0]), Buffer.from('stray bytes')])),
  (draw) => mutateJson(draw, LEVEL_JSON),
);

const pieceLevels = levelsFrom((draw) => mutateJson(draw, fixture('level-3.json').toString()));

/** A patch that is accepted can be undone, and one that is refused changes nothing. */
async function patches(draw) {
  const engine = new StructureEngine({ groundY: -1 });
  const empty = engine.hash();
  const patch = mutateValue(draw, JSON.parse(fixture('patch-2.json')));
  const outcome = await refusable(() => engine.apply(patch));
  await afterwards(() => {
    StructureEngine.load(engine.save()).dispose();
    if (outcome === 'accepted') engine.revert(patch);
    else assert.equal(engine.hash(), empty);
  }).finally(() => engine.dispose());
  return outcome;
}

const colorAt = (x, y, z) => (x + y + z < 5 && x * y !== 1 ? 0x3366cc + z : undefined);
const MATRIX = { size: [5, 3, 2], colorAt };
const mcstructures = levelsFrom(mutantOf(await nbtFile(bedrock(BUILD, { listsAir: false }), LITTLE)));
const teardown = levelsFrom(mutantOf(voxFile(packedModel([2, 2, 3], solid([2, 2, 3])))));
const qubicle = levelsFrom(
  mutantOf(qbFile([MATRIX]), qbFile([MATRIX, MATRIX], { compressed: true, rightHanded: false })),
);
const goxel = levelsFrom(mutantOf(goxFile(goxTile(colorAt), goxLayer([[0, 0, 0, 0]], { name: 'walls', visible: 1 }))));

const TRAJECTORY = JSON.parse(straightPath());
TRAJECTORY.trajectory.samples.length = 4;

function stepFinitely(world, robot) {
  for (let tick = 0; tick < 3; tick++) world.step();
  if (!Number.isFinite(robot.getPose2d().x)) throw new Error('The robot is nowhere.');
}

/** One file of a deploy folder is damaged. */
const routines = (draw) =>
  refusable(() => {
    const files = Object.keys(DEPLOY);
    const file = files[draw(files.length)];
    const folder = new DeployFolder({ ...DEPLOY, [file]: mutateJson(draw, DEPLOY[file]) });
    const { design, actions } = folder.readRobot();
    const routine = folder.read(folder.list()[0], design);
    const { world, robot } = alone(robotForRoutine(routine, design));
    try {
      const run = new AutoRun(world, robot, routine, { actions });
      stepFinitely(world, robot);
      run.update();
    } finally {
      world.dispose();
    }
  });

const trajectories = (draw) =>
  refusable(() => {
    const trajectory = readTrajectory(mutateJson(draw, JSON.stringify(TRAJECTORY)));
    const { world, robot } = alone(robotForTrajectory(mirrorTrajectory(trajectory)));
    try {
      stepFinitely(world, robot.follow(trajectory));
    } finally {
      world.dispose();
    }
  });

const RECORD = (() => {
  const game = new Game({ name: 'post', level: LEVEL, model: 'elastic' });
  const thrown = ['boulder', 'keg', 'firepot', 'trebuchet', 'ram', 'steer'].flatMap((type) =>
    shots(type, [3, 0], [0, 2, 0]),
  );
  for (const action of [...thrown, ...['reinforce', 'repair', 'pick'].flatMap((type) => atCells(type, [0, 1, 0]))]) {
    game.act({ heading: 0, speed: 1, turn: 0, ...action });
    game.timeline.step();
  }
  return new TextDecoder().decode(writeRecord(game.timeline));
})();

async function links(draw) {
  const { hash } = new URL(await linkTo('http://localhost/', 'siege', Buffer.from(mutateJson(draw, RECORD))));
  let game;
  const outcome = await refusable(async () => {
    const file = await readLink(draw(10) ? hash : mutateBytes(draw, hash).toString());
    const { setting, past } = await readRecord(new Blob([file?.bytes ?? '']));
    if (setting.level.tags.length <= MOST_BLOCKS_BESIEGED) game = new Game(setting, past);
  }, isSiteRefusal);
  // Once it has been opened, nothing in it may fail.
  if (game) play(game.timeline, 12);
  game?.dispose();
  return outcome;
}

/** Stands in for the platform's WebSocket, so that frames reach a client with no socket at all. */
class Wire {
  static last;
  constructor() {
    Wire.last = this;
  }
  send() {}
  close() {}
}

const FRAMES = readFileSync(new URL('../fixtures/nt4-exchange.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) =>
    JSON.parse(
      line.replaceAll('/sim/echo', '/Mangonel/command/intake').replaceAll('/robot/pose', '/Mangonel/command/speeds'),
    ),
  )
  .filter(({ from }) => from === 'server');

async function frames(draw) {
  globalThis.WebSocket = Wire;
  const errors = [];
  const client = new NetworkTablesClient({ url: 'ws://127.0.0.1:1', onError: (error) => errors.push(error) });
  const { world, robot } = alone(swerveRobot({ intake: {} }));
  const link = new RobotLink(client, robot, { prefix: '/Mangonel' });
  await nextTurn();
  const changed = pick(draw, FRAMES);
  for (const frame of FRAMES) {
    const { text, hex = '' } = frame;
    const bytes = Buffer.from(hex, 'hex');
    const data = frame === changed ? (text ? mutateJson(draw, text) : mutateBytes(draw, bytes)) : (text ?? bytes);
    Wire.last.onmessage({ data: text ? data : Uint8Array.from(data).buffer });
    link.update();
  }
  stepFinitely(world, robot);
  client.close();
  world.dispose();
  return errors.some(({ message }) => message.includes('malformed')) ? 'refused' : 'accepted';
}

const HALSIM_FRAMES = readFileSync(new URL('../fixtures/halsim-exchange.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(
    ({ from, message }) =>
      from === 'program' && /<(speed|motorV|channel_a|rumble)|"<init":true/.test(JSON.stringify(message?.data)),
  )
  .map(({ message }) => JSON.stringify(message));

async function halsimFrames(draw) {
  globalThis.WebSocket = Wire;
  const errors = [];
  const { world, robot } = alone(swerveRobot({ intake: {} }));
  const devices = [
    { type: 'pwm', id: 0, motor: 'intake' },
    { type: 'talonFX', id: 1, motor: 'frontLeftDrive' },
    { type: 'encoder', id: 4, motor: 'frontLeftDrive', distancePerCount: 0.001 },
  ];
  const link = new HalSimLink(robot, { url: 'ws://127.0.0.1:1', devices, onError: (error) => errors.push(error) });
  await nextTurn();
  link.setDriverStation({ mode: 'teleop' });
  const changed = pick(draw, HALSIM_FRAMES);
  for (const frame of HALSIM_FRAMES) {
    Wire.last.onmessage({ data: frame === changed ? mutateJson(draw, frame) : frame });
    if (frame === changed && link.command()) link.publish();
  }
  stepFinitely(world, robot);
  link.close();
  world.dispose();
  return errors.length > 0 ? 'refused' : 'accepted';
}

const MOST_TICKS_REPLAYED = 8;

async function replays(draw) {
  let replay;
  const outcome = await refusable(() => {
    replay = Replay.load(mutatedReplay(draw));
  });
  if (!replay) return outcome;
  // Once it has been opened, it plays, and what it leaves can be saved and loaded.
  try {
    const { engine } = replay.seek(Math.min(replay.endTick, replay.startTick + MOST_TICKS_REPLAYED));
    engine.constructor.load(engine.save()).dispose();
  } finally {
    replay.dispose();
  }
  return outcome;
}

const targetOf = (use, isRefusal) => (draw) => refusable(() => use(draw), isRefusal);

export const TARGETS = {
  levels,
  pieceLevels,
  mcstructures,
  teardown,
  qubicle,
  goxel,
  models: targetOf(buildMutatedModel),
  patches,
  trajectories,
  routines,
  plans: targetOf(runMutatedPlan),
  robotFiles: targetOf(runMutatedRobot),
  fields: targetOf(runOnMutatedField),
  links,
  records: targetOf(playMutatedRecord, isSiteRefusal),
  builds: targetOf(openMutatedBuild, isSiteRefusal),
  frames,
  halsimFrames,
  replays,
  regions: targetOf(putMutatedRegion),
};
