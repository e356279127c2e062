import { NetworkTablesClient } from '../network-tables.js';
import { Vision } from './vision.js';
import type { CameraFrame } from './vision.js';
/** Gives a robot program what its cameras see, in the NetworkTables topics of a Limelight of each one's name. */
export declare class LimelightLink {
    #private;
    /**
     * @param {NetworkTablesClient} client
     * @param {Vision} vision
     */
    constructor(client: NetworkTablesClient, vision: Vision);
    /**
     * Updates its `Vision`, and publishes the frames which that gives. Call it just after each tick.
     * @returns {CameraFrame[]} Those frames.
     */
    publish(): CameraFrame[];
}
