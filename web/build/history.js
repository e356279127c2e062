// The edits that can be undone and redone.
/** @import { StructureEngine } from 'mangonel' */
/** @import { Setting } from './design.js' */

/** @typedef {ReturnType<StructureEngine['edit']>} Patch */
/**
 * @typedef {object} Edit As text, which is quick to store.
 * @property {number} count Of its changes.
 * @property {string} text Its patch.
 * @property {string} [settings] What no patch holds: as it was before, and as it was after.
 */
/** @typedef {{ done: Edit[], undone: Edit[] }} Edits The next to undo, and to redo, is last. */

/** The oldest edits are forgotten once the history holds more changes than this. */
const MOST_CHANGES_KEPT = 300_000;
/** Pieces and settings count as a change for each so many characters, which is about what a block takes. */
const LETTERS_PER_CHANGE = 20;

export class History {
  #engine;
  #adopt;
  #done;
  #undone;

  /**
   * @param {StructureEngine} engine
   * @param {(setting: Setting) => void} adopt Makes the changes that no patch holds.
   * @param {Edits} [edits] Those that led to the engine as it is.
   */
  constructor(engine, adopt, { done, undone } = { done: [], undone: [] }) {
    this.#engine = engine;
    this.#adopt = adopt;
    this.#done = [...done];
    this.#undone = [...undone];
  }

  /** @returns {Edits} */
  get edits() {
    return { done: [...this.#done], undone: [...this.#undone] };
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** The most changes that the next undo or redo would make. */
  get nextCount() {
    return Math.max(this.#done.at(-1)?.count ?? 0, this.#undone.at(-1)?.count ?? 0);
  }

  /**
   * Makes an edit. Like `undo` and `redo`, it says whether anything changed.
   * @param {(engine: StructureEngine) => void} change
   * @param {[before: Setting, after: Setting]} [settings]
   */
  record(change, settings) {
    const patch = this.#engine.edit(change);
    if (patch.changes.length === 0 && !settings) return false;
    if (settings) this.#adopt(settings[1]);
    this.#done.push(pack(patch, settings));
    this.#undone = [];
    let kept = this.#done.reduce((sum, { count }) => sum + count, 0);
    while (kept > MOST_CHANGES_KEPT && this.#done.length > 1) kept -= this.#done.shift()?.count ?? 0;
    return true;
  }

  undo() {
    return this.#step('revert', this.#done, this.#undone);
  }

  redo() {
    return this.#step('apply', this.#undone, this.#done);
  }

  /** @type {(method: 'apply' | 'revert', from: Edit[], to: Edit[]) => boolean} */
  #step(method, from, to) {
    const edit = from.at(-1);
    if (!edit) return false;
    const [before, after] = JSON.parse(edit.settings ?? '[]');
    // A patch is made and unmade on the ground as it was before its edit.
    if (before && method === 'revert') this.#adopt(before);
    this.#engine[method](unpack(edit));
    if (after && method === 'apply') this.#adopt(after);
    from.pop();
    to.push(edit);
    return true;
  }
}

/**
 * Most of a patch is the same few nodes over and over, so a block's change becomes `[x, y, z, before, after]`, with
 * places in a table of nodes. Any other change is kept as it is.
 * @type {(patch: Patch, settings?: Setting[]) => Edit}
 */
function pack({ changes }, settings) {
  /** @type {Map<string, number>} */
  const places = new Map();
  /** @param {unknown} node */
  const placeOf = (node) => {
    const text = JSON.stringify(node);
    if (!places.has(text)) places.set(text, places.size);
    return places.get(text);
  };
  const rows = changes.map((change) =>
    'before' in change && !change.piece
      ? [change.x, change.y, change.z, placeOf(change.before), placeOf(change.after)]
      : change,
  );
  const nodes = [...places.keys()].map((text) => JSON.parse(text));
  const letters = JSON.stringify([settings, rows.filter((row) => 'piece' in row)]).length;
  return {
    count: changes.length + Math.floor(letters / LETTERS_PER_CHANGE),
    text: JSON.stringify({ nodes, rows }),
    ...(settings && { settings: JSON.stringify(settings) }),
  };
}

/** @type {(edit: Edit) => Patch} */
function unpack({ text }) {
  const { nodes, rows } = JSON.parse(text);
  /** @param {number[] | Patch['changes'][number]} row */
  const changeOf = (row) =>
    Array.isArray(row) ? { x: row[0], y: row[1], z: row[2], before: nodes[row[3]], after: nodes[row[4]] } : row;
  return { changes: rows.map(changeOf) };
}
