import type { Robot } from '../../robot/robot.js';
import type { Action, ActionStep } from './action-checks.js';
export type Task = Generator<void, void, void>;
export type Scene = {
    robot: Robot;
    /**
     * In seconds.
     */
    now: () => number;
    timestep: number;
    /**
     * Whether a path has the drivetrain.
     */
    isOnPath: () => boolean;
    /**
     * Of aimed shots.
     */
    target?: import('../../runtime/checks.js').VectorLike;
    feed: (count: number) => void;
    warn: (warning: string) => void;
};
/** Seconds that rounding may take from a sum of ticks. */
export declare const INSTANT = 1e-9;
/** @type {(action: Action) => ActionStep[]} */
export declare const stepsOf: (action: Action) => ActionStep[];
/** @type {(scene: Scene, action: Action) => Task} */
export declare function perform(scene: Scene, action: Action): Task;
