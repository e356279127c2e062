// Takes in what a team drops on the page or picks: a deploy folder, paths, or a robot file.
import { DeployFolder, readRobotFile } from 'mangonel/frc';
import { messageOf } from '../common/notice.js';
import { canFollow } from './setup.js';

/** @typedef {[path: string, file: File][]} NamedFiles */

const MOST_ENTRIES = 20_000;
const MOST_FILE_BYTES = 64 * 2 ** 20;
const MOST_BYTES = 512 * 2 ** 20;
const PLANNERS_FILE = /\.(auto|path|traj)$|^settings\.json$/i;

/** @type {(folder: FileSystemDirectoryEntry) => AsyncGenerator<FileSystemEntry>} */
async function* entriesOf(folder) {
  const reader = folder.createReader();
  // A reader gives its entries in batches, and then an empty one.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    yield* batch;
  }
}

/**
 * The files of a drop, with those that matter in its folders. It must be called while the drop is being handled.
 * @param {DataTransfer} transfer
 * @returns {Promise<NamedFiles>}
 */
export async function filesDropped({ items }) {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const entries = dropped.flatMap(({ entry }) => (entry?.isDirectory ? [entry] : []));
  /** @type {NamedFiles} */
  const files = dropped.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [[file.name, file]] : []));
  for (const entry of entries) {
    if (entries.length > MOST_ENTRIES) throw new Error('It has too many files. Drop only the deploy folder.');
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      files.push([entry.fullPath.slice(1), file]);
      continue;
    }
    for await (const each of entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry)))
      if (DeployFolder.wants(each.name, each.isDirectory)) entries.push(each);
  }
  return files;
}

/**
 * Opens the browser's chooser, for files or for a folder.
 * @type {(kind: 'files' | 'folder', onFiles: (files: NamedFiles) => void) => void}
 */
export function chooseFiles(kind, onFiles) {
  const chooser = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: kind === 'folder',
  });
  /** @param {File} file */
  const matters = ({ webkitRelativePath }) =>
    webkitRelativePath.split('/').every((step, i, steps) => i === 0 || DeployFolder.wants(step, i < steps.length - 1));
  chooser.addEventListener('change', () =>
    onFiles([...(chooser.files ?? [])].filter(matters).map((file) => [file.webkitRelativePath || file.name, file])),
  );
  chooser.click();
}

/** @param {File} file One byte past the limit is enough for a reader to refuse it. */
const bytesOf = async (file) => new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer());

/**
 * A JSON file that comes by itself, outside any folder, and is not PathPlanner's, is a robot file whatever its name.
 * @param {NamedFiles} files
 */
export async function openFiles(files) {
  if (files.reduce((sum, [, { size }]) => sum + Math.min(size, MOST_FILE_BYTES), 0) > MOST_BYTES)
    throw new Error(`Its paths have over ${MOST_BYTES / 2 ** 20} MB.`);
  const loose = files.find(([path]) => /^[^/]+\.json$/i.test(path) && !PLANNERS_FILE.test(path));
  const others = files.filter((each) => each !== loose);
  const contents = await Promise.all(others.map(async ([path, file]) => [path, await bytesOf(file)]));
  const folder = new DeployFolder(Object.fromEntries(contents));
  const robot = loose ? readRobotFile(await bytesOf(loose[1])) : folder.readRobot();
  // One file is read for what it holds, whatever it is called.
  const routines = files.length === 1 && !robot ? [others[0][0].normalize()] : folder.list();
  if (routines.length === 0 && !robot) throw new Error('It has no .auto, .path or .traj file, and no robot file.');
  return { folder, routines, robot };
}

/**
 * The routines that can be read, and what is wrong with the others.
 * @param {DeployFolder} folder
 * @param {string[]} files
 * @param {import('mangonel/frc').RobotFile['design']} [design] Of the robot file, which must be able to follow them.
 */
export function sortRoutines(folder, files, design) {
  /** @type {string[]} */
  const faults = [];
  const readable = files.filter((file) => {
    try {
      if (canFollow({ drivetrain: design?.drivetrain ?? 'swerve' }, folder.read(file, design))) return true;
      throw new Error(`${file}: A tank cannot follow a swerve trajectory.`);
    } catch (error) {
      faults.push(messageOf(error));
      return false;
    }
  });
  return { readable, faults };
}
