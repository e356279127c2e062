// A siege as it is shared: where it began, and what was done. docs/site.md has the format.
/** @import { Action, Setting } from './battle.js' */
/** @import { Entry, Timeline } from './timeline.js' */
import { readLevel, writeJson } from 'mangonel/formats';
import { namesPiece } from './masonry.js';
import { settingOf } from './scenes.js';

/** @typedef {{ entries: Entry[], endTick: number, hash: string }} Past */

const FORMAT = 'mangonel-siege';
const VERSION = 1;
const MOST_BYTES = 64 * 2 ** 20;
/** A day and more of play. */
const MOST_TICKS = 5_000_000;
const MOST_METRES = 1e6;
const LONGEST_NAME = 200;

/** @type {(value: unknown, most: number) => boolean} */
const isWithin = (value, most) => typeof value === 'number' && Math.abs(value) <= most;
/** @type {(value: any, test: (coordinate: unknown) => boolean) => boolean} */
const hasAxes = (value, test) =>
  [value?.x, value?.y, value?.z].every((each) => isWithin(each, MOST_METRES) && test(each));
/** @param {unknown} value */
const isPoint = (value) => hasAxes(value, () => true);

const THROWN = { from: isPoint, target: isPoint };
const DRIVEN = { from: isPoint, heading: (/** @type {unknown} */ value) => isWithin(value, 7) };
/** @param {any} value */
const isPiece = (value) =>
  namesPiece(value ?? {}) && Number.isInteger(value.x) && value.x >= 0 && value.x <= MOST_METRES;
const AT_CELL = { cell: (/** @type {unknown} */ value) => hasAxes(value, Number.isInteger) || isPiece(value) };
const isShare = (/** @type {unknown} */ value) => isWithin(value, 1);

/** @type {Record<Action['type'], Record<string, (value: unknown) => boolean>>} */
const FIELDS = {
  boulder: THROWN,
  cannonball: THROWN,
  keg: THROWN,
  firepot: THROWN,
  trebuchet: THROWN,
  ram: { ...DRIVEN, target: isPoint },
  steer: { ...DRIVEN, speed: isShare, turn: isShare },
  pick: AT_CELL,
  reinforce: AT_CELL,
  repair: AT_CELL,
  ready: {},
};

/**
 * The whole siege, with all that is still to come after a rewind.
 * @param {Timeline} timeline
 */
export function writeRecord({ battle, entries, endTick, endHash }) {
  const { name, level, model, scene, asBuilt, challenge } = battle.setting;
  const place = scene ? { scene, challenge: challenge?.id } : { name, asBuilt, level: JSON.parse(writeJson(level)) };
  const course = { actions: entries, ticks: endTick, hash: endHash };
  return new TextEncoder().encode(JSON.stringify({ format: FORMAT, version: VERSION, ...place, model, ...course }));
}

/** @param {Blob} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]]).decode(bytes);
}

/** @param {Blob} file */
export async function isRecord(file) {
  const isJson = (await textOf(file.slice(0, 1024))).trimStart().startsWith('{');
  return isJson && file.size <= MOST_BYTES && (await textOf(file)).includes(`"${FORMAT}"`);
}

/** @param {string} part */
const damaged = (part) => new Error(`Its ${part} cannot be read.`);

/** @type {(actions: any, ticks: number) => Entry[]} */
function checkEntries(actions, ticks) {
  if (!Array.isArray(actions)) throw damaged('actions');
  return actions.map((entry, i) => {
    const isInOrder = Number.isInteger(entry?.tick) && entry.tick >= (actions[i - 1]?.tick ?? 0) && entry.tick <= ticks;
    const fields = isInOrder && Object.hasOwn(FIELDS, entry.type) && FIELDS[/** @type {Action['type']} */ (entry.type)];
    if (!fields || !Object.entries(fields).every(([key, test]) => test(entry[key]))) throw damaged(`action ${i + 1}`);
    return entry;
  });
}

/** @type {(record: any) => Promise<Setting>} */
async function checkSetting({ scene, challenge, model, name, asBuilt, level }) {
  if (model !== 'flow' && model !== 'elastic') throw damaged('model');
  if (scene !== undefined) return { ...settingOf(scene, challenge), model };
  if (typeof name !== 'string' || !level) throw damaged('level');
  return {
    name: name.slice(0, LONGEST_NAME),
    level: await readLevel(JSON.stringify(level)),
    model,
    asBuilt: asBuilt === true,
  };
}

/**
 * @param {Blob} file
 * @returns {Promise<{ setting: Setting, past: Past }>}
 */
export async function readRecord(file) {
  const record = await textOf(file)
    .then(JSON.parse)
    .catch(() => undefined);
  if (record?.format !== FORMAT) throw new Error('It is damaged, or was cut short.');
  if (record.version > VERSION) throw new Error('It was made by a newer version of this page.');
  const { version, actions, ticks, hash } = record;
  if (version !== VERSION) throw damaged('version');
  if (!Number.isInteger(ticks) || ticks < 0 || ticks > MOST_TICKS || typeof hash !== 'string') throw damaged('ending');
  return { past: { entries: checkEntries(actions, ticks), endTick: ticks, hash }, setting: await checkSetting(record) };
}
