import { fileURLToPath } from 'node:url';
import { TooLargeError, UserError } from '../cli/arguments.js';
import { openDeploy } from '../cli/deploy-files.js';
import { invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';

/**
 * Reads a robot program's `deploy` folder from the disk, as `mangonel auto` does.
 * @param {string | URL} path The folder, or a planner's folder within it.
 * @returns {Promise<import('../frc/planning/deploy-folder.js').DeployFolder>}
 * @throws {MangonelError} NOT_FOUND if it cannot be read or has no routine, and LIMIT_EXCEEDED if it is too large.
 */
export async function readDeployFolder(path) {
  const name = path instanceof URL && path.protocol === 'file:' ? fileURLToPath(path) : path;
  if (typeof name !== 'string' || name === '' || name.includes('\0'))
    throw invalid('path', path, "a folder's path, or its file: URL");
  try {
    const { folder, isFolder } = await openDeploy(name);
    if (!isFolder) throw invalid('path', name, 'a folder, and not a file');
    return folder;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new MangonelError(error instanceof TooLargeError ? 'LIMIT_EXCEEDED' : 'NOT_FOUND', error.message);
  }
}
