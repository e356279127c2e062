/** @import { Task } from './actions.js' */

/**
 * Runs tasks side by side, and interrupts those that are left when it ends.
 * @param {Task[]} tasks
 * @param {(done: boolean[]) => boolean} isOver
 * @returns {Task}
 */
export function* together(tasks, isOver) {
  try {
    for (;;) {
      const done = tasks.map((task) => task.next().done === true);
      if (done.every(Boolean) || isOver(done)) return;
      yield;
    }
  } finally {
    for (const task of tasks) task.return();
  }
}

/** @type {(isOver: () => boolean) => Task} */
export function* until(isOver) {
  while (!isOver()) yield;
}

/** @type {(first: Task, second: Task) => Task} The second runs within the time of the first. */
export const during = (first, second) => together([second, first], ([, isOver]) => isOver);

/** @type {(...tasks: Task[]) => Task} */
export function* inTurn(...tasks) {
  for (const task of tasks) yield* task;
}
