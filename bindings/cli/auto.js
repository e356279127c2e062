/** @import { Trajectory } from '../frc/trajectory.js' */
/** @import { Robot } from '../robot/robot.js' */
import { addField, getPieces } from '../frc/field.js';
import { MatchLog } from '../frc/match-log.js';
import { REBUILT_2026 } from '../frc/rebuilt-2026.js';
import { MOST_TRAJECTORY_BYTES, mirrorTrajectory, readTrajectory, robotForTrajectory } from '../frc/trajectory.js';
import { init, Material, SimBodyBuilder, SimWorld } from '../index.js';
import { choice, PATH, SWITCH, UserError, wholeNumber } from './arguments.js';
import { checkWritable, openFile, writeAtomically } from './files.js';
import { count, print } from './report.js';

/** Seconds. */
const LONGEST_PATH = 3600;
/** Seconds within which meeting the same thing again is the same collision. */
const SAME_COLLISION = 0.5;
/** A contact whose normal is more upright than this is the belly on a ridge, and no collision. */
const SCRAPE = 0.7;
const COLLISIONS_SHOWN = 4;

/** @type {import('./arguments.js').Option} */
const METRES = {
  read: (value) => (/^\d*\.?\d+$/.test(value) ? Number(value) : undefined),
  allowed: 'metres, such as 0.1',
};

/** @type {import('./arguments.js').Command} */
export const AUTO = {
  summary: 'drive a robot along a Choreo path, and report how it went',
  help: `Usage: mangonel auto PATH.traj [options]

Builds the robot for which a path was planned, and has it follow the path by its own odometry.

Options:
  --log FILE            write a .wpilog, which AdvantageScope opens
  --field NAME          empty (the default), or 2026
  --alliance NAME       blue (the default), or red, which mirrors the path
  --max-error METRES    fail if the robot is ever further than this from where it should be
  --max-collisions N    fail if it meets the field more often than this
  --seed N              of its sensors' noise (1)
  --json                print one JSON object`,
  operands: ['PATH.traj'],
  options: {
    log: PATH,
    field: choice(['empty', '2026']),
    alliance: choice(['blue', 'red']),
    'max-error': METRES,
    'max-collisions': wholeNumber(1e6),
    seed: wholeNumber(2 ** 32 - 1, 1),
    json: SWITCH,
  },
  async run([path], { log: logPath, field, alliance, seed, json, ...limits }) {
    checkWritable(logPath, path);
    const planned = await openFile(path, MOST_TRAJECTORY_BYTES, readTrajectory);
    if (planned.duration > LONGEST_PATH) throw new UserError(`${path}: The path lasts over ${LONGEST_PATH} s.`);
    const trajectory = alliance === 'red' ? mirrorTrajectory(planned) : planned;
    await init();
    const world = new SimWorld();
    if (field === '2026') addField(world, REBUILT_2026);
    else world.addBody(new SimBodyBuilder('carpet').planeCollider(0, 0, 1, 0).material(Material.CARPET));
    const robot = world.addRobot(robotForTrajectory(trajectory, { noise: { seed } }));
    const log = logPath === undefined ? undefined : new MatchLog(world);
    const facts = { name: trajectory.name, ...drive(world, robot, trajectory, log), hash: world.hash() };
    if (log) writeAtomically(logPath, log.toBytes());
    world.dispose();

    const failures = [
      facts.worstError > limits['max-error'] && `the error passed ${limits['max-error']} m`,
      facts.collisions.length > limits['max-collisions'] && `it had over ${limits['max-collisions']} collisions`,
    ].filter(Boolean);
    const passed = failures.length === 0;
    print(json, { ...facts, passed }, [...linesOf(facts), ['Log', logPath], ['Failed', failures.join(', and ')]]);
    return passed;
  },
};

/**
 * @param {SimWorld} world
 * @param {Robot} robot
 * @param {Trajectory} trajectory
 * @param {MatchLog} [log]
 */
function drive(world, robot, trajectory, log) {
  const pieces = new Set(getPieces(world).map(({ body }) => body));
  /** @type {{ time: number, with: string | undefined, impulse: number }[]} */
  const collisions = [];
  const lastMet = new Map();
  let brownedOut = false;
  robot.follow(trajectory).body.setFlags({ contactEvents: true });
  log?.record();
  const tracking = () => /** @type {import('../robot/robot.js').Tracking} */ (robot.getTracking());
  while (!tracking().finished) {
    for (const event of world.step()) {
      if (event.type !== 'contactBegin' || Math.abs(event.normal.z) > SCRAPE) continue;
      const other = event.bodyA === robot.body ? event.bodyB : event.bodyA;
      const isNew = world.time - (lastMet.get(other) ?? -Infinity) > SAME_COLLISION;
      if (isNew && !pieces.has(other)) collisions.push({ time: world.time, with: other.name, impulse: event.impulse });
      lastMet.set(other, world.time);
    }
    brownedOut ||= robot.getBattery().brownedOut;
    log?.record();
  }
  const { error, worstError, headingError } = tracking();
  const { lowestVoltage } = robot.getBattery();
  return { seconds: world.time, worstError, endError: error, headingError, collisions, lowestVoltage, brownedOut };
}

/**
 * @param {ReturnType<typeof drive> & { name: string, hash: string }} facts
 * @returns {import('./report.js').Line[]}
 */
function linesOf({ name, seconds, worstError, endError, headingError, collisions, lowestVoltage, brownedOut, hash }) {
  const degrees = Math.abs((headingError * 180) / Math.PI).toFixed(1);
  const first = collisions.slice(0, COLLISIONS_SHOWN).map((each) => `${each.with} at ${each.time.toFixed(2)} s`);
  if (collisions.length > COLLISIONS_SHOWN) first.push('and more');
  return [
    ['Path', [name, `${seconds.toFixed(2)} s`].filter(Boolean).join(', ')],
    ['Worst error', `${worstError.toFixed(3)} m`],
    ['End error', `${endError.toFixed(3)} m, ${degrees}°`],
    ['Collisions', count(collisions.length) + (first.length > 0 ? ` (${first.join(', ')})` : '')],
    ['Lowest voltage', `${lowestVoltage.toFixed(2)} V${brownedOut ? ', with a brownout' : ''}`],
    ['Hash', hash],
  ];
}
