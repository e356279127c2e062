// Opens the JSON files of teams, and says in plain words what is wrong with one.
import { invalid } from '../runtime/checks.js';
import { MangonelError } from '../runtime/errors.js';

/** @typedef {string | Uint8Array | ArrayBuffer} JsonContent Its text or its bytes. */
/** @typedef {keyof typeof KINDS} FileKind */

export const MOST_FILE_BYTES = 64 * 2 ** 20;
const ROBOT_FORMAT = 'mangonel-robot';

/** What each kind of file is called, in short and in full, and the key that tells it from the others. */
const KINDS = {
  robot: { noun: 'robot file', title: 'a robot file', key: 'format' },
  trajectory: { noun: '.traj file', title: 'a Choreo .traj file', key: 'trajectory' },
  path: { noun: '.path file', title: 'a PathPlanner .path file', key: 'waypoints' },
  auto: { noun: '.auto file', title: 'a PathPlanner .auto file', key: 'command' },
  settings: { noun: 'settings.json', title: "PathPlanner's settings.json", key: 'robotWidth' },
};

/** What people leave in a file that JSON does not allow. */
const FAULTS = [
  { pattern: /^<{7} /m, reason: 'it has the marks of a merge conflict' },
  { pattern: /^[ \t]{0,80}\/[/*]/m, reason: 'it has a comment' },
  { pattern: /": ?-?(NaN|Infinity)\b/, reason: 'it has NaN or Infinity' },
];

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const marks = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
  return new TextDecoder(Reflect.get(marks, bytes.subarray(0, 2).join()) ?? 'utf-8').decode(bytes);
}

/**
 * Where the first word that JSON lacks is, or the first gap where a value should be. For these, a parser's own message
 * has no position.
 * @param {string} text
 */
function strayIn(text) {
  const token = /\s*(?:"(?:[^"\\\n]|\\.){0,9999}"|-?\d[\d.eE+-]*|true|false|null|[\]{}]|\[(?!\s*,)|[,:](?!\s*[,\]}]))/y;
  let end = 0;
  while (token.test(text)) end = token.lastIndex;
  const gap = text.slice(end).search(/\S/);
  return gap < 0 ? NaN : end + gap;
}

/** @type {(text: string, error: unknown) => string} Completes "This file". */
function faultIn(text, error) {
  /** @param {number} position */
  const near = (position) => (position >= 0 ? `, near line ${text.slice(0, position).split('\n').length}` : '');
  const known = FAULTS.find(({ pattern }) => pattern.test(text));
  if (known) return `is not JSON: ${known.reason}${near(text.search(known.pattern))}`;
  if (!/^\s*[[{]/.test(text)) return 'is not JSON';
  const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? strayIn(text));
  if (position >= text.trimEnd().length || !/[\]}]$/.test(text.trimEnd())) return 'is cut short: its JSON does not end';
  return `has a mistake in its JSON${near(position)}`;
}

/**
 * @param {JsonContent} file
 * @param {string} noun Such as ".traj file".
 * @returns {any}
 */
export function parseJson(file, noun) {
  const isText = typeof file === 'string';
  if (!isText && !(file instanceof Uint8Array || file instanceof ArrayBuffer))
    throw invalid('The file', file, `the text or the bytes of a ${noun}`);
  if ((isText ? file.length : file.byteLength) > MOST_FILE_BYTES)
    throw new MangonelError('LIMIT_EXCEEDED', `A ${noun} may have 64 MB, but this one has more.`);
  const text = isText ? file.replace(/^\uFEFF/, '') : decode(new Uint8Array(file));
  if (text.trim() === '') throw new MangonelError('CORRUPT_FILE', `This ${noun} is empty.`);
  try {
    return JSON.parse(text.trimEnd());
  } catch (cause) {
    throw new MangonelError('CORRUPT_FILE', `This ${noun} ${faultIn(text, cause)}.`, { cause });
  }
}

/** @type {(json: any) => FileKind | undefined} */
export const kindOf = (json) =>
  /** @type {FileKind[]} */ (Object.keys(KINDS)).find((kind) =>
    kind === 'robot' ? json?.format === ROBOT_FORMAT : (json?.[KINDS[kind].key] ?? null) !== null,
  );

/**
 * Any check that fails in `interpret` is told as a fault of the file.
 * @template T
 * @param {JsonContent} file
 * @param {FileKind} kind
 * @param {(json: any) => T} interpret
 */
export function readJsonFile(file, kind, interpret) {
  const { noun, title, key } = KINDS[kind];
  const json = parseJson(file, noun);
  const found = kindOf(json);
  if (found !== kind) {
    const lack = kind === 'robot' ? `its "format" is not "${ROBOT_FORMAT}"` : `it has no "${key}"`;
    const reason = found ? `it is ${KINDS[found].title}` : lack;
    throw new MangonelError('UNSUPPORTED_FORMAT', `This is not ${title}: ${reason}.`);
  }
  try {
    return interpret(json);
  } catch (cause) {
    if (!(cause instanceof MangonelError) || !['INVALID_ARGUMENT', 'UNKNOWN_OPTION'].includes(cause.code)) throw cause;
    throw new MangonelError('CORRUPT_FILE', `This ${noun} is malformed: ${cause.message}`, { cause });
  }
}

/**
 * Puts a name before any refusal.
 * @template T
 * @param {string} name Of a file, or of a part of one.
 * @param {() => T} read
 */
export function naming(name, read) {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof MangonelError
      ? new MangonelError(cause.code, `${name}: ${cause.message}`, { cause })
      : cause;
  }
}
