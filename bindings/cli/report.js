// What commands print: lines for people or one JSON object, and progress.

const QUIET_MS = 300;
const REDRAW_MS = 100;
const BAR_WIDTH = 30;

/**
 * Names from files can hold control characters, which a terminal would obey.
 * @param {string} text
 */
export const plain = (text) => text.replace(/\p{Cc}/gu, '?');

/** @param {number} number */
export const count = (number) => number.toLocaleString('en');

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? '' : 's'}`;

/** What a report calls the things that a structure is made of. */
export const nounFor = (blocks = 0, pieces = 0) => (pieces === 0 ? 'block' : blocks === 0 ? 'piece' : 'node');

/** @typedef {[label: string, text: string | false | undefined]} Line One without text is left out. */

/**
 * @param {boolean} asJson
 * @param {object} facts
 * @param {Line[]} lines
 */
export function print(asJson, facts, lines) {
  // JSON has no infinity, and would write null.
  /** @type {(key: string, value: unknown) => unknown} */
  const spelled = (_, value) => (typeof value === 'number' && !Number.isFinite(value) ? String(value) : value);
  if (asJson) console.log(JSON.stringify(facts, spelled, 2));
  else for (const [label, text] of lines) if (text) console.log(label.padEnd(15) + plain(text));
}

/**
 * Runs long work, with a bar on the standard error if that is a terminal.
 * @template T
 * @param {string} label
 * @param {(tell: (done: number, total: number) => void) => T} work
 */
export function withProgress(label, work) {
  const { stderr } = process;
  const isLive = stderr.isTTY && process.env.TERM !== 'dumb';
  let due = performance.now() + QUIET_MS;
  let wasDrawn = false;
  try {
    return work((done, total) => {
      if (!isLive || performance.now() < due) return;
      const bar = '█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
      stderr.write(`\r${label} ${bar} ${Math.floor((100 * done) / total)}%`);
      [due, wasDrawn] = [performance.now() + REDRAW_MS, true];
    });
  } finally {
    if (wasDrawn) stderr.write('\r\x1b[K');
  }
}
