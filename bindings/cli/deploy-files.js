// Finds a team's routines on the disk, with the files that they need.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { MOST_FILE_BYTES } from '../frc/json-file.js';
import { DeployFolder, ROBOT_FILE } from '../frc/planning/deploy-folder.js';
import { TooLargeError, UserError } from './arguments.js';
import { inPlainWords, openFile } from './files.js';

/** The folders that the planners make inside `deploy`. */
const PLANNERS_FOLDERS = ['autos', 'paths', 'pathplanner', 'choreo'];
const MOST_ENTRIES = 50_000;
const MOST_BYTES = 512 * 2 ** 20;

/**
 * The files that may matter, in a folder and in those within it that `enters` allows. A link to a folder is not followed.
 * @type {(top: string, enters: (folder: string) => boolean) => string[]}
 */
function filesIn(top, enters) {
  const [folders, files] = [[top], /** @type {string[]} */ ([])];
  let seen = 0;
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (++seen > MOST_ENTRIES)
          throw new TooLargeError(`${top} has over ${MOST_ENTRIES} files. Name its deploy folder.`);
        const path = join(folder, entry.name);
        if (!DeployFolder.wants(entry.name, entry.isDirectory())) continue;
        if (entry.isDirectory() && enters(path)) folders.push(path);
        else if (statSync(path, { throwIfNoEntry: false })?.isFile()) files.push(path);
      }
    } catch (error) {
      throw inPlainWords('read', folder, error);
    }
  }
  return files;
}

/**
 * The deploy folder that a file or folder is in, and the routines that it names, by their paths within that.
 * @param {string} given
 */
export async function openDeploy(given) {
  const target = resolve(given);
  const isFolder = statSync(target, { throwIfNoEntry: false })?.isDirectory() ?? false;
  const own = isFolder ? undefined : await openFile(given, MOST_FILE_BYTES, (bytes) => bytes);
  let root = isFolder ? target : dirname(target);
  while (PLANNERS_FOLDERS.includes(basename(root))) root = dirname(root);
  /** @param {string} path */
  const isWithin = (path) => `${path}${sep}`.startsWith(join(target, sep));
  /** @param {string} path */
  const nameOf = (path) => relative(root, path).split(sep).join('/').normalize();
  // A Choreo path that is named alone needs only the robot file.
  const paths =
    !isFolder && /\.traj$/i.test(given)
      ? [join(root, ROBOT_FILE)].filter((path) => existsSync(path))
      : filesIn(root, (folder) => isWithin(folder) || PLANNERS_FOLDERS.includes(basename(folder)));
  /** @type {[string, Uint8Array][]} */
  const files = own ? [[nameOf(target), own]] : [];
  let size = 0;
  for (const path of paths.filter((each) => each !== target)) {
    const bytes = await openFile(path, MOST_FILE_BYTES, (content) => content);
    size += bytes.length;
    if (size > MOST_BYTES) throw new TooLargeError(`The paths in ${root} have over ${MOST_BYTES / 2 ** 20} MB.`);
    files.push([nameOf(path), bytes]);
  }
  const folder = new DeployFolder(Object.fromEntries(files));
  const listed = isFolder ? folder.list().filter((file) => isWithin(join(root, file))) : [nameOf(target)];
  const lonePaths = files.map(([file]) => file).filter((file) => /\.path$/i.test(file) && isWithin(join(root, file)));
  const routines = listed.length > 0 ? listed : lonePaths.sort();
  if (routines.length === 0) throw new UserError(`${given} has no .auto, .path or .traj file.`);
  return { folder, routines, isFolder, inputs: [target, ...paths] };
}
