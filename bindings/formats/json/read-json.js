/** @import { Vector } from '../../runtime/checks.js' */
/** @import { ExplicitEdge } from '../../structure/level.js' */
/** @import { Level } from '../level.js' */
/** @import { Group } from './format.js' */
import { checkBoolean, checkChoice, checkNumber, checkOptions, invalid } from '../../runtime/checks.js';
import { MangonelError } from '../../runtime/errors.js';
import { MAX_COORDINATE, MAX_QUANTITY, STRUCTURE_MODEL } from '../../structure/abi.js';
import { CellIndex, NO_BLOCK } from '../../structure/cell-index.js';
import { COORDINATE, cellName, TAG } from '../../structure/cells.js';
import { checkWeakJoin } from '../../structure/level.js';
import { checkMaterial } from '../../structure/material.js';
import { placedLevel } from '../engines.js';
import { blamingFile, damaged, unsupported } from '../faults.js';
import { bondGapOf, mergeRepeats } from '../level.js';
import { checkLimit, LIMITS } from '../limits.js';
import { EDGE_LENGTH, FORMAT, RUN_LENGTH, VERSION } from './format.js';
import { readPieces } from './pieces.js';

const FIELDS = [
  'format',
  'version',
  'model',
  'groundY',
  'materials',
  'groups',
  'joined',
  'cut',
  'weakJoins',
  'shapes',
  'pieces',
  'bonds',
  'bondGap',
];
const GROUP_FIELDS = ['material', 'ground', 'tag', 'reinforcement', 'offGrid', 'runs'];
const SNIFFED_BYTES = 4096;

/**
 * Drops a byte-order mark, and follows one that says UTF-16, which Windows tools write.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const encoding = { 65534: 'utf-16le', 65279: 'utf-16be' }[256 * bytes[0] + bytes[1]] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {Uint8Array} bytes */
export const isJson = (bytes) => /^\s*[{[]/.test(decode(bytes.subarray(0, SNIFFED_BYTES)));

/** @type {(bytes: Uint8Array) => Level} */
export function readJson(bytes) {
  const file = parseJson(bytes);
  if (file.format !== FORMAT) throw unsupported(`JSON, but without "format": "${FORMAT}"`);
  if (Number.isInteger(file.version) && file.version > VERSION) {
    const message = `The file is a level of version ${file.version}, which needs a later Mangonel than this.`;
    throw new MangonelError('UNSUPPORTED_FORMAT', message);
  }
  return blamingFile(() => levelIn(file));
}

/** @param {Uint8Array} bytes */
export function parseJson(bytes) {
  checkLimit(LIMITS.fileBytes, bytes.length);
  const text = decode(bytes);
  const unclosed = checkShape(text);
  try {
    return JSON.parse(text);
  } catch (cause) {
    if (unclosed > 0)
      throw new MangonelError('CORRUPT_FILE', 'The file is cut short: its JSON does not end.', { cause });
    throw damaged(`it is not valid JSON (${/** @type {Error} */ (cause).message.replace(/\s+/g, ' ')})`);
  }
}

/**
 * Bounds the work of JSON.parse, and returns how many brackets are left open. No string of a level holds a bracket.
 * @param {string} text
 */
export function checkShape(text) {
  let [parts, depth] = [0, 0];
  for (const [mark] of text.matchAll(/[[\]{}]/g)) {
    const opens = mark === '[' || mark === '{';
    depth += opens ? 1 : -1;
    parts += Number(opens);
    checkLimit(LIMITS.parts, parts);
    checkLimit(LIMITS.nesting, Math.abs(depth));
  }
  return depth;
}

/** @type {(file: Record<string, unknown>) => Level} */
function levelIn(file) {
  const {
    version,
    model = 'flow',
    groundY: height = -1,
    joined = [],
    cut = [],
  } = checkOptions('a level', file, FIELDS);
  checkNumber('version', version, { integer: true, min: 1 });
  const groundY = height === null ? null : checkNumber('groundY', height, COORDINATE);
  const materials = checkArray('materials', file.materials).map((each, i) => checkMaterial(`materials[${i}]`, each));
  checkLimit(LIMITS.kinds, materials.length);
  const groups = checkArray('groups', file.groups).map((each, i) => checkGroup(`groups[${i}]`, each, materials.length));

  const { cells, values: groupOf } = unroll(groups, groundY ?? -Infinity);
  const edges = [...checkEdges('joined', joined, true), ...checkEdges('cut', cut, false)];
  checkEnds(edges, cells, groundY);
  const [shapes, listed, listedBonds] = ['shapes', 'pieces', 'bonds'].map((name) => checkArray(name, file[name] ?? []));
  const { pieces, bonds } = readPieces({ shapes, pieces: listed, bonds: listedBonds }, materials);
  const bonded = bonds.flatMap(({ from, to }) => [from, to].filter((end) => typeof end === 'object'));
  checkEnds(
    bonded.map((cell) => ({ from: cell, to: cell })),
    cells,
    null,
  );
  /** @type {<Column extends { [index: number]: number }>(column: Column, trait: keyof typeof groups[0]) => Column} */
  const filled = (column, trait) => {
    const values = groups.map((group) => Number(group[trait]));
    for (let i = 0; i < groupOf.length; i++)
      /** @type {{ [index: number]: number }} */ (column)[i] = values[groupOf[i]];
    return column;
  };
  const count = groupOf.length;
  return placedLevel({
    xyz: cells,
    tags: filled(new Uint32Array(count), 'tag'),
    groundY,
    model: checkChoice('model', model, STRUCTURE_MODEL.choices),
    materials,
    materialIndices: filled(new Uint16Array(count), 'material'),
    ground: filled(new Uint8Array(count), 'ground'),
    offGrid: filled(new Uint8Array(count), 'offGrid'),
    reinforcement: filled(new Float64Array(count), 'reinforcement'),
    edges,
    weakJoins: readWeakJoins(file.weakJoins ?? [], cells, groundY),
    pieces,
    bonds,
    bondGap: bondGapOf(file),
  });
}

/** @type {(name: string, value: unknown) => unknown[]} */
export function checkArray(name, value) {
  if (Array.isArray(value)) return value;
  throw invalid(name, value, 'an array');
}

/** @type {(name: string, value: unknown, stride: number) => number[]} */
function checkTuples(name, value, stride) {
  const numbers = /** @type {number[]} */ (checkArray(name, value));
  if (numbers.length % stride !== 0) throw invalid(`${name}.length`, numbers.length, `a multiple of ${stride}`);
  const misfit = numbers.findIndex((each) => !Number.isInteger(each) || Math.abs(each) > MAX_COORDINATE);
  if (misfit >= 0) checkNumber(`${name}[${misfit}]`, numbers[misfit], COORDINATE);
  return numbers;
}

/** @type {(name: string, value: unknown, materialCount: number) => Omit<Required<Group>, 'runs'> & Group} */
function checkGroup(name, value, materialCount) {
  const given = checkOptions(name, /** @type {Group} */ (value), GROUP_FIELDS);
  const { ground = false, offGrid = false, tag = 0, reinforcement = 1 } = given;
  const materialRange = { integer: true, min: 0, max: materialCount - 1 };
  return {
    ground: checkBoolean(`${name}.ground`, ground),
    material: ground ? 0 : checkNumber(`${name}.material`, given.material, materialRange),
    offGrid: checkBoolean(`${name}.offGrid`, offGrid),
    tag: checkNumber(`${name}.tag`, tag, TAG),
    reinforcement: checkNumber(`${name}.reinforcement`, reinforcement, { min: 1, max: MAX_QUANTITY }),
    runs: checkTuples(`${name}.runs`, given.runs, RUN_LENGTH),
  };
}

/**
 * Each cell, and its group's place.
 * @param {Group[]} groups
 * @param {number} groundY
 */
function unroll(groups, groundY) {
  let count = 0;
  for (const [place, { runs }] of groups.entries()) {
    for (let at = 0; at < runs.length; at += RUN_LENGTH) {
      if (runs[at + 1] <= groundY) throw invalid(`groups[${place}].runs[${at + 1}]`, runs[at + 1], 'above groundY');
      if (runs[at + 3] < 1) throw invalid(`groups[${place}].runs[${at + 3}]`, runs[at + 3], 'a length of 1 or more');
      count += runs[at + 3];
    }
  }
  checkLimit(LIMITS.blocks, count);
  const xyz = new Int32Array(3 * count);
  const groupOf = new Uint32Array(count);
  let block = 0;
  for (const [place, { runs }] of groups.entries()) {
    for (let at = 0; at < runs.length; at += RUN_LENGTH) {
      for (let step = 0; step < runs[at + 3]; step++) {
        xyz[3 * block] = runs[at] + step;
        xyz[3 * block + 1] = runs[at + 1];
        xyz[3 * block + 2] = runs[at + 2];
        groupOf[block++] = place;
      }
    }
  }
  return mergeRepeats(xyz, groupOf);
}

/** @type {(name: string, value: unknown, joined: boolean) => ExplicitEdge[]} */
function checkEdges(name, value, joined) {
  const ends = checkTuples(name, value, EDGE_LENGTH);
  checkLimit(LIMITS.edges, ends.length / EDGE_LENGTH);
  const cellAt = (/** @type {number} */ at) => ({ x: ends[at], y: ends[at + 1], z: ends[at + 2] });
  return Array.from({ length: ends.length / EDGE_LENGTH }, (_, i) => ({
    from: cellAt(EDGE_LENGTH * i),
    to: cellAt(EDGE_LENGTH * i + 3),
    joined,
  }));
}

/**
 * @param {unknown} value Six numbers for each join.
 * @param {Int32Array} cells The nodes'.
 * @param {number | null} groundY
 */
export function readWeakJoins(value, cells, groundY) {
  const joins = checkEdges('weakJoins', value, true);
  checkEnds(joins, cells, groundY);
  return joins.map((join, i) => checkWeakJoin(`weakJoins[${i}]`, join));
}

/** @type {(edges: Omit<ExplicitEdge, 'joined'>[], cells: Int32Array, groundY: number | null) => void} */
function checkEnds(edges, cells, groundY) {
  if (edges.length === 0) return;
  const index = CellIndex.of(cells);
  const isEmpty = (/** @type {Vector} */ { x, y, z }) => y !== groundY && index.find(x, y, z) === NO_BLOCK;
  const empty = edges.flatMap(({ from, to }) => [from, to]).find(isEmpty);
  if (empty) throw damaged(`an edge ends at ${cellName(empty)}, where there is no node`);
}
