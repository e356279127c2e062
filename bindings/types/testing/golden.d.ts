/**
 * Compares a run with its golden file, or writes that. Returns what is wrong, if anything is.
 * @param {string | URL} file
 * @param {Uint8Array} replay
 * @returns {{ message: string, divergence?: import('../replay/diff.js').Divergence } | undefined}
 */
export declare function checkGolden(file: string | URL, replay: Uint8Array): {
    message: string;
    divergence?: import('../replay/diff.js').Divergence;
} | undefined;
