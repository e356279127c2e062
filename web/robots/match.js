// The match: the field, the visitor's robot and the others, and who is driving. It knows nothing of drawing.
/** @import { RobotFile } from 'mangonel/frc' */
/** @import { Program } from './program.js' */
/** @import { Design } from './design.js' */
/** @import { Path } from './setup.js' */
import { BodyTracker, SimWorld } from 'mangonel';
import { addField, MatchLog, REBUILT_2026, Referee, robotForTrajectory, swerveRobot, Vision } from 'mangonel/frc';
import { BATTERY_SAVING, changesFor, designOf, PRESETS, partsFor } from './design.js';
import { drive, IDLE, isIdle, takeBack } from './driver.js';

export const FIELD = REBUILT_2026;
/** The order in which robots join, which keeps the alliances level. */
const OTHERS = ['RED_1', 'BLUE_2', 'RED_2', 'BLUE_3', 'RED_3'];
/** In its own zone, with the hub and the bump ahead. */
const START = { x: 2.7, y: 5.5, heading: -0.25 };
const PRELOAD = 8;
const PLOT_TICKS = 400;
const TRAIL_TICKS = 300;
const TICKS_PER_LOG_ENTRY = 2;
/** With every ball in play, that is 90 MB. */
export const LOG_SECONDS = 300;

/** @typedef {{ time: number, speed: number, current: number, voltage: number }} Sample */

/** One run, from a reset to the next. */
export class Match {
  world = new SimWorld();
  field = addField(this.world, FIELD);
  referee = new Referee(this.world, this.field);
  log = new MatchLog(this.world);
  hands = IDLE;
  autoAim = true;
  tickMs = 0;
  alpha = 1;
  /**
   * The latest, oldest first.
   * @type {Sample[]}
   */
  samples = [];
  /** Why auto-aim holds its fire, if it does. */
  warning = '';
  /**
   * It drives while it is connected.
   * @type {Program | undefined}
   */
  program;
  /** @type {RobotFile | undefined} */
  file;
  /** @type {Vision | undefined} */
  vision;
  #wasLinked = false;

  /**
   * @param {Design} design
   * @param {Path} [path] To follow, alone on the field.
   */
  constructor(design, path) {
    const { trajectory, planned } = path ?? {};
    const outfit = { robotId: 'BLUE_1', ...partsFor(design), pose: trajectory?.startPose ?? START };
    try {
      this.robot = this.world.addRobot(
        path?.planned ? robotForTrajectory(path.trajectory, outfit) : PRESETS[design.drivetrain](outfit),
      );
      this.design = planned ? { ...designOf(this.robot.getConfig(), design), ...planned } : design;
      // A design cannot say all that a path's file does, so a planned robot that nobody has changed is left alone.
      if (!planned || Object.keys(planned).length > 0) this.redesign(this.design);
      if (trajectory) this.robot.follow(trajectory);
    } catch (error) {
      this.world.dispose();
      throw error;
    }
    this.trajectory = trajectory;
    for (const robotId of trajectory ? [] : OTHERS.slice(0, design.others)) {
      const { pose, routine } = FIELD.stations[robotId];
      this.world.addRobot(swerveRobot({ ...BATTERY_SAVING, robotId, pose, shooter: {} })).play(routine);
    }
    for (const robot of this.world.getRobots()) robot.intake?.preload(PRELOAD);
    this.tracker = new BodyTracker(this.robot.body, { history: TRAIL_TICKS });
  }

  /** @param {Design} design Of the same drivetrain. If the robot refuses it, nothing changes. */
  redesign(design) {
    this.robot.configure(changesFor(design, this.robot.getConfig()));
    this.design = design;
  }

  /** Who or what is driving. */
  get pilot() {
    if (this.program?.isConnected) return 'program';
    return this.robot.control === 'trajectory' && isIdle(this.hands) ? 'path' : 'visitor';
  }

  /**
   * Runs the ticks that are due, one at a time, so that the aim is corrected before each. Returns how many.
   * @param {number} seconds
   */
  advance(seconds) {
    const { timestep, maxCatchUp } = this.world.config;
    let count = 0;
    for (let left = Math.min(seconds, maxCatchUp); left > 0; left -= timestep) {
      this.#command();
      const start = performance.now();
      const { ticks, alpha } = this.world.advance(Math.min(left, timestep));
      if (ticks > 0) this.#afterTick(performance.now() - start);
      count += ticks;
      this.alpha = alpha;
    }
    return count;
  }

  step() {
    this.advance(this.world.config.timestep);
    this.alpha = 1;
  }

  dispose() {
    this.world.dispose();
  }

  #command() {
    const { pilot, autoAim } = this;
    if (pilot === 'program') this.program?.command();
    else if (this.#wasLinked) takeBack(this.robot);
    this.#wasLinked = pilot === 'program';
    const gunnery = { autoAim, shotSpeed: this.design.shotSpeed };
    this.warning = pilot === 'visitor' ? drive(this.world, this.robot, this.hands, gunnery) : '';
  }

  /** @param {number} ms */
  #afterTick(ms) {
    const { tick, time } = this.world;
    this.referee.update();
    if (this.pilot === 'program') this.program?.publish();
    const { vx, vy } = this.robot.getSpeeds();
    const { current, voltage } = this.robot.getBattery();
    this.tickMs += (ms - this.tickMs) / Math.min(tick, 25);
    if (this.samples.push({ time, speed: Math.hypot(vx, vy), current, voltage }) > PLOT_TICKS) this.samples.shift();
    if (tick % TICKS_PER_LOG_ENTRY === 0 && time <= LOG_SECONDS) this.log.record();
  }
}
