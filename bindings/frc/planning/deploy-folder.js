// A robot program's deploy folder: which routines it has, and which files each of them needs.
import { checkBoolean, checkObject } from '../../runtime/checks.js';
import { MangonelError } from '../../runtime/errors.js';
import { kindOf, naming, parseJson } from '../json-file.js';
import { readRobotFile, robotOfDesign } from '../robot-file.js';
import { checkString } from '../values.js';
import { readTrajectory } from './choreo.js';
import { namesIn, readAuto } from './commands.js';
import { readPlannedPath } from './path.js';
import { guessDesign } from './planned-robot.js';
import { readSettingsDesign, readSidewaysOffset } from './settings.js';
import { BUMPERS_CENTRED, doublesBack, NO_TORQUE, ODOMETRY_RESET } from './warnings.js';

/** @import { JsonContent } from '../json-file.js' */
/** @import { Design } from '../robot-file.js' */
/** @import { Trajectory } from '../trajectory.js' */
/** @typedef {{ trajectory: Trajectory, replan?: (start: import('./path.js').PathStart) => Trajectory }} RoutinePath */
/**
 * @typedef {object} AutoRoutine An auto with all its paths, or one path alone. It is in the blue alliance's frame.
 * @property {string} name
 * @property {'auto' | 'path'} kind
 * @property {import('./commands.js').AutoCommand} command
 * @property {ReadonlyMap<string, RoutinePath>} paths By the names that the command gives them.
 * @property {Design} planned What the planner's files say of the robot.
 * @property {string} [plannedIn] The file that says so.
 * @property {readonly string[]} warnings
 */
/** @typedef {Pick<AutoRoutine, 'planned' | 'plannedIn'> & RoutinePath & { warnings: string[] }} FoundPath */

export const ROBOT_FILE = 'mangonel.json';
const SETTINGS = 'settings.json';
const ROUTINE = /\.(auto|path|traj)$/i;
/** Hidden files, and the copies that a build makes. */
const IGNORED = /^(\.|(build|bin|node_modules|__MACOSX)$)/;

/** @param {string} file */
const folderOf = (file) => file.slice(0, file.lastIndexOf('/') + 1);
/** @param {string} file */
const nameOf = (file) => file.slice(folderOf(file).length).replace(ROUTINE, '');
/** @param {string} file */
const normal = (file) => file.replaceAll('\\', '/').normalize();

/** @type {(a: string, b: string) => number} How many folders they share. */
function nearness(a, b) {
  const [first, second] = [a, b].map((file) => folderOf(file).split('/'));
  const parting = first.findIndex((step, i) => step !== second[i]);
  return parting < 0 ? first.length : parting;
}

/** The files of a team's `deploy` folder, or of any folder with PathPlanner's or Choreo's files in it. */
export class DeployFolder {
  /** @type {Map<string, JsonContent>} */
  #files = new Map();

  /** @param {Record<string, JsonContent>} files By their paths within the folder. Each is read only when it is needed. */
  constructor(files) {
    for (const [file, content] of Object.entries(checkObject('files', files))) {
      const isBytes = content instanceof Uint8Array || content instanceof ArrayBuffer;
      this.#files.set(normal(file), isBytes ? content : checkString(`${file}, unless it is bytes,`, content));
    }
  }

  /**
   * Whether a file or folder within a deploy folder may matter, by its name alone.
   * @param {string} name
   * @param {boolean} [isFolder]
   */
  static wants(name, isFolder = false) {
    if (IGNORED.test(checkString('name', name))) return false;
    return checkBoolean('isFolder', isFolder) || ROUTINE.test(name) || name === SETTINGS || name === ROBOT_FILE;
  }

  /** The files of its routines: each auto, each Choreo path that no auto uses, and, with no auto, each .path. */
  list() {
    const [autos, paths, trajectories] = [/\.auto$/i, /\.path$/i, /\.traj$/i].map((ending) =>
      [...this.#files.keys()].filter((file) => ending.test(file)).sort(),
    );
    const used = new Set(autos.flatMap((file) => this.#filesUsedBy(file)));
    return [...(autos.length > 0 ? autos : paths), ...trajectories.filter((file) => !used.has(file))];
  }

  /** Its robot file, `mangonel.json`, if it has one. */
  readRobot() {
    const file = this.#nearest('', ROBOT_FILE);
    return file === undefined ? undefined : { file, ...this.#open(file, readRobotFile) };
  }

  /**
   * Reads a routine, with every file that it needs. A fault names the file that has it.
   * @param {string} file An .auto, a .path or a .traj.
   * @param {Design} [design] Times PathPlanner's paths if the folder has no settings.json.
   * @returns {AutoRoutine}
   */
  read(file, design = {}) {
    const own = normal(checkString('file', file));
    robotOfDesign(checkObject('design', design));
    const kind = this.#kindOf(own);
    if (kind === 'auto') return this.#readAuto(own, design);
    const { planned, plannedIn, warnings, ...path } =
      kind === 'path' ? this.#readPath(own, design) : this.#readChoreo(own);
    const name = path.trajectory.name || nameOf(own);
    return {
      name,
      kind: 'path',
      command: { type: 'path', name },
      paths: new Map([[name, path]]),
      planned,
      plannedIn,
      warnings,
    };
  }

  /** @type {<T>(file: string, read: (content: JsonContent) => T) => T} */
  #open(file, read) {
    const content = this.#files.get(file);
    if (content !== undefined) return naming(file, () => read(content));
    const meant = [...this.#files.keys()].find((each) => nameOf(each) === nameOf(file));
    const hint = meant === undefined ? '' : ` It has ${JSON.stringify(meant)}.`;
    throw new MangonelError('NOT_FOUND', `The folder has no file ${JSON.stringify(file)}.${hint}`);
  }

  /**
   * Its content tells, or else its name, so that a damaged file is refused as what it was meant to be.
   * @param {string} file
   */
  #kindOf(file) {
    const ending = ROUTINE.exec(file)?.[1].toLowerCase();
    const kind = this.#open(file, (content) => {
      try {
        return kindOf(parseJson(content, 'file'));
      } catch (error) {
        if (error instanceof MangonelError && error.code === 'CORRUPT_FILE') return undefined;
        throw error;
      }
    });
    if (kind === 'auto' || kind === 'path' || kind === 'trajectory') return kind;
    if (ending || kind) return ending ?? 'trajectory';
    throw new MangonelError('UNSUPPORTED_FORMAT', `${file}: This is not a path or an auto, of Choreo or PathPlanner.`);
  }

  /** @type {(from: string, name: string) => string | undefined} */
  #nearest(from, name) {
    const fitting = [...this.#files.keys()].filter((file) => `/${file}`.endsWith(`/${normal(name)}`));
    return fitting.sort((a, b) => nearness(from, b) - nearness(from, a) || a.length - b.length || (a < b ? -1 : 1))[0];
  }

  /**
   * Choreo's path "Name.2" is the third split of Name.traj.
   * @type {(auto: string, name: string, usesChoreo: boolean) => { file: string, isChoreo: boolean, split?: number } | undefined}
   */
  #locate(auto, name, usesChoreo) {
    const [, whole, split] = /^(.+)\.(\d+)$/.exec(name) ?? [];
    const choices = [
      { name: `${name}.path`, isChoreo: false },
      { name: `${name}.traj`, isChoreo: true },
      ...(whole ? [{ name: `${whole}.traj`, isChoreo: true, split: Number(split) }] : []),
    ];
    const found = choices.flatMap(({ name: wanted, ...choice }) => {
      const file = this.#nearest(auto, wanted);
      return file === undefined ? [] : [{ file, ...choice }];
    });
    return found.find(({ isChoreo }) => isChoreo === usesChoreo) ?? found[0];
  }

  /** @param {string} auto */
  #filesUsedBy(auto) {
    try {
      const { command, usesChoreo } = this.#open(auto, readAuto);
      return namesIn(command, 'path').map((name) => this.#locate(auto, name, usesChoreo)?.file);
    } catch (error) {
      // Reading the routine tells its fault.
      if (error instanceof MangonelError) return [];
      throw error;
    }
  }

  /** @type {(from: string) => Pick<AutoRoutine, 'planned' | 'plannedIn'> | undefined} */
  #settingsFor(from) {
    const file = this.#nearest(from, SETTINGS);
    return file === undefined ? undefined : { planned: this.#open(file, readSettingsDesign), plannedIn: file };
  }

  /** @type {(file: string, design: Design) => FoundPath} */
  #readPath(file, design) {
    const settings = this.#settingsFor(file);
    const config = robotOfDesign(settings?.planned ?? design);
    const { isAllLost, reversal, ...path } = this.#open(file, (content) => readPlannedPath(content, config));
    const warnings = [
      ...(settings ? [] : [`There is no ${SETTINGS}, so paths are timed for the robot that runs them.`]),
      ...(isAllLost ? [NO_TORQUE] : []),
      ...(settings?.plannedIn && this.#open(settings.plannedIn, readSidewaysOffset) ? [BUMPERS_CENTRED] : []),
      ...(reversal ? [doublesBack(file, reversal)] : []),
    ];
    return { ...path, planned: { drivetrain: config.drivetrain }, ...settings, warnings };
  }

  /** @type {(file: string, split?: number) => FoundPath} */
  #readChoreo(file, split) {
    const whole = this.#open(file, readTrajectory);
    const trajectory = split === undefined ? whole : whole.splits?.[split];
    if (!trajectory)
      throw new MangonelError(
        'NOT_FOUND',
        `${file} has no split ${split}: its last is ${(whole.splits?.length ?? 1) - 1}.`,
      );
    const drivetrain = whole.type === 'swerve' ? 'swerve' : 'tank';
    const plannedIn = Object.keys(whole.robot).length > 0 ? file : undefined;
    return { trajectory, planned: { ...whole.robot, drivetrain }, plannedIn, warnings: [] };
  }

  /** @type {(file: string, design: Design) => AutoRoutine} */
  #readAuto(file, design) {
    const { command, usesChoreo, resetsOdometry } = this.#open(file, readAuto);
    /** @type {Map<string, FoundPath>} */
    const paths = new Map();
    for (const name of new Set(namesIn(command, 'path'))) {
      const found = this.#locate(file, name, usesChoreo);
      const wanted = JSON.stringify(name + (usesChoreo ? '.traj' : '.path'));
      if (!found) throw new MangonelError('NOT_FOUND', `${file}: It has a pathName whose file is missing: ${wanted}.`);
      const path = naming(file, () =>
        found.isChoreo ? this.#readChoreo(found.file, found.split) : this.#readPath(found.file, design),
      );
      if (found.isChoreo !== usesChoreo) path.warnings.push(`There is no ${wanted}, so ${found.file} is run for it.`);
      paths.set(name, path);
    }
    const all = [...paths.values()];
    const [first = { planned: {}, plannedIn: undefined }] = all;
    const { planned, plannedIn } = first.plannedIn ? first : (this.#settingsFor(file) ?? first);
    const warnings = [...new Set(all.flatMap((path) => path.warnings))];
    if (!resetsOdometry && all.length > 0) warnings.push(ODOMETRY_RESET);
    return { name: nameOf(file), kind: 'auto', command, paths, planned, plannedIn, warnings };
  }
}

/**
 * The likely robot behind a routine, for `world.addRobot`. It has the size, mass and gearing of the planner's files.
 * Their limits are for planning, so it gets a `statorLimit` held to between 80 and 120 A, a `supplyLimit` of 60 A, a
 * `friction` of at least 1.2 and no `maxSpeed`. Where the files say nothing, it is the reference robot.
 * @param {AutoRoutine} routine
 * @param {Design} [design] Laid over that, such as a robot file's. One of the other drivetrain stands alone.
 */
export function robotForRoutine(routine, design = {}) {
  const planned = checkObject('routine.planned', routine?.planned);
  return robotOfDesign(guessDesign(planned, checkObject('design', design)));
}
