// The files that a team has opened, and the choice and replay of their routines.
/** @import { DeployFolder } from 'mangonel/frc' */
/** @import { NamedFiles } from './deploy.js' */
/** @import { Match } from './match.js' */
/** @import { Path, Setup } from './setup.js' */
import { messageOf, notify, notifyOfError } from '../common/notice.js';
import { openFiles, sortRoutines } from './deploy.js';
import { designFrom } from './design.js';
import { rehearse } from './match.js';
import { RoutineBar } from './routine-bar.js';
import { withoutPath, withPath, withTeam } from './setup.js';

/**
 * @typedef {object} Page
 * @property {() => { setup: Setup, toRestart: Setup, match: Match }} state `toRestart` is what Reset would start.
 * @property {(setup: Setup) => void} restart If it throws, the old match goes on.
 * @property {(plays: boolean) => void} play Or pauses.
 */

/**
 * An auto is run by the robot for which it was planned, and a path alone by the visitor's.
 * @type {(setup: Setup, folder: DeployFolder, file: string) => Setup}
 */
function withRoutine(setup, folder, file) {
  const routine = folder.read(file, setup.team?.file.design);
  return withPath(setup, routine, { asPlanned: routine.kind === 'auto' || Boolean(setup.path?.planned) });
}

/** @param {Setup} setup */
function runnerOf({ team, path }) {
  if (team) return "the robot file's robot";
  return path?.planned ? "a robot guessed from the planner's files" : 'your robot';
}

export class Routines {
  #page;
  /** @type {{ folder: DeployFolder, file: string } | undefined} The files that are open, and the routine last picked. */
  #deploy;
  /** @type {{ setup: Setup, venue: Match['venue'], whole?: ReturnType<typeof rehearse> } | undefined} */
  #rehearsal;
  #bar = new RoutineBar({
    pick: (file) => this.#attempt(() => this.#pick(file)),
    turn: (side) => this.#attempt(() => this.#turn(side)),
    seek: (tick) => this.#attempt(() => this.#seek(tick)),
    close: () => this.#attempt(() => this.#close()),
  });

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * Runs the first routine that can be run. If there is none, all stays as it was.
   * @param {string} name
   * @param {NamedFiles | Promise<NamedFiles>} files
   */
  async open(name, files) {
    try {
      const { folder, routines, robot } = await openFiles(await files);
      const { toRestart } = this.#page.state();
      const base = robot ? withTeam(toRestart, robot) : toRestart;
      if (routines.length === 0) {
        this.#page.restart(base);
        return void notify(`The robot of ${name} is on the field. The workshop has your own.`);
      }
      const { readable, faults } = sortRoutines(folder, routines, base.team?.file.design);
      if (readable.length === 0) throw new Error(faults[0]);
      const setup = withRoutine(base, folder, readable[0]);
      this.#page.restart(setup);
      this.#deploy = { folder, file: readable[0] };
      this.#bar.list(routines);
      this.show();
      this.#page.play(true);
      const news = `Running ${setup.path?.routine.name} with ${runnerOf(setup)}. Reset runs it again, and driving takes over.`;
      if (faults.length === 0) notify(news);
      else
        notify(`${news} ${faults.length} of ${routines.length} routines cannot be run. ${faults[0]}`, { alarm: true });
    } catch (error) {
      notify(`Could not open ${name}. ${messageOf(error).replace(`${name}: `, '')}`, { alarm: true });
    }
  }

  /** Draws the timeline of a match that has just begun. */
  show() {
    const { setup, match } = this.#page.state();
    const [{ choices, path, team }, { venue }] = [setup, match];
    if (this.#rehearsal?.setup !== setup || this.#rehearsal.venue !== venue)
      this.#rehearsal = { setup, venue, whole: path && rehearse(designFrom(choices), path, team, venue) };
    this.#bar.show(this.#deploy?.file, path, this.#rehearsal.whole);
  }

  /** Before each frame. */
  update() {
    if (this.#deploy) this.#bar.update(this.#page.state().match);
  }

  /** @param {() => void} work If it throws, the bar goes back to showing what is on the field. */
  #attempt(work) {
    try {
      work();
    } catch (error) {
      notifyOfError(error);
    }
    this.show();
  }

  /** @param {string} file */
  #pick(file) {
    if (!this.#deploy) return;
    this.#page.restart(withRoutine(this.#page.state().setup, this.#deploy.folder, file));
    this.#deploy.file = file;
    this.#page.play(true);
  }

  /** @param {Pick<Path, 'alliance' | 'mirrored'>} side */
  #turn(side) {
    const { setup } = this.#page.state();
    if (setup.path) this.#page.restart({ ...setup, path: { ...setup.path, ...side } });
  }

  /** @param {number} tick A run is the same each time, so to go back is to run it again. */
  #seek(tick) {
    const { setup, match } = this.#page.state();
    const isOfOtherRun = match.pilot !== 'path' || this.#rehearsal?.setup !== setup;
    if (tick < match.world.tick || isOfOtherRun) this.#page.restart(setup);
    this.#page.state().match.runTo(tick);
    this.#page.play(false);
  }

  #close() {
    this.#page.restart(withoutPath(this.#page.state().setup));
    this.#deploy = undefined;
    this.#bar.list([]);
  }
}
