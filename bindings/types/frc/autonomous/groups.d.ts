/** @import { Task } from './actions.js' */
import type { Task } from './actions.js';
/**
 * Runs tasks side by side, and interrupts those that are left when it ends.
 * @param {Task[]} tasks
 * @param {(done: boolean[]) => boolean} isOver
 * @returns {Task}
 */
export declare function together(tasks: Task[], isOver: (done: boolean[]) => boolean): Task;
/** @type {(isOver: () => boolean) => Task} */
export declare function until(isOver: () => boolean): Task;
/** @type {(first: Task, second: Task) => Task} The second runs within the time of the first. */
export declare const during: (first: Task, second: Task) => Task;
/** @type {(...tasks: Task[]) => Task} */
export declare function inTurn(...tasks: Task[]): Task;
