// The match: the field, the visitor's robot and the others, and who is driving. It knows nothing of drawing.
/** @import { AutoReport, RobotFile } from 'mangonel/frc' */
/** @import { Program } from './program.js' */
/** @import { Design } from './design.js' */
/** @import { Path, Team } from './setup.js' */
/** @import { Venue } from './models/venue.js' */
import { BodyTracker, SimWorld } from 'mangonel';
import { AutoRun, addField, MatchLog, Referee, robotForRoutine, swerveRobot, Vision } from 'mangonel/frc';
import { BATTERY_SAVING, changesFor, designOf, PRESETS, partsFor } from './design.js';
import { drive, IDLE, isIdle, takeBack } from './driver.js';
import { FIELDS, HOME, othersThan, startAt } from './models/venue.js';

/** For what both fields share: the rules, the ball, and the size of the hall. */
export const FIELD = FIELDS.welded;
const PRELOAD = 8;
const PLOT_TICKS = 400;
const TRAIL_TICKS = 300;
const TICKS_PER_LOG_ENTRY = 2;
/** With every ball in play, that is 90 MB. */
export const LOG_SECONDS = 300;
/** An auto is cut off as in a match, and a path alone never is. */
const ROUTINE_SECONDS = { auto: FIELD.rules.periods[0].seconds, path: Infinity };
const LONGEST_TIMELINE = 120;

/** @typedef {{ time: number, speed: number, current: number, voltage: number }} Sample */

/** @type {(design: Design, path?: Path, team?: Team) => ReturnType<typeof swerveRobot>} */
function describeRobot(design, path, team) {
  if (team) return path ? robotForRoutine(path.routine, team.file.design) : team.file.config;
  return path?.planned ? robotForRoutine(path.routine, partsFor(design)) : PRESETS[design.drivetrain](partsFor(design));
}

/** One run, from a reset to the next. */
export class Match {
  world = new SimWorld();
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
  #hasLeftRoutine = false;

  /**
   * @param {Design} design
   * @param {Path} [path] To follow, alone on the field.
   * @param {Team} [team] Whose robot takes the place of the design's.
   * @param {Venue} [venue] A path has its own alliance, and its first station.
   */
  constructor(design, path, team, venue = HOME) {
    const data = FIELDS[venue.field];
    this.venue = venue;
    this.field = addField(this.world, data);
    this.referee = new Referee(this.world, this.field);
    this.log = new MatchLog(this.world, { referee: this.referee });
    const { routine, alliance = 'blue', mirrored } = path ?? {};
    const robotId = routine ? `${alliance.toUpperCase()}_1` : venue.station;
    this.station = robotId;
    /** The middle of the mouth of the robot's own hub. */
    this.hub = /** @type {number[]} */ (data.stations[robotId].routine.target);
    const changes = team?.changes ?? path?.planned;
    this.file = team?.file;
    try {
      const pose = routine ? data.stations[robotId].pose : startAt(venue);
      this.robot = this.world.addRobot({ ...describeRobot(design, path, team), robotId, pose });
      this.design = changes ? { ...designOf(this.robot.getConfig(), design), ...changes } : design;
      // A design cannot say all that a file does, so a file's robot that nobody has changed is left alone.
      if (!changes || Object.keys(changes).length > 0) this.redesign(this.design);
      this.robot.intake?.preload(Math.min(PRELOAD, this.robot.getConfig().intake?.capacity ?? 0));
      const { actions, cameras } = team?.file ?? {};
      if (cameras?.length) this.vision = new Vision(this.world, this.robot, { layout: data.tagLayout, cameras });
      const options = { field: this.field, actions, cameras, mirrored };
      this.run =
        routine && new AutoRun(this.world, this.robot, routine, { ...options, seconds: ROUTINE_SECONDS[routine.kind] });
    } catch (error) {
      this.world.dispose();
      throw error;
    }
    for (const other of routine ? [] : othersThan(robotId).slice(0, design.others)) {
      const { pose, routine: way } = data.stations[other];
      this.world
        .addRobot(swerveRobot({ ...BATTERY_SAVING, robotId: other, pose, shooter: {} }))
        .play(way)
        .intake?.preload(PRELOAD);
    }
    this.log.record();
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
    return this.run && !this.#hasLeftRoutine && isIdle(this.hands) ? 'path' : 'visitor';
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

  /**
   * Runs on to a tick, with nobody's hands on the controls.
   * @param {number} tick
   */
  runTo(tick) {
    this.hands = IDLE;
    while (this.world.tick < tick) this.step();
  }

  dispose() {
    this.world.dispose();
  }

  #command() {
    const { pilot, autoAim } = this;
    this.#hasLeftRoutine = pilot !== 'path';
    if (this.#hasLeftRoutine) this.run?.stop();
    if (pilot === 'program') this.program?.command();
    else if (this.#wasLinked) takeBack(this.robot);
    this.#wasLinked = pilot === 'program';
    const gunnery = { autoAim, shotSpeed: this.design.shotSpeed, hub: this.hub };
    this.warning = pilot === 'visitor' ? drive(this.world, this.robot, this.hands, gunnery) : '';
  }

  /** @param {number} ms */
  #afterTick(ms) {
    const { tick, time } = this.world;
    this.referee.update();
    if (this.pilot === 'program') this.program?.publish();
    this.run?.update();
    const { vx, vy } = this.robot.getSpeeds();
    const { current, voltage } = this.robot.getBattery();
    this.tickMs += (ms - this.tickMs) / Math.min(tick, 25);
    if (this.samples.push({ time, speed: Math.hypot(vx, vy), current, voltage }) > PLOT_TICKS) this.samples.shift();
    if (tick % TICKS_PER_LOG_ENTRY === 0 && time <= LOG_SECONDS) this.log.record();
  }
}

/**
 * How all of a routine goes, in a match that nobody sees, and how long it takes until its last shot has landed.
 * @type {(design: Design, path: Path, team?: Team, venue?: Venue) => { report: AutoReport, ticks: number, seconds: number }}
 */
export function rehearse(design, path, team, venue) {
  const match = new Match(design, path, team, venue);
  const { world, robot } = match;
  const run = /** @type {AutoRun} */ (match.run);
  // Only the routine is wanted, and not the log or the plots.
  while (!run.finished && world.time < LONGEST_TIMELINE) {
    world.step();
    run.update();
  }
  const { timestep } = world.config;
  const landing = robot.shooter?.fired ? Math.round((FIELD.rules.grace ?? 0) / timestep) : 0;
  const [report, ticks] = [run.getReport(), Math.max(1, world.tick + landing)];
  match.dispose();
  return { report, ticks, seconds: ticks * timestep };
}
