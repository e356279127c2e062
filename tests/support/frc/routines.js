// Builds the files of PathPlanner, and folders of them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '../folders.js';
import { fixture, realPath, straightPath } from './robots.js';

/** Written for this project. */
export const ownFile = (name) => fixture(`frc/${name}`);
/** Other people's: a test that reads them takes `needsPaths`. */
export const realFile = (name) => readFileSync(realPath(name));
export const realFolder = (folder) =>
  Object.fromEntries(
    readdirSync(realPath(folder), { recursive: true })
      .filter((name) => /\.(json|path|auto)$/.test(name))
      .map((name) => [name, realFile(join(folder, name))]),
  );

export const SETTINGS = ownFile('pathplanner/own-swerve/settings.json').toString();
/** The robot of a Choreo file, planned for 26 A and a grip of 0.6. */
export const CHOREO_CONFIG = {
  mass: 58,
  inertia: 6,
  gearing: 6.5,
  radius: 0.05,
  cof: 0.6,
  vmax: 500,
  tmax: 0.5,
  bumper: { front: 0.42, back: 0.42, side: 0.42 },
  frontLeft: { x: 0.28, y: 0.28 },
  backLeft: { x: -0.28, y: 0.28 },
  differentialTrackWidth: 0.56,
};
export function withParts(file, parts) {
  const json = JSON.parse(file);
  return JSON.stringify({ ...json, trajectory: { ...json.trajectory, ...parts } });
}
export const marker = (name, targetTimestamp, val = 0) => ({ name, from: { targetTimestamp, offset: { val } } });
/** A .traj of 3 s, split at 1 s and 2 s, with a marker in each part. */
export const SPLIT_PATH = withParts(
  straightPath({ events: [marker('first', 0.5), marker('second', 1, 0.25), marker('third', 2.5)] }),
  { splits: [0, 20, 40], config: CHOREO_CONFIG },
);
export const LIMITS = { maxVelocity: 2, maxAcceleration: 2, maxAngularVelocity: 540, maxAngularAcceleration: 720 };

/** A straight .path. Each end is [x, y, degrees, speed]. */
export function linePath([x0, y0, from = 0, v0 = 0], [x1, y1, to = 0, v1 = 0], rest = {}) {
  const at = (share) => ({ x: x0 + (x1 - x0) * share, y: y0 + (y1 - y0) * share });
  const waypoints = [
    { anchor: at(0), prevControl: null, nextControl: at(1 / 3) },
    { anchor: at(1), prevControl: at(2 / 3), nextControl: null },
  ];
  const ends = { idealStartingState: { velocity: v0, rotation: from }, goalEndState: { velocity: v1, rotation: to } };
  return JSON.stringify({ version: '2025.0', waypoints, globalConstraints: LIMITS, ...ends, ...rest }, null, 1);
}

export const path = (pathName) => ({ type: 'path', data: { pathName } });
export const named = (name) => ({ type: 'named', data: { name } });
export const wait = (waitTime) => ({ type: 'wait', data: { waitTime } });
export const group = (type, ...commands) => ({ type, data: { commands } });
export const autoOf = (commands, rest) =>
  JSON.stringify({ version: '2025.0', command: group('sequential', ...commands), resetOdom: true, ...rest });
export const robotFileOf = (rest) => JSON.stringify({ format: 'mangonel-robot', version: 1, ...rest });

/** On the 2026 field, Out backs 1 m from the hub, waits and shoots what it holds. Ram drives into the hub. */
export const DEPLOY = {
  'mangonel.json': robotFileOf({
    name: 'Trebuchet',
    design: { mass: 52, shooter: {} },
    actions: { 'Score*': { shoot: 'all', timeout: 5 } },
  }),
  'pathplanner/settings.json': SETTINGS,
  'pathplanner/paths/out.path': linePath([3.2, 2.8], [2.2, 2.8], {
    eventMarkers: [{ name: 'Lights', waypointRelativePos: 0.5, command: null }],
  }),
  'pathplanner/paths/ram.path': linePath([2.5, 4], [4.5, 4]),
  'pathplanner/autos/Out.auto': autoOf([path('out'), wait(0.5), named('Score 1')]),
  'pathplanner/autos/Ram.auto': autoOf([path('ram')]),
};

/** Writes a folder named deploy, which lasts as long as the test. */
export function folderOf(context, files) {
  const top = temporaryFolder(context);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(top, 'deploy', name)), { recursive: true });
    writeFileSync(join(top, 'deploy', name), content);
  }
  return join(top, 'deploy');
}
