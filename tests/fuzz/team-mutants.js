// A team's robot file, its planners' files and its own field, mutated, and run for a few ticks.
import { init } from 'mangonel';
import { DeployFolder, FUEL, REBUILT_2026, readRobotFile, runRoutine } from 'mangonel/frc';
import { parseJson } from '../../bindings/frc/json-file.js';
import { fixture } from '../support/frc/robots.js';
import { autoOf, DEPLOY, group, named, ownFile, path, SPLIT_PATH, wait } from '../support/frc/routines.js';
import { mutateJson, pick } from './mutate.js';

await init();

const SECONDS = 0.1;
const ROBOT = fixture('mangonel.json').toString();

/** It is small, and has each part that a field can have. The robot starts facing its tags. */
const FIELD = {
  length: 16,
  width: 8,
  parts: [
    { name: 'floor', colliders: [{ type: 'plane', normal: [0, 0, 1], offset: 0 }], material: { friction: 1 } },
    {
      name: 'wall',
      kind: 'hub',
      alliance: 'blue',
      colliders: [{ type: 'box', halfExtents: [1, 1, 1], position: [7, 3, 1] }],
    },
  ],
  piece: FUEL,
  pieces: [
    [5, 0, 0.1],
    [5, 1, 0.1],
  ],
  goals: REBUILT_2026.goals.slice(0, 3).map((goal) => ({ ...goal, stock: 1 })),
  stations: { BLUE_1: REBUILT_2026.stations.BLUE_1 },
  tagLayout: {
    field: { length: 16, width: 8 },
    tags: [2.6, 3].map((y, ID) => ({
      ID,
      pose: { translation: { x: 5.9, y, z: 1 }, rotation: { quaternion: { W: 0, X: 0, Y: 0, Z: 1 } } },
    })),
  },
  rules: { ...REBUILT_2026.rules, grace: SECONDS },
};

const BUSY = autoOf([group('parallel', path('out'), named('Intake'), named('Score'), named('Climb'))]);
const FOLDER = new DeployFolder({ ...DEPLOY, 'pathplanner/autos/Busy.auto': BUSY });

function runBriefly(folder, file, options) {
  const result = runRoutine(folder, file, { seconds: SECONDS, log: true, ...options });
  JSON.stringify(result, (key, value) => {
    if (Number.isNaN(value)) throw new Error(`The result's ${key} is NaN.`);
    return key === 'log' ? undefined : value;
  });
}

const runBusy = (draw, robot, field) =>
  runBriefly(FOLDER, 'pathplanner/autos/Busy.auto', { robot, field, alliance: draw(4) ? 'blue' : 'red' });

export const runMutatedRobot = (draw) => runBusy(draw, readRobotFile(mutateJson(draw, ROBOT)), FIELD);

/** Half of the changes are to its AprilTags. */
export function runOnMutatedField(draw) {
  const mutated = (json) => parseJson(mutateJson(draw, JSON.stringify(json)), 'field');
  const field = draw(2) ? { ...FIELD, tagLayout: mutated(FIELD.tagLayout) } : mutated(FIELD);
  runBusy(draw, readRobotFile(ROBOT), field);
}

const own = (name) => ownFile(`pathplanner/${name}`).toString();
const TREE = [group('race', path('first'), wait(1)), group('deadline', named('Score'), path('second'))];

/** Each is a folder, whose first file is run. */
const PLANS = [
  {
    'Tree.auto': autoOf(TREE),
    'first.path': own('own-swerve/paths/s-curve.path'),
    'second.path': own('own-swerve/paths/zone-moving.path'),
    'settings.json': own('own-swerve/settings.json'),
  },
  { 'zone.path': own('own-swerve/paths/zone-moving.path') },
  { 'back.path': own('own-tank/paths/reversed.path'), 'settings.json': own('own-tank/settings.json') },
  { 'Splits.auto': autoOf([path('line.1'), path('line.2')], { choreoAuto: true }), 'line.traj': SPLIT_PATH },
];

export function runMutatedPlan(draw) {
  const files = pick(draw, PLANS);
  const changed = pick(draw, Object.keys(files));
  const folder = new DeployFolder({ ...files, [changed]: mutateJson(draw, files[changed]) });
  runBriefly(folder, Object.keys(files)[0], {
    field: null,
    alliance: pick(draw, ['red', 'blue']),
    mirrored: draw(2) === 1,
  });
}
