// A siege as it is shared: where it began, and what was done. docs/site.md has the format.
/** @import { Action, Setting } from './battle.js' */
/** @import { Entry, Timeline } from './timeline.js' */
import { readLevel, writeJson } from 'mangonel/formats';
import { checkFittings } from '../../common/fittings.js';
import { namesPiece } from './masonry.js';
import { meadowFor } from './raising.js';
import { settingOf } from './scenes.js';
import { FASTEST_WALK } from './walker.js';

/** @typedef {{ entries: Entry[], endTick: number, hash: string }} Past */

const FORMAT = 'mangonel-siege';
const VERSION = 2;
const MOST_BYTES = 64 * 2 ** 20;
/** A day and more of play. */
const MOST_TICKS = 5_000_000;
const MOST_METRES = 1e6;
/** Of a block in metres, and of the engines' scale. */
const [LEAST_SIZE, MOST_SIZE] = [0.01, 10];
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
  repair: { ...AT_CELL, rebuilds: (value) => value === undefined || typeof value === 'boolean' },
  arrive: { at: isPoint },
  leave: {},
  jump: {},
  walk: { velocity: (value) => hasAxes(value, (speed) => isWithin(speed, FASTEST_WALK)) },
  strike: { gaze: isPoint },
  throw: { gaze: isPoint },
  ready: {},
};

/**
 * A record holds no meshes. But a siege numbers them, and its hash takes in the numbers, so those are kept.
 * @param {Setting['level']} level
 */
function meshNumbersOf({ pieces = [] }) {
  const numbers = new Map([...new Set(pieces.map(({ mesh }) => mesh))].map((mesh, number) => [mesh, number]));
  return pieces.length > 0 && pieces.every(({ mesh }) => mesh)
    ? pieces.map(({ mesh }) => numbers.get(mesh))
    : undefined;
}

/** @type {(level: Setting['level'], numbers: unknown) => Setting['level']} An empty mesh is drawn as its colliders. */
function withEmptyMeshes(level, numbers) {
  if (numbers === undefined) return level;
  if (!Array.isArray(numbers) || numbers.length !== level.pieces?.length) throw damaged('meshes');
  const meshes = new Map(numbers.map((number) => [number, { surfaces: [] }]));
  return { ...level, pieces: level.pieces.map((piece, i) => ({ ...piece, mesh: meshes.get(numbers[i]) })) };
}

/**
 * The whole siege, with all that is still to come after a rewind.
 * @param {Timeline} timeline
 */
export function writeRecord({ battle, entries, endTick, endHash }) {
  const { name, level, model, scene, asBuilt, challenge, fittings, land, blockSize, scale } = battle.setting;
  const place = scene
    ? { scene, challenge: challenge?.id }
    : {
        name,
        asBuilt,
        fittings,
        meadow: land && true,
        blockSize,
        scale,
        meshes: meshNumbersOf(level),
        level: JSON.parse(writeJson(level)),
      };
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
async function checkSetting(record) {
  const { scene, challenge, model, name, asBuilt, level, meshes, fittings, meadow, blockSize, scale } = record;
  if (model !== 'flow' && model !== 'elastic') throw damaged('model');
  if (scene !== undefined) return { ...settingOf(scene, challenge), model };
  if (typeof name !== 'string' || !level) throw damaged('level');
  for (const size of [blockSize, scale])
    if (size !== undefined && !(isWithin(size, MOST_SIZE) && size >= LEAST_SIZE)) throw damaged('size');
  /** @type {Setting} */
  const setting = {
    name: name.slice(0, LONGEST_NAME),
    level: withEmptyMeshes(await readLevel(JSON.stringify(level)), meshes),
    model,
    asBuilt: asBuilt === true,
    fittings: fittings === undefined ? undefined : checkFittings(fittings),
    blockSize,
    scale,
  };
  return meadow === true && !setting.asBuilt ? { ...setting, land: meadowFor(setting) } : setting;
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
  if (version !== 1 && version !== VERSION) throw damaged('version');
  if (!Number.isInteger(ticks) || ticks < 0 || ticks > MOST_TICKS || typeof hash !== 'string') throw damaged('ending');
  return { past: { entries: checkEntries(actions, ticks), endTick: ticks, hash }, setting: await checkSetting(record) };
}
