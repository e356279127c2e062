// Runs an autonomous routine on a robot, as a command scheduler would, and keeps a record of how it went.
import { SimWorld } from '../../rigid/world.js';
import { Robot } from '../../robot/robot.js';
import { checkVector, invalid } from '../../runtime/checks.js';
import { MangonelError } from '../../runtime/errors.js';
import { namesIn } from '../planning/commands.js';
import { Vision } from '../vision/vision.js';
import { actionFor } from './action-checks.js';
import { INSTANT, perform, stepsOf } from './actions.js';
import { CollisionWatch } from './collisions.js';
import { during, inTurn, together, until } from './groups.js';
import { checkAutoOptions, placed } from './options.js';
import { carry, isRolling, startsOnTheMove, unplannedSpeed } from './starting.js';

/** @import { AutoCommand } from '../planning/commands.js' */
/** @import { AutoRoutine, RoutinePath } from '../planning/deploy-folder.js' */
/** @import { Marker, Trajectory } from '../trajectory.js' */
/** @import { AutoOptions } from './options.js' */
/** @import { Scene, Task } from './actions.js' */
/**
 * @typedef {object} AutoStep A path, a wait or a named command that has begun. Times are from the routine's start.
 * @property {'path' | 'wait' | 'named'} type
 * @property {string} name
 * @property {number} start
 * @property {number} end
 * @property {number} [worstError] A path's, in metres.
 * @property {number} [endError]
 * @property {number} [headingError] At a path's end, in radians.
 */
/**
 * @typedef {object} AutoReport
 * @property {number} seconds
 * @property {'running' | 'finished' | 'cutOff' | 'stopped'} outcome
 * @property {number} worstError Metres from where it should have been, over all its paths.
 * @property {number} endError That at the end of its last path.
 * @property {number} headingError
 * @property {import('../../rigid/geometry.js').Pose2d} pose Where it is, or where it ended.
 * @property {import('./collisions.js').Collision[]} collisions
 * @property {number} lowestVoltage
 * @property {boolean} brownedOut
 * @property {AutoStep[]} steps
 * @property {string[]} unmapped The named commands and markers that it met, and that have no action.
 * @property {string[]} warnings
 */

/** Seconds for which a rolling start is kept up, at most, while the modules turn. */
const LONGEST_CARRY = 0.2;

/** One run of a routine. It sets the robot down at the start of its first path, and begins at once. */
export class AutoRun {
  #world;
  #robot;
  #routine;
  #options;
  #watch;
  #vision;
  #startTick;
  #ticks = 0;
  /** @type {Scene} */
  #scene;
  /** @type {Task[]} The routine, and the actions that its markers have set going. */
  #tasks;
  #isOnPath = false;
  /** @type {Omit<AutoReport, 'seconds' | 'worstError' | 'endError' | 'headingError' | 'collisions'>} */
  #record;
  /** @type {Set<AutoStep>} */
  #underWay = new Set();

  /**
   * @param {SimWorld} world With z up.
   * @param {Robot} robot
   * @param {AutoRoutine} routine From a `DeployFolder`.
   * @param {AutoOptions} [options]
   */
  constructor(world, robot, routine, options) {
    if (!(world instanceof SimWorld)) throw invalid('world', world, 'a SimWorld');
    if (!(robot instanceof Robot && world.getRobots().includes(robot)))
      throw invalid('robot', robot, 'one of that world');
    if (!(routine?.paths instanceof Map)) throw invalid('routine', routine, 'what a DeployFolder reads');
    this.#world = world;
    this.#robot = robot;
    this.#routine = routine;
    this.#options = checkAutoOptions(robot, options);
    const planned = namesIn(routine.command, 'path').map((name) => this.#pathNamed(name).trajectory);
    if (robot.steerMotors.length === 0 && planned.some(({ type }) => type === 'swerve'))
      throw new MangonelError('CONFLICT', 'A tank cannot follow a swerve trajectory.');
    /**
     * Its paths in order, as they lie on the field for this run.
     * @readonly
     */
    this.trajectories = planned.map((trajectory) => placed(trajectory, this.#options));
    if (planned.length > 0) robot.setPose(this.trajectories[0].startPose);
    const steps = Object.values(this.#options.actions).flatMap(stepsOf);
    // An intake that the routine is to start must not be running already.
    if (steps.some(({ intake }) => intake === 'start')) robot.intake?.stop();
    this.#startTick = world.tick;
    this.#watch = new CollisionWatch(world, robot);
    const { cameras, field } = this.#options;
    const layout = cameras.length > 0 ? field?.data.tagLayout : undefined;
    this.#vision = layout && new Vision(world, robot, { layout, cameras, correctOdometry: true });
    this.#scene = this.#sceneOf();
    const { lowestVoltage } = robot.getBattery();
    const lists = { steps: [], unmapped: [], warnings: [...routine.warnings] };
    this.#record = { outcome: 'running', pose: robot.getPose2d(), lowestVoltage, brownedOut: false, ...lists };
    this.#tasks = [this.#run(routine.command)];
    this.#advance();
  }

  /** Whether it has ended, been cut off, or been stopped. */
  get finished() {
    return this.#record.outcome !== 'running';
  }

  /** Takes note of the tick that has run, and gives the commands for the next. Call it after each tick. */
  update() {
    const ticks = this.#world.tick - this.#startTick;
    if (this.finished || ticks === this.#ticks) return this;
    this.#ticks = ticks;
    const { brownedOut, lowestVoltage } = this.#robot.getBattery();
    this.#vision?.update();
    this.#watch.look(this.#now());
    Object.assign(this.#record, { pose: this.#robot.getPose2d(), lowestVoltage });
    this.#record.brownedOut ||= brownedOut;
    for (const step of this.#underWay) step.end = this.#now();
    this.#advance();
    return this;
  }

  /** Interrupts it, so that something else can drive. */
  stop() {
    if (!this.finished) this.#end('stopped');
    return this;
  }

  /**
   * How it has gone so far.
   * @returns {AutoReport}
   */
  getReport() {
    const paths = this.#record.steps.filter(({ type }) => type === 'path');
    const { endError = 0, headingError = 0 } = paths.at(-1) ?? {};
    const worstError = paths.reduce((worst, path) => Math.max(worst, path.worstError ?? 0), 0);
    const { collisions } = this.#watch;
    return structuredClone({ seconds: this.#now(), worstError, endError, headingError, collisions, ...this.#record });
  }

  #now() {
    return this.#ticks * this.#world.config.timestep;
  }

  #advance() {
    // A task may add to the list.
    for (let i = 0; i < this.#tasks.length; i++) if (this.#tasks[i].next().done) this.#tasks.splice(i--, 1);
    if (this.#tasks.length === 0) this.#end('finished');
    else if (this.#now() + INSTANT >= this.#options.seconds) this.#end('cutOff');
  }

  /** @param {AutoReport['outcome']} outcome */
  #end(outcome) {
    this.#record.outcome = outcome;
    for (const task of this.#tasks.splice(0)) task.return();
  }

  /** @returns {Scene} */
  #sceneOf() {
    const { field, alliance } = this.#options;
    const outpost = field?.data.goals?.find((goal) => goal.alliance === alliance && goal.kind === 'outpost');
    const station = `${alliance.toUpperCase()}_1`;
    const target = field?.data.stations?.[station]?.routine?.target;
    return {
      robot: this.#robot,
      now: () => this.#now(),
      timestep: this.#world.config.timestep,
      isOnPath: () => this.#isOnPath,
      target: target === undefined ? undefined : checkVector(`stations.${station}.routine.target`, target),
      feed: (count) => void (outpost && field?.feed(outpost.name, count)),
      warn: (warning) => note(this.#record.warnings, warning),
    };
  }

  /** @param {string} name */
  #pathNamed(name) {
    const path = this.#routine.paths.get(name);
    if (path) return path;
    throw new MangonelError('NOT_FOUND', `The routine has no path ${JSON.stringify(name)}.`);
  }

  /** @type {(command: AutoCommand) => Task} */
  *#run(command) {
    if (command.type === 'wait') {
      const end = this.#now() + command.seconds - INSTANT;
      return yield* this.#asStep('wait', `${command.seconds} s`, () => until(() => this.#now() >= end));
    }
    if (!('commands' in command)) {
      const { type, name } = command;
      return yield* type === 'path' ? this.#asStep(type, name, (step) => this.#follow(step)) : this.#named(name);
    }
    const { type, commands } = command;
    const tasks = commands.map((each) => this.#run(each));
    if (type === 'sequential') return yield* inTurn(...tasks);
    // How long a command without an action would last is unknown, so it cuts no other short.
    const ends = commands.map(
      (each, i) => (type === 'race' || (type === 'deadline' && i === 0)) && !this.#isUnmapped(each),
    );
    yield* together(tasks, (done) => done.some((isDone, i) => isDone && ends[i]));
  }

  /** @type {(command: AutoCommand) => boolean} */
  #isUnmapped(command) {
    if ('commands' in command)
      return command.commands.length > 0 && command.commands.every((each) => this.#isUnmapped(each));
    return command.type === 'named' && actionFor(this.#options.actions, command.name) === undefined;
  }

  /** @type {(type: AutoStep['type'], name: string, work: (step: AutoStep) => Task) => Task} */
  *#asStep(type, name, work) {
    const step = { type, name, start: this.#now(), end: this.#now() };
    this.#record.steps.push(step);
    this.#underWay.add(step);
    try {
      yield* work(step);
    } finally {
      this.#underWay.delete(step);
    }
  }

  /** @type {(name: string) => Task} */
  *#named(name) {
    if (name === '') return;
    const action = actionFor(this.#options.actions, name);
    if (action === undefined) note(this.#record.unmapped, name);
    yield* this.#asStep('named', name, () => perform(this.#scene, action ?? []));
  }

  /** @type {(path: RoutinePath) => Trajectory} */
  #timedForNow({ trajectory, replan }) {
    const planned = placed(trajectory, this.#options);
    const speed = replan && this.#ticks > 0 ? unplannedSpeed(this.#robot, planned) : undefined;
    if (!replan || speed === undefined) return planned;
    const { alliance, mirrored } = this.#options;
    const heading = (this.#robot.getOdometry().heading - (alliance === 'red' ? Math.PI : 0)) * (mirrored ? -1 : 1);
    return placed(replan({ speed, heading }), this.#options);
  }

  /** @type {(step: AutoStep) => Task} */
  *#follow(step) {
    const robot = this.#robot;
    const trajectory = this.#timedForNow(this.#pathNamed(step.name));
    const isRollingStart = this.#ticks === 0 && startsOnTheMove(trajectory);
    const clock = () => this.#now() - step.start;
    let isOver = false;
    const markers = trajectory.events.map((marker) => {
      /** @type {(time?: number) => Task} A marker past the path's end fires as it ends. */
      const reach = (time = Infinity) => until(() => isOver || clock() + INSTANT >= time - trajectory.samples[0].time);
      return inTurn(reach(marker.time), this.#fire(marker, reach));
    });
    const firing = together(markers, () => false);
    robot.follow(trajectory, { feedback: this.#options.feedback });
    this.#isOnPath = true;
    try {
      for (let isCarried = isRollingStart; ; yield) {
        const tracking = robot.getTracking();
        if (!tracking) return this.#scene.warn(`Something else took the drivetrain from the path ${step.name}.`);
        Object.assign(step, {
          worstError: tracking.worstError,
          endError: tracking.error,
          headingError: tracking.headingError,
        });
        isCarried &&= clock() === 0 || (clock() < LONGEST_CARRY && !isRolling(robot));
        if (isCarried) carry(robot, trajectory, clock());
        isOver = tracking.finished;
        firing.next();
        if (isOver) return;
      }
    } finally {
      isOver = true;
      firing.return();
      this.#isOnPath = false;
      if (robot.control === 'trajectory') robot.drive({});
    }
  }

  /**
   * A marker's command lasts no longer than the marker or its path. Its name is a trigger, whose action may outlast both,
   * unless it holds.
   * @type {(marker: Marker, reach: (time?: number) => Task) => Task}
   */
  *#fire({ name, endTime, command }, reach) {
    const action = actionFor(this.#options.actions, name);
    if (!command || (action && !namesIn(command, 'named').includes(name))) {
      const holds = action && stepsOf(action).some(({ hold }) => hold);
      this.#tasks.push(holds ? during(reach(endTime), this.#named(name)) : this.#named(name));
    }
    if (command) yield* during(reach(endTime), this.#run(command));
  }
}

/** @type {(list: string[], item: string) => void} */
function note(list, item) {
  if (!list.includes(item)) list.push(item);
}
