// Each export measures robots, in a process of its own.
/** @import { Figures } from '../lib/isolate.js' */
import { addField, getPieces, REBUILT_2026, swerveRobot, Vision } from '../../bindings/frc/index.js';
import { init, Material, SimBodyBuilder, SimWorld } from '../../bindings/index.js';
import { heap } from '../../bindings/runtime/wasm.js';
import { mean, summarize, timed } from '../lib/timing.js';
import { range } from '../peers/lib/math.js';

const TICK = 0.02;
const MATCH_TICKS = 160 / TICK;
const ROUTINE_SECONDS = 20;
const { length: LENGTH, width: WIDTH, stations } = REBUILT_2026;

/** @typedef {(world: SimWorld) => (tick: number) => void} Staging Returns what happens before each tick. */

/** @type {Record<string, Staging>} */
const STAGINGS = {
  /** With no intakes, and every ball in play, they drive back and forth through the middle at full speed. */
  ploughing(world) {
    const robots = range(6).map((i) =>
      world.addRobot(swerveRobot({ pose: { x: i % 2 ? 6.3 : 10.2, y: 1.2 + 1.13 * i } })),
    );
    return (tick) => {
      for (const [i, robot] of robots.entries()) {
        const { x, y } = robot.getPose2d();
        const phase = tick * TICK * (1 + 0.1 * i) + Math.PI * i;
        const goal = [LENGTH / 2 + 2.4 * Math.cos(phase), WIDTH / 2 + 3.4 * Math.sin(0.37 * phase + i)];
        robot.drive({ vx: 4 * (goal[0] - x), vy: 4 * (goal[1] - y), omega: 1 }, { fieldRelative: true });
      }
    };
  },
  /** They gather, cross the bumps and shoot. */
  playing(world) {
    for (const { pose, routine } of Object.values(stations))
      world.addRobot(swerveRobot({ pose, shooter: {} })).play(routine);
    return () => {};
  },
  /** They play, each with two cameras that correct its odometry, at the cameras' defaults. */
  'playing, with cameras'(world) {
    STAGINGS.playing(world);
    const cameras = [
      { name: 'front', pitch: 0.3 },
      { name: 'rear', pitch: 0.3, yaw: Math.PI },
    ];
    const options = { layout: REBUILT_2026.tagLayout, cameras, correctOdometry: true };
    const visions = world.getRobots().map((robot) => new Vision(world, robot, options));
    return () => {
      for (const vision of visions) vision.update();
    };
  },
};

/**
 * @param {string} staging
 * @param {boolean} sleeping
 * @returns {Promise<Figures>}
 */
export async function match(staging, sleeping) {
  await init();
  const world = new SimWorld({ sleeping });
  const field = addField(world, REBUILT_2026).feed('blue outpost', 24).feed('red outpost', 24);
  const drive = STAGINGS[staging](world);
  const samples = range(MATCH_TICKS).map((tick) => ({
    awake: world.awakeCount,
    ms: timed(() => {
      drive(tick);
      world.step();
    }),
  }));
  const isInPlay = (/** @type {ReturnType<typeof getPieces>[0]} */ { position: { x, y, z }, heldBy }) =>
    heldBy !== undefined || (x > 0 && x < LENGTH && y > 0 && y < WIDTH && z > 0);
  const { meanMs, p99Ms } = summarize(samples.map(({ ms }) => ms));
  const { red, blue } = field.getScores();
  return {
    meanMs,
    p99Ms,
    timesRealTime: (1000 * TICK) / meanMs,
    wasmMB: heap.bytes.length / 1e6,
    meanAwake: mean(samples.map(({ awake }) => awake)),
    scored: red + blue,
    putBack: field.getGoal('out of bounds').score,
    lost: 504 - getPieces(world).filter(isInPlay).length,
  };
}

/**
 * From an empty world to the end of a path that loops and turns, in a process that has run nothing yet; and again once
 * the module has been optimised.
 * @returns {Promise<Figures>}
 */
export async function routine() {
  await init();
  const samples = range(501).map((i) => {
    const time = (ROUTINE_SECONDS * i) / 500;
    const rate = (8 * Math.PI) / ROUTINE_SECONDS;
    /** @type {(size: number, pace: number) => number[]} */
    const swing = (size, pace) =>
      [1 - Math.cos(pace * time), pace * Math.sin(pace * time), pace * pace * Math.cos(pace * time)].map(
        (each) => size * each,
      );
    const [[x, vx, ax], [y, vy, ay], [heading, omega, alpha]] = [swing(2, rate), swing(2, rate / 2), swing(1.5, rate)];
    return { time, x, y, heading, vx, vy, omega, ax, ay, alpha };
  });
  let worstError = Number.NaN;
  const run = () => {
    const world = new SimWorld();
    world.addBody(new SimBodyBuilder().planeCollider(0, 0, 1, 0).material(Material.CARPET));
    const robot = world.addRobot(swerveRobot()).follow({ type: 'swerve', samples });
    for (let tick = 0; tick < ROUTINE_SECONDS / TICK; tick++) world.step();
    worstError = robot.getTracking()?.worstError ?? Number.NaN;
  };
  const totalMs = timed(run);
  for (let round = 0; round < 3; round++) run();
  return { totalMs, warmMs: timed(run), worstError };
}
