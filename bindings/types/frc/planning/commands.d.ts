export type AutoCommand = {
    type: 'path' | 'named';
    name: string;
} | {
    type: 'wait';
    seconds: number;
} | {
    type: 'sequential' | 'parallel' | 'race' | 'deadline';
    commands: readonly AutoCommand[];
};
export type Auto = {
    command: AutoCommand;
    resetsOdometry: boolean;
    /**
     * Its paths are Choreo's.
     */
    usesChoreo: boolean;
};
/**
 * The names of a command's paths, or of its named commands, in order.
 * @type {(command: AutoCommand, type: 'path' | 'named') => string[]}
 */
export declare const namesIn: (command: AutoCommand, type: 'path' | 'named') => string[];
/** @type {(name: string, json: unknown) => { command?: AutoCommand }} */
export declare function markerCommand(name: string, json: unknown): {
    command?: AutoCommand;
};
/** @param {unknown} version Of a .path or an .auto. */
export declare function checkVersion(version: unknown): void;
/**
 * Reads PathPlanner's .auto file. It only names its paths: `DeployFolder` finds and reads them too.
 * @param {import('../json-file.js').JsonContent} file
 * @returns {Auto}
 */
export declare function readAuto(file: import('../json-file.js').JsonContent): Auto;
