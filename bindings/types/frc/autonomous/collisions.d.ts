import type { SimWorld } from '../../rigid/world.js';
import type { Robot } from '../../robot/robot.js';
export type Collision = {
    time: number;
    with: string | undefined;
    impulse: number;
};
/** Lists what a robot's chassis, arm and elevator strike, other than game pieces. */
export declare class CollisionWatch {
    #private;
    /** @type {Collision[]} */
    collisions: Collision[];
    /**
     * @param {SimWorld} world
     * @param {Robot} robot
     */
    constructor(world: SimWorld, robot: Robot);
    /** @param {number} time Of the tick that has just run. */
    look(time: number): void;
}
