import { DeployFolder } from '../frc/planning/deploy-folder.js';
/**
 * The deploy folder that a file or folder is in, and the routines that it names, by their paths within that.
 * @param {string} given
 */
export declare function openDeploy(given: string): Promise<{
    folder: DeployFolder;
    routines: string[];
    isFolder: boolean;
    inputs: string[];
}>;
