/**
 * Reads a robot program's `deploy` folder from the disk, as `mangonel auto` does.
 * @param {string | URL} path The folder, or a planner's folder within it.
 * @returns {Promise<import('../frc/planning/deploy-folder.js').DeployFolder>}
 * @throws {MangonelError} NOT_FOUND if it cannot be read or has no routine, and LIMIT_EXCEEDED if it is too large.
 */
export declare function readDeployFolder(path: string | URL): Promise<import('../frc/planning/deploy-folder.js').DeployFolder>;
