import type { FileBytes } from './files.js';
import type { Native } from './native.js';
/** An engine's state, kept in memory for its `restore`. It is freed when it is disposed of or collected. */
export declare class Snapshot {
    /** Frees its memory now. */
    dispose(): void;
    [Symbol.dispose](): void;
}
/**
 * An engine's saves and snapshots.
 * @template Notes
 */
export declare class Timeline<Notes> {
    #private;
    /**
     * @param {Native} native
     * @param {() => Notes} takeNotes Of what the engine has in JavaScript now.
     */
    constructor(native: Native, takeNotes: () => Notes);
    save(): Uint8Array<ArrayBuffer>;
    /** @param {FileBytes} file A save of the engine as it is. */
    note(file: FileBytes): void;
    snapshot(): Snapshot;
    /**
     * @param {unknown} target
     * @param {(notes: Notes, isKnown: boolean) => void} follow Called once C has gone back. For a save that it does not
     *   know, the notes are those of the state that it left.
     */
    restore(target: unknown, follow: (notes: Notes, isKnown: boolean) => void): void;
}
