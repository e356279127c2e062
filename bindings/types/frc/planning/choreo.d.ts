import type { Trajectory } from '../trajectory.js';
/**
 * Reads a Choreo trajectory, of version 3 or earlier.
 * @param {string | Uint8Array | ArrayBuffer} file Its text or its bytes.
 * @returns {Trajectory}
 */
export declare function readTrajectory(file: string | Uint8Array | ArrayBuffer): Trajectory;
