/** Starts the count for a model. Nothing may be awaited from then until its work is done. */
export declare function startWork(): void;
export declare const workDone: () => number;
/** @param {number} more */
export declare function spend(more: number): void;
