// Going back in place, and what JavaScript must remember of a moment, beside C's save or snapshot of it.
import { invalid } from './checks.js';
import { MangonelError } from './errors.js';
import { checkFile } from './files.js';

/** @import { FileBytes } from './files.js' */
/** @import { Native } from './native.js' */

/** The notes of so many saves are kept: those that were last made, loaded or restored. */
const MOST_SAVES_NOTED = 64;

/** @type {WeakMap<object, { native: Native, timeline: object, notes: any }>} */
const held = new WeakMap();

/** An engine's state, kept in memory for its `restore`. It is freed when it is disposed of or collected. */
export class Snapshot {
  /** Frees its memory now. */
  dispose() {
    held.get(this)?.native.dispose();
  }

  [Symbol.dispose]() {
    this.dispose();
  }
}

/**
 * A save's size and checksum.
 * @param {FileBytes} file
 */
const keyOf = (file) => checkFile(file).subarray(4, 12).join();

/**
 * An engine's saves and snapshots.
 * @template Notes
 */
export class Timeline {
  #native;
  #takeNotes;
  /** @type {Map<string, Notes>} */
  #saves = new Map();

  /**
   * @param {Native} native
   * @param {() => Notes} takeNotes Of what the engine has in JavaScript now.
   */
  constructor(native, takeNotes) {
    this.#native = native;
    this.#takeNotes = takeNotes;
  }

  save() {
    const bytes = this.#native.save();
    this.note(bytes);
    return bytes;
  }

  /** @param {FileBytes} file A save of the engine as it is. */
  note(file) {
    const saves = this.#saves;
    saves.delete(keyOf(file));
    saves.set(keyOf(file), this.#takeNotes());
    if (saves.size > MOST_SAVES_NOTED) saves.delete([...saves.keys()][0]);
  }

  snapshot() {
    const snapshot = new Snapshot();
    held.set(snapshot, { native: this.#native.snapshot(), timeline: this, notes: this.#takeNotes() });
    return snapshot;
  }

  /**
   * @param {unknown} target
   * @param {(notes: Notes, isKnown: boolean) => void} follow Called once C has gone back. For a save that it does not
   *   know, the notes are those of the state that it left.
   */
  restore(target, follow) {
    const snapshot = held.get(/** @type {object} */ (target));
    if (snapshot && snapshot.timeline !== this) throw invalid('snapshot', target, 'one that this engine took');
    if (snapshot?.native.disposed)
      throw new MangonelError('DISPOSED', 'This snapshot was disposed of, and cannot be used again.');
    const bytes = checkFile(snapshot ? new Uint8Array() : target);
    const known = snapshot?.notes ?? this.#saves.get(keyOf(bytes));
    const notes = known ?? this.#takeNotes();
    this.#native.restore(snapshot?.native, bytes);
    follow(notes, notes === known);
    if (!snapshot) this.note(bytes);
  }
}
